//! The Commodore VIC-20, NTSC or PAL, with any of its RAM expansions.

mod raster;
mod running;
mod serial_bus;
mod standard;
mod stored;
mod via;
mod vic;
mod voices;

use typein_cpu::Countdown;
use typein_cpu::m6502::{Bus, M6502, Registers};

use crate::keyboard::bits;
use crate::memory::Memory;
use crate::short_cuts::WaitFinder;
use crate::{Bench, Cpu, Firmware, Joystick, Keys, Machine, Setup, Stop};
use serial_bus::{Pulled, SerialBus};
use via::Via;
use vic::Vic;

pub use stored::StoredVic20;

const COLOUR_RAM: std::ops::Range<u16> = 0x9400..0x9800;
// The address lines that choose the VIAs, anywhere in the chips' kilobyte.
const NMI_VIA: u16 = 0x10;
const IRQ_VIA: u16 = 0x20;
const VIC_END: u16 = 0x9100;
/// With nothing to play, the tape key comes up when the motor has been off for this many frames.
const TAPE_KEY_FRAMES: u16 = 600;

pub struct Vic20 {
    cpu: M6502,
    board: Board,
    waits: WaitFinder<Registers>,
}

struct Board {
    bench: Bench,
    memory: Memory<0x1_0000>,
    /// A bit for each kilobyte that is RAM.
    writable: u64,
    /// Those of them that can be written without first drawing the picture up to now.
    unshown: u64,
    vic: Vic,
    nmi_via: Via,
    irq_via: Via,
    serial_bus: SerialBus,
    keys: Keys,
    joystick: Joystick,
    /// Frames until the tape key comes up; 0 while it is up.
    tape_key: u16,
}

impl Vic20 {
    pub fn new(setup: Setup, firmware: &Firmware) -> Self {
        let expansion = match setup.ram.0 {
            3 => 0b1110,
            kilobytes => ((1 << kilobytes.min(24)) - 1) << 8,
        };
        let writable: u64 = 0b1111_0001 | expansion;
        let mut memory = Memory::filled(0);
        for (address, byte) in (0..=u16::MAX).zip(memory.iter_mut()) {
            *byte = match address {
                // Real RAM starts in stripes, and some cartridges count on an $FF.
                _ if writable >> (address >> 10) & 1 != 0 => [0xFF, 0][usize::from(address & 1)],
                _ if COLOUR_RAM.contains(&address) => 0,
                // Where nothing answers, the bus still holds the address's high byte.
                _ => (address >> 8) as u8,
            };
        }
        firmware
            .roms
            .iter()
            .chain(&firmware.cartridge)
            .for_each(|(address, rom)| memory.load((*address).into(), rom));
        let vic = Vic::new(setup.video);
        let mut board = Board {
            bench: Bench::new(vic.ticks_per_second(), vic.frame_ticks()),
            memory,
            writable,
            unshown: 0,
            vic,
            nmi_via: Via::default(),
            irq_via: Via::default(),
            serial_bus: SerialBus::default(),
            keys: Keys::NONE,
            joystick: Joystick::default(),
            tape_key: 0,
        };
        let mut cpu = M6502::default();
        cpu.reset(&mut board);
        Self {
            cpu,
            board,
            waits: WaitFinder::default(),
        }
    }
}

impl Machine for Vic20 {
    fn run(&mut self) -> Stop {
        self.board.note_what_is_shown();
        let stop = self.run_cpu();
        let board = &mut self.board;
        // The host may now write memory.
        board.vic.draw_until_now(&mut board.bench, &board.memory);
        stop.unwrap_or_else(|| {
            board.vic.end_frame(&mut board.bench, &board.memory);
            board.work_tape_key();
            board.bench.end_frame()
        })
    }

    fn reset(&mut self) {
        let board = &mut self.board;
        board.nmi_via.reset(board.bench.now);
        board.irq_via.reset(board.bench.now);
        board.serial_bus = SerialBus::default();
        self.cpu.reset(board);
    }

    fn peek(&self, address: u16) -> u8 {
        self.board.peek(address)
    }

    fn poke(&mut self, address: u16, value: u8) {
        self.board.poke(address, value);
    }

    fn write_chip(&mut self, address: u16, value: u8) {
        self.board.write(address, value);
    }

    fn set_input(&mut self, keys: Keys, joystick: Joystick) {
        (self.board.keys, self.board.joystick) = (keys, joystick);
        let (is_up, now) = (!keys.has_key_outside_matrix(), self.board.bench.now);
        self.board.nmi_via.set_ca1(is_up, now);
    }

    fn cpu(&mut self) -> Cpu<'_> {
        Cpu::M6502(&mut self.cpu)
    }

    fn bench(&self) -> &Bench {
        &self.board.bench
    }

    fn bench_mut(&mut self) -> &mut Bench {
        &mut self.board.bench
    }
}

#[inline(always)]
fn is_chip(address: u16) -> bool {
    address >> 10 == 0x9000 >> 10
}

impl Board {
    #[inline(always)]
    fn poke(&mut self, address: u16, value: u8) {
        if self.writable >> (address >> 10) & 1 != 0 {
            self.memory[usize::from(address)] = value;
        } else if COLOUR_RAM.contains(&address) {
            self.memory[usize::from(address)] = value & 15;
        }
    }

    fn note_what_is_shown(&mut self) {
        let is_drawing = self.bench.picture.is_wanted();
        self.unshown = self.writable
            & !if is_drawing {
                self.vic.shown_memory()
            } else {
                0
            };
    }

    #[inline(never)]
    fn write_with_care(&mut self, address: u16, value: u8) {
        if is_chip(address) {
            return self.write_to_chip(address, value);
        }
        self.bench.short_cuts.lap.spoil();
        self.vic.draw_until_now(&mut self.bench, &self.memory);
        self.poke(address, value);
    }

    /// Once a frame, stands in for the owner's hand: the key goes down when the ROM is seen to wait
    /// for it.
    fn work_tape_key(&mut self) {
        let deck = &mut self.bench.deck;
        let awaited = deck.was_listening() && (deck.has_tape_left() || deck.can_record());
        let in_use = self.tape_key > 0 && (deck.motor_runs() || deck.has_tape_left());
        self.tape_key = if awaited || in_use {
            TAPE_KEY_FRAMES
        } else {
            self.tape_key.saturating_sub(1)
        };
        self.drive_tape();
    }

    fn drive_tape(&mut self) {
        let Bench { deck, now, .. } = &mut self.bench;
        deck.set_motor(*now, self.tape_key > 0 && !self.nmi_via.ca2());
        if deck.motor_runs() {
            deck.record(*now, self.irq_via.port_b() & 0x08 != 0);
        }
    }

    /// ATN counts only while its pin is an output. Games make the whole port an input to read the
    /// joystick, and then expect the values of an empty bus.
    fn drive_serial_bus(&mut self) {
        let lines = Pulled {
            attention: self.nmi_via.driven_high_on_a() & 0x80 != 0,
            clock: self.irq_via.ca2(),
            data: self.irq_via.cb2(),
        };
        self.serial_bus.drive(lines, &mut self.bench);
    }

    fn catch_up(&mut self) {
        let now = self.bench.now;
        self.nmi_via.catch_up(now);
        self.irq_via.catch_up(now);
        if self.bench.deck.motor_runs() {
            let since = self.bench.deck.next_edge().min(now);
            self.irq_via.set_ca1(self.bench.deck.level(now), since);
        }
    }

    fn peek_chip(&self, address: u16) -> u8 {
        let Joystick {
            up,
            down,
            left,
            right,
            fire,
        } = self.joystick;
        if address >= VIC_END && address & (NMI_VIA | IRQ_VIA) == 0 {
            return (address >> 8) as u8;
        }
        // Where several chips answer, a 0 wins.
        let mut value = 0xFF;
        if address < VIC_END {
            value &= self.vic.peek(address, &self.bench);
        }
        if address & NMI_VIA != 0 {
            let devices = self.serial_bus.devices();
            let clock = self.irq_via.ca2() || devices.clock;
            let data = self.irq_via.cb2() || devices.data;
            let pulled_low = bits([clock, data, up, down, left, fire, self.tape_key > 0]);
            value &= self.nmi_via.peek(address, !pulled_low, 0xFF);
        }
        if address & IRQ_VIA != 0 {
            let rows = self.keys.scan(self.irq_via.port_b());
            let columns = self.keys.scan_backwards(self.irq_via.port_a()) & !(u8::from(right) << 7);
            value &= self.irq_via.peek(address, rows, columns);
        }
        value
    }

    #[inline(never)]
    fn read_chip(&mut self, address: u16) -> u8 {
        self.catch_up();
        self.serial_bus.catch_up(&mut self.bench);
        let value = self.peek_chip(address);
        if address & NMI_VIA != 0 {
            self.nmi_via.note_read(address);
            if matches!(address & 15, 1 | 15) {
                self.bench.deck.note_listening();
            }
        }
        if address & IRQ_VIA != 0 {
            self.irq_via.note_read(address);
        }
        self.bench.short_cuts.disturb();
        value
    }

    #[inline(never)]
    fn write_to_chip(&mut self, address: u16, value: u8) {
        self.catch_up();
        if address < VIC_END {
            self.vic
                .write(address, value, &mut self.bench, &self.memory);
            self.note_what_is_shown();
        }
        for (select, via) in [(NMI_VIA, &mut self.nmi_via), (IRQ_VIA, &mut self.irq_via)] {
            if address & select != 0 {
                via.write(address, value);
            }
        }
        self.drive_tape();
        self.drive_serial_bus();
        self.bench.short_cuts.disturb();
    }
}

impl Bus for Board {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        if is_chip(address) {
            self.read_chip(address)
        } else {
            self.memory[usize::from(address)]
        }
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        self.bench.note_write(address);
        if self.unshown >> (address >> 10) & 1 != 0 {
            let old = std::mem::replace(&mut self.memory[usize::from(address)], value);
            self.bench.short_cuts.lap.note_write(address.into(), old);
        } else {
            self.write_with_care(address, value);
        }
    }

    #[inline(always)]
    fn peek(&self, address: u16) -> u8 {
        if is_chip(address) {
            self.peek_chip(address)
        } else {
            self.memory[usize::from(address)]
        }
    }

    #[inline(always)]
    fn tick(&mut self, cycles: u8) {
        self.bench.now += u64::from(cycles);
    }

    #[inline(always)]
    fn is_calm(&self, pc: u16) -> bool {
        self.bench.is_calm(pc)
    }

    #[inline]
    fn pass_laps<C>(&mut self, countdown: &Countdown<C>) -> u32 {
        if is_chip(countdown.address) || is_chip(countdown.address.wrapping_add(countdown.bytes)) {
            return 0;
        }
        self.bench.pass_laps(countdown, 1)
    }

    fn take_nmi(&mut self) -> bool {
        self.bench.short_cuts.disturb();
        self.catch_up();
        self.nmi_via.take_new_request(self.bench.now)
    }
}
