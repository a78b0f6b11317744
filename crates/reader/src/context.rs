//! What the text around the listings says of them.

use typein_basic::Source;

use crate::names::{self, words};

/// A heading is this short, and this near its listing.
const LONGEST_HEADING: usize = 60;
const FURTHEST_HEADING: usize = 3;
const CHANGING: [&str; 9] = [
    "chang", "replac", "add", "alter", "insert", "amend", "modif", "edit", "retype",
];

/// What the rows just before a listing say.
#[derive(Clone, Default)]
pub struct LeadIn {
    /// The BASIC that a short row names.
    pub heading: Option<Source>,
    /// The last short row.
    pub title: Option<String>,
    pub speaks_of_change: bool,
    pub speaks_of_lines: bool,
}

#[derive(Default)]
pub struct Context {
    /// The last few rows of prose.
    recent: Vec<String>,
    /// In the order in which the text first names them.
    pub named: Vec<Source>,
    /// The first that a row names alone.
    pub first_alone: Option<Source>,
}

impl Context {
    pub fn read(&mut self, text: &str) {
        let text = text.trim();
        if text.is_empty() {
            return;
        }
        let sources = names::sources_in(text);
        self.first_alone = self.first_alone.or(names::the_one(&sources));
        for source in sources {
            if !self.named.contains(&source) {
                self.named.push(source);
            }
        }
        if self.recent.len() == FURTHEST_HEADING {
            self.recent.remove(0);
        }
        self.recent.push(text.into());
    }

    /// What has been said since the last program line.
    pub fn take_lead_in(&mut self) -> LeadIn {
        let recent = std::mem::take(&mut self.recent);
        let short = recent
            .iter()
            .rev()
            .filter(|row| row.len() <= LONGEST_HEADING);
        let words: Vec<String> = recent.iter().flat_map(|row| words(row)).collect();
        let is_changing = |word: &String| CHANGING.iter().any(|stem| word.starts_with(stem));
        let is_title = |row: &&String| row.contains(char::is_uppercase);
        LeadIn {
            heading: short.clone().find_map(|row| names::source_in(row)),
            title: (short.clone().find(is_title)).map(|row| row.trim_matches(['#', ' ']).into()),
            speaks_of_change: words.iter().any(is_changing),
            speaks_of_lines: words.iter().any(|word| word == "line" || word == "lines"),
        }
    }
}
