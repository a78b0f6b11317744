//! A machine that somebody is using, and what can be asked about it.

use typein_basic::Program;
use typein_machines::{Joystick, Keys, Picture};
use typein_model::{Model, Ram};
use typein_runner::{Loaded, Options, Result, Saved, Session};

use crate::console::Console;
use crate::controls::{Controls, Speed};
use crate::hands::Hands;
use crate::history::History;
use crate::pace::Pace;
use crate::recorder::Recorder;

pub struct Player {
    pub controls: Controls,
    pub(crate) session: Session,
    pub(crate) loaded: Loaded,
    pub(crate) options: Options,
    pub(crate) hands: Hands,
    pub(crate) gamepad: Joystick,
    /// What was held in the last frame.
    pub(crate) keys: Keys,
    /// `None` if the machine has not taken typed text yet.
    pub(crate) frames_since_editor: Option<u32>,
    pub(crate) pace: Pace,
    pub(crate) is_paused: bool,
    pub(crate) history: History,
    pub(crate) baseline: Baseline,
    pub(crate) recorder: Option<Recorder>,
    pub(crate) console: Option<Console>,
    pub(crate) messages: Vec<String>,
}

/// What the program in memory is compared with.
#[derive(Default)]
pub(crate) enum Baseline {
    /// The machine has not been at its prompt, so any change is the program's own doing.
    #[default]
    Untouched,
    Saved(Program),
    /// All of the program is in no file.
    Nothing,
}

/// What a status line shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub model: Model,
    pub ram: Ram,
    pub speed: Speed,
    pub is_turbo: bool,
    pub is_paused: bool,
    pub is_starting: bool,
    pub is_tape_moving: bool,
    pub is_drive_working: bool,
    pub is_recording: bool,
}

/// The error that BASIC has stopped with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BasicError {
    pub text: String,
    /// The line's number in the listing as it was written, before any port.
    pub line: Option<u32>,
}

impl Player {
    /// Switches a machine on. It boots and loads as [`Self::advance`] is called.
    pub fn start(loaded: Loaded, options: Options) -> Result<Self> {
        let options = Options {
            records_tape: true,
            keeps_paper: true,
            ..options
        };
        Ok(Self {
            controls: Controls::default(),
            session: Session::start(&loaded, &options)?,
            loaded,
            options,
            hands: Hands::default(),
            gamepad: Joystick::default(),
            keys: Keys::NONE,
            frames_since_editor: None,
            pace: Pace::default(),
            is_paused: false,
            history: History::default(),
            baseline: Baseline::default(),
            recorder: None,
            console: None,
            messages: Vec::new(),
        })
    }

    /// Starts the same program afresh, with other random numbers.
    pub fn restart(&mut self, seed: u64) -> Result<()> {
        let options = Options {
            seed: Some(seed),
            ..self.options.clone()
        };
        let controls = self.controls;
        *self = Self::start(self.loaded.clone(), options)?;
        self.controls = controls;
        Ok(())
    }

    /// Boots and loads at once, and from then on writes down what is played. `file` is what the
    /// script is to load; without it, a listing goes into the script itself.
    pub fn record(&mut self, file: Option<&str>) -> Result<()> {
        self.session.finish()?;
        self.recorder = Some(Recorder::new(file, &self.loaded, &self.options));
        Ok(())
    }

    /// The script as it stands.
    pub fn recording(&self) -> Option<String> {
        Some(self.recorder.as_ref()?.script(&self.session))
    }

    pub fn stop_recording(&mut self) {
        self.recorder = None;
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// What is done through this is not recorded.
    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn loaded(&self) -> &Loaded {
        &self.loaded
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn model(&self) -> Model {
        self.session.model()
    }

    /// The machine and how it is fitted out, in a few words.
    pub fn description(&self) -> String {
        let setup = self.session.setup();
        let video = format!("{:?}", setup.video).to_uppercase();
        let ram = match setup.ram.0 {
            0 => "unexpanded".into(),
            size => format!("{size}K"),
        };
        let rom = if self.options.roms.is_empty() {
            ""
        } else {
            " · your ROM"
        };
        format!("{} · {ram} · {video}{rom}", setup.model)
    }

    pub fn picture(&self) -> &Picture {
        &self.session.machine().bench().picture
    }

    pub fn status(&self) -> Status {
        Status {
            model: self.model(),
            ram: self.session.setup().ram,
            speed: self.controls.speed,
            is_turbo: self.controls.is_turbo,
            is_paused: self.is_paused,
            is_starting: self.session.is_starting(),
            is_tape_moving: self.session.is_tape_moving(),
            is_drive_working: self.session.machine().bench().drive.is_working(),
            is_recording: self.recorder.is_some(),
        }
    }

    pub fn error(&self) -> Option<BasicError> {
        let report = self.session.report().filter(|report| report.is_error)?;
        Some(BasicError {
            text: report.text,
            line: report.line.and_then(|line| self.written_line(line)),
        })
    }

    /// The numbers of the listing's lines in memory, and as they were written.
    fn line_origins(&self) -> impl Iterator<Item = (u32, Option<u32>)> {
        self.loaded.prepared().into_iter().flat_map(|prepared| {
            let numbers = prepared.listing.lines.iter().map(|line| line.number);
            numbers.zip(prepared.origins.iter().copied())
        })
    }

    /// The number that a line in memory had before it was ported; `None` if the port added it.
    pub fn written_line(&self, stored: u16) -> Option<u32> {
        let found = self.line_origins().find(|(own, _)| *own == stored.into());
        found.map_or(Some(stored.into()), |(_, written)| written)
    }

    /// The first line in memory that came from a line of the listing.
    pub fn stored_line(&self, written: u32) -> Option<u16> {
        let found = self.line_origins().find(|(_, own)| *own == Some(written));
        found.map_or(written, |(stored, _)| stored).try_into().ok()
    }

    /// One-line messages for the user, each given once.
    pub fn take_messages(&mut self) -> Vec<String> {
        let notices = self.session.take_notices();
        self.messages
            .extend(notices.iter().map(ToString::to_string));
        std::mem::take(&mut self.messages)
    }

    /// What the machine has saved. `finally` also takes what it is still in the middle of.
    pub fn take_saved(&mut self, finally: bool) -> Vec<Saved> {
        self.session.take_saved(finally)
    }
}
