//! What could be meant by the word that is being typed.

use std::collections::BTreeSet;
use std::ops::Range;

use typein_basic::Dialect;
use typein_basic::syntax::grammar::COLOURS;
use typein_basic::syntax::{Grammar, Token, words_of};

use crate::analysis::Analysis;
use crate::colours::Kind;
use crate::edit::Edit;
use crate::palette::palette;

/// No keyword, line number or escape is longer, and hardly a name.
const LONGEST_WORD: usize = 24;
const LONGEST_DETAIL: usize = 40;
const BEFORE_STATEMENTS: [&str; 3] = [":", "THEN", "ELSE"];
const BEFORE_LINE_NUMBERS: [&str; 5] = ["GOTO", "GOSUB", "RESTORE", "RUN", "LIST"];
/// These may also stand inside another statement, as in `ON X GOSUB`.
const INNER_STATEMENTS: [&str; 6] = ["GOTO", "GOSUB", "ELSE", "INPUT", "PSET", "PRESET"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    pub label: String,
    /// A few words to show beside it.
    pub detail: String,
    pub kind: Kind,
    /// All the completions at one offset replace the same range, which ends there.
    pub edit: Edit,
}

struct Candidate {
    label: String,
    detail: String,
    kind: Kind,
}

/// Whatever their case and spaces: `got` begins `GO TO`.
fn begins(typed: &str, word: &str) -> bool {
    let plain = |text: &str| text.replace(' ', "").to_ascii_uppercase();
    plain(word).starts_with(&plain(typed))
}

impl Analysis {
    /// Keywords, names, line numbers after a jump, and named escapes in a string.
    pub fn completions(&self, offset: usize) -> Vec<Completion> {
        let (Some(before), Some(index)) = (self.text.get(..offset), self.index_at(offset)) else {
            return Vec::new();
        };
        let number = self.listing.lines[index].number_place();
        let first = number.map_or(0, |place| place.offsets().end);
        let lexemes = self.lexemes(index).map(|(own, place)| (&own.token, place));
        let lexemes: Vec<_> = lexemes.filter(|(_, place)| place.start < offset).collect();
        let recent = |start: &usize| offset - start <= LONGEST_WORD;
        match lexemes.last() {
            _ if offset <= first => return Vec::new(),
            Some((Token::Remark(_), _)) => return Vec::new(),
            Some((Token::Text(_) | Token::Data(_), place)) if offset <= place.end => {
                let brace = before.rfind('{').filter(recent);
                let escapes = |start| self.matching(start..offset, self.named_escapes());
                return brace.map_or(Vec::new(), escapes);
            }
            _ => {}
        }
        // A listing may have no spaces, so a word may start at any lexeme in a run of letters.
        let run = before.trim_end_matches(|own: char| own.is_ascii_alphanumeric() || own == '$');
        let starts = lexemes.iter().map(|(_, place)| place.start);
        let starts = starts.filter(|start| *start >= run.len()).filter(recent);
        let mut attempts = starts
            .chain((run.len() == offset).then_some(offset))
            .map(|start| {
                let previous = lexemes.iter().rfind(|(_, place)| place.start < start);
                let candidates = self.after(previous.map(|(token, _)| *token), index);
                self.matching(start..offset, candidates)
            });
        attempts.find(|found| !found.is_empty()).unwrap_or_default()
    }

    fn matching(&self, range: Range<usize>, candidates: Vec<Candidate>) -> Vec<Completion> {
        let typed = &self.text[range.clone()];
        // A name that is half typed is a name of the listing too.
        let is_itself =
            |own: &Candidate| own.kind == Kind::Variable && own.label.eq_ignore_ascii_case(typed);
        let is_offered = |own: &Candidate| begins(typed, &own.label) && !is_itself(own);
        let complete = |own: Candidate| {
            let is_keyword = matches!(own.kind, Kind::Keyword | Kind::Function);
            let text = if is_keyword && self.spelling.capitals_are_shifted {
                own.label.to_ascii_lowercase()
            } else {
                own.label.clone()
            };
            let range = range.clone();
            Completion {
                label: own.label,
                detail: own.detail,
                kind: own.kind,
                edit: Edit { range, text },
            }
        };
        let offered = candidates.into_iter().filter(is_offered);
        offered.map(complete).collect()
    }

    /// What may follow a token in the line with this index, or start that line.
    fn after(&self, previous: Option<&Token>, index: usize) -> Vec<Candidate> {
        let follows =
            |words: &[&str]| matches!(previous, Some(Token::Word(own)) if words.contains(own));
        let grammar = Grammar::machine(self.model());
        let is_statement = |word: &&'static str| grammar.statement(words_of(word)[0]).is_some();
        let keyword = |word: &'static str| {
            let kind = Kind::of_word(words_of(word)[0], grammar);
            let detail = if kind == Kind::Function {
                "function"
            } else {
                "keyword"
            };
            Candidate {
                label: word.into(),
                detail: detail.into(),
                kind,
            }
        };
        if previous.is_none() || follows(&BEFORE_STATEMENTS) {
            let statements = self.keywords().filter(is_statement).map(keyword);
            // A Sinclair's assignment starts with LET.
            let names = self.variables().filter(|_| !grammar.is_sinclair());
            return statements.chain(names).collect();
        }
        let lines = self
            .line_numbers(index)
            .filter(|_| follows(&BEFORE_LINE_NUMBERS));
        let is_inner = |word: &&'static str| {
            !is_statement(word)
                || grammar.function(word).is_some()
                || INNER_STATEMENTS.contains(word)
                || COLOURS.contains(word)
        };
        let words = self.keywords().filter(is_inner).map(keyword);
        lines.chain(self.variables()).chain(words).collect()
    }

    /// In alphabetical order.
    fn keywords(&self) -> impl Iterator<Item = &'static str> {
        let stored = Dialect::of(self.model())
            .keywords
            .iter()
            .map(|own| own.text);
        let mut words: BTreeSet<&str> = stored.collect();
        // These are two tokens on some machines.
        if words.remove("GO") {
            words.remove("SUB");
            words.extend(["GOTO", "GOSUB"]);
        }
        words.retain(|word| word.starts_with(|first: char| first.is_ascii_alphabetic()));
        words.into_iter()
    }

    /// Each as it is first written.
    fn variables(&self) -> impl Iterator<Item = Candidate> {
        let lines = self.listing.lines.iter().zip(&self.tree.lexemes);
        let all = lines.flat_map(|(line, lexemes)| lexemes.iter().map(move |own| (line, own)));
        let mut seen = BTreeSet::new();
        all.filter_map(move |(line, lexeme)| match &lexeme.token {
            Token::Name(name) if seen.insert(name) => Some(Candidate {
                label: line.part(lexeme.columns.clone()),
                detail: format!("variable, first in line {}", line.number),
                kind: Kind::Variable,
            }),
            _ => None,
        })
    }

    /// Of all lines but one.
    fn line_numbers(&self, but: usize) -> impl Iterator<Item = Candidate> {
        let lines = self.listing.lines.iter().enumerate();
        let others = lines.filter(move |(index, _)| *index != but);
        others.map(|(_, line)| Candidate {
            label: line.number.to_string(),
            detail: line.part(0..LONGEST_DETAIL),
            kind: Kind::LineNumber,
        })
    }

    fn named_escapes(&self) -> Vec<Candidate> {
        let escapes = palette(self.model()).into_iter().map(|own| Candidate {
            label: own.text,
            detail: own.name,
            kind: Kind::Escape,
        });
        escapes.collect()
    }
}
