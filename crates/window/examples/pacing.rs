//! Measures how well the window keeps real time over a minute, and how much of a core it takes, on
//! Linux:
//!
//!     cargo run --release -p typein-window --example pacing -- spectrum
//!
//! The machine prints without pause, so that the window is drawn in most frames. Emulated time is
//! read from the window's own recording, at two moments when that is written.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use typein_basic::Findings;
use typein_model::Model;
use typein_runner::{Loaded, Options, Session};
use typein_window::Launch;

const SPAN: Duration = Duration::from_secs(60);
const WARM_UP: Duration = Duration::from_secs(3);
/// The unit of /proc/self/stat.
const TICKS_PER_SECOND: f64 = 100.0;

fn frames_in(recording: &Path) -> u64 {
    let text = fs::read_to_string(recording).unwrap_or_default();
    text.lines()
        .filter_map(|line| line.strip_prefix("wait ")?.parse::<u64>().ok())
        .sum()
}

fn cpu_seconds() -> f64 {
    let status = fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let user_and_system = status
        .rsplit(')')
        .next()
        .unwrap_or_default()
        .split_whitespace()
        .skip(11)
        .take(2);
    user_and_system
        .filter_map(|ticks| ticks.parse::<f64>().ok())
        .sum::<f64>()
        / TICKS_PER_SECOND
}

/// The time, the frames and the CPU seconds when the recording next grows.
fn sample(recording: &Path) -> (Instant, u64, f64) {
    let before = frames_in(recording);
    while frames_in(recording) == before {
        std::thread::sleep(Duration::from_millis(2));
    }
    (Instant::now(), frames_in(recording), cpu_seconds())
}

fn main() -> Result<(), Box<dyn Error>> {
    let model: Model = std::env::args()
        .nth(1)
        .as_deref()
        .unwrap_or("spectrum")
        .parse()?;
    let home = if model.is_sinclair() { "AT 0,0;" } else { "" };
    let listing = format!("10 FOR I=1 TO 1E9\n20 PRINT {home}I*I/3\n30 NEXT I\n");
    let options = Options {
        model: Some(model),
        ..Options::default()
    };
    let loaded = Loaded::of_bytes(
        "busy.bas",
        listing.as_bytes(),
        &options,
        &mut Findings::default(),
    )?;
    let frames_per_second = Session::start(&loaded, &options)?
        .machine()
        .bench()
        .frames_per_second();
    let folder = tempfile::tempdir()?;
    let recording = folder.path().join("pacing.test");
    let launch = Launch {
        loaded: Some(loaded),
        options,
        record: Some(recording.clone()),
        ..Launch::default()
    };
    std::thread::spawn(move || {
        std::thread::sleep(WARM_UP);
        let first = sample(&recording);
        std::thread::sleep(SPAN);
        let last = sample(&recording);
        let (real, emulated) = (
            (last.0 - first.0).as_secs_f64(),
            (last.1 - first.1) as f64 / frames_per_second,
        );
        let (error, load) = (
            100.0 * (emulated / real - 1.0),
            100.0 * (last.2 - first.2) / real,
        );
        println!(
            "{model}: {emulated:.2} emulated seconds in {real:.2} ({error:+.2}%), on {load:.0}% \
             of a core"
        );
        drop(folder);
        std::process::exit(0);
    });
    Ok(typein_window::run(launch)?)
}
