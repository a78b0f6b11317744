//! Runs BASIC listings on an emulated ZX81, ZX Spectrum, Color Computer or VIC-20, with free ROMs built in.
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
//! Runs repeat bit for bit, and no wait takes more than 60 emulated seconds. Turn off the default features to
//! leave the window out.

use std::fmt;
use std::path::Path;

use typein_basic::Findings;
use typein_model::Model;
use typein_runner::{Activity, Loaded, Options, Session, Value, diagnostics};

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
pub struct Computer(Session);

impl Computer {
    /// A machine at its prompt.
    pub fn new(machine: Machine) -> Result<Self, Error> {
        Self::start(machine, "", |_, _| {
            Ok(Loaded::prompt(Model::ALL[machine as usize]))
        })
    }

    /// A machine about to run the listing in `text`, which is ported if it is in another BASIC.
    pub fn with_listing(machine: Machine, text: &str) -> Result<Self, Error> {
        Self::start(machine, "listing", |options, findings| {
            Loaded::of_bytes("listing", text.as_bytes(), options, findings)
        })
    }

    /// A machine about to run any file that `typein run` takes.
    pub fn with_file(machine: Machine, path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Self::start(machine, &path.to_string_lossy(), |options, findings| {
            Loaded::open(path, options, findings, &mut |_, _| {})
        })
    }

    fn start(
        machine: Machine,
        file: &str,
        load: impl FnOnce(&Options, &mut Findings) -> typein_runner::Result<Loaded>,
    ) -> Result<Self, Error> {
        let (options, mut findings) = (machine.options(), Findings::default());
        let loaded = load(&options, &mut findings).map_err(|error| {
            Error(format!(
                "{}{error}",
                diagnostics::render(file, &findings, false)
            ))
        })?;
        let mut session = Session::start(&loaded, &options).map_err(plain)?;
        session.finish_loading().map_err(plain)?;
        Ok(Self(session))
    }

    pub fn run_frames(&mut self, frames: u32) {
        self.0.run_frames(frames);
    }

    fn outcome(&self, came: bool, failure: &str) -> Result<(), Error> {
        match self.0.report().filter(|report| report.is_error) {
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
        let came = self.0.wait_for_text(text, self.0.frames_in(WAIT_SECONDS));
        self.outcome(came, &format!("{text:?} did not appear"))
    }

    /// Runs until the program wants a key, or has ended.
    pub fn wait_for_key(&mut self) -> Result<(), Error> {
        let activity = self.0.run_until_idle(self.0.frames_in(WAIT_SECONDS));
        self.outcome(
            activity != Activity::Running,
            "the program did not ask for a key",
        )
    }

    /// Runs until the program has ended.
    pub fn wait_for_end(&mut self) -> Result<(), Error> {
        let came = self.0.wait_for_end(self.0.frames_in(WAIT_SECONDS));
        self.outcome(came, "the program did not end")
    }

    /// Presses the keys for each character; `\n` is ENTER.
    pub fn type_text(&mut self, text: &str) -> Result<(), Error> {
        self.0.type_text(text).map_err(plain)
    }

    /// Enters a command or a program line, with its keywords spelled out.
    pub fn enter(&mut self, line: &str) -> Result<(), Error> {
        self.0.enter(line).map_err(plain)
    }

    /// Holds keys, named as in scripts (`"SHIFT+A"`), for some frames.
    pub fn hold(&mut self, keys: &str, frames: u32) -> Result<(), Error> {
        self.0
            .chord(keys)
            .map(|keys| self.0.hold(keys, frames))
            .map_err(plain)
    }

    /// Presses keys, named as for [`Self::hold`], and leaves them down until the next call. `None` releases them.
    pub fn keep_down(&mut self, keys: Option<&str>) -> Result<(), Error> {
        let keys = keys
            .map(|names| self.0.chord(names))
            .transpose()
            .map_err(plain)?;
        self.0.set_keys(keys.unwrap_or_default());
        Ok(())
    }

    /// The screen as text, a line for each row, without trailing spaces or trailing empty rows.
    pub fn screen(&self) -> String {
        self.0.screen().to_string()
    }

    pub fn peek(&self, address: u16) -> u8 {
        self.0.machine().peek(address)
    }

    pub fn poke(&mut self, address: u16, value: u8) {
        self.0.machine_mut().poke(address, value);
    }

    /// The value of a numeric variable or array element, such as `"SCORE"` or `"A(2,3)"`.
    pub fn number(&self, name: &str) -> Option<f64> {
        if let Ok(Value::Number(number)) = self.0.variable(name) {
            Some(number)
        } else {
            None
        }
    }

    /// The value of a string variable or array element, such as `"N$"`.
    pub fn string(&self, name: &str) -> Option<String> {
        if let Ok(Value::Text(text)) = self.0.variable(name) {
            Some(text)
        } else {
            None
        }
    }

    /// Writes the picture as a PNG file.
    pub fn screenshot(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.0.write_screenshot(path.as_ref()).map_err(plain)
    }
}
