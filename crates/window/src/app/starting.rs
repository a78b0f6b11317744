//! Starts machines, away from the window's thread.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use typein_model::Model;
use typein_player::{Note, Player, Problem};
use typein_runner::{Error, Loaded, Options, Result, printable};

use super::{App, Loading, tell_terminal};
use crate::host::job::Job;
use crate::origin::{Material, Origin, Start, Started};
use crate::picture::Image;
use crate::state::{Departure, Overlay, Run, Trouble};

/// A start that is quicker than this shows no progress.
const QUIET_START: Duration = Duration::from_millis(300);

impl App {
    pub fn open_file(&mut self, path: PathBuf) {
        self.start_new(Material::File(path), None);
    }

    pub(super) fn start_new(&mut self, material: Material, model: Option<Model>) {
        let origin = Origin::new(material, self.defaults.options_for(model));
        self.depart(Departure::Start(origin.into()));
    }

    /// The same material for another machine.
    pub(super) fn moved(&self, origin: Origin, model: Model) -> Origin {
        let options = Options {
            from: origin.options.from,
            listing: origin.options.listing,
            ..self.defaults.options_for(Some(model))
        };
        Origin::new(origin.material, options)
    }

    /// Runs the machine's program on another machine.
    pub(super) fn port(&mut self, model: Model, is_unsaved: bool) {
        let Some(Run { player, origin, .. }) = &self.state.run else {
            return;
        };
        if player.holds_loaded_listing() && !matches!(origin.material, Material::Kept(_)) {
            return self.start(self.moved(origin.clone(), model), false);
        }
        match player.port_to(model) {
            Ok(opened) => {
                let material = Material::of_launch(None, Some(&opened.loaded));
                let options = Options {
                    from: opened.options.from,
                    ..self.defaults.options_for(Some(model))
                };
                let mut origin = Origin::new(material.unwrap_or(Material::Prompt), options);
                origin.is_unsaved = is_unsaved;
                self.start(origin, false);
                self.mention(&opened.remarks);
            }
            Err(mut problem) => {
                problem.choices.clear();
                self.fail(problem);
            }
        }
    }

    fn order(&self, origin: &Origin, loaded: Option<Loaded>, keeps_debugger: bool) -> Start {
        let player = self.state.run.as_ref().map(|run| &run.player);
        let debugged = player.filter(|player| keeps_debugger && player.console().is_some());
        Start {
            origin: origin.clone(),
            loaded,
            defaults: self.defaults.clone(),
            hardware: self.state.settings.hardware.clone(),
            breakpoints: debugged.map(|player| player.breakpoints().collect()),
        }
    }

    /// Starts what the command line names, before there is a window. A fault is an error, unless
    /// the file is watched.
    pub(super) fn start_first(&mut self, origin: Origin, loaded: Option<Loaded>) -> Result<()> {
        let started = self.order(&origin, loaded, false).run(&mut |_, _| {});
        match &started.outcome {
            Err(problem) if self.watch.is_none() => {
                let causes: Vec<String> = problem.faults.iter().map(ToString::to_string).collect();
                return Err(Error::new(causes.join("\n")));
            }
            _ => self.take_on(origin, started, true),
        }
        Ok(())
    }

    /// `is_new` tells another program from the same one again, which keeps its breakpoints.
    pub(super) fn start(&mut self, origin: Origin, is_new: bool) {
        if let (Some((_, watched)), Material::File(path)) = (&mut self.watch, &origin.material)
            && matches!(&watched.material, Material::File(own) if own == path)
        {
            *watched = origin.clone();
        }
        let start = self.order(&origin, None, !is_new);
        let percent = Arc::new(AtomicU64::new(0));
        let shared = percent.clone();
        let job = Job::start(move || {
            start.run(&mut |read, size| shared.store(read * 100 / size.max(1), Ordering::Relaxed))
        });
        self.loading = Some(Loading {
            origin,
            replaces_text: is_new,
            job,
            percent,
            since: Instant::now(),
        });
    }

    pub(super) fn tend_loading(&mut self, now: Instant) {
        if let Some((watch, origin)) = &mut self.watch
            && watch.has_changed(now)
        {
            let origin = origin.clone();
            self.start(origin, false);
        }
        let slow = self
            .loading
            .as_ref()
            .filter(|own| now > own.since + QUIET_START);
        let progress = slow.map(|loading| {
            let percent = loading.percent.load(Ordering::Relaxed);
            (loading.origin.material.name(), percent as f32 / 100.0)
        });
        self.changes.interface |= progress != self.state.loading;
        self.state.loading = progress;
        let started = self.loading.as_ref().and_then(|own| own.job.finished());
        if let Some((started, loading)) = started.and_then(|own| Some((own, self.loading.take()?)))
        {
            self.take_on(loading.origin, started, loading.replaces_text);
        }
    }

    fn take_on(&mut self, origin: Origin, started: Started, is_new: bool) {
        let (player, remarks) = match started.outcome {
            Ok(outcome) => outcome,
            Err(problem) => {
                tell_terminal(&problem.to_string());
                return self.show(Overlay::Trouble(Box::new(Trouble {
                    problem,
                    retry: Some(origin),
                    document: started.document,
                })));
            }
        };
        if let Material::File(path) = &origin.material {
            self.state.settings.add_recent(path);
        }
        let own = &mut self.state.document;
        own.is_in_machine = matches!(origin.material, Material::Edited { .. });
        // What was typed in the editor meanwhile is never replaced.
        if let Some(document) = started.document.filter(|_| !own.is_unsaved()) {
            let is_same = own.name == document.name && own.file == document.file;
            if is_new || is_same && own.text != document.text {
                *own = document;
            }
            own.is_in_machine = is_new || is_same;
        }
        self.state
            .overlay
            .take_if(|own| matches!(own, Overlay::Trouble(_) | Overlay::Menu(..)));
        let mut programs = player.loaded().programs.clone();
        // A file in which a program has been picked no longer tells of the others.
        if let Some(run) = self
            .state
            .run
            .as_ref()
            .filter(|_| origin.options.listing.is_some())
            && run.origin.material.name() == origin.material.name()
        {
            programs.clone_from(&run.programs);
        }
        let old = self.switch_to(Run {
            player,
            origin,
            programs,
        });
        let is_unsaved = |run: &Option<Run>| run.iter().any(|run| run.player.has_typed_changes());
        if is_unsaved(&old) || !is_unsaved(&self.state.previous) {
            self.state.previous = old;
        }
        self.mention(&remarks);
    }

    pub(super) fn offer_programs(&mut self) {
        let Some(run) = &self.state.run else { return };
        let problem = Problem {
            title: format!("The programs of {}", printable(&run.origin.material.name())),
            faults: Vec::new(),
            choices: run.programs.clone(),
        };
        let retry = Some(run.origin.clone());
        self.show(Overlay::Trouble(Box::new(Trouble {
            problem,
            retry,
            document: None,
        })));
    }

    /// Tells of notes and warnings.
    fn mention(&mut self, remarks: &[Note]) {
        remarks
            .iter()
            .for_each(|remark| tell_terminal(&remark.text));
        match remarks {
            [] => {}
            [only] => self.say(&only.text),
            [first, rest @ ..] => self.say(&format!("{first} (and {} more)", rest.len())),
        }
    }

    /// Gives the machine that was there before.
    pub(super) fn switch_to(&mut self, mut run: Run) -> Option<Run> {
        let written = self.write_saved(true).and(self.write_recording());
        written.unwrap_or_else(|error| self.report(Err(error)));
        self.release_keys();
        let old = self.state.run.as_ref().map(|old| &old.player);
        run.player.controls = old.map_or(self.controls, |old: &Player| old.controls);
        self.state.image = Image::of(run.player.picture());
        self.state.shows_start_screen = false;
        self.changes.interface = true;
        self.state.run.replace(run)
    }
}
