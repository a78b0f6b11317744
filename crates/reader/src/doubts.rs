//! Whether a numbered row that is no statement is a program line with a typing error.

use typein_basic::syntax::is_basic;

use crate::judge;
use crate::row::{Gap, Line};
use crate::rule::{self, Rule, txt};

pub struct Doubt<'a> {
    pub line: &'a Line,
    /// The number of the line before it, and what stands between them.
    pub previous: Option<u32>,
    pub gap_before: Gap,
    /// The number of the line after it, unless prose comes first.
    pub next: Option<u32>,
    pub gap_after: Gap,
}

type Acceptance = fn(&Doubt) -> bool;

/// It is a line if any of these says so.
pub const RULES: &[Rule<Acceptance>] = &[
    Rule {
        name: "it is in order between two lines, and touches the first",
        example: txt(
            "10 CLS\n20 odd words here\n30 CLS",
            "10 CLS\n20 odd words here\n30 CLS",
        ),
        decide: |own| own.touches_previous() && own.rises() && own.leads(),
    },
    Rule {
        name: "it is in order between two lines, and is no sentence",
        example: txt("10 CLS\n\n20 RETRUN\n\n30 CLS", "10 CLS\n20 RETRUN\n30 CLS"),
        decide: |own| {
            let is_like_code = own.is_in_capitals() || !own.is_wordy();
            own.follows() && own.rises() && own.leads() && is_like_code
        },
    },
    Rule {
        name: "it follows a line, and looks like code",
        example: txt("10 CLS\n\n20 LET A==", "10 CLS\n20 LET A=="),
        decide: |own| own.follows() && own.is_code(),
    },
    Rule {
        name: "it touches a line, is no sentence, and is in order or inside the listing",
        example: txt("10 CLS\n20 PIRNT A", "10 CLS\n20 PIRNT A"),
        decide: |own| {
            own.touches_previous() && !own.is_wordy() && (own.rises() || own.next.is_some())
        },
    },
    Rule {
        name: "it follows a line in order, and a machine would take it",
        example: txt(
            "10 read a$\n20 data you are lost",
            "10 read a$\n20 data you are lost",
        ),
        decide: |own| {
            let is_near = own.touches_previous() || own.follows() && own.is_in_capitals();
            is_near && own.rises() && own.parses()
        },
    },
    Rule {
        name: "it comes before a higher line, and looks like code",
        example: txt("10 PRNT \"A\"\n\n20 CLS", "10 PRNT \"A\"\n20 CLS"),
        decide: |own| own.leads() && own.is_code(),
    },
    Rule {
        name: "it touches a higher line below, and is no sentence or title",
        example: txt("10 CSL\n20 STOP", "10 CSL\n20 STOP"),
        decide: |own| {
            let is_like_code = !own.is_wordy() || own.parses();
            !own.follows() && own.touches_next() && is_like_code && !own.is_title()
        },
    },
    Rule {
        name: "it stands alone in order, and can only be code",
        example: txt(
            "10 CLS\n\nThen add:\n\n20 PRNT \"A\"",
            "10 CLS\n20 PRNT \"A\"",
        ),
        decide: |own| {
            own.next.is_none() && own.rises() && own.is_in_capitals() && own.is_unmistakable()
        },
    },
];

impl Doubt<'_> {
    pub fn is_line(&self) -> bool {
        rule::first(RULES, |accepts| accepts(self).then_some(())).is_some()
    }

    /// Whether the user should be told that it is left out.
    pub fn is_near(&self) -> bool {
        self.touches_previous()
            || self.touches_next()
            || self.follows() && self.rises() && self.leads()
    }

    /// Whether it is code even with no line near it.
    pub fn is_unmistakable(&self) -> bool {
        let text: &str = &self.line.text;
        self.is_code() && (text.contains(['"', '=', '(']) || judge::starts_with_statement(text))
    }

    fn follows(&self) -> bool {
        self.previous.is_some() && self.gap_before != Gap::Prose
    }

    fn touches_previous(&self) -> bool {
        self.follows() && self.gap_before == Gap::Nothing
    }

    fn rises(&self) -> bool {
        self.previous
            .is_some_and(|number| self.line.number > number)
    }

    fn leads(&self) -> bool {
        self.next.is_some_and(|number| self.line.number < number)
    }

    fn touches_next(&self) -> bool {
        self.leads() && self.gap_after == Gap::Nothing
    }

    fn is_code(&self) -> bool {
        judge::resembles_code(&self.line.text)
    }

    fn parses(&self) -> bool {
        let text: &str = &self.line.text;
        (1..=judge::LONGEST_JUDGED).contains(&text.len()) && is_basic(text)
    }

    fn is_wordy(&self) -> bool {
        let text: &str = &self.line.text;
        !text.starts_with(|c: char| c.is_ascii_alphabetic())
            || judge::is_prose(judge::code_of(text))
    }

    fn is_in_capitals(&self) -> bool {
        !judge::has_small_letters(judge::code_of(&self.line.text))
    }

    fn is_title(&self) -> bool {
        self.line.text.starts_with(char::is_uppercase) && !self.is_in_capitals()
    }
}
