//! Tells a book's keywords from its names.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::grammar::{Grammar, only_opens};

/// Keywords that are neither statements nor functions.
const JOINING: &str = "THEN TO STEP AND OR NOT XOR EOR MOD DIV FN GO SUB TAB SPC AT USING BIN OFF \
    RANDOMIZE RANDOMISE CONTINUE";
/// These are found inside words when a listing leaves out its spaces, and are never names.
const CRUNCHED: &str = "RANDOMIZE RESTORE STRING$ RETURN RIGHT$ INKEY$ GOSUB PRINT INPUT LEFT$ \
    CLEAR SOUND INSTR USING GOTO THEN ELSE NEXT STEP DATA READ STOP POKE PEEK MID$ CHR$ STR$ TAB( \
    SPC( FOR DIM LET RUN REM END DEF GET CLS SYS AND NOT SGN INT ABS SQR RND LOG EXP COS SIN TAN \
    ATN LEN VAL ASC USR IF ON TO OR FN";
/// These start a word whatever follows.
const PREFIXES: [&str; 4] = ["DEFPROC", "DEFFN", "PROC", "FN"];
const LONGEST_KEYWORD: usize = 9;
/// A shorter keyword, but for those in `CRUNCHED`, is too like a name to be found without spaces.
const SHORTEST_PLAIN_KEYWORD: usize = 3;

static KEYWORDS: LazyLock<HashSet<&'static str>> =
    LazyLock::new(|| Grammar::BOOK.keywords().chain(JOINING.split(' ')).collect());
static CRUNCHED_KEYWORDS: LazyLock<Vec<&'static str>> =
    LazyLock::new(|| CRUNCHED.split(' ').collect());

/// Whether a word in capitals is a keyword in some dialect, wherever it stands.
pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(word) && !only_opens(word)
}

/// What a whole listing shows of its words.
#[derive(Default)]
pub struct Vocabulary {
    /// Words that this listing sets, so they are its names, whatever they are elsewhere.
    names: HashSet<String>,
    /// The `$` or `%` that DEFSTR or DEFINT gives to the names that start with a letter.
    types: HashMap<char, &'static str>,
    /// Some statement outside PRINT has a remark after an apostrophe.
    pub has_short_remarks: bool,
}

impl Vocabulary {
    pub fn of<'a>(lines: impl IntoIterator<Item = &'a str>) -> Self {
        let mut vocabulary = Self::default();
        for line in lines {
            let code: String = line.split('"').step_by(2).collect();
            let code = code
                .to_ascii_uppercase()
                .replace("THEN ", ":")
                .replace("ELSE ", ":");
            for statement in code.split(':').map(str::trim) {
                if statement.starts_with("REM ") {
                    break;
                }
                vocabulary.learn(statement);
            }
        }
        vocabulary
            .names
            .retain(|name| !CRUNCHED_KEYWORDS.contains(&name.as_str()));
        vocabulary
    }

    /// `statement` is in capitals and without its strings.
    fn learn(&mut self, statement: &str) {
        self.names
            .extend(words_set_by(statement).into_iter().map(String::from));
        let may_hold_one = ["PRINT", "INPUT", "DATA", "REM", "?"];
        self.has_short_remarks |=
            statement.contains('\'') && !may_hold_one.iter().any(|own| statement.contains(own));
        for (keyword, suffix) in [
            ("DEFINT", "%"),
            ("DEFSTR", "$"),
            ("DEFSNG", ""),
            ("DEFDBL", ""),
        ] {
            let Some(letters) = statement.strip_prefix(keyword) else {
                continue;
            };
            let letters = letters.split('\'').next().unwrap_or_default();
            for range in letters.split(',').map(str::trim) {
                if let (Some(first @ 'A'..='Z'), Some(last @ 'A'..='Z')) =
                    (range.chars().next(), range.chars().last())
                {
                    self.types
                        .extend((first..=last).map(|letter| (letter, suffix)));
                }
            }
        }
    }

    /// Makes a name end in `$` or `%` if it has that type, and in no other sign.
    pub fn give_type(&self, name: &mut String) {
        if name.ends_with(['!', '#']) {
            name.pop();
        } else if !name.ends_with(['$', '%']) {
            *name += name
                .chars()
                .next()
                .and_then(|first| self.types.get(&first))
                .unwrap_or(&"");
        }
    }

    /// Whether the listing sets this word, which cannot be a keyword and a shorter name.
    pub fn is_long_name(&self, word: &str) -> bool {
        let opens_it = |keyword: &&str| {
            word.starts_with(keyword) && Grammar::BOOK.statement(keyword).is_some()
        };
        word.len() > 2 && self.names.contains(word) && !CRUNCHED_KEYWORDS.iter().any(opens_it)
    }

    /// The keyword that is the whole word at the start of `text`, or its letters before a number.
    pub fn keyword(&self, text: &str, opens: bool) -> Option<&'static str> {
        let whole = word(text);
        let digits = whole.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let letters = &whole[..whole.len() - digits.len()];
        let is_numbered = digits.starts_with(|c: char| c.is_ascii_digit());
        let found = KEYWORDS
            .get(whole)
            .or_else(|| KEYWORDS.get(letters).filter(|_| is_numbered));
        let mut prefixes = PREFIXES.iter().chain(opens.then_some(&"REM"));
        found
            .filter(|keyword| opens || !only_opens(keyword))
            .or_else(|| prefixes.find(|own| whole.starts_with(**own)))
            .filter(|_| !self.names.contains(whole))
            .copied()
    }

    /// The keyword that `text` starts with, where keywords and names run together.
    pub fn crunched_keyword(&self, text: &str, opens: bool) -> Option<&'static str> {
        let whole = word(text);
        let is_meant = |keyword: &&str| {
            let has_bracket = keyword.ends_with('$') || text[keyword.len()..].starts_with('(');
            let is_function = Grammar::BOOK.function(keyword).is_some();
            let is_statement = Grammar::BOOK.statement(keyword).is_some();
            let is_whole = *keyword == whole && (opens || !is_statement);
            let is_long = keyword.len() >= SHORTEST_PLAIN_KEYWORD;
            opens && is_statement && (is_long || is_whole)
                || is_long && (is_whole || has_bracket && (is_function || keyword.ends_with("SET")))
        };
        let lengths = (2..=whole.len().min(LONGEST_KEYWORD)).rev();
        let mut keywords = lengths.filter_map(|length| KEYWORDS.get(&text[..length]).copied());
        let common = CRUNCHED_KEYWORDS
            .iter()
            .copied()
            .find(|keyword| text.starts_with(keyword));
        let rare = keywords
            .find(is_meant)
            .filter(|keyword| !self.names.contains(*keyword));
        rare.into_iter()
            .chain(common)
            .max_by_key(|keyword| keyword.len())
    }
}

/// The letters and digits at the start of `text`, with their `$` or `%`.
pub fn word(text: &str) -> &str {
    let bytes = text.as_bytes();
    let is_inside = |at: usize| match bytes[at] {
        b'.' => at > 0 && bytes.get(at + 1).is_some_and(u8::is_ascii_alphabetic),
        byte => byte.is_ascii_alphanumeric() || byte == b'_',
    };
    // No name is longer, and a search to the end of each would make a long line slow.
    const LONGEST_NAME: usize = 255;
    let end = (0..bytes.len().min(LONGEST_NAME))
        .take_while(|at| is_inside(*at))
        .count();
    &text[..end + usize::from(text[end..].starts_with(['$', '%']))]
}

/// The names that a statement sets.
fn words_set_by(statement: &str) -> Vec<&str> {
    let first = word(statement);
    let rest = statement[first.len()..].trim_start_matches(['!', '#', ' ']);
    match first {
        "LET" | "FOR" => vec![word(rest)],
        "INPUT" | "READ" | "DIM" => {
            let items = rest.split([',', ';']).map(str::trim);
            let is_alone = |item: &&str| word(item) == *item || first == "DIM";
            items.filter(is_alone).map(word).collect()
        }
        "TIME" | "TIMER" if rest.trim_start_matches(['=', ' ']) == "0" => Vec::new(),
        _ if rest.starts_with('=') => vec![first],
        _ if only_opens(first) && rest.starts_with('(') && rest.contains('=') => vec![first],
        _ => Vec::new(),
    }
}
