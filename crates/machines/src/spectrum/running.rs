//! The Spectrum's run through a frame, with its short cuts. See [`crate::short_cuts`].

use super::Spectrum;
use super::ula::{INTERRUPT_TICKS, is_contended};
use crate::Stop;
use crate::short_cuts::Finding;

impl Spectrum {
    /// Runs to the end of the frame, unless a trap springs.
    pub(super) fn run_cpu(&mut self) -> Option<Stop> {
        let frame_end = self.board.bench.frame_end();
        self.board.bench.short_cuts.disturb();
        while self.board.bench.now < frame_end {
            if self.board.frame_tick() >= INTERRUPT_TICKS {
                self.run_calmly();
            } else if self.cpu.accepts_interrupt() {
                self.cpu.interrupt(&mut self.board);
            } else {
                self.cpu.step(&mut self.board);
            }
            if self.board.listened {
                self.look_for_loader();
            }
            let bench = &mut self.board.bench;
            if let Some(stop) = bench.traps.check(self.cpu.pc(), bench.now) {
                return Some(stop);
            }
        }
        None
    }

    /// Runs at least one instruction, after the interrupt's time.
    fn run_calmly(&mut self) {
        let event = self.board.bench.next_event(u64::MAX);
        self.pass_waiting(event);
        let Self { cpu, board, .. } = self;
        if event == 0 || !cpu.is_running() {
            return cpu.step(board);
        }
        board.bench.be_calm_between_looks(event);
        loop {
            if self.cpu.step_quickly(&mut self.board) {
                self.pass_delay();
            }
            if !self.board.bench.is_calm(self.cpu.pc()) || !self.cpu.is_running() {
                return;
            }
        }
    }

    #[inline(never)]
    fn pass_delay(&mut self) {
        let Self { cpu, board, .. } = self;
        if let Some(countdown) = cpu.countdown(|address| board.memory[usize::from(address)]) {
            let last = countdown.address.wrapping_add(countdown.bytes - 1);
            if ![countdown.address, last, cpu.refresh_address()]
                .into_iter()
                .any(is_contended)
            {
                cpu.count_down(&countdown, board.bench.pass_laps(&countdown, 1));
            }
        }
    }

    fn pass_waiting(&mut self, event: u64) {
        let Self {
            cpu,
            board,
            waits,
            lap_refresh,
            ..
        } = self;
        if cpu.is_halted() {
            board.bench.short_cuts.look_now();
        }
        let state = || cpu.state_apart_from_r();
        match waits.follow(
            &mut board.bench,
            (cpu.pc(), event),
            &board.memory[..],
            state,
        ) {
            Finding::Nothing => {}
            Finding::LapBegins => {
                *lap_refresh = cpu.refresh_address();
                board.contentions.begin_lap(board.bench.now);
            }
            Finding::Wait(ticks) => {
                let fetches = cpu.refresh_address().wrapping_sub(*lap_refresh) & 0x7F;
                let laps = board.contentions.pass_wait(&mut board.bench, ticks, event);
                cpu.skip_fetches(u64::from(fetches) * laps);
            }
        }
    }
}
