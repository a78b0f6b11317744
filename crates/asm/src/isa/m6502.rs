//! The documented instructions of the 6502.

use super::reader::Reader;
use crate::emitter::{Emitter, no_such_form};
use crate::error::Outcome;
use crate::token::{Token, bracketed, operands};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Implied,
    Immediate,
    Relative,
    Zero,
    ZeroX,
    ZeroY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    Indirect,
    IndirectX,
    IndirectY,
}
use Mode::*;

/// Each mode, with what it adds to a base opcode.
type Modes = &'static [(Mode, u8)];

const ALONE: Modes = &[(Implied, 0)];
const BRANCH: Modes = &[(Relative, 0)];
const STORE: Modes = &[
    (IndirectX, 0),
    (Zero, 4),
    (Absolute, 12),
    (IndirectY, 16),
    (ZeroX, 20),
    (AbsoluteY, 24),
    (AbsoluteX, 28),
];
const STEP: Modes = &[(Zero, 4), (Absolute, 12), (ZeroX, 20), (AbsoluteX, 28)];

#[rustfmt::skip]
const TABLE: &[(Modes, &[(&str, u8)])] = &[
    (ALONE, &[
        ("brk", 0x00), ("php", 0x08), ("clc", 0x18), ("plp", 0x28), ("sec", 0x38), ("rti", 0x40),
        ("pha", 0x48), ("cli", 0x58), ("rts", 0x60), ("pla", 0x68), ("sei", 0x78), ("dey", 0x88),
        ("txa", 0x8A), ("tya", 0x98), ("txs", 0x9A), ("tay", 0xA8), ("tax", 0xAA), ("clv", 0xB8),
        ("tsx", 0xBA), ("iny", 0xC8), ("dex", 0xCA), ("cld", 0xD8), ("inx", 0xE8), ("nop", 0xEA),
        ("sed", 0xF8), ("asl", 0x0A), ("rol", 0x2A), ("lsr", 0x4A), ("ror", 0x6A),
    ]),
    (BRANCH, &[
        ("bpl", 0x10), ("bmi", 0x30), ("bvc", 0x50), ("bvs", 0x70), ("bcc", 0x90), ("bcs", 0xB0),
        ("bne", 0xD0), ("beq", 0xF0),
    ]),
    (STORE, &[
        ("ora", 0x01), ("and", 0x21), ("eor", 0x41), ("adc", 0x61), ("sta", 0x81), ("lda", 0xA1),
        ("cmp", 0xC1), ("sbc", 0xE1),
    ]),
    (&[(Immediate, 0)], &[
        ("ora", 0x09), ("and", 0x29), ("eor", 0x49), ("adc", 0x69), ("lda", 0xA9), ("cmp", 0xC9),
        ("sbc", 0xE9), ("ldy", 0xA0), ("ldx", 0xA2), ("cpy", 0xC0), ("cpx", 0xE0),
    ]),
    (STEP, &[
        ("asl", 0x02), ("rol", 0x22), ("lsr", 0x42), ("ror", 0x62), ("dec", 0xC2), ("inc", 0xE2),
        ("ldy", 0xA0),
    ]),
    (&[(Zero, 4), (Absolute, 12)], &[
        ("bit", 0x20), ("sty", 0x80), ("stx", 0x82), ("ldx", 0xA2), ("cpy", 0xC0), ("cpx", 0xE0),
    ]),
    (&[(ZeroX, 0)], &[("sty", 0x94)]),
    (&[(ZeroY, 0)], &[("stx", 0x96), ("ldx", 0xB6)]),
    (&[(AbsoluteY, 0)], &[("ldx", 0xBE)]),
    (&[(Absolute, 0)], &[("jsr", 0x20), ("jmp", 0x4C)]),
    (&[(Indirect, 0)], &[("jmp", 0x6C)]),
];

fn opcodes(wanted: impl Fn(&str) -> bool + Copy) -> impl Iterator<Item = (&'static str, Mode, u8)> {
    TABLE.iter().flat_map(move |(modes, names)| {
        let names = names.iter().filter(move |(name, _)| wanted(name));
        names.flat_map(|&(name, base)| {
            modes
                .iter()
                .map(move |&(mode, step)| (name, mode, base + step))
        })
    })
}

/// The modes that an operand may mean, best first, and its expression.
fn modes_of(operand: &[Token]) -> (&'static [Mode], &[Token]) {
    match operands(operand).as_slice() {
        [] => (&[Implied], &[]),
        [[register]] if register.is_word("a") => (&[Implied], &[]),
        [[Token::Sign("#"), value @ ..]] => (&[Immediate], value),
        [value] => match bracketed(value) {
            Some([pointer @ .., Token::Sign(","), x]) if x.is_word("x") => (&[IndirectX], pointer),
            Some(pointer) => (&[Indirect], pointer),
            None => (&[Relative, Zero, Absolute], value),
        },
        [value, [x]] if x.is_word("x") => (&[ZeroX, AbsoluteX], value),
        [value, [y]] if y.is_word("y") => match bracketed(value) {
            Some(pointer) => (&[IndirectY], pointer),
            None => (&[ZeroY, AbsoluteY], value),
        },
        _ => (&[], &[]),
    }
}

pub fn encode(mnemonic: &str, operand: &[Token], out: &mut Emitter) -> Outcome<()> {
    let forms: Vec<_> = opcodes(|name| name == mnemonic).collect();
    let (modes, expression) = modes_of(operand);
    let value = if modes == [Implied] {
        0
    } else {
        out.known_value(expression).unwrap_or(0xFFFF)
    };
    let mut possible = modes
        .iter()
        .filter_map(|mode| forms.iter().find(|form| form.1 == *mode));
    let fits = |mode| !matches!(mode, Zero | ZeroX | ZeroY) || (0..0x100).contains(&value);
    let chosen = possible
        .clone()
        .find(|form| fits(form.1))
        .or(possible.next());
    let &(_, mode, opcode) = chosen.ok_or_else(|| no_such_form(mnemonic, !forms.is_empty()))?;
    out.raw(&[opcode]);
    match mode {
        Implied => {}
        Relative => out.short_branch(value),
        Absolute | AbsoluteX | AbsoluteY | Indirect => out.word(value, false),
        Immediate | Zero | ZeroX | ZeroY | IndirectX | IndirectY => out.byte(value),
    }
    Ok(())
}

pub fn decode(reader: &mut Reader) -> Option<String> {
    let byte = reader.byte();
    let (name, mode, _) = opcodes(|_| true).find(|form| form.2 == byte)?;
    let operand = match mode {
        Implied => String::new(),
        Immediate => format!("#{}", reader.hex_byte()),
        Relative => reader.short_branch(),
        Zero => reader.short_address(),
        ZeroX => reader.short_address() + ",x",
        ZeroY => reader.short_address() + ",y",
        Absolute => reader.address(),
        AbsoluteX => reader.address() + ",x",
        AbsoluteY => reader.address() + ",y",
        Indirect => format!("({})", reader.address()),
        IndirectX => format!("({},x)", reader.short_address()),
        IndirectY => format!("({}),y", reader.short_address()),
    };
    Some(format!("{name} {operand}"))
}
