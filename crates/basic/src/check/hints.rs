//! Says what probably lies behind an error of syntax.

use typein_model::Model;

use crate::dialect::Dialect;
use crate::syntax::{Fault, Grammar, is_keyword};
use crate::{Diagnostic, Listing};

/// A fault with its place and a hint. `model` is the machine whose grammar found it.
pub fn explain(listing: &Listing, fault: &Fault, model: Option<Model>) -> Diagnostic {
    let line = &listing.lines[fault.line];
    let (mut columns, mut diagnostic) = (fault.columns.clone(), fault.kind.diagnostic());
    // A machine reads `PRNT 1` as one name.
    let written = line
        .text
        .chars()
        .skip(columns.start)
        .take(columns.len())
        .collect::<String>()
        .to_ascii_uppercase();
    if let Some((first, _)) = written.split_once(' ')
        && let Some(start) = diagnostic
            .message
            .strip_suffix(&format!("found `{}`", written.replace(' ', "")))
    {
        (diagnostic.message, columns.end) = (
            format!("{start}found `{first}`"),
            columns.start + first.len(),
        );
    }
    let mut diagnostic = line.blame(columns, diagnostic);
    let statement: String = line
        .text
        .chars()
        .skip(fault.statement.start)
        .take(fault.statement.len())
        .collect();
    let code = statement
        .split('"')
        .step_by(2)
        .collect::<Vec<_>>()
        .join(" ")
        .to_ascii_uppercase();
    let words = code
        .split(|c: char| !c.is_ascii_alphabetic() && c != '$')
        .filter(|word| word.len() > 1);
    let grammar = model.map_or(Grammar::BOOK, Grammar::machine);
    let foreign =
        model.and_then(|model| Some((model, words.clone().find(|word| is_foreign(word, model))?)));
    if let Some((model, word)) = foreign {
        diagnostic.hint = Some(format!(
            "the {model} has no {word}; `typein port` translates other BASICs"
        ));
    } else if let Some((word, keyword)) = words
        .clone()
        .find_map(|word| Some((word, nearest(word, grammar)?)))
    {
        diagnostic.hint = diagnostic
            .hint
            .or(Some(format!("is `{word}` meant to be {keyword}?")));
    }
    diagnostic
}

/// Whether a word in capitals is a keyword elsewhere, but not on this machine.
pub fn is_foreign(word: &str, model: Model) -> bool {
    let spelled = |keyword: &str| keyword.replace([' ', '(', '#'], "") == word;
    let is_own = Dialect::of(model)
        .keywords
        .iter()
        .any(|keyword| spelled(keyword.text))
        || matches!(word, "GO" | "SUB" | "GOTO" | "GOSUB" | "DEF" | "FN")
        || model.is_sinclair() && (word.starts_with("RAND") || word.starts_with("CONT"));
    is_keyword(word) && !is_own
}

/// The keyword that `word` is one slip away from.
fn nearest(word: &str, grammar: Grammar) -> Option<&'static str> {
    let word = word.as_bytes();
    let is_near = |keyword: &&str| {
        let keyword = keyword.as_bytes();
        let same = word
            .iter()
            .zip(keyword)
            .take_while(|(one, other)| one == other)
            .count();
        let (typed, meant) = (&word[same..], &keyword[same..]);
        let is_swapped = matches!((typed, meant), ([a, b, rest @ ..], [c, d, other @ ..]) if (a, b, rest) == (d, c, other));
        is_swapped
            || [(1, 1), (1, 0), (0, 1)].iter().any(|&(one, other)| {
                typed
                    .get(one..)
                    .is_some_and(|rest| Some(rest) == meant.get(other..))
            })
    };
    let keywords = grammar
        .keywords()
        .chain(["THEN", "STEP"])
        .filter(|keyword| keyword.len() > 2);
    let is_unknown = word.len() > 2 && !is_keyword(&String::from_utf8_lossy(word));
    keywords
        .filter(is_near)
        .max_by_key(|keyword| (keyword.len(), *keyword))
        .filter(|_| is_unknown)
}
