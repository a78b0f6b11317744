//! A script as a file: opening it, rewriting its screens, and loading what it names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use typein_basic::Findings;
use typein_reader::{Encoding, Text};

use super::parse;
use super::run::SeenScreen;
use super::tree::{ProgramSource, Settings, Test};
use crate::error::{Error, Result};
use crate::files::Files;
use crate::load::Loaded;
use crate::options::Options;

pub struct Script {
    pub path: PathBuf,
    text: String,
    encoding: Encoding,
    /// At least one.
    pub tests: Vec<Test>,
}

/// Each line with its end, which may be CR, LF or both.
fn lines_with_ends(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = match text.find(['\r', '\n']) {
            Some(at) if text[at..].starts_with("\r\n") => at + 2,
            Some(at) => at + 1,
            None => text.len(),
        };
        let (line, rest) = text.split_at(end);
        text = rest;
        (!line.is_empty()).then_some(line)
    })
}

fn without_end(line: &str) -> &str {
    line.trim_end_matches(['\r', '\n'])
}

impl Script {
    pub fn open(files: &dyn Files, path: &Path) -> Result<Self> {
        let Text { text, encoding } = typein_reader::decode(&files.read(path)?);
        let script = Self::parse(path, &text)?;
        Ok(Self { encoding, ..script })
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        let rows = Vec::from_iter(lines_with_ends(text).map(without_end));
        let tests = parse::tests(&rows, path.parent().unwrap_or(Path::new("")))
            .map_err(|(line, cause)| Error::in_file(format!("{}:{line}", path.display()), cause))?;
        Ok(Self {
            path: path.into(),
            text: text.into(),
            encoding: Encoding::UTF_8,
            tests,
        })
    }

    /// The text of a line, counted from 1.
    pub fn line(&self, number: usize) -> &str {
        lines_with_ends(&self.text)
            .nth(number.wrapping_sub(1))
            .unwrap_or_default()
            .trim()
    }

    /// The file with these screens in their `expect screen` blocks, and all else as it was.
    pub fn updated<'a>(
        &self,
        screens: impl IntoIterator<Item = &'a SeenScreen>,
    ) -> Result<Vec<u8>> {
        let by_command = |screen: &'a SeenScreen| (screen.script_lines.start - 1, screen);
        let screens = BTreeMap::from_iter(screens.into_iter().map(by_command));
        let mut text = String::new();
        let mut usual_end = "\n";
        let mut replaced = 0..0;
        for (index, line) in lines_with_ends(&self.text).enumerate() {
            let end = &line[without_end(line).len()..];
            usual_end = if end.is_empty() { usual_end } else { end };
            if let Some(screen) = screens.get(&index) {
                let indent = &line[..line.len() - line.trim_start().len()];
                text += without_end(line);
                text.extend(
                    screen
                        .text
                        .lines()
                        .map(|row| format!("{usual_end}{indent}|{row}")),
                );
                text += usual_end;
                replaced = screen.script_lines.clone();
            } else if !replaced.contains(&index) {
                text += line;
            }
        }
        self.encoding.encode(&text).ok_or_else(|| {
            let name = self.encoding.name();
            let cause = format!("the screen has characters that {name} lacks: save it as UTF-8");
            Error::in_file(self.path.display(), cause)
        })
    }
}

impl Settings {
    /// `options`, with these settings where it has none of its own.
    pub fn under(&self, options: &Options) -> Options {
        let is_inline = matches!(self.program, Some(ProgramSource::Inline { .. }));
        Options {
            model: options.model.or(self.models.first().copied()),
            seed: options.seed.or(self.seeds.first().copied()),
            ram: options.ram.or(self.ram),
            low_ram: options.low_ram.or(self.low_ram),
            video: options.video.or(self.video),
            artefacts: options.artefacts.or(self.artefacts),
            swaps_joysticks: options.swaps_joysticks || self.swaps_joysticks,
            from: options.from.or(self.from),
            no_port: options.no_port || self.no_port,
            is_bare: options.no_port || self.no_port || is_inline,
            ..options.clone()
        }
    }

    /// The file that holds the program: its own, or the script.
    pub fn program_file<'a>(&'a self, script: &'a Path) -> &'a Path {
        match &self.program {
            Some(ProgramSource::File { path, .. }) => path,
            _ => script,
        }
    }

    /// What the script itself loads, if it names a program or a machine.
    pub fn load(
        &self,
        files: &Arc<dyn Files>,
        script: &Path,
        options: &Options,
        findings: &mut Findings,
    ) -> Result<Option<Loaded>> {
        let loaded = match &self.program {
            None => return Ok(options.model.map(Loaded::prompt)),
            Some(ProgramSource::File { name, path }) => match typein_programs::named(name) {
                Some(game) if files.open(path).is_err() => Loaded::game(game, options, findings)?,
                _ => Loaded::open(files, path, options, findings, &mut |_, _| {})?,
            },
            Some(ProgramSource::Inline { text, lines_before }) => {
                let file = script.display().to_string();
                let options = Options {
                    no_port: options.from.is_none(),
                    ..options.clone()
                };
                // Behind empty lines, so that its line numbers are the script's.
                let text = "\n".repeat(*lines_before) + text;
                let loaded = Loaded::of_bytes("listing.bas", text.as_bytes(), &options, findings)
                    .map_err(|_| Error::Listing(file.clone()))?;
                Loaded { file, ..loaded }
            }
        };
        Ok(Some(loaded))
    }
}
