//! Plays a test's commands on a session.

use std::path::Path;

use typein_basic::Findings;
use typein_machines::Keys;

use super::recording::is_sound;
use super::run::{Failure, ScriptRun};
use super::tree::{Command, Condition, Expectation, Step, Test};
use crate::activity::Activity;
use crate::capture::SAMPLE_RATE;
use crate::error::{Error, Result};
use crate::load::Loaded;
use crate::memory::MemoryAccess;
use crate::options::Options;
use crate::session::Event;
use crate::wait::{Awaited, Wait};

const WAIT_SECONDS: u32 = 60;

impl Command {
    fn needs_sound(&self) -> bool {
        match self {
            Self::Record(Some(path)) => is_sound(path),
            command => matches!(command, Self::Expect(Expectation::Sound(_))),
        }
    }

    fn disturbs_report(&self) -> bool {
        use Command::{Enter, Hold, Keys, Paste, Press, Reset, Tap, Type};
        matches!(
            self,
            Type(_) | Enter(_) | Paste(_) | Press(_) | Tap(_) | Hold(..) | Keys(Some(_)) | Reset
        )
    }

    /// Whether it asks for something that the blank screen of a program not yet run lacks.
    fn finds_something(&self) -> bool {
        match self {
            Self::Expect(Expectation::Text { present, .. }) => *present,
            Self::Expect(Expectation::Screen { text, .. } | Expectation::At { text, .. }) => {
                !text.trim().is_empty()
            }
            Self::Expect(_) | Self::WaitFor(Condition::Text(_), _) => true,
            _ => false,
        }
    }
}

impl ScriptRun<'_> {
    pub fn play(&mut self, test: &Test) -> std::result::Result<(), Failure> {
        self.errors_fail &= !test.settings.allows_errors;
        // A wrong key name should not wait to be found until the script has got that far.
        for step in test.steps() {
            self.check_keys(&step.command)
                .map_err(|error| self.failure(step.line, &error))?;
        }
        if test.steps().any(|step| step.command.needs_sound()) {
            self.session
                .machine_mut()
                .bench_mut()
                .speaker
                .set_rate(SAMPLE_RATE.into());
        }
        let reads_paper =
            |step: &Step| matches!(step.command, Command::Expect(Expectation::Printed(_)));
        if test.steps().any(reads_paper) {
            self.session.keep_paper();
        }
        let start = self.session.machine().bench().now;
        let played = test.steps().try_for_each(|step| {
            self.run(&step.command)
                .map_err(|error| self.failure(step.line, &error))
        });
        let recorded = self.recording.finish(&*self.files);
        played?;

        let last_line = test.steps().last().map_or(test.line, |step| step.line);
        recorded
            .and(self.check_for_error())
            .map_err(|error| self.failure(last_line, &error))?;
        let has_run = self.session.machine().bench().now > start;
        if self.rules.is_strict
            && !has_run
            && !test.steps().any(|step| step.command.finds_something())
        {
            let error = Error::new("the test runs no frame, so it shows nothing; add a `wait`");
            return Err(self.failure(last_line, &error));
        }
        Ok(())
    }

    fn failure(&mut self, line: usize, error: &Error) -> Failure {
        let session = &mut *self.session;
        let running = session.scene().line().map(|_| session.current_line());
        let report = self
            .errors
            .unexpected()
            .cloned()
            .or_else(|| session.report());
        let shown = || {
            session
                .screen()
                .to_string()
                .lines()
                .map(|row| format!(" |{row}\n"))
                .collect()
        };
        Failure {
            line,
            message: error.to_string(),
            screen: self.difference.take().unwrap_or_else(shown),
            basic_line: report.and_then(|report| report.line).or(running),
        }
    }

    fn check_keys(&self, command: &Command) -> Result<()> {
        match command {
            Command::Press(names)
            | Command::Tap(names)
            | Command::Hold(names, _)
            | Command::Keys(Some(names)) => self.session.chord(names).map(drop),
            Command::Type(text) => self.session.strokes(text).map(drop),
            _ => Ok(()),
        }
    }

    fn run(&mut self, command: &Command) -> Result<()> {
        if self.errors_fail {
            self.errors.look(self.session, false);
        }
        if command.disturbs_report() {
            self.check_for_error()?;
        }
        let session = &mut *self.session;
        match command {
            Command::Wait(frames) => self.run_frames(*frames)?,
            // An error in the program says more than whatever it has caused.
            Command::WaitFor(condition, frames) => self
                .wait_for(condition, *frames)
                .or_else(|error| self.check_for_error().and(Err(error)))?,
            Command::Expect(expectation) => self
                .expect(expectation)
                .or_else(|error| self.check_for_error().and(Err(error)))?,
            Command::Type(text) => session.type_text(text)?,
            Command::Enter(line) => session.enter(line)?,
            Command::Paste(text) => self.paste(text)?,
            Command::Press(names) => session.press(session.chord(names)?),
            Command::Tap(names) => session.tap(session.chord(names)?),
            Command::Hold(names, frames) => session.hold(session.chord(names)?, *frames),
            Command::Keys(Some(names)) => session.set_keys(session.chord(names)?),
            Command::Keys(None) => session.set_keys(Keys::NONE),
            Command::Joystick(joystick) => session.set_joystick(*joystick),
            Command::SecondJoystick(_) if !session.model().has_two_joysticks() => {
                let cause = format!("the {} has no second joystick", session.model());
                return Err(Error::new(cause));
            }
            Command::SecondJoystick(joystick) => session.set_second_joystick(*joystick),
            Command::Poke(address, bytes) => session.machine_mut().set_bytes(*address, bytes),
            Command::Set(name, value) => session.set_variable(name, *value)?,
            Command::Reset => session.reset(),
            Command::Insert(path) => self.insert(path)?,
            Command::Screenshot(path) => self.files.save(path, &session.screenshot()?)?,
            Command::Record(Some(path)) => {
                session.draw_picture();
                self.recording.start(&*self.files, path)?;
            }
            Command::Record(None) => self.recording.finish(&*self.files)?,
            Command::DumpMemory(path) => {
                let memory = Vec::from_iter((0..=u16::MAX).map(|at| session.machine().peek(at)));
                self.files.save(path, &memory)?;
            }
        }
        if command.disturbs_report() && !matches!(command, Command::Tap(_) | Command::Keys(_)) {
            self.finish_typing()?;
        }
        Ok(())
    }

    fn insert(&mut self, path: &Path) -> Result<()> {
        let options = Options {
            model: Some(self.session.model()),
            ..Options::default()
        };
        let findings = &mut Findings::default();
        let loaded = Loaded::open(&self.files, path, &options, findings, &mut |_, _| {})?;
        self.session.insert(&loaded.to_medium()?)
    }

    fn paste(&mut self, text: &str) -> Result<()> {
        let mut findings = Findings::default();
        self.session.paste(text, &mut findings).map_err(|error| {
            let fault = findings.diagnostics.iter().find(|fault| fault.is_error());
            fault.map_or(error, |fault| Error::in_file("the pasted text", fault))
        })
    }

    fn wait_for(&mut self, condition: &Condition, frames: Option<u32>) -> Result<()> {
        let frames = frames.unwrap_or(self.session.frames_in(WAIT_SECONDS));
        let (awaited, lack) = match condition {
            Condition::Line(line) => return self.wait_for_line(*line, frames),
            Condition::Text(text) => (
                Awaited::Text(text.clone()),
                format!("{text:?} did not appear"),
            ),
            Condition::Key => (Awaited::Idle, "the program did not ask for a key".into()),
            Condition::End => (Awaited::End, "the program did not end".into()),
        };
        let mut wait = Wait::new(self.session, awaited, frames);
        loop {
            match wait.poll(self.session) {
                None => self.run_frames(1)?,
                Some(true) => break,
                Some(false) => return Err(Error::new(format!("{lack} within {frames} frames"))),
            }
        }
        // With no program, it is the prompt that wants a key.
        let has_ended = matches!(wait.activity(), Activity::Ended(_))
            && !self.session.program().lines.is_empty();
        if matches!(condition, Condition::Key) && has_ended {
            return Err(Error::new("the program has ended without asking for a key"));
        }
        Ok(())
    }

    fn wait_for_line(&mut self, line: u16, frames: u32) -> Result<()> {
        let was_tracing = self.session.tracer().is_some();
        let end = self.session.frames() + u64::from(frames);
        self.session.start_tracing();
        let mut has_come = false;
        while !has_come && self.session.frames() < end {
            has_come = self.advance()? == Event::Line(line);
        }
        if !was_tracing {
            self.session.stop_tracing();
        }
        let lack = || {
            Error::new(format!(
                "line {line} was not reached within {frames} frames"
            ))
        };
        has_come.then_some(()).ok_or_else(lack)
    }
}
