//! Tokenises as the CoCo and the VIC-20 do: a keyword is found wherever it starts, and spaces are kept.

use typein_model::Model;

use super::Cursor;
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
    let (mut in_data, mut in_name) = (false, false);
    while let Some(symbol) = cursor.symbol(0) {
        let c = cursor.peek(0).to_ascii_uppercase();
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
        } else if matches!(symbol, Symbol::Shifted(_)) {
            cursor.at += 1;
        } else if c.is_ascii_alphabetic() && !in_data {
            in_name = is_coco;
            cursor.store(&[c as u8], 1);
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

/// The first keyword in token order that starts here, and how much text it takes.
fn keyword_here(cursor: &Cursor) -> Option<(Keyword, usize)> {
    let keywords = &cursor.dialect.keywords;
    let first = match cursor.peek(0) {
        '?' => {
            return keywords
                .iter()
                .find(|keyword| keyword.text == "PRINT")
                .map(|print| (*print, 1));
        }
        first => first.to_ascii_uppercase(),
    };
    keywords
        .iter()
        .filter(|keyword| keyword.text.starts_with(first))
        .find_map(|keyword| {
            for (index, wanted) in keyword.text.chars().enumerate().skip(1) {
                match cursor.symbol(index)? {
                    Symbol::Plain(c) if c.to_ascii_uppercase() == wanted => {}
                    Symbol::Shifted(code) if char::from(code & 0x7F) == wanted => {
                        return Some((*keyword, index + 1));
                    }
                    _ => return None,
                }
            }
            Some((*keyword, keyword.text.chars().count()))
        })
}
