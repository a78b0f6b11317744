//! The Z80's instructions, as templates: `#` stands for a byte, `@` a word, `~` a branch target and
//! `%` an index displacement.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::reader::Reader;
use crate::emitter::{Emitter, no_such_form};
use crate::error::Outcome;
use crate::token::{Token, bracketed, operands};

const REGISTERS: [&str; 8] = ["b", "c", "d", "e", "h", "l", "(hl)", "a"];
const PAIRS: [&str; 4] = ["bc", "de", "hl", "sp"];
const CONDITIONS: [&str; 8] = ["nz", "z", "nc", "c", "po", "pe", "p", "m"];
const ARITHMETIC: [&str; 8] = [
    "add a,", "adc a,", "sub ", "sbc a,", "and ", "xor ", "or ", "cp ",
];
const SHIFTS: [&str; 8] = ["rlc", "rrc", "rl", "rr", "sla", "sra", "sll", "srl"];
const OTHER_REGISTERS: [&str; 9] = ["af", "ix", "iy", "ixh", "ixl", "iyh", "iyl", "i", "r"];

fn unprefixed(opcode: u8) -> Option<String> {
    let (y, z) = (usize::from(opcode >> 3 & 7), usize::from(opcode & 7));
    let (pair, odd) = (PAIRS[y / 2], y % 2 == 1);
    let stacked = if y / 2 == 3 { "af" } else { pair };
    let pick = |choices: &str| {
        choices
            .split('|')
            .nth(y)
            .filter(|text| !text.is_empty())
            .map(String::from)
    };
    Some(match (opcode >> 6, z) {
        (0, 0) => pick("nop|ex af,af'|djnz ~|jr ~|jr nz,~|jr z,~|jr nc,~|jr c,~")?,
        (0, 1) if odd => format!("add hl,{pair}"),
        (0, 1) => format!("ld {pair},@"),
        (0, 2) => {
            pick("ld (bc),a|ld a,(bc)|ld (de),a|ld a,(de)|ld (@),hl|ld hl,(@)|ld (@),a|ld a,(@)")?
        }
        (0, 3) => format!("{} {pair}", if odd { "dec" } else { "inc" }),
        (0, 4) => format!("inc {}", REGISTERS[y]),
        (0, 5) => format!("dec {}", REGISTERS[y]),
        (0, 6) => format!("ld {},#", REGISTERS[y]),
        (0, _) => pick("rlca|rrca|rla|rra|daa|cpl|scf|ccf")?,
        (1, 6) if y == 6 => "halt".into(),
        (1, _) => format!("ld {},{}", REGISTERS[y], REGISTERS[z]),
        (2, _) => format!("{}{}", ARITHMETIC[y], REGISTERS[z]),
        (_, 0) => format!("ret {}", CONDITIONS[y]),
        (_, 1) if odd => pick("|ret||exx||jp (hl)||ld sp,hl")?,
        (_, 1) => format!("pop {stacked}"),
        (_, 2) => format!("jp {},@", CONDITIONS[y]),
        (_, 3) => pick("jp @||out (#),a|in a,(#)|ex (sp),hl|ex de,hl|di|ei")?,
        (_, 4) => format!("call {},@", CONDITIONS[y]),
        (_, 5) if odd => pick("|call @")?,
        (_, 5) => format!("push {stacked}"),
        (_, 6) => format!("{}#", ARITHMETIC[y]),
        _ => format!("rst {}", y * 8),
    })
}

fn bitwise(opcode: u8) -> String {
    let (y, register) = (opcode >> 3 & 7, REGISTERS[usize::from(opcode & 7)]);
    match opcode >> 6 {
        0 => format!("{} {register}", SHIFTS[usize::from(y)]),
        group => format!(
            "{} {y},{register}",
            ["bit", "res", "set"][usize::from(group) - 1]
        ),
    }
}

fn extended(opcode: u8) -> Option<String> {
    let (y, z) = (usize::from(opcode >> 3 & 7), usize::from(opcode & 7));
    let (pair, odd) = (PAIRS[y / 2], y % 2 == 1);
    let pick = |choices: &str| {
        choices
            .split('|')
            .nth(y)
            .filter(|text| !text.is_empty())
            .map(String::from)
    };
    match (opcode >> 6, z) {
        (1, 0) if y == 6 => Some("in (c)".into()),
        (1, 0) => Some(format!("in {},(c)", REGISTERS[y])),
        (1, 1) => Some(format!(
            "out (c),{}",
            if y == 6 { "0" } else { REGISTERS[y] }
        )),
        (1, 2) => Some(format!("{} hl,{pair}", if odd { "adc" } else { "sbc" })),
        (1, 3) => Some(if odd {
            format!("ld {pair},(@)")
        } else {
            format!("ld (@),{pair}")
        }),
        (1, 4) => pick("neg"),
        (1, 5) => pick("retn|reti"),
        (1, 6) => pick("im 0||im 1|im 2"),
        (1, _) => pick("ld i,a|ld r,a|ld a,i|ld a,r|rrd|rld"),
        (2, 0) => pick("||||ldi|ldd|ldir|lddr"),
        (2, 1) => pick("||||cpi|cpd|cpir|cpdr"),
        (2, 2) => pick("||||ini|ind|inir|indr"),
        (2, 3) => pick("||||outi|outd|otir|otdr"),
        _ => None,
    }
}

/// What an index prefix makes of a template, if anything.
fn indexed(template: &str, index: &str) -> Option<String> {
    let (mnemonic, operands) = template.split_once(' ')?;
    let in_memory = operands.contains("(hl)");
    let replace = |operand: &str| match operand {
        "(hl)" if mnemonic == "jp" => format!("({index})"),
        "(hl)" => format!("({index}%)"),
        "hl" if template != "ex de,hl" => index.into(),
        "h" | "l" if !in_memory => format!("{index}{operand}"),
        other => other.into(),
    };
    let replaced = operands
        .split(',')
        .map(replace)
        .collect::<Vec<_>>()
        .join(",");
    (replaced != operands).then(|| format!("{mnemonic} {replaced}"))
}

/// Every template with its opcode bytes, shortest encodings first.
static TABLE: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
    let mut table = Vec::new();
    table.extend((0..=255).filter_map(|opcode| Some((unprefixed(opcode)?, vec![opcode]))));
    table.extend((0..=255).map(|opcode| (bitwise(opcode), vec![0xCB, opcode])));
    let plain = table.clone();
    for (prefix, index) in [(0xDD, "ix"), (0xFD, "iy")] {
        let usable = plain
            .iter()
            .filter(|(template, bytes)| bytes[0] != 0xCB || template.contains("(hl)"));
        table.extend(usable.filter_map(|(text, bytes)| {
            Some((indexed(text, index)?, [&[prefix], &bytes[..]].concat()))
        }));
    }
    table.extend((0..=255).filter_map(|opcode| Some((extended(opcode)?, vec![0xED, opcode]))));
    table
});

/// Indexes into the table by a template's shape, in which every value is `n`.
static BY_SHAPE: LazyLock<HashMap<String, usize>> = LazyLock::new(|| {
    TABLE
        .iter()
        .enumerate()
        .rev()
        .map(|(at, (template, _))| (template.replace(['#', '@', '~'], "n"), at))
        .collect()
});

fn register(token: &Token) -> Option<&'static str> {
    let names = REGISTERS
        .iter()
        .chain(&PAIRS)
        .chain(&CONDITIONS)
        .chain(&OTHER_REGISTERS);
    names.copied().find(|name| token.is_word(name))
}

/// An operand's shape, and its value if it has one.
fn shape(mnemonic: &str, operand: &[Token], out: &mut Emitter) -> (String, Option<i64>) {
    let index = |token| register(token).filter(|name| matches!(*name, "ix" | "iy"));
    match (operand, bracketed(operand)) {
        ([only], _) if let Some(name) = register(only) => (name.into(), None),
        ([af, Token::Sign("'")], _) if af.is_word("af") => ("af'".into(), None),
        (_, Some([first, offset @ ..]))
            if let Some(name) = index(first).filter(|_| mnemonic != "jp") =>
        {
            (
                format!("({name}%)"),
                Some(if offset.is_empty() {
                    0
                } else {
                    out.value(offset)
                }),
            )
        }
        (_, Some([only])) if let Some(name) = register(only) => (format!("({name})"), None),
        (_, Some(address)) => ("(n)".into(), Some(out.value(address))),
        _ => ("n".into(), Some(out.value(operand))),
    }
}

pub fn encode(mnemonic: &str, operand: &[Token], out: &mut Emitter) -> Outcome<()> {
    let (mut shapes, mut values) = (Vec::new(), Vec::new());
    for operand in operands(operand) {
        match shape(mnemonic, operand, out) {
            (shape, Some(value))
                if shape == "n"
                    && matches!(mnemonic, "bit" | "res" | "set" | "rst" | "im" | "out") =>
            {
                shapes.push(value.to_string());
            }
            (shape, value) => {
                shapes.push(shape);
                values.extend(value);
            }
        }
    }
    if matches!(mnemonic, "sub" | "and" | "xor" | "or" | "cp")
        && shapes.len() == 2
        && shapes[0] == "a"
    {
        shapes.remove(0);
    }
    let Some(&at) = BY_SHAPE.get(format!("{mnemonic} {}", shapes.join(",")).trim_end()) else {
        let is_known = TABLE
            .iter()
            .any(|(template, _)| template.split(' ').next() == Some(mnemonic));
        return Err(no_such_form(mnemonic, is_known));
    };
    let (template, bytes) = &TABLE[at];
    // After DD CB and FD CB, the displacement comes before the opcode.
    let (before, after) = bytes.split_at(bytes.len().min(2));
    out.raw(before);
    for (kind, value) in template.chars().filter(|c| "#@~%".contains(*c)).zip(values) {
        match kind {
            '#' => out.byte(value),
            '@' => out.word(value, false),
            '~' => out.short_branch(value),
            _ => out.signed_byte(value),
        }
    }
    out.raw(after);
    Ok(())
}

pub fn decode(reader: &mut Reader) -> Option<String> {
    let mut opcode = vec![reader.byte()];
    if matches!(opcode[0], 0xCB | 0xDD | 0xED | 0xFD) {
        opcode.push(reader.byte());
    }
    let mut displacement = None;
    if matches!(opcode[..], [0xDD | 0xFD, 0xCB]) {
        displacement = Some(reader.byte());
        opcode.push(reader.byte());
    }
    let (template, _) = TABLE.iter().find(|(_, bytes)| *bytes == opcode)?;
    let fill = |c| match c {
        '#' => reader.hex_byte(),
        '@' => reader.address(),
        '~' => reader.short_branch(),
        '%' => format!("{:+}", displacement.unwrap_or_else(|| reader.byte()) as i8),
        other => other.to_string(),
    };
    Some(template.chars().map(fill).collect())
}
