//! The state of the window, apart from the desktop that shows it.

mod events;
mod perform;
mod running;
mod saving;
mod starting;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use typein_machines::Keys;
use typein_runner::{Error, Result, printable};

use crate::Launch;
use crate::host::audio::Audio;
use crate::host::dialog::Answer;
use crate::host::gamepad::Gamepad;
use crate::host::job::Job;
use crate::host::pace::Pace;
use crate::host::watch::Watch;
use crate::paint::{Canvas, Image};
use crate::player::{Defaults, Origin, Player, Source};
use crate::view::{self, Spots};
use saving::Purpose;
pub use starting::Loading;
use starting::Thumbnails;

const MESSAGE_TIME: Duration = Duration::from_secs(6);
/// How often files, dialogs and jobs are looked at while no machine runs.
const IDLE_TICK: Duration = Duration::from_millis(40);

/// Text that must be read before going on.
pub struct Notice {
    pub title: String,
    pub text: String,
    pub is_fault: bool,
    /// A listing that might run if a machine were chosen for it.
    pub retry: Option<Origin>,
    pub scroll: usize,
}

impl Notice {
    fn fault(title: &str, text: &str) -> Self {
        Self {
            title: printable(title),
            text: printable(text.trim_end()),
            is_fault: true,
            retry: None,
            scroll: 0,
        }
    }
}

/// What lies over the machine and takes the keys.
pub enum Overlay {
    /// One of the menus, and the item that the keys have reached.
    Menu(usize, Option<usize>),
    Notice(Box<Notice>),
    /// A line that is being typed with its keywords spelled out.
    Line(String),
}

#[derive(Default)]
pub struct Switches {
    pub turbo: bool,
    pub mute: bool,
    pub joystick: bool,
    pub keyboard: bool,
}

pub struct App {
    pub player: Option<Player>,
    /// The machine that was replaced last, in case it held something that was typed.
    previous: Option<Player>,
    pub shows_start_screen: bool,
    pub image: Image,
    pub thumbnails: Thumbnails,
    pub overlay: Option<Overlay>,
    pub message: Option<(String, Instant)>,
    pub loading: Option<Loading>,
    pub switches: Switches,
    /// The shift keys that have been clicked on the screen.
    pub latched: Keys,
    pub pointer: Option<(f32, f32)>,
    pub watch: Option<(Watch, Origin)>,
    pub is_full_screen: bool,
    pub toggles_full_screen: bool,
    pub has_quit: bool,
    has_changed: bool,
    spots: Spots,
    defaults: Defaults,
    folder: PathBuf,
    record: Option<PathBuf>,
    recorded_at: Instant,
    snapshot: Option<PathBuf>,
    dialog: Option<(Purpose, Job<Answer>)>,
    clipboard: Option<arboard::Clipboard>,
    audio: Option<Audio>,
    gamepad: Gamepad,
    pace: Pace,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self> {
        let Launch {
            file,
            loaded,
            options,
            script,
            watch,
            save_to,
            record,
        } = launch;
        if script.is_some() && record.is_some() {
            return Err(Error::new(
                "--record starts from a fresh machine, so it cannot follow --script",
            ));
        }
        let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
        if let Some(both) = real(&record).filter(|record| Some(record) == real(&file).as_ref()) {
            return Err(Error::in_file(
                both.display(),
                "the recording would replace the program; give it another name",
            ));
        }
        let mut app = Self {
            player: None,
            previous: None,
            shows_start_screen: true,
            image: Image::default(),
            thumbnails: Thumbnails::default(),
            overlay: None,
            message: None,
            loading: None,
            switches: Switches::default(),
            latched: Keys::NONE,
            pointer: None,
            watch: None,
            is_full_screen: false,
            toggles_full_screen: false,
            has_quit: false,
            has_changed: true,
            spots: Spots::default(),
            defaults: Defaults {
                model: loaded.as_ref().map(|loaded| loaded.model).or(options.model),
                options,
            },
            folder: save_to.unwrap_or_else(|| ".".into()),
            record,
            recorded_at: Instant::now(),
            snapshot: None,
            dialog: None,
            clipboard: None,
            audio: Audio::open(),
            gamepad: Gamepad::open(),
            pace: Pace::starting_at(Instant::now()),
        };
        if let Some(source) = Source::of_launch(file, loaded.as_ref()) {
            let origin = Origin {
                source,
                options: app.defaults.options.clone(),
                script: script.map(Into::into),
            };
            if let (Source::File(path), true) = (&origin.source, watch) {
                app.watch = Some((Watch::new(path), origin.clone()));
            }
            app.start_first(origin, loaded)?;
            app.write_recording()?;
        }
        Ok(app)
    }

    /// The machine, unless the start screen hides it.
    pub fn shown(&self) -> Option<&Player> {
        self.player.as_ref().filter(|_| !self.shows_start_screen)
    }

    fn shown_mut(&mut self) -> Option<&mut Player> {
        self.player.as_mut().filter(|_| !self.shows_start_screen)
    }

    pub fn notice(&self) -> Option<&Notice> {
        if let Some(Overlay::Notice(notice)) = &self.overlay {
            Some(notice)
        } else {
            None
        }
    }

    pub fn title(&self) -> String {
        let title = match (self.notice().filter(|notice| notice.is_fault), self.shown()) {
            (Some(fault), _) => format!("{} - ", fault.title),
            (None, None) => String::new(),
            (None, Some(player)) => {
                let machine = format!(
                    "{}{} - ",
                    player.session.model(),
                    if player.is_paused { " (paused)" } else { "" }
                );
                if matches!(player.origin.source, Source::Prompt) {
                    machine
                } else {
                    format!("{} - {machine}", player.loaded.name())
                }
            }
        };
        printable(&title).replace('\n', " ") + "typein"
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.spots = view::draw(canvas, self);
    }

    /// Whether the window needs drawing since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// Does what is due, and tells when to be called again.
    pub fn tick(&mut self, now: Instant) -> Instant {
        self.tend_loading(now);
        self.tend_dialog();
        self.has_changed |= self.shows_start_screen && self.thumbnails.tend();
        self.has_changed |= self
            .message
            .take_if(|(_, since)| now > *since + MESSAGE_TIME)
            .is_some();
        let due = self.run_machine(now);
        self.tend_files(now);
        due.map_or(now + IDLE_TICK, |due| due.min(now + IDLE_TICK))
    }

    fn say(&mut self, message: impl Into<String>) {
        (self.message, self.has_changed) =
            (Some((printable(&message.into()), Instant::now())), true);
    }

    fn show(&mut self, overlay: Overlay) {
        self.release_keys();
        (self.overlay, self.has_changed) = (Some(overlay), true);
    }

    fn fail(&mut self, notice: Notice) {
        tell_terminal(&notice.text);
        self.show(Overlay::Notice(notice.into()));
    }
}

/// A window outlives the terminal that it was started from, so a failure to write there is none.
fn tell_terminal(text: &str) {
    use std::io::Write;
    writeln!(std::io::stderr(), "{}", printable(text)).ok();
}
