//! A ZX81's tape holds only BASIC, so machine code travels in a REM.

use typein_media::File;
use typein_model::Model;

use crate::error::{Error, Result};
use crate::system::interface::System;

/// The first byte after the REM that begins a program.
const IN_FIRST_REM: u16 = 16514;

pub fn with_loader(system: &dyn System, code: File, entry: u16) -> Result<Vec<File>> {
    let misplaced = || {
        Error::new(format!(
            "on a ZX81's tape the code is in a REM, so it must begin at {IN_FIRST_REM} or soon \
             after, and fit in 16K"
        ))
    };
    let padding = code
        .address
        .checked_sub(IN_FIRST_REM)
        .ok_or_else(misplaced)?;
    let remark = [system.tokens("REM")?, vec![0; padding.into()], code.bytes].concat();
    let ram = Model::Zx81.usual_ram();
    if remark.len() > system.room(ram).len() {
        return Err(misplaced());
    }
    let program = system.program_of([remark, system.tokens(&format!("RAND USR {entry}"))?]);
    let file = system.file_of(&program, &code.name, ram);
    match system.excess(ram, &file) {
        0 => Ok(vec![file]),
        _ => Err(misplaced()),
    }
}
