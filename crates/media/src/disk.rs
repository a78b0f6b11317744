//! A disk as the files on it. The formats under `formats` lay them out in sectors.

use std::sync::Arc;

use typein_model::Model;

use crate::encodings::{name_of, padded};
use crate::error::{Result, fail};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disk {
    pub model: Model,
    /// In the machine's own characters, as the files' names are.
    pub label: Vec<u8>,
    pub files: Vec<DiskFile>,
    /// A sentence for each file that could not be read.
    pub damage: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiskFile {
    /// On the CoCo, with its dot and extension.
    pub name: Vec<u8>,
    pub file_type: FileType,
    /// As a `.prg`, `.bas` or `.bin` file holds them.
    pub bytes: Arc<[u8]>,
}

/// What a disk's directory says that a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    /// Commodore's PRG, or the CoCo's BASIC.
    Program,
    /// Commodore's SEQ, or any of the CoCo's data and text.
    Data,
    /// The CoCo's machine code.
    Code,
    /// Commodore's USR.
    User,
    /// Commodore's REL.
    Relative,
}

impl Disk {
    pub fn blank(model: Model, label: &str) -> Self {
        Self {
            model,
            label: machine_name(label, 16),
            files: Vec::new(),
            damage: Vec::new(),
        }
    }

    /// A disk with nothing sound on it is an error, which names the first damage.
    pub(crate) fn checked(self) -> Result<Self> {
        match self.damage.first() {
            Some(damage) if self.files.is_empty() => fail(damage),
            _ => Ok(self),
        }
    }
}

/// A name in capitals, of at most `length` characters.
fn machine_name(name: &str, length: usize) -> Vec<u8> {
    let name = padded(&name.to_ascii_uppercase(), length);
    name.trim_ascii_end().to_vec()
}

impl DiskFile {
    /// A file with as much of this name as the machine's disks allow.
    pub fn new(
        model: Model,
        stem: &str,
        extension: &str,
        file_type: FileType,
        bytes: Vec<u8>,
    ) -> Self {
        let stem = if stem.trim().is_empty() {
            "UNTITLED"
        } else {
            stem
        };
        let name = match model {
            Model::Coco => [machine_name(stem, 8), machine_name(extension, 3)].join(&b'.'),
            _ => machine_name(stem, 16),
        };
        Self {
            name,
            file_type,
            bytes: bytes.into(),
        }
    }

    /// Its name as text.
    pub fn title(&self) -> String {
        name_of(&self.name)
    }

    /// The sectors that it takes on a Commodore disk.
    pub fn blocks(&self) -> usize {
        self.bytes.len().div_ceil(254).max(1)
    }
}

/// Whether a Commodore drive takes `name` for `pattern`, where `?` is any character and `*` any
/// end.
pub fn name_matches(pattern: &[u8], name: &[u8]) -> bool {
    let (fixed, name) = match pattern.iter().position(|&byte| byte == b'*') {
        Some(star) => (&pattern[..star], &name[..star.min(name.len())]),
        None => (pattern, name),
    };
    let is_alike = |(wanted, found): (&u8, &u8)| *wanted == b'?' || wanted == found;
    fixed.len() == name.len() && fixed.iter().zip(name).all(is_alike)
}
