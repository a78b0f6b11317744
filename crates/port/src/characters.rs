//! Characters from one machine to another: their codes, and stand-ins for those that are missing.

use typein_model::Model;

use super::source::{Family, Traits};
use crate::tree::{Glyph, glyphs};
use typein_basic::check::Verdict;
use typein_basic::dialect::Dialect;
use typein_basic::tokenize::tokenize_line;
use typein_basic::{Diagnostic, Escapes, Listing, code_of, list_text};

pub const ENTER: char = '\r';
pub const DOWN: char = '\n';
pub const RIGHT: char = '\t';
pub const CLEAR: char = '\x0c';
pub const HOME: char = '\x1e';
pub const BELL: char = '\x07';

/// Keys and controls that several machines have, with the code on each; 0 where there is none.
const CONTROLS: [(char, [u8; 4]); 8] = [
    (ENTER, [118, 13, 13, 13]),
    ('\x08', [114, 8, 8, 157]),
    (RIGHT, [115, 9, 9, 29]),
    (DOWN, [113, 10, 10, 17]),
    ('\x0b', [112, 11, 94, 145]),
    ('\x7f', [119, 12, 8, 20]),
    (CLEAR, [0, 0, 12, 147]),
    (HOME, [0, 0, 0, 19]),
];
/// By quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const BLOCKS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/// Characters, each with its stand-ins, best first.
#[rustfmt::skip]
const STAND_INS: [(&str, &str); 25] = [
    ("!", "."), ("'`", "'\""), ("#", "▒"), ("%", "/"), ("&", "+"), ("@", "▄"), ("[{", "[("), ("]}", "])"), ("\\", "/"),
    ("^", "*"), ("_~─━═", "-"), ("|│┃║", "│!:"), ("£€", "£$"), ("©ÇçC", "C"), ("←", "<"), ("→", ">"), ("↓", "V"),
    ("•·●○°♥♦♣♠★", "*"), ("π", "P"), ("ÀÁÂÃÄÅàáâãäå", "A"), ("ÈÉÊËèéêë", "E"), ("ÌÍÎÏìíîï", "I"), ("ÒÓÔÕÖòóôõö", "O"),
    ("ÙÚÛÜùúûü", "U"), ("┌┐└┘├┤┬┴┼╭╮╰╯", "+"),
];

/// What `CHR$(code)` is in the source; `None` if it is the same on the target.
pub fn glyph_of(code: f64, traits: &Traits, target: Model) -> Option<Glyph> {
    let is_same = traits.home == Some(target) && traits.zx81_codes == (target == Model::Zx81);
    let code = u8::try_from(code as i64).ok().filter(|_| !is_same)?;
    let home = if traits.zx81_codes {
        Some(Model::Zx81)
    } else {
        traits.home.filter(|home| *home != Model::Zx81)
    };
    Some(match (home, code) {
        (Some(Model::Zx81), _) => Glyph::of(Model::Zx81, code),
        (_, 0 | 7) => Glyph::Plain(code.into()),
        (Some(home), _) => Glyph::of(home, code),
        (None, 30) if traits.family == Family::Bbc => Glyph::Plain(HOME),
        (None, 147) => Glyph::Plain(CLEAR),
        (None, ..128) => Glyph::Plain(code.into()),
        (None, _) => Glyph::Plain('\u{fffd}'),
    })
}

/// A glyph in terms that no one machine owns, where there are such.
pub fn neutral(glyph: Glyph, target: Model) -> Glyph {
    let Glyph::Code(model, code) = glyph else {
        return glyph;
    };
    let control = CONTROLS
        .iter()
        .find(|(_, codes)| codes[model as usize] == code && code != 0);
    let block = |quarters: u8| Glyph::Plain(BLOCKS.chars().nth(quarters.into()).unwrap_or(' '));
    match (model, code) {
        _ if model == target => glyph,
        _ if let Some((control, _)) = control => Glyph::Plain(*control),
        (Model::Spectrum, 128) | (Model::Vic20, 160) => Glyph::Plain(' '),
        (Model::Coco, 128..) => block(!code.reverse_bits() >> 4),
        _ => glyph,
    }
}

pub fn control_code(control: char, target: Model) -> Option<u8> {
    let found = CONTROLS
        .iter()
        .find(|(own, _)| *own == control)
        .map(|(_, codes)| codes[target as usize]);
    found
        .filter(|code| *code != 0)
        .or((control == '\0').then_some(0))
}

/// The target's code for a glyph that can stand in a string.
pub fn code(glyph: Glyph, target: Model) -> Option<u8> {
    match (glyph, target) {
        (Glyph::Code(model, code), _) => (model == target).then_some(code),
        (Glyph::Inverse(shown), Model::Zx81) => code_of(target, shown).map(|code| code | 0x80),
        (Glyph::Inverse(letter @ 'A'..='Z'), Model::Coco) => {
            Some(letter.to_ascii_lowercase() as u8)
        }
        (Glyph::Inverse(_), _) => None,
        // These codes are there, but show other shapes.
        (Glyph::Plain('`'), Model::Spectrum) | (Glyph::Plain('\\' | '~' | '_'), Model::Vic20) => {
            None
        }
        (Glyph::Plain('_' | '`' | '{'..='~'), Model::Coco) => None,
        (Glyph::Plain(shown), Model::Coco)
            if shown != ' '
                && let Some(quarters) = BLOCKS.chars().position(|own| own == shown) =>
        {
            Some(0x80 | !(quarters as u8).reverse_bits() >> 4)
        }
        (Glyph::Plain(shown), _) => code_of(target, shown),
    }
}

/// What takes the place of a glyph that the target lacks. Colours become nothing.
pub fn stand_in(glyph: Glyph, target: Model) -> Vec<Glyph> {
    let first_of = |choices: &str| {
        glyphs(choices)
            .into_iter()
            .find(|choice| code(*choice, target).is_some())
    };
    let shade = || first_of("▒█#").into_iter().collect();
    match glyph {
        Glyph::Inverse(shown) if code(Glyph::Plain(shown), target).is_some() => {
            vec![Glyph::Plain(shown)]
        }
        Glyph::Inverse(shown) => stand_in(Glyph::Plain(shown), target),
        Glyph::Code(Model::Spectrum, letter @ 144..165) => {
            vec![Glyph::Plain((letter - 144 + b'A').into())]
        }
        Glyph::Code(model, token)
            if model.is_sinclair()
                && let Some(keyword) = Dialect::of(model).keyword(token.into()) =>
        {
            glyphs(&format!("{} ", keyword.trim_end_matches('#')))
        }
        Glyph::Code(Model::Zx81, _) | Glyph::Code(Model::Vic20, 96..128 | 160..) => shade(),
        Glyph::Code(..) => Vec::new(),
        Glyph::Plain(shown) if shown.is_control() => Vec::new(),
        Glyph::Plain('▀'..='▟' | '\u{fffd}') => shade(),
        Glyph::Plain(shown) => {
            let choices = STAND_INS
                .iter()
                .find(|(missing, _)| missing.contains(shown))
                .map_or("", |(_, choices)| choices);
            vec![first_of(choices).unwrap_or(Glyph::Plain('?'))]
        }
    }
}

pub fn stand_in_warning(glyph: Glyph, target: Model) -> Diagnostic {
    let shown: String = stand_in(glyph, target)
        .into_iter()
        .filter_map(Glyph::plain)
        .collect();
    let message = match glyph {
        Glyph::Plain(missing) if !missing.is_control() && missing != '\u{fffd}' => {
            format!("the {target} has no character `{missing}`, so `{shown}` stands in")
        }
        Glyph::Inverse(_) => format!("inverse characters are plain ones on the {target}"),
        _ if shown.is_empty() => {
            format!("colour and other control codes are left out on the {target}")
        }
        _ => format!("the {target} lacks a shape in this string, so `{shown}` stands in"),
    };
    Diagnostic::warning("stand-in", message)
}

/// Glyphs that the target has, as a listing spells them.
pub fn spell(text: &[Glyph], target: Model, is_quoted: bool) -> String {
    let codes: Vec<u8> = text
        .iter()
        .filter_map(|glyph| code(*glyph, target))
        .collect();
    let pieces = codes
        .split(|code| *code == Dialect::of(target).quote())
        .map(|piece| list_text(target, piece));
    pieces
        .collect::<Vec<_>>()
        .join(if is_quoted { "\"\"" } else { "\"" })
}

/// The listing with stand-ins for the characters that its machine lacks, and nothing else changed.
pub fn replace_missing(verdict: &Verdict) -> Option<(Listing, Vec<Diagnostic>)> {
    let mut report = Vec::new();
    let (target, mut lines, mut reported) = (verdict.model(), Vec::new(), Vec::new());
    for line in &verdict.listing.lines {
        let mut lost = tokenize_line(line, verdict.spelling, &mut Vec::new())
            .lost
            .into_iter()
            .peekable();
        let mut text = String::new();
        for (column, shown) in line.text.chars().enumerate() {
            if lost.next_if(|lost| lost.1 == column).is_none() {
                text.push(shown);
                continue;
            }
            let plain: String = stand_in(Glyph::Plain(shown), target)
                .into_iter()
                .filter_map(Glyph::plain)
                .collect();
            let quote = if verdict.spelling.escapes == Escapes::None {
                "\"\""
            } else {
                "`"
            };
            text += &plain.replace('"', quote);
            if !reported.contains(&shown) {
                reported.push(shown);
                report.push(line.blame(
                    column..column + 1,
                    stand_in_warning(Glyph::Plain(shown), target),
                ));
            }
        }
        // Each stand-in is one character, so the places in the file still hold.
        lines.push(line.derive(line.number, text));
    }
    (!reported.is_empty()).then_some((Listing { lines }, report))
}
