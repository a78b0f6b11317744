//! The devices' side of the serial bus: printer 4 and drive 8.
//!
//! Anyone may pull a line low, and it is high only when all have released it. The computer pulls
//! ATN to send commands, which choose a listener or a talker. For each byte:
//!
//! 1. The talker releases CLOCK, and the listener releases DATA when it is ready.
//! 2. Before the last byte the talker stalls, until the listener has pulled DATA for a moment.
//! 3. Eight bits follow on DATA, low bit first, each valid while CLOCK is released.
//! 4. The listener pulls DATA as its receipt.
//!
//! No device interrupts the CPU, so they catch up only when it looks at the lines or moves them.

use serde::{Deserialize, Serialize};

use crate::Bench;

const PRINTER: u8 = 4;
const DRIVE: u8 = 8;
/// As a device's number, it dismisses them all.
const NOBODY: u8 = 31;
/// The printer's secondary address for small letters, and the character that does the same.
const SMALL_LETTERS_CHANNEL: u8 = 7;
const SMALL_LETTERS: u8 = 0x11;
const RETURN: u8 = 0x0D;

// Times, in ticks of about a microsecond.
const STALL_FOR_LAST_BYTE: u64 = 250;
const STALL_RECEIPT: u64 = 80;
const BETWEEN_BYTES: u64 = 120;
const HALF_BIT: u64 = 60;
const BEFORE_BITS: u64 = 40;

/// The lines that one side pulls low.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pulled {
    pub attention: bool,
    pub clock: bool,
    pub data: bool,
}

/// Where the devices are in the protocol. Snapshots store it, so the names stay.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    #[default]
    Idle,
    /// ATN has fallen, and the computer has yet to take the clock.
    Called,
    /// Holding a last receipt, for a command that was not for these devices.
    Leaving,

    AwaitingTalker,
    ReadyToListen,
    AnsweringStall,
    ReadyForLastByte,
    AwaitingBit,
    AwaitingBitEnd,

    /// The drive is to talk, once the computer has released the clock.
    AwaitingClock,
    Fetching,
    AwaitingListener,
    Stalling,
    AwaitingStallEnd,
    StartingBits,
    SettingBit,
    ShowingBit,
    AwaitingReceipt,
}

/// What the computer has asked of a device. Snapshots store it, so the names stay.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    #[default]
    None,
    PrinterListens,
    DriveListens,
    DriveTalks,
}

#[derive(Default)]
pub struct SerialBus {
    pub computer: Pulled,
    pub step: Step,
    /// When the step began, or the computer last moved a line.
    pub since: u64,
    pub role: Role,
    /// The secondary address, whole.
    pub secondary: u8,
    pub byte: u8,
    /// The bits of `byte` that have passed.
    pub bits: u8,
    pub is_last: bool,
}

impl SerialBus {
    /// The lines that the devices pull.
    pub fn devices(&self) -> Pulled {
        use Step::*;
        let sends_zero = self.byte >> (self.bits & 7) & 1 == 0;
        Pulled {
            attention: false,
            clock: matches!(self.step, Fetching | SettingBit | AwaitingReceipt),
            data: match self.step {
                Called | Leaving | AwaitingTalker | AnsweringStall | AwaitingClock => true,
                SettingBit | ShowingBit => sends_zero,
                _ => false,
            },
        }
    }

    #[inline]
    pub fn catch_up(&mut self, bench: &mut Bench) {
        while self.step != Step::Idle && self.advance(bench) {}
    }

    /// The computer now pulls these lines.
    #[inline]
    pub fn drive(&mut self, lines: Pulled, bench: &mut Bench) {
        if lines != self.computer {
            self.follow(lines, bench);
        }
    }

    #[cold]
    fn follow(&mut self, lines: Pulled, bench: &mut Bench) {
        self.catch_up(bench);
        let before = std::mem::replace(&mut self.computer, lines);
        let anyone_is_there = bench.printer.is_connected || bench.drive.is_connected();
        self.step = match (before.attention, lines.attention, self.role) {
            (false, true, _) if anyone_is_there => Step::Called,
            (true, false, Role::None) => Step::Idle,
            (true, false, Role::DriveTalks) => Step::AwaitingClock,
            (true, false, _) => Step::AwaitingTalker,
            _ => self.step,
        };
        if !matches!(self.step, Step::SettingBit | Step::ShowingBit) {
            self.since = bench.now;
        }
        self.catch_up(bench);
    }

    /// Takes the next step, if its time has come.
    fn advance(&mut self, bench: &mut Bench) -> bool {
        let Some((next, ticks)) = self.next_step(bench) else {
            self.since = bench.now;
            return false;
        };
        if bench.now < self.since + ticks {
            return false;
        }
        self.since += ticks;
        self.step = self.enter(next, bench);
        true
    }

    /// What comes next with the lines as they are, and how long after this step began.
    fn next_step(&self, bench: &Bench) -> Option<(Step, u64)> {
        use Step::*;
        let Pulled { clock, data, .. } = self.computer;
        Some(match self.step {
            Called if clock => (AwaitingTalker, 0),
            Leaving => (Idle, 2 * BETWEEN_BYTES),
            AwaitingTalker if !clock && !bench.drive.is_busy() => (ReadyToListen, BEFORE_BITS),
            ReadyToListen | ReadyForLastByte if clock => (AwaitingBit, 0),
            ReadyToListen => (AnsweringStall, STALL_FOR_LAST_BYTE),
            AnsweringStall => (ReadyForLastByte, STALL_RECEIPT),
            AwaitingBit if !clock => (AwaitingBitEnd, 0),
            AwaitingBitEnd if clock && self.bits < 8 => (AwaitingBit, 0),
            AwaitingBitEnd if clock => (AwaitingTalker, 0),

            AwaitingClock if !clock => (Fetching, 0),
            Fetching => (AwaitingListener, BETWEEN_BYTES),
            AwaitingListener if !data && self.is_last => (Stalling, 0),
            Stalling if data => (AwaitingStallEnd, 0),
            AwaitingListener | AwaitingStallEnd if !data => (StartingBits, 0),
            StartingBits => (SettingBit, BEFORE_BITS),
            SettingBit => (ShowingBit, HALF_BIT),
            ShowingBit if self.bits < 7 => (SettingBit, HALF_BIT),
            ShowingBit => (AwaitingReceipt, HALF_BIT),
            AwaitingReceipt if data => (Fetching, 0),
            _ => return None,
        })
    }

    /// Does the work between this step and `next`, and gives the step that the devices then are at.
    fn enter(&mut self, next: Step, bench: &mut Bench) -> Step {
        use Step::*;
        match (self.step, next) {
            (_, ReadyToListen | StartingBits) => self.bits = 0,
            (_, AwaitingBitEnd) => {
                self.byte = self.byte >> 1 | u8::from(!self.computer.data) << 7;
                self.bits = self.bits.saturating_add(1);
            }
            (AwaitingBitEnd, AwaitingTalker) if self.computer.attention => {
                self.obey(bench);
                if self.role == Role::None {
                    return Leaving;
                }
            }
            (AwaitingBitEnd, AwaitingTalker) => self.hear(bench),
            (ShowingBit, SettingBit) => self.bits += 1,
            (AwaitingReceipt, Fetching) => {
                bench.drive.pass_byte(self.secondary);
                if self.is_last {
                    return Idle;
                }
            }
            // A drive with nothing to say lets go of the bus, and the computer's wait times out.
            (Fetching, _) => match bench.drive.next_byte(self.secondary) {
                Some(found) => (self.byte, self.is_last) = found,
                None => return Idle,
            },
            _ => {}
        }
        next
    }

    /// Takes a byte that was sent under ATN.
    fn obey(&mut self, bench: &mut Bench) {
        const LISTEN: u8 = 1;
        const TALK: u8 = 2;
        let (command, device) = (self.byte >> 5, self.byte & NOBODY);
        if !matches!(command, LISTEN | TALK) {
            self.secondary = self.byte;
            if self.role == Role::DriveListens {
                bench.drive.select(self.secondary);
            }
            return;
        }
        if self.role == Role::DriveListens {
            bench.drive.end_message(self.secondary);
        }
        self.secondary = 0;
        self.role = match (command, device) {
            (LISTEN, PRINTER) if bench.printer.is_connected => Role::PrinterListens,
            (LISTEN, DRIVE) if bench.drive.is_connected() => Role::DriveListens,
            (TALK, DRIVE) if bench.drive.is_connected() => Role::DriveTalks,
            _ => Role::None,
        };
        bench.printer.was_missed |=
            (command, device) == (LISTEN, PRINTER) && self.role == Role::None;
    }

    /// Takes a byte of data.
    fn hear(&mut self, bench: &mut Bench) {
        if self.role == Role::DriveListens {
            return bench.drive.hear(self.secondary, self.byte);
        }
        let starts_line = bench
            .printer
            .paper
            .last()
            .is_none_or(|last| *last == RETURN);
        if starts_line && self.secondary & 15 == SMALL_LETTERS_CHANNEL {
            bench.printer.print(&[SMALL_LETTERS]);
        }
        bench.printer.print(&[self.byte]);
    }
}
