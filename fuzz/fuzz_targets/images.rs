//! Any file is read as an image or refused, and a tape that is read can be played and converted.
//! The first byte chooses the extension.

#![no_main]

use typein_media::{Format, Image, read, unzip, write};

const EXTENSIONS: [&str; 16] = [
    "p", "p81", "tap", "tzx", "cas", "bas", "bin", "prg", "t64", "sna", "z80", "ccc", "crt", "a0",
    "zip", "txt",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, bytes @ ..] = data else { return };
    let file = (
        format!("a.{}", EXTENSIONS[usize::from(choice & 15)]),
        bytes.to_vec(),
    );
    let Ok((name, bytes)) = unzip(bytes).map(|inner| inner.unwrap_or(file)) else {
        return;
    };
    let Ok(Some(Image::Tape(tape))) = read(&name, &bytes) else {
        return;
    };
    for extension in Format::extensions(tape.model).filter(|&extension| extension != "wav") {
        write(&tape, Format::of(tape.model, extension).unwrap()).ok();
    }
    tape.play().ok();
});
