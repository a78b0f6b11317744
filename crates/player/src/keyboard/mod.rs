//! Each machine's keyboard as a person sees it: what is printed on its keys, and which of the
//! host's keys stand for them. All that this crate knows of one machine is in that machine's file.

mod coco;
mod spectrum;
mod table;
mod vic20;
mod zx81;

use typein_model::Model;

pub(crate) use table::Keyboard;
pub use table::{Cap, Face, Legend, Mode};

pub(crate) fn of(model: Model) -> &'static Keyboard {
    [&zx81::KEYS, &spectrum::KEYS, &coco::KEYS, &vic20::KEYS][model as usize]
}

/// The keys to draw, row by row from the top.
pub fn rows(model: Model) -> Vec<Vec<Cap>> {
    of(model).caps()
}

/// The kinds of legend that the machine's keys have, and how each is reached.
pub fn guide(model: Model) -> Vec<(Mode, &'static str)> {
    of(model).modes.to_vec()
}

/// The eight rows of pixels of a graphics character, if the code is one.
pub fn glyph(model: Model, code: u8) -> Option<[u8; 8]> {
    (of(model).glyph)(code)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use typein_machines::Layout;

    use super::*;

    fn caps(model: Model) -> Vec<Cap> {
        let all = rows(model).into_iter().flatten();
        all.filter(|cap| !cap.name.is_empty()).collect()
    }

    fn face(model: Model, name: &str, mode: Mode) -> Face {
        let cap = caps(model).into_iter().find(|cap| cap.name == name);
        cap.unwrap().legend(mode).unwrap().face.clone()
    }

    #[test]
    fn the_keys_drawn_are_the_keys_there_are_and_type_what_they_show() {
        for model in Model::ALL {
            let layout = Layout::of(model);
            let drawn: BTreeSet<&str> = caps(model).iter().map(|cap| cap.name).collect();
            assert_eq!(drawn, layout.keys().map(|(name, _)| name).collect());
            let (mode, shift) = match layout.key("SYMBOL") {
                Some(symbol) => (Mode::Symbol, symbol),
                None => (Mode::Shift, layout.key("SHIFT").unwrap()),
            };
            for cap in caps(model) {
                if let Some(Face::Text(text)) = cap.legend(mode).map(|legend| &legend.face)
                    && let [symbol] = text.as_bytes()
                {
                    let chord = shift | layout.key(cap.name).unwrap();
                    let strokes = layout.strokes((*symbol).into());
                    assert_eq!(strokes, Some(vec![chord]), "{model} {}", cap.name);
                }
            }
        }
    }

    #[test]
    fn graphics_and_colours_are_on_their_keys() {
        let top_left = Face::Glyph([0xF0, 0xF0, 0xF0, 0xF0, 0, 0, 0, 0]);
        assert_eq!(face(Model::Zx81, "1", Mode::Graphics), top_left);
        assert_eq!(face(Model::Spectrum, "2", Mode::Graphics), top_left);
        assert_eq!(face(Model::Vic20, "V", Mode::Commodore), top_left);
        let red = face(Model::Vic20, "3", Mode::Control);
        assert!(matches!(red, Face::Colour { name: "red", .. }));
    }

    #[test]
    fn every_chord_in_the_tables_exists() {
        for model in Model::ALL {
            let keyboard = of(model);
            let tables = [keyboard.named, keyboard.with_shift, keyboard.in_games];
            for (_, chord) in tables.concat() {
                assert!(Layout::of(model).chord(chord).is_ok(), "{model} {chord}");
            }
        }
    }
}
