//! The Sinclair ZX Spectrum 48K, issue 3, with a Kempston joystick interface.

mod beam;
mod contentions;
mod running;
mod stored;
mod ula;

use typein_cpu::z80::{Bus, Registers, Z80};

use crate::keyboard::bits;
use crate::memory::Memory;
use crate::short_cuts::WaitFinder;
use crate::zx_printer::ZxPrinter;
use crate::{Bench, Cpu, Firmware, Joystick, Keys, Machine, Stop};
use beam::Beam;
use contentions::Contentions;
use ula::{FRAME_TICKS, contention, floating_bus_address, is_contended};

pub use stored::StoredSpectrum;

const TICKS_PER_SECOND: u32 = 3_500_000;
const RAM: u16 = 0x4000;
const SCREEN_END: u16 = 0x5B00;
const UNCONTENDED_RAM: u16 = 0x8000;
const MIC: u8 = 0x08;
const SPEAKER: u8 = 0x10;
/// A loader reads the tape at least this often.
const LOADER_LOOP_TICKS: u64 = 500;

pub struct Spectrum {
    cpu: Z80,
    board: Board,
    /// The time of the last read of the tape input, and B, C, D and E then.
    last_listen: (u64, [u8; 4]),
    waits: WaitFinder<Registers>,
    /// I and R as the lap began.
    lap_refresh: u16,
}

struct Board {
    bench: Bench,
    frame_start: u64,
    memory: Memory<0x1_0000>,
    /// The last byte written to the ULA.
    output: u8,
    printer: ZxPrinter,
    keys: Keys,
    joystick: Joystick,
    beam: Beam,
    /// The running instruction has read the tape input, with a tape in the deck.
    listened: bool,
    contentions: Contentions,
}

impl Spectrum {
    pub fn new(firmware: &Firmware) -> Self {
        let mut memory = Memory::filled(0);
        firmware
            .roms
            .iter()
            .for_each(|(address, rom)| memory.load((*address).into(), rom));
        let bench = Bench::new(TICKS_PER_SECOND, FRAME_TICKS as u32);
        let (keys, joystick, beam) = Default::default();
        let board = Board {
            bench,
            frame_start: 0,
            memory,
            output: 0,
            printer: ZxPrinter::default(),
            keys,
            joystick,
            beam,
            listened: false,
            contentions: Contentions::default(),
        };
        Self {
            cpu: Z80::default(),
            board,
            last_listen: (0, [0; 4]),
            waits: WaitFinder::default(),
            lap_refresh: 0,
        }
    }

    /// A loader, unlike a game that polls the keys, counts in a register between one read and the
    /// next.
    #[cold]
    fn look_for_loader(&mut self) {
        self.board.listened = false;
        let (now, counters) = (self.board.bench.now, self.cpu.counters());
        let (then, before) = std::mem::replace(&mut self.last_listen, (now, counters));
        let steps = before
            .iter()
            .zip(counters)
            .map(|(before, after)| (after.wrapping_sub(*before) as i8).unsigned_abs());
        if now - then < LOADER_LOOP_TICKS && steps.map(u32::from).sum::<u32>() == 1 {
            self.board.bench.deck.note_listening();
        }
    }
}

impl Machine for Spectrum {
    fn run(&mut self) -> Stop {
        if let Some(stop) = self.run_cpu() {
            return stop;
        }
        let board = &mut self.board;
        board.draw();
        (board.beam, board.frame_start) = (Beam::default(), board.bench.frame_end());
        board.bench.picture.flip();
        board.bench.deck.follow_loader(board.bench.now);
        board.bench.end_frame()
    }

    fn reset(&mut self) {
        self.cpu.reset();
    }

    fn peek(&self, address: u16) -> u8 {
        self.board.memory[usize::from(address)]
    }

    fn poke(&mut self, address: u16, value: u8) {
        if address >= RAM {
            self.board.memory[usize::from(address)] = value;
        }
    }

    fn write_chip(&mut self, port: u16, value: u8) {
        self.board.output(port, value);
    }

    fn set_input(&mut self, keys: Keys, joystick: Joystick) {
        (self.board.keys, self.board.joystick) = (keys, joystick);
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
    fn frame_tick(&self) -> usize {
        (self.bench.now - self.frame_start) as usize
    }

    /// Takes `ticks`, after waiting for the ULA if `contended`.
    #[inline(always)]
    fn spend(&mut self, contended: bool, ticks: u64) {
        if contended {
            self.wait_for_ula();
        }
        self.bench.now += ticks;
    }

    #[inline(never)]
    fn wait_for_ula(&mut self) {
        let wait = contention(self.frame_tick());
        if self.bench.short_cuts.lap.is_open() {
            self.contentions.note(self.bench.now, wait);
        }
        self.bench.now += wait;
    }

    #[inline(never)]
    fn idle_with_ula(&mut self, states: u8) {
        if self.bench.short_cuts.lap.is_open() {
            return (0..states).for_each(|_| self.spend(true, 1));
        }
        let start = self.frame_tick() as u64;
        let end = (0..states).fold(start, |tick, _| tick + contention(tick as usize) + 1);
        self.bench.now += end - start;
    }

    /// A write to ROM, the screen or the system's variables.
    #[inline(never)]
    fn write_low(&mut self, address: u16, value: u8) {
        self.spend(is_contended(address), 3);
        match address {
            ..RAM => return,
            RAM..SCREEN_END => {
                self.draw();
                self.bench.short_cuts.lap.spoil();
            }
            SCREEN_END.. => {}
        }
        self.write_ram(address, value);
    }

    #[inline(always)]
    fn write_ram(&mut self, address: u16, value: u8) {
        self.bench.note_write(address);
        let old = std::mem::replace(&mut self.memory[usize::from(address)], value);
        self.bench.short_cuts.lap.note_write(address.into(), old);
    }

    fn draw(&mut self) {
        if self.bench.picture.is_wanted() {
            let (tick, flash) = (self.frame_tick(), self.bench.frames & 16 != 0);
            self.beam.draw_until(
                tick,
                &mut self.bench.picture,
                &self.memory[..],
                self.output & 7,
                flash,
            );
        }
    }

    /// The waits of a port cycle after its first tick, which leave it on its last.
    fn wait_for_port(&mut self, port: u16) {
        if port & 1 == 0 {
            self.spend(true, 2);
        } else {
            [1, 1, 0]
                .into_iter()
                .for_each(|ticks| self.spend(is_contended(port), ticks));
        }
    }

    fn read_other_port(&mut self, port: u16) -> u8 {
        self.bench.short_cuts.lap.spoil();
        if ZxPrinter::is_at(port)
            && let Some(value) = self.printer.read(port, &mut self.bench)
        {
            return value;
        }
        floating_bus_address(self.frame_tick()).map_or(0xFF, |address| self.memory[address])
    }

    fn read_ula(&mut self, port: u16) -> u8 {
        self.listened = self.bench.deck.has_tape_left();
        if self.listened {
            self.bench.short_cuts.disturb();
        }
        let Bench {
            deck, now, speaker, ..
        } = &mut self.bench;
        let mut ear = self.output & SPEAKER != 0;
        if deck.is_playing() {
            ear = deck.level(*now);
            speaker.set(*now, if ear { 0.2 } else { 0.0 });
        }
        self.keys.scan((port >> 8) as u8) & 0xBF | u8::from(ear) << 6
    }
}

impl Bus for Board {
    #[inline(always)]
    fn fetch(&mut self, address: u16, _: u16) -> u8 {
        self.spend(is_contended(address), 4);
        self.memory[usize::from(address)]
    }

    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.spend(is_contended(address), 3);
        self.memory[usize::from(address)]
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        if address < UNCONTENDED_RAM {
            return self.write_low(address, value);
        }
        self.bench.now += 3;
        self.write_ram(address, value);
    }

    #[inline(always)]
    fn idle(&mut self, address: u16, states: u8) {
        if is_contended(address) {
            self.idle_with_ula(states);
        } else {
            self.bench.now += u64::from(states);
        }
    }

    fn input(&mut self, port: u16) -> u8 {
        self.spend(is_contended(port), 1);
        self.wait_for_port(port);
        let Joystick {
            up,
            down,
            left,
            right,
            fire,
        } = self.joystick;
        let value = match port {
            _ if port & 1 == 0 => self.read_ula(port),
            _ if port & 0xE0 == 0 => bits([right, left, down, up, fire]),
            _ => self.read_other_port(port),
        };
        self.bench.now += 1;
        value
    }

    fn output(&mut self, port: u16, value: u8) {
        self.bench.short_cuts.lap.spoil();
        self.spend(is_contended(port), 1);
        if port & 1 == 0 {
            self.draw();
            self.output = value;
            let level = f32::from(value & SPEAKER != 0) * 0.7 + f32::from(value & MIC != 0) * 0.07;
            self.bench.speaker.set(self.bench.now, level);
            self.bench.deck.record(self.bench.now, value & MIC != 0);
        } else if ZxPrinter::is_at(port) {
            self.printer.write(value, &mut self.bench);
        }
        self.wait_for_port(port);
        self.bench.now += 1;
    }

    fn acknowledge(&mut self, _: u16) -> u8 {
        self.bench.now += 7;
        0xFF
    }
}
