//! Finds what a machine takes without complaint, although it was written for another BASIC and
//! means something else.

use std::collections::{BTreeMap, BTreeSet};

use typein_model::Model;

use super::hints::is_foreign;
use crate::dialect::petscii;
use crate::problem::{Accident, Problem};
use crate::syntax::{Expr, ExprKind, Lexeme, Op, Statement, Token, Tree, plain_text};
use crate::variables::variable_of;
use crate::{Diagnostic, Listing};

/// Keywords elsewhere, which a machine that lacks them takes for variables.
const LOOKALIKES: &[&str] = &[
    "INKEY$", "INKEY", "GET$", "TAB", "SPC", "AT", "PI", "LN", "ASN", "ACS", "FIX", "STRING$",
    "SPACE$", "HEX$", "TIMER", "TIME", "TRUE", "FALSE", "ELSE", "MOD", "DIV", "XOR", "EOR",
    "POINT", "JOYSTK", "INK", "PAPER", "USING",
];

pub fn find(listing: &Listing, tree: &Tree, model: Model) -> Vec<Diagnostic> {
    let targets = tree.statements().flat_map(Statement::targets);
    let set: BTreeSet<String> = targets
        .filter_map(|target| Some(variable_of(target.base())?.0))
        .collect();
    let faulty: BTreeSet<usize> = tree.faults.iter().map(|fault| fault.line).collect();
    let lines = listing.lines.iter().zip(&tree.lexemes).enumerate();
    let sound = lines.filter(|(index, _)| !faulty.contains(index));
    let found = sound.filter_map(|(_, (line, lexemes))| {
        let text: Vec<char> = line.text.chars().collect();
        lexemes.iter().enumerate().find_map(|(at, lexeme)| {
            let next = lexemes.get(at + 1);
            let accident = match &lexeme.token {
                Token::Word(jump @ ("GOTO" | "GOSUB")) if !model.is_sinclair() => {
                    computed_jump(jump, next?)
                }
                Token::Name(name) if !set.contains(name) => {
                    lookalike(&String::from_iter(&text[lexeme.columns.clone()]), model)
                }
                Token::Number(_) if !model.is_sinclair() => {
                    ignored_after_jump(lexemes[..at].last()?, next?)
                }
                Token::Text(text) if model != Model::Vic20 => control_code(&plain_text(text)),
                _ => None,
            };
            Some(line.blame(lexeme.columns.clone(), Problem::Accident(model, accident?)))
        })
    });
    found.collect()
}

fn computed_jump(jump: &'static str, next: &Lexeme) -> Option<Accident> {
    let is_plain = matches!(
        next.token,
        Token::Number(_) | Token::Remark(_) | Token::Word(":" | ",")
    );
    (!is_plain).then_some(Accident::ComputedJump(jump))
}

fn lookalike(written: &str, model: Model) -> Option<Accident> {
    let written = written.to_ascii_uppercase();
    let is_lookalike = |word: &&str| LOOKALIKES.contains(word) && is_foreign(word, model);
    match (written.split(' ').find(is_lookalike), written.as_str()) {
        (Some("TIME" | "TIMER"), _) if model == Model::Vic20 => None,
        (Some(word), _) => Some(Accident::KeywordAsVariable(word.into())),
        _ if model.is_sinclair() => None,
        (_, "TAB" | "SPC") => Some(Accident::FunctionAsArray(written)),
        (_, "TI" | "TI$") if model == Model::Coco => Some(Accident::ClockAsVariable(written)),
        _ => None,
    }
}

fn ignored_after_jump(before: &Lexeme, after: &Lexeme) -> Option<Accident> {
    let follows_jump = matches!(
        before.token,
        Token::Word("GOTO" | "GOSUB" | "THEN" | "ELSE")
    );
    let is_meant = match &after.token {
        Token::Word(word) => Op::infix(word).is_some(),
        // The VIC-20 takes the first letter of ELSE for the start of an exponent.
        Token::Name(name) => name.starts_with("LSE"),
        _ => false,
    };
    (follows_jump && is_meant).then_some(Accident::IgnoredAfterJump)
}

fn control_code(text: &str) -> Option<Accident> {
    let pieces = text.split('{').skip(1);
    let mut names = pieces.filter_map(|piece| Some(piece.split_once('}')?.0));
    let name = names.find(|name| {
        let uncounted = name.trim_start_matches(|c: char| c.is_ascii_digit());
        name.len() > 2 && petscii::named(uncounted).is_some()
    })?;
    Some(Accident::ControlCodeAsLetters(name.into()))
}

/// What is the machine's own BASIC, but makes more sense in another.
pub fn other_meanings(listing: &Listing, tree: &Tree, model: Model) -> Vec<Diagnostic> {
    if model.is_sinclair() {
        return cut_words(listing, tree);
    }
    let warnings = tree.steps.iter().filter_map(|step| {
        let mut all = step.statement.expressions().into_iter();
        let (call, problem) = all.find_map(|expr| odd_random(expr, false, model))?;
        Some(listing.lines[step.line].blame(call.columns.clone(), problem))
    });
    warnings.collect()
}

fn cut_words(listing: &Listing, tree: &Tree) -> Vec<Diagnostic> {
    let dims = tree
        .statements()
        .filter(|own| matches!(own, Statement::Dim(_)));
    let mut is_one_string: BTreeMap<&String, bool> = BTreeMap::new();
    for array in dims.flat_map(Statement::targets) {
        if let ExprKind::Element(name, bounds) = &array.kind {
            *is_one_string.entry(name).or_insert(true) &= bounds.len() == 1;
        }
    }
    let warnings = tree.steps.iter().filter_map(|step| {
        let Statement::Let(target, word) = &step.statement else {
            return None;
        };
        let ExprKind::Element(name, _) = &target.kind else {
            return None;
        };
        let is_cut = word.text()?.len() > 1 && is_one_string.remove(name)?;
        let line = &listing.lines[step.line];
        is_cut.then(|| line.blame(step.columns.clone(), Problem::CutWord(name.clone())))
    });
    warnings.collect()
}

/// `is_scaled` if the expression is used as a fraction would be.
fn odd_random(expr: &Expr, is_scaled: bool, model: Model) -> Option<(&Expr, Problem)> {
    // INT(RND(1)) is random nowhere. It tells a CoCo from the others.
    if expr.is_call(&["INT"]) && expr.operands()[0].is_call(&["RND"]) {
        return None;
    }
    if let ExprKind::Call("RND", arguments) = &expr.kind {
        match (model, arguments.first().and_then(Expr::constant)) {
            (Model::Coco, Some(1.0)) => return Some((expr, Problem::RandomIsOne)),
            (Model::Vic20, Some(sides @ 2.0..)) if !is_scaled => {
                return Some((expr, Problem::RandomIsFraction { sides }));
            }
            _ => {}
        }
    }
    let is_fraction = |operand: &&Expr| {
        operand
            .constant()
            .is_some_and(|value| value.fract() != 0.0 && value.abs() < 1.0)
    };
    let operands = expr.operands();
    let scales = match &expr.kind {
        ExprKind::Binary(Op::Multiply, ..) => true,
        ExprKind::Binary(..) => operands.iter().any(is_fraction),
        _ => false,
    };
    let mut operands = operands.into_iter();
    operands.find_map(|operand| odd_random(operand, scales, model))
}
