//! The opcodes behind CB and ED.

use iz80::Reg16;

use super::operands::{IN_MEMORY, REGISTERS, index_register};
use super::tap::{Code, Tap};
use super::{Bus, PARITY, Phase, UNDOCUMENTED_FLAGS, Z80};

const CARRY: u8 = 0x01;
const HALF_CARRY: u8 = 0x10;

impl Z80 {
    #[inline(never)]
    pub(super) fn bitwise(&mut self, bus: &mut impl Bus, opcode: u8) {
        let code = u16::from_le_bytes([0xCB, opcode]);
        if opcode & 7 == IN_MEMORY {
            let mut tap = Tap::new(bus, code.into(), 2);
            self.bitwise_in_memory(&mut tap, opcode, self.pair(Reg16::HL));
        } else {
            self.flags_fresh = opcode < 0x80;
            self.core.execute_instruction(&mut Code(code));
        }
    }

    /// `iz80` runs the documented form; the undocumented ones also copy the result to a register.
    pub(super) fn indexed_bitwise(&mut self, bus: &mut impl Bus, at: u16, prefix: u8) {
        let (displacement, opcode) = (bus.read(at), bus.read(at.wrapping_add(1)));
        bus.idle(at.wrapping_add(1), 2);
        let address = self.displace(self.pair(index_register(prefix)), displacement);
        let mut tap = Tap::new(
            bus,
            u32::from_le_bytes([prefix, 0xCB, displacement, opcode & !7 | IN_MEMORY]),
            4,
        );
        self.bitwise_in_memory(&mut tap, opcode, address);
        if opcode >> 6 != 1 && opcode & 7 != IN_MEMORY {
            self.set_byte(REGISTERS[usize::from(opcode & 7)], tap.written);
        }
    }

    #[inline]
    fn bitwise_in_memory<B: Bus>(&mut self, tap: &mut Tap<B>, opcode: u8, address: u16) {
        self.flags_fresh = opcode < 0x80;
        tap.pause = (1, address);
        self.core.execute_instruction(tap);
        if opcode >> 6 == 1 {
            tap.bus.idle(address, 1);
            self.set_undocumented_flags((self.memptr >> 8) as u8);
        }
    }

    /// Runs the `opcode` that was fetched after an ED at `pc`.
    #[inline(never)]
    pub(super) fn extended(&mut self, bus: &mut impl Bus, pc: u16, opcode: u8) {
        let next = pc.wrapping_add(2);
        let (bc, hl) = (self.pair(Reg16::BC), self.pair(Reg16::HL));
        let mut tap = Tap::new(bus, u32::from(opcode) << 8 | 0xED, 2);
        self.set_pc(pc);
        match (opcode, opcode & 7) {
            (0xA0..0xC0, 0..4) => return self.block(&mut tap, opcode),
            (0x40..0x80, 0 | 1) => {
                (self.memptr, self.flags_fresh) = (bc.wrapping_add(1), opcode & 1 == 0)
            }
            (0x40..0x80, 2) => {
                tap.bus.idle(self.refresh_address(), 7);
                (self.memptr, self.flags_fresh) = (hl.wrapping_add(1), true);
            }
            (0x40..0x80, 3) => self.memptr = tap.operand_word(next, 2).wrapping_add(1),
            (0x40..0x80, 4) => self.flags_fresh = true,
            (0x40..0x80, 5) => {
                self.core.execute_instruction(&mut tap);
                (self.memptr, self.iff1) = (self.pc(), self.iff2);
                return;
            }
            (0x40..0x80, 6) => {
                self.mode = (opcode >> 3 & 3).saturating_sub(1);
                return self.set_pc(next);
            }
            (0x40..0x60, 7) => {
                tap.bus.idle(self.refresh_address(), 1);
                self.move_i_or_r(opcode);
                return self.set_pc(next);
            }
            (0x67 | 0x6F, _) => {
                (tap.pause, self.memptr, self.flags_fresh) = ((4, hl), hl.wrapping_add(1), true)
            }
            _ => return self.set_pc(next),
        }
        self.core.execute_instruction(&mut tap);
    }

    fn move_i_or_r(&mut self, opcode: u8) {
        self.uses_of_r = self.uses_of_r.wrapping_add(u8::from(opcode & 8 != 0));
        let value = match opcode {
            0x47 => return self.i = self.a(),
            0x4F => return (self.r, self.r_top) = (self.a(), self.a() & 0x80),
            0x57 => self.i,
            _ => self.refresh_address() as u8,
        };
        self.core.registers().set_a(value);
        let (zero, parity) = (u8::from(value == 0) << 6, u8::from(self.iff2) * PARITY);
        self.set_flags(value & (0x80 | UNDOCUMENTED_FLAGS) | zero | parity | self.flags() & CARRY);
        (self.flags_fresh, self.phase) = (true, Phase::AfterIffRead);
    }

    /// LDI, CPI, INI, OUTI and their kin.
    fn block<B: Bus>(&mut self, tap: &mut Tap<B>, opcode: u8) {
        let (pc, bc, de, hl) = (
            self.pc(),
            self.pair(Reg16::BC),
            self.pair(Reg16::DE),
            self.pair(Reg16::HL),
        );
        let (kind, step) = (opcode & 3, if opcode & 8 == 0 { 1 } else { 0xFFFF });
        self.flags_fresh = true;
        if kind >= 2 {
            tap.bus.idle(self.refresh_address(), 1);
            tap.port_correction = if kind == 2 { 0x0100 } else { 0xFF00 };
        }
        self.core.execute_instruction(tap);
        let left_on_bus = [de, hl, hl, self.pair(Reg16::BC)][usize::from(kind)];
        match kind {
            0 => tap.bus.idle(de, 2),
            1 => {
                tap.bus.idle(hl, 5);
                self.memptr = self.memptr.wrapping_add(step);
            }
            2 => self.memptr = bc.wrapping_add(step),
            _ => self.memptr = left_on_bus.wrapping_add(step),
        }
        if self.pc() == pc {
            tap.bus.idle(left_on_bus, 5);
            self.memptr = pc.wrapping_add(1);
            self.set_undocumented_flags((pc >> 8) as u8);
            if kind >= 2 {
                self.flags_of_repeating_transfer(tap.written);
            }
        }
    }

    /// While INIR or OTIR winds PC back, the ALU works on B once more and changes H and P.
    fn flags_of_repeating_transfer(&mut self, data: u8) {
        let (mut flags, b) = (self.flags(), (self.pair(Reg16::BC) >> 8) as u8);
        let mut stepped = b;
        if flags & CARRY != 0 {
            stepped = if data & 0x80 == 0 {
                b.wrapping_add(1)
            } else {
                b.wrapping_sub(1)
            };
            flags = flags & !HALF_CARRY | (stepped ^ b) & HALF_CARRY;
        }
        self.set_flags(flags ^ (((stepped & 7).count_ones() as u8 & 1) * PARITY));
    }
}
