//! Every instruction is disassembled, and the text must give its bytes again: here, and in another
//! assembler.

use std::collections::BTreeSet;

use typein_asm::{Cpu, assemble, disassemble};
use typein_testkit::{cpu_vectors, number, output_of, ram_of, tool};

const ORIGIN: u16 = 0x1000;

fn ours(cpu: &str, origin: u16, text: &str) -> Vec<u8> {
    // The padding lets a short branch land inside its own section.
    let source = format!(
        "cpu {cpu}\nimage \"all\", 0, $10000\npin {origin} - 200\nds 200\n{text}\nlast: ds 200"
    );
    let assembly = assemble("all.asm", &mut |_| Ok(source.clone()))
        .unwrap_or_else(|errors| panic!("{text}\n{errors}"));
    let image = &assembly.images[0];
    image.bytes[origin.into()..][..0x1_0000 - image.bytes_left - 400].to_vec()
}

/// The instructions that these bytes start, laid end to end, as text and as bytes.
fn program(cpu: Cpu, starts: impl Iterator<Item = Vec<u8>>) -> (Vec<String>, Vec<u8>) {
    let (mut lines, mut bytes) = (Vec::new(), Vec::new());
    for start in starts {
        let here = ORIGIN + bytes.len() as u16;
        let instruction = disassemble(
            cpu,
            here,
            &|address| start[usize::from(address - here)],
            &|_| None,
        );
        if !instruction.text.starts_with("db") {
            bytes.extend(&start[..instruction.length.into()]);
            lines.push(format!("  {}", instruction.text));
        }
    }
    (lines, bytes)
}

fn theirs(name: &str, arguments: &[&str], source: &str) -> Option<Vec<u8>> {
    let (mut command, folder) = (tool(name)?, tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("in"), source).unwrap();
    output_of(command.args(arguments).current_dir(folder.path()));
    Some(std::fs::read(folder.path().join("out")).unwrap())
}

#[test]
fn the_6502_agrees_with_acme() {
    let (lines, bytes) = program(Cpu::M6502, (0..=255).map(|opcode| vec![opcode, 0x12, 0x34]));
    assert_eq!(
        (lines.len(), ours("6502", ORIGIN, &lines.join("\n"))),
        (151, bytes.clone())
    );
    theirs(
        "acme",
        &["-o", "out", "in"],
        &format!("* = {ORIGIN}\n{}\n", lines.join("\n")),
    )
    .inspect(|acme| assert_eq!(*acme, bytes));
}

#[test]
fn the_z80_agrees_with_pasmo() {
    let prefixes: [&[u8]; 7] = [
        &[],
        &[0xCB],
        &[0xED],
        &[0xDD],
        &[0xFD],
        &[0xDD, 0xCB, 0xF0],
        &[0xFD, 0xCB, 0x05],
    ];
    let starts = prefixes.iter().flat_map(|prefix| {
        (0..=255).map(|opcode| [prefix, &[opcode, 0x12, 0x36, 0x06][..]].concat())
    });
    // ED has second, longer forms of LD HL,(nn); and pasmo lacks two undocumented port
    // instructions.
    let (lines, bytes) = program(
        Cpu::Z80,
        starts.filter(|start| !matches!(start[..2], [0xED, 0x63 | 0x6B | 0x70 | 0x71])),
    );
    assert!(BTreeSet::from_iter(&lines).len() > 790);
    assert_eq!(ours("z80", ORIGIN, &lines.join("\n")), bytes);
    theirs(
        "pasmo",
        &["in", "out"],
        &format!("  org {ORIGIN}\n{}\n", lines.join("\n")),
    )
    .inspect(|pasmo| assert_eq!(*pasmo, bytes));
}

/// Each vector's name holds its mnemonic, and its memory an encoding that a real core has run as
/// that.
#[test]
fn the_6809_agrees_with_the_cpu_vectors() {
    let mut seen = BTreeSet::new();
    for file in ["opcodes", "indexed"] {
        let Some(vectors) = cpu_vectors(&format!("6809/{file}")) else {
            return;
        };
        for vector in &vectors {
            let (name, memory, pc) = (
                vector["name"].as_str().unwrap().to_lowercase(),
                ram_of(&vector["initial"]),
                number(&vector["initial"]["pc"]),
            );
            let byte =
                |address: u16| memory[usize::from(address.wrapping_sub(ORIGIN).wrapping_add(pc))];
            let instruction = disassemble(Cpu::M6809, ORIGIN, &byte, &|_| None);
            let bytes: Vec<u8> = (ORIGIN..ORIGIN + instruction.length).map(byte).collect();
            let (mnemonic, key) = (
                instruction.text.split(' ').next().unwrap(),
                bytes[..bytes.len().min(2 + usize::from(bytes[0] & 0xFE == 0x10))].to_vec(),
            );
            // A push or pull of nothing has no spelling.
            if mnemonic == "db" && matches!(bytes[0], 0x34..=0x37) && byte(ORIGIN + 1) == 0
                || !seen.insert(key)
            {
                continue;
            }
            let spelled = name
                .replace("lsl", "asl")
                .replace("bhs", "bcc")
                .replace("blo", "bcs");
            assert!(
                spelled.split(' ').any(|word| word == mnemonic),
                "{name}: {}",
                instruction.text
            );
            let again = ours("6809", ORIGIN, &instruction.text);
            // A zero offset has a shorter form, and the forms relative to PC ignore their register
            // bits.
            let has_twin = instruction.text.contains(" 0,") || instruction.text.contains("pcr");
            assert!(
                again == bytes
                    || has_twin
                        && disassemble(
                            Cpu::M6809,
                            ORIGIN,
                            &|at| again[usize::from(at - ORIGIN)],
                            &|_| None
                        )
                        .text
                            == instruction.text.replace(" 0,", " ,"),
                "{name}: {}",
                instruction.text
            );
        }
    }
    assert!(seen.len() > 4000, "{}", seen.len());
}
