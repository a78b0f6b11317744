//! Where a program comes from, and how a machine is started with it.

use std::path::{Path, PathBuf, absolute};
use std::sync::Arc;

use typein_basic::Findings;
use typein_files::FileSystem;
use typein_model::Model;
use typein_player::{Note, Opened, Player, Problem};
use typein_runner::games::{self, Game};
use typein_runner::script::{Rules, Script, ScriptRun};
use typein_runner::{Content, Error, Files, Loaded, Options, OwnRom, Progress, Result};

use crate::document::Document;
use crate::stored::settings::Hardware;

#[derive(Clone)]
pub enum Material {
    Prompt,
    Game(&'static Game),
    File(PathBuf),
    Pasted(String),
    /// The editor's text, with the name of its file.
    Edited {
        name: String,
        text: String,
    },
    /// What cannot be read again: standard input, or a port of what was typed.
    Kept(Arc<Loaded>),
}

/// All that it takes to start a program again.
#[derive(Clone)]
pub struct Origin {
    pub material: Material,
    pub options: Options,
    pub script: Option<Arc<Script>>,
    /// Whether the program was typed, and is in no file.
    pub is_unsaved: bool,
}

/// What holds for every machine that the window starts.
#[derive(Clone)]
pub struct Defaults {
    /// The command line's.
    pub options: Options,
    /// The machine that those were given for.
    pub model: Option<Model>,
    pub record: Option<PathBuf>,
    pub files: FileSystem,
}

/// An order to start a machine.
pub struct Start {
    pub origin: Origin,
    /// The material, if it has been read already.
    pub loaded: Option<Loaded>,
    pub defaults: Defaults,
    pub hardware: [Hardware; 4],
    /// The debugger's, if it is to be open.
    pub breakpoints: Option<Vec<u32>>,
}

pub struct Started {
    /// The machine, and what there is to say about its program.
    pub outcome: std::result::Result<(Player, Vec<Note>), Problem>,
    /// The text for the editor, if the material has one.
    pub document: Option<Document>,
}

impl Material {
    pub fn of_launch(file: Option<PathBuf>, loaded: Option<&Loaded>) -> Option<Self> {
        let game = file.as_ref().and_then(|file| games::named(file.to_str()?));
        Some(match (file.filter(|file| file.is_file()), game) {
            (Some(file), _) => Self::File(file),
            (None, Some(game)) => Self::Game(game),
            _ if matches!(loaded?.content, Content::Prompt) => Self::Prompt,
            _ => Self::Kept(loaded?.clone().into()),
        })
    }

    /// For messages.
    pub fn name(&self) -> String {
        match self {
            Self::Prompt => "the machine".into(),
            Self::Game(game) => game.title.into(),
            Self::File(path) => path.file_name().unwrap_or_default().display().to_string(),
            Self::Pasted(_) => "the pasted text".into(),
            Self::Edited { name, .. } => name.clone(),
            Self::Kept(loaded) => loaded.file.clone(),
        }
    }

    /// Whether starting it puts another text into the editor.
    pub fn brings_text(&self) -> bool {
        matches!(self, Self::Game(_) | Self::File(_) | Self::Pasted(_))
    }

    fn document(&self, files: &FileSystem, loaded: Option<&Loaded>) -> Option<Document> {
        let listing = || {
            let name = format!("{}.bas", loaded?.name());
            Some(Document::new(
                &name,
                &loaded?.prepared()?.original.to_string(),
            ))
        };
        match self {
            Self::Prompt | Self::Edited { .. } | Self::Kept(_) => None,
            Self::Game(game) => {
                let listing = loaded.map_or(game.listing, |own| game.listing_for(own.model));
                Some(Document::new(&format!("{}.bas", game.name), listing))
            }
            Self::Pasted(text) => listing().or_else(|| Some(Document::new("pasted.bas", text))),
            Self::File(path) => {
                let is_listing = loaded.is_none_or(|loaded| loaded.prepared().is_some());
                let is_plain = is_listing && Document::is_plain(path);
                let bytes = is_plain.then(|| files.read(path).ok()).flatten();
                let whole = bytes.and_then(|bytes| Document::of_file(path, &bytes));
                whole.or_else(listing)
            }
        }
    }
}

impl Origin {
    pub fn new(material: Material, options: Options) -> Self {
        Self {
            material,
            options,
            script: None,
            is_unsaved: false,
        }
    }

    fn load(&self, files: &FileSystem, found: &mut Findings, progress: Progress) -> Result<Loaded> {
        let options = &self.options;
        match &self.material {
            Material::Prompt => Ok(Loaded::prompt(options.model.unwrap_or(Model::ALL[0]))),
            Material::Game(game) => Loaded::game(game, options, found),
            Material::File(path) => Loaded::open(&files.shared(), path, options, found, progress),
            Material::Pasted(text) => Loaded::of_bytes("pasted", text.as_bytes(), options, found),
            Material::Edited { name, text } => {
                Loaded::of_bytes(name, text.as_bytes(), options, found)
            }
            Material::Kept(loaded) => Ok(Loaded::clone(loaded)),
        }
    }
}

impl Defaults {
    /// For another file than the command line's, which leaves out how that one was to be read.
    pub fn options_for(&self, model: Option<Model>) -> Options {
        Options {
            model,
            seed: self.options.seed,
            slow_tape: self.options.slow_tape,
            escapes: self.options.escapes,
            ..Options::default()
        }
    }
}

/// The way to `file` from the folder that `script` is in.
fn relative(file: &Path, script: &Path) -> Option<PathBuf> {
    let file = file.canonicalize().ok()?;
    let folder = absolute(script).ok()?.parent()?.canonicalize().ok()?;
    let mut ancestors = folder.ancestors().enumerate();
    let (steps_up, rest) =
        ancestors.find_map(|(up, shared)| Some((up, file.strip_prefix(shared).ok()?)))?;
    let way_up = std::iter::repeat_n(Path::new(".."), steps_up);
    Some(way_up.chain([rest]).collect())
}

impl Start {
    /// It may take long, so it is done away from the window's thread.
    pub fn run(mut self, progress: Progress) -> Started {
        let name = self.origin.material.name();
        let files = self.defaults.files.clone();
        let opened = Opened::by(&name, &self.origin.options, |findings| {
            let read = || self.origin.load(&files, findings, progress);
            self.loaded.take().map_or_else(read, Ok)
        });
        let loaded = opened.as_ref().ok().map(|opened| &opened.loaded);
        let document = self.origin.material.document(&files, loaded);
        let outcome = opened.and_then(|mut opened| {
            let options = self.options(opened.loaded.model, &mut opened.remarks);
            let player = self.switch_on(opened.loaded, options);
            let refusal = |error| Problem::new(&format!("Cannot run {name}"), error);
            Ok((player.map_err(refusal)?, opened.remarks))
        });
        Started { outcome, document }
    }

    /// The command line's hardware holds for its own machine, and comes before the settings'.
    fn options(&self, model: Model, remarks: &mut Vec<Note>) -> Options {
        let mut options = self.origin.options.clone();
        options.seed = options.seed.or_else(|| Some(fastrand::u32(..).into()));
        if self.defaults.model == Some(model) {
            options.ram = self.defaults.options.ram;
            options.video = self.defaults.options.video;
            options.roms.clone_from(&self.defaults.options.roms);
        }
        // A script runs the same for everyone.
        if self.origin.script.is_some() {
            return options;
        }
        let hardware = &self.hardware[model as usize];
        options.ram = options.ram.or(hardware.ram);
        options.video = options.video.or(hardware.video);
        for (socket, path) in &hardware.roms {
            match self.defaults.files.read(path) {
                Ok(bytes) => {
                    let rom = OwnRom {
                        socket: Some(socket.clone()),
                        file: path.display().to_string(),
                        bytes,
                    };
                    options.roms.insert(0, rom);
                }
                Err(error) => {
                    let text = format!("{error}; the free ROM is used");
                    remarks.insert(
                        0,
                        Note {
                            text,
                            choices: Vec::new(),
                        },
                    );
                }
            }
        }
        options
    }

    fn switch_on(&self, loaded: Loaded, options: Options) -> Result<Player> {
        let is_watched = options.slow_tape || self.breakpoints.is_some();
        let mut player = Player::start(loaded, options)?;
        if self.origin.is_unsaved {
            player.mark_unsaved();
        }
        if let Some(script) = &self.defaults.record {
            let file = match &self.origin.material {
                Material::Game(game) => Some(game.name.into()),
                Material::File(file) => relative(file, script),
                _ => None,
            };
            player.record(file.as_deref().and_then(Path::to_str))?;
        }
        let session = player.session_mut();
        if !is_watched || self.origin.script.is_some() {
            session.finish()?;
        }
        if let Some(script) = &self.origin.script {
            let mut run = ScriptRun::new(session, &self.defaults.files.shared(), Rules::default());
            run.play(&script.tests[0]).map_err(|failure| {
                let place = format!("{}:{}", script.path.display(), failure.line);
                Error::in_file(place, failure.message)
            })?;
        }
        if !session.is_busy() {
            session.draw_picture();
        }
        if let Some(lines) = &self.breakpoints {
            player.set_breakpoints(lines.iter().copied());
        }
        Ok(player)
    }
}
