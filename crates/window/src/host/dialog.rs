//! The desktop's file dialogs.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rfd::FileDialog;

use super::job::Job;

/// A desktop with no dialog answers as Cancel does, but sooner than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(250);

pub enum Picked {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

/// It stands in where there is no desktop portal.
fn has_zenity() -> bool {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .any(|folder| folder.join("zenity").is_file())
}

fn ask(show: impl FnOnce() -> Option<PathBuf> + Send + 'static) -> Job<Picked> {
    Job::start(|| {
        let start = Instant::now();
        match show() {
            Some(path) => Picked::Chosen(path),
            None if start.elapsed() < QUICKEST_CANCEL && !has_zenity() => Picked::NoDialog,
            None => Picked::Cancelled,
        }
    })
}

pub fn open(title: &'static str) -> Job<Picked> {
    ask(move || FileDialog::new().set_title(title).pick_file())
}

pub fn save(folder: &Path, name: String) -> Job<Picked> {
    let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
    ask(move || {
        let dialog = FileDialog::new().set_title("Save").set_directory(folder);
        dialog.set_file_name(name).save_file()
    })
}
