//! A short path for the commonest instructions that only move data or PC. [`M6809::step`] is the
//! long way, with the same results.

use mc6809_core::{ConditionCodes, Registers};

use super::{Bus, Lines, M6809, Wait};
use crate::dispatch::for_each_opcode;

const CARRY: u8 = 0x01;
const OVERFLOW: u8 = 0x02;
const ZERO: u8 = 0x04;
const NEGATIVE: u8 = 0x08;

type Handler<B> = fn(&mut M6809, &mut B) -> Option<u32>;

/// As bits 5 and 4 of an opcode number them.
const IMMEDIATE: u8 = 0;
const DIRECT: u8 = 1;
const INDEXED: u8 = 2;

impl M6809 {
    /// Runs the next instruction and gives its cycles, if it is one of them and these lines would
    /// let it run. Its own bytes are peeked, so they must not be a chip's.
    #[inline(always)]
    pub fn move_data<B: Bus>(&mut self, bus: &mut B, lines: Lines) -> Option<u32> {
        if self.wait != Wait::None || lines != Lines::default() && self.unmasked(lines).is_some() {
            return None;
        }
        let handlers: &[[Handler<B>; 16]; 16] = &const { for_each_opcode!(moving, B) };
        handlers.as_flattened()[usize::from(bus.peek(self.pc()))](self, bus)
    }

    fn moving<B: Bus, const OPCODE: u8>(&mut self, bus: &mut B) -> Option<u32> {
        let registers = &mut *self.core.registers_mut();
        let mut running = Running {
            next: registers.pc.wrapping_add(1),
            registers,
            bus,
        };
        let mode = OPCODE >> 4 & 3;
        let cycles = match const { kind(OPCODE) } {
            Kind::Branch => running.branch(OPCODE),
            Kind::Call => running.call(mode)?,
            Kind::Return => {
                running.next = running.pull_word();
                5
            }
            Kind::LoadAddress => running.load_address(OPCODE & 3)?,
            Kind::Push => running.push_registers(),
            Kind::Pull => running.pull_registers(),
            Kind::Byte => running.move_byte(OPCODE, mode)?,
            Kind::Word => running.move_word(OPCODE, mode)?,
            Kind::Other => return None,
        };
        running.registers.pc = running.next;
        Some(cycles)
    }
}

enum Kind {
    Branch,
    Call,
    Return,
    LoadAddress,
    Push,
    Pull,
    Byte,
    Word,
    Other,
}

const fn kind(opcode: u8) -> Kind {
    match (opcode, opcode & 15) {
        (0x20..0x30, _) => Kind::Branch,
        (0x30..0x34, _) => Kind::LoadAddress,
        (0x34, _) => Kind::Push,
        (0x35, _) => Kind::Pull,
        (0x39, _) => Kind::Return,
        (0x87 | 0x8F | 0xC7 | 0xCD | 0xCF, _) => Kind::Other,
        (0x80..0xC0, 13) => Kind::Call,
        (0x80.., 6 | 7) => Kind::Byte,
        (0x80.., 14 | 15) | (0xC0.., 12 | 13) => Kind::Word,
        _ => Kind::Other,
    }
}

/// An instruction under way. Nothing changes until it is known to be one of the short path's.
struct Running<'a, B> {
    registers: &'a mut Registers,
    bus: &'a mut B,
    /// Its next byte, and in the end the next instruction.
    next: u16,
}

impl<B: Bus> Running<'_, B> {
    #[inline(always)]
    fn next_byte(&mut self) -> u8 {
        let byte = self.bus.peek(self.next);
        self.next = self.next.wrapping_add(1);
        byte
    }

    #[inline(always)]
    fn next_word(&mut self) -> u16 {
        u16::from_be_bytes([self.next_byte(), self.next_byte()])
    }

    #[inline(always)]
    fn next_offset(&mut self) -> u16 {
        self.next_byte() as i8 as u16
    }

    /// The operand's address, and the cycles that it takes beyond a direct one's.
    #[inline(always)]
    fn address(&mut self, mode: u8) -> Option<(u16, u32)> {
        match mode {
            DIRECT => Some((u16::from_be_bytes([self.registers.dp, self.next_byte()]), 0)),
            INDEXED => self.indexed(),
            _ => Some((self.next_word(), 1)),
        }
    }

    #[inline(always)]
    fn indexed(&mut self) -> Option<(u16, u32)> {
        let form = self.next_byte();
        let (offset, step, cycles) = match form & 0x9F {
            short @ ..0x80 => (((short << 3) as i8 >> 3) as u16, 0, 1),
            0x80 => (0, 1, 2),
            0x81 => (0, 2, 3),
            0x82 => (u16::MAX, -1, 2),
            0x84 => (0, 0, 0),
            0x88 => (self.next_offset(), 0, 1),
            _ => return None,
        };
        let pointer = match form >> 5 & 3 {
            0 => &mut self.registers.x,
            1 => &mut self.registers.y,
            2 => &mut self.registers.u,
            _ => &mut self.registers.s,
        };
        let address = pointer.wrapping_add(offset);
        *pointer = pointer.wrapping_add_signed(step);
        Some((address, cycles))
    }

    #[inline(always)]
    fn set_flags(&mut self, which: u8, flags: u8) {
        self.registers.cc = ConditionCodes::from_byte(self.registers.cc.to_byte() & !which | flags);
    }

    #[inline(always)]
    fn test(&mut self, word: u16) {
        let flags = (u8::from(word >= 0x8000) * NEGATIVE) | (u8::from(word == 0) * ZERO);
        self.set_flags(NEGATIVE | ZERO | OVERFLOW, flags);
    }

    #[inline(always)]
    fn move_byte(&mut self, opcode: u8, mode: u8) -> Option<u32> {
        let mut accumulators = self.registers.d.to_be_bytes();
        let own = &mut accumulators[usize::from(opcode >= 0xC0)];
        let mut cycles = 2;
        if mode == IMMEDIATE {
            *own = self.next_byte();
        } else {
            let (address, extra) = self.address(mode)?;
            cycles = 4 + extra;
            if opcode & 1 == 0 {
                *own = self.bus.read(address);
            } else {
                self.bus.write(address, *own);
            }
        }
        self.test(u16::from(*own) << 8);
        self.registers.d = u16::from_be_bytes(accumulators);
        Some(cycles)
    }

    #[inline(always)]
    fn move_word(&mut self, opcode: u8, mode: u8) -> Option<u32> {
        let (value, cycles) = if mode == IMMEDIATE {
            (self.next_word(), 3)
        } else {
            let (address, extra) = self.address(mode)?;
            let (second, own) = (address.wrapping_add(1), *self.word_register(opcode));
            if opcode & 1 == 0 {
                let bytes = [self.bus.read(address), self.bus.read(second)];
                (u16::from_be_bytes(bytes), 5 + extra)
            } else {
                self.bus.write(address, (own >> 8) as u8);
                self.bus.write(second, own as u8);
                (own, 5 + extra)
            }
        };
        *self.word_register(opcode) = value;
        self.test(value);
        Some(cycles)
    }

    #[inline(always)]
    fn word_register(&mut self, opcode: u8) -> &mut u16 {
        match opcode & 0x42 {
            0x40 => &mut self.registers.d,
            0x42 => &mut self.registers.u,
            _ => &mut self.registers.x,
        }
    }

    #[inline(always)]
    fn load_address(&mut self, register: u8) -> Option<u32> {
        let (address, extra) = self.indexed()?;
        match register {
            0 => self.registers.x = address,
            1 => self.registers.y = address,
            2 => self.registers.s = address,
            _ => self.registers.u = address,
        }
        if register < 2 {
            self.set_flags(ZERO, u8::from(address == 0) * ZERO);
        }
        Some(4 + extra)
    }

    #[inline(always)]
    fn branch(&mut self, opcode: u8) -> u32 {
        let is_set = |flags: u8| self.registers.cc.to_byte() & flags != 0;
        let is_less = is_set(NEGATIVE) != is_set(OVERFLOW);
        // An odd opcode branches on these, and the even one before it on their opposites.
        let holds = match opcode >> 1 & 7 {
            0 => false,
            1 => is_set(CARRY | ZERO),
            2 => is_set(CARRY),
            3 => is_set(ZERO),
            4 => is_set(OVERFLOW),
            5 => is_set(NEGATIVE),
            6 => is_less,
            _ => is_less || is_set(ZERO),
        };
        let offset = self.next_offset();
        if holds == (opcode & 1 == 1) {
            self.next = self.next.wrapping_add(offset);
        }
        3
    }

    #[inline(always)]
    fn call(&mut self, mode: u8) -> Option<u32> {
        let (target, extra) = if mode == IMMEDIATE {
            (self.next_offset().wrapping_add(self.next), 0)
        } else {
            self.address(mode)?
        };
        self.push_word(self.next);
        self.next = target;
        Some(7 + extra)
    }

    #[inline(always)]
    fn push(&mut self, byte: u8) {
        self.registers.s = self.registers.s.wrapping_sub(1);
        self.bus.write(self.registers.s, byte);
    }

    /// The high byte goes first, as it does in the crate.
    #[inline(always)]
    fn push_word(&mut self, word: u16) {
        self.registers.s = self.registers.s.wrapping_sub(2);
        self.bus.write(self.registers.s, (word >> 8) as u8);
        self.bus.write(self.registers.s.wrapping_add(1), word as u8);
    }

    #[inline(always)]
    fn pull(&mut self) -> u8 {
        self.registers.s = self.registers.s.wrapping_add(1);
        self.bus.read(self.registers.s.wrapping_sub(1))
    }

    #[inline(always)]
    fn pull_word(&mut self) -> u16 {
        u16::from_be_bytes([self.pull(), self.pull()])
    }

    #[inline(always)]
    fn push_registers(&mut self) -> u32 {
        let (list, before) = (self.next_byte(), *self.registers);
        for (bit, word) in [(7, self.next), (6, before.u), (5, before.y), (4, before.x)] {
            if list >> bit & 1 == 1 {
                self.push_word(word);
            }
        }
        let [a, b] = before.d.to_be_bytes();
        for (bit, byte) in [(3, before.dp), (2, b), (1, a), (0, before.cc.to_byte())] {
            if list >> bit & 1 == 1 {
                self.push(byte);
            }
        }
        5 + u32::from(before.s.wrapping_sub(self.registers.s))
    }

    #[inline(always)]
    fn pull_registers(&mut self) -> u32 {
        let (list, before) = (self.next_byte(), *self.registers);
        let has = |bit: u8| list >> bit & 1 == 1;
        let mut byte = |bit, old| if has(bit) { self.pull() } else { old };
        let [a, b] = before.d.to_be_bytes();
        let cc = ConditionCodes::from_byte(byte(0, before.cc.to_byte()));
        let (d, dp) = (
            u16::from_be_bytes([byte(1, a), byte(2, b)]),
            byte(3, before.dp),
        );
        let after = self.next;
        let mut word = |bit, old| if has(bit) { self.pull_word() } else { old };
        let (x, y, u) = (word(4, before.x), word(5, before.y), word(6, before.u));
        self.next = word(7, after);
        *self.registers = Registers {
            cc,
            d,
            dp,
            x,
            y,
            u,
            ..*self.registers
        };
        5 + u32::from(self.registers.s.wrapping_sub(before.s))
    }
}
