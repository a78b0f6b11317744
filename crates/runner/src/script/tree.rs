//! A script, as it is once it has been read.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use typein_basic::Source;
use typein_machines::Joystick;
use typein_model::{Artefacts, LowRam, Model, Ram, Video};

use crate::variable::Value;

#[derive(Default)]
pub struct Test {
    /// Empty for a script with no `test` line.
    pub name: String,
    /// Of its `test` line, from 1.
    pub(super) line: usize,
    pub settings: Settings,
    /// Those above the script's first test.
    pub(super) common_steps: Arc<[Step]>,
    pub(super) own_steps: Vec<Step>,
}

impl Test {
    pub(super) fn steps(&self) -> impl Iterator<Item = &Step> {
        self.common_steps.iter().chain(&self.own_steps)
    }
}

#[derive(Clone, Default)]
pub struct Settings {
    pub models: Arc<[Model]>,
    pub seeds: Arc<[u64]>,
    pub program: Option<ProgramSource>,
    pub(super) allows_errors: bool,
    pub(super) ram: Option<Ram>,
    pub(super) low_ram: Option<LowRam>,
    pub(super) video: Option<Video>,
    pub(super) artefacts: Option<Artefacts>,
    pub(super) swaps_joysticks: bool,
    pub(super) from: Option<Source>,
    pub(super) no_port: bool,
}

#[derive(Clone)]
pub enum ProgramSource {
    /// `name` is as the script gives it, and may be a bundled game's.
    File { name: String, path: PathBuf },
    /// It starts after this many lines of the script.
    Inline { text: Arc<str>, lines_before: usize },
}

pub(super) struct Step {
    /// From 1.
    pub line: usize,
    pub command: Command,
}

pub(super) enum Command {
    Wait(u32),
    WaitFor(Condition, Option<u32>),
    Type(String),
    Enter(String),
    Paste(String),
    Press(String),
    Tap(String),
    Hold(String, u32),
    Keys(Option<String>),
    Joystick(Joystick),
    SecondJoystick(Joystick),
    Poke(u16, Vec<u8>),
    Set(String, f64),
    Reset,
    Insert(PathBuf),
    Expect(Expectation),
    Screenshot(PathBuf),
    Record(Option<PathBuf>),
    DumpMemory(PathBuf),
}

/// What `wait` can wait for.
pub(super) enum Condition {
    Text(String),
    Key,
    End,
    Line(u16),
}

pub(super) enum Expectation {
    Text {
        text: String,
        present: bool,
    },
    At {
        row: usize,
        column: usize,
        text: String,
    },
    Screen {
        text: String,
        script_lines: Range<usize>,
    },
    Colour {
        row: usize,
        column: usize,
        ink: u8,
        paper: u8,
    },
    Pixel {
        x: usize,
        y: usize,
        colour: u32,
    },
    Memory(u16, Vec<u8>),
    Variable(String, Value),
    Sound(Option<f64>),
    Error(String),
    Printed(String),
}
