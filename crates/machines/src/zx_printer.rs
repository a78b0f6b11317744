//! The ZX Printer, at any port with A2 low. A stylus sweeps the paper and burns a row of 256 dots.
//!
//! Software waits for the stylus to reach the paper, and then for the encoder to reach each dot.
//! The model follows those waits: a row begins when the paper is seen, and each write that follows
//! a pulse of the encoder is one dot. So late software prints straight, where the real one smears.

use serde::{Deserialize, Serialize};

use crate::Bench;
use crate::checks::{Checked, check};

const DOTS: u16 = 256;
const DOT_TICKS: u64 = 250;
/// The stylus is off the paper for a third of its sweep.
const RETURN_TICKS: u64 = DOTS as u64 / 2 * DOT_TICKS;
const ROM_PORT: u8 = 0xFB;

const STYLUS: u8 = 0x80;
const MOTOR_OFF: u8 = 0x04;
const SLOW: u8 = 0x02;

const ON_PAPER: u8 = 0x80;
const PRESENT: u8 = 0x3E;
const ENCODER: u8 = 0x01;

pub struct ZxPrinter {
    /// The last byte written.
    control: u8,
    /// When the stylus reaches the paper, while it is off it.
    paper_due: u64,
    dot_due: u64,
    paper_latch: bool,
    /// The next dot, while the stylus is on the paper.
    dot: Option<u16>,
    row: [u8; 32],
}

impl Default for ZxPrinter {
    fn default() -> Self {
        Self {
            control: MOTOR_OFF,
            paper_due: 0,
            dot_due: 0,
            paper_latch: false,
            dot: None,
            row: [0; 32],
        }
    }
}

impl ZxPrinter {
    /// The ULA has the even ports.
    #[inline(always)]
    pub fn is_at(port: u16) -> bool {
        port & 5 == 1
    }

    /// What the port reads, if the printer is connected.
    #[cold]
    pub fn read(&mut self, port: u16, bench: &mut Bench) -> Option<u8> {
        if !bench.printer.is_connected {
            bench.printer.was_missed |= port as u8 == ROM_PORT;
            return None;
        }
        self.catch_up(bench);
        if self.is_running() && self.dot.is_none() && bench.now >= self.paper_due {
            self.dot = Some(0);
            self.dot_due = bench.now;
            self.paper_latch = true;
        }
        let on_paper = self.paper_latch || self.control & STYLUS != 0;
        let at_dot = self.is_running() && bench.now >= self.dot_due;
        Some(PRESENT | (u8::from(on_paper) * ON_PAPER) | (u8::from(at_dot) * ENCODER))
    }

    #[cold]
    pub fn write(&mut self, value: u8, bench: &mut Bench) {
        if !bench.printer.is_connected {
            return;
        }
        self.catch_up(bench);
        let now = bench.now;
        if !self.is_running() {
            self.paper_due = now + RETURN_TICKS;
        }
        self.control = value;
        self.paper_latch = false;
        if !self.is_running() {
            self.end_row(bench);
        } else if now >= self.dot_due {
            self.dot_due = (self.dot_due + self.dot_ticks()).max(now + 1);
            self.burn_dot(bench);
        }
    }

    fn is_running(&self) -> bool {
        self.control & MOTOR_OFF == 0
    }

    fn dot_ticks(&self) -> u64 {
        DOT_TICKS << u8::from(self.control & SLOW != 0)
    }

    /// With no more writes, the stylus crosses the rest of the paper as it is.
    fn catch_up(&mut self, bench: &mut Bench) {
        if let Some(dot) = self.dot
            && bench.now > self.dot_due + u64::from(DOTS - dot) * self.dot_ticks() + RETURN_TICKS
        {
            (dot..DOTS).for_each(|_| self.burn_dot(bench));
        }
    }

    fn burn_dot(&mut self, bench: &mut Bench) {
        let Some(dot) = self.dot else { return };
        self.row[usize::from(dot / 8)] |= (self.control & STYLUS) >> (dot % 8);
        self.dot = Some(dot + 1);
        if dot + 1 == DOTS {
            self.end_row(bench);
        }
    }

    fn end_row(&mut self, bench: &mut Bench) {
        if self.dot.take().is_some() {
            bench.printer.print(&std::mem::take(&mut self.row));
            self.paper_due = bench.now + RETURN_TICKS;
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredZxPrinter {
    control: u8,
    paper_due: u64,
    dot_due: u64,
    paper_latch: bool,
    dot: Option<u16>,
    row: [u8; 32],
}

impl Default for StoredZxPrinter {
    fn default() -> Self {
        ZxPrinter::default().store()
    }
}

impl ZxPrinter {
    pub fn store(&self) -> StoredZxPrinter {
        StoredZxPrinter {
            control: self.control,
            paper_due: self.paper_due,
            dot_due: self.dot_due,
            paper_latch: self.paper_latch,
            dot: self.dot,
            row: self.row,
        }
    }

    pub fn restore(&mut self, stored: &StoredZxPrinter, now: u64) -> Checked {
        let is_soon = stored.paper_due.max(stored.dot_due) <= now + RETURN_TICKS;
        let is_on_paper = stored.dot.is_none_or(|dot| dot < DOTS);
        check(is_soon && is_on_paper, "the printer's stylus")?;
        *self = Self {
            control: stored.control,
            paper_due: stored.paper_due,
            dot_due: stored.dot_due,
            paper_latch: stored.paper_latch,
            dot: stored.dot,
            row: stored.row,
        };
        Ok(())
    }
}
