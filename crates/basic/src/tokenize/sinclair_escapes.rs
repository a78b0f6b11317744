//! The escapes of zxtext2p, zmakebas, bas2tap and BasinC.

use typein_model::Model;

use super::escape::{Escape, braced, byte, hex, one, unknown};
use crate::dialect::code_of;

pub const ZX81_QUOTE_IMAGE: u8 = 192;
/// The ZX81's greys, with zxtext2p's and zmakebas's names.
pub const ZX81_GREYS: [(u8, &str, &str); 6] = [
    (8, "##", "!:"),
    (9, ",,", "!."),
    (10, "~~", "!'"),
    (136, "@@", "|:"),
    (137, ";;", "|."),
    (138, "!!", "|'"),
];
/// How a column of a block graphic is drawn: empty, top, bottom, both.
pub const BLOCK_COLUMNS: [char; 4] = [' ', '\'', '.', ':'];
const SPECTRUM_CONTROLS: [&str; 8] = [
    "INK", "PAPER", "FLASH", "BRIGHT", "INVERSE", "OVER", "AT", "TAB",
];
const FIRST_CONTROL: u8 = 16;

/// `\{42}` or `\{0x2a}`, without the backslash.
fn numbered(text: &[char]) -> Option<Escape> {
    let (number, length) = braced(text, '{', '}')?;
    one(
        number.strip_prefix("0x").map_or(number.parse().ok(), hex)?,
        length + 1,
    )
}

/// A block's quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
fn block(text: &[char]) -> Option<u8> {
    let column = |at: usize| {
        BLOCK_COLUMNS
            .iter()
            .position(|drawn| text.get(at) == Some(drawn))
            .map(|n| n & 1 | (n & 2) << 1)
    };
    Some((column(0)? | column(1)? << 1) as u8)
}

fn zx81_graphic(text: &[char], zmakebas: bool) -> Option<Escape> {
    let pair: String = text.iter().take(2).collect();
    let grey = ZX81_GREYS
        .iter()
        .find(|grey| pair == if zmakebas { grey.2 } else { grey.1 })
        .map(|grey| grey.0);
    one(
        grey.or(block(text).map(|quarters| {
            if quarters < 8 {
                quarters
            } else {
                143 - quarters
            }
        }))?,
        3,
    )
}

fn zx81_inverse(character: char, length: usize) -> Option<Escape> {
    one(
        code_of(Model::Zx81, if character == '#' { '£' } else { character })? ^ 0x80,
        length,
    )
}

/// With `has_per_cent`, a `%` before a quote is itself.
pub fn zxtext2p(text: &[char], has_per_cent: bool) -> Option<Escape> {
    match text {
        ['`', ..] => one(ZX81_QUOTE_IMAGE, 1),
        ['#', ..] => one(code_of(Model::Zx81, '£')?, 1),
        ['%', '"', ..] if has_per_cent => None,
        ['%', next, ..] => zx81_inverse(*next, 2),
        ['\\', '"', ..] => one(ZX81_QUOTE_IMAGE, 2),
        ['\\', rest @ ..] => {
            let digits: String = rest.iter().take(2).collect();
            let code = hex(&digits).filter(|_| digits.len() == 2);
            zx81_graphic(rest, false)
                .or_else(|| one(code?, 3))
                .or_else(|| unknown(text, 3))
        }
        _ => None,
    }
}

pub fn zmakebas_zx81(text: &[char], in_text: bool) -> Option<Escape> {
    match text {
        ['`', ..] => one(ZX81_QUOTE_IMAGE, 1),
        [letter @ 'a'..='z', ..] if in_text => zx81_inverse(*letter, 1),
        ['\\', '\\', ..] => one(code_of(Model::Zx81, '£')?, 2),
        ['\\', '@', ..] => zx81_inverse('£', 2),
        ['\\', rest @ ..] => {
            let inverse = || zx81_inverse(*rest.first()?, 2);
            zx81_graphic(rest, true)
                .or_else(|| numbered(rest))
                .or_else(inverse)
                .or_else(|| unknown(text, 2))
        }
        _ => None,
    }
}

fn user_graphic(letter: char) -> Option<u8> {
    matches!(letter, 'a'..='u' | 'A'..='U').then(|| 143 + (letter as u8 & 31))
}

pub fn spectrum(text: &[char]) -> Option<Escape> {
    let spectrum_block = |bits: u8| one(128 | (bits & 5) << 1 | (bits & 10) >> 1, 3);
    match text {
        ['\\', letter, ..] if let Some(code) = user_graphic(*letter) => one(code, 2),
        ['\\', '*', ..] => one(127, 2),
        ['\\', '`', ..] => one(96, 2),
        ['\\', own @ ('@' | '\\'), ..] => one(*own as u8, 2),
        ['\\', '#', digits @ ..] => one(String::from_iter(digits.get(..3)?).parse().ok()?, 5),
        // A backslash that starts no escape is drawn often enough to be taken as itself.
        ['\\', rest @ ..] => numbered(rest)
            .or_else(|| basinc_controls(rest))
            .or_else(|| spectrum_block(block(rest)?)),
        ['{', ..] => bas2tap(text).or_else(|| byte(text)),
        _ => None,
    }
}

/// A control code with its one value, or for AT and TAB two.
fn control(word: &str, values: &str) -> Option<Vec<u8>> {
    let index = SPECTRUM_CONTROLS.iter().position(|own| *own == word)?;
    let values = values.split(',').map(|value| value.trim().parse().ok());
    let code = Some(FIRST_CONTROL + index as u8);
    let mut codes: Vec<u8> = [code].into_iter().chain(values).collect::<Option<_>>()?;
    codes.resize(if matches!(word, "AT" | "TAB") { 3 } else { 2 }, 0);
    Some(codes)
}

fn bas2tap(text: &[char]) -> Option<Escape> {
    let (name, length) = braced(text, '{', '}')?;
    let code = match name.as_bytes() {
        [letter @ b'A'..=b'U'] => user_graphic(char::from(*letter))?,
        // A block, by its key without and with SHIFT.
        [b'-', key @ b'1'..=b'8'] => 128 + (key & 7),
        [b'+', key @ b'1'..=b'8'] => 143 - (key & 7),
        b"(C)" => 127,
        [_, _] => hex(&name).filter(|code| *code >= 0x80)?,
        _ => {
            let (word, values) = name.split_once(' ')?;
            return Some(Ok((control(word, values)?, length)));
        }
    };
    one(code, length)
}

/// `\{i2}`, `\{p7b1}`, `\{vi}` or `\{at1,2}`, without the backslash.
fn basinc_controls(text: &[char]) -> Option<Escape> {
    const WORDS: [(&str, &str); 10] = [
        ("i", "INK"),
        ("p", "PAPER"),
        ("f", "FLASH"),
        ("b", "BRIGHT"),
        ("v", "INVERSE"),
        ("o", "OVER"),
        ("at", "AT"),
        ("a", "AT"),
        ("tab", "TAB"),
        ("t", "TAB"),
    ];
    let (name, length) = braced(text, '{', '}')?;
    let name = name.to_ascii_lowercase().replace(' ', "");
    let name = name.replace("vi", "v1").replace("vn", "v0");
    let mut rest = name.as_str();
    let mut codes = Vec::new();
    while codes.is_empty() || !rest.is_empty() {
        let (letters, after) = rest.split_at(rest.find(|c: char| c.is_ascii_digit())?);
        let (values, after) =
            after.split_at(after.find(char::is_alphabetic).unwrap_or(after.len()));
        codes.extend(control(
            WORDS.iter().find(|own| own.0 == letters)?.1,
            values,
        )?);
        rest = after;
    }
    Some(Ok((codes, length + 1)))
}
