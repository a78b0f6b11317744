//! Follows a program from line to line, by watching the system variable that holds the line's number.

use std::collections::{BTreeMap, VecDeque};

use crate::{Event, Session};

const TRAIL_LENGTH: usize = 1000;

#[derive(Clone, Copy, Debug, Default)]
pub struct LineCost {
    /// How often it was entered, or returned to.
    pub visits: u64,
    pub ticks: u64,
}

#[derive(Default)]
pub struct Tracer {
    pub costs: BTreeMap<u16, LineCost>,
    /// The latest lines, oldest first.
    pub trail: VecDeque<u16>,
    entered_at: u64,
}

impl Tracer {
    fn enter(&mut self, line: u16, now: u64) {
        if let Some(cost) = self.trail.back().and_then(|last| self.costs.get_mut(last)) {
            cost.ticks += now.saturating_sub(self.entered_at);
        }
        self.costs.entry(line).or_default().visits += 1;
        if self.trail.len() == TRAIL_LENGTH {
            self.trail.pop_front();
        }
        self.trail.push_back(line);
        self.entered_at = now;
    }
}

impl Session {
    /// From now on lines are traced, the one that is about to run included.
    pub fn start_tracing(&mut self) {
        if self.tracer.is_none() {
            self.tracer = Some(Tracer::default());
            self.arm_traps();
            self.trace_line();
        }
    }

    pub fn stop_tracing(&mut self) {
        self.tracer = None;
        self.arm_traps();
    }

    pub fn tracer(&self) -> Option<&Tracer> {
        self.tracer.as_ref()
    }

    /// Runs, with lines traced, until a `wanted` event or for `frames`. Tells which.
    pub(crate) fn run_to_event(&mut self, frames: u32, wanted: impl Fn(Event) -> bool) -> bool {
        let end = self.computer.bench().frames + u64::from(frames);
        self.with_lines_traced(|session| {
            std::iter::from_fn(|| {
                (session.computer.bench().frames < end).then(|| session.advance())
            })
            .any(wanted)
        })
    }

    pub(crate) fn with_lines_traced<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let was_tracing = self.tracer.is_some();
        self.start_tracing();
        let result = work(self);
        if !was_tracing {
            self.stop_tracing();
        }
        result
    }

    /// Notes the current line, unless it is a direct command's.
    pub(crate) fn trace_line(&mut self) -> Option<u16> {
        let (line, now) = (self.current_line(), self.computer.bench().now);
        let is_real = self.tracer.as_ref()?.costs.contains_key(&line)
            || line < 64000 && self.program().line(line).is_some();
        self.tracer.as_mut().filter(|_| is_real)?.enter(line, now);
        Some(line)
    }
}
