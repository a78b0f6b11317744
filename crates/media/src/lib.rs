//! The files that programs travel in: tapes, disks, cartridges and other emulators' snapshots.
//!
//! Every tape is blocks, and blocks are pulses. Each machine has an encoding, which turns files
//! into blocks and blocks into pulses, and back. The formats only wrap blocks or pulses, so any of
//! a machine's formats converts to any other.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

mod archive;
mod disk;
mod encodings;
mod error;
mod file;
mod formats;
mod image;
mod lines;
mod needs;
mod signal;
mod slicer;
mod tape;

pub use archive::Archive;
pub use disk::{Disk, DiskFile, FileType, name_matches};
pub use encodings::zx81::{memory_image as zx81_memory_image, program_area as zx81_program_area};
pub use error::Error;
pub use file::{Contents, File, Kind, Segment};
pub use formats::cartridge::{half_key, join_halves};
pub use formats::read::{read, read_disk_file};
pub use formats::recording::{MOST_RECORDING_BYTES, is_recording, read_recording};
pub use formats::table::{FORMATS, Format, FormatInfo, Holds, split_name};
pub use formats::wav::write_samples;
pub use formats::write::{disk_files, write, write_disk};
pub use image::{Image, MOST_IMAGE_BYTES, SpectrumSnapshot};
pub use needs::{Need, need_of};
pub use signal::{NANOSECONDS_PER_SECOND, Signal};
pub use tape::{Block, Playback, Tape};
