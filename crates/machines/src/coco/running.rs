//! The Color Computer's run through a frame, with its short cuts. See [`crate::short_cuts`].

use typein_cpu::m6809::{Lines, Registers};

use super::sam::Speed;
use super::{Board, Coco, FIELD_SYNC_FALLS, LINE_TICKS};
use crate::Stop;
use crate::short_cuts::Finding;

/// What a wait may touch outside memory: the CPU, the keyboard's columns and the field's flag.
pub type WaitState = (Registers, Lines, [u8; 2]);

impl Coco {
    /// Runs to the end of the frame, unless a trap springs.
    pub(super) fn run_cpu(&mut self) -> Option<Stop> {
        let frame_end = self.board.bench.frame_end();
        self.board.bench.short_cuts.disturb();
        while self.board.bench.now < frame_end {
            let event = self.board.bench.next_event(self.board.next_event());
            self.pass_waiting(event);
            self.board.bench.be_calm_between_looks(event);
            self.run_calmly();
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
    fn run_calmly(&mut self) {
        loop {
            let Self { cpu, board, .. } = self;
            let from = cpu.pc();
            board.slow_accesses = 0;
            let cycles = cpu.step(board, board.interrupts);
            board.bench.now += u64::from(match board.sam.speed() {
                Speed::Slow => 2 * cycles,
                Speed::FastRom => cycles + board.slow_accesses,
                Speed::Fast => cycles,
            });
            if cpu.has_looped_from(from) {
                self.pass_delay();
            }
            if !self.board.bench.is_calm(self.cpu.pc()) {
                return;
            }
        }
    }

    #[inline(never)]
    fn pass_delay(&mut self) {
        let Self { cpu, board, .. } = self;
        let ticks_per_cycle = match (board.sam.speed(), cpu.pc()) {
            (_, 0xFEF0..) | (Speed::FastRom, ..0x8000) => return,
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
