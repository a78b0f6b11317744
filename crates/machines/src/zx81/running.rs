//! The ZX81's run through a frame: NMI, WAIT and INT, and short cuts. See [`crate::short_cuts`].
//! Its lines are too short for a search for waits to pay.

use super::Zx81;
use crate::Stop;

/// WAIT holds a running CPU this long in every line that has an NMI.
const WAIT_TICKS: u64 = 14;
/// An NMI that ends a halt has its handler start at this place in the line.
const NMI_HANDLER_TICK: u64 = 26;
/// INT is wired to this line of the address bus, and is sampled during refresh.
const A6: u16 = 0x40;

/// How many of these bytes come before one with bit 6 set. It looks at eight at a time.
#[inline(always)]
fn count_characters(bytes: &[u8]) -> usize {
    let are_characters =
        |eight: &&[u8; 8]| u64::from_ne_bytes(**eight) & 0x4040_4040_4040_4040 == 0;
    let whole = 8 * bytes
        .as_chunks()
        .0
        .iter()
        .take_while(are_characters)
        .count();
    whole
        + bytes[whole..]
            .iter()
            .take_while(|byte| *byte & 0x40 == 0)
            .count()
}

impl Zx81 {
    /// Runs to the end of the frame, unless a trap springs.
    pub(super) fn run_cpu(&mut self) -> Option<Stop> {
        let frame_end = self.board.bench.frame_end();
        while self.board.bench.now < frame_end {
            self.run_calmly();
            let Self { cpu, board } = self;
            board.ula.catch_up(&mut board.bench);
            if board.ula.nmi_pending && cpu.accepts_nmi() {
                board.ula.nmi_pending = false;
                let was_halted = cpu.is_halted();
                cpu.nmi(board);
                let now = board.bench.now;
                board.bench.now = if was_halted {
                    now.max(board.ula.line_start() + NMI_HANDLER_TICK)
                } else {
                    now + WAIT_TICKS
                };
            } else if cpu.accepts_interrupt() && board.last_refresh & A6 == 0 {
                cpu.interrupt(board);
            }
            if let Some(stop) = board.bench.traps.check(cpu.pc(), board.bench.now) {
                return Some(stop);
            }
        }
        None
    }

    /// Runs at least one instruction.
    #[inline(always)]
    fn run_calmly(&mut self) {
        let Self { cpu, board } = self;
        let event = board.bench.next_event(board.ula.next_event(&board.bench));
        if event == 0 {
            return cpu.step(board);
        }
        board.bench.be_calm_until(event);
        loop {
            if self.cpu.pc() >= self.board.map.first_shown() || self.cpu.is_halted() {
                self.pass_fetches(event);
            }
            if !self.cpu.is_running() {
                self.cpu.step(&mut self.board);
            } else if self.cpu.step_quickly(&mut self.board) {
                self.pass_delay();
            }
            let Self { cpu, board } = self;
            if !board.bench.is_calm(cpu.pc())
                || board.last_refresh & A6 == 0 && cpu.accepts_interrupt()
            {
                return;
            }
        }
    }

    #[inline(never)]
    fn pass_delay(&mut self) {
        let Self { cpu, board } = self;
        if let Some(countdown) = cpu.countdown(|address| board.peek(address))
            && !cpu.accepts_interrupt()
            && countdown.address < board.map.first_shown() - countdown.bytes
        {
            cpu.count_down(&countdown, board.bench.pass_laps(&countdown, 1));
        }
    }

    /// Passes over the fetches of a halt, or of a row of characters, that come before the first one
    /// at which anything else could happen.
    #[inline(never)]
    fn pass_fetches(&mut self, event: u64) {
        let Self { cpu, board } = self;
        if board.bench.traps.may_break_from(cpu.pc()) {
            return;
        }
        let mut most = event.saturating_sub(board.bench.now + 1) / 4;
        if cpu.accepts_interrupt() {
            let r = u64::from(cpu.refresh_address() & 0x7F);
            most = most.min(if r < 0x40 { 0 } else { 0x80 - r });
        }
        if cpu.is_halted() {
            board.bench.pass(4 * most);
            cpu.skip_fetches(most);
        } else if cpu.is_running() && !board.bench.picture.is_wanted() {
            // Every part of the map is in one piece for at least a kilobyte.
            let first = usize::from(board.map.decode(cpu.pc() & 0x7FFF));
            let row = &board.memory[first..=first | 0x3FF];
            let most = row.len().min(most as usize).min(usize::from(!cpu.pc()));
            let characters = count_characters(&row[..most]);
            board.bench.pass(4 * characters as u64);
            cpu.skip_nops(characters as u16);
        }
    }
}
