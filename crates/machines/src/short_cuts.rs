//! How a machine avoids running what need not be run. Every short cut leaves the same state as the
//! long way.
//!
//! A machine knows when its next event is due. Until then it is *calm*: the CPU runs with no look
//! at the chips, and delay loops are passed over. Now and then one stretch is run with care
//! instead, as a [`Lap`]; if that comes back to where it began and has changed nothing, it is a
//! wait, and would go round in the same way until the event.

use typein_cpu::Countdown;

use crate::Bench;

/// The longest wait that is looked for, in instructions.
const MOST_LAP_STEPS: u32 = 64;
/// After a wait has been found, looks come this many to a frame. Each failure makes them rarer.
const MOST_LOOKS_PER_FRAME: u64 = 64;

pub struct ShortCuts {
    /// Tests turn them off, to compare.
    pub are_allowed: bool,
    /// The ticks that have been passed over.
    pub ticks_saved: u64,
    calm_until: u64,
    next_look: u64,
    look_interval: u64,
    pub(crate) lap: Lap,
}

impl Default for ShortCuts {
    fn default() -> Self {
        Self {
            are_allowed: true,
            ticks_saved: 0,
            calm_until: 0,
            next_look: 0,
            look_interval: 0,
            lap: Lap::default(),
        }
    }
}

/// A stretch of code that may turn out to be a wait.
#[derive(Default)]
pub(crate) struct Lap {
    is_open: bool,
    /// Each byte that has been written, by its place in memory, with what it held at first.
    written: Vec<(usize, u8)>,
}

impl Lap {
    #[inline(always)]
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// The CPU has done something that leaves a trace outside memory, or depends on the time.
    #[inline(always)]
    pub fn spoil(&mut self) {
        self.is_open = false;
    }

    #[inline(always)]
    pub fn note_write(&mut self, index: usize, old: u8) {
        if self.is_open {
            self.remember(index, old);
        }
    }

    #[cold]
    fn remember(&mut self, index: usize, old: u8) {
        if self.written.iter().all(|(own, _)| *own != index) {
            self.written.push((index, old));
        }
    }
}

/// Finds waits. `S` is all the state outside memory that an unspoilt lap can change.
#[derive(Default)]
pub(crate) struct WaitFinder<S> {
    state: S,
    pc: u16,
    began: u64,
    event: u64,
    steps: u32,
}

pub(crate) enum Finding {
    Nothing,
    LapBegins,
    /// The CPU has just been round a wait, in this many ticks.
    Wait(u64),
}

impl<S: PartialEq> WaitFinder<S> {
    /// To be asked whenever calm ends. Nothing but the CPU acts before `event`.
    #[inline(always)]
    pub fn follow(
        &mut self,
        bench: &mut Bench,
        (pc, event): (u16, u64),
        memory: &[u8],
        state: impl FnOnce() -> S,
    ) -> Finding {
        let (now, frame) = (bench.now, u64::from(bench.ticks_per_frame));
        let cuts = &mut bench.short_cuts;
        if cuts.lap.is_open {
            self.steps += 1;
            if now >= event.min(self.event) || self.steps > MOST_LAP_STEPS {
                cuts.lap.spoil();
            } else if pc == self.pc && state() == self.state {
                cuts.lap.is_open = false;
                let mut written = cuts.lap.written.iter();
                if written.all(|(index, old)| memory[*index] == *old) {
                    (cuts.next_look, cuts.look_interval) = (event, 0);
                    return Finding::Wait(now - self.began);
                }
            }
        } else if now >= cuts.next_look && now < event {
            cuts.look_interval =
                (cuts.look_interval * 3 / 2).clamp(frame / MOST_LOOKS_PER_FRAME, frame);
            cuts.next_look = now + cuts.look_interval;
            cuts.lap.is_open = true;
            cuts.lap.written.clear();
            *self = Self {
                state: state(),
                pc,
                began: now,
                event,
                steps: 0,
            };
            return Finding::LapBegins;
        }
        Finding::Nothing
    }
}

impl ShortCuts {
    /// The next instruction must be run with care.
    #[inline(always)]
    pub(crate) fn end_calm(&mut self) {
        self.calm_until = 0;
    }

    /// Something has happened that neither calm nor a lap may go on after.
    #[inline(always)]
    pub(crate) fn disturb(&mut self) {
        self.end_calm();
        self.lap.spoil();
    }

    /// The CPU is surely waiting.
    pub(crate) fn look_now(&mut self) {
        self.next_look = 0;
    }
}

impl Bench {
    /// The next event, given the chips' own: the frame's end and the traps count too.
    #[inline(always)]
    pub(crate) fn next_event(&self, of_chips: u64) -> u64 {
        if self.short_cuts.are_allowed {
            of_chips.min(self.frame_end()).min(self.traps.next_due())
        } else {
            0
        }
    }

    #[inline(always)]
    pub(crate) fn be_calm_until(&mut self, event: u64) {
        self.short_cuts.calm_until = event;
    }

    /// The same, for a machine that has a [`WaitFinder`].
    #[inline(always)]
    pub(crate) fn be_calm_between_looks(&mut self, event: u64) {
        let cuts = &self.short_cuts;
        self.be_calm_until(if cuts.lap.is_open {
            0
        } else {
            event.min(cuts.next_look)
        });
    }

    #[inline(always)]
    pub(crate) fn is_calm(&self, pc: u16) -> bool {
        self.now < self.short_cuts.calm_until && !self.traps.may_break_at(pc)
    }

    /// Tells the traps of a write.
    #[inline(always)]
    pub(crate) fn note_write(&mut self, address: u16) {
        if self.traps.note_write(address, self.now) {
            self.short_cuts.disturb();
        }
    }

    /// Passes the time of a delay loop's laps, and tells of how many. One more fits into the calm.
    #[inline]
    pub(crate) fn pass_laps<C>(&mut self, countdown: &Countdown<C>, ticks_per_cycle: u32) -> u32 {
        let mut code = (0..countdown.bytes).map(|offset| countdown.address.wrapping_add(offset));
        if self.traps.is_armed() && code.any(|address| self.traps.may_break_at(address)) {
            return 0;
        }
        let ticks = countdown.cycles * ticks_per_cycle;
        // Calm never outlasts a frame.
        let spare = self.short_cuts.calm_until.saturating_sub(self.now + 1) as u32;
        let laps = countdown.laps.min((spare / ticks).saturating_sub(1));
        self.pass(u64::from(laps * ticks));
        laps
    }

    /// Passes the time of a wait's laps, and tells of how many. One more fits before `event`.
    pub(crate) fn pass_wait(&mut self, lap_ticks: u64, event: u64) -> u64 {
        let laps = ((event - self.now - 1) / lap_ticks).saturating_sub(1);
        self.pass(laps * lap_ticks);
        laps
    }

    #[inline(always)]
    pub(crate) fn pass(&mut self, ticks: u64) {
        self.now += ticks;
        self.short_cuts.ticks_saved += ticks;
    }
}
