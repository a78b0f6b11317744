//! Whether a row directly under a program line is more of that line.

use typein_basic::syntax::is_basic;

use crate::judge::{self, LONGEST_JUDGED};
use crate::row::{Join, Line, Row};
use crate::rule::{self, Rule, bas, txt};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wrap {
    Joins(Join),
    Apart,
}

const JOINS: Wrap = Wrap::Joins(Join::Wrapped);

/// A line, and the row under it.
pub struct Pair<'a> {
    pub line: &'a Line,
    pub row: &'a Row,
    /// The line may be prose.
    pub is_doubtful: bool,
    /// The file is all program.
    pub is_plain: bool,
    /// An earlier row of the file has proved to be wrapped.
    pub file_wraps: bool,
    pub backslash_joins: bool,
}

type Wrapping = fn(&Pair) -> Option<Wrap>;

pub const ANY_ROW: &[Rule<Wrapping>] = &[
    Rule {
        name: "a backslash at the end of a Sinclair's line joins the next row",
        example: bas("10 PRINT 1;\\\n12", "10 PRINT 1;12"),
        decide: |pair| {
            let asks = pair.backslash_joins && pair.line.ends_in_backslash;
            (asks && !pair.row.is_program_line()).then_some(Wrap::Joins(Join::Backslash))
        },
    },
    Rule {
        name: "in a program's own file, a number starts a line",
        example: bas("10 GOTO\n20 A B", "10 GOTO\n20 A B"),
        decide: |pair| {
            let may_wrap = pair.file_wraps || pair.row.rest().starts_with(',');
            (pair.is_plain && pair.row.number.is_some() && !may_wrap).then_some(Wrap::Apart)
        },
    },
    Rule {
        name: "a number with a letter for a digit starts a line",
        example: txt("10 CLS\n2O PRINT 1", "10 CLS"),
        decide: |pair| judge::misread_number(&pair.row.text).map(|_| Wrap::Apart),
    },
    Rule {
        name: "a sentence that starts with a number has no wrapped rows",
        example: txt("10 CLS\n\n20 is a lot of\nA=1", "10 CLS"),
        decide: |pair| {
            let is_prose = || !pair.is_long() && !judge::resembles_code(&pair.line.text);
            (pair.is_doubtful && is_prose()).then_some(Wrap::Apart)
        },
    },
];

/// For a row that would otherwise be a command or a comment.
pub const ASIDE: &[Rule<Wrapping>] = &[
    Rule {
        name: "a row that closes the line's string is a part of it",
        example: txt("10 PRINT \"ROOM \n#1\"", "10 PRINT \"ROOM #1\""),
        decide: |pair| pair.closes_string().then_some(JOINS),
    },
    Rule {
        name: "a row that the line waits for is a part of it",
        example: txt("10 PRINT 1:\nCLS", "10 PRINT 1:CLS"),
        decide: |pair| ((pair.is_cut() || pair.ends_in(&[':'])) && pair.mends()).then_some(JOINS),
    },
    Rule {
        name: "after a row of full width, a remark goes on with anything",
        example: txt("10 REM WHEN DONE TYPE \nRUN", "10 REM WHEN DONE TYPE RUN"),
        decide: |pair| (pair.is_full() && pair.is_free() && !pair.is_plain).then_some(JOINS),
    },
    Rule {
        name: "a separator of PRINT goes on with its line",
        example: txt("10 PRINT \"A\"\n;B", "10 PRINT \"A\";B"),
        decide: |pair| {
            let item = pair.row.rest().strip_prefix([';', '\''])?;
            let is_code = !item.starts_with(' ') && !judge::is_prose(item);
            let is_item = is_code && pair.is_full() || (is_code || pair.is_full()) && pair.mends();
            let may_wrap = pair.file_wraps || !pair.is_plain;
            (may_wrap && is_item && !pair.is_free()).then_some(JOINS)
        },
    },
];

pub const UNNUMBERED: &[Rule<Wrapping>] = &[
    Rule {
        name: "a ruler ends the listing",
        example: txt("10 PRINT 1\n--------", "10 PRINT 1"),
        decide: |pair| {
            let may_be_text = pair.is_full() && (pair.is_open() || pair.is_free());
            (judge::is_ruler(&pair.row.text) && !may_be_text).then_some(Wrap::Apart)
        },
    },
    Rule {
        name: "an indented statement under a whole one is the next of its line",
        example: bas("10 PRINT 1\n   POKE 9,1", "10 PRINT 1:POKE 9,1"),
        decide: |pair| {
            let is_next = pair.line.is_hung_from(pair.row) && pair.is_another_statement();
            is_next.then_some(Wrap::Joins(Join::Statement))
        },
    },
    Rule {
        name: "any other statement under a whole one is a command",
        example: txt("10 PRINT 1\nGOTO 10", "10 PRINT 1"),
        decide: |pair| (!pair.is_full() && pair.is_another_statement()).then_some(Wrap::Apart),
    },
    Rule {
        name: "in a program's own file, a row needs a reason to be joined",
        example: bas("10 REM A\nTHE END", "10 REM A"),
        decide: |pair| (pair.is_plain && !pair.is_plainly_wrapped()).then_some(Wrap::Apart),
    },
    Rule {
        name: "a string, a remark or DATA goes on with any words",
        example: txt("10 REM this goes \non and on", "10 REM this goes on and on"),
        decide: |pair| (pair.is_open() || pair.is_free()).then_some(JOINS),
    },
    Rule {
        name: "code goes on with code",
        example: bas("10 PRINT 1+\nA*2", "10 PRINT 1+A*2"),
        decide: |pair| (!pair.is_wordy()).then_some(JOINS),
    },
    Rule {
        name: "words that complete the line are a part of it",
        example: txt("10 LET A=\nspeed", "10 LET A=speed"),
        decide: |pair| (pair.is_cut() && pair.mends()).then_some(JOINS),
    },
];

pub const NUMBERED: &[Rule<Wrapping>] = &[
    Rule {
        name: "a higher number and a statement are the next line",
        example: txt("10 PRINT \"A\n20 CLS", "10 PRINT \"A\n20 CLS"),
        decide: |pair| {
            let is_line = pair.starts_with_word() && pair.row.is_statement();
            (pair.rises() && is_line).then_some(Wrap::Apart)
        },
    },
    Rule {
        name: "a higher number and a colon are the next line, after a whole one",
        example: txt("10 PRINT 1,\n20 :CLS", "10 PRINT 1,\n20 :CLS"),
        decide: |pair| {
            let is_line = pair.rises() && pair.row.rest().starts_with(':');
            (is_line && !pair.is_full() && !pair.is_cut()).then_some(Wrap::Apart)
        },
    },
    Rule {
        name: "a number may be inside a string",
        example: txt("10 PRINT \"ONLY \n3 LIVES\"", "10 PRINT \"ONLY 3 LIVES\""),
        decide: |pair| {
            let goes_on = pair.closes_string() || pair.is_open() && pair.is_full() && !pair.rises();
            (goes_on && !pair.row.is_statement()).then_some(JOINS)
        },
    },
    Rule {
        name: "a number and a comma are in a list",
        example: bas("10 DATA 1,2\n5,6", "10 DATA 1,25,6"),
        decide: |pair| pair.row.rest().starts_with(',').then_some(JOINS),
    },
    Rule {
        name: "a number that no word follows goes on with an unfinished line",
        example: txt("10 IF A THEN\n100", "10 IF A THEN100"),
        decide: |pair| {
            let is_operand = !pair.starts_with_word() && !pair.row.rest().starts_with("...");
            let is_cut = || pair.is_open() || pair.ends_in(&[',']) || pair.is_cut();
            (is_operand && (pair.is_full() || is_cut())).then_some(JOINS)
        },
    },
    Rule {
        name: "a number that is out of place after a row of full width is wrapped",
        example: txt(
            "10 PRINT 123:FOR I=1 TO 5:FOR J=\n1 TO 9",
            "10 PRINT 123:FOR I=1 TO 5:FOR J=1 TO 9",
        ),
        decide: |pair| {
            let is_odd = pair.starts_with_word() && pair.is_out_of_place();
            let fits = || !pair.is_free() || pair.mends();
            (is_odd && !pair.row.is_statement() && fits()).then_some(JOINS)
        },
    },
    Rule {
        name: "a number and words that complete the line are a part of it",
        example: txt("10 FOR I=1 TO \n20 STEP 2", "10 FOR I=1 TO 20 STEP 2"),
        decide: |pair| {
            let is_fragment = pair.starts_with_word() && !pair.row.is_statement();
            (is_fragment && pair.is_cut() && pair.mends()).then_some(JOINS)
        },
    },
];

impl Pair<'_> {
    pub fn join(&self) -> Option<Join> {
        let ask = |rules: &[Rule<Wrapping>]| rule::first(rules, |decide| decide(self));
        let is_aside = || judge::is_prompt(&self.row.text) || judge::is_comment(&self.row.text);
        let wrap = ask(ANY_ROW).or_else(|| match self.row.number {
            // Too long to be judged by its grammar.
            None if self.is_long() => Some(JOINS),
            Some(_) if self.is_long() => self.row.rest().starts_with(',').then_some(JOINS),
            Some(_) => ask(NUMBERED),
            None if is_aside() => ask(ASIDE),
            None => ask(UNNUMBERED),
        });
        match wrap? {
            Wrap::Joins(join) => Some(join),
            Wrap::Apart => None,
        }
    }

    fn is_long(&self) -> bool {
        self.line.text.len().max(self.row.text.len()) > LONGEST_JUDGED
    }

    fn is_open(&self) -> bool {
        judge::has_open_string(&self.line.text)
    }

    fn is_free(&self) -> bool {
        judge::ends_in_free_text(&self.line.text)
    }

    fn is_full(&self) -> bool {
        self.line.is_full_width()
    }

    fn ends_in(&self, signs: &[char]) -> bool {
        self.line.text.trim_end().ends_with(signs)
    }

    fn closes_string(&self) -> bool {
        self.is_open() && judge::has_open_string(&self.row.text)
    }

    /// Whether the line cannot end where it does.
    fn is_cut(&self) -> bool {
        let text = self.line.text.trim_end();
        text.to_ascii_uppercase().ends_with("THEN") || !is_basic(text)
    }

    /// Whether the line and the row are BASIC together.
    fn mends(&self) -> bool {
        let together = |gap: &str| is_basic(&[&self.line.text, gap, &self.row.text].concat());
        together("") || together(" ")
    }

    fn is_another_statement(&self) -> bool {
        let rest = self.row.rest();
        let is_whole = || !self.is_open() && !self.is_free() && !self.is_cut();
        let is_statement = rest.starts_with(char::is_alphabetic) && self.row.is_statement();
        is_statement && is_whole() && !self.mends() && !self.ends_in(&[':'])
    }

    fn is_plainly_wrapped(&self) -> bool {
        if self.is_open() || self.is_free() {
            let is_list = self.ends_in(&[',']) || self.row.rest().starts_with([',', ':']);
            let is_shown = self.is_full() || self.line.is_hung_from(self.row) || self.file_wraps;
            return is_shown || is_list || self.closes_string();
        }
        let has_sign = self.row.text.contains(|c: char| "=:;,(\"".contains(c));
        self.is_full()
            || self.is_cut()
            || (has_sign || self.ends_in(&[':', ';', ','])) && self.mends()
    }

    fn is_wordy(&self) -> bool {
        let row: &str = &self.row.text;
        let is_other_case =
            judge::has_small_letters(row) && !judge::has_small_letters(&self.line.text);
        judge::is_prose(row) || is_other_case && !row.contains(['=', '(', ';', '"', '$'])
    }

    fn rises(&self) -> bool {
        self.row.number > Some(self.line.number)
    }

    fn starts_with_word(&self) -> bool {
        let is_start = |c: char| c.is_ascii_alphabetic() || "?'\\{".contains(c);
        self.row.rest().starts_with(is_start)
    }

    fn is_out_of_place(&self) -> bool {
        let rest = self.row.rest();
        let is_glued = !self.row.text[..self.row.text.len() - rest.len()].ends_with(' ');
        self.is_full() && (!self.rises() || is_glued || judge::starts_mid_statement(rest))
    }
}
