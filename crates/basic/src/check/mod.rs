//! What a machine would refuse in a listing, or stumble over.

mod accidents;
mod hints;
mod names;
mod paths;

use std::ops::Range;

use typein_model::Model;

use crate::dialect::Dialect;
use crate::flow::MOST_STEPS;
use crate::syntax::{Fault, Statement, Step, Token, Tree, parse_stored, plain_text};
use crate::tokenize::tokenize_command;
use crate::{Diagnostic, Escapes, Listing, Program, Spelling};
pub use hints::explain;
pub use names::{keyword_in, significant};

/// A listing as one machine takes it.
pub struct Verdict<'a> {
    pub listing: &'a Listing,
    pub spelling: Spelling,
    pub program: Program,
    pub tree: Tree,
    /// From the tokenizer.
    pub spelling_faults: Vec<Diagnostic>,
    /// Warnings of what is valid here, but was surely written for another BASIC.
    pub accidents: Vec<Diagnostic>,
    /// Warnings of what is this machine's BASIC, but was probably meant as another's.
    pub other_meanings: Vec<Diagnostic>,
}

impl<'a> Verdict<'a> {
    pub fn of(listing: &'a Listing, model: Model, escapes: Escapes) -> Self {
        let spelling = Spelling::of(listing, model, escapes);
        let reading = parse_stored(listing, spelling);
        let (program, tree, spelling_faults) = (reading.program, reading.tree, reading.diagnostics);
        let mut verdict = Self {
            listing,
            spelling,
            program,
            tree,
            spelling_faults,
            accidents: Vec::new(),
            other_meanings: Vec::new(),
        };
        verdict.accidents = accidents::find(&verdict);
        verdict.other_meanings = accidents::other_meanings(&verdict);
        verdict
    }

    pub fn model(&self) -> Model {
        self.spelling.model
    }

    /// Whether it reads as if written for this machine, but for faults with the `excused` codes.
    pub fn fits_but_for(&self, excused: &[&str]) -> bool {
        let is_excused = |fault: &Diagnostic| excused.contains(&fault.code);
        self.tree.faults.is_empty()
            && self.accidents.is_empty()
            && self.other_meanings.iter().all(is_excused)
            && self
                .spelling_faults
                .iter()
                .all(|fault| !fault.is_error() || is_excused(fault))
    }

    pub fn is_valid(&self) -> bool {
        self.fits_but_for(&["other-meaning"])
    }

    pub fn fault_count(&self) -> usize {
        self.tree.faults.len()
            + self.accidents.len()
            + self.other_meanings.len()
            + self
                .spelling_faults
                .iter()
                .filter(|own| own.is_error())
                .count()
    }

    /// The errors of syntax, each with the best hint that there is.
    pub fn syntax_errors(&self) -> Vec<Diagnostic> {
        // A Sinclair's tokenizer has said more about these.
        let mut explained: Vec<Option<u32>> = self
            .spelling_faults
            .iter()
            .filter(|fault| matches!(fault.code, "quote" | "escape"))
            .map(|fault| fault.line)
            .collect();
        explained.dedup();
        let is_new = |fault: &&Fault| {
            explained
                .binary_search(&Some(self.listing.lines[fault.line].number))
                .is_err()
        };
        self.tree
            .faults
            .iter()
            .filter(is_new)
            .map(|fault| hints::explain(self.listing, fault, Some(self.model())))
            .collect()
    }

    /// All but the errors of syntax and spelling.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let mut warnings = [&self.accidents[..], &self.other_meanings].concat();
        self.long_lines(&mut warnings);
        self.keywords_in_strings(&mut warnings);
        if !self.model().is_sinclair() {
            names::check(self, &mut warnings);
        }
        if self.tree.steps.len() <= MOST_STEPS {
            paths::check(self, &mut warnings);
        }
        warnings
    }

    fn blame(&self, line: usize, columns: Range<usize>, diagnostic: Diagnostic) -> Diagnostic {
        self.listing.lines[line].blame(columns, diagnostic)
    }

    /// Blames the first lexeme of a statement that is `token`, or else the statement.
    fn blame_token(&self, step: &Step, token: &Token, diagnostic: Diagnostic) -> Diagnostic {
        let mut lexemes = self.tree.lexemes[step.line].iter();
        let found = lexemes
            .find(|lexeme| lexeme.token == *token && step.columns.contains(&lexeme.columns.start));
        self.blame(
            step.line,
            found.map_or(step.columns.clone(), |lexeme| lexeme.columns.clone()),
            diagnostic,
        )
    }

    fn long_lines(&self, warnings: &mut Vec<Diagnostic>) {
        let model = self.model();
        let Some(longest) = Dialect::of(model).longest_line else {
            return;
        };
        for line in &self.listing.lines {
            let typed = crate::tokenize::escapes::read(line, self.spelling, &mut Vec::new());
            let room = longest.saturating_sub(line.number.to_string().len());
            let spaces = line.text.len() - line.text.trim_end().len();
            if typed.len().saturating_sub(spaces) > room {
                let message = format!(
                    "this line is longer than the {longest} characters that the {model}'s editor takes"
                );
                let warning = Diagnostic::warning("long-line", message)
                    .hint("it runs, but could not be typed in");
                warnings.push(line.blame(typed[room].column..line.text.chars().count(), warning));
            }
        }
    }

    /// A Sinclair's VAL needs tokens, but in a listing's strings a keyword is only its letters.
    fn keywords_in_strings(&self, warnings: &mut Vec<Diagnostic>) {
        let dialect = Dialect::of(self.model());
        for (line, lexemes) in self
            .tree
            .lexemes
            .iter()
            .enumerate()
            .filter(|_| self.model().is_sinclair())
        {
            for pair in lexemes.windows(2) {
                let (Token::Word("VAL" | "VAL$"), Token::Text(text)) =
                    (&pair[0].token, &pair[1].token)
                else {
                    continue;
                };
                let bytes = tokenize_command(&plain_text(text), self.spelling, &mut Vec::new());
                let words = plain_text(text).to_ascii_uppercase();
                let mut keywords =
                    (0..bytes.len()).filter_map(|at| dialect.keyword_at(&bytes[at..]));
                if let Some((keyword, _)) = keywords.find(|(keyword, _)| words.contains(keyword)) {
                    let message = format!(
                        "`{keyword}` in this string is stored as letters, so VAL will not see the keyword"
                    );
                    let token =
                        crate::lister::raw(self.model(), dialect.token(keyword).unwrap_or(0) as u8);
                    let warning = Diagnostic::warning("keyword-in-string", message)
                        .hint(format!("write it as `{token}`"));
                    warnings.push(self.blame(line, pair[1].columns.clone(), warning));
                }
            }
        }
    }

    fn has_faults(&self) -> bool {
        self.tree
            .statements()
            .any(|statement| *statement == Statement::Faulty)
    }
}
