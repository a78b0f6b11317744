//! Where a program stands with the keyboard: what its running line does, and what comes next.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use typein_basic::syntax::Op;

use super::outline::Outline;
use super::reading::{Moment, Reading, comparisons_with_empty};
use super::visits::Visits;

/// A line that ran within this many frames is taken to be part of the loop that is running.
const RECENT_FRAMES: u64 = 200;
/// A loop that does nothing but wait for a key ends within this many lines of the one that reads.
const WAIT_LOOP_LINES: usize = 2;

/// What would become of a key that went down now.
#[derive(PartialEq, Eq)]
pub(crate) enum Outlook {
    /// One of these lines is about to poll it.
    Polled(Vec<usize>),
    /// The program is on its way to a place where it waits for keys, and would miss it.
    TooEarly,
    /// A PAUSE or a wait would take it, or there is no telling.
    Unknown,
}

pub(crate) struct Scene<'a> {
    pub moment: Moment<'a>,
    pub outline: &'a Outline,
    pub visits: &'a Visits,
}

impl Scene<'_> {
    pub fn line(&self) -> Option<usize> {
        self.outline
            .index_of(self.moment.system.current_line(self.moment.machine))
    }

    pub fn readings(&self, line: usize) -> Vec<Reading> {
        self.moment.readings(self.outline.statements(line))
    }

    pub fn polls(&self, line: usize) -> bool {
        self.readings(line).into_iter().any(Reading::polls)
    }

    /// Whether a line sees the keys that are down.
    pub fn looks(&self, line: usize) -> bool {
        self.readings(line).contains(&Reading::Looks)
    }

    /// The interpreter's place in the text.
    pub fn text_pointer(&self) -> u16 {
        let Moment {
            system, machine, ..
        } = self.moment;
        system.word(machine, system.facts().text_pointer)
    }

    /// How the statement that is being carried out reads the keys.
    pub fn running_statement(&self) -> Option<Reading> {
        let line = self.line()?;
        let statements = self.outline.statements(line);
        statements
            .iter()
            .find_map(|statement| self.moment.command(statement))?;
        self.moment
            .command(&self.outline.statement_before(line, self.text_pointer())?)
    }

    /// The name that the running statement gives, if that loads a file.
    pub fn name_being_loaded(&self) -> Option<String> {
        let statement = self
            .outline
            .statement_before(self.line()?, self.text_pointer())?;
        let Moment {
            system, machine, ..
        } = self.moment;
        let written = || self.moment.text(statement.expressions().first()?);
        let loads = statement.is_command(&["LOAD", "CLOAD", "MERGE"]);
        loads.then(|| system.sought_name(machine).or_else(written))?
    }

    pub fn is_paused(&self) -> bool {
        matches!(
            self.running_statement(),
            Some(Reading::Waits | Reading::Delays)
        )
    }

    /// The lines that have run lately.
    pub fn recent_lines(&self) -> impl Iterator<Item = usize> {
        let now = self.moment.machine.bench().frames;
        let numbers = self.visits.since_frame(now.saturating_sub(RECENT_FRAMES));
        numbers.filter_map(|number| self.outline.index_of(number))
    }

    /// The few lines that go round until `line` has read a key, if that is all that they do.
    pub fn wait_loop(&self, line: usize) -> Option<RangeInclusive<usize>> {
        let ends = (line..self.outline.line_count()).take(WAIT_LOOP_LINES + 1);
        let is_back = |start: &usize| (line.saturating_sub(1)..=line).contains(start);
        ends.into_iter()
            .find_map(|end| Some(self.outline.jumps(end).find(is_back)?..=end))
    }

    fn goes_round_while(&self, line: usize, ops: &[Op]) -> bool {
        comparisons_with_empty(self.outline.statements(line)).any(|op| ops.contains(&op))
            && self.outline.jumps(line).eq([line])
    }

    /// As `IF INKEY$<>"" THEN GOTO` itself does.
    pub fn waits_for_release(&self, line: usize) -> bool {
        self.goes_round_while(line, &[Op::Unequal, Op::Greater])
    }

    /// As `IF INKEY$="" THEN GOTO` itself does.
    pub fn waits_for_any_key(&self, line: usize) -> bool {
        self.goes_round_while(line, &[Op::Equal])
    }

    /// The lines that can be reached from `start`, going no further than those that `stops` at.
    fn walk(&self, start: Vec<usize>, stops: impl Fn(usize) -> bool) -> Walk {
        let mut walk = Walk::default();
        let mut seen = HashSet::new();
        let mut waiting = start;
        while let Some(line) = waiting.pop() {
            if !seen.insert(line) {
                continue;
            }
            if stops(line) {
                walk.stops.push(line);
                continue;
            }
            let exits = self.outline.exits(line);
            walk.may_end |= exits.may_end;
            walk.is_computed |= exits.is_computed;
            waiting.extend(exits.lines);
        }
        walk
    }

    fn is_in_loop(&self, line: usize) -> bool {
        let next = self.outline.exits(line).lines;
        !self.walk(next, |reached| reached == line).stops.is_empty()
    }

    /// Whether a line that polls is doing so by now, as seen from the running line.
    fn is_polling(&self, line: usize, running: usize) -> bool {
        match self.wait_loop(line) {
            Some(lines) => lines.contains(&running),
            // The ROM keeps the key until then.
            None if self.readings(line).contains(&Reading::TakesKept) => true,
            None => self.recent_lines().any(|recent| recent == line) || !self.is_in_loop(line),
        }
    }

    pub fn outlook(&self) -> Outlook {
        if self
            .visits
            .is_before_first_line(self.moment.machine.bench().frames)
        {
            return Outlook::TooEarly;
        }
        let Some(running) = self.line() else {
            return Outlook::Unknown;
        };
        let reads = |line: usize| {
            let counts = |reading: &Reading| *reading != Reading::Delays;
            self.readings(line).iter().any(counts) && !self.waits_for_release(line)
        };
        let walk = self.walk(vec![running], reads);
        let mut polling = walk.stops.clone();
        if walk.is_computed {
            polling.extend(self.recent_lines());
        }
        polling.retain(|line| self.polls(*line) && self.is_polling(*line, running));

        let is_hidden = |reading| matches!(reading, Reading::MachineCode | Reading::PeeksSomewhere);
        let may_read = walk
            .stops
            .iter()
            .flat_map(|line| self.readings(*line))
            .any(is_hidden);
        let never_reads = walk.stops.is_empty() && !walk.may_end;
        if self.running_statement() == Some(Reading::Waits) {
            Outlook::Unknown
        } else if !polling.is_empty() {
            Outlook::Polled(polling)
        } else if let Some(looping) = self.polling_beyond(may_read) {
            Outlook::Polled(looping)
        } else if may_read || never_reads || walk.is_computed || self.is_paused() {
            Outlook::Unknown
        } else {
            Outlook::TooEarly
        }
    }

    /// A game's loop may peek its screen or call machine code before it comes to its poll.
    fn polling_beyond(&self, is_hidden: bool) -> Option<Vec<usize>> {
        let is_game = |line: &usize| self.polls(*line) && self.wait_loop(*line).is_none();
        let lines = is_hidden.then(|| Vec::from_iter(self.recent_lines().filter(is_game)));
        lines.filter(|lines| !lines.is_empty())
    }
}

#[derive(Default)]
struct Walk {
    stops: Vec<usize>,
    may_end: bool,
    is_computed: bool,
}
