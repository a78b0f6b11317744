//! A machine that somebody is playing: frame after frame, with its keys, its past and its debugger.

mod console;
mod history;
mod origin;
mod recorder;

use std::path::Path;

use typein_basic::Findings;
use typein_machines::{Joystick, Keys, Picture};
use typein_runner::debugger::{Debugger, Reply};
use typein_runner::{Loaded, Options, Result, Session, printable};

use crate::input::Typing;
pub use console::Console;
use history::History;
pub use origin::{Defaults, Origin, Source, Start};
use recorder::Recorder;

pub struct Player {
    pub session: Session,
    pub origin: Origin,
    pub loaded: Loaded,
    pub typing: Typing,
    /// What was down in the last frame.
    pub keys: Keys,
    pub is_paused: bool,
    pub console: Option<Console>,
    history: History,
    recorder: Option<Recorder>,
}

impl Player {
    fn new(
        mut session: Session,
        origin: Origin,
        loaded: Loaded,
        options: &Options,
        record: Option<&Path>,
    ) -> Self {
        session.draw_picture();
        let recorder = record.map(|path| Recorder::new(path, &origin.source, &loaded, options));
        let (typing, keys, is_paused, console, history) = Default::default();
        Self {
            session,
            origin,
            loaded,
            typing,
            keys,
            is_paused,
            console,
            history,
            recorder,
        }
    }

    pub fn picture(&self) -> &Picture {
        &self.session.machine().bench().picture
    }

    pub fn set_picture_wanted(&mut self, wanted: bool) {
        self.session
            .machine_mut()
            .bench_mut()
            .picture
            .set_wanted(wanted);
    }

    pub fn frames_per_second(&self) -> f64 {
        self.session.machine().bench().frames_per_second()
    }

    /// Runs a frame, or up to a breakpoint, and gives its sound at `sample_rate`.
    pub fn run_frame(&mut self, gamepad: Joystick, sample_rate: f64) -> Vec<f32> {
        if self.is_paused {
            return Vec::new();
        }
        self.history.note(
            &self.session,
            self.keys,
            self.recorder.as_ref().map(Recorder::mark),
        );
        let joystick = self.typing.joystick(gamepad);
        self.keys = self.typing.next_frame(&self.session);
        self.session.set_keys(self.keys);
        self.session.set_joystick(joystick);
        self.session
            .machine_mut()
            .bench_mut()
            .speaker
            .set_rate(sample_rate);
        if let Some(recorder) = &mut self.recorder {
            recorder.frame(self.keys, joystick);
        }
        match &mut self.console {
            None => self.session.run_frames(1),
            Some(console) => {
                if let Some(stop) = console.debugger.run_frame(&mut self.session) {
                    console.print(&stop);
                    self.pause();
                }
            }
        }
        self.take_samples()
    }

    fn take_samples(&mut self) -> Vec<f32> {
        self.session
            .machine_mut()
            .bench_mut()
            .speaker
            .take_samples()
    }

    pub fn pause(&mut self) {
        self.is_paused = true;
        self.typing.release(None);
        if let Some(console) = &mut self.console {
            console.listing_scroll = None;
            self.session.draw_picture_of_memory();
        }
    }

    /// Goes back by at least this many frames, or as far as it can. Tells how many seconds are left to go back.
    pub fn rewind(&mut self, frames: u64) -> f64 {
        if let Some(moment) = self.history.back(&self.session, frames) {
            // Keys other than that moment's would act on it: RESTORE interrupts as it goes down.
            self.keys = moment.keys;
            self.session.set_keys(self.keys);
            self.session.restore(&moment.checkpoint);
            self.session.draw_picture();
            self.typing = Typing::default();
            self.recorder
                .iter_mut()
                .zip(moment.mark)
                .for_each(|(recorder, mark)| recorder.return_to(mark));
        }
        self.history.seconds(&self.session)
    }

    pub fn reset(&mut self) {
        self.session.machine_mut().reset();
        (self.typing, self.is_paused) = (Typing::default(), false);
        self.recorder
            .iter_mut()
            .for_each(|recorder| recorder.command("reset".into()));
    }

    /// Pastes all of the text, or nothing.
    pub fn paste(&mut self, text: &str, findings: &mut Findings) -> Result<()> {
        // A script can hold no carriage return.
        let (text, before) = (
            text.replace("\r\n", "\n").replace('\r', "\n"),
            self.session.checkpoint(),
        );
        self.session.set_keys(Keys::NONE);
        self.set_picture_wanted(false);
        let pasted = self
            .session
            .paste(&text, findings)
            .and_then(|()| self.session.finish());
        if pasted.is_ok() {
            self.keys = Keys::NONE;
            self.recorder
                .iter_mut()
                .for_each(|recorder| recorder.paste(&text));
        } else {
            self.session.set_keys(self.keys);
            self.session.restore(&before);
        }
        self.session.draw_picture();
        self.take_samples();
        pasted
    }

    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    /// Writes the script as it stands. After a failure the recording is over.
    pub fn write_recording(&mut self) -> Result<()> {
        let written = self
            .recorder
            .as_ref()
            .map_or(Ok(()), |recorder| recorder.write(&self.session));
        self.recorder.take_if(|_| written.is_err());
        written
    }

    pub fn toggle_debugger(&mut self) {
        if let Some(console) = self.console.take() {
            self.is_paused = false;
            return console.debugger.detach(&mut self.session);
        }
        self.console = Some(Console::new(Debugger::attach(
            &mut self.session,
            self.loaded.prepared(),
        )));
        self.pause();
    }

    /// Takes over the debugger of the same program's last run, with the breakpoints.
    pub fn inherit_debugger(&mut self, old: &Self) {
        if let Some(old) = &old.console {
            let mut debugger = Debugger::attach(&mut self.session, self.loaded.prepared());
            debugger.line_breaks.clone_from(&old.debugger.line_breaks);
            let stops_at_once = debugger.line_breaks.contains(&self.session.current_line());
            self.console = Some(Console::new(debugger));
            if stops_at_once {
                self.pause();
            }
        }
    }

    pub fn debug(&mut self, command: &str) {
        let Some(console) = &mut self.console else {
            return;
        };
        match console.debugger.command(&mut self.session, command) {
            Ok(Reply::Show(text)) => {
                console.print(&text);
                self.session.draw_picture_of_memory();
            }
            Ok(Reply::Run) => self.is_paused = false,
            Err(error) => console.print(&printable(&error.to_string())),
        }
    }
}
