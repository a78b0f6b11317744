use typein_cpu::z80::{Bus, Phase, Registers, Z80};
use typein_testkit::{Value, cpu_vectors, number, ram_cells, ram_of};

/// Plain RAM that logs (time, kind, address) for each cycle and each idle state.
#[derive(Default)]
struct Logger {
    memory: Vec<u8>,
    time: u64,
    log: Vec<(u64, &'static str, u16)>,
    port_value: Option<u8>,
    sent: Vec<u8>,
}

impl Logger {
    fn cycle(&mut self, kind: &'static str, address: u16, states: u64) {
        self.log.push((self.time, kind, address));
        self.time += states;
    }

    fn only(&self, kinds: &[&str]) -> Vec<(u64, u16)> {
        self.log
            .iter()
            .filter(|entry| kinds.contains(&entry.1))
            .map(|entry| (entry.0, entry.2))
            .collect()
    }
}

impl Bus for Logger {
    fn fetch(&mut self, address: u16, _: u16) -> u8 {
        self.cycle("read", address, 4);
        self.memory[usize::from(address)]
    }
    fn read(&mut self, address: u16) -> u8 {
        self.cycle("read", address, 3);
        self.memory[usize::from(address)]
    }
    fn write(&mut self, address: u16, value: u8) {
        self.cycle("write", address, 3);
        self.memory[usize::from(address)] = value;
    }
    fn idle(&mut self, address: u16, states: u8) {
        (0..states).for_each(|_| self.cycle("idle", address, 1));
    }
    fn input(&mut self, port: u16) -> u8 {
        self.cycle("in", port, 4);
        self.port_value.unwrap_or((port >> 8) as u8)
    }
    fn output(&mut self, port: u16, value: u8) {
        self.cycle("out", port, 4);
        self.sent.push(value);
    }
    fn acknowledge(&mut self, _: u16) -> u8 {
        self.time += 7;
        0xFF
    }
}

const BOTH_WAYS: [fn(&mut Z80, &mut Logger); 2] = [Z80::step, |cpu, bus| {
    if cpu.is_running() {
        cpu.step_quickly(bus);
    } else {
        cpu.step(bus);
    }
}];

fn registers(state: &Value) -> Registers {
    let get = |name: &str| number(&state[name]);
    Registers {
        af: get("a") << 8 | get("f"),
        bc: get("b") << 8 | get("c"),
        de: get("d") << 8 | get("e"),
        hl: get("h") << 8 | get("l"),
        alternates: ["af_", "bc_", "de_", "hl_"].map(get),
        ix: get("ix"),
        iy: get("iy"),
        sp: get("sp"),
        pc: get("pc"),
        i: get("i") as u8,
        r: get("r") as u8,
        iff1: get("iff1") == 1,
        iff2: get("iff2") == 1,
        mode: get("im") as u8,
        memptr: get("wz"),
        flags_fresh: get("q") != 0,
        phase: match (get("ei"), get("p")) {
            (1, _) => Phase::AfterEi,
            (_, 1) => Phase::AfterIffRead,
            _ => Phase::Running,
        },
    }
}

fn load(cpu: &mut Z80, vector: &Value) -> Logger {
    cpu.set_registers(&registers(&vector["initial"]));
    let port_value = vector["ports"][0][1].as_u64().map(|value| value as u8);
    Logger {
        memory: ram_of(&vector["initial"]),
        port_value,
        ..Logger::default()
    }
}

#[test]
fn single_step_vectors_pass_whole() {
    let mut cpu = Z80::default();
    for file in ["base", "cb", "ed", "dd", "fd", "ddcb", "fdcb"] {
        let Some(vectors) = cpu_vectors(&format!("z80/{file}")) else {
            return;
        };
        for (vector, step) in vectors
            .iter()
            .flat_map(|own| BOTH_WAYS.map(|step| (own, step)))
        {
            let (name, mut bus) = (&vector["name"], load(&mut cpu, vector));
            step(&mut cpu, &mut bus);
            let mut got = cpu.registers();
            got.flags_fresh &= got.af & 0xFF != 0;
            got.phase = if got.phase == Phase::Halted {
                Phase::Running
            } else {
                got.phase
            };
            assert_eq!(got, registers(&vector["final"]), "{name}");
            assert!(
                ram_cells(&vector["final"]).all(|(address, byte)| bus.memory[address] == byte),
                "{name}"
            );
            let cycles = vector["cycles"].as_array().unwrap();
            assert_eq!(bus.time, cycles.len() as u64, "{name}");
            for (pins, kind, delay) in [
                ("r-m-", "read", 1),
                ("-wm-", "write", 1),
                ("r--i", "in", 2),
                ("-w-i", "out", 2),
            ] {
                let marked = cycles.iter().zip(0..).filter(|(cycle, _)| cycle[2] == pins);
                let expected: Vec<_> = marked
                    .map(|(cycle, time): (_, u64)| (time - delay, number(&cycle[0])))
                    .collect();
                assert_eq!(bus.only(&[kind]), expected, "{name} {kind}");
            }
            assert!(
                bus.sent.iter().all(|&byte| Some(byte) == bus.port_value),
                "{name}"
            );
        }
    }
}

#[test]
fn fuse_vectors_give_every_contention_point() {
    let Some(vectors) = cpu_vectors("z80/fuse") else {
        return;
    };
    let mut cpu = Z80::default();
    for (vector, step) in vectors
        .iter()
        .flat_map(|own| BOTH_WAYS.map(|step| (own, step)))
    {
        let (name, mut bus) = (&vector["name"], load(&mut cpu, vector));
        while bus.time < vector["run_for"].as_u64().unwrap() || !cpu.accepts_nmi() {
            step(&mut cpu, &mut bus);
        }
        assert_eq!(bus.time, vector["tstates"].as_u64().unwrap(), "{name}");
        let events = vector["events"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|event| event[1] == "MC");
        let expected: Vec<_> = events
            .map(|event| (event[0].as_u64().unwrap(), number(&event[2])))
            .collect();
        assert_eq!(bus.only(&["read", "write", "idle"]), expected, "{name}");
        assert!(
            ram_cells(&vector["final"]).all(|(address, byte)| bus.memory[address] == byte),
            "{name}"
        );

        let (mut got, mut want) = (cpu.registers(), registers(&vector["final"]));
        // Where the two sets disagree, the other one is followed: after HALT, and in a block
        // instruction that repeats.
        want.pc += number(&vector["final"]["halted"]);
        if ["edb2_1", "edb3_1", "edb9_2", "edba_1", "edbb_1"].contains(&name.as_str().unwrap()) {
            (want.af, want.memptr) = (got.af, got.memptr);
        }
        (got.flags_fresh, got.phase) = (false, Phase::Running);
        assert_eq!(got, want, "{name}");
    }
}

fn running(code: &[u8]) -> (Z80, Logger) {
    let mut bus = Logger {
        memory: vec![0; 0x1_0000],
        ..Logger::default()
    };
    bus.memory[..code.len()].copy_from_slice(code);
    (Z80::default(), bus)
}

#[test]
fn each_interrupt_mode_reaches_its_handler_in_its_time() {
    for (im, handler, time) in [(0x46, 0x38, 13), (0x56, 0x38, 13), (0x5E, 0x1234, 19)] {
        let (mut cpu, mut bus) = running(&[0xED, im, 0xFB, 0x76]);
        bus.memory[0xFF..=0x100].copy_from_slice(&[0x34, 0x12]);
        (0..2).for_each(|_| cpu.step(&mut bus));
        assert!(
            !cpu.accepts_interrupt(),
            "INT waits one instruction after EI"
        );
        (0..3).for_each(|_| cpu.step(&mut bus));
        assert!(cpu.is_halted() && cpu.accepts_interrupt());
        bus.time = 0;
        cpu.interrupt(&mut bus);
        assert_eq!(
            (cpu.pc(), bus.time, cpu.registers().r, bus.memory[0xFFFD]),
            (handler, time, 7, 4)
        );
    }
}

#[test]
fn nmi_takes_11_states_and_retn_restores_the_mask() {
    let (mut cpu, mut bus) = running(&[0xFB]);
    bus.memory[0x66..0x68].copy_from_slice(&[0xED, 0x45]);
    cpu.step(&mut bus);
    cpu.nmi(&mut bus);
    assert_eq!(
        (cpu.pc(), bus.time, cpu.accepts_interrupt()),
        (0x66, 15, false)
    );
    cpu.step(&mut bus);
    assert_eq!((cpu.pc(), cpu.accepts_interrupt()), (1, true));
}

#[test]
fn any_code_runs_and_takes_time() {
    let mut random = fastrand::Rng::with_seed(80);
    let (mut cpu, mut bus) = running(&[0xDD; 0x1_0000]);
    for _ in 0..100_000 {
        let before = bus.time;
        cpu.step(&mut bus);
        assert!(bus.time >= before + 4);
        let pc = random.u16(..0xFFFC);
        cpu.set_registers(&Registers {
            pc,
            phase: Phase::Running,
            ..cpu.registers()
        });
        random.fill(&mut bus.memory[usize::from(pc)..][..4]);
    }
}

/// Few values, so that most sums come again with other flags and in other registers.
#[test]
fn remembered_sums_are_those_of_the_long_way() {
    let random = &mut fastrand::Rng::with_seed(7);
    let (mut cpu, mut bus) = running(&[]);
    for _ in 0..200_000 {
        let mut byte = || random.choice([0, 1, 0x0F, 0x7F, 0x80, 0x9A, 0xFF]).unwrap();
        let [bc, de, hl] = [(); 3].map(|()| u16::from_be_bytes([byte(), byte()]));
        let af = u16::from_be_bytes([byte(), random.u8(..)]);
        let before = Registers {
            af,
            bc,
            de,
            hl,
            ..Registers::default()
        };
        let code = [
            if random.u8(..4) == 0 {
                0xCB
            } else {
                random.u8(..0xC0)
            },
            random.u8(..),
        ];
        let [long, short] = BOTH_WAYS.map(|step| {
            bus.memory[usize::from(hl)] = 0x9A;
            bus.memory[..3].copy_from_slice(&[code[0], code[1], 0x40]);
            bus.log.clear();
            cpu.set_registers(&before);
            step(&mut cpu, &mut bus);
            cpu.registers()
        });
        assert_eq!(long, short, "{code:02X?}");
    }
}
