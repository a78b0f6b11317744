//! Turns a script's text into tests.

use std::ops::Range;
use std::path::{Path, PathBuf};

use typein_machines::Joystick;
use typein_model::Video;

use super::words::{Parsed, Words};
use super::{Awaited, Command, Expectation, ProgramSource, Settings, Step, Test};
use crate::Value;

const VERSION: u32 = 1;
/// Some five hours, so that a slip of the finger is not taken for a hang.
const MOST_FRAMES: u32 = 1_000_000;

/// A line, with the block of lines behind bars that follows it.
struct Line<'a> {
    words: Words<'a>,
    block: Option<(String, Range<usize>)>,
    folder: &'a Path,
}

/// The error is a line's number and its fault.
pub fn tests(text: &str, folder: &Path) -> Result<Vec<Test>, (usize, String)> {
    let rows: Vec<&str> = text.lines().map(str::trim_start).collect();
    let (mut common, mut tests, mut next) = (Test::default(), Vec::<Test>::new(), 0);
    while let Some(row) = rows.get(next) {
        next += 1;
        if row.is_empty() || row.starts_with('#') {
            continue;
        }
        let block: Vec<&str> = rows[next..]
            .iter()
            .map_while(|row| row.strip_prefix('|'))
            .collect();
        let (number, block_lines) = (next, next..next + block.len());
        let mut line = Line {
            words: Words(row),
            block: Some((block.join("\n"), block_lines.clone())),
            folder,
        };
        let mut read = || {
            if line.words.takes("test") {
                tests.push(Test {
                    name: line.words.string()?,
                    ..common.clone()
                });
            } else {
                let test = tests.last_mut().unwrap_or(&mut common);
                let word = line.words.word("a command")?;
                if !line.setting(word, &mut test.settings)? {
                    test.steps.push(Step {
                        line: number,
                        command: line.command(word)?,
                    });
                }
            }
            if line.words.is_done() {
                Ok(())
            } else {
                Err(format!("`{}` is one thing too many", line.words.0.trim()))
            }
        };
        read().map_err(|cause| (number, cause))?;
        if line.block.is_none() {
            next = block_lines.end;
        }
    }
    Ok(if tests.is_empty() {
        vec![common]
    } else {
        tests
    })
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
                    return Err(format!(
                        "the script is of version {other}, but this typein reads up to version {VERSION}"
                    ));
                }
            },
            "machine" => settings.models = self.words.several(|words| words.named("a machine"))?,
            "seed" => settings.seeds = self.words.several(|words| words.number("a seed"))?,
            "load" => settings.program = Some(ProgramSource::File(self.path()?)),
            "listing" => {
                let (text, lines) = self.block.take().unwrap_or_default();
                settings.program = Some(ProgramSource::Inline("\n".repeat(lines.start) + &text));
            }
            "ram" => settings.ram = Some(self.words.named("a size")?),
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
            "hold" => Command::Hold(self.keys()?, self.frames()?),
            "keys" if self.words.takes("none") => Command::Keys(None),
            "keys" => Command::Keys(Some(self.keys()?)),
            "joystick" => Command::Joystick(joystick(self.words.word("a direction")?)?),
            "poke" => self
                .bytes()
                .map(|(address, bytes)| Command::Poke(address, bytes))?,
            "set" => Command::Set(self.words.word("a variable")?.into(), self.words.real()?),
            "reset" => Command::Reset,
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
            () if self.words.has_string() => Awaited::Text(self.words.string()?),
            () if self.words.takes("key") => Awaited::Key,
            () if self.words.takes("end") => Awaited::End,
            () if self.words.takes("line") => Awaited::Line(self.words.number("a line number")?),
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
                text: words.string()?,
                present: true,
            });
        }
        Ok(match words.word("what to expect")? {
            "no" => Expectation::Text {
                text: words.string()?,
                present: false,
            },
            "at" => Expectation::At {
                row: words.number("a row")?,
                column: words.number("a column")?,
                text: words.string()?,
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
