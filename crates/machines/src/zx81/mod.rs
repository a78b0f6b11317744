//! The Sinclair ZX81, with 1K to 56K. The CPU makes the picture, with the help of the ULA.

mod map;
mod running;
mod stored;
mod ula;

use typein_cpu::z80::{Bus, Z80};

use crate::memory::Memory;
use crate::zx_printer::ZxPrinter;
use crate::{Bench, Cpu, Firmware, Joystick, Keys, Machine, Setup, Stop};
use map::{LOW_RAM, Map, RAM};
use typein_model::{LowRam, Video};
use ula::{LINE_TICKS, Ula};

pub use stored::StoredZx81;

const TICKS_PER_SECOND: u32 = 3_250_000;

pub struct Zx81 {
    cpu: Z80,
    board: Board,
}

struct Board {
    bench: Bench,
    memory: Memory<0x1_0000>,
    map: Map,
    low_ram: LowRam,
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
            map: Map::new(setup.ram, setup.low_ram),
            low_ram: setup.low_ram,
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
}

impl Machine for Zx81 {
    fn run(&mut self) -> Stop {
        if let Some(stop) = self.run_cpu() {
            return stop;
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
        self.memory[usize::from(self.map.decode(address))]
    }

    #[inline(always)]
    fn poke(&mut self, address: u16, value: u8) {
        let address = self.map.decode(address);
        if address >= LOW_RAM {
            self.memory[usize::from(address)] = value;
        }
    }

    /// An opcode fetch from where the ULA takes all but instructions with bit 6 set for characters.
    #[inline(never)]
    fn fetch_shown(&mut self, address: u16, refresh: u16) -> u8 {
        let byte = self.peek(address & 0x7FFF);
        if byte & 0x40 != 0 {
            return byte;
        }
        if self.bench.picture.is_wanted() {
            self.show(byte, refresh);
        }
        0
    }

    /// The ULA has taken `code` from the bus: it fetches that character's pixels during the
    /// refresh. Only the ROM and a character board get the ULA's address lines; other RAM gets I
    /// and R.
    fn show(&mut self, code: u8, refresh: u16) {
        let in_font = refresh & 0xFE00 | u16::from(code & 0x3F) << 3 | u16::from(self.ula.row);
        let has_128_characters = refresh & 0x100 != 0;
        let pattern = self.peek(match self.map.decode(refresh) {
            ..LOW_RAM => in_font,
            LOW_RAM..RAM if self.low_ram == LowRam::Characters => {
                in_font | u16::from(has_128_characters && code >= 0x80) << 9
            }
            _ => refresh,
        });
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
        if address < self.map.first_shown() {
            self.peek(address)
        } else {
            self.fetch_shown(address, refresh)
        }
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
        self.bench.note_write(address);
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
        self.bench.short_cuts.end_calm();
        self.ula.nmi_on = port & 2 != 0 && (port & 1 == 0 || self.ula.nmi_on);
    }

    fn acknowledge(&mut self, refresh: u16) -> u8 {
        self.ula.acknowledge_interrupt(self.bench.now);
        self.bench.now += 7;
        self.last_refresh = refresh;
        0xFF
    }
}
