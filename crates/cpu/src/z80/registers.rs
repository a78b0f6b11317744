//! The whole state as plain values.

use iz80::Reg16;
use serde::{Deserialize, Serialize};

use super::{Phase, Z80};

/// Snapshots store this, so its fields keep their names, and a new one needs a default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Registers {
    pub af: u16,
    pub bc: u16,
    pub de: u16,
    pub hl: u16,
    /// AF', BC', DE' and HL'.
    pub alternates: [u16; 4],
    pub ix: u16,
    pub iy: u16,
    pub sp: u16,
    pub pc: u16,
    pub i: u8,
    pub r: u8,
    pub iff1: bool,
    pub iff2: bool,
    /// The interrupt mode.
    pub mode: u8,
    pub memptr: u16,
    /// Whether the last instruction set the flags; SCF and CCF can tell.
    pub flags_fresh: bool,
    pub phase: Phase,
}

impl Z80 {
    #[inline]
    pub fn registers(&self) -> Registers {
        Registers {
            af: self.pair(Reg16::AF),
            bc: self.pair(Reg16::BC),
            de: self.pair(Reg16::DE),
            hl: self.pair(Reg16::HL),
            alternates: self.alternates,
            ix: self.pair(Reg16::IX),
            iy: self.pair(Reg16::IY),
            sp: self.pair(Reg16::SP),
            pc: self.pc(),
            i: self.i,
            r: self.refresh_address() as u8,
            iff1: self.iff1,
            iff2: self.iff2,
            mode: self.mode,
            memptr: self.memptr,
            flags_fresh: self.flags_fresh,
            phase: self.phase,
        }
    }

    /// All that decides what the CPU does next: R is left out, unless a program reads or loads it.
    #[inline]
    pub fn state_apart_from_r(&self) -> Registers {
        Registers {
            r: self.uses_of_r,
            ..self.registers()
        }
    }

    pub fn set_registers(&mut self, new: &Registers) {
        self.alternates = new.alternates;
        let pairs = [
            Reg16::AF,
            Reg16::BC,
            Reg16::DE,
            Reg16::HL,
            Reg16::IX,
            Reg16::IY,
            Reg16::SP,
        ];
        for (pair, value) in pairs
            .into_iter()
            .zip([new.af, new.bc, new.de, new.hl, new.ix, new.iy, new.sp])
        {
            self.set_pair(pair, value);
        }
        self.set_pc(new.pc);
        (self.i, self.r, self.r_top) = (new.i, new.r, new.r & 0x80);
        (self.iff1, self.iff2, self.mode) = (new.iff1, new.iff2, new.mode);
        (self.memptr, self.flags_fresh, self.phase) = (new.memptr, new.flags_fresh, new.phase);
    }
}
