//! Writes to the terminal. Colour is dropped where it is not wanted, and a closed pipe is no fault.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use typein_basic::Findings;
use typein_files::FileSystem;
use typein_runner::{Error, Loaded, Options, Result, Session, diagnostics, printable};

use crate::failure::Outcome;

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// A recording of this many bytes takes long enough to earn a progress bar.
const LONG_RECORDING: u64 = 8 << 20;

static IS_CLOSED: AtomicBool = AtomicBool::new(false);

/// Whether the reader of standard output has gone. A command still finishes what decides its
/// status.
pub fn is_closed() -> bool {
    IS_CLOSED.load(Ordering::Relaxed)
}

/// Judges a write to standard output.
pub fn written(result: io::Result<()>) -> Outcome {
    match result.and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            IS_CLOSED.store(true, Ordering::Relaxed)
        }
        Err(error) => return Err(Error::cannot("write", "standard output".as_ref(), &error).into()),
        Ok(()) => {}
    }
    Ok(())
}

/// Prints text of our own, which may hold styles.
pub fn styled(text: &str) -> Outcome {
    written(anstream::stdout().lock().write_all(text.as_bytes()))
}

/// Prints text that may have come from a user's file.
pub fn print(text: &str) -> Outcome {
    styled(&printable(text))
}

/// Prints a file's own bytes, unless they would go to a terminal, which gets them as text.
pub fn file(bytes: &[u8], text: &str) -> Outcome {
    if io::stdout().is_terminal() {
        return print(&text.replace("\r\n", "\n").replace('\r', "\n"));
    }
    written(io::stdout().write_all(bytes))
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

pub fn notices(session: &mut Session) {
    for notice in session.take_notices() {
        note(&format!("note: {notice}"));
    }
}

/// Opens a file, and tells the user what was found in it.
pub fn open(files: &FileSystem, file: &Path, options: &Options) -> Result<Loaded> {
    let (loaded, findings) = open_quietly(files, file, options);
    report(file, &findings);
    loaded
}

/// As [`open`], for a file that is not to be started, so that no choice is made in it.
pub fn open_medium(files: &FileSystem, file: &Path, options: &Options) -> Result<Loaded> {
    let (loaded, mut findings) = open_quietly(files, file, options);
    if loaded.as_ref().is_ok_and(|loaded| loaded.disk.is_some()) {
        findings.notes.clear();
    }
    report(file, &findings);
    loaded
}

fn open_quietly(files: &FileSystem, file: &Path, options: &Options) -> (Result<Loaded>, Findings) {
    let mut findings = Findings::default();
    let mut bar = None;
    let mut progress = |read, size| {
        if size >= LONG_RECORDING {
            let style = ProgressStyle::with_template("listening {bar:40} {percent}%");
            let new =
                || ProgressBar::new(size).with_style(style.unwrap_or(ProgressStyle::default_bar()));
            bar.get_or_insert_with(new).set_position(read);
        }
    };
    let loaded = Loaded::open(&files.shared(), file, options, &mut findings, &mut progress);
    bar.inspect(ProgressBar::finish_and_clear);
    (loaded, findings)
}
