//! The VIC-20's run through a frame: interrupts, and short cuts. See [`crate::short_cuts`].

use super::Vic20;
use crate::Stop;
use crate::short_cuts::Finding;

impl Vic20 {
    /// Runs to the end of the frame, unless a trap springs.
    pub(super) fn run_cpu(&mut self) -> Option<Stop> {
        let frame_end = self.board.bench.frame_end();
        self.board.bench.short_cuts.disturb();
        self.board.catch_up();
        while self.board.bench.now < frame_end {
            if !self.take_interrupt() {
                self.run_calmly();
            }
            self.board.catch_up();
            let bench = &mut self.board.bench;
            if let Some(stop) = bench.traps.check(self.cpu.pc, bench.now) {
                return Some(stop);
            }
        }
        None
    }

    fn take_interrupt(&mut self) -> bool {
        let Self { cpu, board, .. } = self;
        match cpu.sampled_cycle(board.bench.now) {
            Some(cycle) if board.nmi_via.take_new_request(cycle) => cpu.nmi(board),
            Some(cycle) if cpu.accepts_irq() && board.irq_via.was_requesting(cycle) => {
                cpu.irq(board)
            }
            _ => return false,
        }
        true
    }

    /// Runs at least one instruction.
    fn run_calmly(&mut self) {
        let Self { cpu, board, waits } = self;
        let is_irq_near = board.irq_via.is_requesting() && !cpu.ignores_irq();
        let event = board
            .bench
            .next_event(if is_irq_near || board.nmi_via.has_new_request() {
                0
            } else {
                let timers = board.nmi_via.next_event().min(board.irq_via.next_event());
                timers.min(board.bench.deck.next_edge())
            });
        let (place, state) = ((cpu.pc, event), || cpu.registers());
        if let Finding::Wait(ticks) =
            waits.follow(&mut board.bench, place, &board.memory[..], state)
        {
            board.bench.pass_wait(ticks, event);
        }
        board.bench.be_calm_between_looks(event);
        if event == 0 {
            cpu.step(board);
        } else {
            cpu.run(board);
        }
    }
}
