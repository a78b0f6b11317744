//! The instruction sets. Each has one opcode table, read in both directions.

mod m6502;
mod m6809;
mod m6809_indexed;
mod reader;
mod z80;

use crate::emitter::Emitter;
use crate::error::Outcome;
use crate::token::Token;
use reader::Reader;

/// A CPU that can be assembled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cpu {
    M6502,
    Z80,
    M6809,
}

impl Cpu {
    pub fn named(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "6502" => Some(Self::M6502),
            "z80" => Some(Self::Z80),
            "6809" => Some(Self::M6809),
            _ => None,
        }
    }

    pub(crate) fn is_big_endian(self) -> bool {
        self == Self::M6809
    }

    pub(crate) fn encode(
        self,
        mnemonic: &str,
        operand: &[Token],
        out: &mut Emitter,
    ) -> Outcome<()> {
        match self {
            Self::M6502 => m6502::encode(mnemonic, operand, out),
            Self::Z80 => z80::encode(mnemonic, operand, out),
            Self::M6809 => m6809::encode(mnemonic, operand, out),
        }
    }
}

/// A disassembled instruction. A byte that starts none is shown as `db`.
#[derive(Debug)]
#[non_exhaustive]
pub struct Instruction {
    pub text: String,
    pub length: u16,
}

/// Disassembles the instruction at `address`. `label` may give a name for an address in it.
pub fn disassemble(
    cpu: Cpu,
    address: u16,
    memory: &dyn Fn(u16) -> u8,
    label: &dyn Fn(u16) -> Option<String>,
) -> Instruction {
    let mut reader = Reader {
        position: address,
        memory,
        label,
        high_first: cpu.is_big_endian(),
    };
    let text = match cpu {
        Cpu::M6502 => m6502::decode(&mut reader),
        Cpu::Z80 => z80::decode(&mut reader),
        Cpu::M6809 => m6809::decode(&mut reader),
    };
    match text {
        Some(text) => Instruction {
            text: text.trim_end().into(),
            length: reader.position.wrapping_sub(address),
        },
        None => Instruction {
            text: format!("db ${:02X}", memory(address)),
            length: 1,
        },
    }
}
