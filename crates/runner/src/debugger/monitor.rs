//! The machine-code monitor.

use typein_asm::disassemble;
use typein_machines::Cpu;

use crate::error::{Error, Result};
use crate::firmware::symbols;
use crate::session::Session;

pub fn address(session: &Session, word: &str) -> Result<u16> {
    let label = || {
        labels(session)
            .into_iter()
            .find(|(_, name)| *name == word)
            .map(|(address, _)| address)
    };
    let number = word
        .strip_prefix('$')
        .map_or(word.parse(), |hex| u16::from_str_radix(hex, 16));
    number.ok().or_else(label).ok_or_else(|| {
        Error::new(format!(
            "`{word}` is neither a number up to 65535 nor a label"
        ))
    })
}

fn labels(session: &Session) -> Vec<(u16, &'static str)> {
    symbols(session.model(), session.machine())
}

pub fn command(session: &mut Session, name: &str, words: &[&str]) -> Result<String> {
    let numbers = words
        .iter()
        .map(|word| address(session, word))
        .collect::<Result<Vec<u16>>>()?;
    Ok(match (name, numbers.as_slice()) {
        ("registers", []) => registers(session),
        ("disassemble", [] | [_] | [_, _]) => {
            let start = numbers.first().copied().unwrap_or_else(|| session.pc());
            instructions(session, start, numbers.get(1).copied().unwrap_or(12))
        }
        ("memory", [start] | [start, _]) => {
            memory(session, *start, numbers.get(1).copied().unwrap_or(64))
        }
        ("poke", [start, bytes @ ..])
            if !bytes.is_empty() && bytes.iter().all(|byte| *byte < 256) =>
        {
            (*start..=u16::MAX)
                .zip(bytes)
                .for_each(|(at, byte)| session.machine_mut().poke(at, *byte as u8));
            memory(session, *start, bytes.len() as u16)
        }
        _ => {
            return Err(Error::new(format!(
                "`{name}` does not take that; try `help`"
            )));
        }
    })
}

/// The registers, and the instruction that is next.
pub fn position(session: &mut Session) -> String {
    let pc = session.pc();
    registers(session) + &instructions(session, pc, 1)
}

fn registers(session: &mut Session) -> String {
    match session.machine_mut().cpu() {
        Cpu::Z80(cpu) => {
            let typein_cpu::z80::Registers {
                af,
                bc,
                de,
                hl,
                alternates: [af2, bc2, de2, hl2],
                ix,
                iy,
                sp,
                pc,
                i,
                r,
                iff1,
                mode,
                ..
            } = cpu.registers();
            format!(
                "PC={pc:04X} SP={sp:04X} AF={af:04X} BC={bc:04X} DE={de:04X} HL={hl:04X} \
                 IX={ix:04X} IY={iy:04X}\n"
            ) + &format!(
                "I={i:02X} R={r:02X} AF'={af2:04X} BC'={bc2:04X} DE'={de2:04X} HL'={hl2:04X} \
                 IM{mode} {}\n",
                if iff1 { "EI" } else { "DI" }
            )
        }
        Cpu::M6502(cpu) => format!(
            "PC={:04X} S={:02X} A={:02X} X={:02X} Y={:02X} NV-BDIZC={:08b}\n",
            cpu.pc, cpu.s, cpu.a, cpu.x, cpu.y, cpu.p
        ),
        Cpu::M6809(cpu) => {
            let typein_cpu::m6809::Registers {
                d,
                x,
                y,
                u,
                s,
                pc,
                dp,
                cc,
                ..
            } = cpu.registers();
            format!(
                "PC={pc:04X} S={s:04X} U={u:04X} D={d:04X} X={x:04X} Y={y:04X} DP={dp:02X} \
                 EFHINZVC={cc:08b}\n"
            )
        }
    }
}

fn instructions(session: &mut Session, mut at: u16, count: u16) -> String {
    let cpu = session.system().facts().cpu;
    let (labels, peek) = (labels(session), |address: u16| {
        session.machine().peek(address)
    });
    let label = |wanted: u16| {
        labels
            .iter()
            .find(|(address, _)| *address == wanted)
            .map(|(_, name)| (*name).to_owned())
    };
    let line = |_| {
        let instruction = disassemble(cpu, at, &peek, &label);
        let bytes: String = (0..instruction.length)
            .map(|offset| format!("{:02X}", peek(at.wrapping_add(offset))))
            .collect();
        let line = format!(
            "{}{at:04X}  {bytes:11}{}\n",
            label(at).map_or(String::new(), |name| name + ":\n"),
            instruction.text
        );
        at = at.wrapping_add(instruction.length);
        line
    };
    (0..count).map(line).collect()
}

fn memory(session: &Session, start: u16, count: u16) -> String {
    let addresses: Vec<u16> = (start..=u16::MAX).take(count.into()).collect();
    let row = |row: &[u16]| {
        let bytes = row.iter().map(|&address| session.machine().peek(address));
        let text: String = bytes
            .clone()
            .map(|byte| typein_basic::character(session.model(), byte).unwrap_or('.'))
            .collect();
        format!(
            "{:04X}  {:48} {text}\n",
            row[0],
            bytes.map(|byte| format!("{byte:02X} ")).collect::<String>()
        )
    };
    addresses.chunks(16).map(row).collect()
}
