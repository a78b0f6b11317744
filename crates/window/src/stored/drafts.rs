//! Unsaved work, kept aside so that a crash or a kill does not lose it.
//!
//! Each draft has a lock file that its window holds. A draft whose lock is free has been left.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use typein_files::FileSystem;
use typein_runner::{Error, Result};

use super::json;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The name of the file that it would be.
    pub name: String,
    /// As on the command line.
    pub machine: Option<String>,
    pub text: String,
}

/// The place of one draft.
pub struct Slot {
    path: PathBuf,
    lock: Option<File>,
    held: Option<Draft>,
}

pub fn folder() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("typein").join("drafts"))
}

impl Slot {
    pub fn new(folder: &Path) -> Self {
        Self {
            path: folder.join(format!("{:016x}.json", fastrand::u64(..))),
            lock: None,
            held: None,
        }
    }

    /// The drafts that no window holds, the latest last. Those that cannot be read stay as they
    /// are.
    pub fn left_in(folder: &Path) -> Vec<Self> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|own| own == "json"));
        paths.sort_by_cached_key(|path| path.metadata().and_then(|own| own.modified()).ok());
        let take_over = |path: PathBuf| {
            Some(Self {
                held: Some(json::read(&path).ok()?),
                lock: Some(lock(&path).ok()?),
                path,
            })
        };
        paths.into_iter().filter_map(take_over).collect()
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.held.as_ref()
    }

    /// Makes the file hold this draft; with none, removes it. A failure is told once.
    pub fn keep(&mut self, draft: Option<Draft>) -> Result<()> {
        if self.held == draft {
            return Ok(());
        }
        self.held = draft;
        let Some(draft) = &self.held else {
            self.lock = None;
            fs::remove_file(&self.path).ok();
            fs::remove_file(self.path.with_extension("lock")).ok();
            return Ok(());
        };
        if self.lock.is_none() {
            FileSystem::default().make_folder(self.path.parent().unwrap_or(&self.path))?;
            self.lock = Some(lock(&self.path)?);
        }
        json::write(&self.path, draft)
    }
}

fn lock(draft: &Path) -> Result<File> {
    let path = draft.with_extension("lock");
    let file = File::create(&path).map_err(|error| Error::in_file(path.display(), error))?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(Error::in_file(path.display(), "it is in use")),
        // A file system with no locks still keeps drafts.
        _ => Ok(file),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft() -> Draft {
        Draft {
            name: "program.bas".into(),
            machine: Some("spectrum".into()),
            text: "10 PRINT \"£\"\n".into(),
        }
    }

    #[test]
    fn version_1_opens() {
        let fixture = typein_testkit::workspace("tests/fixtures/version-1-draft.json");
        assert_eq!(json::read::<Draft>(&fixture).unwrap(), draft());
    }

    #[test]
    fn a_draft_is_offered_only_when_its_window_has_gone_and_until_it_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let mut slot = Slot::new(folder.path());
        slot.keep(Some(draft())).unwrap();
        assert!(Slot::left_in(folder.path()).is_empty());
        drop(slot);
        let mut left = Slot::left_in(folder.path());
        assert_eq!(left[0].draft(), Some(&draft()));
        left[0].keep(None).unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
