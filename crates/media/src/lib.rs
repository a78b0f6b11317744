//! The files that programs travel in. Every tape is blocks, and blocks are pulses.
//!
//! Each machine has a [`tape::Encoding`], which turns files into blocks and blocks into pulses, and back. The
//! formats under `formats` only wrap blocks or pulses, so any of a machine's formats converts to any other.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

mod disk;
mod encodings;
mod error;
mod formats;
mod signal;
mod tape;

pub use disk::{Disk, DiskFile, FileType, name_matches};
pub use encodings::zx81::{memory_image as zx81_memory_image, program_area as zx81_program_area};
pub use error::Error;
pub use formats::snapshot::SpectrumSnapshot;
pub use formats::wav::{MOST_WAV_BYTES, is_wav, read_wav, write_samples};
pub use formats::{Format, Image, MOST_IMAGE_BYTES, Segment, read, unzip, write};
pub use signal::{NANOSECONDS_PER_SECOND, Signal};
pub use tape::{Block, File, Kind, Playback, Tape};
