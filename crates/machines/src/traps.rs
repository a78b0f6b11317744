//! Ways to stop a machine in mid-frame, for loaders and debuggers. They never change what it does.

/// Why a machine stopped running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    FrameEnd,
    /// The CPU is about to run the instruction at this breakpoint.
    Breakpoint(u16),
    /// The watched word has been written.
    Watch,
    /// One instruction has run.
    Step,
}

/// A word takes an 8-bit CPU two writes, so a watch is reported this many ticks after the first.
const SETTLING_TICKS: u64 = 40;
const NO_WATCH: u32 = 0x2_0000;

pub struct Traps {
    /// In order.
    breakpoints: Vec<u16>,
    /// Marks the breakpoints' low bytes, for a test that is quick enough for every instruction.
    low_bytes: [bool; 256],
    watched: u32,
    watch_due: Option<u64>,
    stepping: bool,
    armed: bool,
}

impl Default for Traps {
    fn default() -> Self {
        Self {
            breakpoints: Vec::new(),
            low_bytes: [false; 256],
            watched: NO_WATCH,
            watch_due: None,
            stepping: false,
            armed: false,
        }
    }
}

impl Traps {
    pub fn set_breakpoints(&mut self, addresses: impl IntoIterator<Item = u16>) {
        self.breakpoints = addresses.into_iter().collect();
        self.breakpoints.sort_unstable();
        self.low_bytes.fill(false);
        for address in &self.breakpoints {
            self.low_bytes[usize::from(*address as u8)] = true;
        }
        self.rearm();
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
        self.armed = self.stepping || self.watch_due.is_some() || !self.breakpoints.is_empty();
    }

    #[inline(always)]
    pub(crate) fn is_armed(&self) -> bool {
        self.armed
    }

    #[inline(always)]
    pub(crate) fn may_break_at(&self, pc: u16) -> bool {
        self.low_bytes[usize::from(pc as u8)]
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
        let stop = if std::mem::take(&mut self.stepping) {
            Stop::Step
        } else if self.breakpoints.contains(&pc) {
            Stop::Breakpoint(pc)
        } else {
            self.watch_due
                .take_if(|due| now >= *due)
                .map(|_| Stop::Watch)?
        };
        self.rearm();
        Some(stop)
    }
}
