//! One test on one machine with one seed.

use std::path::PathBuf;
use std::time::Instant;

use typein_basic::{Findings, list_line};
use typein_files::FileSystem;
use typein_model::Model;
use typein_runner::script::{self, Rules, Script, ScriptRun, SeenScreen};
use typein_runner::{Error, Files, Loaded, Options, Result, Session, diagnostics};

use super::visits::Visits;
use crate::arguments::Test;

pub struct Case<'a> {
    pub script: &'a Script,
    /// The test's name, and what sets this case apart.
    pub name: String,
    test: &'a script::Test,
    model: Option<Model>,
    seed: Option<u64>,
    options: &'a Options,
}

pub struct Fault {
    pub message: String,
    pub details: String,
}

impl Fault {
    pub fn of(error: &Error) -> Self {
        Self {
            message: error.to_string(),
            details: format!("{error}\n"),
        }
    }
}

pub struct CaseResult<'a> {
    pub case: &'a Case<'a>,
    pub fault: Option<Fault>,
    pub seconds: f64,
    pub screens: Vec<SeenScreen>,
    pub visits: Option<Visits>,
}

/// The command line's choices, or else the script's, or else just no choice.
fn choices<T: Copy>(given: &[T], own: &[T]) -> Vec<Option<T>> {
    match if given.is_empty() { own } else { given } {
        [] => vec![None],
        chosen => chosen.iter().copied().map(Some).collect(),
    }
}

impl<'a> Case<'a> {
    pub fn all_of(script: &'a Script, arguments: &Test, options: &'a Options) -> Vec<Self> {
        let mut cases = Vec::new();
        for test in &script.tests {
            for model in choices(&arguments.machine, &test.settings.models) {
                for seed in choices(&arguments.seed, &test.settings.seeds) {
                    let mut name = test.name.clone();
                    name.extend(model.map(|model| format!(" [{}]", model.name())));
                    name.extend(seed.map(|seed| format!(" [seed {seed}]")));
                    cases.push(Self {
                        script,
                        name: name.trim().into(),
                        test,
                        model,
                        seed,
                        options,
                    });
                }
            }
        }
        cases
    }

    pub fn full_name(&self) -> String {
        format!("{} {}", self.script.path.display(), self.name)
            .trim_end()
            .into()
    }

    pub fn run(&'a self, files: &FileSystem, arguments: &Test) -> CaseResult<'a> {
        let started = Instant::now();
        let mut findings = Findings::default();
        let mut result = CaseResult {
            case: self,
            fault: None,
            seconds: 0.0,
            screens: Vec::new(),
            visits: None,
        };
        if let Err(error) = self.play(files, arguments, &mut result, &mut findings) {
            let file = self
                .test
                .settings
                .program_file(&self.script.path)
                .to_string_lossy();
            let mut fault = Fault::of(&error);
            fault
                .details
                .insert_str(0, &diagnostics::render(&file, &findings, false));
            result.fault = Some(fault);
        }
        CaseResult {
            seconds: started.elapsed().as_secs_f64(),
            ..result
        }
    }

    fn play(
        &self,
        files: &FileSystem,
        arguments: &Test,
        result: &mut CaseResult,
        findings: &mut Findings,
    ) -> Result<()> {
        let settings = &self.test.settings;
        let path = &self.script.path;
        let options = Options {
            model: self.model,
            seed: self.seed,
            ..self.options.clone()
        };
        let options = settings.under(&options);
        let lack = || {
            Error::in_file(
                path.display(),
                "the script needs a `machine` or a `load` line",
            )
        };
        let loaded = settings
            .load(&files.shared(), path, &options, findings)?
            .ok_or_else(lack)?;
        let mut session = Session::started(&loaded, &options)?;
        if arguments.coverage || arguments.lcov.is_some() || arguments.min_coverage.is_some() {
            session.start_tracing();
        }
        let rules = Rules {
            is_strict: true,
            updates_screens: arguments.update,
        };
        let mut run = ScriptRun::new(&mut session, &files.shared(), rules);
        let played = run.play(self.test);
        result.screens = run.screens;
        result.visits = Visits::of(&loaded, &session);
        match played {
            Ok(()) => files.remove(&self.picture_path()),
            Err(failure) => {
                result.fault = Some(self.describe(files, failure, &loaded, &mut session))
            }
        }
        Ok(())
    }

    fn picture_path(&self) -> PathBuf {
        let words = self.name.split(|c: char| !c.is_ascii_alphanumeric());
        let mut name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        name.truncate(120);
        self.script
            .path
            .with_extension(format!("{name}.failed.png").trim_start_matches('.'))
    }

    fn describe(
        &self,
        files: &FileSystem,
        failure: script::Failure,
        loaded: &Loaded,
        session: &mut Session,
    ) -> Fault {
        let place = format!("{}:{}", self.script.path.display(), failure.line);
        let command = self.script.line(failure.line);
        let mut details = format!("{place}: {command}\n{}\n", failure.message);
        details.extend(
            failure
                .basic_line
                .and_then(|line| basic_line(line, loaded, session)),
        );
        details.extend(
            session
                .take_notices()
                .iter()
                .map(|notice| format!("note: {notice}\n")),
        );
        details += &failure.screen;
        let picture = self.picture_path();
        details += &match session
            .screenshot()
            .and_then(|bytes| files.save(&picture, &bytes))
        {
            Ok(()) => format!("picture: {}\n", picture.display()),
            Err(error) => format!("no picture: {error}\n"),
        };
        Fault {
            message: failure.message,
            details,
        }
    }
}

/// Where the program was, in the user's own file if it came from one.
fn basic_line(number: u16, loaded: &Loaded, session: &Session) -> Option<String> {
    let original = loaded.prepared().and_then(|prepared| {
        let index = prepared
            .program
            .lines
            .iter()
            .position(|line| line.number == number)?;
        prepared.original.line((*prepared.origins.get(index)?)?)
    });
    let Some(line) = original else {
        let text = list_line(loaded.model, &session.program().line(number)?.bytes);
        return Some(format!("BASIC is in line {number} {text}\n"));
    };
    let place = format!("{}:{}", loaded.file, line.file_line()?);
    Some(format!(
        "{place}: BASIC is in line {} {}\n",
        line.number, line.text
    ))
}
