//! A variable that BasinC has saved with a program, and its form in a Spectrum's memory.

use std::str::FromStr;

use typein_model::Model;

use crate::number::{stored_form, whole_number_form};
use crate::{Spelling, tokenize_command};

/// The top three bits of a variable's first byte.
const STRING: u8 = 0x40;
const NUMBER: u8 = 0x60;
const NUMBERS: u8 = 0x80;
const LONG_NAME: u8 = 0xA0;
const CHARACTERS: u8 = 0xC0;
const COUNTER: u8 = 0xE0;
const MOST_ELEMENTS: usize = 42_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedVariable {
    pub bytes: Vec<u8>,
}

impl FromStr for SavedVariable {
    type Err = ();

    /// Reads `n: Num = 7`, `a$: Str = "x"` or `b: NumArray(2) = 1, 2`.
    fn from_str(text: &str) -> Result<Self, ()> {
        stored(text).map(|bytes| Self { bytes }).ok_or(())
    }
}

fn number(text: &str) -> Option<[u8; 5]> {
    let value: f64 = text
        .trim()
        .parse()
        .ok()
        .filter(|own: &f64| own.is_finite())?;
    let whole = value as u16;
    if f64::from(whole) == value {
        Some(whole_number_form(whole))
    } else {
        stored_form(value)
    }
}

/// The strings in a list such as `"a", "b""c"`.
fn strings(text: &str) -> Vec<Vec<u8>> {
    let bytes = tokenize_command(text, Spelling::usual(Model::Spectrum), &mut Vec::new());
    let mut strings: Vec<Vec<u8>> = Vec::new();
    let pieces: Vec<&[u8]> = bytes.split(|&byte| byte == b'"').collect();
    for [between, inside] in pieces.as_chunks().0 {
        match strings.last_mut() {
            Some(last) if between.is_empty() => last.extend([b"\"", *inside].concat()),
            _ => strings.push(inside.to_vec()),
        }
    }
    strings
}

fn with_length(first: u8, body: &[u8]) -> Option<Vec<u8>> {
    let length = u16::try_from(body.len()).ok()?;
    Some([&[first][..], &length.to_le_bytes(), body].concat())
}

fn array(first: u8, bounds: &[u16], mut elements: Vec<u8>) -> Option<Vec<u8>> {
    let count = (bounds.iter()).try_fold(1_usize, |all, &own| all.checked_mul(own.into()));
    let count = count.filter(|count| *count <= MOST_ELEMENTS)?;
    if first & COUNTER == NUMBERS {
        elements.resize(5 * count, 0);
    } else {
        elements.resize(count, b' ');
    }
    let mut body = vec![u8::try_from(bounds.len()).ok()?];
    body.extend(bounds.iter().flat_map(|bound| bound.to_le_bytes()));
    with_length(first, &[body, elements].concat())
}

fn stored(text: &str) -> Option<Vec<u8>> {
    let (name, rest) = text.split_once(':')?;
    let (kind, values) = rest.split_once('=')?;
    let (kind, bounds) = kind.trim().split_once('(').unwrap_or((kind.trim(), "1"));
    let bounds = bounds.trim_end_matches(')').split(',');
    let bounds: Vec<u16> = bounds
        .map(|own| own.trim().parse().ok())
        .collect::<Option<_>>()?;
    let name = name.replace([' ', '$'], "").to_ascii_lowercase();
    let (first, others) = name.as_bytes().split_first()?;
    let letter = first.is_ascii_lowercase().then_some(first & 31)?;
    let numbers = || values.split(',').map(number).collect::<Option<Vec<_>>>();
    match (kind, others) {
        ("Num", []) => Some([&[NUMBER | letter][..], &number(values)?].concat()),
        ("Num", [middle @ .., last]) => Some(
            [
                &[LONG_NAME | letter][..],
                middle,
                &[last | 0x80],
                &number(values)?,
            ]
            .concat(),
        ),
        ("Str", []) => with_length(STRING | letter, &strings(values).concat()),
        ("NumArray", []) => array(NUMBERS | letter, &bounds, numbers()?.concat()),
        ("StrArray", []) => array(CHARACTERS | letter, &bounds, strings(values).concat()),
        ("NumFOR", []) => {
            let [value, limit, step, line, statement] = numbers()?.try_into().ok()?;
            let first = [COUNTER | letter];
            Some(
                [
                    &first[..],
                    &value,
                    &limit,
                    &step,
                    &line[2..4],
                    &statement[2..3],
                ]
                .concat(),
            )
        }
        _ => None,
    }
}
