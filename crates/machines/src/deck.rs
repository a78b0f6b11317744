//! One tape deck for all four machines. It plays one signal and records another.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use typein_media::{NANOSECONDS_PER_SECOND, Signal};

use crate::checks::{Checked, check};

/// Pulses of these lengths, in nanoseconds, two in a row, are taken for data being saved.
const DATA_PULSES: std::ops::Range<u64> = 90_000..1_300_000;
/// A recording ends after this many seconds without data.
const QUIET_SECONDS: u64 = 2;
const MOST_RECORDED_PULSES: usize = 16 << 20;
/// A machine with no motor control is taken to be loading if it listens this often in a frame.
const LISTENS_TO_START: u32 = 100;
/// The usual Spectrum loader looks away for a second when a leader begins, so only a gap stops the
/// tape sooner.
const QUIET_FRAMES_TO_STOP: u8 = 65;
const SHORTEST_GAP_NANOSECONDS: u32 = 20_000_000;

pub struct Deck {
    ticks_per_second: u32,
    tape: Arc<Signal>,
    position: usize,
    /// When the pulse at `position` began; while the motor is off, how long it has played.
    pulse_start: u64,
    motor: bool,
    listens: u32,
    was_listened_to: bool,
    quiet_frames: u8,
    recorder: Option<Recorder>,
}

#[derive(Default)]
pub struct Recorder {
    level: bool,
    last_edge: u64,
    last_pulse: u64,
    last_data: u64,
    current: Signal,
    finished: Vec<Signal>,
}

impl Deck {
    pub(crate) fn new(ticks_per_second: u32) -> Self {
        let tape = Arc::default();
        Self {
            ticks_per_second,
            tape,
            position: 0,
            pulse_start: 0,
            motor: false,
            listens: 0,
            was_listened_to: false,
            quiet_frames: 0,
            recorder: None,
        }
    }

    /// Puts a tape in without moving the position.
    pub fn insert(&mut self, tape: Arc<Signal>) {
        self.tape = tape;
    }

    pub fn tape(&self) -> &Arc<Signal> {
        &self.tape
    }

    /// The index of the pulse under the head.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn wind_to(&mut self, position: usize, now: u64) {
        (self.position, self.pulse_start) = (position, if self.motor { now } else { 0 });
    }

    #[inline]
    pub fn has_tape_left(&self) -> bool {
        self.position < self.tape.pulses.len()
    }

    #[inline]
    pub fn is_playing(&self) -> bool {
        self.motor && self.has_tape_left()
    }

    /// From now on, what the machine saves is kept.
    pub fn enable_recording(&mut self) {
        self.recorder.get_or_insert_default();
    }

    /// Takes over what a saved state leaves out: the tape and the recorder.
    pub(crate) fn take_over(&mut self, other: &mut Self) {
        self.tape = other.tape.clone();
        self.recorder = other.recorder.take().map(|old| Recorder {
            finished: old.finished,
            ..Recorder::default()
        });
    }

    /// Takes the recorder out, or puts it back.
    pub fn swap_recorder(&mut self, recorder: Option<Recorder>) -> Option<Recorder> {
        std::mem::replace(&mut self.recorder, recorder)
    }

    pub(crate) fn can_record(&self) -> bool {
        self.recorder.is_some()
    }

    pub fn is_recording(&self) -> bool {
        self.recorder
            .as_ref()
            .is_some_and(|recorder| !recorder.current.pulses.is_empty())
    }

    /// The recordings that have ended; with `and_current`, also one that has not.
    pub fn take_recordings(&mut self, and_current: bool) -> Vec<Signal> {
        let Some(recorder) = &mut self.recorder else {
            return Vec::new();
        };
        if and_current {
            recorder.finish();
        }
        std::mem::take(&mut recorder.finished)
    }

    pub fn motor_runs(&self) -> bool {
        self.motor
    }

    pub(crate) fn set_motor(&mut self, now: u64, on: bool) {
        if on != self.motor {
            self.level(now);
            (self.motor, self.pulse_start) = (on, now.saturating_sub(self.pulse_start));
        }
    }

    /// When the level next changes.
    #[inline]
    pub(crate) fn next_edge(&self) -> u64 {
        match self.tape.pulses.get(self.position) {
            Some(&pulse) if self.motor => {
                let scaled = u64::from(pulse) * u64::from(self.ticks_per_second);
                self.pulse_start + (scaled + NANOSECONDS_PER_SECOND / 2) / NANOSECONDS_PER_SECOND
            }
            _ => u64::MAX,
        }
    }

    #[inline]
    pub(crate) fn level(&mut self, now: u64) -> bool {
        while let edge = self.next_edge()
            && edge <= now
        {
            (self.position, self.pulse_start) = (self.position + 1, edge);
        }
        self.position % 2 == 1
    }

    /// Notes that the machine has read its tape input as a loader would.
    pub(crate) fn note_listening(&mut self) {
        self.listens = self.listens.saturating_add(1);
    }

    /// Whether the machine has listened like a loader in this frame.
    pub(crate) fn was_listening(&self) -> bool {
        self.listens >= LISTENS_TO_START
    }

    /// Whether it did so in the last whole frame.
    pub fn is_listened_to(&self) -> bool {
        self.was_listened_to
    }

    /// Once a frame, stands in for the hand of a Sinclair's owner.
    pub(crate) fn follow_loader(&mut self, now: u64) {
        self.level(now);
        let is_in_gap = self
            .tape
            .pulses
            .get(self.position)
            .is_none_or(|&pulse| pulse >= SHORTEST_GAP_NANOSECONDS);
        self.quiet_frames = match (self.was_listening(), is_in_gap) {
            (true, _) => QUIET_FRAMES_TO_STOP,
            (false, true) => 0,
            (false, false) => self.quiet_frames.saturating_sub(1),
        };
        self.set_motor(now, self.quiet_frames > 0);
    }

    /// The machine's tape output is now at `level`.
    #[inline]
    pub(crate) fn record(&mut self, now: u64, level: bool) {
        if let Some(recorder) = self
            .recorder
            .as_mut()
            .filter(|recorder| recorder.level != level)
        {
            let ticks =
                (now - recorder.last_edge).min(QUIET_SECONDS * u64::from(self.ticks_per_second));
            recorder.edge(
                now,
                ticks * NANOSECONDS_PER_SECOND / u64::from(self.ticks_per_second),
            );
        }
    }

    /// Catches up, once a frame.
    pub(crate) fn advance(&mut self, now: u64) {
        self.was_listened_to = self.was_listening();
        self.listens = 0;
        self.level(now);
        let quiet = QUIET_SECONDS * u64::from(self.ticks_per_second);
        if let Some(recorder) = &mut self.recorder
            && (now > recorder.last_data + quiet
                || recorder.current.pulses.len() > MOST_RECORDED_PULSES)
        {
            recorder.finish();
        }
    }
}

impl Recorder {
    fn edge(&mut self, now: u64, pulse: u64) {
        if DATA_PULSES.contains(&pulse) && DATA_PULSES.contains(&self.last_pulse) {
            if self.current.pulses.is_empty() {
                self.current.hold(self.level, NANOSECONDS_PER_SECOND / 2);
                self.current.hold(!self.level, self.last_pulse);
            }
            self.last_data = now;
        }
        if !self.current.pulses.is_empty() {
            self.current.hold(self.level, pulse);
        }
        (self.level, self.last_edge, self.last_pulse) = (!self.level, now, pulse);
    }

    fn finish(&mut self) {
        if !self.current.pulses.is_empty() {
            self.current.hold(self.level, NANOSECONDS_PER_SECOND / 2);
            self.finished.push(std::mem::take(&mut self.current));
        }
    }
}

/// The tape is stored beside a machine's state and not in it, since it is big and never changes.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredDeck {
    position: usize,
    pulse_start: u64,
    motor: bool,
    listens: u32,
    quiet_frames: u8,
}

impl Deck {
    pub(crate) fn store(&self) -> StoredDeck {
        StoredDeck {
            position: self.position,
            pulse_start: self.pulse_start,
            motor: self.motor,
            listens: self.listens,
            quiet_frames: self.quiet_frames,
        }
    }

    pub(crate) fn restore(&mut self, stored: &StoredDeck, now: u64) -> Checked {
        check(stored.pulse_start <= now, "the tape's position")?;
        self.position = stored.position;
        self.pulse_start = stored.pulse_start;
        self.motor = stored.motor;
        self.listens = stored.listens;
        self.quiet_frames = stored.quiet_frames;
        Ok(())
    }
}
