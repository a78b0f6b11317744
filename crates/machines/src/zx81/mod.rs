//! The Sinclair ZX81, with 1K or 16K. The CPU makes the picture, with the help of the ULA.

mod stored;
mod ula;

use typein_cpu::z80::{Bus, Z80};

use crate::memory::Memory;
use crate::zx_printer::ZxPrinter;
use crate::{Bench, Cpu, Firmware, Joystick, Keys, Machine, Setup, Stop};
use typein_model::Video;
use ula::{LINE_TICKS, Ula};

pub use stored::StoredZx81;

const TICKS_PER_SECOND: u32 = 3_250_000;
const RAM: u16 = 0x4000;
const ROM_MASK: u16 = 0x1FFF;
/// WAIT holds a running CPU this long in every line that has an NMI.
const WAIT_TICKS: u64 = 14;
/// An NMI that ends a halt has its handler start at this place in the line.
const NMI_HANDLER_TICK: u64 = 26;

pub struct Zx81 {
    cpu: Z80,
    board: Board,
}

struct Board {
    bench: Bench,
    /// ROM at 0 and RAM at $4000.
    memory: Memory<0x8000>,
    ram_mask: u16,
    ula: Ula,
    printer: ZxPrinter,
    keys: Keys,
    /// INT is wired to A6, and is sampled during refresh.
    last_refresh: u16,
}

impl Zx81 {
    pub fn new(setup: Setup, firmware: &Firmware) -> Self {
        let mut memory = Memory::filled(0);
        firmware
            .roms
            .iter()
            .for_each(|(address, rom)| memory.load((*address).into(), rom));
        let lines = if setup.video == Video::Pal { 310 } else { 262 };
        let board = Board {
            bench: Bench::new(TICKS_PER_SECOND, lines * LINE_TICKS as u32),
            memory,
            ram_mask: RAM | if setup.ram.0 == 1 { 0x03FF } else { 0x3FFF },
            ula: Ula::new(setup.video),
            printer: ZxPrinter::default(),
            keys: Keys::NONE,
            last_refresh: 0xFFFF,
        };
        Self {
            cpu: Z80::default(),
            board,
        }
    }

    /// Passes over the fetches of a halt, or of a row of characters, that come before the first one at which
    /// anything else could happen.
    fn skip_fetches(&mut self, frame_end: u64) {
        let Self { cpu, board } = self;
        let mut most = board
            .ula
            .next_line()
            .min(frame_end)
            .saturating_sub(board.bench.now + 1)
            / 4;
        if cpu.accepts_interrupt() {
            let r = u64::from(cpu.refresh_address() & 0x7F);
            most = most.min(if r < 0x40 { 0 } else { 0x80 - r });
        }
        if cpu.is_halted() {
            board.bench.now += 4 * most;
            cpu.skip_fetches(most);
        } else if cpu.is_running() && !board.bench.picture.is_wanted() {
            let characters = (cpu.pc()..=u16::MAX)
                .take(most as usize)
                .take_while(|&at| board.peek(at) & 0x40 == 0)
                .count();
            board.bench.now += 4 * characters as u64;
            cpu.skip_nops(characters as u16);
        }
    }
}

impl Machine for Zx81 {
    fn run(&mut self) -> Stop {
        let frame_end = self.board.bench.frame_end();
        while self.board.bench.now < frame_end {
            if (self.cpu.is_halted() || self.cpu.pc() >= 0x8000)
                && self.board.bench.traps.allow_skipping(self.cpu.pc())
            {
                self.skip_fetches(frame_end);
            }
            let Self { cpu, board } = self;
            cpu.step(board);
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
            } else if cpu.accepts_interrupt() && board.last_refresh & 0x40 == 0 {
                cpu.interrupt(board);
            }
            if let Some(stop) = board.bench.traps.check(cpu.pc(), board.bench.now) {
                return stop;
            }
        }
        let bench = &mut self.board.bench;
        bench.deck.follow_loader(bench.now);
        bench.end_frame()
    }

    fn reset(&mut self) {
        self.cpu.reset();
        (self.board.ula.nmi_on, self.board.ula.nmi_pending) = (false, false);
    }

    fn peek(&self, address: u16) -> u8 {
        self.board.peek(address)
    }

    fn poke(&mut self, address: u16, value: u8) {
        self.board.poke(address, value);
    }

    fn write_chip(&mut self, port: u16, value: u8) {
        self.board.output(port, value);
    }

    fn set_input(&mut self, keys: Keys, _: Joystick) {
        self.board.keys = keys;
    }

    fn cpu(&mut self) -> Cpu<'_> {
        Cpu::Z80(&mut self.cpu)
    }

    fn bench(&self) -> &Bench {
        &self.board.bench
    }

    fn bench_mut(&mut self) -> &mut Bench {
        &mut self.board.bench
    }
}

impl Board {
    #[inline(always)]
    fn peek(&self, address: u16) -> u8 {
        self.memory[usize::from(
            address
                & if address & RAM == 0 {
                    ROM_MASK
                } else {
                    self.ram_mask
                }
                & 0x7FFF,
        )]
    }

    #[inline(always)]
    fn poke(&mut self, address: u16, value: u8) {
        if address & RAM != 0 {
            self.memory[usize::from(address & self.ram_mask & 0x7FFF)] = value;
        }
    }

    /// The ULA has taken `code` from the bus: it fetches that character's pixels during the refresh.
    fn show(&mut self, code: u8, refresh: u16) {
        let in_font = refresh & 0xFE00 | u16::from(code & 0x3F) << 3 | u16::from(self.ula.row);
        let pattern = self.peek(if refresh & RAM == 0 { in_font } else { refresh });
        self.ula.shift_out(
            &mut self.bench,
            if code & 0x80 == 0 { pattern } else { !pattern },
        );
    }
}

impl Bus for Board {
    #[inline(always)]
    fn fetch(&mut self, address: u16, refresh: u16) -> u8 {
        self.ignored_fetch(address, refresh);
        let byte = self.peek(address);
        if address < 0x8000 || byte & 0x40 != 0 {
            return byte;
        }
        if self.bench.picture.is_wanted() {
            self.show(byte, refresh);
        }
        0
    }

    #[inline(always)]
    fn ignored_fetch(&mut self, _: u16, refresh: u16) {
        self.bench.now += 4;
        self.last_refresh = refresh;
    }

    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.bench.now += 3;
        self.peek(address)
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        self.bench.now += 3;
        self.bench.traps.note_write(address, self.bench.now);
        self.poke(address, value);
    }

    #[inline(always)]
    fn idle(&mut self, _: u16, states: u8) {
        self.bench.now += u64::from(states);
    }

    fn input(&mut self, port: u16) -> u8 {
        self.bench.now += 4;
        if ZxPrinter::is_at(port) {
            return self.printer.read(port, &mut self.bench).unwrap_or(0xFF);
        } else if port & 1 != 0 {
            return 0xFF;
        }
        self.ula.start_sync(&mut self.bench);
        let Bench { deck, now, .. } = &mut self.bench;
        if !self.ula.nmi_on {
            deck.note_listening();
        }
        let tape = deck.level(*now) && deck.is_playing();
        self.keys.scan((port >> 8) as u8) & 0x3F
            | u8::from(self.ula.video == Video::Pal) << 6
            | u8::from(tape) << 7
    }

    fn output(&mut self, port: u16, value: u8) {
        self.bench.now += 4;
        if ZxPrinter::is_at(port) {
            self.printer.write(value, &mut self.bench);
        }
        self.ula.end_sync(&mut self.bench);
        self.ula.nmi_on = port & 2 != 0 && (port & 1 == 0 || self.ula.nmi_on);
    }

    fn acknowledge(&mut self, refresh: u16) -> u8 {
        self.ula.acknowledge_interrupt(self.bench.now);
        self.bench.now += 7;
        self.last_refresh = refresh;
        0xFF
    }
}
