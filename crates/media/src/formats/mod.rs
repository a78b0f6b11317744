//! The file formats. Each wraps a tape's blocks or pulses, a disk's files, or memory.

pub(crate) mod cartridge;
mod coco;
mod csw;
mod d64;
mod dsk;
pub(crate) mod read;
pub(crate) mod recording;
mod sinclair;
mod snapshot;
pub(crate) mod table;
mod tzx;
mod vic20;
pub(crate) mod wav;
pub(crate) mod write;
