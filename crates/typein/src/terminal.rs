//! Writes to the terminal. Colour is dropped where it is not wanted, and a closed pipe is no fault.

use std::io::{ErrorKind, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use typein_basic::Findings;
use typein_runner::{Error, Loaded, Options, diagnostics, printable};

use crate::Outcome;

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// A recording of this many bytes takes long enough to earn a progress bar.
const LONG_RECORDING: u64 = 8 << 20;

/// Prints text of our own, which may hold styles.
pub fn styled(text: &str) -> Outcome {
    let mut out = anstream::stdout();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::in_file("standard output", error).into())
        }
        _ => Ok(()),
    }
}

/// Prints text that may have come from a user's file.
pub fn print(text: &str) -> Outcome {
    styled(&printable(text))
}

fn to_stderr(text: &str) {
    anstream::stderr().write_all(text.as_bytes()).ok();
}

pub fn note(text: &str) {
    to_stderr(&format!("{}\n", printable(text)));
}

pub fn error(message: &str) {
    to_stderr(&format!("{BAD}error{BAD:#}: {}\n", printable(message)));
}

pub fn report(file: &Path, findings: &Findings) {
    to_stderr(&diagnostics::render(
        &file.to_string_lossy(),
        findings,
        true,
    ));
}

/// Opens a file, and tells the user what was found in it.
pub fn open(file: &Path, options: &Options) -> typein_runner::Result<Loaded> {
    let (mut findings, mut bar) = (Findings::default(), None);
    let style = || {
        ProgressStyle::with_template("listening {bar:40} {percent}%")
            .unwrap_or(ProgressStyle::default_bar())
    };
    let loaded = Loaded::open(file, options, &mut findings, &mut |read, size| {
        if size >= LONG_RECORDING {
            bar.get_or_insert_with(|| ProgressBar::new(size).with_style(style()))
                .set_position(read);
        }
    });
    bar.inspect(ProgressBar::finish_and_clear);
    report(file, &findings);
    loaded
}
