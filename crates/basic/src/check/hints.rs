//! Says what probably lies behind an error of syntax, and how to mend it.

use typein_model::Model;

use crate::dialect::Dialect;
use crate::syntax::{Fault, Grammar, SyntaxFault, Token, Wanted, is_keyword};
use crate::{Choice, Diagnostic, Listing};

/// Statements that only a later or a bigger machine has.
const OF_BIGGER_MACHINES: [(Model, &str, &str); 3] = [
    (Model::Spectrum, "a 128K Spectrum", "SPECTRUM PLAY"),
    (
        Model::Coco,
        "a CoCo 3",
        "HSCREEN HCLS HCOLOR HLINE HCIRCLE HPAINT HPRINT HDRAW HSET HGET HPUT HBUFF LPOKE",
    ),
    (
        Model::Coco,
        "Disk BASIC",
        "DIR DRIVE FILES LOADM SAVEM DSKINI DSKI$ DSKO$ UNLOAD",
    ),
];

/// A fault with its place and a hint. `model` is the machine whose grammar found it.
pub fn explain(listing: &Listing, fault: &Fault, model: Option<Model>) -> Diagnostic {
    let line = &listing.lines[fault.line];
    let mut kind = fault.kind.clone();
    let mut written = line.part(fault.columns.clone());
    let mut columns = fault.columns.clone();
    // A machine reads `PRNT 1` as one name.
    if let SyntaxFault::Expected { found, .. } = &mut kind
        && let Some(Token::Name(name)) = found
        && let Some(length) = written.find(' ')
    {
        written.truncate(length);
        columns.end = columns.start + length;
        *name = written.to_ascii_uppercase();
    }
    let mut diagnostic = with_fix(line.blame(columns, kind.diagnostic()), &kind, &written);
    let statement = line.part(fault.statement.clone()).to_ascii_uppercase();
    let code = statement.split('"').step_by(2);
    let words = code
        .flat_map(|code| code.split(|c: char| !c.is_ascii_alphabetic() && c != '$'))
        .filter(|word| word.len() > 1);
    if let Some(word) = words.clone().next()
        && let Some((_, machine, _)) = OF_BIGGER_MACHINES
            .iter()
            .find(|(own, _, all)| model == Some(*own) && all.split(' ').any(|own| own == word))
    {
        return diagnostic.hint(format!(
            "{word} needs {machine}, which typein does not have"
        ));
    }
    if kind == SyntaxFault::SecondStatement {
        diagnostic.choices = vec![Choice::Port];
    }
    if let Some(model) = model
        && let Some(word) = words.clone().find(|word| is_foreign(word, model))
    {
        diagnostic.choices = vec![Choice::Port];
        return diagnostic.hint(format!("the {model} has no {word}"));
    }
    let grammar = model.map_or(Grammar::BOOK, Grammar::machine);
    let mut slips = words.filter_map(|word| Some((word, nearest(word, grammar)?)));
    match slips.next().filter(|_| diagnostic.hint.is_none()) {
        Some((word, keyword)) => {
            if written.eq_ignore_ascii_case(word) {
                diagnostic.fixes.clear();
                diagnostic = diagnostic.fix(format!("Change to {keyword}"), keyword);
            }
            diagnostic.hint(format!("is `{word}` meant to be {keyword}?"))
        }
        None => diagnostic,
    }
}

fn with_fix(diagnostic: Diagnostic, kind: &SyntaxFault, written: &str) -> Diagnostic {
    match kind {
        SyntaxFault::NoLet(_) => diagnostic.fix("Add LET", format!("LET {written}")),
        SyntaxFault::NoGoto => diagnostic.fix("Add GOTO", format!("GOTO {written}")),
        SyntaxFault::Expected {
            wanted: Wanted::Word(word @ (")" | "THEN")),
            ..
        } => {
            let gap = if written.starts_with(char::is_alphanumeric) {
                " "
            } else {
                ""
            };
            diagnostic.fix(format!("Add {word}"), format!("{word}{gap}{written}"))
        }
        _ => diagnostic,
    }
}

/// Whether a word in capitals is a keyword elsewhere, but not on this machine.
pub fn is_foreign(word: &str, model: Model) -> bool {
    let spelled = |keyword: &str| keyword.replace([' ', '(', '#'], "") == word;
    let is_own = || {
        let mut keywords = Dialect::of(model).keywords.iter();
        keywords.any(|keyword| spelled(keyword.text))
            || matches!(word, "GO" | "SUB" | "GOTO" | "GOSUB" | "DEF" | "FN")
            || model.is_sinclair() && (word.starts_with("RAND") || word.starts_with("CONT"))
    };
    is_keyword(word) && !is_own()
}

/// Whether a letter was changed, added or dropped, or two were swapped.
fn is_one_slip_from(typed: &[u8], meant: &[u8]) -> bool {
    let pairs = typed.iter().zip(meant);
    let same = pairs.take_while(|(one, other)| one == other).count();
    match (&typed[same..], &meant[same..]) {
        ([a, b, rest @ ..], [c, d, other @ ..]) if (a, b, rest) == (d, c, other) => true,
        ([_, rest @ ..], [_, other @ ..]) if rest == other => true,
        ([_, rest @ ..], other) | (other, [_, rest @ ..]) if rest == other => true,
        _ => false,
    }
}

/// The keyword that `word` is one slip away from.
fn nearest(word: &str, grammar: Grammar) -> Option<&'static str> {
    if word.len() <= 2 || is_keyword(word) {
        return None;
    }
    let keywords = grammar.keywords().chain(["THEN", "STEP"]);
    keywords
        .filter(|keyword| keyword.len() > 2)
        .filter(|keyword| is_one_slip_from(word.as_bytes(), keyword.as_bytes()))
        .max_by_key(|keyword| (keyword.len(), *keyword))
}
