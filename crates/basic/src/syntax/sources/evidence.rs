//! Finds the words and addresses that show a BASIC which none of the four machines has.

use super::Source;
use super::profile::Profile;
use crate::syntax::lexer::Token;
use crate::syntax::program::Tree;
use crate::syntax::tree::{Expr, Item, Span, Statement};

/// A place in a listing that shows its BASIC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sign {
    /// The index of the line in its listing.
    pub line: usize,
    pub columns: Span,
}

/// The expressions that a statement takes for addresses.
fn addresses(statement: &Statement) -> Vec<&Expr> {
    let mut found = Vec::new();
    let values = statement.expressions();
    if statement.is_command(&["POKE", "WAIT", "CALL", "SYS"]) {
        found.extend(values.first());
    }
    for value in values {
        value.walk(&mut |part| {
            if part.is_call(&["PEEK"]) {
                found.extend(part.operands());
            }
        });
    }
    found
}

/// Every sign of one BASIC, in the listing's order for each kind of sign.
pub fn signs(tree: &Tree, profile: &Profile) -> Vec<Sign> {
    let mut signs = Vec::new();
    let uses_memory = tree.statements().any(|own| !addresses(own).is_empty());
    let has_cells = tree.has_item(|item| matches!(item, Item::Cell(_)));
    // PRINT@ is Tandy's, so beside it a screen's address can be no other maker's.
    let is_own_screen = |number: f64| has_cells && profile.screen().map(f64::from) == Some(number);
    let is_telling = |number: f64| {
        profile.address(number).is_some_and(|own| own.is_telling) || is_own_screen(number)
    };
    for step in &tree.steps {
        let mut add = |columns: &Span| {
            signs.push(Sign {
                line: step.line,
                columns: columns.clone(),
            })
        };
        if (profile.shows_in)(&step.statement) {
            add(&step.columns);
        }
        for address in addresses(&step.statement) {
            if address.contains(&|part| part.constant().is_some_and(is_telling)) {
                add(&address.columns);
            }
        }
        if let Statement::Let(_, value) = &step.statement
            && let Some(number) = value.constant().filter(|_| uses_memory)
            && is_telling(number)
            && profile
                .address(number)
                .is_some_and(|own| own.first == number as i64 as u16)
        {
            add(&value.columns);
        }
    }
    for (line, lexemes) in tree.lexemes.iter().enumerate() {
        let words = lexemes
            .iter()
            .filter(|own| matches!(own.token, Token::Word(word) if profile.words.contains(&word)));
        signs.extend(words.map(|word| Sign {
            line,
            columns: word.columns.clone(),
        }));
    }
    signs
}

/// The BASIC beyond the four machines' that a listing shows most signs of, and the first sign.
/// The tree is the one that `Grammar::BOOK` gives.
pub fn foreign_source(tree: &Tree) -> Option<(Source, Sign)> {
    let has_cells = tree.has_item(|item| matches!(item, Item::Cell(_)));
    let all = Source::ALL
        .into_iter()
        .filter(|own| !matches!(own, Source::Machine(_)));
    let shown = all
        .filter(|source| !has_cells || source.profile().has_cells)
        .map(|source| (source, signs(tree, source.profile())));
    let (source, signs) = shown.rev().max_by_key(|(_, signs)| signs.len())?;
    Some((source, signs.into_iter().next()?))
}
