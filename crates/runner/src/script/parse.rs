//! Turns a script's text into tests.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use typein_machines::Joystick;
use typein_model::Video;

use super::tree::{Command, Condition, Expectation, ProgramSource, Settings, Step, Test};
use super::words::{Parsed, Words};
use crate::variable::Value;

const VERSION: u32 = 1;
/// Some five hours, so that a slip of the finger is not taken for a hang.
const MOST_FRAMES: u32 = 1_000_000;

/// A line, with the block of lines behind bars that follows it.
struct Line<'a> {
    words: Words<'a>,
    block: Option<(String, Range<usize>)>,
    folder: &'a Path,
}

/// The lines above the first test, or those of one test.
#[derive(Default)]
struct Section<'a> {
    test: Test,
    /// The set-up words that it has had.
    settings: Vec<&'a str>,
}

impl<'a> Section<'a> {
    fn read(&mut self, line: &mut Line<'a>, number: usize) -> Parsed<()> {
        let word = line.words.word("a command")?;
        if !line.setting(word, &mut self.test.settings)? {
            self.test.own_steps.push(Step {
                line: number,
                command: line.command(word)?,
            });
            return Ok(());
        }
        // Set-up holds from the test's start, so the steps above would not be what they seem.
        let changes_steps = match word {
            "load" | "listing" => true,
            "version" | "allow" => false,
            _ => self.settings.contains(&word),
        };
        if changes_steps && !self.test.own_steps.is_empty() {
            return Err(format!(
                "`{word}` cannot follow a step; start another `test` for it"
            ));
        }
        if !self.settings.contains(&word) {
            self.settings.push(word);
        }
        Ok(())
    }
}

/// The error is a line's number and its fault.
pub fn tests(rows: &[&str], folder: &Path) -> Result<Vec<Test>, (usize, String)> {
    let mut common = Section::default();
    common.test.line = 1;
    let mut sections = Vec::<Section>::new();
    let mut next = 0;
    while let Some(row) = rows.get(next).map(|row| row.trim_start()) {
        next += 1;
        if row.is_empty() || row.starts_with('#') {
            continue;
        }
        let number = next;
        let behind_bar = |row: &&'_ str| row.trim_start().strip_prefix('|').map(String::from);
        let block = Vec::from_iter(rows[next..].iter().map_while(behind_bar));
        let block_lines = next..next + block.len();
        let block = Some((block.join("\n"), block_lines.clone()));
        let mut line = Line {
            words: Words(row),
            block,
            folder,
        };
        let read = if line.words.takes("test") {
            line.words.string().map(|name| {
                let settings = common.test.settings.clone();
                let test = Test {
                    name,
                    line: number,
                    settings,
                    ..Test::default()
                };
                sections.push(Section {
                    test,
                    settings: Vec::new(),
                });
            })
        } else {
            sections
                .last_mut()
                .unwrap_or(&mut common)
                .read(&mut line, number)
        };
        read.and_then(|()| line.words.end())
            .map_err(|cause| (number, cause))?;
        if line.block.is_none() {
            next = block_lines.end;
        }
    }
    if sections.is_empty() {
        return Ok(vec![common.test]);
    }
    let common_steps: Arc<[Step]> = common.test.own_steps.into();
    let complete = |section: Section| Test {
        common_steps: common_steps.clone(),
        ..section.test
    };
    Ok(sections.into_iter().map(complete).collect())
}

impl Line<'_> {
    fn path(&mut self) -> Parsed<PathBuf> {
        Ok(self.folder.join(self.words.string()?))
    }

    fn frames(&mut self) -> Parsed<u32> {
        let frames = self.words.number("a number of frames")?;
        if frames > MOST_FRAMES {
            Err(format!("a command runs for {MOST_FRAMES} frames at most"))
        } else {
            Ok(frames)
        }
    }

    fn keys(&mut self) -> Parsed<String> {
        self.words.word("a key").map(String::from)
    }

    fn bytes(&mut self) -> Parsed<(u16, Vec<u8>)> {
        Ok((
            self.words.number("an address")?,
            self.words.several(|words| words.number("a byte"))?,
        ))
    }

    fn setting(&mut self, word: &str, settings: &mut Settings) -> Parsed<bool> {
        match word {
            "version" => match self.words.number("a version")? {
                VERSION => {}
                other => {
                    let known = format!("this typein reads up to version {VERSION}");
                    return Err(format!("the script is of version {other}, but {known}"));
                }
            },
            "machine" => {
                settings.models = self.words.several(|words| words.named("a machine"))?.into()
            }
            "seed" => settings.seeds = self.words.several(|words| words.number("a seed"))?.into(),
            "load" => {
                let name = self.words.string()?;
                let path = self.folder.join(&name);
                settings.program = Some(ProgramSource::File { name, path });
            }
            "listing" => {
                let (text, lines) = self.block.take().unwrap_or_default();
                settings.program = Some(ProgramSource::Inline {
                    text: text.into(),
                    lines_before: lines.start,
                });
            }
            "ram" => settings.ram = Some(self.words.named("a size")?),
            "low-ram" => settings.low_ram = Some(self.words.named("a kind of RAM")?),
            "artefacts" => settings.artefacts = Some(self.words.named("an order of colours")?),
            "left-joystick" => settings.swaps_joysticks = true,
            "from" => settings.from = Some(self.words.named("a dialect")?),
            "video" if self.words.takes("pal") => settings.video = Some(Video::Pal),
            "video" if self.words.takes("ntsc") => settings.video = Some(Video::Ntsc),
            "video" => return Err("`video` is followed by pal or ntsc".into()),
            "no-port" => settings.no_port = true,
            "allow" if self.words.takes("errors") => settings.allows_errors = true,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn command(&mut self, word: &str) -> Parsed<Command> {
        Ok(match word {
            "wait" => self.wait()?,
            "type" => Command::Type(self.words.string()?),
            "enter" => Command::Enter(self.words.string()?),
            "paste" => Command::Paste(self.words.string()?),
            "press" => Command::Press(self.keys()?),
            "tap" => Command::Tap(self.keys()?),
            "hold" => Command::Hold(self.keys()?, self.frames()?),
            "keys" if self.words.takes("none") => Command::Keys(None),
            "keys" => Command::Keys(Some(self.keys()?)),
            "joystick2" => Command::SecondJoystick(joystick(self.words.word("a direction")?)?),
            "joystick" => Command::Joystick(joystick(self.words.word("a direction")?)?),
            "poke" => self
                .bytes()
                .map(|(address, bytes)| Command::Poke(address, bytes))?,
            "set" => Command::Set(self.words.word("a variable")?.into(), self.words.real()?),
            "reset" => Command::Reset,
            "insert" => Command::Insert(self.path()?),
            "expect" => Command::Expect(self.expectation()?),
            "screenshot" => Command::Screenshot(self.path()?),
            "record" if self.words.takes("off") => Command::Record(None),
            "record" => Command::Record(Some(self.recording_path()?)),
            "dump-memory" => Command::DumpMemory(self.path()?),
            _ if word.starts_with('|') => {
                return Err("a line behind a bar must follow `listing` or `expect screen`".into());
            }
            _ => {
                return Err(format!(
                    "`{word}` is not a command; docs/scripts.md lists them"
                ));
            }
        })
    }

    fn recording_path(&mut self) -> Parsed<PathBuf> {
        let path = self.path()?;
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if extension == "gif" || extension == "wav" {
            Ok(path)
        } else {
            Err("a recording is a .gif or a .wav file".into())
        }
    }

    fn wait(&mut self) -> Parsed<Command> {
        let awaited = match () {
            () if self.words.has_string() => Condition::Text(self.words.sought_text()?),
            () if self.words.takes("key") => Condition::Key,
            () if self.words.takes("end") => Condition::End,
            () if self.words.takes("line") => Condition::Line(self.words.number("a line number")?),
            () => return Ok(Command::Wait(self.frames()?)),
        };
        Ok(Command::WaitFor(
            awaited,
            self.words
                .takes("within")
                .then(|| self.frames())
                .transpose()?,
        ))
    }

    fn expectation(&mut self) -> Parsed<Expectation> {
        let words = &mut self.words;
        if words.has_string() {
            return Ok(Expectation::Text {
                text: words.sought_text()?,
                present: true,
            });
        }
        Ok(match words.word("what to expect")? {
            "no" => Expectation::Text {
                text: words.sought_text()?,
                present: false,
            },
            "printed" => Expectation::Printed(words.sought_text()?),
            "at" => Expectation::At {
                row: words.number("a row")?,
                column: words.number("a column")?,
                text: words.sought_text()?,
            },
            "screen" => {
                let (text, script_lines) = self.block.take().unwrap_or_default();
                Expectation::Screen { text, script_lines }
            }
            "colour" | "color" => Expectation::Colour {
                row: words.number("a row")?,
                column: words.number("a column")?,
                ink: words.number("a colour")?,
                paper: words.number("a colour")?,
            },
            "pixel" => Expectation::Pixel {
                x: words.number("an x")?,
                y: words.number("a y")?,
                colour: words.number("a colour")?,
            },
            "memory" => self
                .bytes()
                .map(|(address, bytes)| Expectation::Memory(address, bytes))?,
            "variable" => {
                let name = words.word("a variable")?.into();
                Expectation::Variable(
                    name,
                    if words.has_string() {
                        Value::Text(words.string()?)
                    } else {
                        Value::Number(words.real()?)
                    },
                )
            }
            "sound" => Expectation::Sound(Some(words.real()?)),
            "silence" => Expectation::Sound(None),
            "error" => Expectation::Error(words.string()?),
            other => {
                return Err(format!(
                    "`{other}` cannot be expected; a text goes in quotes"
                ));
            }
        })
    }
}

fn joystick(names: &str) -> Parsed<Joystick> {
    let mut joystick = Joystick::default();
    for name in names.split('+') {
        match name.to_ascii_uppercase().as_str() {
            "UP" => joystick.up = true,
            "DOWN" => joystick.down = true,
            "LEFT" => joystick.left = true,
            "RIGHT" => joystick.right = true,
            "FIRE" => joystick.fire = true,
            "NONE" => {}
            _ => {
                return Err(format!(
                    "the joystick has UP, DOWN, LEFT, RIGHT and FIRE, but no `{name}`"
                ));
            }
        }
    }
    Ok(joystick)
}
