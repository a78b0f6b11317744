//! The one way by which the command and the window read and write files.
//!
//! A file is written whole or not at all, and never over one that has been read.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use file_id::{FileId, get_file_id};
use tempfile::NamedTempFile;
use typein_runner::{Error, Files, Result};

const STANDARD_INPUT: &str = "-";

/// Clones share what they know.
#[derive(Clone, Default)]
pub struct FileSystem {
    /// Each input's own path and identity; a link has another path but the same identity.
    inputs: Arc<Mutex<Inputs>>,
}

#[derive(Default)]
struct Inputs {
    paths: HashSet<PathBuf>,
    ids: HashSet<FileId>,
}

/// Makes a limit on the size of files an error in writing. Otherwise it ends the process, with its
/// temporary file still there.
pub fn survive_size_limit() {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).ok();
}

/// A finished temporary file in `folder`.
fn stage(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    // The cause alone, as the temporary file's name would mean nothing to the user.
    let file = builder.prefix(".typein-").tempfile_in(folder);
    let file = file.map_err(|error| io::Error::from(error.kind()))?;
    file.as_file().write_all(bytes)?;
    Ok(file)
}

/// Replaces a file in one step, so that a failure leaves the old one whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path);
    if old.as_ref().is_ok_and(|device| !device.is_file()) {
        return fs::write(path, bytes);
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let staged = stage(target.parent().unwrap_or(Path::new(".")), bytes)?;
    if let Ok(old) = old {
        staged.as_file().set_permissions(old.permissions())?;
    }
    staged
        .persist(&target)
        .map(drop)
        .map_err(|failure| failure.error)
}

impl FileSystem {
    pub fn shared(&self) -> Arc<dyn Files> {
        Arc::new(self.clone())
    }

    fn inputs(&self) -> MutexGuard<'_, Inputs> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Marks a file as an input before it has been read.
    pub fn protect(&self, path: &Path) {
        if path.is_file() {
            let mut inputs = self.inputs();
            inputs.paths.extend(fs::canonicalize(path));
            inputs.ids.extend(get_file_id(path));
        }
    }

    fn is_input(&self, path: &Path) -> bool {
        let inputs = self.inputs();
        fs::canonicalize(path).is_ok_and(|path| inputs.paths.contains(&path))
            || get_file_id(path).is_ok_and(|id| inputs.ids.contains(&id))
    }

    fn refuse_input(&self, path: &Path) -> io::Result<()> {
        if self.is_input(path) {
            return Err(io::Error::other("it would overwrite an input"));
        }
        Ok(())
    }

    /// Fails now if writing there would be refused later.
    pub fn check_output(&self, path: &Path) -> Result<()> {
        self.refuse_input(path)
            .map_err(|error| Error::cannot("write it", path, &error))
    }

    /// Replaces a file that may be an input, because the user has asked for just that.
    pub fn rewrite(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let old = get_file_id(path);
        replace(path, bytes).map_err(|error| Error::cannot("write it", path, &error))?;
        // The system may give the old identity to a new file.
        old.iter().for_each(|id| _ = self.inputs().ids.remove(id));
        Ok(())
    }

    /// Removes an output of an earlier run, if it is there.
    pub fn remove(&self, path: &Path) {
        if !self.is_input(path) {
            fs::remove_file(path).ok();
        }
    }

    pub fn make_folder(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder).map_err(|error| Error::cannot("make the folder", folder, &error))
    }

    /// Writes `NAME.EXTENSION` in `folder`, or `NAME-2` and so on if that is taken. `name` may be
    /// any text.
    pub fn write_new(
        &self,
        folder: &Path,
        name: &str,
        extension: &str,
        bytes: &[u8],
    ) -> Result<PathBuf> {
        let tame = |c: char| if c.is_ascii_alphanumeric() { c } else { '_' };
        let name: String = name.trim().chars().take(64).map(tame).collect();
        let name = if name.is_empty() { "untitled" } else { &name };
        self.make_folder(folder)?;
        let mut staged =
            stage(folder, bytes).map_err(|error| Error::cannot("write there", folder, &error))?;
        let mut path = folder.join(format!("{name}.{extension}"));
        for number in 2.. {
            match staged.persist_noclobber(&path) {
                Ok(_) => break,
                Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                    staged = taken.file;
                }
                Err(failure) => return Err(Error::cannot("write it", &path, &failure.error)),
            }
            path = folder.join(format!("{name}-{number}.{extension}"));
        }
        Ok(path)
    }
}

impl Files for FileSystem {
    /// `-` is standard input.
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        if path == Path::new(STANDARD_INPUT) {
            // It may have been redirected from a file.
            self.protect(Path::new("/dev/stdin"));
            return Ok((Box::new(io::stdin()), 0));
        }
        let file = File::open(path)?;
        let facts = file.metadata()?;
        if facts.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        self.protect(path);
        Ok((Box::new(file), facts.len()))
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(Path::new(".").join(folder))
            .into_iter()
            .flatten()
            .flatten();
        // A link could lead out of the folder.
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        let mut names =
            Vec::from_iter(files.filter_map(|file| file.file_name().into_string().ok()));
        names.sort();
        names
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.refuse_input(path)?;
        replace(path, bytes)
    }
}
