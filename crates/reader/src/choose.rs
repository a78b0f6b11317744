//! Which of a document's listings is the program.

use std::collections::HashSet;

use typein_basic::Source;
use typein_model::Model;

use crate::gather::Candidate;
use crate::row::Line;
use crate::rule::{self, Rule, txt};

pub struct Field<'a> {
    /// At least two.
    pub candidates: &'a [Candidate],
    /// The machine that the user has asked for.
    pub model: Option<Model>,
}

pub struct Chosen {
    pub index: usize,
    /// Later listings whose lines are typed over it.
    pub changes: Vec<usize>,
    pub reason: &'static str,
}

type Choosing = fn(&Field) -> Option<Chosen>;

pub const RULES: &[Rule<Choosing>] = &[
    Rule {
        name: "of versions for several machines, the one that is asked for, or the first",
        example: txt("ZX81\n10 PRINT 1\n\nVIC-20\n10 PRINT 2", "10 PRINT 1"),
        decide: |field| Some(alone(field.version()?, "the others are for other machines")),
    },
    Rule {
        name: "the longest, if it repeats lines of another",
        example: txt(
            "10 PRINT 1\n\nIn full:\n10 PRINT 1\n20 CLS",
            "10 PRINT 1\n20 CLS",
        ),
        decide: |field| {
            let chosen = alone(field.longest(), "the shorter ones are its drafts");
            field.has_drafts().then_some(chosen)
        },
    },
    Rule {
        name: "the longest, with the lines that the text goes on to change",
        example: txt(
            "10 CLS\n20 PRINT 1\n\nNow change:\n20 PRINT 2",
            "10 CLS\n20 PRINT 2",
        ),
        decide: |field| {
            let index = field.longest();
            let later = index + 1..field.candidates.len();
            let mut changes: Vec<usize> = later.filter(|&own| field.changes(own, index)).collect();
            if changes.is_empty() {
                return None;
            }
            changes.retain(|&own| field.is_for_same_machine(own, index));
            let reason = match changes.len() {
                0 => "the changes after it are for other machines",
                _ => "the changed lines after it are put in",
            };
            Some(Chosen {
                index,
                changes,
                reason,
            })
        },
    },
    Rule {
        name: "the longest, if the others are only fragments",
        example: txt(
            "1 CLS\n2 A=1\n3 A=2\n4 A=3\n5 A=4\n6 A=5\n\nAs in:\n1 B=1",
            "1 CLS\n2 A=1\n3 A=2\n4 A=3\n5 A=4\n6 A=5",
        ),
        decide: |field| {
            const TIMES_LONGER: usize = 5;
            let longest = field.longest();
            let size = field.candidates[longest].lines.len();
            let is_fragment = |other: &Candidate| other.lines.len() * TIMES_LONGER <= size;
            let stands_out = field.others(longest).all(is_fragment);
            stands_out.then(|| alone(longest, "the others are only fragments"))
        },
    },
];

fn alone(index: usize, reason: &'static str) -> Chosen {
    Chosen {
        index,
        changes: Vec::new(),
        reason,
    }
}

impl Field<'_> {
    pub fn choose(&self) -> Option<Chosen> {
        rule::first(RULES, |decide| decide(self))
    }

    fn longest(&self) -> usize {
        let all = 0..self.candidates.len();
        let longest = all.max_by_key(|&index| self.candidates[index].lines.len());
        longest.unwrap_or(0)
    }

    fn others(&self, index: usize) -> impl Iterator<Item = &Candidate> {
        self.candidates[..index]
            .iter()
            .chain(&self.candidates[index + 1..])
    }

    /// If each is a whole program under the name of a machine of its own, the one to take.
    fn version(&self) -> Option<usize> {
        let longest = self.candidates[self.longest()].lines.len();
        let mut headings = Vec::new();
        for candidate in self.candidates {
            let heading = candidate.lead_in.heading?;
            if headings.contains(&heading) || candidate.lines.len() * 2 < longest {
                return None;
            }
            headings.push(heading);
        }
        let asked = self.model.map(Source::Machine);
        let first_of_ours = || {
            headings
                .iter()
                .position(|own| matches!(own, Source::Machine(_)))
        };
        let found = headings.iter().position(|own| Some(*own) == asked);
        found.or_else(first_of_ours)
    }

    /// Lines that any program might have count only in bulk.
    fn has_drafts(&self) -> bool {
        let key = |line: &Line| (line.number, line.text.replace(' ', "").to_ascii_uppercase());
        let is_common = |text: &str| {
            ["CLS", "END", "STOP", "RETURN", "PRINT"].contains(&text) || text.starts_with("NEXT")
        };
        let longest = self.longest();
        let own: HashSet<_> = self.candidates[longest].lines.iter().map(key).collect();
        self.others(longest).any(|other| {
            let keys = other.lines.iter().map(key);
            let repeated: Vec<_> = keys.filter(|line| own.contains(line)).collect();
            repeated.iter().any(|(_, text)| !is_common(text))
                || repeated.len() * 2 > other.lines.len()
        })
    }

    fn changes(&self, later: usize, program: usize) -> bool {
        let later = &self.candidates[later];
        let starts_inside = later.lines[0].number > self.candidates[program].lines[0].number;
        later.lead_in.speaks_of_change && (later.lead_in.speaks_of_lines || starts_inside)
    }

    fn is_for_same_machine(&self, later: usize, program: usize) -> bool {
        let heading = |index: usize| self.candidates[index].lead_in.heading;
        let wanted = self.model.map(Source::Machine).or(heading(program));
        heading(later).is_none() || heading(later) == wanted
    }
}
