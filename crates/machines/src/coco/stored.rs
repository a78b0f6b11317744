//! The Color Computer as snapshots store it. See [`crate::stored`].

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use typein_cpu::m6809::Registers;

use super::pia::{Pia, Side};
use super::serial_printer::{DATA_BITS, SerialPrinter};
use super::{Coco, LINE_TICKS, LINES, vdg};
use crate::checks::{Checked, check};
use crate::stored_bench::StoredBench;
use crate::{Joystick, Keys};

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredCoco {
    cpu: Registers,
    board: StoredBoard,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredBoard {
    bench: StoredBench,
    memory: ByteBuf,
    font: ByteBuf,
    sam: StoredSam,
    keyboard_pia: StoredPia,
    sound_pia: StoredPia,
    #[serde(default)]
    printer: StoredSerialPrinter,
    line: usize,
    cartridge_starts: bool,
    keys: Keys,
    joystick: Joystick,
    #[serde(default)]
    left_joystick: Joystick,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredSam {
    bits: u16,
    #[serde(default)]
    video_address: Option<u16>,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredPia {
    a: StoredSide,
    b: StoredSide,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredSide {
    data: u8,
    direction: u8,
    control: u8,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct StoredSerialPrinter {
    port: u8,
    written_at: u64,
    bits: Option<u8>,
    character: u8,
    bit_ticks: u64,
}

impl Coco {
    pub fn store(&self) -> StoredCoco {
        let board = &self.board;
        StoredCoco {
            cpu: self.cpu.registers(),
            board: StoredBoard {
                bench: board.bench.store(),
                memory: board.memory.store(),
                font: board.font.store(),
                sam: StoredSam {
                    bits: board.sam.bits(),
                    video_address: Some(board.sam.video_address),
                },
                keyboard_pia: board.keyboard_pia.store(),
                sound_pia: board.sound_pia.store(),
                printer: board.printer.store(),
                line: board.line,
                cartridge_starts: board.cartridge_starts,
                keys: board.keys,
                joystick: board.joysticks[0],
                left_joystick: board.joysticks[1],
            },
        }
    }

    pub fn restore(&mut self, stored: &StoredCoco) -> Checked {
        self.cpu = stored.cpu.into();
        let board = &mut self.board;
        let stored = &stored.board;
        board.bench.restore(&stored.bench)?;
        board.memory.restore(&stored.memory)?;
        board.font.restore(&stored.font)?;
        board.sam.set_bits(stored.sam.bits);
        board.keyboard_pia.restore(&stored.keyboard_pia);
        board.sound_pia.restore(&stored.sound_pia);
        board.update_interrupts();
        board.printer.restore(&stored.printer, board.bench.now)?;
        let has_begun =
            |line| board.bench.frame_start() + line as u64 * LINE_TICKS <= board.bench.now;
        check(
            stored.line < LINES && has_begun(stored.line),
            "the television's line",
        )?;
        board.line = stored.line;
        board.next_line = board.bench.frame_start() + (stored.line as u64 + 1) * LINE_TICKS;
        board.cartridge_starts = stored.cartridge_starts;
        board.keys = stored.keys;
        board.joysticks = [stored.joystick, stored.left_joystick];
        board.sam.begin_field();
        for y in (0..stored.line).filter_map(vdg::picture_line) {
            board.sam.end_picture_line(y);
        }
        board.sam.video_address = stored.sam.video_address.unwrap_or(board.sam.video_address);
        board.catch_up();
        Ok(())
    }
}

impl Pia {
    fn store(&self) -> StoredPia {
        let store = |side: &Side| StoredSide {
            data: side.data,
            direction: side.direction,
            control: side.control,
        };
        StoredPia {
            a: store(&self.a),
            b: store(&self.b),
        }
    }

    fn restore(&mut self, stored: &StoredPia) {
        let restore = |stored: &StoredSide| Side {
            data: stored.data,
            direction: stored.direction,
            control: stored.control,
        };
        self.a = restore(&stored.a);
        self.b = restore(&stored.b);
    }
}

impl SerialPrinter {
    fn store(&self) -> StoredSerialPrinter {
        StoredSerialPrinter {
            port: self.port,
            written_at: self.written_at,
            bits: self.bits,
            character: self.character,
            bit_ticks: self.bit_ticks,
        }
    }

    fn restore(&mut self, stored: &StoredSerialPrinter, now: u64) -> Checked {
        let is_in_character = stored.bits.is_none_or(|bits| bits <= DATA_BITS);
        check(
            stored.written_at <= now && is_in_character,
            "the serial port",
        )?;
        *self = Self {
            port: stored.port,
            written_at: stored.written_at,
            bits: stored.bits,
            character: stored.character,
            bit_ticks: stored.bit_ticks,
        };
        Ok(())
    }
}
