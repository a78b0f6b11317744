//! The VIC-20 as snapshots store it. See [`crate::stored`].

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use typein_cpu::m6502::Registers;

use super::Vic20;
use super::serial_bus::{Pulled, Role, SerialBus, Step};
use super::via::{StoredVia, Via};
use crate::checks::{Checked, check};
use crate::stored_bench::StoredBench;
use crate::{Joystick, Keys};

/// The longest that a voice can have to wait for its next step.
const MOST_VOICE_TICKS: u64 = 128 * 32;

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredVic20 {
    cpu: Registers,
    board: StoredBoard,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredBoard {
    bench: StoredBench,
    memory: ByteBuf,
    vic: StoredVic,
    nmi_via: StoredVia,
    irq_via: StoredVia,
    /// NMI is low, and the CPU has already answered it.
    nmi_was_low: bool,
    /// NMI has fallen, and the CPU has yet to answer, even if it has risen again.
    #[serde(default)]
    nmi_is_due: bool,
    #[serde(default)]
    serial_bus: StoredSerialBus,
    keys: Keys,
    joystick: Joystick,
    tape_key: u16,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredVic {
    registers: [u8; 16],
    #[serde(default)]
    tones: [u8; 3],
    #[serde(default)]
    next_voice_steps: [u64; 4],
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct StoredSerialBus {
    computer: Pulled,
    step: Step,
    since: u64,
    role: Role,
    secondary: u8,
    byte: u8,
    bits: u8,
    is_last: bool,
}

impl Vic20 {
    pub fn store(&self) -> StoredVic20 {
        let board = &self.board;
        StoredVic20 {
            cpu: self.cpu.registers(),
            board: StoredBoard {
                bench: board.bench.store(),
                memory: board.memory.store(),
                vic: StoredVic {
                    registers: board.vic.registers,
                    tones: board.vic.voices.tones,
                    next_voice_steps: board.vic.voices.next_step,
                },
                nmi_via: board.nmi_via.store(),
                irq_via: board.irq_via.store(),
                nmi_was_low: board.nmi_via.is_requesting() && !board.nmi_via.has_new_request(),
                nmi_is_due: board.nmi_via.has_new_request(),
                serial_bus: board.serial_bus.store(),
                keys: board.keys,
                joystick: board.joystick,
                tape_key: board.tape_key,
            },
        }
    }

    pub fn restore(&mut self, stored: &StoredVic20) -> Checked {
        self.cpu = stored.cpu.into();
        let board = &mut self.board;
        let stored = &stored.board;
        board.bench.restore(&stored.bench)?;
        board.memory.restore(&stored.memory)?;
        board.vic.registers = stored.vic.registers;
        let now = board.bench.now;
        let (voices, next_steps) = (&mut board.vic.voices, stored.vic.next_voice_steps);
        let are_near = next_steps.iter().all(|at| *at <= now + MOST_VOICE_TICKS);
        check(are_near, "a voice")?;
        (voices.tones, voices.next_step) = (stored.vic.tones, next_steps);
        voices.played_until = board.bench.frame_start();
        let nmi_is_due = stored.nmi_is_due || stored.nmi_via.is_requesting() && !stored.nmi_was_low;
        board.nmi_via = Via::restore(&stored.nmi_via, now, nmi_is_due)?;
        board.irq_via = Via::restore(&stored.irq_via, now, false)?;
        board
            .serial_bus
            .restore(&stored.serial_bus, board.bench.now)?;
        board.keys = stored.keys;
        board.joystick = stored.joystick;
        board.tape_key = stored.tape_key;
        Ok(())
    }
}

impl SerialBus {
    fn store(&self) -> StoredSerialBus {
        StoredSerialBus {
            computer: self.computer,
            step: self.step,
            since: self.since,
            role: self.role,
            secondary: self.secondary,
            byte: self.byte,
            bits: self.bits,
            is_last: self.is_last,
        }
    }

    fn restore(&mut self, stored: &StoredSerialBus, now: u64) -> Checked {
        check(stored.since <= now, "the serial bus")?;
        *self = Self {
            computer: stored.computer,
            step: stored.step,
            since: stored.since,
            role: stored.role,
            secondary: stored.secondary,
            byte: stored.byte,
            bits: stored.bits,
            is_last: stored.is_last,
        };
        Ok(())
    }
}
