//! Tokenises as the CoCo and the VIC-20 do: a keyword is found wherever it starts, and spaces are
//! kept.

use typein_model::Model;

use super::cursor::Cursor;
use super::escapes::Symbol;
use crate::dialect::Keyword;

pub(super) fn tokenize(cursor: &mut Cursor) {
    let is_coco = cursor.dialect.model == Model::Coco;
    while !is_coco
        && cursor
            .units
            .last()
            .is_some_and(|unit| unit.symbol == Symbol::Plain(' '))
    {
        cursor.units = &cursor.units[..cursor.units.len() - 1];
    }
    let mut in_data = false;
    let mut in_name = false;
    while !cursor.is_done() {
        let c = key(cursor, 0);
        in_name &= c.is_ascii_alphanumeric();
        in_data &= c != ':';
        if c == '"' {
            copy_string(cursor);
        } else if let Some((keyword, length)) =
            keyword_here(cursor).filter(|_| !in_data && !in_name)
        {
            if matches!(keyword.text, "ELSE" | "'") {
                cursor.store(b":", 0);
            }
            cursor.store_token(keyword.token, length);
            in_data = keyword.text == "DATA";
            if matches!(keyword.text, "REM" | "'") {
                cursor.copy_rest();
            }
        } else if c.is_ascii_alphabetic() && !in_data {
            in_name = is_coco;
            cursor.store(&[c as u8], 1);
        } else if matches!(cursor.symbol(0), Some(Symbol::Shifted(_))) {
            // The editor keeps a shifted letter only in a string or a remark.
            cursor.store(&[], 1);
        } else {
            cursor.copy();
        }
    }
}

fn copy_string(cursor: &mut Cursor) {
    cursor.copy();
    while !cursor.is_done() {
        let closes = cursor.peek(0) == '"';
        cursor.copy();
        if closes {
            break;
        }
    }
}

/// The key that gives a character, whether it is shifted or not.
fn key(cursor: &Cursor, ahead: usize) -> char {
    match cursor.symbol(ahead) {
        Some(Symbol::Shifted(code)) => char::from(code & 0x7F),
        _ => cursor.peek(ahead).to_ascii_uppercase(),
    }
}

/// The first keyword in token order that starts here, and how much text it takes.
fn keyword_here(cursor: &Cursor) -> Option<(Keyword, usize)> {
    let first = key(cursor, 0);
    if first == '?' {
        let text = "PRINT";
        let token = cursor.dialect.token(text)?;
        return Some((Keyword { text, token }, 1));
    }
    let short = short_length(cursor).filter(|_| cursor.dialect.model == Model::Vic20);
    let mut candidates = cursor.dialect.keywords_starting(first).iter().copied();
    candidates.find_map(|keyword| {
        let whole = keyword.text.chars().count();
        let length = short.map_or(whole, |short| short.min(whole));
        let mut letters = keyword.text.chars().take(length).enumerate();
        let is_there = letters.all(|(ahead, wanted)| key(cursor, ahead) == wanted);
        is_there.then_some((keyword, length))
    })
}

/// The length of some small letters and a capital, which is how a Commodore cuts a keyword short.
fn short_length(cursor: &Cursor) -> Option<usize> {
    const LONGEST_KEYWORD: usize = 7;
    let is_small = |ahead: &usize| cursor.peek(*ahead).is_ascii_lowercase();
    let small = (0..LONGEST_KEYWORD).take_while(is_small).count();
    (small > 0 && key(cursor, small).is_ascii_uppercase()).then_some(small + 1)
}
