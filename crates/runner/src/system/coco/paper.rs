//! A serial printer's characters are ASCII.

use crate::paper::{Dots, Mark, Paper};
use crate::screen::UNKNOWN;

/// The printer has a font of its own; this one borrows the free Spectrum ROM's.
fn dots_of(code: u8) -> Dots {
    const SPACE_AT: usize = 0x3D00;
    let rom = typein_roms::named("spectrum").map_or(&[][..], |rom| rom.bytes);
    let rows = rom.get(SPACE_AT + 8 * usize::from(code - b' ')..);
    rows.and_then(<[u8]>::first_chunk)
        .map_or(0, |rows| Dots::from_be_bytes(*rows))
}

pub fn read(codes: &[u8]) -> Paper {
    const CHEQUER: Dots = 0xAA55_AA55_AA55_AA55;
    Paper::of_codes(codes, |code| match code {
        b' '..=b'~' => Some(Mark {
            character: code.into(),
            dots: dots_of(code),
        }),
        128.. => Some(Mark {
            character: UNKNOWN,
            dots: CHEQUER,
        }),
        _ => None,
    })
}
