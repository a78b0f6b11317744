//! All that leaves the machine as a file.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use typein_media::Format;
use typein_runner::capture::Still;
use typein_runner::{Error, Files, Result, Saved};

use super::{App, Notice, tell_terminal};
use crate::host::dialog::{self, Answer};
use crate::player::{Player, Source};

pub(super) const CANNOT_SAVE: &str = "Cannot save";
/// A recording is written this often, so that it survives a window that is killed.
const RECORDING_INTERVAL: Duration = Duration::from_secs(1);

/// What a file dialog was opened for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Open,
    Listing,
    Tape,
}

fn name_of(player: &Player) -> &str {
    if matches!(player.origin.source, Source::Prompt) {
        "program"
    } else {
        player.loaded.name()
    }
}

fn usual_extension(player: &Player, purpose: Purpose) -> &'static str {
    Format::extensions(player.session.model())
        .next()
        .filter(|_| purpose == Purpose::Tape)
        .unwrap_or("bas")
}

/// The program in memory, as the file `path` would hold it.
fn program_file(player: &Player, purpose: Purpose, path: &Path) -> Result<Vec<u8>> {
    if purpose == Purpose::Listing {
        return Ok(typein_basic::list(&player.session.program())
            .to_string()
            .into());
    }
    let (model, name) = (
        player.session.model(),
        path.file_stem().unwrap_or_default().to_string_lossy(),
    );
    let extension = path
        .extension()
        .and_then(|extension| extension.to_str())
        .unwrap_or(usual_extension(player, purpose));
    let known = Format::extensions(model).collect::<Vec<_>>().join(", .");
    let format = Format::of(model, extension).ok_or_else(|| {
        Error::in_file(
            path.display(),
            format!("a {model} tape's name ends in one of .{known}"),
        )
    })?;
    typein_media::write(&player.session.program_tape(&name), format)
        .map_err(|error| Error::in_file(path.display(), error))
}

/// What the machine has saved cannot be asked for again, so a folder that refuses it is not the end.
fn write_somewhere(saved: &Saved, folder: &Path) -> Result<PathBuf> {
    saved
        .file()
        .and_then(|file| {
            typein_files::FileSystem::default().write_new(
                folder,
                &file.name,
                file.extension,
                &file.bytes,
            )
        })
        .or_else(|error| {
            tell_terminal(&format!("error: {error}"));
            let mut others = std::env::home_dir()
                .into_iter()
                .chain([std::env::temp_dir()]);
            others
                .find_map(|other| {
                    saved
                        .file()
                        .and_then(|file| {
                            typein_files::FileSystem::default().write_new(
                                &other,
                                &file.name,
                                file.extension,
                                &file.bytes,
                            )
                        })
                        .ok()
                })
                .ok_or(error)
        })
}

impl App {
    fn report(&mut self, written: Result<PathBuf>) {
        match written {
            Ok(path) => {
                let path = std::path::absolute(&path).unwrap_or(path);
                tell_terminal(&format!("saved {}", path.display()));
                self.say(format!("Saved {}", path.display()));
            }
            Err(error) => self.fail(Notice::fault(CANNOT_SAVE, &format!("error: {error}"))),
        }
    }

    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        if self.dialog.is_some() {
            return;
        }
        self.dialog = match self.shown() {
            _ if purpose == Purpose::Open => Some((purpose, dialog::open())),
            Some(player) if !player.session.program().lines.is_empty() => Some((
                purpose,
                dialog::save(
                    &self.folder,
                    format!("{}.{}", name_of(player), usual_extension(player, purpose)),
                ),
            )),
            _ => return self.say("There is no BASIC program in memory"),
        };
        self.release_keys();
    }

    pub(super) fn tend_dialog(&mut self) {
        let Some((purpose, answer)) = self
            .dialog
            .as_ref()
            .and_then(|(purpose, job)| Some((*purpose, job.finished()?)))
        else {
            return;
        };
        self.dialog = None;
        let written = match (purpose, answer, &self.player) {
            (Purpose::Open, Answer::Chosen(path), _) => return self.open_file(path),
            (Purpose::Open, Answer::NoDialog, _) => {
                return self.say(
                    "This desktop has no file dialog. Drop a file on the window, or install zenity",
                );
            }
            (_, Answer::Cancelled, _) | (.., None) => return,
            (_, Answer::Chosen(path), Some(player)) => program_file(player, purpose, &path)
                .and_then(|bytes| typein_files::FileSystem::default().save(&path, &bytes))
                .map(|()| path),
            (_, Answer::NoDialog, Some(player)) => {
                let (name, extension) = (name_of(player), usual_extension(player, purpose));
                let bytes =
                    program_file(player, purpose, Path::new(&format!("{name}.{extension}")));
                bytes.and_then(|bytes| {
                    typein_files::FileSystem::default().write_new(
                        &self.folder,
                        name,
                        extension,
                        &bytes,
                    )
                })
            }
        };
        self.report(written);
    }

    pub(super) fn save_screenshot(&mut self) {
        let Some(player) = self.shown() else { return };
        let png = Still::of(player.picture())
            .png()
            .map_err(|error| Error::new(error.to_string()));
        self.report(png.and_then(|png| {
            typein_files::FileSystem::default().write_new(
                &self.folder,
                name_of(player),
                "png",
                &png,
            )
        }));
    }

    pub(super) fn save_snapshot(&mut self) {
        let Some(player) = self.shown() else { return };
        let written = typein_files::FileSystem::default().write_new(
            &self.folder,
            name_of(player),
            "typein",
            &player.session.snapshot(),
        );
        self.snapshot = written.as_ref().ok().cloned().or(self.snapshot.take());
        self.report(written);
    }

    fn write_tapes(&mut self, finally: bool) -> Result<()> {
        for saved in self
            .player
            .as_mut()
            .map(|player| player.session.take_saved(finally))
            .unwrap_or_default()
        {
            let path = write_somewhere(&saved, &self.folder)?;
            self.report(Ok(path));
        }
        Ok(())
    }

    pub(super) fn write_recording(&mut self) -> Result<()> {
        self.player.as_mut().map_or(Ok(()), Player::write_recording)
    }

    pub(super) fn tend_files(&mut self, now: Instant) {
        let mut written = self.write_tapes(false);
        if now >= self.recorded_at + RECORDING_INTERVAL {
            (written, self.recorded_at) = (written.and(self.write_recording()), now);
        }
        written.unwrap_or_else(|error| self.report(Err(error)));
    }

    /// Writes what the machine still holds, before it is left.
    pub fn finish(&mut self) -> Result<()> {
        self.write_tapes(true).and(self.write_recording())
    }

    pub(super) fn keep_files(&mut self) {
        self.finish()
            .unwrap_or_else(|error| self.report(Err(error)));
    }
}
