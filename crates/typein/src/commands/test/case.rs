//! One test on one machine with one seed.

use std::ops::Range;
use std::path::PathBuf;
use std::time::Instant;

use typein_basic::{Findings, list_line};
use typein_runner::script::{self, Player, Rules, Script};
use typein_runner::{Error, Loaded, Options, Session, diagnostics};

use super::coverage::Visits;
use crate::arguments::Test;

pub struct Case<'a> {
    pub script: &'a Script,
    /// The test's name, and what sets this case apart.
    pub name: String,
    test: &'a script::Test,
    options: Options,
}

pub struct Fault {
    pub message: String,
    pub details: String,
}

#[derive(Default)]
pub struct Verdict {
    pub failure: Option<Fault>,
    pub seconds: f64,
    pub new_screens: Vec<(Range<usize>, String)>,
    pub visits: Option<Visits>,
}

/// The command line's choices, or else the script's, or else just no choice.
fn choices<T: Copy>(given: &[T], own: &[T]) -> Vec<Option<T>> {
    let chosen = if given.is_empty() { own } else { given };
    if chosen.is_empty() {
        vec![None]
    } else {
        chosen.iter().copied().map(Some).collect()
    }
}

impl<'a> Case<'a> {
    pub fn all_of(script: &'a Script, arguments: &Test, options: &Options) -> Vec<Self> {
        let mut cases = Vec::new();
        for test in &script.tests {
            for model in choices(&arguments.machine, &test.settings.models) {
                for seed in choices(&arguments.seed, &test.settings.seeds) {
                    let marks = [
                        model.map(|model| format!(" [{}]", model.name())),
                        seed.map(|seed| format!(" [seed {seed}]")),
                    ];
                    let name = format!(
                        "{}{}",
                        test.name,
                        marks.into_iter().flatten().collect::<String>()
                    )
                    .trim()
                    .into();
                    cases.push(Self {
                        script,
                        name,
                        test,
                        options: test.settings.under(&Options {
                            model,
                            seed,
                            ..options.clone()
                        }),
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

    pub fn run(&self, arguments: &Test) -> Verdict {
        let (started, mut verdict, mut findings) =
            (Instant::now(), Verdict::default(), Findings::default());
        if let Err(error) = self.play(arguments, &mut verdict, &mut findings) {
            let file = self
                .test
                .settings
                .program_file(&self.script.path)
                .to_string_lossy();
            let details = format!("{}{error}\n", diagnostics::render(&file, &findings, false));
            verdict.failure = Some(Fault {
                message: error.to_string(),
                details,
            });
        }
        Verdict {
            seconds: started.elapsed().as_secs_f64(),
            ..verdict
        }
    }

    fn play(
        &self,
        arguments: &Test,
        verdict: &mut Verdict,
        findings: &mut Findings,
    ) -> typein_runner::Result<()> {
        let loaded = self
            .test
            .settings
            .load(&self.script.path, &self.options, findings)?;
        let loaded = loaded.ok_or_else(|| {
            Error::in_file(
                self.script.path.display(),
                "the script needs a `machine` or a `load` line",
            )
        })?;
        let mut session = Session::start(&loaded, &self.options)?;
        session.finish_loading()?;
        if arguments.coverage || arguments.lcov.is_some() || arguments.min_coverage.is_some() {
            session.start_tracing();
        }
        let mut player = Player::new(
            &mut session,
            Rules {
                basic_errors_fail: true,
                updates_screens: arguments.update,
            },
        );
        let played = player.play(self.test);
        verdict.new_screens = player.new_screens;
        verdict.visits = Visits::of(&loaded, &session);
        match played {
            Ok(()) => drop(std::fs::remove_file(self.picture_path())),
            Err(failure) => verdict.failure = Some(self.describe(failure, &loaded, &mut session)),
        }
        Ok(())
    }

    fn picture_path(&self) -> PathBuf {
        let words: Vec<&str> = self
            .name
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let name: String = words.join("-").chars().take(120).collect();
        self.script
            .path
            .with_extension(format!("{name}.failed.png").trim_start_matches('.'))
    }

    fn describe(&self, failure: script::Failure, loaded: &Loaded, session: &mut Session) -> Fault {
        let command = self
            .script
            .text
            .lines()
            .nth(failure.line - 1)
            .unwrap_or_default()
            .trim();
        let mut details = format!(
            "{}:{}: {command}\n{}\n",
            self.script.path.display(),
            failure.line,
            failure.message
        );
        details.extend(
            failure
                .basic_line
                .and_then(|line| basic_line(line, loaded, session)),
        );
        details += &failure.screen;
        details += &match session.write_screenshot(&self.picture_path()) {
            Ok(()) => format!("picture: {}\n", self.picture_path().display()),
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
    Some(match original {
        Some(line) => {
            format!(
                "{}:{}: BASIC is in line {} {}\n",
                loaded.file,
                line.file_line()?,
                line.number,
                line.text
            )
        }
        None => {
            format!(
                "BASIC is in line {number} {}\n",
                list_line(loaded.model, &session.program().line(number)?.bytes)
            )
        }
    })
}
