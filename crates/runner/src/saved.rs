//! What a machine has saved, and the file that holds it.

use typein_media::{self as media, DiskFile, FileType, Format, Tape};

use crate::error::{Error, Result};

#[derive(Clone)]
pub enum Saved {
    Tape(Tape),
    OnDisk(DiskFile),
}

pub struct SavedFile {
    /// As the machine gave it, so it may be empty or hold any character.
    pub name: String,
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

impl Saved {
    /// In the plainest format that holds it.
    pub fn file(&self) -> Result<SavedFile> {
        match self {
            Self::Tape(tape) => file_of_tape(tape),
            Self::OnDisk(file) => Ok(SavedFile {
                name: file.title(),
                extension: match file.file_type {
                    FileType::Program | FileType::Code => "prg",
                    FileType::User => "usr",
                    FileType::Data | FileType::Relative => "seq",
                },
                bytes: file.bytes.to_vec(),
            }),
        }
    }
}

fn file_of_tape(tape: &Tape) -> Result<SavedFile> {
    let files = tape.files().ok();
    let name = files.iter().flatten().next().map(|file| file.name.clone());
    let written = |extension| {
        Some(SavedFile {
            name: name.clone().unwrap_or_default(),
            extension,
            bytes: media::write(tape, Format::of(tape.model, extension)?).ok()?,
        })
    };
    Format::extensions(tape.model)
        .filter(|extension| *extension == "wav" || files.is_some())
        .find_map(written)
        .ok_or(Error::new("the recording is too long to keep"))
}
