//! The runner's only way to files. The host decides what a name means.

use std::io::{self, Read};
use std::path::Path;

use typein_media::MOST_IMAGE_BYTES;

use crate::error::{Error, Result};

pub trait Files: Send + Sync {
    /// A file's bytes, and how many there are; 0 if that is not known.
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + '_>, u64)>;

    /// The names of the files in a folder.
    fn names_in(&self, folder: &Path) -> Vec<String>;

    /// Makes or replaces a file, whole or not at all.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// A whole file, if it is within the limit for documents and images.
    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let (source, _) = self
            .open(path)
            .map_err(|error| Error::cannot("read it", path, &error))?;
        read_to_limit(source, path)
    }

    /// As [`Self::write`], with an error that names the file.
    fn save(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write(path, bytes)
            .map_err(|error| Error::cannot("write it", path, &error))
    }
}

impl Error {
    /// `FILE: cannot DOING: CAUSE`, without the system's number for the cause.
    pub fn cannot(doing: &str, path: &Path, error: &io::Error) -> Self {
        let cause = error.to_string();
        let cause = cause.split(" (os error").next().unwrap_or(&cause);
        Self::in_file(path.display(), format!("cannot {doing}: {cause}"))
    }
}

pub(crate) fn read_to_limit(source: impl Read, path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(MOST_IMAGE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Error::cannot("read it", path, &error))?;
    if bytes.len() > MOST_IMAGE_BYTES {
        let limit = MOST_IMAGE_BYTES >> 20;
        let cause = format!("the file is bigger than the limit of {limit} MiB");
        return Err(Error::in_file(path.display(), cause));
    }
    Ok(bytes)
}
