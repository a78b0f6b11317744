//! Habits of writing, which tell machines apart where no word or address does.

use crate::Listing;
use crate::syntax::{Expr, ExprKind, Glyph, Item, Statement, Tree};

/// Codes that programs lean on: a digit's, a letter's and their neighbours'.
const ZX81_LANDMARKS: [f64; 6] = [27.0, 28.0, 37.0, 38.0, 63.0, 118.0];
const ASCII_LANDMARKS: [f64; 10] = [13.0, 48.0, 49.0, 57.0, 64.0, 65.0, 90.0, 91.0, 96.0, 97.0];
const ZX81_DOTS_ACROSS: f64 = 64.0;

/// Positive if the numbers beside character codes are the ZX81's, negative if they are ASCII.
pub fn code_votes(tree: &Tree) -> i32 {
    let uses_codes = |expr: &&Expr| expr.contains(&|part| part.is_call(&["CHR$", "CODE", "ASC"]));
    let mut votes = 0;
    for expr in tree
        .statements()
        .flat_map(Statement::expressions)
        .filter(uses_codes)
    {
        expr.walk(&mut |part| {
            if let ExprKind::Number(value) = &part.kind {
                votes += i32::from(ZX81_LANDMARKS.contains(value));
                votes -= i32::from(ASCII_LANDMARKS.contains(value));
            }
        });
    }
    votes
}

/// Whether its numbers mostly follow a word with no space between.
pub fn counts_on_padding(tree: &Tree) -> bool {
    let mut votes = 0;
    for statement in tree.statements() {
        let Statement::Print(items) = statement else {
            continue;
        };
        let values: Vec<&Item> = items
            .iter()
            .filter(|own| **own != Item::Semicolon)
            .collect();
        for pair in values.windows(2) {
            if let [Item::Value(text), Item::Value(number)] = pair
                && !number.is_string()
                && let Some(last) = text.text().and_then(|text| text.last()?.plain())
            {
                votes += i32::from(last.is_alphabetic()) - i32::from(last == ' ');
            }
        }
    }
    votes > 0
}

/// Whether a listing that both Sinclairs take is the ZX81's. `tree` is the Spectrum's.
pub fn leans_zx81(listing: &Listing, tree: &Tree) -> bool {
    let is_small = |glyph: &Glyph| glyph.plain().is_some_and(char::is_lowercase);
    let has_small_letters =
        tree.has_expression(|expr| expr.text().is_some_and(|own| own.iter().any(is_small)));
    let is_spectrums = |statement: &Statement| {
        let values = statement.expressions();
        let mut constants = values.iter().filter_map(|value| value.constant());
        statement.is_command(&["PAUSE"]) && constants.next() == Some(0.0)
            || statement.is_command(&["PLOT"]) && constants.any(|own| own >= ZX81_DOTS_ACROSS)
    };
    let has_spectrum_spelling = listing.texts().any(|text| {
        let mut code = text.split('"').step_by(2);
        code.any(|code| {
            ["GO TO ", "GO SUB ", "RANDOMIZE"]
                .iter()
                .any(|own| code.contains(own))
        })
    });
    match code_votes(tree) {
        0 => !has_small_letters && !has_spectrum_spelling && !tree.statements().any(is_spectrums),
        votes => votes > 0 && !has_spectrum_spelling,
    }
}
