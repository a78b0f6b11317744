//! What a row is, if it does not continue a line.

use crate::judge;
use crate::row::{Gap, Row};
use crate::rule::{self, Rule, bas, txt};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Line(u32),
    /// It has a number but no statement: a line with a typing error, or a sentence.
    Doubtful(u32),
    Misnumbered,
    Ignored,
    /// A command or a comment, which does not end the listing.
    Aside,
    /// Prose that is so near the listing that it may have been meant as a part of it.
    LeftOut,
    Prose,
}

pub struct Standing<'a> {
    pub row: &'a Row,
    pub gap: Gap,
    /// The file is all program.
    pub is_plain: bool,
    /// The row above may be prose.
    pub follows_doubt: bool,
}

type Casting = fn(&Standing) -> Option<Role>;

pub const RULES: &[Rule<Casting>] = &[
    Rule {
        name: "in a program's own file, any numbered row is a line, and a bare number deletes",
        example: bas("10 odd words here\n20 CLS\n20", "10 odd words here"),
        decide: |own| own.row.number.filter(|_| own.is_plain).map(Role::Line),
    },
    Rule {
        name: "a number with a letter for a digit is an error",
        example: txt("10 CLS\n\nl5 PRINT 1", "10 CLS"),
        decide: |own| {
            let misread = judge::misread_number(&own.row.text);
            (own.gap != Gap::Prose && misread.is_some()).then_some(Role::Misnumbered)
        },
    },
    Rule {
        name: "a number and a statement are a line",
        example: txt(
            "Try:\n10 LET w=6: REM width of the shed",
            "10 LET w=6: REM width of the shed",
        ),
        decide: |own| {
            own.row
                .number
                .filter(|_| own.row.is_statement())
                .map(Role::Line)
        },
    },
    Rule {
        name: "a bare number in a listing is a page's number",
        example: txt("10 CLS\n10\n20 STOP", "10 CLS\n20 STOP"),
        decide: |own| {
            let is_bare = own.row.number.is_some() && own.row.rest().is_empty();
            (is_bare && own.gap != Gap::Prose).then_some(Role::Ignored)
        },
    },
    Rule {
        name: "any other numbered row is judged by its neighbours",
        example: txt("10 CLS\n\n16 members typed it in.", "10 CLS"),
        decide: |own| own.row.number.map(Role::Doubtful),
    },
    Rule {
        name: "what follows RUN is output",
        example: txt("10 PRINT 20;A$\nRUN\n20 OFF", "10 PRINT 20;A$"),
        decide: |own| {
            let is = |command: &str| own.row.text.trim().eq_ignore_ascii_case(command);
            (is("RUN") || is("NEW")).then_some(Role::Prose)
        },
    },
    Rule {
        name: "commands and prompts are skipped",
        example: txt("20 CLS\nOK\nLIST\n10 STOP", "10 STOP\n20 CLS"),
        decide: |own| {
            let is_near = own.gap != Gap::Prose || own.is_plain;
            (is_near && judge::is_prompt(&own.row.text)).then_some(Role::Aside)
        },
    },
    Rule {
        name: "other tools' comments are skipped",
        example: bas(
            "# one\n; two\n10 CLS\n// three\nREM four\n' five\n-----",
            "10 CLS",
        ),
        decide: |own| {
            let is_near = own.gap == Gap::Nothing || own.is_plain;
            let is_comment = judge::is_comment(&own.row.text) || judge::is_ruler(&own.row.text);
            let ends_listing = !own.is_plain && judge::is_ruler(&own.row.text);
            (is_near && is_comment && !ends_listing).then_some(Role::Aside)
        },
    },
    Rule {
        name: "a sentence directly under a line is left out with a warning",
        example: txt("10 CLS\nThat clears the screen.", "10 CLS"),
        decide: |own| {
            let touches = own.gap == Gap::Nothing && !own.follows_doubt;
            (touches && !judge::is_ruler(&own.row.text)).then_some(Role::LeftOut)
        },
    },
    Rule {
        name: "in a program's own file, so is a statement with no number",
        example: bas("10 CLS\n20 STOP\n\nGOTO 10", "10 CLS\n20 STOP"),
        decide: |own| (own.is_plain && own.row.is_statement()).then_some(Role::LeftOut),
    },
];

impl Standing<'_> {
    pub fn role(&self) -> Role {
        rule::first(RULES, |decide| decide(self)).unwrap_or(Role::Prose)
    }
}
