//! The documented instructions of the 6809.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::m6809_indexed;
use super::reader::Reader;
use crate::emitter::{Emitter, no_such_form};
use crate::error::Outcome;
use crate::token::{Token, operands};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Inherent,
    ImmediateByte,
    ImmediateWord,
    Direct,
    Indexed,
    Extended,
    ShortBranch,
    LongBranch,
    RegisterPair,
    RegisterList,
}
use Mode::*;

const PAIR_CODES: [&str; 12] = ["d", "x", "y", "u", "s", "pc", "", "", "a", "b", "cc", "dp"];
const BRANCHES: &str = "bra brn bhi bls bcc bcs bne beq bvc bvs bpl bmi bge blt bgt ble";
const UNARY: &str = "neg - - com lsr - ror asr asl rol dec - inc tst - clr";
const ON_ACCUMULATOR: &str = "sub cmp sbc - and bit ld st eor adc or add";
const SYNONYMS: [(&str, &str); 7] = [
    ("lsl", "asl"),
    ("lsla", "asla"),
    ("lslb", "aslb"),
    ("bhs", "bcc"),
    ("blo", "bcs"),
    ("lbhs", "lbcc"),
    ("lblo", "lbcs"),
];

#[rustfmt::skip]
const SINGLES: &[(Mode, &[(&str, u16)])] = &[
    (Inherent, &[
        ("nop", 0x12), ("sync", 0x13), ("daa", 0x19), ("sex", 0x1D), ("rts", 0x39), ("abx", 0x3A),
        ("rti", 0x3B), ("mul", 0x3D), ("swi", 0x3F), ("swi2", 0x103F), ("swi3", 0x113F),
    ]),
    (ImmediateByte, &[("orcc", 0x1A), ("andcc", 0x1C), ("cwai", 0x3C)]),
    (Direct, &[("jmp", 0x0E), ("jsr", 0x9D)]),
    (Indexed, &[
        ("leax", 0x30), ("leay", 0x31), ("leas", 0x32), ("leau", 0x33), ("jmp", 0x6E),
        ("jsr", 0xAD),
    ]),
    (Extended, &[("jmp", 0x7E), ("jsr", 0xBD)]),
    (ShortBranch, &[("bsr", 0x8D)]),
    (LongBranch, &[("lbra", 0x16), ("lbsr", 0x17)]),
    (RegisterPair, &[("exg", 0x1E), ("tfr", 0x1F)]),
    (RegisterList, &[("pshs", 0x34), ("puls", 0x35), ("pshu", 0x36), ("pulu", 0x37)]),
];

#[rustfmt::skip]
const ON_WORDS: [(&str, u16); 17] = [
    ("subd", 0x83), ("cmpx", 0x8C), ("ldx", 0x8E), ("stx", 0x8F), ("addd", 0xC3), ("ldd", 0xCC),
    ("std", 0xCD), ("ldu", 0xCE), ("stu", 0xCF), ("cmpd", 0x1083), ("cmpy", 0x108C),
    ("ldy", 0x108E), ("sty", 0x108F), ("lds", 0x10CE), ("sts", 0x10CF), ("cmpu", 0x1183),
    ("cmps", 0x118C),
];

/// The forms of each mnemonic. An opcode's high byte is its page prefix.
static TABLE: LazyLock<HashMap<String, Vec<(Mode, u16)>>> = LazyLock::new(|| {
    let mut table: HashMap<String, Vec<(Mode, u16)>> = HashMap::new();
    let mut add =
        |name: String, forms: &[(Mode, u16)]| table.entry(name).or_default().extend(forms);
    let column = |names: &'static str| names.split(' ').zip(0..).filter(|(name, _)| *name != "-");
    for (mode, names) in SINGLES {
        names
            .iter()
            .for_each(|&(name, opcode)| add(name.into(), &[(*mode, opcode)]));
    }
    for (name, low) in column(BRANCHES) {
        add(name.into(), &[(ShortBranch, 0x20 + low)]);
        add(
            format!("l{name}"),
            &[(LongBranch, 0x1020 + low)][..usize::from(low > 0)],
        );
    }
    for (name, low) in column(UNARY) {
        add(
            name.into(),
            &[(Direct, low), (Indexed, 0x60 + low), (Extended, 0x70 + low)],
        );
        add(format!("{name}a"), &[(Inherent, 0x40 + low)]);
        add(format!("{name}b"), &[(Inherent, 0x50 + low)]);
    }
    let mut add_family = |name: String, immediate: Mode, base: u16| {
        let forms = [
            (immediate, base),
            (Direct, base + 0x10),
            (Indexed, base + 0x20),
            (Extended, base + 0x30),
        ];
        let is_store = name.starts_with("st");
        add(name, &forms[usize::from(is_store)..]);
    };
    for (name, low) in column(ON_ACCUMULATOR) {
        add_family(format!("{name}a"), ImmediateByte, 0x80 + low);
        add_family(format!("{name}b"), ImmediateByte, 0xC0 + low);
    }
    ON_WORDS
        .iter()
        .for_each(|&(name, base)| add_family(name.into(), ImmediateWord, base));
    table
});

/// The register of each bit in a push or pull; a stack cannot hold its own pointer.
fn stacked(mnemonic: &str) -> [&'static str; 8] {
    [
        "cc",
        "a",
        "b",
        "dp",
        "x",
        "y",
        if mnemonic.ends_with('s') { "u" } else { "s" },
        "pc",
    ]
}

fn register_list(mnemonic: &str, operand: &[Token]) -> Option<u8> {
    operands(operand)
        .iter()
        .try_fold(0, |bits, register| match register {
            [d] if d.is_word("d") => Some(bits | 6),
            [register] => Some(
                bits | 1
                    << stacked(mnemonic)
                        .iter()
                        .position(|name| register.is_word(name))?,
            ),
            _ => None,
        })
}

fn register_pair(operand: &[Token]) -> Option<u8> {
    let [from, Token::Sign(","), to] = operand else {
        return None;
    };
    let code = |register: &Token| PAIR_CODES.iter().position(|name| register.is_word(name));
    let (from, to) = (code(from)?, code(to)?);
    (from & 8 == to & 8).then_some((from << 4 | to) as u8)
}

pub fn encode(mnemonic: &str, operand: &[Token], out: &mut Emitter) -> Outcome<()> {
    let name = SYNONYMS
        .iter()
        .find(|(synonym, _)| *synonym == mnemonic)
        .map_or(mnemonic, |(_, name)| name);
    let forms = TABLE
        .get(name)
        .ok_or_else(|| no_such_form(mnemonic, false))?;
    let (modes, expression): (&[Mode], _) = match operand {
        [] => (&[Inherent], None),
        _ if matches!(forms[0].0, RegisterPair | RegisterList) => {
            (&[RegisterPair, RegisterList], None)
        }
        [Token::Sign("#"), value @ ..] => (&[ImmediateByte, ImmediateWord], Some(value)),
        _ if operand.iter().any(|token| token.is(",") || token.is("[")) => (&[Indexed], None),
        [Token::Sign("<"), address @ ..] => (&[Direct], Some(address)),
        [Token::Sign(">"), address @ ..] => (&[Extended], Some(address)),
        address => (&[ShortBranch, LongBranch, Direct, Extended], Some(address)),
    };
    let value = expression
        .and_then(|expression| out.known_value(expression))
        .unwrap_or(0xFFFF);
    let fits = |mode: Mode| mode != Direct || modes.len() == 1 || (0..0x100).contains(&value);
    let chosen = modes
        .iter()
        .filter(|mode| fits(**mode))
        .find_map(|mode| forms.iter().find(|form| form.0 == *mode));
    let wrong = || no_such_form(mnemonic, true);
    let &(mode, opcode) = chosen.ok_or_else(wrong)?;
    out.raw(&opcode.to_be_bytes()[usize::from(opcode < 0x100)..]);
    match mode {
        Inherent => {}
        ImmediateByte | Direct => out.byte(value),
        ImmediateWord | Extended => out.word(value, true),
        ShortBranch => out.short_branch(value),
        LongBranch => out.word(value.wrapping_sub(out.position() + 2) & 0xFFFF, true),
        RegisterPair => out.raw(&[register_pair(operand).ok_or_else(wrong)?]),
        RegisterList => out.raw(&[register_list(mnemonic, operand).ok_or_else(wrong)?]),
        Indexed => m6809_indexed::encode(operand, out).ok_or_else(wrong)?,
    }
    Ok(())
}

pub fn decode(reader: &mut Reader) -> Option<String> {
    let mut opcode = u16::from(reader.byte());
    if matches!(opcode, 0x10 | 0x11) {
        opcode = opcode << 8 | u16::from(reader.byte());
    }
    let (name, mode) = TABLE
        .iter()
        .find_map(|(name, forms)| Some((name, forms.iter().find(|form| form.1 == opcode)?.0)))?;
    let operand = match mode {
        Inherent => String::new(),
        ImmediateByte => format!("#{}", reader.hex_byte()),
        ImmediateWord => format!("#${:04X}", reader.word()),
        Direct => format!("<{}", reader.short_address()),
        Extended => match reader.word() {
            address @ 0..0x100 => format!(">{}", reader.name(address)),
            address => reader.name(address),
        },
        ShortBranch => reader.short_branch(),
        LongBranch => reader.long_branch(),
        RegisterPair => {
            let codes = usize::from(reader.byte());
            let register = |code: usize| PAIR_CODES.get(code).filter(|name| !name.is_empty());
            format!("{},{}", register(codes >> 4)?, register(codes & 15)?)
        }
        RegisterList => {
            let bits = Some(reader.byte()).filter(|&bits| bits != 0)?;
            let registers = stacked(name)
                .into_iter()
                .enumerate()
                .filter(|(bit, _)| bits >> bit & 1 == 1);
            registers
                .map(|(_, register)| register)
                .collect::<Vec<_>>()
                .join(",")
        }
        Indexed => m6809_indexed::decode(reader)?,
    };
    Some(format!("{name} {operand}"))
}
