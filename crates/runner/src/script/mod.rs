//! The script language of `docs/scripts.md`.

mod expect;
mod parse;
mod play;
mod recording;
mod words;

use std::ops::Range;
use std::path::{Path, PathBuf};

use typein_basic::{Findings, Source};
use typein_machines::Joystick;
use typein_model::{Model, Ram, Video};

use crate::{Error, Loaded, Options, Result, Value, files};
pub use play::{Failure, Player, Rules};

pub struct Script {
    pub path: PathBuf,
    pub text: String,
    /// At least one.
    pub tests: Vec<Test>,
}

#[derive(Clone, Default)]
pub struct Test {
    /// Empty for a script with no `test` line.
    pub name: String,
    pub settings: Settings,
    steps: Vec<Step>,
}

#[derive(Clone, Default)]
pub struct Settings {
    pub models: Vec<Model>,
    pub seeds: Vec<u64>,
    pub program: Option<ProgramSource>,
    allows_errors: bool,
    ram: Option<Ram>,
    video: Option<Video>,
    from: Option<Source>,
    no_port: bool,
}

#[derive(Clone)]
pub enum ProgramSource {
    File(PathBuf),
    /// Behind empty lines, so that its line numbers are the script's.
    Inline(String),
}

#[derive(Clone)]
struct Step {
    /// From 1.
    line: usize,
    command: Command,
}

#[derive(Clone)]
enum Command {
    Wait(u32),
    WaitFor(Awaited, Option<u32>),
    Type(String),
    Enter(String),
    Paste(String),
    Press(String),
    Hold(String, u32),
    Keys(Option<String>),
    Joystick(Joystick),
    Poke(u16, Vec<u8>),
    Set(String, f64),
    Reset,
    Expect(Expectation),
    Screenshot(PathBuf),
    Record(Option<PathBuf>),
    DumpMemory(PathBuf),
}

#[derive(Clone)]
enum Awaited {
    Text(String),
    Key,
    End,
    Line(u16),
}

#[derive(Clone)]
enum Expectation {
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
}

impl Script {
    pub fn open(path: &Path) -> Result<Self> {
        Self::parse(
            path,
            String::from_utf8_lossy(&files::read(path)?).trim_start_matches('\u{FEFF}'),
        )
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        let tests = parse::tests(text, path.parent().unwrap_or(Path::new("")));
        let tests = tests
            .map_err(|(line, cause)| Error::in_file(format!("{}:{line}", path.display()), cause))?;
        Ok(Self {
            path: path.into(),
            text: text.into(),
            tests,
        })
    }

    /// The script's text with other screens in some of its `expect screen` blocks.
    pub fn updated(&self, screens: &[(Range<usize>, String)]) -> String {
        let (mut lines, mut screens) = (
            self.text.lines().map(String::from).collect::<Vec<_>>(),
            screens.to_vec(),
        );
        screens.sort_by_key(|(block, _)| std::cmp::Reverse(block.start));
        screens.dedup_by_key(|(block, _)| block.start);
        for (block, screen) in screens {
            lines.splice(block, screen.lines().map(|row| format!("|{row}")));
        }
        let ending = if self.text.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        lines.join(ending) + ending
    }
}

impl Settings {
    /// `options`, with these settings where it has none of its own.
    pub fn under(&self, options: &Options) -> Options {
        Options {
            model: options.model.or(self.models.first().copied()),
            seed: options.seed.or(self.seeds.first().copied()),
            ram: options.ram.or(self.ram),
            video: options.video.or(self.video),
            from: options.from.or(self.from),
            no_port: options.no_port || self.no_port,
            ..options.clone()
        }
    }

    /// The file that holds the program: its own, or the script.
    pub fn program_file<'a>(&'a self, script: &'a Path) -> &'a Path {
        if let Some(ProgramSource::File(path)) = &self.program {
            path
        } else {
            script
        }
    }

    /// What the script itself loads, if it names a program or a machine.
    pub fn load(
        &self,
        script: &Path,
        options: &Options,
        findings: &mut Findings,
    ) -> Result<Option<Loaded>> {
        match &self.program {
            // A bundled game is named without the script's folder.
            Some(ProgramSource::File(path)) => {
                let game = path
                    .file_name()
                    .map(Path::new)
                    .filter(|name| !path.exists() && name.extension().is_none());
                Loaded::open(game.unwrap_or(path), options, findings, &mut |_, _| {}).map(Some)
            }
            Some(ProgramSource::Inline(text)) => {
                let options = Options {
                    no_port: options.from.is_none(),
                    ..options.clone()
                };
                let loaded = Loaded::of_bytes("listing.bas", text.as_bytes(), &options, findings);
                let file = script.display().to_string();
                loaded
                    .map(|loaded| {
                        Some(Loaded {
                            file: file.clone(),
                            ..loaded
                        })
                    })
                    .map_err(|_| Error::Listing(file))
            }
            None => Ok(options.model.map(Loaded::prompt)),
        }
    }
}
