//! The Sinclair ZX Spectrum 48K, issue 3, with a Kempston joystick interface.

mod beam;
mod stored;
mod ula;

use typein_cpu::z80::{Bus, Z80};

use crate::keyboard::bits;
use crate::memory::Memory;
use crate::zx_printer::ZxPrinter;
use crate::{Bench, Cpu, Firmware, Joystick, Keys, Machine, Stop};
use beam::Beam;
use ula::{FRAME_TICKS, INTERRUPT_TICKS, contention, floating_bus_address, is_contended};

pub use stored::StoredSpectrum;

const TICKS_PER_SECOND: u32 = 3_500_000;
const RAM: u16 = 0x4000;
const SCREEN_END: u16 = 0x5B00;
const MIC: u8 = 0x08;
const SPEAKER: u8 = 0x10;
/// A loader reads the tape at least this often.
const LOADER_LOOP_TICKS: u64 = 500;

pub struct Spectrum {
    cpu: Z80,
    board: Board,
    /// The time of the last read of the tape input, and B, C, D and E then.
    last_listen: (u64, [u8; 4]),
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
        };
        Self {
            cpu: Z80::default(),
            board,
            last_listen: (0, [0; 4]),
        }
    }

    /// A loader, unlike a game that polls the keys, counts in a register between one read and the next.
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

    /// Passes over all but the last fetch of a halt that nothing can end or delay before `frame_end`.
    fn skip_halt(&mut self, frame_end: u64) {
        let board = &mut self.board;
        if board.frame_tick() >= INTERRUPT_TICKS
            && !is_contended(self.cpu.pc())
            && board.bench.traps.allow_skipping(self.cpu.pc())
        {
            let fetches = (frame_end - board.bench.now - 1) / 4;
            board.bench.now += 4 * fetches;
            self.cpu.skip_fetches(fetches);
        }
    }
}

impl Machine for Spectrum {
    fn run(&mut self) -> Stop {
        let frame_end = self.board.bench.frame_end();
        while self.board.bench.now < frame_end {
            if self.cpu.is_halted() {
                self.skip_halt(frame_end);
            }
            if self.board.frame_tick() < INTERRUPT_TICKS && self.cpu.accepts_interrupt() {
                self.cpu.interrupt(&mut self.board);
            } else {
                self.cpu.step(&mut self.board);
            }
            if self.board.listened {
                self.look_for_loader();
            }
            if let Some(stop) = self
                .board
                .bench
                .traps
                .check(self.cpu.pc(), self.board.bench.now)
            {
                return stop;
            }
        }
        let board = &mut self.board;
        board.draw();
        (board.beam, board.frame_start) = (Beam::default(), frame_end);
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
            self.bench.now += contention(self.frame_tick());
        }
        self.bench.now += ticks;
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

    fn read_ula(&mut self, port: u16) -> u8 {
        let Bench {
            deck, now, speaker, ..
        } = &mut self.bench;
        self.listened = deck.has_tape_left();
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
        self.spend(is_contended(address), 3);
        if address < SCREEN_END {
            if address < RAM {
                return;
            }
            self.draw();
        }
        self.bench.traps.note_write(address, self.bench.now);
        self.memory[usize::from(address)] = value;
    }

    #[inline(always)]
    fn idle(&mut self, address: u16, states: u8) {
        if is_contended(address) {
            (0..states).for_each(|_| self.spend(true, 1));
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
            _ if ZxPrinter::is_at(port)
                && let Some(value) = self.printer.read(port, &mut self.bench) =>
            {
                value
            }
            _ => {
                floating_bus_address(self.frame_tick()).map_or(0xFF, |address| self.memory[address])
            }
        };
        self.bench.now += 1;
        value
    }

    fn output(&mut self, port: u16, value: u8) {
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
