//! Writes what is played as a script that replays it exactly.

use std::path::{Path, PathBuf, absolute};

use typein_basic::Escapes;
use typein_machines::{Joystick, Keys, Layout};
use typein_runner::{Files, Loaded, Options, Result, Session};

use super::Source;

/// A place in a recording.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    lines: usize,
    /// Those since the last line.
    frames: u32,
    keys: Keys,
    joystick: Joystick,
}

pub struct Recorder {
    path: PathBuf,
    layout: &'static Layout,
    lines: Vec<String>,
    now: Mark,
}

fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('\n', "\\n")
    )
}

fn behind_bars(text: &str) -> String {
    text.lines().map(|line| format!("\n|{line}")).collect()
}

fn joined<'a>(names: impl Iterator<Item = (&'a str, bool)>) -> String {
    let down: Vec<&str> = names
        .filter_map(|(name, is_down)| is_down.then_some(name))
        .collect();
    if down.is_empty() {
        "none".into()
    } else {
        down.join("+")
    }
}

/// The way to `file` from the folder that `script` is in.
fn relative(file: &Path, script: &Path) -> Option<PathBuf> {
    let (file, folder) = (
        file.canonicalize().ok()?,
        absolute(script).ok()?.parent()?.canonicalize().ok()?,
    );
    let (steps_up, rest) = folder
        .ancestors()
        .enumerate()
        .find_map(|(up, shared)| Some((up, file.strip_prefix(shared).ok()?)))?;
    Some(
        std::iter::repeat_n(Path::new(".."), steps_up)
            .chain([rest])
            .collect(),
    )
}

fn program_lines(
    script: &Path,
    source: &Source,
    loaded: &Loaded,
    options: &Options,
) -> Vec<String> {
    let load = |file: &Path| {
        format!(
            "load {}",
            quoted(
                &relative(file, script)
                    .as_deref()
                    .unwrap_or(file)
                    .to_string_lossy()
            )
        )
    };
    // A script has no words for these two flags.
    let can_be_named = options.listing.is_none() && options.escapes == Escapes::default();
    match (source, loaded.prepared()) {
        (Source::Prompt, _) => Vec::new(),
        (Source::Game(game), _) => vec![format!("load {}", quoted(game.name))],
        (Source::File(file), Some(_)) if can_be_named => {
            let from = options.from.map(|dialect| match dialect {
                typein_basic::Source::Machine(model) => format!("from {}", model.name()),
                other => format!("from {other:?}").to_lowercase(),
            });
            from.into_iter()
                .chain(options.no_port.then(|| "no-port".into()))
                .chain([load(file)])
                .collect()
        }
        (_, Some(prepared)) => {
            vec![format!(
                "listing{}",
                behind_bars(&typein_basic::list(&prepared.program).to_string())
            )]
        }
        (_, None) => vec![load(Path::new(&loaded.file))],
    }
}

impl Recorder {
    pub fn new(path: &Path, source: &Source, loaded: &Loaded, options: &Options) -> Self {
        let mut lines = vec![
            "version 1".into(),
            format!("machine {}", loaded.model.name()),
        ];
        lines.extend(options.seed.map(|seed| format!("seed {seed}")));
        lines.extend(options.ram.map(|ram| format!("ram {ram}").to_lowercase()));
        lines.extend(
            options
                .video
                .map(|video| format!("video {video:?}").to_lowercase()),
        );
        lines.extend(program_lines(path, source, loaded, options));
        lines.push("allow errors\n".into());
        Self {
            path: path.into(),
            layout: Layout::of(loaded.model),
            lines,
            now: Mark::default(),
        }
    }

    pub fn mark(&self) -> Mark {
        Mark {
            lines: self.lines.len(),
            ..self.now
        }
    }

    pub fn return_to(&mut self, mark: Mark) {
        self.lines.truncate(mark.lines);
        self.now = mark;
    }

    fn wait(&self) -> Option<String> {
        (self.now.frames > 0).then(|| format!("wait {}", self.now.frames))
    }

    pub fn command(&mut self, line: String) {
        self.lines.extend(self.wait().into_iter().chain([line]));
        self.now.frames = 0;
    }

    fn set_keys(&mut self, keys: Keys) {
        if std::mem::replace(&mut self.now.keys, keys) != keys {
            self.command(format!(
                "keys {}",
                joined(
                    self.layout
                        .keys()
                        .map(|(name, key)| (name, keys.contains(key)))
                )
            ));
        }
    }

    /// A frame is about to run with this input.
    pub fn frame(&mut self, keys: Keys, joystick: Joystick) {
        self.set_keys(keys);
        if std::mem::replace(&mut self.now.joystick, joystick) != joystick {
            let Joystick {
                up,
                down,
                left,
                right,
                fire,
            } = joystick;
            let switches = ["UP", "DOWN", "LEFT", "RIGHT", "FIRE"]
                .into_iter()
                .zip([up, down, left, right, fire]);
            self.command(format!("joystick {}", joined(switches)));
        }
        self.now.frames += 1;
    }

    pub fn paste(&mut self, text: &str) {
        self.set_keys(Keys::NONE);
        self.command(format!("paste {}", quoted(text)));
    }

    /// The script ends by expecting the present screen, which makes it a test.
    pub fn write(&self, session: &Session) -> Result<()> {
        let ending = format!(
            "expect screen{}\n",
            behind_bars(&session.screen().to_string())
        );
        let lines: Vec<String> = self
            .lines
            .iter()
            .cloned()
            .chain(self.wait())
            .chain([ending])
            .collect();
        typein_files::FileSystem::default().save(&self.path, lines.join("\n").as_bytes())
    }
}
