//! Finds what a machine takes without complaint, although it was written for another BASIC and means something else.

use std::collections::{BTreeMap, BTreeSet};

use typein_model::Model;

use super::Verdict;
use super::hints::is_foreign;
use crate::Diagnostic;
use crate::dialect::petscii;
use crate::syntax::{Expr, ExprKind, Lexeme, Op, Statement, Token, plain_text};
use crate::variables::variable_of;

/// Keywords elsewhere, which a machine that lacks them takes for variables.
const LOOKALIKES: &str = "INKEY$ INKEY GET$ TAB SPC AT PI LN ASN ACS FIX STRING$ SPACE$ HEX$ TIMER TIME TRUE FALSE ELSE \
                          MOD DIV XOR EOR POINT JOYSTK INK PAPER USING";

pub fn find(verdict: &Verdict) -> Vec<Diagnostic> {
    let (model, tree) = (verdict.model(), &verdict.tree);
    let targets = tree.statements().flat_map(Statement::targets);
    let set: BTreeSet<String> = targets
        .filter_map(|target| Some(variable_of(target.base())?.0))
        .collect();
    let faulty: BTreeSet<usize> = tree.faults.iter().map(|fault| fault.line).collect();
    let mut found = Vec::new();
    for (line, lexemes) in tree
        .lexemes
        .iter()
        .enumerate()
        .filter(|(line, _)| !faulty.contains(line))
    {
        let text: Vec<char> = verdict.listing.lines[line].text.chars().collect();
        let accident = lexemes.iter().enumerate().find_map(|(at, lexeme)| {
            let message = match &lexeme.token {
                Token::Word(jump @ ("GOTO" | "GOSUB")) if !model.is_sinclair() => {
                    let is_computed = |next: &Lexeme| {
                        !matches!(next.token, Token::Number(_) | Token::Word(":" | ","))
                    };
                    lexemes.get(at + 1).is_some_and(is_computed).then(|| {
                        format!("the {model}'s {jump} takes only a number, so this goes to line 0")
                    })
                }
                Token::Name(name) if !set.contains(name) => lookalike(
                    &text[lexeme.columns.clone()].iter().collect::<String>(),
                    model,
                ),
                Token::Number(_) if !model.is_sinclair() => {
                    ignored_after_jump(&lexemes[..at], lexemes.get(at + 1), model)
                }
                Token::Text(text) if model != Model::Vic20 => {
                    control_code(&plain_text(text), model)
                }
                _ => None,
            };
            Some(verdict.blame(
                line,
                lexeme.columns.clone(),
                Diagnostic::warning("other-dialect", message?),
            ))
        });
        found.extend(accident);
    }
    found
        .into_iter()
        .map(|warning| warning.hint("`typein port` translates other BASICs"))
        .collect()
}

/// What is the machine's own BASIC, but makes more sense in another.
pub fn other_meanings(verdict: &Verdict) -> Vec<Diagnostic> {
    if verdict.model().is_sinclair() {
        cut_words(verdict)
    } else {
        odd_randoms(verdict)
    }
}

/// On a Sinclair, `DIM M$(4)` makes four characters, and not four strings.
fn cut_words(verdict: &Verdict) -> Vec<Diagnostic> {
    let dimensioned = verdict
        .tree
        .statements()
        .filter(|own| matches!(own, Statement::Dim(_)))
        .flat_map(Statement::targets);
    let mut is_one_string: BTreeMap<&String, bool> = BTreeMap::new();
    for array in dimensioned {
        if let ExprKind::Element(name, bounds) = &array.kind {
            *is_one_string.entry(name).or_insert(true) &= bounds.len() == 1;
        }
    }
    let warnings = verdict.tree.steps.iter().filter_map(|step| {
        let Statement::Let(
            Expr {
                kind: ExprKind::Element(name, _),
                ..
            },
            word,
        ) = &step.statement
        else {
            return None;
        };
        (word.text()?.len() > 1 && is_one_string.remove(name)?).then(|| {
            let message =
                format!("each {name}(n) is one character, so only the first of these is kept");
            let warning =
                Diagnostic::warning("other-meaning", message).hint("`--from microsoft` ports it");
            verdict.blame(step.line, step.columns.clone(), warning)
        })
    });
    warnings.collect()
}

fn odd_randoms(verdict: &Verdict) -> Vec<Diagnostic> {
    let model = verdict.model();
    let hint = format!(
        "`--from {}` ports it",
        if model == Model::Coco {
            "microsoft"
        } else {
            "coco"
        }
    );
    let warnings = verdict.tree.steps.iter().filter_map(|step| {
        let message = step
            .statement
            .expressions()
            .into_iter()
            .find_map(|expr| odd_random(expr, false, model))?;
        let warning = Diagnostic::warning("other-meaning", message).hint(hint.clone());
        Some(verdict.blame_token(step, &Token::Word("RND"), warning))
    });
    warnings.collect()
}

fn lookalike(written: &str, model: Model) -> Option<String> {
    let written = written.to_ascii_uppercase();
    let is_lookalike =
        |word: &&str| LOOKALIKES.split(' ').any(|own| own == *word) && is_foreign(word, model);
    match written.split(' ').find(is_lookalike) {
        Some("TIME" | "TIMER") if model == Model::Vic20 => None,
        Some(word) => Some(format!(
            "the {model} has no {word}, and takes it for a variable"
        )),
        None if model.is_sinclair() => None,
        None if matches!(written.as_str(), "TAB" | "SPC") => Some(format!(
            "with a space before its bracket, {written} is an array"
        )),
        None if model == Model::Coco && matches!(written.as_str(), "TI" | "TI$") => Some(format!(
            "{written} is the VIC-20's clock, and only a variable on the CoCo"
        )),
        None => None,
    }
}

fn ignored_after_jump(before: &[Lexeme], after: Option<&Lexeme>, model: Model) -> Option<String> {
    let follows_jump = matches!(
        before.last()?.token,
        Token::Word("GOTO" | "GOSUB" | "THEN" | "ELSE")
    );
    let is_meant = match &after?.token {
        Token::Word(word) => Op::infix(word).is_some(),
        // The VIC-20 takes the first letter for the start of an exponent.
        Token::Name(name) => name.starts_with("LSE"),
        _ => false,
    };
    (follows_jump && is_meant)
        .then(|| format!("the {model} ignores what follows this line's number"))
}

fn control_code(text: &str, model: Model) -> Option<String> {
    let names = text
        .split('{')
        .skip(1)
        .filter_map(|piece| piece.split_once('}'))
        .map(|(name, _)| name);
    let mut names = names.filter(|name| name.len() > 2);
    let name = names.find(|name| {
        petscii::named(name.trim_start_matches(|c: char| c.is_ascii_digit())).is_some()
    })?;
    Some(format!(
        "`{{{name}}}` is a code of the VIC-20, and only letters on the {model}"
    ))
}

/// `is_scaled` if the expression is used as a fraction would be.
fn odd_random(expr: &Expr, is_scaled: bool, model: Model) -> Option<String> {
    // INT(RND(1)) is random nowhere. It tells a CoCo from the others.
    if expr.is_call(&["INT"]) && expr.operands()[0].is_call(&["RND"]) {
        return None;
    }
    if let ExprKind::Call("RND", arguments) = &expr.kind {
        match (model, arguments.first().and_then(Expr::constant)) {
            (Model::Coco, Some(1.0)) => {
                return Some("RND(1) is always 1 on the CoCo; a fraction is RND(0)".into());
            }
            (Model::Vic20, Some(sides @ 2.0..)) if !is_scaled => {
                return Some(format!(
                    "RND({sides}) is a fraction on the VIC-20, not a number from 1 to {sides}"
                ));
            }
            _ => {}
        }
    }
    let is_fraction = |operand: &&Expr| operand.constant().is_some_and(|value| value.abs() < 1.0);
    let operands = expr.operands();
    let scales = match &expr.kind {
        ExprKind::Binary(Op::Multiply, ..) => true,
        ExprKind::Binary(..) => operands.iter().any(is_fraction),
        _ => false,
    };
    operands
        .into_iter()
        .find_map(|operand| odd_random(operand, scales, model))
}
