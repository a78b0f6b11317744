//! Warns of names that the CoCo and the VIC-20 do not read as they are written.

use std::collections::{BTreeMap, BTreeSet};

use typein_model::Model;

use super::Verdict;
use crate::Diagnostic;
use crate::dialect::Dialect;
use crate::syntax::{Grammar, Statement, Token, parse_text};
use crate::variables::variable_of;

/// Keywords that follow a value, and which the CoCo misses when they touch a name.
const FOLLOWERS: [&str; 7] = ["THEN", "GOTO", "ELSE", "STEP", "AND", "TO", "OR"];

pub fn check(verdict: &Verdict, warnings: &mut Vec<Diagnostic>) {
    clashes(verdict, warnings);
    if verdict.has_faults() {
        keywords_in_names(verdict, warnings);
        swallowed_keywords(verdict, warnings);
    }
}

/// The keyword that a machine finds in a name.
pub fn keyword_in(name: &str, model: Model) -> Option<&'static str> {
    let starts = if model == Model::Coco {
        0..1
    } else {
        0..name.len()
    };
    let keywords = &Dialect::of(model).keywords;
    starts.into_iter().find_map(|at| {
        keywords
            .iter()
            .map(|keyword| keyword.text)
            .find(|text| name[at..].starts_with(text))
    })
}

/// The part of a name that the machines look at.
pub fn significant(name: &str) -> String {
    let letters = name.trim_end_matches(['$', '%']);
    format!(
        "{}{}",
        &letters[..letters.len().min(2)],
        &name[letters.len()..]
    )
}

fn clashes(verdict: &Verdict, warnings: &mut Vec<Diagnostic>) {
    let (mut first_names, mut reported) = (BTreeMap::new(), BTreeSet::new());
    for step in &verdict.tree.steps {
        // Two spellings that are only read may be meant as one variable; two that are set are meant as two.
        for (name, is_array) in step.statement.targets().into_iter().filter_map(variable_of) {
            let first = first_names
                .entry((significant(&name), is_array))
                .or_insert(name.clone());
            if *first != name && reported.insert((name.clone(), is_array)) {
                let message = format!(
                    "`{name}` and `{first}` are the same variable, because only two letters count"
                );
                warnings.push(verdict.blame_token(
                    step,
                    &Token::Name(name),
                    Diagnostic::warning("name-clash", message),
                ));
            }
        }
    }
}

fn keywords_in_names(verdict: &Verdict, warnings: &mut Vec<Diagnostic>) {
    let (model, meant) = (
        verdict.model(),
        parse_text(verdict.listing, Grammar::BOOK, None),
    );
    let targets = meant.statements().flat_map(Statement::targets);
    let mut names: BTreeSet<String> = targets
        .filter_map(|target| Some(variable_of(target)?.0))
        .collect();
    for (line, lexemes) in meant.lexemes.iter().enumerate() {
        for lexeme in lexemes {
            if let Token::Name(name) = &lexeme.token
                && names.remove(name)
                && let Some(keyword) = keyword_in(name, model)
            {
                let message =
                    format!("the {model} finds the keyword {keyword} inside the name `{name}`");
                let warning =
                    Diagnostic::warning("keyword-in-name", message).hint("choose another name");
                warnings.push(verdict.blame(line, lexeme.columns.clone(), warning));
            }
        }
    }
}

fn swallowed_keywords(verdict: &Verdict, warnings: &mut Vec<Diagnostic>) {
    for fault in verdict
        .tree
        .faults
        .iter()
        .filter(|_| verdict.model() == Model::Coco)
    {
        let lexemes = verdict.tree.lexemes[fault.line].iter();
        let found = lexemes
            .filter(|lexeme| fault.statement.contains(&lexeme.columns.start))
            .find_map(|lexeme| {
                let Token::Name(name) = &lexeme.token else {
                    return None;
                };
                let is_meant = |keyword: &&str| {
                    name[1..].contains(keyword) && name.find(keyword) <= Some(2)
                        || keyword.len() > 3 && name[1..].contains(keyword)
                };
                Some((lexeme, name, FOLLOWERS.into_iter().find(is_meant)?))
            });
        if let Some((lexeme, name, keyword)) = found {
            let message = format!("the CoCo reads {keyword} as part of the name `{name}`");
            let warning = Diagnostic::warning("keyword-in-name", message)
                .hint(format!("put a space before {keyword}"));
            warnings.push(verdict.blame(fault.line, lexeme.columns.clone(), warning));
        }
    }
}
