//! The folder, zip or disk in which a file was found.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use typein_media::{self as media, Archive, Disk, DiskFile, Image, split_name};
use typein_model::Model;

use crate::error::{Error, Result};
use crate::files::{Files, read_to_limit};

pub enum Place {
    Folder(Arc<dyn Files>, PathBuf),
    /// With the name of the file that was opened.
    Zip(Archive, String),
    Disk(Disk),
}

pub fn is_program_for(model: Model, name: &str) -> bool {
    let mut formats = media::FORMATS.iter();
    formats.any(|info| info.has_extension(split_name(name).1) && info.models.contains(&model))
}

/// A recording may be larger than any other file.
pub fn read_file(files: &dyn Files, path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error| Error::cannot("read it", path, &error);
    let (source, size) = files.open(path).map_err(unreadable)?;
    let mut source = BufReader::new(source);
    let start = source.fill_buf().map_err(unreadable)?;
    if !media::is_recording(&path.to_string_lossy(), start) {
        return read_to_limit(source, path);
    }
    let limit = media::MOST_RECORDING_BYTES as u64;
    let mut bytes = Vec::new();
    if size <= limit {
        source
            .take(limit + 1)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
    }
    if size.max(bytes.len() as u64) > limit {
        let cause = format!(
            "the recording is bigger than the limit of {} MiB",
            limit >> 20
        );
        return Err(Error::in_file(path.display(), cause));
    }
    Ok(bytes)
}

impl Place {
    pub fn names(&self) -> Vec<String> {
        match self {
            Self::Folder(files, folder) => files.names_in(folder),
            Self::Zip(archive, _) => archive.names(),
            Self::Disk(disk) => disk.files.iter().map(DiskFile::title).collect(),
        }
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        match self {
            Self::Folder(files, folder) => read_file(&**files, &folder.join(name)),
            Self::Zip(archive, _) => archive
                .read(name)
                .map_err(|error| Error::in_file(name, error)),
            Self::Disk(disk) => {
                let file = disk.files.iter().find(|file| file.title() == name);
                Ok(file.map(|file| file.bytes.to_vec()).unwrap_or_default())
            }
        }
    }

    /// The cartridge of which `name` is one half.
    pub fn whole_cartridge(&self, name: &str) -> Option<Image> {
        let key = Some(media::half_key(name)?);
        let names = self
            .names()
            .into_iter()
            .filter(|own| media::half_key(own) == key);
        let read = |name: String| Some((name.clone(), self.read(&name).ok()?));
        let halves = Vec::from_iter(names.filter_map(read));
        media::join_halves(&halves).filter(|_| halves.len() > 1)
    }
}
