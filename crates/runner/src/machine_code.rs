//! Machine code on a tape that starts it.

use typein_media::{File, Kind, Tape};
use typein_model::Model;

use crate::error::Result;
use crate::system::system;

/// Puts `bytes` on a tape that loads them to `address` and calls `entry`.
pub fn tape_of_code(
    model: Model,
    name: &str,
    address: u16,
    bytes: &[u8],
    entry: u16,
) -> Result<Tape> {
    let code = File {
        kind: Kind::Code,
        ..File::program(name, address, Some(entry), bytes.to_vec())
    };
    Ok(Tape::of_files(
        model,
        &system(model).with_loader(code, entry)?,
    ))
}

/// The instruction set that a machine runs.
pub fn cpu_of(model: Model) -> typein_asm::Cpu {
    system(model).facts().cpu
}
