//! Runs random programs with the short cuts and without, and compares all that they leave.

use fastrand::Rng;
use typein_machines::{AnyMachine, Firmware, Joystick, Keys, Layout, Setup, Stop};
use typein_model::{Model, Video};

use crate::random_code::{self, DATA};

const PROGRAMS: u64 = 120;
const FRAMES: u32 = 8;

/// Each stop, with the state, the picture and the sound there; and the ticks that were passed over.
fn history(model: Model, seed: u64, allows_short_cuts: bool) -> (Vec<(Stop, Vec<u8>)>, u64) {
    let random = &mut Rng::with_seed(seed);
    let code = random_code::generate(model, random);
    let setup = Setup {
        video: *random.choice(Video::of(model)).unwrap(),
        ..Setup::usual(model)
    };
    let firmware = Firmware {
        roms: Vec::from_iter(code.roms.iter().map(|(at, bytes)| (*at, &bytes[..]))),
        ..Firmware::default()
    };
    let mut machine = AnyMachine::new(setup, &firmware);
    for (address, byte) in (code.origin..).zip(&code.bytes) {
        machine.poke(address, *byte);
    }
    let bench = machine.bench_mut();
    bench.short_cuts.are_allowed = allows_short_cuts;
    bench.picture.set_wanted(seed.is_multiple_of(3));
    bench
        .speaker
        .set_rate(if seed.is_multiple_of(4) { 8000.0 } else { 0.0 });
    if seed.is_multiple_of(5) {
        bench.traps.watch(Some(DATA[model as usize]));
        let place = code.origin + random.u16(..code.bytes.len() as u16);
        bench.traps.set_breakpoints([place]);
    }

    let mut stops = Vec::new();
    while machine.bench().frames < FRAMES.into() && stops.len() < 40 {
        let stop = machine.run();
        let mut state = rmp_serde::to_vec(&machine.store()).unwrap();
        state.extend(machine.bench().picture.pixels());
        let samples = machine.bench_mut().speaker.take_samples();
        state.extend(samples.into_iter().flat_map(f32::to_le_bytes));
        stops.push((stop, state));
        let key = Layout::of(model).strokes('a').unwrap()[0];
        machine.set_input(
            if random.bool() { key } else { Keys::NONE },
            Joystick::default(),
        );
    }
    (stops, machine.bench().short_cuts.ticks_saved)
}

fn compare(model: Model) {
    let mut shortened = 0;
    for seed in 0..PROGRAMS {
        let [(short, saved), (long, none)] = [true, false].map(|is| history(model, seed, is));
        let first_difference = short
            .iter()
            .zip(&long)
            .position(|(short, long)| short != long);
        assert_eq!((first_difference, none), (None, 0), "seed {seed}");
        shortened += u64::from(saved > 10_000);
    }
    assert!(shortened > PROGRAMS / 3, "only {shortened} took short cuts");
}

#[test]
fn zx81() {
    compare(Model::Zx81);
}

#[test]
fn spectrum() {
    compare(Model::Spectrum);
}

#[test]
fn coco() {
    compare(Model::Coco);
}

#[test]
fn vic20() {
    compare(Model::Vic20);
}
