//! A whole listing, parsed.

use super::fault::Fault;
use super::lexer::{Lexeme, Token};
use super::parser::ParsedLine;
use super::tree::{Expr, Item, Statement, Step};

/// A parsed listing. Each line has at least one step.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub steps: Vec<Step>,
    /// Of each line.
    pub lexemes: Vec<Vec<Lexeme>>,
    pub faults: Vec<Fault>,
}

impl Tree {
    pub(super) fn add(&mut self, number: u32, parsed: ParsedLine) {
        let line = self.lexemes.len();
        let steps = parsed
            .statements
            .into_iter()
            .map(|(statement, columns)| Step {
                line,
                number,
                columns,
                statement,
            });
        self.steps.extend(steps);
        self.faults.extend(
            parsed
                .faults
                .into_iter()
                .map(|fault| Fault { line, ..fault }),
        );
        self.lexemes.push(parsed.lexemes);
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> + Clone {
        self.steps.iter().map(|step| &step.statement)
    }

    /// Whether any part of any expression passes `test`.
    pub fn has_expression(&self, test: impl Fn(&Expr) -> bool) -> bool {
        self.statements()
            .flat_map(Statement::expressions)
            .any(|expr| expr.contains(&test))
    }

    pub fn has_item(&self, test: impl Fn(&Item) -> bool) -> bool {
        self.statements().any(
            |statement| matches!(statement, Statement::Print(items) if items.iter().any(&test)),
        )
    }

    pub fn has_word(&self, words: &[&str]) -> bool {
        self.lexemes
            .iter()
            .flatten()
            .any(|lexeme| matches!(lexeme.token, Token::Word(word) if words.contains(&word)))
    }
}
