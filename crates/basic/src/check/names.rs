//! Warns of names that the CoCo and the VIC-20 do not read as they are written.

use std::collections::{BTreeMap, BTreeSet};

use typein_model::Model;

use super::verdict::Verdict;
use crate::Diagnostic;
use crate::dialect::Dialect;
use crate::problem::Problem;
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
    let mut first_names = BTreeMap::new();
    let mut reported = BTreeSet::new();
    for step in &verdict.tree.steps {
        // Two spellings that are only read may be meant as one variable. Two that are set
        // are meant as two.
        for (name, is_array) in step.statement.targets().into_iter().filter_map(variable_of) {
            let first = first_names
                .entry((significant(&name), is_array))
                .or_insert(name.clone());
            if *first != name && reported.insert((name.clone(), is_array)) {
                let problem = Problem::NameClash {
                    name: name.clone(),
                    first: first.clone(),
                };
                warnings.push(verdict.blame_name(step, &name, problem));
            }
        }
    }
}

fn keywords_in_names(verdict: &Verdict, warnings: &mut Vec<Diagnostic>) {
    let model = verdict.model();
    let meant = parse_text(verdict.listing, Grammar::BOOK, None);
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
                let name = name.clone();
                let problem = Problem::KeywordInName {
                    model,
                    keyword,
                    name,
                };
                warnings.push(verdict.blame(line, lexeme.columns.clone(), problem));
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
            let line = &verdict.listing.lines[fault.line];
            let problem = Problem::SwallowedKeyword {
                keyword,
                name: name.clone(),
                written: line.part(lexeme.columns.clone()),
            };
            warnings.push(line.blame(lexeme.columns.clone(), problem));
        }
    }
}
