//! Tokenises for the Sinclairs. They have a key for each keyword, so here a keyword must stand
//! apart from the letters beside it. Spaces are dropped, and each number is followed by its hidden
//! value.

use typein_model::Model;

use super::cursor::Cursor;
use super::escapes::Symbol;
use super::sinclair_escapes::ZX81_QUOTE_IMAGE;
use crate::number::{hidden_value, whole_number_form};
use crate::problem::Problem;

const FIRST_ZX81_STATEMENT: u16 = 225;
/// Other spellings. A space in any keyword is optional.
const ZX81_SYNONYMS: &[(&str, &str)] = &[
    ("GO TO", "GOTO"),
    ("GO SUB", "GOSUB"),
    ("RANDOMIZE", "RAND"),
    ("RANDOMISE", "RAND"),
    ("CONTINUE", "CONT"),
    ("^", "**"),
    ("π", "PI"),
];
const SPECTRUM_SYNONYMS: &[(&str, &str)] = &[("RANDOMISE", "RANDOMIZE"), ("π", "PI")];

struct Found {
    keyword: &'static str,
    token: u16,
    length: usize,
}

pub(super) fn tokenize(cursor: &mut Cursor) {
    let is_zx81 = cursor.dialect.model == Model::Zx81;
    let first = longest_keyword(cursor, 0, |_| true);
    let capitals_only =
        first.is_some_and(|first| !cursor.text(first.length).contains(char::is_lowercase));
    let mut statement_starts = true;
    let mut in_name = false;
    let mut in_definition = false;
    let mut in_parameters = false;
    while !cursor.is_done() {
        let c = cursor.peek(0);
        if c == ' ' {
            cursor.at += 1;
            continue;
        }
        let keyword = if is_zx81 {
            zx81_keyword(cursor, statement_starts)
        } else {
            spectrum_keyword(cursor, capitals_only)
        };
        statement_starts = c == ':'
            || keyword
                .as_ref()
                .is_some_and(|found| found.keyword == "THEN");
        in_name = keyword.is_none() && (c.is_ascii_alphabetic() || in_name && c.is_ascii_digit());
        if let Some(Found {
            keyword,
            token,
            length,
        }) = keyword
        {
            cursor.store_token(token, length);
            in_definition |= keyword == "DEF FN";
            if keyword == "REM" {
                cursor.at += usize::from(cursor.peek(0) == ' ');
                cursor.copy_rest();
            } else if keyword == "BIN" {
                binary_number(cursor);
            }
        } else if c == '"' {
            copy_string(cursor);
        } else if in_name && is_zx81 {
            (0..cursor.run_of(0, |c| c.is_ascii_alphanumeric())).for_each(|_| cursor.copy());
        } else if !in_name && (c.is_ascii_digit() || c == '.' && cursor.peek(1).is_ascii_digit()) {
            decimal_number(cursor);
        } else {
            cursor.copy();
            if in_parameters && (c == '$' || in_name && cursor.peek(0) != '$') {
                store_hidden(cursor, [0; 5]);
            }
            in_parameters = if c == '(' {
                std::mem::take(&mut in_definition)
            } else {
                in_parameters && c != ')'
            };
        }
    }
}

/// The length of `spelling` at `from`, in any case.
fn spelled(cursor: &Cursor, from: usize, spelling: &str) -> Option<usize> {
    let end = spelling.chars().try_fold(from, |at, wanted| match wanted {
        ' ' => Some(at + cursor.run_of(at, |c| c == ' ')),
        _ => (cursor.peek(at).to_ascii_uppercase() == wanted).then_some(at + 1),
    });
    Some(end? - from)
}

fn longest_keyword(cursor: &Cursor, from: usize, suits: impl Fn(&Found) -> bool) -> Option<Found> {
    let dialect = cursor.dialect;
    let synonyms = if dialect.model == Model::Zx81 {
        ZX81_SYNONYMS
    } else {
        SPECTRUM_SYNONYMS
    };
    let first = cursor.peek(from).to_ascii_uppercase();
    let spellings = dialect
        .keywords_starting(first)
        .iter()
        .map(|keyword| (keyword.text, keyword.text))
        .chain(synonyms.iter().copied());
    let found = spellings.filter_map(|(spelling, keyword)| {
        Some(Found {
            length: spelled(cursor, from, spelling)?,
            keyword,
            token: dialect.token(keyword)?,
        })
    });
    found.filter(suits).max_by_key(|found| found.length)
}

fn zx81_keyword(cursor: &Cursor, statement_starts: bool) -> Option<Found> {
    let is_statement = |found: &Found| found.token >= FIRST_ZX81_STATEMENT;
    let letters = cursor.run_of(0, |c| c.is_ascii_alphabetic());
    let word = letters + usize::from(cursor.peek(letters) == '$');
    longest_keyword(cursor, 0, |found| match found.keyword {
        _ if is_statement(found) => statement_starts,
        "THEN" if longest_keyword(cursor, found.length, is_statement).is_some() => true,
        _ => letters == 0 || found.length == word,
    })
}

fn spectrum_keyword(cursor: &Cursor, capitals_only: bool) -> Option<Found> {
    let clings = |c: char| {
        if capitals_only {
            c.is_ascii_uppercase()
        } else {
            c.is_ascii_alphabetic()
        }
    };
    let before = cursor.at.checked_sub(1).map(|at| cursor.units[at].symbol);
    if cursor.peek(0).is_ascii_alphabetic() && matches!(before, Some(Symbol::Plain(c)) if clings(c))
    {
        return None;
    }
    longest_keyword(cursor, 0, |found| {
        let text = cursor.text(found.length);
        let runs_on =
            text.ends_with(|c: char| c.is_ascii_alphabetic()) && clings(cursor.peek(found.length));
        !(runs_on || capitals_only && text.contains(|c: char| c.is_ascii_lowercase()))
    })
}

fn copy_string(cursor: &mut Cursor) {
    let opening = cursor.at;
    cursor.copy();
    while !cursor.is_done() {
        match (cursor.peek(0), cursor.peek(1)) {
            ('"', '"') if cursor.dialect.model == Model::Zx81 => {
                cursor.store(&[ZX81_QUOTE_IMAGE], 2)
            }
            ('"', '"') => cursor.store(b"\"\"", 2),
            ('"', _) => return cursor.copy(),
            _ => cursor.copy(),
        }
    }
    let end = std::mem::replace(&mut cursor.at, opening);
    let text = cursor.line.part(cursor.column(0)..cursor.end);
    cursor.complain(0..end - opening, Problem::OpenString(text));
    cursor.at = end;
    cursor.store(&[cursor.dialect.quote()], 0);
}

/// A listing may give the hidden bytes itself, as escapes, when they differ from the text.
fn store_hidden(cursor: &mut Cursor, value: [u8; 5]) {
    if let Some(marker) = cursor
        .dialect
        .number_marker()
        .filter(|&marker| cursor.symbol(0) != Some(Symbol::Code(marker)))
    {
        cursor.store(&[&[marker], &value[..]].concat(), 0);
    }
}

fn store_number(cursor: &mut Cursor, length: usize, value: Option<[u8; 5]>) {
    if value.is_none() {
        cursor.complain(0..length, Problem::NumberTooBig);
    }
    (0..length).for_each(|_| cursor.copy());
    store_hidden(cursor, value.unwrap_or_default());
}

fn decimal_number(cursor: &mut Cursor) {
    let digits = |from: usize| from + cursor.run_of(from, |c| c.is_ascii_digit());
    let mut length = digits(0);
    if cursor.peek(length) == '.' {
        length = digits(length + 1);
    }
    let exponent = length + 1 + usize::from(matches!(cursor.peek(length + 1), '+' | '-'));
    if matches!(cursor.peek(length), 'E' | 'e') && digits(exponent) > exponent {
        length = digits(exponent);
    }
    store_number(
        cursor,
        length,
        hidden_value(cursor.dialect.model, &cursor.text(length)),
    );
}

fn binary_number(cursor: &mut Cursor) {
    cursor.at += cursor.run_of(0, |c| c == ' ');
    let length = cursor.run_of(0, |c| matches!(c, '0' | '1'));
    let value = u16::from_str_radix(&format!("0{}", cursor.text(length)), 2).ok();
    store_number(cursor, length, value.map(whole_number_form));
}
