//! The files beside a program, among which it may look for its other parts.

use typein_media::{DiskFile, Tape};
use typein_model::{Model, Ram};

use crate::error::Result;

/// It is a trait so that a host which never opens a folder is linked without the reader.
pub(crate) trait Shelf: Send + Sync {
    /// The tape of the file that has this name, in any letter case.
    fn tape(&self, name: &str, model: Model, ram: Ram) -> Option<Result<Tape>>;

    /// The files that a Commodore drive would find by this name, which may have wildcards.
    fn disk_files(&self, pattern: &[u8], ram: Ram) -> Vec<DiskFile>;
}
