//! Finds what is amiss with the size of a line or of the program, and with keywords in strings.

use super::verdict::Verdict;
use crate::Diagnostic;
use crate::dialect::Dialect;
use crate::lister::raw;
use crate::problem::Problem;
use crate::syntax::{Token, plain_text};
use crate::tokenize::{escapes, tokenize_command};

/// What a stored line has beside its text: its number, its length or link, and its end.
const LINE_OVERHEAD: usize = 5;

pub fn too_big(verdict: &Verdict) -> Option<Diagnostic> {
    let model = verdict.model();
    let room = Dialect::of(model).largest_program;
    let sizes = verdict.program.lines.iter();
    let ends: Vec<usize> = sizes
        .scan(0, |end, line| {
            *end += line.bytes.len() + LINE_OVERHEAD;
            Some(*end)
        })
        .collect();
    let first = ends.iter().position(|&end| end > room)?;
    let excess = ends.last()? - room;
    Some(verdict.listing.lines[first].blame_number(Problem::TooBig { model, excess }))
}

pub fn long_lines(verdict: &Verdict, warnings: &mut Vec<Diagnostic>) {
    let model = verdict.model();
    let Some(longest) = Dialect::of(model).longest_line else {
        return;
    };
    for line in &verdict.listing.lines {
        let typed = escapes::read(line, verdict.spelling, &mut Vec::new());
        let room = longest.saturating_sub(line.number.to_string().len());
        let spaces = line.text.len() - line.text.trim_end().len();
        if typed.len().saturating_sub(spaces) > room {
            let columns = typed[room].column..line.text.chars().count();
            warnings.push(line.blame(columns, Problem::LongLine { model, longest }));
        }
    }
}

/// A Sinclair's VAL needs tokens, but in a listing's strings a keyword is only its letters.
pub fn keywords_in_strings(verdict: &Verdict, warnings: &mut Vec<Diagnostic>) {
    let dialect = Dialect::of(verdict.model());
    for (line, lexemes) in verdict.tree.lexemes.iter().enumerate() {
        for pair in lexemes.windows(2) {
            let (Token::Word("VAL" | "VAL$"), Token::Text(text)) = (&pair[0].token, &pair[1].token)
            else {
                continue;
            };
            let bytes = tokenize_command(&plain_text(text), verdict.spelling, &mut Vec::new());
            let words = plain_text(text).to_ascii_uppercase();
            let mut keywords = (0..bytes.len()).filter_map(|at| dialect.keyword_at(&bytes[at..]));
            if let Some((keyword, _)) = keywords.find(|(keyword, _)| words.contains(keyword)) {
                let escape = raw(verdict.model(), dialect.token(keyword).unwrap_or(0) as u8);
                let problem = Problem::KeywordInString { keyword, escape };
                warnings.push(verdict.blame(line, pair[1].columns.clone(), problem));
            }
        }
    }
}
