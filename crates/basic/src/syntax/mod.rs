//! One parser for every dialect. For a machine it reads the stored tokens, so its verdict is that machine's.

mod expressions;
mod fault;
pub mod grammar;
mod lexer;
mod parser;
mod printing;
mod statements;
mod stored;
#[cfg(test)]
mod tests;
mod tree;
mod words;

use typein_model::Model;

use crate::tokenize::{Spelling, Tokens, tokenize_line};
use crate::{Diagnostic, Line, Listing, Program, SourceLine};
pub use fault::{Fault, Named, SyntaxFault, Wanted};
pub use grammar::Grammar;
pub use lexer::{Lexeme, Token};
pub use tree::{
    Datum, Expr, ExprKind, Glyph, Item, Op, Part, Span, Statement, Step, glyphs, plain_text,
};
pub use words::{Vocabulary, is_keyword};

/// A parsed listing. Each line has at least one step.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub steps: Vec<Step>,
    /// Of each line.
    pub lexemes: Vec<Vec<Lexeme>>,
    pub faults: Vec<Fault>,
}

impl Tree {
    fn add(&mut self, number: u32, parsed: parser::ParsedLine) {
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

    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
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

/// A listing as one machine takes it.
pub struct Reading {
    pub program: Program,
    pub tree: Tree,
    /// What the tokenizer had to say.
    pub diagnostics: Vec<Diagnostic>,
}

pub fn parse_stored(listing: &Listing, spelling: Spelling) -> Reading {
    let grammar = Grammar::machine(spelling.model);
    let (mut tree, mut lines, mut diagnostics) = (Tree::default(), Vec::new(), Vec::new());
    for line in &listing.lines {
        let tokens = tokenize_line(line, spelling, &mut diagnostics);
        let cells = stored::cells(spelling.model, &tokens, line.text.chars().count());
        tree.add(
            line.number,
            parser::parse_line(lexer::lex(&cells, grammar), grammar),
        );
        lines.push(Line {
            number: line.number as u16,
            bytes: tokens.bytes,
        });
    }
    Reading {
        program: Program {
            model: spelling.model,
            lines,
        },
        tree,
        diagnostics,
    }
}

/// The statements of one line as it lies in a machine's memory, without its number and its end.
pub fn parse_line(model: Model, stored: &[u8]) -> Vec<Statement> {
    let tokens = Tokens {
        bytes: stored.to_vec(),
        columns: (0..stored.len()).collect(),
        ends: (1..=stored.len()).collect(),
        ..Tokens::default()
    };
    let grammar = Grammar::machine(model);
    let lexemes = lexer::lex(&stored::cells(model, &tokens, stored.len()), grammar);
    let parsed = parser::parse_line(lexemes, grammar);
    parsed
        .statements
        .into_iter()
        .map(|(statement, _)| statement)
        .collect()
}

/// Parses a listing from a book, whose words may come from any dialect. `escapes` are those that it may use.
pub fn parse_text(listing: &Listing, grammar: Grammar, escapes: Option<Spelling>) -> Tree {
    let vocabulary = Vocabulary::of(listing, escapes);
    let attempt = |line: &SourceLine, crunched| vocabulary.parse(line, grammar, crunched);
    let only_crunched =
        |line| !attempt(line, false).faults.is_empty() && attempt(line, true).faults.is_empty();
    let crunched = listing.lines.iter().any(only_crunched);
    let mut tree = Tree::default();
    for line in &listing.lines {
        let first = attempt(line, crunched);
        let second = (!first.faults.is_empty()).then(|| attempt(line, !crunched));
        tree.add(
            line.number,
            second
                .filter(|second| second.faults.is_empty())
                .unwrap_or(first),
        );
    }
    tree
}

/// Whether `text` is a line of BASIC in some dialect.
pub fn is_basic(text: &str) -> bool {
    let line = SourceLine::new(1, text);
    let vocabulary = Vocabulary::of_lines([text], None);
    [false, true].into_iter().any(|crunched| {
        vocabulary
            .parse(&line, Grammar::BOOK, crunched)
            .faults
            .is_empty()
    })
}
