//! The instruction sets. Each has one opcode table, read in both directions.

mod m6502;
mod m6809;
mod m6809_indexed;
mod z80;

use crate::Outcome;
use crate::passes::Emitter;
use crate::token::Token;

/// A CPU that can be assembled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cpu {
    M6502,
    Z80,
    M6809,
}

impl Cpu {
    pub(crate) fn named(name: &str) -> Option<Self> {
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

struct Reader<'a> {
    position: u16,
    memory: &'a dyn Fn(u16) -> u8,
    label: &'a dyn Fn(u16) -> Option<String>,
    high_first: bool,
}

impl Reader<'_> {
    fn byte(&mut self) -> u8 {
        self.position = self.position.wrapping_add(1);
        (self.memory)(self.position.wrapping_sub(1))
    }

    fn word(&mut self) -> u16 {
        let bytes = [self.byte(), self.byte()];
        if self.high_first {
            u16::from_be_bytes(bytes)
        } else {
            u16::from_le_bytes(bytes)
        }
    }

    fn name(&self, address: u16) -> String {
        (self.label)(address).unwrap_or_else(|| format!("${address:04X}"))
    }

    fn hex_byte(&mut self) -> String {
        format!("${:02X}", self.byte())
    }

    fn short_address(&mut self) -> String {
        let address = self.byte();
        (self.label)(address.into()).unwrap_or_else(|| format!("${address:02X}"))
    }

    fn address(&mut self) -> String {
        let address = self.word();
        self.name(address)
    }

    fn short_branch(&mut self) -> String {
        let offset = self.byte() as i8;
        self.name(self.position.wrapping_add_signed(offset.into()))
    }

    fn long_branch(&mut self) -> String {
        let offset = self.word();
        self.name(self.position.wrapping_add(offset))
    }
}

fn no_such_form(mnemonic: &str, is_known: bool) -> String {
    if is_known {
        format!("`{mnemonic}` has no such operand")
    } else {
        format!("unknown instruction `{mnemonic}`")
    }
}
