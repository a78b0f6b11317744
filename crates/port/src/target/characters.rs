//! Characters from one machine to another: their codes.

use typein_basic::dialect::Dialect;
use typein_basic::syntax::Glyph;
use typein_basic::{code_of, list_text};
use typein_model::Model;

use crate::meaning::Meaning;

pub const ENTER: char = '\r';
pub const DOWN: char = '\n';
pub const RIGHT: char = '\t';
pub const CLEAR: char = '\x0c';
pub const HOME: char = '\x1e';
pub const UP: char = '\x0b';
pub const LEFT: char = '\x08';
pub const DELETE: char = '\x7f';
/// In the order of the spare codes that stand for them.
pub const CURSOR_CODES: [char; 6] = [UP, DOWN, LEFT, RIGHT, HOME, CLEAR];
pub const REVERSE_ON: Glyph = Glyph::Code(Model::Vic20, 18);
pub const REVERSE_OFF: Glyph = Glyph::Code(Model::Vic20, 146);

/// Keys and controls that several machines have, with the code on each; 0 where there is none.
const CONTROLS: [(char, [u8; 4]); 8] = [
    (ENTER, [118, 13, 13, 13]),
    (LEFT, [114, 8, 8, 157]),
    (RIGHT, [115, 9, 9, 29]),
    (DOWN, [113, 10, 10, 17]),
    (UP, [112, 11, 94, 145]),
    (DELETE, [119, 12, 8, 20]),
    (CLEAR, [0, 0, 12, 147]),
    (HOME, [0, 0, 0, 19]),
];
/// By quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const BLOCKS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/// What `CHR$(code)` is in the source; `None` if it is the same on the target.
pub fn glyph_of(code: f64, meaning: &Meaning, target: Model) -> Option<Glyph> {
    let is_same = meaning.home == Some(target) && meaning.zx81_codes == (target == Model::Zx81);
    let code = u8::try_from(code as i64).ok().filter(|_| !is_same)?;
    let set = match meaning.profile.codes {
        _ if meaning.zx81_codes => return Some(Glyph::of(Model::Zx81, code)),
        own => own.filter(|own| *own != Model::Zx81),
    };
    let control = meaning.profile.controls.iter().find(|own| own.0 == code);
    Some(match (set, code) {
        (_, 0 | 7) => Glyph::Plain(code.into()),
        _ if let Some((_, control)) = control => Glyph::Plain(*control),
        (Some(set), _) => Glyph::of(set, code),
        (None, 147) => Glyph::Plain(CLEAR),
        (None, ..128) => Glyph::Plain(code.into()),
        (None, _) => Glyph::Plain(pc_shape(code)),
    })
}

/// The shapes that programs take from the upper half of the PC's set, near enough.
fn pc_shape(code: u8) -> char {
    match code {
        176..=178 => '▒',
        179 | 186 => '│',
        196 | 205 => '─',
        180..=218 => '┼',
        219..=223 => ['█', '▄', '▌', '▐', '▀'][usize::from(code - 219)],
        255 => ' ',
        _ => '\u{fffd}',
    }
}

/// The source's own code for a character.
pub fn source_code(glyph: Glyph, meaning: &Meaning) -> Option<u8> {
    match glyph {
        _ if meaning.zx81_codes => code(glyph, Model::Zx81),
        Glyph::Code(_, own) => Some(own),
        _ => code(glyph, Model::Spectrum).or(glyph.plain().and_then(|own| own.try_into().ok())),
    }
}

/// The key or move that a glyph stands for, on whichever machine.
pub fn control(glyph: Glyph) -> Option<char> {
    match glyph {
        Glyph::Plain(own) => own.is_control().then_some(own),
        Glyph::Code(model, code) => {
            let mut rows = CONTROLS
                .iter()
                .filter(|row| row.1[model as usize] == code && code != 0);
            rows.next().map(|row| row.0)
        }
        Glyph::Inverse(_) => None,
    }
}

/// Whether printing it moves the cursor on by one.
pub fn takes_room(glyph: Glyph) -> bool {
    let is_colour = matches!(
        glyph,
        Glyph::Code(Model::Vic20, 128..160)
            | Glyph::Code(Model::Spectrum | Model::Coco | Model::Vic20, ..32)
    );
    control(glyph).is_none() && !is_colour
}

/// A block in reverse video is another block.
pub fn reversed(glyph: Glyph) -> Glyph {
    let quarters = BLOCKS.chars().position(|own| Glyph::Plain(own) == glyph);
    let other = quarters.and_then(|quarters| BLOCKS.chars().nth(15 - quarters));
    other.map_or(glyph, Glyph::Plain)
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
