//! Plays a test's commands on a session.

use std::ops::Range;

use typein_machines::Keys;

use super::recording::{SharedRecording, is_sound};
use super::{Awaited, Command, Expectation, Step, Test};
use crate::capture::SAMPLE_RATE;
use crate::system::MemoryAccess;
use crate::{Activity, Error, Event, Report, Result, Session, files};

const WAIT_SECONDS: u32 = 60;

#[derive(Clone, Copy, Default)]
pub struct Rules {
    pub basic_errors_fail: bool,
    /// A whole screen that differs is noted for rewriting, and passes.
    pub updates_screens: bool,
}

pub struct Failure {
    /// The script's line, from 1.
    pub line: usize,
    pub message: String,
    /// The screen, or how it differs from the expected one.
    pub screen: String,
    /// The BASIC line that was running, or that has failed.
    pub basic_line: Option<u16>,
}

pub struct Player<'a> {
    pub(super) session: &'a mut Session,
    pub(super) rules: Rules,
    pub(super) recording: SharedRecording,
    /// An error that the script has expected, and that is still on the screen.
    pub(super) accepted: Option<Report>,
    pub(super) difference: Option<String>,
    /// Blocks of the script's lines, and the screens that they should hold.
    pub new_screens: Vec<(Range<usize>, String)>,
}

impl<'a> Player<'a> {
    pub fn new(session: &'a mut Session, rules: Rules) -> Self {
        let (recording, accepted, difference, new_screens) = Default::default();
        Self {
            session,
            rules,
            recording,
            accepted,
            difference,
            new_screens,
        }
    }

    pub fn play(&mut self, test: &Test) -> std::result::Result<(), Failure> {
        self.rules.basic_errors_fail &= !test.settings.allows_errors;
        // A wrong key name should not wait to be found until the script has got that far.
        test.steps.iter().try_for_each(|step| {
            self.check_keys(&step.command)
                .map_err(|error| self.failure(step, &error))
        })?;
        self.prepare(&test.steps);
        let played = test.steps.iter().try_for_each(|step| {
            self.run(&step.command)
                .map_err(|error| self.failure(step, &error))
        });
        self.session.on_frame = None;
        let ending = self
            .recording
            .get()
            .finish()
            .and_then(|()| self.check_for_error());
        played.and_then(|()| {
            test.steps.last().map_or(Ok(()), |last| {
                ending.map_err(|error| self.failure(last, &error))
            })
        })
    }

    /// Turns on the sound only if the script has a use for it.
    fn prepare(&mut self, steps: &[Step]) {
        let listens = |step: &Step| match &step.command {
            Command::Record(Some(path)) => is_sound(path),
            command => matches!(command, Command::Expect(Expectation::Sound(_))),
        };
        if steps.iter().any(listens) {
            self.session
                .machine_mut()
                .bench_mut()
                .speaker
                .set_rate(SAMPLE_RATE.into());
        }
        let recording = self.recording.clone();
        self.session.on_frame = Some(Box::new(move |machine| recording.get().add_frame(machine)));
    }

    fn failure(&mut self, step: &Step, error: &Error) -> Failure {
        let running = Some(self.session.current_line())
            .filter(|line| self.session.program().line(*line).is_some());
        let shown = || {
            self.session
                .screen()
                .to_string()
                .lines()
                .map(|row| format!(" |{row}\n"))
                .collect()
        };
        let screen = self.difference.take().unwrap_or_else(shown);
        let basic_line = self
            .session
            .report()
            .and_then(|report| report.line)
            .or(running);
        Failure {
            line: step.line,
            message: error.to_string(),
            screen,
            basic_line,
        }
    }

    fn check_keys(&self, command: &Command) -> Result<()> {
        match command {
            Command::Press(names) | Command::Hold(names, _) | Command::Keys(Some(names)) => {
                self.session.chord(names).map(drop)
            }
            Command::Type(text) => self.session.strokes(text).map(drop),
            _ => Ok(()),
        }
    }

    fn check_for_error(&self) -> Result<()> {
        match self.session.report() {
            Some(report)
                if self.rules.basic_errors_fail
                    && report.is_error
                    && Some(&report) != self.accepted.as_ref() =>
            {
                Err(Error::new(format!(
                    "BASIC has stopped with the error {}",
                    report.text
                )))
            }
            _ => Ok(()),
        }
    }

    fn run(&mut self, command: &Command) -> Result<()> {
        use Command::{Enter, Hold, Paste, Press, Reset, Type};
        if matches!(
            command,
            Type(_) | Enter(_) | Paste(_) | Press(_) | Hold(..) | Command::Keys(Some(_)) | Reset
        ) {
            self.check_for_error()?;
        }
        let session = &mut *self.session;
        match command {
            Command::Wait(frames) => session.run_frames(*frames),
            Command::WaitFor(awaited, frames) => self.wait_for(awaited, *frames)?,
            Type(text) => session.type_text(text)?,
            Enter(line) => session.enter(line)?,
            Paste(text) => session.paste(text, &mut Default::default())?,
            Press(names) => session.press(session.chord(names)?),
            Hold(names, frames) => session.hold(session.chord(names)?, *frames),
            Command::Keys(names) => session.set_keys(
                names
                    .as_ref()
                    .map_or(Ok(Keys::NONE), |names| session.chord(names))?,
            ),
            Command::Joystick(joystick) => session.set_joystick(*joystick),
            Command::Poke(address, bytes) => session.computer.set_bytes(*address, bytes),
            Command::Set(name, value) => session.set_variable(name, *value)?,
            Reset => session.computer.reset(),
            Command::Expect(expectation @ Expectation::Error(_)) => self.expect(expectation)?,
            // An error in the program says more than whatever it has caused.
            Command::Expect(expectation) => self
                .expect(expectation)
                .or_else(|error| self.check_for_error().and(Err(error)))?,
            Command::Screenshot(path) => session.write_screenshot(path)?,
            Command::Record(Some(path)) => {
                session.draw_picture();
                self.recording.get().start(path)?;
            }
            Command::Record(None) => self.recording.get().finish()?,
            Command::DumpMemory(path) => files::write(
                path,
                &Vec::from_iter((0..=u16::MAX).map(|at| session.computer.peek(at))),
            )?,
        }
        if self.accepted.is_some() && self.session.report() != self.accepted {
            self.accepted = None;
        }
        Ok(())
    }

    fn wait_for(&mut self, awaited: &Awaited, frames: Option<u32>) -> Result<()> {
        let session = &mut *self.session;
        let frames = frames.unwrap_or(session.frames_in(WAIT_SECONDS));
        let (came, what) = match awaited {
            Awaited::Text(text) => (
                session.wait_for_text(text, frames),
                format!("{text:?} did not appear"),
            ),
            Awaited::Key => (
                session.run_until_idle(frames) != Activity::Running,
                "the program did not ask for a key".into(),
            ),
            Awaited::End => (
                session.wait_for_end(frames),
                "the program did not end".into(),
            ),
            Awaited::Line(wanted) => (
                session.run_to_event(frames, |event| event == Event::Line(*wanted)),
                format!("line {wanted} was not reached"),
            ),
        };
        if came {
            Ok(())
        } else {
            self.check_for_error()
                .and(Err(Error::new(format!("{what} within {frames} frames"))))
        }
    }
}
