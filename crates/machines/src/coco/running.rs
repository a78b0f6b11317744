//! The Color Computer's run through a frame, with its short cuts. See [`crate::short_cuts`].

use typein_cpu::m6809::Bus;

use super::sam::{self, Speed};
use super::{Board, CHIPS, Coco, FIELD_SYNC_FALLS, LINE_TICKS};
use crate::Stop;
use crate::short_cuts::Finding;

/// An instruction or a delay loop that begins below this has no byte among the chips.
const CODE_END: u16 = CHIPS - 16;

/// The board while the SAM [is as usual](sam::Sam::is_usual), when addresses are quicker to decode.
struct UsualBoard<'a>(&'a mut Board);

impl Bus for UsualBoard<'_> {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        if address < CHIPS {
            self.peek(address)
        } else {
            self.0.read_chip(address)
        }
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        self.0.write(address, value);
    }

    #[inline(always)]
    fn peek(&self, address: u16) -> u8 {
        const { assert!(sam::ROM == 2 * 0x8000) };
        self.0.memory[usize::from(address) + usize::from(address & 0x8000)]
    }
}

impl Coco {
    /// Runs to the end of the frame, unless a trap springs.
    pub(super) fn run_cpu(&mut self) -> Option<Stop> {
        let frame_end = self.board.bench.frame_end();
        self.board.bench.short_cuts.disturb();
        while self.board.bench.now < frame_end {
            let event = self.board.bench.next_event(self.board.next_event());
            self.pass_waiting(event);
            self.board.bench.be_calm_between_looks(event);
            self.run_calmly(event > 0 && self.board.sam.is_usual());
            self.board.catch_up();
            let bench = &mut self.board.bench;
            if let Some(stop) = bench.traps.check(self.cpu.pc(), bench.now) {
                return Some(stop);
            }
        }
        None
    }

    /// Runs at least one instruction.
    #[inline(never)]
    fn run_calmly(&mut self, may_move_quickly: bool) {
        let quick_end = if may_move_quickly { CODE_END } else { 0 };
        loop {
            let Self { cpu, board, .. } = self;
            let (from, lines) = (cpu.pc(), board.interrupts);
            if from < quick_end
                && let Some(cycles) = cpu.move_data(&mut UsualBoard(board), lines)
            {
                board.bench.now += u64::from(2 * cycles);
            } else {
                self.step();
            }
            if self.cpu.has_looped_from(from) {
                self.pass_delay();
            }
            if !self.board.bench.is_calm(self.cpu.pc()) {
                return;
            }
        }
    }

    #[inline(always)]
    fn step(&mut self) {
        let Self { cpu, board, .. } = self;
        board.slow_accesses = 0;
        // A speed poke acts from the next instruction.
        let speed = board.sam.speed();
        let cycles = cpu.step(board, board.interrupts);
        board.bench.now += u64::from(match speed {
            Speed::Slow => 2 * cycles,
            Speed::FastRom => cycles + board.slow_accesses,
            Speed::Fast => cycles,
        });
    }

    #[inline(never)]
    fn pass_delay(&mut self) {
        let Self { cpu, board, .. } = self;
        let ticks_per_cycle = match (board.sam.speed(), cpu.pc()) {
            (_, CODE_END..) | (Speed::FastRom, ..0x8000) => return,
            (Speed::Slow, _) => 2,
            _ => 1,
        };
        if let Some(countdown) = cpu.countdown(board, board.interrupts) {
            cpu.count_down(
                &countdown,
                board.bench.pass_laps(&countdown, ticks_per_cycle),
            );
        }
    }

    fn pass_waiting(&mut self, event: u64) {
        let Self { cpu, board, waits } = self;
        let columns = &board.keyboard_pia.b;
        let state = || {
            (
                cpu.registers(),
                board.interrupts,
                [columns.data, columns.control],
            )
        };
        let place = (cpu.pc(), event);
        if let Finding::Wait(ticks) =
            waits.follow(&mut board.bench, place, &board.memory[..], state)
        {
            board.bench.pass_wait(ticks, event);
        }
    }
}

impl Board {
    /// The end of a line counts only if something shows it at once. If not, lines wait until a chip
    /// is touched.
    fn next_event(&self) -> u64 {
        let is_each_line_seen = self.bench.picture.is_wanted()
            || self.bench.deck.motor_runs()
            || self.keyboard_pia.a.may_interrupt()
            || self.cartridge_starts && self.sound_pia.b.may_interrupt();
        match self.line {
            _ if is_each_line_seen => self.next_line,
            ..FIELD_SYNC_FALLS => self.bench.frame_start() + FIELD_SYNC_FALLS as u64 * LINE_TICKS,
            _ => u64::MAX,
        }
    }
}
