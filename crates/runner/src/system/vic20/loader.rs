//! A VIC-20's machine code as one program that RUN starts.

use typein_media::File;
use typein_model::Ram;

use crate::error::{Error, Result};
use crate::system::interface::System;

/// Below this are the system's own places, such as the tape's buffer, which LOAD cannot fill.
const FIRST_LOADABLE: u16 = 0x0400;
const BYTES_PER_DATA: usize = 16;

pub fn with_loader(system: &dyn System, code: File, entry: u16) -> Result<Vec<File>> {
    let call = system.program_of([system.tokens(&format!("SYS{entry}"))?]);
    let end = usize::from(code.address) + code.bytes.len();
    // The unexpanded machine first; the 8K one's address serves for all that are larger.
    for ram in [Ram(0), Ram(3), Ram(24)] {
        let room = system.room(ram);
        let stub = call.to_bytes(room.start);
        let mut bytes = match usize::from(code.address).checked_sub(room.start.into()) {
            _ if end > room.end.into() => continue,
            // It begins with a line of BASIC of its own.
            Some(0) => Vec::new(),
            Some(offset) if offset >= stub.len() => {
                [stub.clone(), vec![0; offset - stub.len()]].concat()
            }
            _ => continue,
        };
        bytes.extend(&code.bytes);
        return Ok(vec![File::program(&code.name, room.start, None, bytes)]);
    }
    if end > FIRST_LOADABLE.into() {
        return Err(Error::new(
            "on a VIC-20's tape the code must lie in BASIC's RAM, after the line that calls it \
             (from $1010, $0410 or $1210), or below $0400",
        ));
    }
    let poke = format!(
        "FOR A={} TO {}:READ B:POKE A,B:NEXT:SYS{entry}",
        code.address,
        end - 1
    );
    let data = code.bytes.chunks(BYTES_PER_DATA).map(|bytes| {
        format!(
            "DATA{}",
            Vec::from_iter(bytes.iter().map(u8::to_string)).join(",")
        )
    });
    let lines = std::iter::once(poke)
        .chain(data)
        .map(|line| system.tokens(&line));
    let program = system.program_of(lines.collect::<Result<Vec<_>>>()?);
    Ok(vec![system.file_of(&program, &code.name, Ram(0))])
}
