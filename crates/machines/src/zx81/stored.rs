//! The ZX81 as snapshots store it. See [`crate::stored`].

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use typein_cpu::z80::Registers;

use super::Zx81;
use super::ula::{LINE_TICKS, MOST_LINES, Ula};
use crate::Keys;
use crate::checks::{Checked, check, restore_z80};
use crate::stored_bench::StoredBench;
use crate::zx_printer::StoredZxPrinter;

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredZx81 {
    cpu: Registers,
    board: StoredBoard,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredBoard {
    bench: StoredBench,
    /// The lower 32K.
    memory: ByteBuf,
    /// The upper, if there is RAM in it.
    #[serde(default)]
    high_memory: ByteBuf,
    ula: StoredUla,
    #[serde(default)]
    printer: StoredZxPrinter,
    keys: Keys,
    last_refresh: u16,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredUla {
    nmi_on: bool,
    nmi_pending: bool,
    row: u8,
    next_line: u64,
    sync_start: Option<u64>,
    television_line: usize,
}

const HALF: usize = 0x8000;

impl StoredZx81 {
    pub fn memory_size(&self) -> usize {
        HALF + self.board.high_memory.len()
    }
}

impl Zx81 {
    pub fn store(&self) -> StoredZx81 {
        let board = &self.board;
        let (memory, high_memory) = board.memory[..board.map.memory_size()].split_at(HALF);
        StoredZx81 {
            cpu: self.cpu.registers(),
            board: StoredBoard {
                bench: board.bench.store(),
                memory: memory.to_vec().into(),
                high_memory: high_memory.to_vec().into(),
                ula: board.ula.store(),
                printer: board.printer.store(),
                keys: board.keys,
                last_refresh: board.last_refresh,
            },
        }
    }

    pub fn restore(&mut self, stored: &StoredZx81) -> Checked {
        restore_z80(&mut self.cpu, &stored.cpu)?;
        let board = &mut self.board;
        let stored = &stored.board;
        board.bench.restore(&stored.bench)?;
        let sizes = [stored.memory.len(), HALF + stored.high_memory.len()];
        check(
            sizes == [HALF, board.map.memory_size()],
            "the size of memory",
        )?;
        board.memory.load(0, &stored.memory);
        board.memory.load(HALF, &stored.high_memory);
        board.ula.restore(&stored.ula, board.bench.now)?;
        board.printer.restore(&stored.printer, board.bench.now)?;
        board.keys = stored.keys;
        board.last_refresh = stored.last_refresh;
        Ok(())
    }
}

impl Ula {
    fn store(&self) -> StoredUla {
        StoredUla {
            nmi_on: self.nmi_on,
            nmi_pending: self.nmi_pending,
            row: self.row,
            next_line: self.next_line,
            sync_start: self.sync_start,
            television_line: self.television_line,
        }
    }

    fn restore(&mut self, stored: &StoredUla, now: u64) -> Checked {
        let is_near = stored.next_line.abs_diff(now) <= 2 * LINE_TICKS;
        let is_past = stored.sync_start.is_none_or(|start| start <= now);
        check(is_near && is_past, "the line timer")?;
        check(stored.row < 8, "the row counter")?;
        check(stored.television_line < MOST_LINES, "the television's line")?;
        self.nmi_on = stored.nmi_on;
        self.nmi_pending = stored.nmi_pending;
        self.row = stored.row;
        self.next_line = stored.next_line;
        self.sync_start = stored.sync_start;
        self.television_line = stored.television_line;
        Ok(())
    }
}
