use typein_cpu::m6502::{Bus, M6502, Poll, Sampling};
use typein_testkit::{Value, cpu_vectors, number, ram_cells, ram_of};

/// Plain RAM that answers the CPU's polls from a list, and then stops it.
struct Ram {
    memory: Vec<u8>,
    cycles: usize,
    polls: Vec<Poll>,
}

impl Bus for Ram {
    fn read(&mut self, address: u16) -> u8 {
        self.peek(address)
    }
    fn write(&mut self, address: u16, value: u8) {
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
    fn poll(&mut self, _: u16, _: Sampling) -> Poll {
        if self.polls.is_empty() {
            Poll::Stop
        } else {
            self.polls.remove(0)
        }
    }
}

fn registers(state: &Value) -> [u16; 6] {
    ["a", "x", "y", "s", "p", "pc"]
        .map(|name| number(&state[name]) | if name == "p" { 0x30 } else { 0 })
}

#[test]
fn vectors_pass_in_state_and_cycles() {
    for file in ["documented", "decimal", "undocumented"] {
        let Some(vectors) = cpu_vectors(&format!("6502/{file}")) else {
            return;
        };
        for vector in &vectors {
            let (name, mut cpu) = (&vector["name"], M6502::default());
            let [a, x, y, s, p, pc] = registers(&vector["initial"]);
            (cpu.a, cpu.x, cpu.y, cpu.s, cpu.p, cpu.pc) =
                (a as u8, x as u8, y as u8, s as u8, p as u8, pc);
            let mut bus = Ram {
                memory: ram_of(&vector["initial"]),
                cycles: 0,
                polls: vec![Poll::Run],
            };
            cpu.run(&mut bus);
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
            assert_eq!(
                bus.cycles,
                vector["cycles"].as_array().unwrap().len(),
                "{name}"
            );
        }
    }
}

#[test]
fn irq_waits_one_instruction_after_cli_but_none_after_rti() {
    let mut bus = Ram {
        memory: vec![0xEA; 0x1_0000],
        cycles: 0,
        polls: vec![Poll::Irq; 5],
    };
    bus.memory[0xFFFC..].copy_from_slice(&[0x00, 0x02, 0x00, 0x03]);
    (bus.memory[0x200], bus.memory[0x300]) = (0x58, 0x40);
    let mut cpu = M6502::default();
    cpu.reset(&mut bus);
    cpu.run(&mut bus);
    // CLI, NOP, the interrupt, RTI, the interrupt again.
    assert_eq!(
        (cpu.pc, bus.cycles, bus.memory[0x1FC]),
        (0x300, 2 + 2 + 7 + 6 + 7, 0x02)
    );
}

#[test]
fn every_opcode_takes_time() {
    for opcode in 0..=255 {
        let mut bus = Ram {
            memory: vec![opcode; 0x1_0000],
            cycles: 0,
            polls: vec![Poll::Run; 3],
        };
        M6502::default().run(&mut bus);
        assert!(bus.cycles >= 2, "{opcode:02X}");
    }
}
