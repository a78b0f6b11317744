//! Finds the keywords in a book's listing, which no machine has tokenised.

use std::collections::HashSet;
use std::sync::LazyLock;

use typein_model::Model;

use super::grammar::Grammar;
use super::lexer::{Cell, Mark, lex};
use super::parser::{ParsedLine, parse_line};
use super::tree::Glyph;
use crate::tokenize::Spelling;
use crate::tokenize::escapes::{self, Symbol};
use crate::{Listing, SourceLine};

/// Keywords that are neither statements nor functions.
const JOINING: &str = "THEN TO STEP AND OR NOT XOR EOR MOD DIV FN GO SUB TAB SPC AT USING BIN OFF RANDOMIZE RANDOMISE \
                       CONTINUE";
/// These are found inside words when a listing leaves out its spaces, and are never names.
const CRUNCHED: &str = "RANDOMIZE RESTORE STRING$ RETURN RIGHT$ INKEY$ GOSUB PRINT INPUT LEFT$ CLEAR SOUND INSTR GOTO \
                        THEN ELSE NEXT STEP DATA READ STOP POKE PEEK MID$ CHR$ STR$ TAB( SPC( FOR DIM LET RUN REM END \
                        DEF GET CLS SYS AND NOT SGN INT ABS SQR RND LOG EXP COS SIN TAN ATN LEN VAL ASC USR IF ON TO \
                        OR FN";
/// These start a word whatever follows.
const PREFIXES: [&str; 4] = ["DEFPROC", "DEFFN", "PROC", "FN"];

static KEYWORDS: LazyLock<HashSet<&'static str>> =
    LazyLock::new(|| Grammar::BOOK.keywords().chain(JOINING.split(' ')).collect());
static CRUNCHED_KEYWORDS: LazyLock<Vec<&'static str>> =
    LazyLock::new(|| CRUNCHED.split(' ').collect());

/// Whether a word in capitals is a keyword in some dialect.
pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(word)
}

pub struct Vocabulary {
    /// Words that this listing sets, so they are its names, whatever they are elsewhere.
    names: HashSet<String>,
    escapes: Option<Spelling>,
}

impl Vocabulary {
    pub fn of(listing: &Listing, escapes: Option<Spelling>) -> Self {
        Self::of_lines(listing.lines.iter().map(|line| line.text.as_str()), escapes)
    }

    pub fn of_lines<'a>(
        lines: impl IntoIterator<Item = &'a str>,
        escapes: Option<Spelling>,
    ) -> Self {
        let mut names = HashSet::new();
        for line in lines {
            let code = line
                .split('"')
                .step_by(2)
                .collect::<String>()
                .to_ascii_uppercase()
                .replace("THEN ", ":");
            code.split(':')
                .take_while(|text| !text.trim_start().starts_with("REM "))
                .for_each(|text| {
                    names.extend(words_set_by(text.trim()).into_iter().map(String::from));
                });
        }
        names.retain(|name| {
            name.starts_with("REM") && name != "REM" || !CRUNCHED_KEYWORDS.contains(&name.as_str())
        });
        Self { names, escapes }
    }

    pub(super) fn parse(&self, line: &SourceLine, grammar: Grammar, crunched: bool) -> ParsedLine {
        parse_line(lex(&self.cells(line, crunched), grammar), grammar)
    }

    fn characters(&self, line: &SourceLine) -> Vec<(Mark, usize)> {
        let plain = |shown| {
            if shown == '"' {
                Mark::Quote
            } else {
                Mark::Glyph(Glyph::Plain(shown))
            }
        };
        let Some(spelling) = self.escapes else {
            return line.text.chars().map(plain).zip(0..).collect();
        };
        let units = escapes::read(line, spelling, &mut Vec::new())
            .into_iter()
            .map(|unit| match unit.symbol {
                Symbol::Plain(shown) => (plain(shown), unit.column),
                Symbol::Code(code) => (Mark::Glyph(Glyph::of(spelling.model, code)), unit.column),
                Symbol::Shifted(code) => (Mark::Glyph(Glyph::of(Model::Vic20, code)), unit.column),
            });
        units.collect()
    }

    fn cells(&self, line: &SourceLine, crunched: bool) -> Vec<Cell> {
        let marks = self.characters(line);
        let ascii = |mark: &Mark| {
            mark.plain()
                .filter(char::is_ascii)
                .unwrap_or('\0')
                .to_ascii_uppercase()
        };
        let text: String = marks.iter().map(|(mark, _)| ascii(mark)).collect();
        let end = line.text.chars().count();
        let (mut cells, mut at, mut name_end) = (Vec::<Cell>::new(), 0, 0);
        let (mut quoted, mut remark, mut data, mut printing) = (false, false, false, false);
        let mut starts_statement = true;
        while let Some(&(mut mark, column)) = marks.get(at) {
            let (rest, mut size) = (&text[at..], 1);
            quoted ^= mark == Mark::Quote && !remark;
            if !quoted && rest.starts_with(':') {
                (data, printing) = (false, false);
            }
            if remark && mark == Mark::Quote {
                mark = Mark::Glyph(Glyph::Plain('"'));
            } else if !(quoted || remark || data) && at >= name_end {
                let found = match rest.as_bytes() {
                    [b'?', ..] => Some(("PRINT", 1)),
                    [b'\'', ..]
                        if !printing || text[..at].ends_with(' ') && starts_comment(&rest[1..]) =>
                    {
                        Some(("REM", 1))
                    }
                    [b'*', b'*', ..] => Some(("^", 2)),
                    [b'\\', ..] => Some(("DIV", 1)),
                    [b'A'..=b'Z', ..] if crunched => crunched_keyword(rest),
                    [b'A'..=b'Z', ..] => {
                        let found = self.keyword(rest, starts_statement);
                        name_end = if found.is_none() {
                            at + word(rest).len()
                        } else {
                            0
                        };
                        found
                    }
                    _ => (mark.plain() == Some('π')).then_some(("PI", 1)),
                };
                if let Some((keyword, length)) = found {
                    (mark, size, remark, data) = (
                        Mark::Keyword(keyword),
                        length,
                        keyword == "REM",
                        keyword == "DATA",
                    );
                    printing |= matches!(keyword, "PRINT" | "INPUT" | "LPRINT");
                }
            }
            if !rest.starts_with(' ') {
                starts_statement =
                    rest.starts_with(':') || matches!(mark, Mark::Keyword("THEN" | "ELSE"));
            }
            at += size;
            cells.push(Cell {
                mark,
                columns: column..marks.get(at).map_or(end, |next| next.1),
            });
        }
        cells
    }

    /// The keyword that is the whole word at the start of `text`, or its letters before a number.
    fn keyword(&self, text: &str, starts_statement: bool) -> Option<(&'static str, usize)> {
        let whole = word(text);
        let letters = &whole[..whole
            .find(|c: char| !c.is_ascii_alphabetic())
            .unwrap_or(whole.len())];
        let is_numbered = whole[letters.len()..].starts_with(|c: char| c.is_ascii_digit());
        let found = KEYWORDS
            .get(whole)
            .or_else(|| KEYWORDS.get(letters).filter(|_| is_numbered));
        let prefix = || {
            PREFIXES
                .iter()
                .chain(starts_statement.then_some(&"REM"))
                .find(|own| whole.starts_with(**own))
        };
        found
            .or_else(prefix)
            .filter(|_| !self.names.contains(whole))
            .map(|keyword| (*keyword, keyword.len()))
    }
}

/// In PRINT, an apostrophe starts a new row on the Spectrum and the BBC Micro, but a comment if a plain word follows.
fn starts_comment(text: &str) -> bool {
    let first = word(text.trim_start());
    first.len() > 1
        && first.chars().all(|c| c.is_ascii_alphabetic())
        && !["TAB", "SPC", "AT"].contains(&first)
}

fn crunched_keyword(text: &str) -> Option<(&'static str, usize)> {
    CRUNCHED_KEYWORDS
        .iter()
        .find(|keyword| text.starts_with(**keyword))
        .map(|keyword| (*keyword, keyword.len()))
}

/// The letters and digits at the start of `text`, with their `$` or `%`.
fn word(text: &str) -> &str {
    let end = text
        .find(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .unwrap_or(text.len());
    &text[..end + usize::from(text[end..].starts_with(['$', '%']))]
}

/// The names that a statement, given in capitals and without its strings, sets.
fn words_set_by(statement: &str) -> Vec<&str> {
    let first = word(statement);
    let rest = statement[first.len()..].trim();
    match first {
        "LET" | "FOR" => vec![word(rest)],
        "INPUT" | "READ" | "DIM" => {
            let items = rest.split([',', ';']).map(str::trim);
            let is_alone = |item: &&str| word(item) == *item || first == "DIM";
            items.filter(is_alone).map(word).collect()
        }
        "TIME" | "TIMER" if rest.trim_start_matches(['=', ' ']) == "0" => Vec::new(),
        _ if rest.starts_with('=') => vec![first],
        _ => Vec::new(),
    }
}
