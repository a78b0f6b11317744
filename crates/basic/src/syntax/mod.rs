//! One parser for every dialect. For a machine it reads the stored tokens, so that it takes and
//! refuses just what that machine does.

mod expressions;
mod fault;
pub mod grammar;
mod lexer;
mod parser;
mod printing;
mod program;
pub mod sources;
mod statements;
mod stored;
#[cfg(test)]
mod tests;
mod tree;
mod vocabulary;
mod width;
mod words;

use typein_model::Model;

use crate::tokenize::{Spelling, Tokens, tokenize_line};
use crate::{Diagnostic, Line, Listing, Program, SourceLine};
pub use fault::{Fault, Named, SyntaxFault, Wanted};
pub use grammar::Grammar;
pub use lexer::{Lexeme, Token, words_of};
pub use program::Tree;
pub use sources::{Sign, Source, foreign_source};
pub use tree::{
    Datum, Expr, ExprKind, Glyph, Item, Op, Part, Span, Statement, Step, glyphs, plain_text,
};
pub use vocabulary::is_keyword;
pub use width::{spoils_input, written_width};
use words::BookReader;

/// A listing as one machine takes it.
pub struct Reading {
    pub program: Program,
    pub tree: Tree,
    /// What the tokenizer had to say.
    pub diagnostics: Vec<Diagnostic>,
}

pub fn parse_stored(listing: &Listing, spelling: Spelling) -> Reading {
    let grammar = Grammar::machine(spelling.model);
    let mut tree = Tree::default();
    let mut lines = Vec::new();
    let mut diagnostics = Vec::new();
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

/// Parses a listing from a book, whose words may come from any dialect.
/// `escapes` are those that it may use.
pub fn parse_text(listing: &Listing, grammar: Grammar, escapes: Option<Spelling>) -> Tree {
    let reader = BookReader::of(listing.lines.iter().map(|line| line.text.as_str()), escapes);
    let attempt = |line: &SourceLine, crunched| reader.parse(line, grammar, crunched);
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
    let reader = BookReader::of([text], None);
    [false, true].into_iter().any(|crunched| {
        reader
            .parse(&line, Grammar::BOOK, crunched)
            .faults
            .is_empty()
    })
}
