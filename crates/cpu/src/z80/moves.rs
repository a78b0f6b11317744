//! A short path for the instructions that only move data or PC, and for the sums that are
//! [remembered](super::memo). [`Z80::step`] is the long way, with the same results.

use iz80::{Reg8, Reg16};

use super::operands::{IN_MEMORY, PAIRS, REGISTERS, STACKED_PAIRS, read_word};
use super::{Bus, PARITY, UNDOCUMENTED_FLAGS, Z80};
use crate::countdown::MOST_LOOP_BYTES;
use crate::dispatch::for_each_opcode;

const LDIR: u8 = 0xB0;
const LDDR: u8 = 0xB8;
/// The flags that a block move leaves alone: S, Z and C.
const KEPT_BY_MOVES: u8 = 0xC1;

type Handler<B> = fn(&mut Z80, &mut B, u16) -> bool;

impl Z80 {
    /// Runs one instruction of a CPU that [`Self::is_running`], and tells whether it has jumped a
    /// little way back, as a delay loop does.
    #[inline(always)]
    pub fn step_quickly<B: Bus>(&mut self, bus: &mut B) -> bool {
        let pc = self.pc();
        let opcode = self.fetch(bus, pc);
        let handlers: &[[Handler<B>; 16]; 16] = &const { for_each_opcode!(quickly, B) };
        handlers.as_flattened()[usize::from(opcode)](self, bus, pc)
    }

    fn quickly<B: Bus, const OPCODE: u8>(&mut self, bus: &mut B, pc: u16) -> bool {
        let next = pc.wrapping_add(1);
        let (target, source) = const {
            let opcode = OPCODE as usize;
            (REGISTERS[opcode >> 3 & 7], REGISTERS[opcode & 7])
        };
        let (pair, stacked_pair) = const {
            let number = OPCODE as usize >> 4 & 3;
            (PAIRS[number], STACKED_PAIRS[number])
        };
        let new_pc = match const { kind(OPCODE) } {
            Kind::Nop => next,
            Kind::Copy => {
                self.set_byte(target, self.byte(source));
                next
            }
            Kind::Load => {
                self.set_byte(target, bus.read(self.pair(Reg16::HL)));
                next
            }
            Kind::Store => {
                bus.write(self.pair(Reg16::HL), self.byte(source));
                next
            }
            Kind::LoadByte => {
                self.set_byte(target, bus.read(next));
                next.wrapping_add(1)
            }
            Kind::LoadWord => {
                self.set_pair(pair, read_word(bus, next));
                next.wrapping_add(2)
            }
            Kind::LoadThroughPair => {
                self.set_byte(Reg8::A, bus.read(self.pair(pair)));
                self.memptr = self.pair(pair).wrapping_add(1);
                next
            }
            Kind::StoreThroughPair => {
                bus.write(self.pair(pair), self.a());
                self.note_store_of_a(self.pair(pair));
                next
            }
            Kind::Absolute => {
                self.move_absolute(bus, OPCODE, next);
                next.wrapping_add(2)
            }
            Kind::StepPair => {
                bus.idle(self.refresh_address(), 2);
                let step = if OPCODE & 8 == 0 { 1 } else { -1 };
                self.set_pair(pair, self.pair(pair).wrapping_add_signed(step));
                next
            }
            Kind::Exchange => {
                self.exchange(OPCODE);
                next
            }
            Kind::Push => {
                bus.idle(self.refresh_address(), 1);
                self.push(bus, self.pair(stacked_pair));
                next
            }
            Kind::Pop => {
                let value = self.pop(bus);
                self.set_pair(stacked_pair, value);
                next
            }
            Kind::Call => {
                self.memptr = read_word(bus, next);
                bus.idle(next.wrapping_add(1), 1);
                self.push(bus, next.wrapping_add(2));
                self.memptr
            }
            Kind::Return => self.return_if(bus, OPCODE).unwrap_or(next),
            Kind::Relative => {
                return self.close_loop(pc, |cpu| cpu.jump_relative(bus, OPCODE, next));
            }
            Kind::Jump => return self.close_loop(pc, |cpu| cpu.jump(bus, OPCODE, next)),
            Kind::Combine => {
                let operand = match OPCODE & 0x47 {
                    0x06 => bus.read(self.pair(Reg16::HL)),
                    0x46 => bus.read(next),
                    _ => self.byte(source),
                };
                self.combine_with_a(OPCODE, operand);
                return self.go_on(next.wrapping_add(u16::from(OPCODE >= 0xC0)));
            }
            Kind::ChangeA => {
                self.change_a(OPCODE);
                return self.go_on(next);
            }
            Kind::Step => {
                self.step_register(OPCODE, target);
                return self.go_on(next);
            }
            Kind::Other => {
                self.the_long_way(bus, pc, OPCODE);
                return false;
            }
            Kind::Bitwise => {
                let opcode = self.fetch(bus, next);
                if opcode >= 0x80 || opcode & 7 == IN_MEMORY {
                    self.bitwise(bus, opcode);
                    return false;
                }
                self.shift_or_test(opcode, REGISTERS[usize::from(opcode & 7)]);
                return self.go_on(next.wrapping_add(1));
            }
            Kind::Extended => {
                self.move_block(bus, pc);
                return false;
            }
        };
        self.flags_fresh = false;
        self.go_on(new_pc)
    }

    #[inline(always)]
    fn close_loop(&mut self, pc: u16, jump: impl FnOnce(&mut Self)) -> bool {
        self.flags_fresh = false;
        jump(self);
        pc.wrapping_sub(self.pc()) < MOST_LOOP_BYTES
    }

    #[inline(always)]
    fn go_on(&mut self, pc: u16) -> bool {
        self.set_pc(pc);
        false
    }

    #[inline(always)]
    fn move_absolute(&mut self, bus: &mut impl Bus, opcode: u8, operand: u16) {
        let address = read_word(bus, operand);
        self.memptr = address.wrapping_add(1);
        match opcode {
            0x22 => {
                bus.write(address, self.byte(Reg8::L));
                bus.write(self.memptr, self.byte(Reg8::H));
            }
            0x2A => self.set_pair(Reg16::HL, read_word(bus, address)),
            0x32 => {
                bus.write(address, self.a());
                self.note_store_of_a(address);
            }
            _ => self.set_byte(Reg8::A, bus.read(address)),
        }
    }

    #[inline(always)]
    fn pop(&mut self, bus: &mut impl Bus) -> u16 {
        let sp = self.pair(Reg16::SP);
        self.set_pair(Reg16::SP, sp.wrapping_add(2));
        read_word(bus, sp)
    }

    #[inline(always)]
    fn return_if(&mut self, bus: &mut impl Bus, opcode: u8) -> Option<u16> {
        if opcode != 0xC9 {
            bus.idle(self.refresh_address(), 1);
            self.condition_holds(opcode).then_some(())?;
        }
        self.memptr = self.pop(bus);
        Some(self.memptr)
    }

    /// Goes on from an ED. The short path takes a step of LDIR or LDDR that is not the last.
    #[inline(never)]
    fn move_block(&mut self, bus: &mut impl Bus, pc: u16) {
        let opcode = self.fetch(bus, pc.wrapping_add(1));
        let [count, from, to] = [Reg16::BC, Reg16::HL, Reg16::DE].map(|pair| self.pair(pair));
        self.flags_fresh = false;
        if !matches!(opcode, LDIR | LDDR) || count == 1 {
            return self.extended(bus, pc, opcode);
        }
        let byte = bus.read(from);
        bus.write(to, byte);
        bus.idle(to, 7);
        let step = if opcode == LDIR { 1 } else { -1 };
        self.set_pair(Reg16::HL, from.wrapping_add_signed(step));
        self.set_pair(Reg16::DE, to.wrapping_add_signed(step));
        self.set_pair(Reg16::BC, count.wrapping_sub(1));
        self.set_flags(
            self.flags() & KEPT_BY_MOVES | PARITY | (pc >> 8) as u8 & UNDOCUMENTED_FLAGS,
        );
        (self.memptr, self.flags_fresh) = (pc.wrapping_add(1), true);
    }
}

enum Kind {
    Nop,
    Copy,
    Load,
    Store,
    LoadByte,
    LoadWord,
    LoadThroughPair,
    StoreThroughPair,
    Absolute,
    StepPair,
    Exchange,
    Push,
    Pop,
    Call,
    Return,
    Relative,
    Jump,
    Combine,
    ChangeA,
    Step,
    Bitwise,
    Extended,
    Other,
}

const fn kind(opcode: u8) -> Kind {
    match (opcode, opcode & 7) {
        (0x00, _) => Kind::Nop,
        (0x34..=0x37 | 0x3F | 0x76, _) => Kind::Other,
        (0x08 | 0xD9 | 0xEB, _) => Kind::Exchange,
        (0x10..0x40, 0) => Kind::Relative,
        (0x01 | 0x11 | 0x21 | 0x31, _) => Kind::LoadWord,
        (0x02 | 0x12, _) => Kind::StoreThroughPair,
        (0x0A | 0x1A, _) => Kind::LoadThroughPair,
        (0x22 | 0x2A | 0x32 | 0x3A, _) => Kind::Absolute,
        (..0x40, 3) => Kind::StepPair,
        (..0x40, 6) => Kind::LoadByte,
        (..0x40, 4 | 5) => Kind::Step,
        (..0x40, 7) => Kind::ChangeA,
        (0x80..0xC0, _) | (0xC0.., 6) => Kind::Combine,
        (0x70..0x78, _) => Kind::Store,
        (0x40..0x80, 6) => Kind::Load,
        (0x40..0x80, _) => Kind::Copy,
        (0xC0.., 0) | (0xC9, _) => Kind::Return,
        (0xC0.., 2) | (0xC3, _) => Kind::Jump,
        (0xC1 | 0xD1 | 0xE1 | 0xF1, _) => Kind::Pop,
        (0xC5 | 0xD5 | 0xE5 | 0xF5, _) => Kind::Push,
        (0xCB, _) => Kind::Bitwise,
        (0xCD, _) => Kind::Call,
        (0xED, _) => Kind::Extended,
        _ => Kind::Other,
    }
}
