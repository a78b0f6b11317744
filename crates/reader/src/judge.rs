//! Tells program lines from sentences, output and commands.

use typein_basic::syntax::{Grammar, is_basic, is_keyword, parse_stored};
use typein_basic::{Listing, SourceLine, Spelling};
use typein_model::Model;

/// A longer text is not parsed to see what it is.
pub const LONGEST_JUDGED: usize = 2000;
const PROMPTS: [&str; 9] = [
    "NEW", "LIST", "LLIST", "RUN", "OK", "READY", "READY.", "CLS", "0/0",
];
const TAPE_COMMANDS: [&str; 4] = ["SAVE", "CSAVE", "LOAD", "CLOAD"];

/// A row's number, and what follows it and its spaces.
pub fn numbered(row: &str) -> Option<(u32, &str)> {
    let row = row.trim_start_matches(' ');
    let (digits, rest) = row.split_at(row.find(|c: char| !c.is_ascii_digit()).unwrap_or(row.len()));
    (!digits.is_empty()).then(|| {
        (
            digits.parse().unwrap_or(u32::MAX),
            rest.trim_start_matches(' '),
        )
    })
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphabetic())
        .next()
        .unwrap_or_default()
}

fn outside_strings(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').step_by(2)
}

pub fn has_open_string(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
}

pub fn has_small_letters(text: &str) -> bool {
    outside_strings(text).any(|code| code.contains(|c: char| c.is_ascii_lowercase()))
}

pub fn starts_remark(text: &str) -> bool {
    let word = text.get(..3).unwrap_or_default();
    text.starts_with('\'') || word.eq_ignore_ascii_case("REM")
}

/// Each statement, with its spaces. A colon in a string parts none.
fn statements(text: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split_inclusive(move |c| {
        is_quoted ^= c == '"';
        c == ':' && !is_quoted
    })
}

fn starts_data(text: &str) -> bool {
    text.get(..4)
        .is_some_and(|word| word.eq_ignore_ascii_case("DATA"))
}

/// Whether the text ends in a REM or a DATA, which take any words.
pub fn ends_in_free_text(text: &str) -> bool {
    let mut all = statements(text).map(str::trim_start);
    all.any(starts_remark)
        || statements(text)
            .last()
            .is_some_and(|last| starts_data(last.trim_start()))
}

/// What comes before any remark or DATA that follows a statement.
pub fn code_of(text: &str) -> &str {
    let mut is_quoted = false;
    let mut previous = 'A';
    let end = text.char_indices().find(|&(at, c)| {
        is_quoted ^= c == '"';
        let is_after_gap = matches!(std::mem::replace(&mut previous, c), ' ' | ':');
        let rest = &text[at..];
        let is_word = || {
            ["REM", "DATA"]
                .iter()
                .any(|own| first_word(rest).eq_ignore_ascii_case(own))
        };
        let is_after_colon = || text[..at].trim_end().ends_with(':');
        let starts_text = c == '\''
            || (starts_remark(rest) || starts_data(rest)) && (is_word() || is_after_colon());
        !is_quoted && is_after_gap && starts_text
    });
    end.map_or(text, |(at, _)| &text[..at])
}

/// Whether the text reads as a sentence: ordinary words in a row, or one before a full stop.
pub fn is_prose(text: &str) -> bool {
    let code = outside_strings(text).next().unwrap_or_default();
    let is_ordinary = |word: &str| {
        let word = word.trim_end_matches([',', '.', '!', '?', ':']);
        word.len() > 1
            && word.chars().all(|c| c.is_alphabetic() || c == '\'')
            && !is_keyword(&word.to_uppercase())
    };
    let words: Vec<&str> = code.split_whitespace().collect();
    let ordinary = words.iter().filter(|word| is_ordinary(word)).count();
    let has_run = words
        .windows(2)
        .any(|pair| pair.iter().all(|word| is_ordinary(word)));
    let has_full_stop =
        text.trim_end().ends_with(['.', '!']) && words.last().is_some_and(|word| is_ordinary(word));
    let is_unlike_code = ordinary > 2 || !code.contains(['=', '(', ';']);
    has_full_stop || has_run && (ordinary > 3 || is_unlike_code && !text.contains('"'))
}

/// Whether it is a REM or a DATA, and no word that starts as they do.
fn is_free_text(text: &str) -> bool {
    const ORDINARY: [&str; 6] = ["REMA", "REME", "REMI", "REMO", "DATABASE", "DATASET"];
    let word = first_word(text);
    let is_crunched = word.starts_with("REM") || word.starts_with("DATA");
    let is_ordinary = ORDINARY.iter().any(|start| word.starts_with(start));
    text.starts_with('\'')
        || word.eq_ignore_ascii_case("REM")
        || word == "REMARK"
        || word == "data" && text.contains(',')
        || is_crunched && !is_ordinary
}

/// Whether it is an ordinary word, though without spaces `printers` and `iffy` are statements.
fn is_mere_word(text: &str) -> bool {
    let word = first_word(text);
    let capitals = word.to_ascii_uppercase();
    let has_only_letters = text.chars().all(|c| c.is_alphabetic() || c == ' ');
    let is_unlike_code = word != capitals || word.len() > "RETURN".len();
    has_only_letters && is_unlike_code && !is_keyword(&capitals)
        || capitals.starts_with("REM") && !text.contains('=')
}

/// Whether it is a line with a Commodore's short keywords, such as `goS30`.
fn has_short_keywords(text: &str) -> bool {
    let is_short = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
    if !outside_strings(text).any(|code| code.as_bytes().windows(2).any(is_short)) {
        return false;
    }
    let lines = vec![SourceLine::new(1, text)];
    let reading = parse_stored(&Listing { lines }, Spelling::usual(Model::Vic20));
    reading.tree.faults.is_empty()
}

/// Whether its first word, as it is written, starts a statement.
pub fn starts_with_statement(text: &str) -> bool {
    Grammar::BOOK.statement(first_word(text)).is_some()
}

/// Whether what follows a number is surely BASIC.
pub fn is_statement(text: &str) -> bool {
    if text.len() > LONGEST_JUDGED {
        return is_free_text(text) || starts_with_statement(&first_word(text).to_ascii_uppercase());
    }
    let code = code_of(text);
    if is_free_text(text) || text.trim().is_empty() || is_prose(code) {
        return is_free_text(text);
    }
    !is_mere_word(text) && is_basic(text) || has_short_keywords(text)
}

/// Whether it starts with a word that only the middle of a statement has.
pub fn starts_mid_statement(text: &str) -> bool {
    ["TO", "STEP", "THEN", "AND", "OR"]
        .iter()
        .any(|word| first_word(text).eq_ignore_ascii_case(word))
}

/// Whether it looks like BASIC with a typing error.
pub fn resembles_code(text: &str) -> bool {
    let starts_well = text.starts_with(|c: char| c.is_ascii_alphabetic() || "?\"\\{".contains(c));
    let has_signs = starts_with_statement(text) || text.contains(['"', '=', '$', '\\', '{']);
    starts_well && has_signs && !is_prose(code_of(text))
}

/// Whether it is what was typed, or what the machine said, around a listing.
pub fn is_prompt(row: &str) -> bool {
    let row = row
        .trim()
        .trim_start_matches(['>', ']'])
        .to_ascii_uppercase();
    let word = first_word(&row);
    let is_bare = !row.contains(':');
    let is_range = row[word.len()..]
        .chars()
        .all(|c| c.is_ascii_digit() || " -".contains(c));
    PROMPTS.contains(&row.as_str())
        || matches!(word, "LIST" | "RUN") && is_range
        || TAPE_COMMANDS.contains(&word)
            && is_bare
            && row[word.len()..].trim_start().starts_with('"')
        || row.starts_with("0 OK,")
}

/// Whether it is a comment with no line number, as tools for these machines take them.
pub fn is_comment(row: &str) -> bool {
    let row = row.trim_start();
    let has_sign = ["#", "!-", ";", "//", "'"]
        .iter()
        .any(|sign| row.starts_with(sign));
    has_sign || first_word(row).eq_ignore_ascii_case("REM")
}

/// Whether it is a row of one sign, such as `-----`.
pub fn is_ruler(row: &str) -> bool {
    let row = row.trim();
    let is_all = |sign: char| row.chars().all(|c| c == sign);
    row.len() >= 3 && "-=*_~".chars().any(is_all)
}

/// A line's number that has a letter for a digit, as in `l0` or `2O`, and the number that is meant.
pub fn misread_number(row: &str) -> Option<(&str, String)> {
    let (written, rest) = row.trim_start().split_once(' ')?;
    let meant = written.replace(['O', 'o'], "0").replace(['I', 'l'], "1");
    let has_digit = written.contains(|c: char| c.is_ascii_digit());
    let is_misread = has_digit && meant != written && meant.parse::<u32>().is_ok();
    (is_misread && is_statement(rest.trim_start())).then_some((written, meant))
}

/// Whether a line was broken between two words, one of them a keyword.
pub fn breaks_at_keyword(before: &str, after: &str) -> bool {
    let last = before
        .rsplit(|c: char| !c.is_ascii_alphabetic())
        .next()
        .unwrap_or_default()
        .to_ascii_uppercase();
    let next = first_word(after).to_ascii_uppercase();
    let are_two = !last.is_empty() && !next.is_empty() && !is_keyword(&format!("{last}{next}"));
    are_two && (is_keyword(&last) || is_keyword(&next))
}
