//! The Tandy Color Computer 2, NTSC, with 16K to 64K. A tick is half a normal CPU cycle.

mod pia;
mod running;
mod sam;
mod serial_printer;
mod stored;
mod vdg;

use typein_cpu::m6809::{Bus, Lines, M6809, Registers};

use crate::keyboard::bits;
use crate::memory::Memory;
use crate::short_cuts::WaitFinder;
use crate::{Bench, Cpu, Firmware, Joystick, Keys, Machine, Setup, Stop};
use pia::Pia;
use sam::Sam;
use serial_printer::SerialPrinter;

pub use stored::StoredCoco;

const TICKS_PER_SECOND: u32 = 14_318_180 / 8;
const LINE_TICKS: u64 = 2 * 57;
const LINES: usize = 262;
const FIELD_SYNC_FALLS: usize = vdg::FIRST_LINE + 192;
const FIELD_SYNC_RISES: usize = 0;
const CHIPS: u16 = 0xFF00;
// The keyboard PIA's registers that a wait for a key or a field uses.
const ROWS: u16 = 0xFF00;
const COLUMNS: u16 = 0xFF02;
const FIELD_CONTROL: u16 = 0xFF03;

/// What a wait may touch outside memory: the CPU, the keyboard's columns and the field's flag.
type WaitState = (Registers, Lines, [u8; 2]);

pub struct Coco {
    cpu: M6809,
    board: Board,
    waits: WaitFinder<WaitState>,
}

struct Board {
    bench: Bench,
    /// Laid out as `sam` describes.
    memory: Memory<{ sam::SPACE }>,
    font: Memory<768>,
    sam: Sam,
    keyboard_pia: Pia,
    sound_pia: Pia,
    printer: SerialPrinter,
    interrupts: Lines,
    line: usize,
    next_line: u64,
    cartridge_starts: bool,
    keys: Keys,
    /// The right one, and the left.
    joysticks: [Joystick; 2],
    /// Accesses of the running instruction that stay slow when the SAM speeds up the rest.
    slow_accesses: u32,
}

impl Coco {
    pub fn new(setup: Setup, firmware: &Firmware) -> Self {
        let (mut memory, mut font) = (Memory::filled(0xFF), Memory::filled(0));
        memory[..usize::from(setup.ram.0.min(64)) * 1024].fill(0);
        for (address, rom) in firmware.roms.iter().chain(&firmware.cartridge) {
            memory.load(sam::ROM + usize::from(address & 0x7FFF), rom);
        }
        font.load(0, firmware.video_font);
        let mut board = Board {
            bench: Bench::new(TICKS_PER_SECOND, LINES as u32 * LINE_TICKS as u32),
            memory,
            font,
            sam: Sam::new(setup.ram),
            keyboard_pia: Pia::default(),
            sound_pia: Pia::default(),
            printer: SerialPrinter::default(),
            interrupts: Lines::default(),
            line: 0,
            next_line: LINE_TICKS,
            // A disk ROM, marked DK, is found by BASIC. Any other cartridge is wired to start
            // itself.
            cartridge_starts: firmware
                .cartridge
                .iter()
                .any(|(_, rom)| !rom.starts_with(b"DK")),
            keys: Keys::NONE,
            joysticks: Default::default(),
            slow_accesses: 0,
        };
        let mut cpu = M6809::default();
        cpu.reset(&mut board);
        Self {
            cpu,
            board,
            waits: WaitFinder::default(),
        }
    }
}

impl Machine for Coco {
    fn run(&mut self) -> Stop {
        self.run_cpu().unwrap_or_else(|| {
            self.board.end_line();
            self.board.bench.picture.flip();
            self.board.bench.end_frame()
        })
    }

    fn reset(&mut self) {
        let board = &mut self.board;
        (board.keyboard_pia, board.sound_pia) = Default::default();
        board.sam.reset();
        board.follow_pias();
        self.cpu.reset(board);
    }

    fn peek(&self, address: u16) -> u8 {
        self.board.peek(address)
    }

    fn poke(&mut self, address: u16, value: u8) {
        if address < CHIPS {
            self.board.memory[self.board.sam.write_index(address)] = value;
        }
    }

    fn write_chip(&mut self, address: u16, value: u8) {
        self.board.write(address, value);
    }

    fn set_input(&mut self, keys: Keys, joystick: Joystick) {
        (self.board.keys, self.board.joysticks[0]) = (keys, joystick);
    }

    fn set_second_joystick(&mut self, joystick: Joystick) {
        self.board.joysticks[1] = joystick;
    }

    fn cpu(&mut self) -> Cpu<'_> {
        Cpu::M6809(&mut self.cpu)
    }

    fn bench(&self) -> &Bench {
        &self.board.bench
    }

    fn bench_mut(&mut self) -> &mut Bench {
        &mut self.board.bench
    }
}

impl Board {
    /// Ends the lines that are over, but for the frame's last.
    #[inline]
    fn catch_up(&mut self) {
        while self.bench.now >= self.next_line && self.line < LINES - 1 {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        if self.bench.picture.is_wanted() {
            let mode = self.sound_pia.b.output();
            vdg::draw_line(
                &mut self.bench.picture,
                self.line,
                mode,
                &self.sam,
                &self.memory[..],
                &self.font,
            );
        }
        if let Some(y) = vdg::picture_line(self.line) {
            self.sam.end_picture_line(y);
        }
        (self.line, self.next_line) = ((self.line + 1) % LINES, self.next_line + LINE_TICKS);
        if self.line == FIELD_SYNC_RISES {
            self.sam.begin_field();
        }
        self.keyboard_pia.a.pulse();
        if self.line == FIELD_SYNC_FALLS || self.line == FIELD_SYNC_RISES {
            self.keyboard_pia.b.edge(self.line == FIELD_SYNC_RISES);
        }
        if self.cartridge_starts {
            self.sound_pia.b.pulse();
        }
        self.update_interrupts();
        if self.bench.deck.is_playing() {
            self.update_sound();
        }
    }

    #[inline]
    fn update_interrupts(&mut self) {
        (self.interrupts.irq, self.interrupts.firq) =
            (self.keyboard_pia.interrupts(), self.sound_pia.interrupts());
    }

    /// Which of four analogue sources the joystick comparator and the sound output are switched to.
    fn selector(&self) -> u8 {
        u8::from(self.keyboard_pia.a.control_line())
            | u8::from(self.keyboard_pia.b.control_line()) << 1
    }

    fn dac(&self) -> u8 {
        self.sound_pia.a.output() >> 2
    }

    fn update_sound(&mut self) {
        let (now, one_bit) = (
            self.bench.now,
            f32::from(self.sound_pia.b.driven_high() & 2 != 0) * 0.3,
        );
        let analogue = match self.selector() {
            _ if !self.sound_pia.b.control_line() => 0.0,
            0 => f32::from(self.dac()) / 90.0,
            1 => f32::from(self.bench.deck.level(now)) * 0.2,
            _ => 0.0,
        };
        self.bench.speaker.set(now, analogue + one_bit);
    }

    fn follow_pias(&mut self) {
        self.update_interrupts();
        if self.bench.speaker.is_wanted() {
            self.update_sound();
        }
        let (now, motor, high) = (
            self.bench.now,
            self.sound_pia.a.control_line(),
            self.dac() >= 32,
        );
        self.bench.deck.set_motor(now, motor);
        if motor {
            self.bench.deck.record(now, high);
        }
    }

    /// The keyboard's rows, the joysticks' buttons and the comparator.
    fn keyboard_inputs(&self) -> u8 {
        let joystick = self.joysticks[usize::from(self.selector() >> 1)];
        let (less, more) = if self.selector() & 1 == 0 {
            (joystick.left, joystick.right)
        } else {
            (joystick.up, joystick.down)
        };
        let stick = 32 + 31 * u8::from(more) - 32 * u8::from(less);
        let buttons = bits(self.joysticks.map(|joystick| joystick.fire));
        self.keys.scan(self.keyboard_pia.b.output()) & 0x7F & !buttons
            | u8::from(stick >= self.dac()) << 7
    }

    fn peek_chip(&self, address: u16) -> u8 {
        match address {
            0xFF00..0xFF20 => self
                .keyboard_pia
                .peek(address, || self.keyboard_inputs(), || 0xFF),
            0xFF20..0xFF40 => {
                let ram_size = if self.sam.ram().0 > 16 {
                    self.keyboard_pia.b.output() >> 4 & 4
                } else {
                    4
                };
                let is_busy = !self.bench.printer.is_connected;
                self.sound_pia.peek(
                    address,
                    || 0xFE | self.bench.deck.position() as u8,
                    || 0xF8 | ram_size | u8::from(is_busy),
                )
            }
            0xFFE0.. => self.memory[sam::ROM + usize::from(address & 0x3FFF)],
            _ => 0xFF,
        }
    }

    #[inline(never)]
    fn read_chip(&mut self, address: u16) -> u8 {
        self.catch_up();
        // The line's flag and the tape's level change with the time.
        if !matches!(address, ROWS | COLUMNS | FIELD_CONTROL) {
            self.bench.short_cuts.lap.spoil();
        }
        self.bench.deck.level(self.bench.now);
        let value = self.peek_chip(address);
        match address {
            0xFF00..0xFF20 => {
                self.slow_accesses += 1;
                self.keyboard_pia.note_read(address);
            }
            0xFF20..0xFF40 => {
                self.sound_pia.note_read(address);
                if address & 3 == 0 {
                    self.bench.deck.note_listening();
                }
            }
            _ => {}
        }
        self.update_interrupts();
        value
    }

    #[inline(never)]
    fn write_to_chip(&mut self, address: u16, value: u8) {
        self.catch_up();
        if address != COLUMNS || !self.keyboard_pia.b.is_data_selected() {
            self.bench.short_cuts.disturb();
        }
        match address {
            0xFF00..0xFF20 => {
                self.slow_accesses += 1;
                self.keyboard_pia.write(address, value);
            }
            0xFF20..0xFF40 => {
                self.sound_pia.write(address, value);
                if address & 3 == 0 {
                    self.printer
                        .write(self.sound_pia.a.output(), &mut self.bench);
                }
            }
            0xFFC0..0xFFE0 => self.sam.write(address),
            _ => {}
        }
        self.follow_pias();
    }
}

impl Bus for Board {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.slow_accesses += u32::from(address < 0x8000);
        if address < CHIPS {
            self.memory[self.sam.read_index(address)]
        } else {
            self.read_chip(address)
        }
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        if address >= CHIPS {
            return self.write_to_chip(address, value);
        }
        self.slow_accesses += u32::from(address < 0x8000);
        self.bench.note_write(address);
        let index = self.sam.write_index(address);
        let old = std::mem::replace(&mut self.memory[index], value);
        self.bench.short_cuts.lap.note_write(index, old);
    }

    #[inline(always)]
    fn peek(&self, address: u16) -> u8 {
        if address < CHIPS {
            self.memory[self.sam.read_index(address)]
        } else {
            self.peek_chip(address)
        }
    }
}
