//! What each of the host's keys means to each machine.

use typein_machines::{Joystick, Keys, Layout};
use typein_model::Model;
use winit::keyboard::NamedKey;

use super::HostKey;

#[derive(Debug, PartialEq)]
pub enum Meaning {
    /// Chords that take their turn, one after another.
    Strokes(Vec<Keys>),
    /// Keys that go down at once, along with any others.
    Direct(Keys),
    /// Goes down at once, and whatever was still to be typed is forgotten.
    Break(Keys),
    /// The machine's SHIFT, for games that read it. It lifts while another key is down.
    Shift(Keys),
    Stick(Joystick),
    /// A character that the machine has no key for.
    Lacking(char),
}

/// The chords on the ZX81, Spectrum, CoCo and VIC-20.
fn chords(key: NamedKey, shift: bool, is_editing: bool) -> Option<[&'static str; 4]> {
    Some(match key {
        NamedKey::Enter => ["ENTER"; 4],
        NamedKey::Backspace | NamedKey::Delete => ["SHIFT+0", "SHIFT+0", "LEFT", "DEL"],
        // Sinclair games read the digits that the arrows are printed on.
        NamedKey::ArrowLeft if !is_editing => ["5", "5", "LEFT", "SHIFT+RIGHT"],
        NamedKey::ArrowDown if !is_editing => ["6", "6", "DOWN", "DOWN"],
        NamedKey::ArrowUp if !is_editing => ["7", "7", "UP", "SHIFT+DOWN"],
        NamedKey::ArrowRight if !is_editing => ["8", "8", "RIGHT", "RIGHT"],
        NamedKey::ArrowLeft => ["SHIFT+5", "SHIFT+5", "LEFT", "SHIFT+RIGHT"],
        NamedKey::ArrowDown => ["SHIFT+6", "SHIFT+6", "DOWN", "DOWN"],
        NamedKey::ArrowUp => ["SHIFT+7", "SHIFT+7", "UP", "SHIFT+DOWN"],
        NamedKey::ArrowRight => ["SHIFT+8", "SHIFT+8", "RIGHT", "RIGHT"],
        NamedKey::Escape => ["SPACE", "SHIFT+SPACE", "BREAK", "STOP"],
        NamedKey::Tab => ["SHIFT+ENTER", "SHIFT+SYMBOL", "", "CTRL"],
        NamedKey::Home if shift => ["SHIFT+1", "SHIFT+1", "CLEAR", "SHIFT+HOME"],
        NamedKey::Home => ["SHIFT+1", "SHIFT+1", "CLEAR", "HOME"],
        NamedKey::Insert => ["SHIFT+9", "SHIFT+9", "", "SHIFT+DEL"],
        NamedKey::Shift => ["SHIFT"; 4],
        NamedKey::PageUp => ["", "", "", "RESTORE"],
        NamedKey::F1 => ["", "", "", "F1"],
        NamedKey::F2 => ["", "", "", "SHIFT+F1"],
        NamedKey::F3 => ["", "", "", "F3"],
        NamedKey::F4 => ["", "", "", "SHIFT+F3"],
        NamedKey::F5 => ["", "", "", "F5"],
        NamedKey::F6 => ["", "", "", "SHIFT+F5"],
        NamedKey::F7 => ["", "", "", "F7"],
        NamedKey::F8 => ["", "", "", "SHIFT+F7"],
        _ => return None,
    })
}

fn stick(key: NamedKey) -> Option<Joystick> {
    let moved = Joystick {
        up: key == NamedKey::ArrowUp,
        down: key == NamedKey::ArrowDown,
        left: key == NamedKey::ArrowLeft,
        right: key == NamedKey::ArrowRight,
        fire: key == NamedKey::Space,
    };
    (moved != Joystick::default()).then_some(moved)
}

/// Alt with a key is that key of the machine with its second shift; with Shift too, with its SHIFT.
fn with_alt(model: Model, key: &HostKey) -> Option<Keys> {
    // A Mac types some plain characters with Option.
    let is_own_character =
        cfg!(target_os = "macos") && key.typed.is_some_and(|c| c.is_ascii_punctuation());
    let shift = if key.shift {
        "SHIFT"
    } else {
        ["SHIFT", "SYMBOL", "SHIFT", "CBM"][model as usize]
    };
    let name = match key.bare.filter(|_| key.alt && !is_own_character)? {
        ' ' => "SPACE".into(),
        character => character.to_string(),
    };
    Some(Layout::of(model).key(shift)? | Layout::of(model).key(&name)?)
}

pub fn meaning(
    model: Model,
    key: &HostKey,
    is_editing: bool,
    arrows_are_joystick: bool,
) -> Option<Meaning> {
    let layout = Layout::of(model);
    let has_joystick = arrows_are_joystick && !is_editing && model != Model::Zx81;
    if let Some(moved) = key.named.and_then(stick).filter(|_| has_joystick) {
        return Some(Meaning::Stick(moved));
    }
    if let Some(keys) = with_alt(model, key) {
        return Some(Meaning::Strokes(vec![keys]));
    }
    if let Some(character) = key.typed {
        return Some(
            layout
                .strokes(character)
                .map_or(Meaning::Lacking(character), Meaning::Strokes),
        );
    }
    let keys = layout
        .chord(chords(key.named?, key.shift, is_editing)?[model as usize])
        .ok()?;
    Some(match key.named? {
        NamedKey::Escape => Meaning::Break(keys),
        NamedKey::Shift => Meaning::Shift(keys),
        NamedKey::Tab | NamedKey::PageUp if model == Model::Vic20 => Meaning::Direct(keys),
        _ => Meaning::Strokes(vec![keys]),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Finger;

    fn key(named: Option<NamedKey>, typed: Option<char>) -> HostKey {
        let (command, shift, alt, is_repeat) = Default::default();
        HostKey {
            finger: Finger::Pointer,
            named,
            typed,
            bare: typed,
            command,
            shift,
            alt,
            is_repeat,
        }
    }

    fn strokes(model: Model, chord: &str) -> Option<Meaning> {
        Some(Meaning::Strokes(vec![
            Layout::of(model).chord(chord).unwrap(),
        ]))
    }

    #[test]
    fn a_character_goes_by_what_it_is_not_by_the_hosts_shift() {
        let colon = HostKey {
            shift: true,
            bare: Some(';'),
            ..key(None, Some(':'))
        };
        for (model, chord) in Model::ALL
            .into_iter()
            .zip(["SHIFT+Z", "SYMBOL+Z", ":", ":"])
        {
            assert_eq!(meaning(model, &colon, true, false), strokes(model, chord));
        }
        assert_eq!(
            meaning(Model::Zx81, &key(None, Some('!')), true, false),
            Some(Meaning::Lacking('!'))
        );
    }

    #[test]
    fn an_arrow_moves_the_cursor_or_the_player_or_the_joystick() {
        let (model, left) = (Model::Spectrum, key(Some(NamedKey::ArrowLeft), None));
        assert_eq!(meaning(model, &left, true, true), strokes(model, "SHIFT+5"));
        assert_eq!(meaning(model, &left, false, false), strokes(model, "5"));
        assert_eq!(
            meaning(model, &left, false, true),
            Some(Meaning::Stick(Joystick {
                left: true,
                ..Joystick::default()
            }))
        );
    }

    #[test]
    fn alt_is_the_second_shift() {
        let alt_a = HostKey {
            alt: true,
            ..key(None, Some('a'))
        };
        assert_eq!(
            meaning(Model::Vic20, &alt_a, true, false),
            strokes(Model::Vic20, "CBM+A")
        );
        assert_eq!(
            meaning(
                Model::Vic20,
                &HostKey {
                    shift: true,
                    ..alt_a
                },
                true,
                false
            ),
            strokes(Model::Vic20, "SHIFT+A")
        );
    }
}
