//! Runs BASIC listings on an emulated ZX81, ZX Spectrum, Color Computer or VIC-20, with free ROMs
//! built in.
//!
//! ```
//! use typein::{Computer, Machine};
//!
//! let listing = "10 INPUT \"NAME\";N$\n20 PRINT \"HELLO, \";N$";
//! let mut vic = Computer::with_listing(Machine::Vic20, listing)?;
//! vic.wait_for_key()?;
//! vic.type_text("ADA\n")?;
//! vic.wait_for_end()?;
//! assert!(vic.screen().contains("HELLO, ADA"));
//! # Ok::<(), typein::Error>(())
//! ```
//!
//! Runs repeat bit for bit, and no wait takes more than 60 emulated seconds. Turn off the default
//! features to leave the window out.

use std::fmt;
use std::path::Path;

use typein_basic::Findings;
use typein_files::FileSystem;
use typein_model::Model;
use typein_runner::{Awaited, Files, Loaded, Options, Session, Value, Wait, diagnostics};

const WAIT_SECONDS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Machine {
    Zx81,
    Spectrum,
    Coco,
    Vic20,
}

impl Machine {
    fn options(self) -> Options {
        Options {
            model: Some(Model::ALL[self as usize]),
            ..Options::default()
        }
    }
}

/// What went wrong, in words. A listing's faults are shown as `typein check` shows them.
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The same as `Display`, so that a failed `unwrap` in a test reads well.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

fn plain(error: typein_runner::Error) -> Error {
    Error(error.to_string())
}

/// A running machine.
pub struct Computer {
    session: Session,
    files: FileSystem,
}

impl Computer {
    /// A machine at its prompt.
    pub fn new(machine: Machine) -> Result<Self, Error> {
        Self::start(machine, "", |_, _, _| {
            Ok(Loaded::prompt(Model::ALL[machine as usize]))
        })
    }

    /// A machine about to run the listing in `text`, which is ported if it is in another BASIC.
    pub fn with_listing(machine: Machine, text: &str) -> Result<Self, Error> {
        Self::start(machine, "listing", |_, options, findings| {
            Loaded::of_bytes("listing", text.as_bytes(), options, findings)
        })
    }

    /// A machine about to run any file that `typein run` takes.
    pub fn with_file(machine: Machine, path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Self::start(
            machine,
            &path.to_string_lossy(),
            |files, options, findings| {
                Loaded::open(&files.shared(), path, options, findings, &mut |_, _| {})
            },
        )
    }

    fn start(
        machine: Machine,
        file: &str,
        load: impl FnOnce(&FileSystem, &Options, &mut Findings) -> typein_runner::Result<Loaded>,
    ) -> Result<Self, Error> {
        let files = FileSystem::default();
        let options = machine.options();
        let mut findings = Findings::default();
        let loaded = load(&files, &options, &mut findings).map_err(|error| {
            Error(format!(
                "{}{error}",
                diagnostics::render(file, &findings, false)
            ))
        })?;
        let session = Session::started(&loaded, &options).map_err(plain)?;
        Ok(Self { session, files })
    }

    pub fn run_frames(&mut self, frames: u32) {
        self.session.run_frames(frames);
    }

    fn wait(&mut self, awaited: Awaited, failure: &str) -> Result<(), Error> {
        let frames = self.session.frames_in(WAIT_SECONDS);
        let came = Wait::new(&self.session, awaited, frames).run(&mut self.session);
        match self.session.report().filter(|report| report.is_error) {
            Some(report) => Err(Error(format!(
                "BASIC has stopped with the error {}",
                report.text
            ))),
            None if came => Ok(()),
            None => Err(Error(format!(
                "{failure} within {WAIT_SECONDS} seconds; the screen is\n{}",
                self.screen()
            ))),
        }
    }

    /// Runs until `text` is on the screen. As in each wait, a BASIC error is an error.
    pub fn wait_for_text(&mut self, text: &str) -> Result<(), Error> {
        self.wait(
            Awaited::Text(text.into()),
            &format!("{text:?} did not appear"),
        )
    }

    /// Runs until the program wants a key, or has ended.
    pub fn wait_for_key(&mut self) -> Result<(), Error> {
        self.wait(Awaited::Idle, "the program did not ask for a key")
    }

    /// Runs until the program has ended.
    pub fn wait_for_end(&mut self) -> Result<(), Error> {
        self.wait(Awaited::End, "the program did not end")
    }

    /// Presses the keys for each character; `\n` is ENTER.
    pub fn type_text(&mut self, text: &str) -> Result<(), Error> {
        self.session
            .type_text(text)
            .and_then(|()| self.session.finish())
            .map_err(plain)
    }

    /// Enters a command or a program line, with its keywords spelled out.
    pub fn enter(&mut self, line: &str) -> Result<(), Error> {
        self.session
            .enter(line)
            .and_then(|()| self.session.finish())
            .map_err(plain)
    }

    /// Holds keys, named as in scripts (`"SHIFT+A"`), for some frames.
    pub fn hold(&mut self, keys: &str, frames: u32) -> Result<(), Error> {
        self.session
            .hold(self.session.chord(keys).map_err(plain)?, frames);
        self.session.finish().map_err(plain)
    }

    /// Presses keys, named as for [`Self::hold`], and leaves them down until the next call. `None`
    /// releases them.
    pub fn keep_down(&mut self, keys: Option<&str>) -> Result<(), Error> {
        let keys = keys
            .map(|names| self.session.chord(names))
            .transpose()
            .map_err(plain)?;
        self.session.set_keys(keys.unwrap_or_default());
        Ok(())
    }

    /// The screen as text, a line for each row, without trailing spaces or trailing empty rows.
    pub fn screen(&self) -> String {
        self.session.screen().to_string()
    }

    pub fn peek(&self, address: u16) -> u8 {
        self.session.machine().peek(address)
    }

    pub fn poke(&mut self, address: u16, value: u8) {
        self.session.machine_mut().poke(address, value);
    }

    /// The value of a numeric variable or array element, such as `"SCORE"` or `"A(2,3)"`.
    pub fn number(&self, name: &str) -> Option<f64> {
        if let Ok(Value::Number(number)) = self.session.variable(name) {
            Some(number)
        } else {
            None
        }
    }

    /// The value of a string variable or array element, such as `"N$"`.
    pub fn string(&self, name: &str) -> Option<String> {
        if let Ok(Value::Text(text)) = self.session.variable(name) {
            Some(text)
        } else {
            None
        }
    }

    /// Writes the picture as a PNG file.
    pub fn screenshot(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        let picture = self.session.screenshot().map_err(plain)?;
        self.files.save(path.as_ref(), &picture).map_err(plain)
    }
}
