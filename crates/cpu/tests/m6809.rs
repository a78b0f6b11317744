use typein_cpu::m6809::{Bus, Lines, M6809, Registers, Wait};
use typein_testkit::{Value, cpu_vectors, number, ram_cells, ram_of};

struct Ram(Vec<u8>);

impl Bus for Ram {
    fn read(&mut self, address: u16) -> u8 {
        self.peek(address)
    }
    fn write(&mut self, address: u16, value: u8) {
        self.0[usize::from(address)] = value;
    }
    fn peek(&self, address: u16) -> u8 {
        self.0[usize::from(address)]
    }
}

fn registers(state: &Value) -> Registers {
    let [a, b, x, y, u, s, pc, dp, cc] =
        ["a", "b", "x", "y", "u", "s", "pc", "dp", "cc"].map(|name| number(&state[name]));
    Registers {
        d: a << 8 | b,
        x,
        y,
        u,
        s,
        pc,
        dp: dp as u8,
        cc: cc as u8,
        wait: Wait::None,
    }
}

#[test]
fn vectors_pass_in_state_and_cycles() {
    for file in ["opcodes", "indexed", "interrupts"] {
        let Some(vectors) = cpu_vectors(&format!("6809/{file}")) else {
            return;
        };
        for (vector, may_move) in vectors.iter().flat_map(|own| [(own, false), (own, true)]) {
            let (name, mut bus) = (&vector["name"], Ram(ram_of(&vector["initial"])));
            let is_low = |line: &str| {
                vector["lines"]
                    .as_array()
                    .is_some_and(|lines| lines.contains(&line.into()))
            };
            let lines = Lines {
                irq: is_low("irq"),
                firq: is_low("firq"),
                nmi: is_low("nmi"),
            };
            let mut cpu = M6809::from(registers(&vector["initial"]));
            let moved = may_move.then(|| cpu.move_data(&mut bus, lines)).flatten();
            let mut cycles = moved.unwrap_or_else(|| cpu.step(&mut bus, lines));
            if cpu.registers().wait != Wait::None {
                cycles += cpu.step(&mut bus, lines);
            }
            let (mut got, mut want) = (cpu.registers(), registers(&vector["final"]));
            got.cc &= number(&vector["cc_mask"]) as u8;
            want.cc &= number(&vector["cc_mask"]) as u8;
            assert_eq!(got, want, "{name}");
            assert!(
                ram_cells(&vector["final"]).all(|(address, byte)| bus.0[address] == byte),
                "{name}"
            );
            assert_eq!(
                u64::from(cycles),
                vector["cycles"].as_u64().unwrap_or(20),
                "{name}"
            );
        }
    }
}

#[test]
fn any_code_runs_and_takes_time() {
    let mut random = fastrand::Rng::with_seed(6809);
    let (mut cpu, mut bus) = (M6809::default(), Ram(vec![0; 0x1_0000]));
    for _ in 0..300_000 {
        let pc = random.u16(..0xFFFB);
        random.fill(&mut bus.0[usize::from(pc)..][..5]);
        cpu = Registers {
            pc,
            wait: Wait::None,
            ..cpu.registers()
        }
        .into();
        assert!(cpu.step(&mut bus, Lines::default()) >= 1);
    }
}
