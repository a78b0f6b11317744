//! The Spectrum as snapshots store it. See [`crate::stored`].

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use typein_cpu::z80::Registers;

use super::Spectrum;
use crate::checks::{Checked, check, restore_z80};
use crate::stored_bench::StoredBench;
use crate::zx_printer::StoredZxPrinter;
use crate::{Joystick, Keys};

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredSpectrum {
    cpu: Registers,
    board: StoredBoard,
    last_listen: (u64, [u8; 4]),
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredBoard {
    bench: StoredBench,
    memory: ByteBuf,
    output: u8,
    #[serde(default)]
    printer: StoredZxPrinter,
    keys: Keys,
    joystick: Joystick,
}

impl Spectrum {
    pub fn store(&self) -> StoredSpectrum {
        let board = &self.board;
        StoredSpectrum {
            cpu: self.cpu.registers(),
            board: StoredBoard {
                bench: board.bench.store(),
                memory: board.memory.store(),
                output: board.output,
                printer: board.printer.store(),
                keys: board.keys,
                joystick: board.joystick,
            },
            last_listen: self.last_listen,
        }
    }

    pub fn restore(&mut self, stored: &StoredSpectrum) -> Checked {
        restore_z80(&mut self.cpu, &stored.cpu)?;
        self.last_listen = stored.last_listen;
        let board = &mut self.board;
        let stored = &stored.board;
        board.bench.restore(&stored.bench)?;
        board.frame_start = board.bench.frame_start();
        board.memory.restore(&stored.memory)?;
        board.output = stored.output;
        board.printer.restore(&stored.printer, board.bench.now)?;
        board.keys = stored.keys;
        board.joystick = stored.joystick;
        check(self.last_listen.0 <= board.bench.now, "the tape input")
    }
}
