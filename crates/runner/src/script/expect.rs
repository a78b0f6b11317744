//! Judges expectations.

use similar::TextDiff;

use super::{Expectation, Player};
use crate::capture::{SAMPLE_RATE, pitch};
use crate::{Error, Result, Value};

const LISTENING_FRAMES: u32 = 10;
const PITCH_TOLERANCE: f64 = 0.01;

fn compare(what: &str, expected: String, found: String) -> Result<()> {
    if expected == found {
        Ok(())
    } else {
        Err(Error::new(format!("{what} is {found}, not {expected}")))
    }
}

impl Player<'_> {
    pub(super) fn expect(&mut self, expectation: &Expectation) -> Result<()> {
        let off_screen = || Error::new("that place is off the screen");
        match expectation {
            Expectation::Text { text, present }
                if self.session.screen().contains(text) == *present =>
            {
                Ok(())
            }
            Expectation::Text { text, present } => Err(Error::new(format!(
                "{text:?} is {} the screen",
                if *present { "not on" } else { "on" }
            ))),
            Expectation::At { row, column, text } => {
                let from_row = self
                    .session
                    .screen()
                    .rows()
                    .get(*row..)
                    .ok_or_else(off_screen)?
                    .concat();
                let found: String = from_row
                    .chars()
                    .skip(*column)
                    .take(text.chars().count())
                    .collect();
                compare(
                    &format!("the text at row {row}, column {column}"),
                    format!("{text:?}"),
                    format!("{found:?}"),
                )
            }
            Expectation::Screen { text, script_lines } => {
                let found = self.session.screen().to_string();
                let expected: String = text
                    .trim_end()
                    .lines()
                    .map(|row| row.trim_end().to_owned() + "\n")
                    .collect();
                if found != expected && self.rules.updates_screens {
                    self.new_screens.push((script_lines.clone(), found));
                } else if found != expected {
                    let changes = TextDiff::from_lines(&expected, &found);
                    self.difference = Some(
                        changes
                            .iter_all_changes()
                            .map(|row| format!("{}|{}", row.tag(), row.value()))
                            .collect(),
                    );
                    return Err(Error::new("the screen differs (- expected, + found)"));
                }
                Ok(())
            }
            Expectation::Colour {
                row,
                column,
                ink,
                paper,
            } => {
                let cell = self
                    .session
                    .screen()
                    .cell(*row, *column)
                    .ok_or_else(off_screen)?;
                compare(
                    &format!("row {row}, column {column}"),
                    format!("{ink} on {paper}"),
                    format!("{} on {}", cell.ink, cell.paper),
                )
            }
            Expectation::Pixel { x, y, colour } => {
                self.session.draw_picture();
                let picture = &self.session.machine().bench().picture;
                let (width, height) = picture.size();
                let index = (*x < width && *y < height)
                    .then(|| picture.pixels()[y * width + x])
                    .ok_or_else(off_screen)?;
                compare(
                    &format!("pixel {x}, {y}"),
                    format!("${colour:06X}"),
                    format!("${:06X}", picture.palette()[usize::from(index)]),
                )
            }
            Expectation::Memory(address, bytes) => {
                let found: Vec<u8> = (*address..=u16::MAX)
                    .take(bytes.len())
                    .map(|at| self.session.computer.peek(at))
                    .collect();
                compare(
                    &format!("memory at {address}"),
                    format!("{bytes:?}"),
                    format!("{found:?}"),
                )
            }
            Expectation::Variable(name, value) => {
                // A Sinclair pads the strings of an array with spaces.
                let shown = |value: &Value| match value {
                    Value::Text(text) if name.contains('(') => {
                        Value::Text(text.trim_end().into()).to_string()
                    }
                    other => other.to_string(),
                };
                compare(name, shown(value), shown(&self.session.variable(name)?))
            }
            Expectation::Sound(expected) => self.expect_sound(*expected),
            Expectation::Error(text) => {
                match self.session.report().filter(|report| report.is_error) {
                    Some(report) if report.text.contains(text) => {
                        self.accepted = Some(report);
                        Ok(())
                    }
                    Some(report) => Err(Error::new(format!(
                        "the error is {}, not {text}",
                        report.text
                    ))),
                    None => Err(Error::new("BASIC has not stopped with an error")),
                }
            }
        }
    }

    fn expect_sound(&mut self, expected: Option<f64>) -> Result<()> {
        self.recording.get().heard = Some(Vec::new());
        self.session.run_frames(LISTENING_FRAMES);
        let found = pitch(
            &self.recording.get().heard.take().unwrap_or_default(),
            SAMPLE_RATE,
        );
        let shown =
            |pitch: Option<f64>| pitch.map_or("silence".into(), |hertz| format!("{hertz:.1} Hz"));
        match (expected, found) {
            (Some(expected), Some(found)) if (found / expected - 1.0).abs() <= PITCH_TOLERANCE => {
                Ok(())
            }
            _ => compare("the sound", shown(expected), shown(found)),
        }
    }
}
