//! Tells program lines from sentences, output and commands.

use typein_basic::syntax::{Grammar, is_basic, is_keyword};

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

/// Whether the text ends in a REM or a DATA, which take any words.
pub fn ends_in_free_text(text: &str) -> bool {
    let code = outside_strings(text)
        .collect::<String>()
        .to_ascii_uppercase();
    let last = code.rsplit(':').next().unwrap_or_default().trim_start();
    last.starts_with("DATA")
        || code
            .split(':')
            .any(|statement| statement.trim_start().starts_with(['\'']))
        || code
            .split(':')
            .any(|statement| statement.trim_start().starts_with("REM"))
}

/// Whether the text reads as a sentence: several ordinary words in a row, or one before a full stop.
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
    has_run && (ordinary > 2 || !code.contains(['=', '(', ';'])) && !text.contains('"')
        || has_run && ordinary > 3
        || has_full_stop
}

/// Whether what follows a number is surely BASIC.
pub fn is_statement(text: &str) -> bool {
    let word = first_word(text);
    let capitals = word.to_ascii_uppercase();
    let is_title = word.starts_with(char::is_uppercase) && word != capitals;
    if text.len() > LONGEST_JUDGED {
        return Grammar::BOOK.statement(&capitals).is_some()
            || capitals.starts_with("REM")
            || capitals == "DATA";
    }
    let is_free_text = capitals == "REM"
        || word == "DATA"
        || capitals == "DATA" && text.contains(',') && !is_title;
    let is_crunched_remark = word.starts_with("REM")
        && !["REMA", "REME", "REMI", "REMO"].contains(&&word[..word.len().min(4)]);
    if is_free_text || is_crunched_remark || word == "REMARK" || text.starts_with('\'') {
        return true;
    }
    // Without their spaces, `printers` and `iffy` would be statements.
    let is_one_word = !text.contains(|c: char| !c.is_alphabetic() && c != ' ');
    let is_mere_word =
        is_one_word && !is_keyword(&capitals) && (word != capitals || word.len() > "RETURN".len());
    let is_crunched_word = capitals.starts_with("REM") && !text.contains('=');
    !text.trim().is_empty()
        && !is_mere_word
        && !is_crunched_word
        && !is_prose(text)
        && is_basic(text)
}

/// Whether it starts with a word that only the middle of a statement has.
pub fn starts_mid_statement(text: &str) -> bool {
    ["TO", "STEP", "THEN", "AND", "OR"]
        .iter()
        .any(|word| first_word(text).eq_ignore_ascii_case(word))
}

/// Whether it looks like BASIC with a typing error.
pub fn resembles_code(text: &str) -> bool {
    let word = first_word(text);
    let starts_well = text.starts_with(|c: char| c.is_ascii_alphabetic() || "?\"\\{".contains(c));
    let is_statement = Grammar::BOOK.statement(word).is_some();
    starts_well && !is_prose(text) && (is_statement || text.contains(['"', '=', '$', '\\', '{']))
}

/// Whether it is what was typed, or what the machine said, around a listing.
pub fn is_prompt(row: &str) -> bool {
    let row = row
        .trim()
        .trim_start_matches(['>', ']'])
        .to_ascii_uppercase();
    let (word, is_bare) = (first_word(&row), !row.contains(':'));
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

/// Whether it is a comment of zmakebas, zxtext2p, petcat or CBM prg Studio.
pub fn is_comment(row: &str) -> bool {
    let row = row.trim_start();
    row.starts_with('#')
        || row.starts_with("!-")
        || row.starts_with(';') && row.trim_end().ends_with("==")
}

/// Whether the row's number has a letter for a digit, as in `l0` or `2O`.
pub fn has_misread_number(row: &str) -> bool {
    row.trim_start()
        .split_once(' ')
        .is_some_and(|(number, rest)| {
            let has = |set: &str| number.contains(|c| set.contains(c));
            let is_lookalike = number
                .chars()
                .all(|c| c.is_ascii_digit() || "OoIl".contains(c));
            is_lookalike && has("0123456789") && has("OoIl") && is_statement(rest.trim_start())
        })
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
