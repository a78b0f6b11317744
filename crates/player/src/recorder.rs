//! Writes what is played as a script that replays it exactly.

use typein_basic::{Escapes, Source};
use typein_machines::{Joystick, Keys, Layout};
use typein_runner::{Content, Loaded, Options, Session};

/// A place in a recording.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mark {
    lines: usize,
    /// Those since the last line.
    frames: u32,
    keys: Keys,
    joystick: Joystick,
}

pub(crate) struct Recorder {
    layout: &'static Layout,
    lines: Vec<String>,
    now: Mark,
}

fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", escaped.replace('\n', "\\n"))
}

fn behind_bars(text: &str) -> String {
    text.lines().map(|line| format!("\n|{line}")).collect()
}

fn joined<'a>(switches: impl Iterator<Item = (&'a str, bool)>) -> String {
    let down: Vec<&str> = switches
        .filter_map(|(name, is_down)| is_down.then_some(name))
        .collect();
    if down.is_empty() {
        "none".into()
    } else {
        down.join("+")
    }
}

fn program_lines(file: Option<&str>, loaded: &Loaded, options: &Options) -> Vec<String> {
    // A script has no words for these two flags.
    let can_be_named = options.listing.is_none() && options.escapes == Escapes::default();
    let mut lines = Vec::new();
    match (loaded.prepared(), file) {
        _ if matches!(loaded.content, Content::Prompt) => {}
        (Some(_), Some(file)) if can_be_named => {
            lines.extend(options.from.map(|dialect| match dialect {
                Source::Machine(model) => format!("from {}", model.name()),
                other => format!("from {other:?}").to_lowercase(),
            }));
            lines.extend(options.no_port.then(|| "no-port".into()));
            lines.push(format!("load {}", quoted(file)));
        }
        (Some(prepared), _) => {
            let listing = typein_basic::list(&prepared.program).to_string();
            lines.push("no-port".into());
            lines.push(format!("listing{}", behind_bars(&listing)));
        }
        (None, file) => lines.push(format!("load {}", quoted(file.unwrap_or(&loaded.file)))),
    }
    lines
}

impl Recorder {
    pub fn new(file: Option<&str>, loaded: &Loaded, options: &Options) -> Self {
        let mut lines = vec!["version 1".into()];
        lines.push(format!("machine {}", loaded.model.name()));
        lines.extend(options.seed.map(|seed| format!("seed {seed}")));
        lines.extend(options.ram.map(|ram| format!("ram {ram}")));
        lines.extend(
            options
                .video
                .map(|video| format!("video {video:?}").to_lowercase()),
        );
        lines.extend(
            options
                .low_ram
                .map(|kind| format!("low-ram {}", kind.name())),
        );
        lines.extend(
            options
                .artefacts
                .map(|order| format!("artefacts {}", order.name())),
        );
        lines.extend(options.swaps_joysticks.then(|| "left-joystick".into()));
        lines.extend(program_lines(file, loaded, options));
        lines.push("allow errors\n".into());
        Self {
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
        self.lines.extend(self.wait());
        self.lines.push(line);
        self.now.frames = 0;
    }

    fn names(&self, keys: Keys) -> String {
        let all = self.layout.keys();
        joined(all.map(|(name, key)| (name, keys.contains(key))))
    }

    pub fn tap(&mut self, keys: Keys) {
        self.command(format!("tap {}", self.names(keys)));
    }

    pub fn set_keys(&mut self, keys: Keys) {
        if std::mem::replace(&mut self.now.keys, keys) != keys {
            self.command(format!("keys {}", self.names(keys)));
        }
    }

    /// A frame is about to run with this input.
    pub fn frame(&mut self, keys: Keys, stick: Joystick) {
        self.set_keys(keys);
        if std::mem::replace(&mut self.now.joystick, stick) != stick {
            let names = ["UP", "DOWN", "LEFT", "RIGHT", "FIRE"].into_iter();
            let switches = [stick.up, stick.down, stick.left, stick.right, stick.fire];
            self.command(format!("joystick {}", joined(names.zip(switches))));
        }
        self.now.frames += 1;
    }

    pub fn paste(&mut self, text: &str) {
        self.command(format!("paste {}", quoted(text)));
    }

    pub fn insert(&mut self, file: &str) {
        self.command(format!("insert {}", quoted(file)));
    }

    /// The script ends by expecting the present screen, which makes it a test.
    pub fn script(&self, session: &Session) -> String {
        let screen = behind_bars(&session.screen().to_string());
        let mut lines = self.lines.clone();
        lines.extend(self.wait());
        lines.push(format!("expect screen{screen}\n"));
        lines.join("\n")
    }
}
