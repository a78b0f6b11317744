//! Stand-ins for the characters that a target lacks.

use std::collections::{BTreeMap, BTreeSet};

use typein_basic::dialect::Dialect;
use typein_basic::syntax::{Glyph, glyphs};
use typein_model::Model;

use super::characters::{code, takes_room};
use crate::problem::Warning;

/// Characters, each with its stand-ins, best first.
#[rustfmt::skip]
const NEAREST: [(&str, &str); 29] = [
    ("!", ".:I"), ("'`", "'\""), ("#", "▒"), ("%", "/"), ("&", "+"), ("@", "▄"), ("[{", "[("),
    ("]}", "])"), ("\\╲", "/"), ("╱", "/"), ("╳", "X"), ("^", "*"), ("_~─━═", "-"),
    ("|│┃║", "│!:"), ("£€", "£$"), ("©Çç", "C"), ("←", "<"), ("→", ">"), ("↓", "V"), ("○°", "Oo"),
    ("·", "."), ("•●♥♦♣♠★", "*"), ("π", "P"), ("ÀÁÂÃÄÅàáâãäå", "A"), ("ÈÉÊËèéêë", "E"),
    ("ÌÍÎÏìíîï", "I"), ("ÒÓÔÕÖòóôõö", "O"), ("ÙÚÛÜùúûü", "U"), ("┌┐└┘├┤┬┴┼╭╮╰╯", "+"),
];
const SHADES: &str = "▒█#";
/// What stands in when the nearest characters mean something else in the program.
const SPARES: &str = "#@%&$£*+=▚▞▀▄▌▐▛▜▙▟▘▝▖▗<>/?:;";

/// The nearest characters that the target has. Colours have none.
fn candidates(glyph: Glyph, target: Model) -> Vec<Glyph> {
    let mut all = match glyph {
        Glyph::Inverse(shown) => {
            let plain = Glyph::Plain(shown);
            [vec![plain], candidates(plain, target)].concat()
        }
        Glyph::Code(Model::Spectrum, letter @ 144..165) => {
            vec![Glyph::Plain((letter - 144 + b'A').into())]
        }
        _ if !takes_room(glyph) => Vec::new(),
        Glyph::Code(..) | Glyph::Plain('▀'..='▟' | '\u{fffd}' | '\u{1fb00}'..) => {
            glyphs(SHADES)
        }
        Glyph::Plain(shown) => {
            let row = NEAREST.iter().find(|row| row.0.contains(shown));
            glyphs(row.map_or("?", |row| row.1))
        }
    };
    all.retain(|own| code(*own, target).is_some());
    all
}

/// A Sinclair's keyword, which prints as its letters.
fn keyword(glyph: Glyph) -> Option<Vec<Glyph>> {
    let Glyph::Code(model @ (Model::Zx81 | Model::Spectrum), token) = glyph else {
        return None;
    };
    let keyword = Dialect::of(model).keyword(token.into())?;
    Some(glyphs(&format!("{} ", keyword.trim_end_matches('#'))))
}

pub fn nearest(glyph: Glyph, target: Model) -> Vec<Glyph> {
    keyword(glyph).unwrap_or_else(|| candidates(glyph, target).into_iter().take(1).collect())
}

/// A stand-in for each character of a program that the target lacks. While there are enough,
/// characters that differ get stand-ins that differ.
pub fn assign(used: &BTreeSet<Glyph>, target: Model) -> BTreeMap<Glyph, Vec<Glyph>> {
    let mut taken: BTreeSet<u8> = used.iter().filter_map(|own| code(*own, target)).collect();
    let mut missing: Vec<Glyph> = used.iter().copied().collect();
    missing.retain(|own| code(*own, target).is_none());
    // Those that can have their best stand-in choose first.
    missing.sort_by_key(|own| {
        let best = candidates(*own, target)
            .first()
            .and_then(|best| code(*best, target));
        best.is_none_or(|best| taken.contains(&best))
    });
    let choose = |glyph: Glyph| {
        let near = candidates(glyph, target);
        let is_letter = |own: Glyph| own.plain().is_some_and(char::is_alphabetic);
        let is_spelling =
            is_letter(glyph) || matches!(glyph, Glyph::Inverse(own) if own.is_alphanumeric());
        if near.is_empty() || is_spelling || keyword(glyph).is_some() {
            return (glyph, nearest(glyph, target));
        }
        let inverses = near
            .iter()
            .filter_map(|own| own.plain())
            .map(Glyph::Inverse);
        let inverses = inverses.filter(|own| target == Model::Zx81 && *own != Glyph::Inverse('"'));
        let mut all = near.iter().copied().chain(inverses).chain(glyphs(SPARES));
        let free = all.find(|own| code(*own, target).is_some_and(|own| taken.insert(own)));
        (glyph, vec![free.unwrap_or(near[0])])
    };
    missing.into_iter().map(choose).collect()
}

pub fn warning(glyph: Glyph, stand_in: &[Glyph]) -> Warning {
    let name = |own: &Glyph| match own {
        Glyph::Inverse(shown) => format!("inverse {shown}"),
        _ => own.plain().map(String::from).unwrap_or_default(),
    };
    let shown: String = stand_in.iter().map(name).collect();
    match glyph {
        _ if shown.is_empty() => Warning::ControlCodes,
        Glyph::Plain(missing) if missing != '\u{fffd}' => Warning::Character(missing, shown),
        Glyph::Inverse(_) => Warning::InverseCharacters,
        _ => Warning::Shape(shown),
    }
}
