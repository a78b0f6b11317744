//! Where a program comes from, and how a machine is started with it.

use std::path::PathBuf;
use std::sync::Arc;

use typein_basic::Findings;
use typein_model::Model;
use typein_runner::games::{self, Game};
use typein_runner::script::{self, Rules, Script};
use typein_runner::{Content, Error, Loaded, Options, Progress, Result, Session};

use super::Player;

#[derive(Clone)]
pub enum Source {
    Prompt,
    Game(&'static Game),
    File(PathBuf),
    Pasted(String),
    /// What cannot be read again, such as standard input.
    Kept(Arc<Loaded>),
}

impl Source {
    pub fn of_launch(file: Option<PathBuf>, loaded: Option<&Loaded>) -> Option<Self> {
        let game = file
            .as_ref()
            .and_then(|file| games::named(&file.to_string_lossy()));
        Some(match (file.filter(|file| file.is_file()), game, loaded) {
            (Some(file), ..) => Self::File(file),
            (None, Some(game), _) => Self::Game(game),
            (
                None,
                None,
                Some(Loaded {
                    content: Content::Prompt,
                    ..
                }),
            ) => Self::Prompt,
            (None, None, loaded) => Self::Kept(loaded?.clone().into()),
        })
    }

    /// For messages.
    pub fn name(&self) -> String {
        match self {
            Self::Prompt => "the machine".into(),
            Self::Game(game) => game.title.into(),
            Self::File(path) => path.display().to_string(),
            Self::Pasted(_) => "the pasted text".into(),
            Self::Kept(loaded) => loaded.file.clone(),
        }
    }
}

/// All that it takes to start a program again.
#[derive(Clone)]
pub struct Origin {
    pub source: Source,
    pub options: Options,
    pub script: Option<Arc<Script>>,
}

/// The command line's options, and the machine that they were given for.
#[derive(Clone, Default)]
pub struct Defaults {
    pub options: Options,
    pub model: Option<Model>,
}

impl Defaults {
    /// For another file than the command line's, which leaves out how that one was to be read.
    pub fn options_for(&self, model: Option<Model>) -> Options {
        let Options {
            seed,
            slow_tape,
            escapes,
            ..
        } = self.options;
        Options {
            model,
            seed,
            slow_tape,
            escapes,
            ..Options::default()
        }
    }

    /// ROMs, memory and television standard hold for their own machine only.
    fn fit_out(&self, model: Model, options: Options) -> Options {
        let Options {
            ram,
            video,
            ref roms,
            ..
        } = self.options;
        if self.model == Some(model) {
            Options {
                ram,
                video,
                roms: roms.clone(),
                ..options
            }
        } else {
            options
        }
    }
}

/// An order to start a machine.
pub struct Start {
    pub origin: Origin,
    /// The source, if it has been read already.
    pub loaded: Option<Loaded>,
    pub defaults: Defaults,
    pub record: Option<PathBuf>,
}

impl Origin {
    fn load(&self, findings: &mut Findings, progress: Progress) -> Result<Loaded> {
        match &self.source {
            Source::Prompt => Ok(Loaded::prompt(self.options.model.unwrap_or(Model::Vic20))),
            Source::Game(game) => Loaded::game(game, &self.options, findings),
            Source::File(path) => Loaded::open(
                &typein_files::FileSystem::default().shared(),
                path,
                &self.options,
                findings,
                progress,
            ),
            Source::Pasted(text) => {
                Loaded::of_bytes("pasted", text.as_bytes(), &self.options, findings)
            }
            Source::Kept(loaded) => Ok(Loaded::clone(loaded)),
        }
    }
}

impl Start {
    pub fn run(self, findings: &mut Findings, progress: Progress) -> Result<Player> {
        let Self {
            origin,
            loaded,
            defaults,
            record,
        } = self;
        let loaded = loaded.map_or_else(|| origin.load(findings, progress), Ok)?;
        let seed = origin
            .options
            .seed
            .or_else(|| Some(fastrand::u32(..).into()));
        let options = defaults.fit_out(
            loaded.model,
            Options {
                seed,
                records_tape: true,
                ..origin.options.clone()
            },
        );
        let mut session = Session::start(&loaded, &options)?;
        while session.is_starting() && !session.is_loading_tape() {
            session.advance();
        }
        // Scripts begin when the tape has loaded.
        if !options.slow_tape || origin.script.is_some() || record.is_some() {
            session.finish()?;
        }
        if let Some(script) = &origin.script {
            let played = script::ScriptRun::new(
                &mut session,
                &typein_files::FileSystem::default().shared(),
                Rules::default(),
            )
            .play(&script.tests[0]);
            played.map_err(|failure| {
                Error::in_file(
                    format!("{}:{}", script.path.display(), failure.line),
                    failure.message,
                )
            })?;
        }
        Ok(Player::new(
            session,
            origin,
            loaded,
            &options,
            record.as_deref(),
        ))
    }
}
