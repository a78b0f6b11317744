//! The VIC-20 as snapshots store it. See [`crate::stored`].

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use typein_cpu::m6502::Registers;

use super::Vic20;
use super::serial_bus::{Pulled, Role, SerialBus, Step};
use super::via::{Timer, Via};
use crate::stored::{Checked, StoredBench, check};
use crate::{Joystick, Keys};

/// The longest that a timer can have to run.
const MOST_TIMER_TICKS: u64 = 0xFFFF + 2;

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
    nmi_was_low: bool,
    #[serde(default)]
    serial_bus: StoredSerialBus,
    keys: Keys,
    joystick: Joystick,
    tape_key: u16,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredVic {
    registers: [u8; 16],
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredVia {
    ports: [u8; 4],
    timers: [StoredTimer; 2],
    shift: u8,
    auxiliary_control: u8,
    peripheral_control: u8,
    flags: u8,
    enabled: u8,
    ca1_low: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredTimer {
    latch: u16,
    runs_out: u64,
    last_ran_out: u64,
    armed: bool,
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
                },
                nmi_via: board.nmi_via.store(),
                irq_via: board.irq_via.store(),
                nmi_was_low: board.nmi_was_low,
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
        board.nmi_via.restore(&stored.nmi_via, board.bench.now)?;
        board.irq_via.restore(&stored.irq_via, board.bench.now)?;
        board.nmi_was_low = stored.nmi_was_low;
        board
            .serial_bus
            .restore(&stored.serial_bus, board.bench.now)?;
        board.keys = stored.keys;
        board.joystick = stored.joystick;
        board.tape_key = stored.tape_key;
        Ok(())
    }
}

impl Via {
    fn store(&self) -> StoredVia {
        StoredVia {
            ports: self.ports,
            timers: self.timers.each_ref().map(Timer::store),
            shift: self.shift,
            auxiliary_control: self.auxiliary_control,
            peripheral_control: self.peripheral_control,
            flags: self.flags,
            enabled: self.enabled,
            ca1_low: self.ca1_low,
        }
    }

    fn restore(&mut self, stored: &StoredVia, now: u64) -> Checked {
        for (timer, stored) in self.timers.iter_mut().zip(&stored.timers) {
            timer.restore(stored, now)?;
        }
        self.ports = stored.ports;
        self.shift = stored.shift;
        self.auxiliary_control = stored.auxiliary_control;
        self.peripheral_control = stored.peripheral_control;
        self.flags = stored.flags;
        self.enabled = stored.enabled;
        self.ca1_low = stored.ca1_low;
        Ok(())
    }
}

impl Timer {
    fn store(&self) -> StoredTimer {
        StoredTimer {
            latch: self.latch,
            runs_out: self.runs_out,
            last_ran_out: self.last_ran_out,
            armed: self.armed,
        }
    }

    fn restore(&mut self, stored: &StoredTimer, now: u64) -> Checked {
        check(stored.runs_out <= now + MOST_TIMER_TICKS, "a timer")?;
        self.latch = stored.latch;
        self.runs_out = stored.runs_out;
        self.last_ran_out = stored.last_ran_out;
        self.armed = stored.armed;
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
