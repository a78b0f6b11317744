//! Each machine's character codes as Unicode.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use typein_model::Model;

const ZX81_TEXT: &str = "\"£$:?()><=+-*/;,.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// By quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const BLOCKS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];
/// The VIC-20's codes 160 to 223.
const VIC20_GRAPHICS: &str = "\0▌▄▔▁▏▒▕🮏◤🮇├▗└┐▂┌┴┬┤▎▍🮈🮂🮃▃🭿▖▝┘▘▚─♠🭲🭸🭷🭶🭺🭱🭴╮╰╯🭼╲╱🭽🭾●🭻♥🭰╭╳○♣🭵♦┼🮌│\0◥";

/// The character that a code shows, if Unicode has one like it.
pub fn character(model: Model, code: u8) -> Option<char> {
    let index = usize::from(code);
    match (model, code) {
        (Model::Zx81, 0..8) => Some(BLOCKS[index]),
        (Model::Zx81, 8) => Some('▒'),
        (Model::Zx81, 11..64) => ZX81_TEXT.chars().nth(index - 11),
        (Model::Zx81, 128..136) => Some(BLOCKS[143 - index]),
        (Model::Zx81, _) => None,
        (Model::Spectrum, 96) | (Model::Vic20, 92) => Some('£'),
        (Model::Spectrum, 127) => Some('©'),
        (Model::Spectrum, 129..144) => Some(BLOCKS[(index & 5) << 1 | (index & 10) >> 1]),
        (Model::Vic20, 160..224) => VIC20_GRAPHICS
            .chars()
            .nth(index - 160)
            .filter(|&graphic| graphic != '\0'),
        (Model::Vic20, 255) => Some('π'),
        (Model::Vic20, 96..) => None,
        (_, 32..=126) => Some(code.into()),
        _ => None,
    }
}

/// The lowest code of each of a machine's characters.
static CODES: LazyLock<[BTreeMap<char, u8>; 4]> = LazyLock::new(|| {
    Model::ALL.map(|model| {
        let with_character = |code| Some((character(model, code)?, code));
        (0..=255).rev().filter_map(with_character).collect()
    })
});

/// The code that a character in a listing means.
pub fn code_of(model: Model, wanted: char) -> Option<u8> {
    match (model, wanted) {
        (Model::Zx81 | Model::Vic20, 'a'..='z') => code_of(model, wanted.to_ascii_uppercase()),
        (Model::Spectrum, '`') => Some(96),
        (Model::Coco | Model::Vic20, '←') => Some(95),
        (Model::Vic20, '\\') => Some(92),
        (Model::Vic20, '~') => Some(255),
        (Model::Spectrum | Model::Coco | Model::Vic20, ' '..='[') => Some(wanted as u8),
        _ => CODES[model as usize].get(&wanted).copied(),
    }
}
