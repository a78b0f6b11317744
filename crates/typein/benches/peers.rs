//! Measures typein beside MAME and Fuse, on the same ROMs and programs. `docs/benchmarks.md` has
//! the method.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use typein_machines::Cpu;
use typein_model::Model;
use typein_runner::{Loaded, Options, OwnRom, Session};
use typein_testkit::{Mame, existing, output_of, tool};
use wait4::Wait4;

const TRIALS: usize = 3;
const OPENSE: &str = "/usr/share/spectrum-roms/opense.rom";
const SPARE_RAM: u16 = 0x9000;
const BUSY_SPECTRUM: &str = "FOR i=1 TO 1e9: PRINT AT 0,0;i*i/3: NEXT i";

#[derive(Clone, Copy)]
struct Cost {
    wall_seconds: f64,
    cpu_seconds: f64,
    megabytes: f64,
}

/// The least of some runs, since other work on the computer can only add to a time.
fn cost(command: &mut Command) -> Cost {
    let run = |_| {
        let started = Instant::now();
        let usage = command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .and_then(|child| child.wait4())
            .expect("it runs")
            .rusage;
        let (wall_seconds, cpu_seconds) = (
            started.elapsed().as_secs_f64(),
            (usage.utime + usage.stime).as_secs_f64(),
        );
        Cost {
            wall_seconds,
            cpu_seconds,
            megabytes: usage.maxrss as f64 / 1e6,
        }
    };
    let least = |a: Cost, b: Cost| Cost {
        wall_seconds: a.wall_seconds.min(b.wall_seconds),
        cpu_seconds: a.cpu_seconds.min(b.cpu_seconds),
        megabytes: a.megabytes.max(b.megabytes),
    };
    (0..TRIALS)
        .map(run)
        .reduce(least)
        .expect("there are trials")
}

/// Emulated seconds for each CPU second, from a short run and a long one, so that start-up cancels
/// out.
fn speed(short: u32, long: u32, command: impl Fn(u32) -> Option<Command>) -> Option<f64> {
    Some(
        f64::from(long - short)
            / (cost(&mut command(long)?).cpu_seconds - cost(&mut command(short)?).cpu_seconds),
    )
}

fn typein(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_typein"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

fn frames(model: Model, seconds: u32) -> u32 {
    Session::started(&Loaded::prompt(model), &Options::default())
        .expect("it boots")
        .frames_in(seconds)
}

/// A headless run that plays `script` and then goes on for `seconds`.
fn playing(
    folder: &Path,
    model: Model,
    arguments: &str,
    script: &str,
    seconds: u32,
) -> Option<Command> {
    std::fs::write(
        folder.join("keys"),
        format!("{script}\nwait {}\n", frames(model, seconds)),
    )
    .ok()?;
    Some(typein(
        folder,
        &format!("run --headless --script keys {arguments}"),
    ))
}

fn row(work: &str, ours: f64, theirs: f64, unit: &str, ratio: f64) {
    println!("| {work} | {ours:.1} {unit} | {theirs:.1} {unit} | {ratio:.2}x |");
}

fn first_screen(folder: &Path, model: Model) -> Option<f64> {
    std::fs::write(folder.join("first.bas"), "10 PRINT 6*7\n").ok()?;
    std::fs::write(folder.join("first.keys"), "wait end\nexpect \"42\"\n").ok()?;
    let mut command = typein(
        folder,
        &format!(
            "run first.bas --headless --script first.keys --machine {}",
            model.name()
        ),
    );
    output_of(&mut command);
    // The keys, how fast MAME can take them, and where the answer shows in memory, with what.
    let (keys, frames_per_key, screen, answer) = match model {
        Model::Zx81 => ("1P6*7\nR\n", 25, 16509, Some([32, 30])),
        Model::Spectrum => ("1p6*7\nr\n", 12, 0x4300, None),
        Model::Coco => ("1?6*7\nRUN\n", 12, 0x0400, Some([0x74, 0x72])),
        Model::Vic20 => ("1?6*7\nRUN\n", 12, 0x1E00, Some(*b"42")),
    };
    let typing = Mame::new(model.name())
        .hurries(frames_per_key)
        .types(keys)
        .waits(frames_per_key)
        .saves(screen, 256, "screen");
    let (ours, theirs) = (cost(&mut command), cost(&mut typing.command(folder, 20)?));
    let shown = std::fs::read(folder.join("screen")).ok()?;
    let is_two_characters = || {
        shown[..3]
            .iter()
            .map(|pixels| *pixels > 0)
            .eq([true, true, false])
    };
    assert!(
        answer.map_or_else(is_two_characters, |answer| shown
            .windows(2)
            .any(|pair| pair == answer)),
        "{model}"
    );
    let idle = cost(&mut Mame::new(model.name()).command(folder, 1)?);
    for (work, theirs) in [
        ("against MAME", theirs),
        ("against MAME's start-up alone", idle),
    ] {
        let (ours_ms, theirs_ms) = (ours.wall_seconds * 1e3, theirs.wall_seconds * 1e3);
        row(
            &format!("{model}, a listing to its first checked screen, {work}"),
            ours_ms,
            theirs_ms,
            "ms",
            theirs_ms / ours_ms,
        );
    }
    Some(ours.megabytes)
}

fn busy(folder: &Path, model: Model) -> Option<()> {
    let keys = if model == Model::Zx81 {
        "1LI=1\n2LI=I+1\n3V\n4PI*I/3\n5G2\nR\n"
    } else {
        "1I=I+1:?I*I/3:GOTO1\nRUN\n"
    };
    let script = format!(
        "type {keys:?}\nwait 200\nwait line {}",
        if model == Model::Zx81 { 4 } else { 1 }
    );
    let machine = format!("--machine {}", model.name());
    output_of(&mut playing(folder, model, &machine, &script, 0)?);
    let ours = speed(0, 500, |seconds| {
        playing(folder, model, &machine, &script, seconds)
    })?;
    let theirs = speed(25, 85, |seconds| {
        Mame::new(model.name()).types(keys).command(folder, seconds)
    })?;
    row(
        &format!("{model}, busy, against MAME"),
        ours,
        theirs,
        "s/s",
        ours / theirs,
    );
    Some(())
}

/// A `.sna` of a Spectrum with this ROM, some time after `command`.
fn spectrum_snapshot(rom: &Path, command: &str) -> Vec<u8> {
    let rom = OwnRom {
        socket: None,
        file: String::new(),
        bytes: std::fs::read(rom).expect("a readable ROM"),
    };
    let mut session = Session::started(
        &Loaded::prompt(Model::Spectrum),
        &Options {
            roms: vec![rom],
            ..Options::default()
        },
    )
    .expect("it boots");
    session.enter(command).expect("it can be typed");
    session.finish().expect("it is typed");
    session.run_frames(100);
    assert_eq!(
        session.report().is_some(),
        command == "CLS",
        "{}",
        session.screen()
    );
    let Cpu::Z80(cpu) = session.machine_mut().cpu() else {
        unreachable!("a Spectrum has a Z80")
    };
    let z80 = cpu.registers();
    let ([af, bc, de, hl], sp) = (z80.alternates, z80.sp - 4);
    // It resumes at a RET in RAM. In the ROM, typein would take it for a snapshot of the original.
    session.machine_mut().poke(SPARE_RAM, 0xC9);
    (sp..)
        .zip([SPARE_RAM, z80.pc].into_iter().flat_map(u16::to_le_bytes))
        .for_each(|(address, byte)| session.machine_mut().poke(address, byte));
    let words = |words: &[u16]| words.iter().flat_map(|word| word.to_le_bytes()).collect();
    let ram = (0x4000..=0xFFFF)
        .map(|address| session.machine().peek(address))
        .collect();
    let pairs = words(&[hl, de, bc, af, z80.hl, z80.de, z80.bc, z80.iy, z80.ix]);
    [
        vec![z80.i],
        pairs,
        vec![u8::from(z80.iff2) << 2, z80.r],
        words(&[z80.af, sp]),
        vec![z80.mode, 7],
        ram,
    ]
    .concat()
}

fn spectrum(folder: &Path, rom: &Path, work: &str, command: &str) -> Option<()> {
    let rom = existing(rom)?;
    std::fs::write(folder.join("state.sna"), spectrum_snapshot(&rom, command)).ok()?;
    let arguments = format!("state.sna --rom {}", rom.display());
    let ours = speed(1, 501, |seconds| {
        playing(folder, Model::Spectrum, &arguments, "", seconds)
    })?;
    let theirs = speed(1, 201, |seconds| {
        let stop = format!(
            "break time 0 if spectrum:frames>={}\ncommands 1\nexit 0\nend",
            frames(Model::Spectrum, seconds)
        );
        let mut fuse = tool("fuse-sdl")?;
        fuse.args(
            "--machine 48 --no-sound --speed 1000000 --snapshot state.sna --rom-48".split(' '),
        )
        .arg(&rom);
        fuse.args(["--debugger-command", &stop])
            .current_dir(folder)
            .env("HOME", folder)
            .env("SDL_VIDEODRIVER", "dummy");
        Some(fuse)
    })?;
    row(
        &format!("Spectrum, {work}, against Fuse"),
        ours,
        theirs,
        "s/s",
        ours / theirs,
    );
    Some(())
}

fn main() {
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let folder = scratch.path();
    output_of(&mut typein(folder, "roms --mame roms"));
    println!("| work | typein | peer | ratio |\n|---|---|---|---|");
    let peak = Model::ALL
        .into_iter()
        .filter_map(|model| first_screen(folder, model))
        .fold(0.0, f64::max);
    for model in [Model::Coco, Model::Vic20, Model::Zx81] {
        busy(folder, model);
    }
    output_of(&mut typein(folder, "roms ."));
    let (opense, ours) = (Path::new(OPENSE), folder.join("spectrum.rom"));
    spectrum(folder, opense, "OpenSE, at the prompt", "CLS");
    spectrum(folder, opense, "OpenSE, busy", BUSY_SPECTRUM);
    spectrum(folder, &ours, "our ROM, busy", BUSY_SPECTRUM);
    println!("\nPeak memory of a headless run: {peak:.1} MB");
}
