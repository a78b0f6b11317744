//! The places where a listing names one of its lines.

use std::ops::Range;

use typein_basic::syntax::Token;

use crate::analysis::Analysis;

/// These are followed by lines, with commas or a dash between them.
const NAMING_WORDS: [&str; 9] = [
    "GOTO", "GOSUB", "RESTORE", "RUN", "LIST", "LLIST", "DEL", "EDIT", "RESUME",
];
/// These are followed by a line, or else by a statement.
const BRANCHING_WORDS: [&str; 2] = ["THEN", "ELSE"];
/// Rows of other tools' files that name the line to start at.
const START_DIRECTIVES: [&str; 2] = ["#autostart ", "Auto "];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Jump {
    /// The number of the line that it stands in.
    pub from: Option<u32>,
    /// Of its digits, or of the whole expression.
    pub range: Range<usize>,
    /// `None` if only running the program would tell.
    pub to: Option<u32>,
}

type Placed<'a> = (&'a Token, Range<usize>);

fn is_word(token: &Token, words: &[&str]) -> bool {
    matches!(token, Token::Word(word) if words.contains(word))
}

impl Analysis {
    pub(crate) fn jumps(&self) -> Vec<Jump> {
        let in_lines = (0..self.listing.lines.len()).flat_map(|index| self.jumps_in(index));
        self.start_directives().chain(in_lines).collect()
    }

    fn start_directives(&self) -> impl Iterator<Item = Jump> {
        let mut end = 0;
        self.text
            .split_inclusive(['\r', '\n'])
            .filter_map(move |row| {
                end += row.len();
                let rest = START_DIRECTIVES
                    .iter()
                    .find_map(|word| row.strip_prefix(word))?;
                let start = end - rest.trim_start().len();
                Some(Jump {
                    from: None,
                    range: start..start + rest.trim().len(),
                    to: Some(rest.trim().parse().ok()?),
                })
            })
    }

    pub(crate) fn jumps_in(&self, index: usize) -> Vec<Jump> {
        let lexemes = Vec::from_iter(self.lexemes(index).map(|(own, place)| (&own.token, place)));
        let ends = |own: &Placed| {
            is_word(own.0, &[":"])
                || is_word(own.0, &BRANCHING_WORDS)
                || matches!(own.0, Token::Remark(_))
        };
        let mut operands = Vec::new();
        let mut before = None;
        for piece in lexemes.split_inclusive(ends) {
            let statement = piece.split_last().filter(|(last, _)| ends(last));
            let statement = statement.map_or(piece, |(_, rest)| rest);
            let follows_branch = before.is_some_and(|own| is_word(own, &BRANCHING_WORDS));
            operands.extend(self.line_operands(statement, follows_branch));
            before = piece.last().map(|own| own.0);
        }
        let from = Some(self.listing.lines[index].number);
        operands
            .into_iter()
            .filter_map(|operand| self.jump(from, operand))
            .collect()
    }

    fn line_operands<'a>(
        &self,
        statement: &'a [Placed<'a>],
        follows_branch: bool,
    ) -> Vec<&'a [Placed<'a>]> {
        let find = |words: &[&str]| statement.iter().position(|own| is_word(own.0, words));
        let start = match statement.first() {
            Some((Token::Number(_), _)) if follows_branch => Some(0),
            Some((Token::Word("SAVE"), _)) => find(&["LINE"]).map(|at| at + 1),
            _ => find(&NAMING_WORDS).map(|at| at + 1),
        };
        let operands = &statement[start.unwrap_or(statement.len())..];
        let separators: &[&str] = match operands.first() {
            _ if !self.model().is_sinclair() => &[",", "-"],
            // `LIST #3;100` names a stream first.
            Some((Token::Word("#"), _)) => &[",", ";"],
            _ => &[],
        };
        let is_line =
            |own: &&[Placed]| !matches!(own, [(Token::Word("#") | Token::Text(_), _), ..]);
        operands
            .split(|own| is_word(own.0, separators))
            .filter(is_line)
            .collect()
    }

    fn jump(&self, from: Option<u32>, operand: &[Placed]) -> Option<Jump> {
        let whole = operand.first()?.1.start..operand.last()?.1.end;
        let range = match operand {
            [(Token::Number(_), place)] => place.clone(),
            // A Sinclair's way to save memory.
            [(Token::Word("VAL"), _), (Token::Text(_), place)] if place.len() > 2 => {
                place.start + 1..place.end - 1
            }
            _ => whole.clone(),
        };
        let written = self.text.get(range.clone()).unwrap_or_default();
        let digits = written.replace(|own: char| own.is_ascii_whitespace(), "");
        let start = range.end - written.trim_start().len();
        Some(match digits.parse() {
            Ok(to) => Jump {
                from,
                range: start..start + written.trim().len(),
                to: Some(to),
            },
            Err(_) => Jump {
                from,
                range: whole,
                to: None,
            },
        })
    }
}
