//! Reads the escapes with which listings spell what a keyboard of today cannot type.

use std::str::FromStr;

use typein_model::Model;

use super::{Spelling, has_room};
use crate::dialect::{code_of, petscii};
use crate::{Diagnostic, SourceLine};

/// Which convention a listing follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Escapes {
    /// The machine's usual one; on the ZX81, zxtext2p's.
    #[default]
    Usual,
    /// On the ZX81, zmakebas's instead.
    Zmakebas,
    None,
}

impl FromStr for Escapes {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "zxtext2p" => Ok(Self::Usual),
            "zmakebas" => Ok(Self::Zmakebas),
            "none" => Ok(Self::None),
            _ => Err("the conventions are zxtext2p, zmakebas and none".into()),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    Plain(char),
    /// A byte given by an escape, which is stored as it is.
    Code(u8),
    /// A shifted letter on the VIC-20, which may cut a keyword short.
    Shifted(u8),
}

pub struct Unit {
    pub symbol: Symbol,
    pub column: usize,
}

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
const LONGEST_NAME: usize = 24;

/// The codes that an escape stands for and its length; or what is wrong with it.
type Escape = Result<(Vec<u8>, usize), String>;

pub fn read(line: &SourceLine, spelling: Spelling, report: &mut Vec<Diagnostic>) -> Vec<Unit> {
    let text: Vec<char> = line.text.chars().collect();
    let (mut units, mut column, mut quoted, mut remark) = (Vec::new(), 0, false, false);
    while let rest @ [first, ..] = &text[column..] {
        let escape = match (spelling.model, spelling.escapes) {
            (_, Escapes::None) => None,
            (Model::Zx81, Escapes::Usual) => zxtext2p(rest),
            (Model::Zx81, Escapes::Zmakebas) => zmakebas_zx81(rest, quoted || remark),
            (Model::Spectrum, _) => spectrum(rest),
            (Model::Coco, _) => braced(rest, '{', '}')
                .and_then(|(name, length)| one(hex(name.strip_prefix('$')?)?, length)),
            (Model::Vic20, _) => vic20(rest, quoted),
        };
        match escape {
            Some(Ok((codes, length))) => {
                let follows_digit = column > 0 && text[column - 1].is_ascii_digit();
                if *first == '%'
                    && !rest[1].is_alphanumeric()
                    && follows_digit
                    && has_room(report, line)
                {
                    let warning = Diagnostic::warning(
                        "per-cent",
                        "this `%` makes the next character inverse",
                    );
                    let hint = "the ZX81 has no per cent sign; with `--escapes none`, porting puts a stand-in";
                    report.push(line.blame(column..column + length, warning.hint(hint)));
                }
                units.extend(codes.into_iter().map(|code| Unit {
                    symbol: Symbol::Code(code),
                    column,
                }));
                column += length;
                continue;
            }
            Some(Err(_)) if !has_room(report, line) => {}
            Some(Err(cause)) => {
                let hint = "see the escapes in docs/listings.md, or give `--escapes none`";
                report.push(line.blame(
                    column..column + 1,
                    Diagnostic::error("escape", cause).hint(hint),
                ));
            }
            None if spelling.capitals_are_shifted && first.is_ascii_uppercase() => {
                units.push(Unit {
                    symbol: Symbol::Shifted(*first as u8 | 0x80),
                    column,
                });
            }
            None => units.push(Unit {
                symbol: Symbol::Plain(*first),
                column,
            }),
        }
        quoted ^= *first == '"';
        column += 1;
        remark |= !quoted
            && column >= 3
            && text[column - 3..column]
                .iter()
                .map(char::to_ascii_uppercase)
                .eq("REM".chars());
    }
    units
}

fn one(code: u8, length: usize) -> Option<Escape> {
    Some(Ok((vec![code], length)))
}

fn unknown(text: &[char], length: usize) -> Option<Escape> {
    Some(Err(format!(
        "`{}` is not an escape",
        text.iter().take(length).collect::<String>()
    )))
}

fn hex(digits: &str) -> Option<u8> {
    u8::from_str_radix(digits, 16)
        .ok()
        .filter(|_| !digits.starts_with('+'))
}

/// What stands between brackets at the start of `text`, and the length with them.
fn braced(text: &[char], open: char, close: char) -> Option<(String, usize)> {
    let end = text
        .iter()
        .take(LONGEST_NAME)
        .position(|&c| c == close)
        .filter(|_| text[0] == open)?;
    Some((text[1..end].iter().collect(), end + 1))
}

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

fn zxtext2p(text: &[char]) -> Option<Escape> {
    match text {
        ['`', ..] => one(ZX81_QUOTE_IMAGE, 1),
        ['#', ..] => one(code_of(Model::Zx81, '£')?, 1),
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

fn zmakebas_zx81(text: &[char], in_text: bool) -> Option<Escape> {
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

fn spectrum(text: &[char]) -> Option<Escape> {
    let graphic =
        |letter: char| matches!(letter, 'a'..='u' | 'A'..='U').then(|| 143 + (letter as u8 & 31));
    match text {
        ['\\', letter, ..] if let Some(code) = graphic(*letter) => one(code, 2),
        ['\\', '*', ..] => one(127, 2),
        ['\\', own @ ('@' | '\\'), ..] => one(*own as u8, 2),
        ['\\', '#', digits @ ..] => {
            one(digits.get(..3)?.iter().collect::<String>().parse().ok()?, 5)
        }
        // A backslash that starts no escape is drawn often enough to be taken as itself.
        ['\\', rest @ ..] => numbered(rest).or_else(|| {
            block(rest).and_then(|bits| one(128 | (bits & 5) << 1 | (bits & 10) >> 1, 3))
        }),
        ['{', ..] => {
            let (name, length) = braced(text, '{', '}')?;
            let (word, values) = name.split_once(' ').unwrap_or((&name, ""));
            if let Some(control) = SPECTRUM_CONTROLS
                .iter()
                .position(|control| *control == word)
            {
                let mut codes = values
                    .split(',')
                    .map(|value| value.trim().parse().ok())
                    .collect::<Option<Vec<u8>>>()?;
                codes.resize(if control < 6 { 1 } else { 2 }, 0);
                return Some(Ok(([&[16 + control as u8], &codes[..]].concat(), length)));
            }
            match text {
                [_, letter @ 'A'..='U', '}', ..] => one(graphic(*letter)?, 3),
                _ => one(hex(&name).filter(|code| length == 4 && *code >= 0x80)?, 4),
            }
        }
        _ => None,
    }
}

fn vic20(text: &[char], quoted: bool) -> Option<Escape> {
    let Some((name, length)) = braced(text, '{', '}') else {
        let (name, length) = braced(text, '[', ']').filter(|_| quoted)?;
        let cbm_key = name.strip_prefix('<').and_then(|key| key.strip_suffix('>'));
        return Some(Ok((
            cbm_key.map_or_else(
                || repeated(&name, petscii::named),
                |key| repeated(key, petscii::with_cbm),
            )?,
            length,
        )));
    };
    let code = name.strip_prefix('$').map_or(name.parse().ok(), hex);
    let named = |name: &str| {
        name.trim()
            .strip_prefix('$')
            .map_or_else(|| petscii::named(name), hex)
    };
    code.map(|code| vec![code])
        .or_else(|| repeated(&name, named))
        .map(|codes| Ok((codes, length)))
        .or_else(|| unknown(text, length))
}

/// `down`, `3 down` or `down*3`.
fn repeated(text: &str, code: impl Fn(&str) -> Option<u8>) -> Option<Vec<u8>> {
    let (before, after) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let spellings = [
        Some((text, "1")),
        Some((after.trim(), before)),
        text.rsplit_once('*'),
    ];
    spellings
        .into_iter()
        .flatten()
        .find_map(|(name, count)| Some(vec![code(name)?; count.trim().parse::<u8>().ok()?.into()]))
}
