//! When each line of the program last began.

use std::collections::BTreeMap;

/// A program has begun its first line by this many frames after its start.
const START_FRAMES: u64 = 10;

#[derive(Clone, Copy, Default)]
pub(crate) struct Visit {
    pub frame: u64,
    /// How many lines had begun by then, this one included.
    pub count: u64,
    /// The count at the visit before; 0 if there was none.
    pub count_before: u64,
}

#[derive(Default)]
pub(crate) struct Visits {
    lines: BTreeMap<u16, Visit>,
    pub latest: Visit,
}

impl Visits {
    pub fn note(&mut self, line: u16, frame: u64) {
        let visit = self.lines.entry(line).or_default();
        *visit = Visit {
            frame,
            count: self.latest.count + 1,
            count_before: visit.count,
        };
        self.latest = *visit;
    }

    pub fn note_start(&mut self, frame: u64) {
        self.latest.frame = frame;
    }

    pub fn is_before_first_line(&self, frame: u64) -> bool {
        self.latest.count == 0 && frame < self.latest.frame + START_FRAMES
    }

    pub fn of(&self, line: u16) -> Visit {
        self.lines.get(&line).copied().unwrap_or_default()
    }

    fn filtered(&self, keeps: impl Fn(&Visit) -> bool) -> impl Iterator<Item = u16> {
        self.lines
            .iter()
            .filter(move |(_, visit)| keeps(visit))
            .map(|(line, _)| *line)
    }

    pub fn since_frame(&self, frame: u64) -> impl Iterator<Item = u16> {
        self.filtered(move |visit| visit.frame >= frame)
    }

    pub fn after_count(&self, count: u64) -> impl Iterator<Item = u16> {
        self.filtered(move |visit| visit.count > count)
    }
}
