//! The line of BASIC that loads machine code and calls it.

use std::ops::Range;

use typein_media::File;
use typein_model::Model;

use crate::error::{Error, Result};
use crate::system::interface::System;

/// The system variables, the loader and its stack.
const IN_USE: Range<usize> = 23552..24000;

pub fn with_loader(system: &dyn System, code: File, entry: u16) -> Result<Vec<File>> {
    let start = usize::from(code.address);
    if start < 0x4000 || start < IN_USE.end && start + code.bytes.len() > IN_USE.start {
        return Err(Error::new(format!(
            "on a Spectrum's tape the code must lie in RAM, and not from {} to {}, where BASIC \
             loads it",
            IN_USE.start,
            IN_USE.end - 1
        )));
    }
    let clear = (start >= IN_USE.end).then(|| format!("CLEAR {}: ", start - 1));
    let line = format!(
        "{}LOAD \"\" CODE: RANDOMIZE USR {entry}",
        clear.unwrap_or_default()
    );
    let program = system.program_of([system.tokens(&line)?]);
    let loader = system.file_of(&program, &code.name, Model::Spectrum.usual_ram());
    Ok(vec![
        loader,
        File {
            start: None,
            ..code
        },
    ])
}
