//! The operand reads, idle states and MEMPTR of the main opcodes, plain or after an index prefix.
//! Those need a jump's condition and target, which leaves `iz80` nothing to do for one.

use iz80::{Reg8, Reg16};

use super::operands::{index_register, read_word};
use super::tap::Tap;
use super::{Bus, Phase, Z80};

/// Opcodes that need the same care from the adapter.
#[derive(Clone, Copy)]
enum Shape {
    Plain,
    /// Reads or writes (HL).
    Memory,
    StepMemory,
    StoreImmediate,
    Byte,
    Word,
    StepPair,
    AddPair,
    LoadThroughPair,
    StoreThroughPair,
    AbsoluteAccess,
    StoreAbsoluteA,
    Exchange,
    Relative,
    Jump,
    Call,
    Return,
    ReturnIf,
    Restart,
    Push,
    ExchangeStack,
    Input,
    Output,
    CarryFlag,
    Halt,
    DiOrEi,
    Bitwise,
    Extended,
    Index,
}

const fn shape(opcode: u8) -> Shape {
    let (y, z) = (opcode >> 3 & 7, opcode & 7);
    match (opcode, z) {
        (0x76, _) => Shape::Halt,
        (0x08 | 0xD9 | 0xEB, _) => Shape::Exchange,
        (0x10..0x40, 0) => Shape::Relative,
        (0x00..0x40, 1) if y & 1 == 0 => Shape::Word,
        (0x00..0x40, 1) => Shape::AddPair,
        (0x02 | 0x12, _) => Shape::StoreThroughPair,
        (0x0A | 0x1A, _) => Shape::LoadThroughPair,
        (0x22 | 0x2A | 0x3A, _) => Shape::AbsoluteAccess,
        (0x32, _) => Shape::StoreAbsoluteA,
        (0x00..0x40, 3) | (0xF9, _) => Shape::StepPair,
        (0x34 | 0x35, _) => Shape::StepMemory,
        (0x36, _) => Shape::StoreImmediate,
        (0x37 | 0x3F, _) => Shape::CarryFlag,
        (0x00..0x40 | 0xC0.., 6) => Shape::Byte,
        (0x70..0x78, _) | (0x40..0xC0, 6) => Shape::Memory,
        (0xC0.., 0) => Shape::ReturnIf,
        (0xC9, _) => Shape::Return,
        (0xC0.., 2) | (0xC3, _) => Shape::Jump,
        (0xC0.., 4) | (0xCD, _) => Shape::Call,
        (0xCB, _) => Shape::Bitwise,
        (0xD3, _) => Shape::Output,
        (0xDB, _) => Shape::Input,
        (0xDD | 0xFD, _) => Shape::Index,
        (0xE3, _) => Shape::ExchangeStack,
        (0xED, _) => Shape::Extended,
        (0xF3 | 0xFB, _) => Shape::DiOrEi,
        (0xC0.., 5) => Shape::Push,
        (0xC0.., 7) => Shape::Restart,
        _ => Shape::Plain,
    }
}

const fn sets_flags(opcode: u8) -> bool {
    matches!(
        (opcode, opcode & 7),
        (0x00..0x40, 4 | 5 | 7) | (0x80..0xC0, _) | (0xC0.., 6)
    ) || opcode & 0xCF == 0x09
}

const SHAPES: [(Shape, bool); 256] = {
    let mut shapes = [(Shape::Plain, false); 256];
    let mut opcode = 0;
    while opcode < 256 {
        shapes[opcode] = (shape(opcode as u8), sets_flags(opcode as u8));
        opcode += 1;
    }
    shapes
};

impl Z80 {
    /// Runs the `opcode` that was fetched from `pc`.
    #[inline(never)]
    pub(super) fn the_long_way(&mut self, bus: &mut impl Bus, pc: u16, opcode: u8) {
        self.unprefixed::<false>(bus, pc, opcode, 0);
    }

    /// Goes on from an index prefix at `pc`.
    #[inline(never)]
    pub(super) fn indexed(&mut self, bus: &mut impl Bus, pc: u16, prefix: u8) {
        let at = pc.wrapping_add(1);
        let opcode = self.fetch(bus, at);
        self.unprefixed::<true>(bus, at, opcode, prefix);
    }

    /// Runs the `opcode` that was fetched from `at`, behind `prefix` if it is `INDEXED`.
    #[inline(always)]
    fn unprefixed<const INDEXED: bool>(
        &mut self,
        bus: &mut impl Bus,
        at: u16,
        opcode: u8,
        prefix: u8,
    ) {
        let (shape, sets_flags) = SHAPES[usize::from(opcode)];
        let flags_were_fresh = std::mem::replace(&mut self.flags_fresh, sets_flags);
        let (next, length) = (at.wrapping_add(1), 1 + u32::from(INDEXED));
        let pointer = if INDEXED {
            index_register(prefix)
        } else {
            Reg16::HL
        };
        let code = if INDEXED {
            u32::from(opcode) << 8 | u32::from(prefix)
        } else {
            opcode.into()
        };
        let mut tap = Tap::new(bus, code, length);
        match shape {
            Shape::Plain => {}
            Shape::Memory | Shape::StepMemory => {
                let mut address = self.pair(pointer);
                if INDEXED {
                    address = self.displace(address, tap.operand(next, length));
                    tap.bus.idle(next, 5);
                }
                tap.pause = (u8::from(matches!(shape, Shape::StepMemory)), address);
            }
            Shape::StoreImmediate if INDEXED => {
                let [displacement, _] = tap.operand_word(next, length).to_le_bytes();
                self.displace(self.pair(pointer), displacement);
                tap.bus.idle(next.wrapping_add(1), 2);
            }
            Shape::Byte | Shape::StoreImmediate => _ = tap.operand(next, length),
            Shape::Word => _ = tap.operand_word(next, length),
            Shape::StepPair => tap.bus.idle(self.refresh_address(), 2),
            Shape::AddPair => {
                tap.bus.idle(self.refresh_address(), 7);
                self.memptr = self.pair(pointer).wrapping_add(1);
            }
            Shape::LoadThroughPair => self.memptr = self.bc_or_de(opcode).wrapping_add(1),
            Shape::StoreThroughPair => self.note_store_of_a(self.bc_or_de(opcode)),
            Shape::AbsoluteAccess => self.memptr = tap.operand_word(next, length).wrapping_add(1),
            Shape::StoreAbsoluteA => self.note_store_of_a(tap.operand_word(next, length)),
            Shape::Exchange => {
                self.exchange(opcode);
                return self.set_pc(next);
            }
            Shape::Relative => return self.jump_relative(bus, opcode, next),
            Shape::Jump => return self.jump(bus, opcode, next),
            Shape::Call => {
                self.memptr = tap.operand_word(next, length);
                tap.pause = (1, next.wrapping_add(1));
            }
            Shape::Return | Shape::ReturnIf => {
                let conditional = matches!(shape, Shape::ReturnIf);
                if conditional {
                    tap.bus.idle(self.refresh_address(), 1);
                }
                self.core.execute_instruction(&mut tap);
                if !conditional || self.condition_holds(opcode) {
                    self.memptr = self.pc();
                }
                return;
            }
            Shape::Restart => {
                tap.bus.idle(self.refresh_address(), 1);
                self.memptr = u16::from(opcode & 0x38);
            }
            Shape::Push => tap.bus.idle(self.refresh_address(), 1),
            Shape::ExchangeStack => {
                let sp = self.pair(Reg16::SP);
                tap.pause = (1, sp.wrapping_add(1));
                self.core.execute_instruction(&mut tap);
                self.memptr = self.pair(pointer);
                return tap.bus.idle(sp, 2);
            }
            Shape::Input => {
                self.memptr =
                    u16::from_be_bytes([self.a(), tap.operand(next, length)]).wrapping_add(1)
            }
            Shape::Output => self.note_store_of_a(tap.operand(next, length).into()),
            Shape::CarryFlag => {
                let leaked = if flags_were_fresh { 0 } else { self.flags() };
                self.core.execute_instruction(&mut tap);
                return self.set_undocumented_flags(leaked | self.a());
            }
            Shape::Halt => {
                self.phase = Phase::Halted;
                return self.set_pc(next);
            }
            Shape::DiOrEi => {
                let enable = opcode == 0xFB;
                (self.iff1, self.iff2) = (enable, enable);
                self.phase = if enable {
                    Phase::AfterEi
                } else {
                    Phase::Running
                };
                return self.set_pc(next);
            }
            Shape::Bitwise if INDEXED => return self.indexed_bitwise(bus, next, prefix),
            Shape::Bitwise => {
                let opcode = self.fetch(bus, next);
                return self.bitwise(bus, opcode);
            }
            Shape::Extended => {
                let opcode = self.fetch(bus, next);
                return self.extended(bus, at, opcode);
            }
            Shape::Index if INDEXED => {
                self.phase = Phase::Prefixed(opcode);
                return self.set_pc(at);
            }
            Shape::Index => {
                self.flags_fresh = flags_were_fresh;
                return self.indexed(bus, at, opcode);
            }
        }
        self.core.execute_instruction(&mut tap);
    }

    /// JR or DJNZ, whose offset is at `operand`.
    #[inline(always)]
    pub(super) fn jump_relative(&mut self, bus: &mut impl Bus, opcode: u8, operand: u16) {
        let is_taken = if opcode == 0x10 {
            bus.idle(self.refresh_address(), 1);
            self.set_byte(Reg8::B, self.byte(Reg8::B).wrapping_sub(1));
            self.byte(Reg8::B) != 0
        } else {
            opcode == 0x18 || self.condition_holds(opcode & 0x18)
        };
        let (offset, mut target) = (bus.read(operand), operand.wrapping_add(1));
        if is_taken {
            bus.idle(operand, 5);
            target = self.displace(target, offset);
        }
        self.set_pc(target);
    }

    #[inline(always)]
    pub(super) fn jump(&mut self, bus: &mut impl Bus, opcode: u8, operand: u16) {
        self.memptr = read_word(bus, operand);
        self.set_pc(if opcode == 0xC3 || self.condition_holds(opcode) {
            self.memptr
        } else {
            operand.wrapping_add(2)
        });
    }

    /// Adds a signed offset, as the CPU does in MEMPTR.
    #[inline(always)]
    pub(super) fn displace(&mut self, base: u16, offset: u8) -> u16 {
        self.memptr = base.wrapping_add_signed((offset as i8).into());
        self.memptr
    }

    fn bc_or_de(&self, opcode: u8) -> u16 {
        self.pair(if opcode & 0x10 == 0 {
            Reg16::BC
        } else {
            Reg16::DE
        })
    }

    #[inline(always)]
    pub(super) fn note_store_of_a(&mut self, address: u16) {
        self.memptr = u16::from_be_bytes([self.a(), (address as u8).wrapping_add(1)]);
    }

    /// The condition in bits 3 to 5 of an opcode.
    #[inline(always)]
    pub(super) fn condition_holds(&self, opcode: u8) -> bool {
        let flag = [0x40, 0x01, 0x04, 0x80][usize::from(opcode >> 4 & 3)];
        (self.flags() & flag != 0) == (opcode & 8 != 0)
    }
}
