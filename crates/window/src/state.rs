//! All that the window shows.

use std::path::PathBuf;
use std::time::Instant;

use typein_model::Model;
use typein_player::{Action, Choice, Player, Problem};
use typein_runner::printable;

use crate::command::Command;
use crate::document::Document;
use crate::menus::MENUS;
use crate::origin::{Material, Origin};
use crate::picture::Image;
use crate::stored::drafts::Draft;
use crate::stored::settings::Settings;

/// A machine, and what it was started with.
pub struct Run {
    pub player: Player,
    pub origin: Origin,
    /// The programs or listings of its file, if that has several.
    pub programs: Vec<Choice>,
}

/// Something typed that may be in no file.
#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Editor,
    Machine,
}

/// A step that leaves work behind.
#[derive(Clone)]
pub enum Departure {
    Quit,
    Start(Box<Origin>),
    /// The same program again, which leaves the editor's text alone.
    Restart(Box<Origin>),
    Port(Model),
    TakeProgram,
    Recover,
}

pub struct Trouble {
    pub problem: Problem,
    /// What the problem's choices start again.
    pub retry: Option<Origin>,
    /// The text that has the faults, to mend in the editor.
    pub document: Option<Document>,
}

/// What lies over the machine and takes the keys.
pub enum Overlay {
    /// One of the menus, and the entry that the keys have reached.
    Menu(usize, Option<usize>),
    Trouble(Box<Trouble>),
    /// A line with its keywords spelled out, and why it has come back.
    Line(String, Option<Problem>),
    Unsaved(Work, Departure),
    Recovery(Draft),
    /// With the switch of the joystick that waits for its key.
    Settings(Option<usize>),
    /// A tape or a disk, to run or to put in.
    Dropped(PathBuf),
    Help,
}

/// What the editor is to do when it is next drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum EditorRequest {
    TakeKeys,
    LeaveKeys,
    Find,
    GoToLine,
}

/// Who gets the keys.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Focus {
    #[default]
    Machine,
    /// The debugger's command line.
    Console,
    /// The editor, or another field of text.
    Text,
}

#[derive(Default)]
pub struct State {
    pub run: Option<Run>,
    /// The machine that was replaced last, in case it held something that was typed.
    pub previous: Option<Run>,
    pub image: Image,
    /// The start screen's: the games, then the machines, as far as they are done.
    pub thumbnails: Vec<egui::ColorImage>,
    pub document: Document,
    pub editor_request: Option<EditorRequest>,
    pub console_line: String,
    pub settings: Settings,
    pub overlay: Option<Overlay>,
    pub focus: Focus,
    pub message: Option<(String, Instant)>,
    /// What is being started, once that takes a while, and the part of it that has been read.
    pub loading: Option<(String, f32)>,
    pub snapshot: Option<PathBuf>,
    pub shows_start_screen: bool,
    pub shows_editor: bool,
    pub shows_keyboard: bool,
    pub is_full_screen: bool,
    pub is_watching: bool,
    pub has_left_drafts: bool,
}

/// A line of a menu.
pub struct Entry {
    pub command: Command,
    pub label: String,
    pub starts_group: bool,
}

impl Trouble {
    pub fn can_be_edited(&self) -> bool {
        let is_edited = |origin: &Origin| matches!(origin.material, Material::Edited { .. });
        self.document.is_some() || self.retry.as_ref().is_some_and(is_edited)
    }
}

impl Run {
    /// For the files that are made of it.
    pub fn name(&self) -> &str {
        match self.origin.material {
            Material::Prompt => "program",
            _ => self.player.loaded().name(),
        }
    }
}

impl State {
    /// The machine, unless the start screen hides it.
    pub fn shown(&self) -> Option<&Player> {
        let run = self.run.as_ref().filter(|_| !self.shows_start_screen)?;
        Some(&run.player)
    }

    pub fn shown_mut(&mut self) -> Option<&mut Player> {
        let run = self.run.as_mut().filter(|_| !self.shows_start_screen)?;
        Some(&mut run.player)
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        match &self.overlay {
            Some(Overlay::Trouble(trouble)) => Some(trouble),
            _ => None,
        }
    }

    /// Whether the editor is open with something in it.
    pub fn is_editing(&self) -> bool {
        self.shows_editor && !self.document.text.trim().is_empty()
    }

    pub fn is_unsaved(&self, work: Work) -> bool {
        match work {
            Work::Editor => self.document.is_unsaved(),
            Work::Machine => self.run.iter().any(|run| run.player.has_typed_changes()),
        }
    }

    pub fn title(&self) -> String {
        let mut parts = Vec::new();
        match (&self.overlay, self.shown().zip(self.run.as_ref())) {
            (Some(Overlay::Trouble(trouble)), _) => parts.push(trouble.problem.title.clone()),
            (Some(Overlay::Unsaved(..)), _) => parts.push("Save your work?".into()),
            (Some(Overlay::Recovery(_)), _) => parts.push("Unsaved work was found".into()),
            (Some(Overlay::Dropped(_)), _) => parts.push("Run it or put it in?".into()),
            (_, None) => {}
            (_, Some((player, run))) => {
                if !matches!(run.origin.material, Material::Prompt) {
                    parts.push(run.name().into());
                }
                parts.push(match player.status().is_paused {
                    true => format!("{} (paused)", player.model()),
                    false => player.model().to_string(),
                });
            }
        }
        parts.push("typein".into());
        printable(&parts.join(" - ")).replace('\n', " ")
    }

    pub fn can(&self, command: Command) -> bool {
        use Command::*;
        let player = self.shown();
        match command {
            StartScreen => self.run.is_some(),
            LoadSnapshot => self.snapshot.is_some(),
            PreviousMachine => self.previous.is_some(),
            Recover => self.has_left_drafts,
            OtherPrograms => self.run.iter().any(|run| !run.programs.is_empty()),
            SavePaper | TearOffPaper => player.is_some_and(|own| own.session().paper_used() > 0),
            RunText => self.is_editing(),
            SaveListing => self.is_editing() || player.is_some(),
            RunOn(_) => player.is_some() || self.trouble().is_some_and(|own| own.retry.is_some()),
            CopyScreen => player.is_some() || self.trouble().is_some(),
            // A script has no words for what these can do.
            Debugger | Step | Breakpoint(_) | Player(Action::RewindTape) => {
                player.is_some_and(|player| !player.status().is_recording)
            }
            Player(_) | Restart | SaveTape | SaveSnapshot | Screenshot | TypeLine | CopyListing
            | TakeProgram | Keyboard | Insert => player.is_some(),
            _ => true,
        }
    }

    /// Whether a switch is on.
    pub fn is_on(&self, command: Command) -> bool {
        let player = self.shown();
        match command {
            Command::Player(action) => player.is_some_and(|player| player.is_on(action)),
            Command::Debugger => player.is_some_and(|player| player.console().is_some()),
            Command::RunOn(model) => player.is_some_and(|player| player.model() == model),
            Command::Editor => self.shows_editor,
            Command::Keyboard => self.shows_keyboard,
            Command::FullScreen => self.is_full_screen,
            _ => false,
        }
    }

    pub fn menu(&self, index: usize) -> Vec<Entry> {
        let items = MENUS[index].groups.iter().flat_map(|group| {
            group.iter().enumerate().map(|(place, item)| Entry {
                command: item.command,
                label: item.label.into(),
                starts_group: place == 0,
            })
        });
        let recent = self.settings.recent.iter().filter(|_| index == 0);
        let files = recent.enumerate().map(|(place, path)| Entry {
            command: Command::OpenRecent(place),
            label: printable(&path.file_name().unwrap_or_default().to_string_lossy()),
            starts_group: place == 0,
        });
        items.chain(files).collect()
    }
}
