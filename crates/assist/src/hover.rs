//! What to say of the word that is pointed at.

use std::ops::Range;

use typein_basic::syntax::Token;
use typein_model::Model;

use crate::analysis::Analysis;

/// Each row is the machines' initials, the word, its form and what it does, between bars.
const KEYWORDS: &str = include_str!("keywords.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hover {
    pub range: Range<usize>,
    /// BASIC: a keyword's form, or the line that a jump goes to.
    pub code: String,
    pub text: String,
}

/// The form and the meaning of a keyword on a machine, by its name in the syntax tree.
pub fn keyword_help(model: Model, word: &str) -> Option<(&'static str, &'static str)> {
    let initial = model.name().chars().next()?;
    KEYWORDS.lines().find_map(|row| {
        let mut cells = row.split('|').map(str::trim);
        let is_it = cells.next()?.contains(initial) && cells.next()? == word;
        is_it.then(|| cells.next().zip(cells.next()))?
    })
}

impl Analysis {
    pub fn hover(&self, offset: usize) -> Option<Hover> {
        let index = self.index_at(offset)?;
        if let Some((target, range)) = self.line_named_at(offset).filter(|own| own.0 != index) {
            let line = &self.listing.lines[target];
            let code = format!("{} {}", line.number, line.text);
            return Some(Hover {
                range,
                code,
                text: String::new(),
            });
        }
        let (lexeme, mut range) = self.lexemes(index).find(|own| own.1.contains(&offset))?;
        let word = match lexeme.token {
            Token::Word(word) => word,
            Token::Remark(_) => "REM",
            Token::Data(_) => "DATA",
            _ => return None,
        };
        if !matches!(lexeme.token, Token::Word(_)) {
            let written = self.text[range.clone()].bytes().take(word.len());
            range.end = range.start + written.take_while(u8::is_ascii_alphabetic).count();
        }
        let (code, text) = keyword_help(self.model(), word).filter(|_| range.contains(&offset))?;
        Some(Hover {
            range,
            code: code.into(),
            text: text.into(),
        })
    }
}
