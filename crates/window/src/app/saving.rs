//! The file dialogs, and all that leaves the window as a file of the user's.

use std::path::{Path, PathBuf};

use typein_media::Format;
use typein_model::Model;
use typein_player::{Player, Problem, labelled};
use typein_runner::{Error, Files, Result, SavedFile, Socket};

use super::{App, Purpose, tell_terminal};
use crate::host::dialog::{self, Picked};
use crate::state::{Departure, Overlay, Work};
use crate::stored::settings::sockets;

fn tape_extension(player: &Player) -> &'static str {
    Format::extensions(player.model()).next().unwrap_or("wav")
}

/// The program in memory, as a tape in the format that the name's extension gives.
fn tape_file(player: &Player, path: &Path) -> Result<Vec<u8>> {
    let model = player.model();
    let extension = path.extension().and_then(|own| own.to_str());
    let Some(format) = Format::of(model, extension.unwrap_or(tape_extension(player))) else {
        let known = Format::extensions(model).collect::<Vec<_>>().join(", .");
        let cause = format!("a {model} tape's name ends in one of .{known}");
        return Err(Error::in_file(path.display(), cause));
    };
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    typein_media::write(&player.session().program_tape(&name), format)
        .map_err(|error| Error::in_file(path.display(), error))
}

impl App {
    pub(super) fn report(&mut self, written: Result<PathBuf>) {
        match written {
            Ok(path) => {
                let path = std::path::absolute(&path).unwrap_or(path);
                tell_terminal(&format!("saved {}", path.display()));
                self.say(&format!("Saved {}", path.display()));
            }
            Err(error) => self.fail(Problem::new("Cannot save", error)),
        }
    }

    /// Saves the editor's text in its own file if it can; otherwise it asks for one.
    pub(super) fn save_listing(&mut self, work: Work, then: Option<Departure>) {
        let document = &self.state.document;
        let files = &self.defaults.files;
        if let Some(path) = document.file.clone().filter(|_| work == Work::Editor)
            && let Ok(old) = files.read(&path)
            && let Some(bytes) = document.bytes_to_replace(&old)
        {
            let written = files.rewrite(&path, &bytes).map(|()| path);
            return self.after_saving(work, written, then);
        }
        self.ask_for_file(Purpose::Listing(work, then));
    }

    fn after_saving(&mut self, work: Work, written: Result<PathBuf>, then: Option<Departure>) {
        let is_saved = written.is_ok();
        self.report(written);
        if is_saved {
            self.mark_saved(work);
            then.into_iter().for_each(|then| self.depart(then));
        }
    }

    /// The name to suggest; `None` for a dialog that opens a file.
    fn name_for(&self, purpose: &Purpose) -> Option<PathBuf> {
        let run = self.state.run.as_ref();
        Some(PathBuf::from(match purpose {
            Purpose::Open | Purpose::Insert | Purpose::Rom(_) => return None,
            Purpose::Paper => format!("{}-paper.png", run?.name()),
            Purpose::Listing(Work::Editor, _) => self.state.document.name.clone(),
            Purpose::Listing(Work::Machine, _) => format!("{}.bas", run?.name()),
            Purpose::Tape => format!("{}.{}", run?.name(), tape_extension(&run?.player)),
        }))
    }

    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        let saves_memory = matches!(purpose, Purpose::Tape | Purpose::Listing(Work::Machine, _));
        let mut programs = self
            .state
            .run
            .iter()
            .map(|own| own.player.session().program());
        if saves_memory && programs.all(|program| program.lines.is_empty()) {
            return self.say("There is no BASIC program in memory");
        }
        if self.dialog.is_none() {
            let job = match (&purpose, self.name_for(&purpose)) {
                (_, Some(name)) => dialog::save(&self.folder, name.display().to_string()),
                (Purpose::Rom(_), None) => dialog::open("Choose a ROM"),
                (Purpose::Insert, None) => dialog::open("Put in a tape or a disk"),
                (_, None) => dialog::open("Open a listing, a tape, a disk or a snapshot"),
            };
            self.dialog = Some((purpose, job));
            self.release_keys();
        }
    }

    pub(super) fn tend_dialog(&mut self) {
        let picked = self.dialog.as_ref().and_then(|(_, job)| job.finished());
        let Some((picked, (purpose, _))) = picked.and_then(|own| Some((own, self.dialog.take()?)))
        else {
            return;
        };
        self.changes.interface = true;
        match (picked, self.name_for(&purpose), purpose) {
            (Picked::Cancelled, ..) => {}
            (Picked::NoDialog, None, _) => self.say(
                "This desktop has no file dialog. Drop a file on the window, or install zenity",
            ),
            (Picked::NoDialog, Some(name), purpose) => self.save_as(purpose, &name, false),
            (Picked::Chosen(path), _, Purpose::Open) => self.open_file(path),
            (Picked::Chosen(path), _, Purpose::Insert) => self.insert(&path),
            (Picked::Chosen(path), _, Purpose::Rom(socket)) => {
                if let Some((model, socket)) = sockets().nth(socket) {
                    self.choose_rom(model, socket, path);
                }
            }
            (Picked::Chosen(path), _, purpose) => self.save_as(purpose, &path, true),
        }
    }

    fn choose_rom(&mut self, model: Model, socket: &Socket, path: PathBuf) {
        let size = self.defaults.files.read(&path).map(|bytes| bytes.len());
        let cause = match size {
            Ok(size) if size == socket.size => {
                let hardware = &mut self.state.settings.hardware[model as usize];
                hardware.roms.insert(socket.name.into(), path);
                return self.show(Overlay::Settings(None));
            }
            Ok(size) => {
                let cause = format!("it has {size} bytes, but the socket takes {}", socket.size);
                Error::in_file(path.display(), cause)
            }
            Err(error) => error,
        };
        self.fail(Problem::new("Cannot use this ROM", cause));
    }

    /// A path that the user has not chosen is only a name, and never replaces a file.
    fn write_as(&self, path: &Path, is_chosen: bool, bytes: &[u8]) -> Result<PathBuf> {
        let files = &self.defaults.files;
        if is_chosen {
            return files.save(path, bytes).map(|()| path.into());
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        files.write_new(&self.folder, &name, &extension, bytes)
    }

    fn save_as(&mut self, purpose: Purpose, path: &Path, is_chosen: bool) {
        let player = self.state.run.as_ref().map(|run| &run.player);
        let (bytes, then) = match (purpose, player) {
            (Purpose::Listing(Work::Editor, then), _) => {
                let written = self.save_document(path, is_chosen);
                return self.after_saving(Work::Editor, written, then);
            }
            (Purpose::Listing(_, then), Some(player)) => (Ok(player.listing().into()), then),
            (Purpose::Tape, Some(player)) => (tape_file(player, path), None),
            (Purpose::Paper, Some(player)) => {
                let bytes = player.session().paper().file_for(path);
                return self.report(bytes.and_then(|own| self.write_as(path, is_chosen, &own)));
            }
            _ => return,
        };
        let written = bytes.and_then(|bytes| self.write_as(path, is_chosen, &bytes));
        self.after_saving(Work::Machine, written, then);
    }

    fn save_document(&mut self, path: &Path, is_chosen: bool) -> Result<PathBuf> {
        let document = &mut self.state.document;
        let is_bare = document.text.trim_start().starts_with(char::is_numeric);
        if let Some(run) = self.state.run.as_ref().filter(|_| is_bare) {
            document.text = labelled(run.player.model(), &document.text);
        }
        let real = |path: &Path| path.canonicalize().ok();
        let own_file = document.file.as_deref().and_then(real);
        let bytes = document.text.clone().into_bytes();
        let path = match is_chosen && own_file.is_some() && own_file == real(path) {
            true => self
                .defaults
                .files
                .rewrite(path, &bytes)
                .map(|()| path.into()),
            false => self.write_as(path, is_chosen, &bytes),
        }?;
        self.state.document.name = path.file_name().unwrap_or_default().display().to_string();
        self.state.document.file = Some(path.clone());
        self.state.settings.add_recent(&path);
        Ok(path)
    }

    /// Writes something of the machine's into the folder, under a name that is free.
    fn write_beside(&self, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
        let name = self.state.run.as_ref().map_or("", |run| run.name());
        let files = &self.defaults.files;
        files.write_new(&self.folder, name, extension, bytes)
    }

    pub(super) fn save_screenshot(&mut self) {
        let Some(player) = self.state.shown() else {
            return;
        };
        let png = typein_runner::capture::Still::of(player.picture()).png();
        let png = png.map_err(|error| Error::new(error.to_string()));
        self.report(png.and_then(|png| self.write_beside("png", &png)));
    }

    pub(super) fn save_snapshot(&mut self) {
        let Some(player) = self.state.shown() else {
            return;
        };
        let written = self.write_beside("typein", &player.session().snapshot());
        if let Ok(path) = &written {
            self.state.snapshot = Some(path.clone());
            self.mark_saved(Work::Machine);
        }
        self.report(written);
    }

    /// What the machine has saved cannot be asked for again, so other folders are tried too.
    fn write_somewhere(&self, file: &SavedFile) -> Result<PathBuf> {
        let files = &self.defaults.files;
        let write =
            |folder: &Path| files.write_new(folder, &file.name, file.extension, &file.bytes);
        write(&self.folder).or_else(|error| {
            tell_terminal(&format!("error: {error}"));
            let mut others = dirs::home_dir().into_iter().chain([std::env::temp_dir()]);
            others.find_map(|other| write(&other).ok()).ok_or(error)
        })
    }

    /// `finally` also writes what the machine is in the middle of saving.
    pub(super) fn write_saved(&mut self, finally: bool) -> Result<()> {
        let run = self.state.run.as_mut();
        for saved in run.map_or(Vec::new(), |run| run.player.take_saved(finally)) {
            let path = self.write_somewhere(&saved.file()?)?;
            self.report(Ok(path));
        }
        Ok(())
    }

    /// Writes the file that the command line has asked for.
    pub(super) fn write_paper(&self) -> Result<()> {
        let Some((run, path)) = self.state.run.as_ref().zip(self.paper_file.as_ref()) else {
            return Ok(());
        };
        let bytes = run.player.session().paper().file_for(path)?;
        self.defaults.files.save(path, &bytes)
    }

    /// Writes the script as it stands. After a failure the recording is over.
    pub(super) fn write_recording(&mut self) -> Result<()> {
        let Some((run, path)) = self.state.run.as_mut().zip(self.defaults.record.as_ref()) else {
            return Ok(());
        };
        let Some(script) = run.player.recording() else {
            return Ok(());
        };
        let written = self.defaults.files.save(path, script.as_bytes());
        written.inspect_err(|_| run.player.stop_recording())
    }
}
