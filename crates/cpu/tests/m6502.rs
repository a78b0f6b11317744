use typein_cpu::Countdown;
use typein_cpu::m6502::{Bus, M6502};
use typein_testkit::{Value, cpu_vectors, number, ram_cells, ram_of};

/// Plain RAM that logs (cycle, address, kind) for each access to data.
#[derive(Default)]
struct Ram {
    memory: Vec<u8>,
    cycles: usize,
    log: Vec<(usize, u16, &'static str)>,
}

impl Ram {
    fn of(memory: Vec<u8>) -> Self {
        Self {
            memory,
            ..Self::default()
        }
    }
}

impl Bus for Ram {
    fn read(&mut self, address: u16) -> u8 {
        if self.cycles > 0 {
            self.log.push((self.cycles, address, "read"));
        }
        self.peek(address)
    }
    fn write(&mut self, address: u16, value: u8) {
        self.log.push((self.cycles, address, "write"));
        self.memory[usize::from(address)] = value;
    }
    fn peek(&self, address: u16) -> u8 {
        self.memory[usize::from(address)]
    }
    fn tick(&mut self, cycles: u8) {
        self.cycles += usize::from(cycles);
    }
    fn take_nmi(&mut self) -> bool {
        false
    }
    fn is_calm(&self, _: u16) -> bool {
        false
    }
    fn pass_laps<C>(&mut self, _: &Countdown<C>) -> u32 {
        0
    }
}

const BOTH_WAYS: [fn(&mut M6502, &mut Ram); 2] = [M6502::step, M6502::run];

fn registers(state: &Value) -> [u16; 6] {
    ["a", "x", "y", "s", "p", "pc"]
        .map(|name| number(&state[name]) | if name == "p" { 0x30 } else { 0 })
}

#[test]
fn vectors_pass_in_state_cycles_and_accesses() {
    for file in ["documented", "decimal", "undocumented"] {
        let Some(vectors) = cpu_vectors(&format!("6502/{file}")) else {
            return;
        };
        for (vector, run) in vectors
            .iter()
            .flat_map(|own| BOTH_WAYS.map(|run| (own, run)))
        {
            let (name, mut cpu) = (&vector["name"], M6502::default());
            let [a, x, y, s, p, pc] = registers(&vector["initial"]);
            (cpu.a, cpu.x, cpu.y, cpu.s, cpu.p, cpu.pc) =
                (a as u8, x as u8, y as u8, s as u8, p as u8, pc);
            let mut bus = Ram::of(ram_of(&vector["initial"]));
            run(&mut cpu, &mut bus);
            let got = [
                cpu.a.into(),
                cpu.x.into(),
                cpu.y.into(),
                cpu.s.into(),
                (cpu.p | 0x30).into(),
                cpu.pc,
            ];
            assert_eq!(got, registers(&vector["final"]), "{name}");
            assert!(
                ram_cells(&vector["final"]).all(|(address, byte)| bus.memory[address] == byte),
                "{name}"
            );
            let cycles = vector["cycles"].as_array().unwrap();
            assert_eq!(bus.cycles, cycles.len(), "{name}");

            // No chip can be in the zero page, the stack, the vectors or the instruction itself.
            let may_be_chip = |address: u16| {
                let is_code = [pc, cpu.pc].iter().any(|at| address.abs_diff(*at) < 0x200);
                (0x200..0xFFFA).contains(&address) && !is_code
            };
            let expected = cycles
                .iter()
                .zip(1..)
                .map(|(cycle, time)| (time, number(&cycle[0]), cycle[2].as_str().unwrap()));
            let expected = Vec::from_iter(expected.filter(|access| may_be_chip(access.1)));
            bus.log.retain(|access| may_be_chip(access.1));
            let reads_a_pointer = bus.memory[usize::from(pc)] == 0x6C;
            assert!(
                bus.log == expected || reads_a_pointer,
                "{name}: {:?}",
                bus.log
            );
        }
    }
}

#[test]
fn irq_waits_one_instruction_after_cli_but_none_after_rti() {
    for run in BOTH_WAYS {
        let mut bus = Ram::of(vec![0xEA; 0x1_0000]);
        bus.memory[0xFFFC..].copy_from_slice(&[0x00, 0x02, 0x00, 0x03]);
        (bus.memory[0x200], bus.memory[0x300]) = (0x58, 0x40);
        let mut cpu = M6502::default();
        cpu.reset(&mut bus);
        for _ in ["CLI", "NOP"] {
            assert!(!cpu.accepts_irq());
            run(&mut cpu, &mut bus);
        }
        assert!(cpu.accepts_irq());
        cpu.irq(&mut bus);
        assert_eq!((cpu.pc, bus.cycles, bus.memory[0x1FC]), (0x300, 11, 0x02));
        run(&mut cpu, &mut bus);
        assert!(cpu.pc == 0x202 && cpu.accepts_irq());
    }
}

#[test]
fn every_opcode_takes_time() {
    for opcode in 0..=255 {
        let (mut cpu, mut bus) = (M6502::default(), Ram::of(vec![opcode; 0x1_0000]));
        (0..2).for_each(|_| cpu.step(&mut bus));
        assert!(bus.cycles >= 2, "{opcode:02X}");
    }
}

/// The vectors have none of these.
#[test]
fn the_rarer_undocumented_opcodes() {
    let run = |code: &[u8], [a, x, y, p]: [u8; 4]| {
        let (mut cpu, mut bus) = (M6502::default(), Ram::of(vec![0x7E; 0x1_0000]));
        bus.memory[..code.len()].copy_from_slice(code);
        (cpu.a, cpu.x, cpu.y, cpu.p, cpu.s) = (a, x, y, p, 0xF3);
        cpu.step(&mut bus);
        let written = bus.log.iter().find(|access| access.2 == "write");
        let written = written.map(|access| (access.1, bus.peek(access.1)));
        ([cpu.a, cpu.x, cpu.s, cpu.p], written)
    };
    for (name, code, before, after) in [
        (
            "ANC",
            &[0x0B, 0x81][..],
            [0xF0, 0, 0, 0],
            [0x80, 0, 0xF3, 0x81],
        ),
        ("ALR", &[0x4B, 0x03], [0xFF, 0, 0, 0], [0x01, 0, 0xF3, 0x01]),
        ("ARR", &[0x6B, 0x80], [0xFF, 0, 0, 1], [0xC0, 0, 0xF3, 0xC1]),
        (
            "decimal ARR",
            &[0x6B, 0x55],
            [0xFF, 0, 0, 8],
            [0x80, 0, 0xF3, 0x49],
        ),
        (
            "ANE",
            &[0x8B, 0xFF],
            [0x01, 0x3F, 0, 0],
            [0x2F, 0x3F, 0xF3, 0],
        ),
        ("LXA", &[0xAB, 0x1F], [0x01, 0, 0, 0], [0x0F, 0x0F, 0xF3, 0]),
        ("LAS", &[0xBB, 0, 0x10], [0; 4], [0x72, 0x72, 0x72, 0]),
    ] {
        assert_eq!(run(code, before), (after, None), "{name}");
    }
    let stored = |code: &[u8], registers| run(code, registers).1.unwrap();
    assert_eq!(stored(&[0x9E, 0x00, 0x12], [0, 0xF7, 1, 0]), (0x1201, 0x13));
    assert_eq!(stored(&[0x9C, 0xFF, 0x12], [0, 2, 0x0F, 0]), (0x0301, 0x03));
    assert_eq!(
        stored(&[0x9F, 0x00, 0x7E], [0x3C, 0x0F, 0, 0]),
        (0x7E00, 0x0C)
    );
}
