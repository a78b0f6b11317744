//! Ways to stop a machine in mid-frame, for loaders and debuggers. They never change what it does.

use std::ops::RangeInclusive;

/// Why a machine stopped running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    FrameEnd,
    /// The CPU is about to run the instruction at this breakpoint.
    Breakpoint(u16),
    /// The watched word has been written.
    Watch,
    /// The CPU has come in through the fence at this address, where there is no gate.
    Trespass(u16),
    /// One instruction has run.
    Step,
}

/// A word takes an 8-bit CPU two writes, so a watch is reported this many ticks after the first.
const SETTLING_TICKS: u64 = 40;
const NO_WATCH: u32 = 0x2_0000;

/// What an address is marked with.
const BREAKPOINT: u8 = 1;
const INSIDE: u8 = 2;
const OUTSIDE: u8 = 4;
const GATE: u8 = 8;
const EITHER_SIDE: u8 = INSIDE | OUTSIDE;

pub struct Traps {
    /// In order.
    breakpoints: Vec<u16>,
    /// For each address, so that the test is quick enough for every instruction.
    marks: Box<[u8; 0x1_0000]>,
    /// The marks that need a look: breakpoints, and the side of the fence that the CPU is not on.
    wanted: u8,
    watched: u32,
    watch_due: Option<u64>,
    stepping: bool,
    armed: bool,
}

impl Default for Traps {
    fn default() -> Self {
        Self {
            breakpoints: Vec::new(),
            marks: Box::new([0; 0x1_0000]),
            wanted: BREAKPOINT,
            watched: NO_WATCH,
            watch_due: None,
            stepping: false,
            armed: false,
        }
    }
}

impl Traps {
    pub fn set_breakpoints(&mut self, addresses: impl IntoIterator<Item = u16>) {
        for address in &self.breakpoints {
            self.marks[usize::from(*address)] &= !BREAKPOINT;
        }
        self.breakpoints = addresses.into_iter().collect();
        self.breakpoints.sort_unstable();
        for address in &self.breakpoints {
            self.marks[usize::from(*address)] |= BREAKPOINT;
        }
        self.rearm();
    }

    /// Stops the CPU when it comes from elsewhere to an address `inside`, but for the `gates`.
    pub fn set_fence(&mut self, inside: &[RangeInclusive<u16>], gates: &[u16]) {
        for mark in self.marks.iter_mut() {
            *mark = *mark & BREAKPOINT | OUTSIDE;
        }
        for address in inside.iter().cloned().flatten() {
            let mark = &mut self.marks[usize::from(address)];
            *mark = *mark & BREAKPOINT | INSIDE;
        }
        for gate in gates {
            self.marks[usize::from(*gate)] |= GATE;
        }
        self.wanted = BREAKPOINT | EITHER_SIDE;
        self.rearm();
    }

    pub fn remove_fence(&mut self) {
        self.wanted = BREAKPOINT;
        self.rearm();
    }

    pub fn has_fence(&self) -> bool {
        self.wanted & EITHER_SIDE != 0
    }

    /// For a host that moves the CPU: it may turn up on either side of the fence.
    pub fn forget_side(&mut self) {
        if self.has_fence() {
            self.wanted |= EITHER_SIDE;
        }
    }

    /// Watches the two bytes at an address, or nothing.
    pub fn watch(&mut self, address: Option<u16>) {
        self.watched = address.map_or(NO_WATCH, u32::from);
    }

    /// Stops after the next instruction.
    pub fn step(&mut self) {
        (self.stepping, self.armed) = (true, true);
    }

    fn rearm(&mut self) {
        self.armed = self.stepping
            || self.watch_due.is_some()
            || !self.breakpoints.is_empty()
            || self.has_fence();
    }

    #[inline(always)]
    pub(crate) fn is_armed(&self) -> bool {
        self.armed
    }

    #[inline(always)]
    pub(crate) fn may_break_at(&self, pc: u16) -> bool {
        self.marks[usize::from(pc)] & self.wanted != 0
    }

    /// Whether there is a breakpoint at `pc` or above it.
    #[inline(always)]
    pub(crate) fn may_break_from(&self, pc: u16) -> bool {
        self.breakpoints.last().is_some_and(|last| *last >= pc)
    }

    /// When a trap that is not a breakpoint will spring.
    #[inline(always)]
    pub(crate) fn next_due(&self) -> u64 {
        if self.stepping {
            0
        } else {
            self.watch_due.unwrap_or(u64::MAX)
        }
    }

    /// Tells whether the address is watched.
    #[inline(always)]
    pub(crate) fn note_write(&mut self, address: u16, now: u64) -> bool {
        let is_watched = u32::from(address).wrapping_sub(self.watched) < 2;
        if is_watched {
            self.watch_due.get_or_insert(now + SETTLING_TICKS);
            self.armed = true;
        }
        is_watched
    }

    /// Asked after each instruction at which one may spring.
    #[inline(always)]
    pub(crate) fn check(&mut self, pc: u16, now: u64) -> Option<Stop> {
        if self.armed {
            self.spring(pc, now)
        } else {
            None
        }
    }

    fn spring(&mut self, pc: u16, now: u64) -> Option<Stop> {
        let mark = self.marks[usize::from(pc)];
        let was_outside = self.wanted & EITHER_SIDE == INSIDE;
        if mark & self.wanted & EITHER_SIDE != 0 {
            self.wanted = BREAKPOINT | !mark & EITHER_SIDE;
        }
        let stop = if std::mem::take(&mut self.stepping) {
            Stop::Step
        } else if mark & BREAKPOINT != 0 {
            Stop::Breakpoint(pc)
        } else if was_outside && mark == INSIDE {
            Stop::Trespass(pc)
        } else {
            self.watch_due
                .take_if(|due| now >= *due)
                .map(|_| Stop::Watch)?
        };
        self.rearm();
        Some(stop)
    }
}
