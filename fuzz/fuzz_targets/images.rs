//! Any file is read as an image or refused, and what is read can be played and converted.
//! The first byte chooses the extension.

#![no_main]

use typein_media::{Archive, FORMATS, Format, Image, read, read_disk_file, write};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, bytes @ ..] = data else { return };
    let extension = FORMATS[usize::from(*choice) % FORMATS.len()].extensions[0];
    if let Ok(Some(archive)) = Archive::open(bytes) {
        archive
            .choices()
            .iter()
            .for_each(|name| _ = archive.read(name));
    }
    let Ok(Some(image)) = read(&format!("a.{extension}"), bytes) else {
        return;
    };
    image.warnings();
    match image {
        Image::Tape(tape) => {
            for info in Format::written_for(tape.model).filter(|own| own.format != Format::Wav) {
                write(&tape, info.format).ok();
            }
            tape.play().ok();
        }
        Image::Disk(disk) => disk
            .files
            .iter()
            .for_each(|file| _ = read_disk_file(disk.model, file)),
        _ => {}
    }
});
