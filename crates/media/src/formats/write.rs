//! Writes a tape in any of its machine's formats.

use super::table::Format;
use super::{coco, d64, dsk, sinclair, tzx, vic20, wav};
use crate::error::{Result, fail};
use crate::{Disk, DiskFile, File, FileType, Kind, Tape};

use typein_model::Model;

pub fn write(tape: &Tape, format: Format) -> Result<Vec<u8>> {
    let keeps_any_signal = matches!(format, Format::Wav | Format::Tzx | Format::Vic20Tap);
    if tape.has_custom_signal() && !keeps_any_signal {
        return fail(
            "the tape has a custom loader's signal, which this format cannot hold; .wav can",
        );
    }
    match format {
        Format::P => Ok(only_file(tape)?.bytes),
        Format::P81 => Ok(sinclair::write_p81(tape)),
        Format::Tzx => tzx::write(tape),
        Format::SpectrumTap => sinclair::write_tap(tape),
        Format::Cas => Ok(coco::write_cas(tape)),
        Format::TokenisedBas => coco::write_tokenised(&only_file(tape)?),
        Format::Prg => Ok(vic20::write_prg(&only_file(tape)?)),
        Format::Vic20Tap => Ok(vic20::write_tap(&tape.for_recording().play()?.signal)),
        Format::Wav => wav::write(&tape.for_recording().play()?.signal),
        Format::D64 | Format::Dsk => {
            let files = disk_files(tape)?;
            let label = files.first().map(DiskFile::title).unwrap_or_default();
            write_disk(&Disk {
                files,
                ..Disk::blank(tape.model, &label)
            })
        }
        _ => fail(format!("typein does not write a {}", format.info().name)),
    }
}

pub fn write_disk(disk: &Disk) -> Result<Vec<u8>> {
    let mut names = std::collections::BTreeSet::new();
    if let Some(second) = disk.files.iter().find(|file| !names.insert(&file.name)) {
        return fail(format!("two files would be called \"{}\"", second.title()));
    }
    match disk.model {
        Model::Vic20 => d64::write(disk),
        Model::Coco => dsk::write(disk),
        model => fail(format!("the {model} has no disks")),
    }
}

/// A tape's files as a disk holds them.
pub fn disk_files(tape: &Tape) -> Result<Vec<DiskFile>> {
    let convert = |file: &File| {
        let (extension, file_type, bytes) = match (tape.model, file.kind) {
            (_, Kind::Data) => ("DAT", FileType::Data, file.bytes.clone()),
            (Model::Vic20, _) => ("", FileType::Program, vic20::write_prg(file)),
            (_, Kind::Code) => ("BIN", FileType::Code, coco::write_binary(file)),
            (_, Kind::Listing) => ("BAS", FileType::Program, file.bytes.clone()),
            (_, Kind::Program { .. }) => ("BAS", FileType::Program, coco::write_tokenised(file)?),
        };
        Ok(DiskFile::new(
            tape.model, &file.name, extension, file_type, bytes,
        ))
    };
    tape.contents().files.iter().map(convert).collect()
}

fn only_file(tape: &Tape) -> Result<File> {
    match <[File; 1]>::try_from(tape.contents().files) {
        Ok([file]) if file.kind != Kind::Data => Ok(file),
        Ok(_) => fail("this format holds a program, but the tape has a data file"),
        Err(files) => fail(format!(
            "this format holds one program, but the tape has {} files",
            files.len()
        )),
    }
}
