//! Acts on the state: carries out commands, runs the machine, and keeps the files.

mod keys;
mod leaving;
mod media;
mod perform;
mod running;
mod saving;
mod starting;
mod thumbnails;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use typein_player::{Controls, Problem};
use typein_runner::{Error, Result, printable};

use crate::host::audio::Audio;
use crate::host::dialog::Picked;
use crate::host::gamepad::Gamepads;
use crate::host::job::Job;
use crate::host::watch::Watch;
use crate::launch::Launch;
use crate::origin::{Defaults, Material, Origin, Started};
use crate::state::{Departure, Overlay, State, Trouble, Work};
use crate::stored::drafts::{self, Slot};
use crate::stored::settings::Settings;

const MESSAGE_TIME: Duration = Duration::from_secs(6);
/// How often dialogs and jobs are looked at while no machine runs.
const IDLE_TICK: Duration = Duration::from_millis(40);
/// How often drafts, settings and a recording are written, so that they survive a kill.
const KEEPING_INTERVAL: Duration = Duration::from_millis(500);

/// What only the shell can do.
pub enum Request {
    Copy(String),
    /// Call [`App::paste`] with the clipboard's text.
    Paste,
    ToggleFullScreen,
    /// Take the size that the settings give.
    Resize,
    Quit,
}

/// What needs drawing again.
#[derive(Clone, Copy, Default)]
pub struct Changes {
    pub interface: bool,
    pub picture: bool,
}

/// What a file dialog was opened for.
enum Purpose {
    Open,
    /// For one of the sockets.
    Rom(usize),
    /// With what is to follow once it is saved.
    Listing(Work, Option<Departure>),
    Tape,
    Insert,
    Paper,
}

/// A machine that is being started.
struct Loading {
    origin: Origin,
    replaces_text: bool,
    job: Job<Started>,
    percent: std::sync::Arc<std::sync::atomic::AtomicU64>,
    since: Instant,
}

pub struct App {
    pub state: State,
    pub changes: Changes,
    pub requests: Vec<Request>,
    defaults: Defaults,
    /// For the first machine.
    controls: Controls,
    folder: PathBuf,
    /// Where the paper goes when the window closes.
    paper_file: Option<PathBuf>,
    watch: Option<(Watch, Origin)>,
    loading: Option<Loading>,
    dialog: Option<(Purpose, Job<Picked>)>,
    thumbnail: Option<Job<egui::ColorImage>>,
    /// The settings' file and what it holds. `None` if it could not be read, and must be left
    /// alone.
    settings_file: Option<(PathBuf, Settings)>,
    /// The settings that are in force.
    applied: Settings,
    /// For the editor, the machine and the previous machine.
    drafts: Option<[Slot; 3]>,
    left_drafts: Vec<Slot>,
    kept_at: Instant,
    advanced_at: Instant,
    audio: Audio,
    gamepads: Gamepads,
}

fn check_recording(launch: &Launch) -> Result<()> {
    if launch.script.is_some() && launch.record.is_some() {
        let cause = "--record starts from a fresh machine, so it cannot follow --script";
        return Err(Error::new(cause));
    }
    let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
    match real(&launch.record).filter(|own| Some(own) == real(&launch.file).as_ref()) {
        Some(both) => {
            let cause = "the recording would replace the program; give it another name";
            Err(Error::in_file(both.display(), cause))
        }
        None => Ok(()),
    }
}

impl App {
    pub fn new(launch: Launch) -> Result<Self> {
        check_recording(&launch)?;
        let settings_file = Settings::path().map(|path| Ok((Settings::read(&path)?, path)));
        let (settings_file, fault): (_, Option<Error>) = match settings_file.transpose() {
            Ok(file) => (file.map(|(settings, path)| (path, settings)), None),
            Err(error) => (None, Some(error)),
        };
        let settings = settings_file.clone().unwrap_or_default().1;
        let loaded_model = launch.loaded.as_ref().map(|loaded| loaded.model);
        let draft_folder = drafts::folder();
        let mut app = Self {
            state: State {
                shows_start_screen: true,
                settings: settings.clone(),
                ..State::default()
            },
            changes: Changes::default(),
            requests: Vec::new(),
            defaults: Defaults {
                model: loaded_model.or(launch.options.model),
                options: launch.options.clone(),
                record: launch.record,
                files: launch.files,
            },
            controls: Controls {
                speed: launch.speed.unwrap_or(settings.speed),
                joystick_keys: settings.joystick_keys,
                ..Controls::default()
            },
            folder: launch.save_to.unwrap_or_else(|| ".".into()),
            paper_file: launch.printer,
            watch: None,
            loading: None,
            dialog: None,
            thumbnail: None,
            settings_file,
            applied: settings,
            drafts: draft_folder
                .as_ref()
                .map(|own| [own; 3].map(|own| Slot::new(own))),
            left_drafts: draft_folder.map_or(Vec::new(), |own| Slot::left_in(&own)),
            kept_at: Instant::now(),
            advanced_at: Instant::now(),
            audio: Audio::default(),
            gamepads: Gamepads::open(),
        };
        if let Some(material) = Material::of_launch(launch.file, launch.loaded.as_ref()) {
            let origin = Origin {
                script: launch.script.map(Into::into),
                ..Origin::new(material, launch.options)
            };
            if let Material::File(path) = &origin.material {
                app.watch = launch.watch.then(|| (Watch::new(path), origin.clone()));
            }
            app.start_first(origin, launch.loaded)?;
            app.write_recording()?;
        }
        app.state.is_watching = app.watch.is_some();
        app.offer_draft();
        if let Some(error) = fault {
            app.announce(&format!(
                "{error}; the usual settings are used, and not saved"
            ));
        }
        Ok(app)
    }

    /// Does what is due, and tells when to be called again.
    pub fn tick(&mut self, now: Instant) -> Instant {
        self.tend_loading(now);
        self.tend_dialog();
        self.tend_thumbnails();
        self.apply_settings();
        let message = &mut self.state.message;
        self.changes.interface |= message.take_if(|own| now > own.1 + MESSAGE_TIME).is_some();
        let pause = self.run_machine(now);
        let mut written = self.write_saved(false);
        if now >= self.kept_at + KEEPING_INTERVAL {
            self.kept_at = now;
            self.keep_drafts_and_settings();
            written = written.and(self.write_recording());
        }
        written.unwrap_or_else(|error| self.report(Err(error)));
        now + pause.map_or(IDLE_TICK, |pause| pause.min(IDLE_TICK))
    }

    /// Writes all that is still held, before the window goes.
    pub fn finish(&mut self) -> Result<()> {
        self.keep_drafts_and_settings();
        let paper = self.write_paper();
        self.write_saved(true)
            .and(self.write_recording())
            .and(paper)
    }

    /// Puts a message in the status line.
    fn say(&mut self, message: &str) {
        self.state.message = Some((printable(message), Instant::now()));
        self.changes.interface = true;
    }

    /// Says it in the terminal too, where it stays.
    fn announce(&mut self, message: &str) {
        tell_terminal(message);
        self.say(message);
    }

    fn show(&mut self, overlay: Overlay) {
        self.release_keys();
        self.state.overlay = Some(overlay);
        self.changes.interface = true;
    }

    fn fail(&mut self, problem: Problem) {
        tell_terminal(&problem.to_string());
        self.show(Overlay::Trouble(Box::new(Trouble {
            problem,
            retry: None,
            document: None,
        })));
    }
}

/// A window outlives the terminal that it was started from, so a failure to write there is none.
fn tell_terminal(text: &str) {
    use std::io::Write;
    writeln!(std::io::stderr(), "{}", printable(text.trim_end())).ok();
}
