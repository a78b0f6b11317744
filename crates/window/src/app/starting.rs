//! Starts machines, away from the window's thread.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use typein_basic::Findings;
use typein_model::Model;
use typein_runner::games::GAMES;
use typein_runner::{Error, Loaded, Options, Result, Session, diagnostics};

use super::{App, Notice, Overlay, tell_terminal};
use crate::host::job::Job;
use crate::host::pace::Pace;
use crate::paint::Image;
use crate::player::{Origin, Player, Source, Start};

/// A start that is quicker than this shows no progress.
const QUIET_START: Duration = Duration::from_millis(300);

pub struct Loading {
    pub origin: Origin,
    job: Job<(Result<Player>, Findings)>,
    percent: Arc<AtomicU64>,
    since: Instant,
}

impl Loading {
    /// The part of a recording that has been listened to; `None` until it is worth showing.
    pub fn progress(&self) -> Option<f32> {
        (self.since.elapsed() > QUIET_START)
            .then(|| self.percent.load(Ordering::Relaxed) as f32 / 100.0)
    }
}

/// The start screen's pictures: each game and each machine, as it really starts.
#[derive(Default)]
pub struct Thumbnails {
    job: Option<Job<Image>>,
    /// The games, then the machines, as far as they are done.
    pub images: Vec<Image>,
}

fn thumbnail(index: usize) -> Result<Image> {
    let options = Options::default();
    let loaded = match GAMES.get(index) {
        Some(game) => Loaded::game(game, &options, &mut Findings::default())?,
        None => Loaded::prompt(Model::ALL[index - GAMES.len()]),
    };
    let mut session = Session::started(&loaded, &options)?;
    typein_runner::Wait::new(
        &session,
        typein_runner::Awaited::Idle,
        session.frames_in(20),
    )
    .run(&mut session);
    session.draw_picture();
    Ok(Image::of(&session.machine().bench().picture))
}

impl Thumbnails {
    /// Whether there is a new one.
    pub(super) fn tend(&mut self) -> bool {
        let index = self.images.len();
        if index < GAMES.len() + Model::ALL.len() {
            let job = self
                .job
                .get_or_insert_with(|| Job::start(move || thumbnail(index).unwrap_or_default()));
            self.images.extend(job.finished());
        }
        self.job.take_if(|_| self.images.len() > index).is_some()
    }
}

impl App {
    pub fn open_file(&mut self, path: PathBuf) {
        self.start_new(Source::File(path), None);
    }

    pub(super) fn start_new(&mut self, source: Source, model: Option<Model>) {
        self.start(Origin {
            source,
            options: self.defaults.options_for(model),
            script: None,
        });
    }

    /// Starts the same program on another machine.
    pub(super) fn start_on(
        &mut self,
        model: Model,
        Origin {
            source,
            options: old,
            ..
        }: Origin,
    ) {
        let options = Options {
            from: old.from,
            listing: old.listing,
            ..self.defaults.options_for(Some(model))
        };
        let origin = Origin {
            source,
            options,
            script: None,
        };
        if let (Some((_, watched)), Source::File(path)) = (&mut self.watch, &origin.source)
            && matches!(&watched.source, Source::File(own) if own == path)
        {
            *watched = origin.clone();
        }
        self.start(origin);
    }

    fn order(&self, origin: &Origin, loaded: Option<Loaded>) -> Start {
        Start {
            origin: origin.clone(),
            loaded,
            defaults: self.defaults.clone(),
            record: self.record.clone(),
        }
    }

    /// Starts what the command line names, before there is a window. A fault is an error, unless the file is watched.
    pub(super) fn start_first(&mut self, origin: Origin, loaded: Option<Loaded>) -> Result<()> {
        let (mut findings, is_told) = (Findings::default(), loaded.is_none());
        match self
            .order(&origin, loaded)
            .run(&mut findings, &mut |_, _| {})
        {
            Ok(player) => self.take_on(player),
            Err(error) if self.watch.is_none() => return Err(error),
            Err(error) if is_told => {
                self.show(Overlay::Notice(refusal(origin, &error, &findings).into()))
            }
            Err(error) => self.fail(refusal(origin, &error, &findings)),
        }
        Ok(())
    }

    pub(super) fn start(&mut self, origin: Origin) {
        let start = self.order(&origin, None);
        let percent = Arc::new(AtomicU64::new(0));
        let shared = percent.clone();
        let job = Job::start(move || {
            let mut findings = Findings::default();
            let player = start.run(&mut findings, &mut |read, size| {
                shared.store(read * 100 / size.max(1), Ordering::Relaxed)
            });
            (player, findings)
        });
        self.loading = Some(Loading {
            origin,
            job,
            percent,
            since: Instant::now(),
        });
    }

    pub(super) fn tend_loading(&mut self, now: Instant) {
        if let Some(origin) = self
            .watch
            .as_mut()
            .and_then(|(watch, origin)| watch.has_changed(now).then(|| origin.clone()))
        {
            self.start(origin);
        }
        self.has_changed |= self.loading.is_some();
        let Some((started, findings)) = self
            .loading
            .as_ref()
            .and_then(|loading| loading.job.finished())
        else {
            return;
        };
        let Some(Loading { origin, .. }) = self.loading.take() else {
            return;
        };
        match started {
            Ok(player) => {
                self.take_on(player);
                self.mention(&origin.source.name(), &findings);
            }
            Err(error) => self.fail(refusal(origin, &error, &findings)),
        }
    }

    /// Tells of notes and warnings.
    pub(super) fn mention(&mut self, file: &str, findings: &Findings) {
        let mut remarks = findings
            .diagnostics
            .iter()
            .map(|warning| format!("Warning: {warning}"))
            .chain(findings.notes.iter().map(ToString::to_string));
        if let Some(first) = remarks.next() {
            let more = remarks.count();
            self.say(if more > 0 {
                format!("{first} (and {more} more in the terminal)")
            } else {
                first
            });
            tell_terminal(diagnostics::render(file, findings, false).trim_end());
        }
    }

    pub(super) fn take_on(&mut self, mut player: Player) {
        self.keep_files();
        if let Some(old) = self.player.take() {
            if old.loaded.file == player.loaded.file && old.loaded.model == player.loaded.model {
                player.inherit_debugger(&old);
            }
            self.previous = Some(old);
        }
        self.overlay.take_if(
            |overlay| !matches!(overlay, Overlay::Notice(notice) if notice.title == super::saving::CANNOT_SAVE),
        );
        self.switch_to(player);
    }

    pub(super) fn switch_to(&mut self, player: Player) {
        (self.image, self.player) = (Image::of(player.picture()), Some(player));
        (self.shows_start_screen, self.has_changed, self.latched) =
            (false, true, Default::default());
        self.pace = Pace::starting_at(Instant::now());
        self.release_keys();
    }
}

fn refusal(origin: Origin, error: &Error, findings: &Findings) -> Notice {
    let name = origin.source.name();
    let title = format!(
        "Cannot run {}",
        name.rsplit(std::path::MAIN_SEPARATOR)
            .next()
            .unwrap_or(&name)
    );
    let retry = matches!(error, Error::Listing(_)).then_some(origin);
    Notice {
        retry,
        ..Notice::fault(&title, &explained(error, &name, findings))
    }
}

/// A listing's faults, or else the error itself.
pub(super) fn explained(error: &Error, file: &str, findings: &Findings) -> String {
    if matches!(error, Error::Listing(_)) {
        diagnostics::render(file, findings, false)
    } else {
        format!("error: {error}")
    }
}
