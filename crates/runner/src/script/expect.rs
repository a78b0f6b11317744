//! Judges expectations.

use std::ops::Range;

use similar::TextDiff;

use super::run::{ScriptRun, SeenScreen};
use super::tree::Expectation;
use crate::capture::{SAMPLE_RATE, pitch};
use crate::error::{Error, Result};
use crate::variable::Value;

const LISTENING_FRAMES: u32 = 10;
const PITCH_TOLERANCE: f64 = 0.01;

fn compare(what: &str, expected: String, found: String) -> Result<()> {
    if expected == found {
        return Ok(());
    }
    Err(Error::new(format!("{what} is {found}, not {expected}")))
}

fn off_screen() -> Error {
    Error::new("that place is off the screen")
}

impl ScriptRun<'_> {
    pub(super) fn expect(&mut self, expectation: &Expectation) -> Result<()> {
        match expectation {
            Expectation::Text { text, present } => self.expect_text(text, *present),
            Expectation::Printed(text) => {
                let paper = self.session.paper().to_string();
                let lack =
                    || Error::new(format!("{text:?} is not on the paper, which is\n{paper}"));
                paper.contains(text).then_some(()).ok_or_else(lack)
            }
            Expectation::At { row, column, text } => self.expect_at(*row, *column, text),
            Expectation::Screen { text, script_lines } => self.expect_screen(text, script_lines),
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
                let found = format!("{} on {}", cell.ink, cell.paper);
                compare(
                    &format!("row {row}, column {column}"),
                    format!("{ink} on {paper}"),
                    found,
                )
            }
            Expectation::Pixel { x, y, colour } => self.expect_pixel(*x, *y, *colour),
            Expectation::Memory(address, bytes) => {
                let addresses = (*address..=u16::MAX).take(bytes.len());
                let found = Vec::from_iter(addresses.map(|at| self.session.machine().peek(at)));
                compare(
                    &format!("memory at {address}"),
                    format!("{bytes:?}"),
                    format!("{found:?}"),
                )
            }
            Expectation::Variable(name, value) => self.expect_variable(name, value),
            Expectation::Sound(expected) => self.expect_sound(*expected),
            Expectation::Error(text) => self.errors.expect(self.session, text),
        }
    }

    fn expect_text(&self, text: &str, present: bool) -> Result<()> {
        if self.session.screen().contains(text) == present {
            return Ok(());
        }
        let place = if present { "not on" } else { "on" };
        Err(Error::new(format!("{text:?} is {place} the screen")))
    }

    fn expect_at(&self, row: usize, column: usize, text: &str) -> Result<()> {
        let screen = self.session.screen();
        screen.cell(row, 0).ok_or_else(off_screen)?;
        let from_row = screen.rows()[row..].concat();
        let found: String = from_row
            .chars()
            .skip(column)
            .take(text.chars().count())
            .collect();
        let what = format!("the text at row {row}, column {column}");
        compare(&what, format!("{text:?}"), format!("{found:?}"))
    }

    fn expect_screen(&mut self, text: &str, script_lines: &Range<usize>) -> Result<()> {
        let found = self.session.screen().to_string();
        let rows = text.trim_end().lines();
        let expected: String = rows.map(|row| row.trim_end().to_owned() + "\n").collect();
        let differs = found != expected;
        if differs && !self.rules.updates_screens {
            let changes = TextDiff::from_lines(&expected, &found);
            let rows = changes
                .iter_all_changes()
                .map(|row| format!("{}|{}", row.tag(), row.value()));
            self.difference = Some(rows.collect());
            return Err(Error::new("the screen differs (- expected, + found)"));
        }
        self.screens.push(SeenScreen {
            script_lines: script_lines.clone(),
            text: found,
            differs,
        });
        Ok(())
    }

    fn expect_pixel(&mut self, x: usize, y: usize, colour: u32) -> Result<()> {
        self.session.draw_picture();
        let picture = &self.session.machine().bench().picture;
        let (width, height) = picture.size();
        if x >= width || y >= height {
            return Err(off_screen());
        }
        let found = picture.palette()[usize::from(picture.pixels()[y * width + x])];
        compare(
            &format!("pixel {x}, {y}"),
            format!("${colour:06X}"),
            format!("${found:06X}"),
        )
    }

    fn expect_variable(&self, name: &str, value: &Value) -> Result<()> {
        // A Sinclair pads the strings of an array with spaces.
        let shown = |value: &Value| match value {
            Value::Text(text) if name.contains('(') => {
                Value::Text(text.trim_end().into()).to_string()
            }
            other => other.to_string(),
        };
        compare(name, shown(value), shown(&self.session.variable(name)?))
    }

    fn expect_sound(&mut self, expected: Option<f64>) -> Result<()> {
        self.recording.heard = Some(Vec::new());
        self.run_frames(LISTENING_FRAMES)?;
        let found = pitch(
            &self.recording.heard.take().unwrap_or_default(),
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
