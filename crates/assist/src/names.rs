//! The places where a listing names a variable, and renaming one.

use std::ops::Range;

use typein_basic::Severity;
use typein_basic::check::significant;
use typein_basic::syntax::Token;

use crate::analysis::Analysis;
use crate::edit::{Edit, apply};

/// One name may be all three.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Simple,
    Array,
    Function,
}

pub(crate) struct Mention {
    /// As much of it as the machine looks at.
    name: String,
    role: Role,
    pub range: Range<usize>,
}

impl Analysis {
    fn mentions_in(&self, index: usize) -> Vec<Mention> {
        let is_sinclair = self.model().is_sinclair();
        let lexemes = Vec::from_iter(self.lexemes(index));
        let token = |at: usize| lexemes.get(at).map(|own| &own.0.token);
        let word = |at: usize| match token(at) {
            Some(Token::Word(word)) => *word,
            _ => "",
        };
        let mut mentions = Vec::new();
        let mut start = 0;
        for (at, (lexeme, range)) in lexemes.iter().enumerate() {
            if [":", "THEN", "ELSE"].contains(&word(at)) {
                start = at + 1;
            }
            let Token::Name(name) = &lexeme.token else {
                continue;
            };
            let before = |count: usize| word(at.wrapping_sub(count));
            // The CoCo's graphics end in letters, such as BF, and name arrays with no brackets.
            let is_option = before(1) == "," && ["PSET", "PRESET"].contains(&before(2));
            let is_drawn =
                ["GET", "PUT"].contains(&word(start)) && ["(", "@"].contains(&word(start + 1));
            let role = match (before(2), before(1)) {
                (_, "CLOAD" | "CSAVE") => continue,
                _ if is_option => continue,
                (")", ",") if is_drawn => Role::Array,
                (_, ",") if is_drawn && [":", "ELSE", ""].contains(&word(at + 1)) => continue,
                (_, "FN") => Role::Function,
                // On a Sinclair a string and an array of characters are one variable.
                _ if word(at + 1) == "(" && !(is_sinclair && name.ends_with('$')) => Role::Array,
                _ => Role::Simple,
            };
            let name = if is_sinclair {
                name.clone()
            } else {
                significant(name)
            };
            mentions.push(Mention {
                name,
                role,
                range: range.clone(),
            });
        }
        mentions
    }

    /// Every place that names the variable at an offset, in the order of the lines.
    pub(crate) fn uses_of_variable(&self, offset: usize) -> Vec<Range<usize>> {
        let here = self.index_at(offset).map(|index| self.mentions_in(index));
        let is_here = |own: &Mention| (own.range.start..=own.range.end).contains(&offset);
        let Some(variable) = here.into_iter().flatten().find(is_here) else {
            return Vec::new();
        };
        let all = (0..self.listing.lines.len()).flat_map(|index| self.mentions_in(index));
        let same = all.filter(|own| own.name == variable.name && own.role == variable.role);
        same.map(|own| own.range).collect()
    }

    /// The name of the variable at an offset.
    pub fn variable_at(&self, offset: usize) -> Option<Range<usize>> {
        let uses = self.uses_of_variable(offset);
        uses.into_iter()
            .find(|own| (own.start..=own.end).contains(&offset))
    }

    /// Gives the variable at an offset another name, which may leave out its `$` or `%`. The error
    /// says why the program would no longer mean the same.
    pub fn rename(&self, offset: usize, name: &str) -> Result<Vec<Edit>, String> {
        const SUFFIXES: [char; 2] = ['$', '%'];
        let uses = self.uses_of_variable(offset);
        let first = uses
            .iter()
            .min_by_key(|own| own.start)
            .ok_or("there is no variable here")?;
        let old = self.text[first.clone()].trim_end();
        let suffix = &old[old.trim_end_matches(SUFFIXES).len()..];
        let stem = name.trim().strip_suffix(suffix).unwrap_or(name.trim());
        let is_name = stem.starts_with(|own: char| own.is_ascii_alphabetic())
            && stem.chars().all(|own| own.is_ascii_alphanumeric());
        if !is_name {
            return Err(format!("`{name}` cannot take the place of `{old}`"));
        }
        let name = format!("{stem}{suffix}");
        let edit = |range: &Range<usize>| Edit {
            range: range.clone(),
            text: name.clone(),
        };
        let edits = Vec::from_iter(uses.iter().map(edit));

        let after = self.of_changed(&apply(&self.text, &edits));
        let new_uses = after.uses_of_variable(first.start);
        let errors = |analysis: &Self| analysis.findings.count(Severity::Error);
        if new_uses.len() > uses.len() {
            return Err(format!(
                "the {} would take `{name}` for another variable",
                self.model()
            ));
        }
        let is_whole = new_uses.iter().all(|own| own.len() == name.len());
        if new_uses.len() < uses.len() || !is_whole || errors(&after) > errors(self) {
            return Err(format!(
                "the {} does not take `{name}` as a name here",
                self.model()
            ));
        }
        Ok(edits)
    }
}
