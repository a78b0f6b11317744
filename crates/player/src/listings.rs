//! Text that goes into a machine or comes out of it: opening, pasting, listing and porting.

use typein_basic::{Findings, Note, Source};
use typein_machines::Keys;
use typein_model::Model;
use typein_runner::{Content, Editor, Loaded, Options, Result, printable};

use crate::player::Player;
use crate::problem::{Fault, Problem};

const REFUSAL: &str = "Cannot enter this";

/// What [`Player::start`] takes.
pub struct Opened {
    pub loaded: Loaded,
    pub options: Options,
    /// Warnings, and what was decided for the user.
    pub remarks: Vec<Note>,
}

fn remarks(findings: &Findings) -> Vec<Note> {
    let warnings = findings.diagnostics.iter().map(|own| Note {
        text: Fault::of(own).to_string(),
        choices: own.choices.clone(),
    });
    let notes = findings.notes.iter().map(|note| Note {
        text: printable(&note.text),
        choices: note.choices.clone(),
    });
    warnings.chain(notes).collect()
}

impl Opened {
    /// Runs one of the ways to make a [`Loaded`], and words its outcome for a person.
    pub fn by(
        name: &str,
        options: &Options,
        load: impl FnOnce(&mut Findings) -> Result<Loaded>,
    ) -> std::result::Result<Self, Problem> {
        let mut findings = Findings::default();
        match load(&mut findings) {
            Ok(loaded) => Ok(Self {
                loaded,
                options: options.clone(),
                remarks: remarks(&findings),
            }),
            Err(error) => {
                let title = format!("Cannot run {name}");
                Err(Problem::of_findings(&title, &error, &findings))
            }
        }
    }
}

/// Opens a document or an image.
pub fn open(name: &str, bytes: &[u8], options: &Options) -> std::result::Result<Opened, Problem> {
    Opened::by(name, options, |findings| {
        Loaded::of_bytes(name, bytes, options, findings)
    })
}

/// A listing under a heading that names its machine, so that it opens there again.
pub fn labelled(model: Model, listing: &str) -> String {
    format!("# {model}\n{listing}")
}

impl Player {
    /// The program in memory, as text.
    pub fn program_text(&self) -> String {
        typein_basic::list(&self.session.program()).to_string()
    }

    /// The program in memory, as a file's text that names its machine.
    pub fn listing(&self) -> String {
        labelled(self.model(), &self.program_text())
    }

    /// At the prompt, numbered lines join the program and other lines are commands. A running
    /// program gets the text as keys. If any of it is refused, none of it is entered.
    pub fn paste(&mut self, text: &str) -> std::result::Result<(), Problem> {
        // A script can hold no carriage return.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut findings = Findings::default();
        self.note_prompt();
        self.release_all();
        self.keys = Keys::NONE;
        self.session.set_keys(Keys::NONE);
        let mut pasted = self.session.paste(&text, &mut findings);
        if let Some(recorder) = self.recorder.as_mut().filter(|_| pasted.is_ok()) {
            recorder.set_keys(Keys::NONE);
            recorder.paste(&text);
            // As the script will.
            pasted = self.session.finish();
            self.speaker().take_samples();
        }
        if let Err(error) = pasted {
            let mut problem = Problem::of_findings(REFUSAL, &error, &findings);
            problem.choices.clear();
            return Err(problem);
        }
        let first = remarks(&findings).into_iter().next();
        self.messages.extend(first.map(|note| note.text));
        Ok(())
    }

    /// Puts an opened tape, disk or listing into the machine, without starting it.
    pub fn insert(&mut self, loaded: &Loaded) -> std::result::Result<(), Problem> {
        let inserted = loaded
            .to_medium()
            .and_then(|medium| self.session.insert(&medium));
        inserted.map_err(|error| Problem::new(&format!("Cannot put in {}", loaded.file), error))?;
        if let Some(recorder) = &mut self.recorder {
            recorder.insert(&loaded.file);
        }
        let place = if loaded.disk.is_some() {
            "drive"
        } else {
            "tape deck"
        };
        self.messages
            .push(format!("{} is in the {place}", loaded.name()));
        Ok(())
    }

    /// Takes one line whose keywords are spelled out. It is never typed into a running program,
    /// other than as the answer to an INPUT.
    pub fn enter_line(&mut self, line: &str) -> std::result::Result<(), Problem> {
        let line = line.trim();
        let statement = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = statement.len() < line.len();
        let is_wanted = match self.session.editor() {
            Some(Editor::Input) => !is_numbered || !statement.contains(char::is_alphabetic),
            Some(_) => true,
            None => self.session.report().is_some() || self.is_editing(),
        };
        if !is_wanted {
            let cause = "A program is running. Stop it, and then enter the line.";
            return Err(Problem::new(REFUSAL, cause));
        }
        if !is_numbered && self.session.editor() != Some(Editor::Input) {
            let refusal = |error| Problem::new(REFUSAL, error);
            self.session.check_command(line).map_err(refusal)?;
        }
        self.paste(&format!("{line}\n"))
    }

    /// Whether the program in memory is the listing that was loaded, with nothing typed into it.
    pub fn holds_loaded_listing(&self) -> bool {
        self.loaded.prepared().is_some_and(|prepared| {
            self.session.is_starting() || prepared.program.lines == self.session.program().lines
        })
    }

    /// The program in memory, made ready for another machine. A listing that was ported to get
    /// here is ported from its original again.
    pub fn port_to(&self, model: Model) -> std::result::Result<Opened, Problem> {
        let mut options = Options {
            model: Some(model),
            from: Some(Source::Machine(self.model())),
            seed: self.options.seed,
            slow_tape: self.options.slow_tape,
            ..Options::default()
        };
        let mut text = self.program_text();
        if let Some(prepared) = self
            .loaded
            .prepared()
            .filter(|_| self.holds_loaded_listing())
        {
            text = prepared.original.to_string();
            options.escapes = self.options.escapes;
            if prepared.listing != prepared.original {
                options.from = self.options.from;
            }
        }
        let name = match self.loaded.content {
            Content::Prompt => "program.bas".into(),
            _ => format!("{}.bas", self.loaded.name()),
        };
        if text.is_empty() {
            return Opened::by(&name, &options, |_| Ok(Loaded::prompt(model)));
        }
        open(&name, text.as_bytes(), &options)
    }
}
