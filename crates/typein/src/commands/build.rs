//! `typein build`.

use std::path::Path;

use typein_files::FileSystem;
use typein_media::{Disk, DiskFile, FileType, Format, Holds};
use typein_model::Model;
use typein_runner::{Error, Files, Options, Result};

use super::page;
use crate::arguments::Build;
use crate::failure::{Failure, Outcome};
use crate::terminal;

pub fn build(
    files: &FileSystem,
    Build {
        files: inputs,
        output,
        building,
    }: &Build,
) -> Outcome {
    inputs.iter().for_each(|input| files.protect(input));
    files.check_output(output)?;
    if page::is_page(output) {
        return page::build(files, inputs, output, building);
    }
    let (name, extension) = (
        output.file_stem().unwrap_or_default(),
        output.extension().unwrap_or_default(),
    );
    let format_of = |model: Model| Format::of(model, &extension.to_string_lossy());
    let unwritable = |models: &[Model]| {
        let known = |&model: &Model| {
            format!(
                "\n  {model}: .{}",
                Format::extensions(model).collect::<Vec<_>>().join(" .")
            )
        };
        format!(
            "{}: its extension must be one of these{}",
            output.display(),
            models.iter().map(known).collect::<String>()
        )
    };

    let mut options = building.options()?;
    let asked = options
        .model
        .as_ref()
        .map_or(&Model::ALL[..], std::slice::from_ref);
    match asked
        .iter()
        .copied()
        .filter(|model| format_of(*model).is_some())
        .collect::<Vec<_>>()[..]
    {
        [] => return Err(Failure::Usage(unwritable(asked))),
        [only] => options.model = Some(only),
        _ => {}
    }
    let is_disk = |model| format_of(model).is_some_and(|own| own.info().holds == Holds::Disk);
    let bytes = match (&inputs[..], options.model.filter(|model| is_disk(*model))) {
        (_, Some(model)) => {
            let mut disk = Disk::blank(model, &name.to_string_lossy());
            for input in inputs {
                disk.files.extend(disk_files(files, input, &options)?);
            }
            typein_media::write_disk(&disk)
        }
        ([file], None) => {
            let loaded = terminal::open(files, file, &options)?;
            let format =
                format_of(loaded.model).ok_or_else(|| Error::new(unwritable(&[loaded.model])))?;
            typein_media::write(
                &loaded.to_tape(&name.to_string_lossy(), options.ram)?,
                format,
            )
        }
        _ => {
            return Err(Failure::Usage(
                "only a .d64 or a .dsk takes several files".into(),
            ));
        }
    };
    let bytes = bytes.map_err(|error| Error::in_file(output.display(), error))?;
    Ok(files.save(output, &bytes)?)
}

/// What one input puts on a disk. A program that has no name of its own gets its file's.
fn disk_files(files: &FileSystem, input: &Path, options: &Options) -> Result<Vec<DiskFile>> {
    let name = input.file_name().unwrap_or_default().to_string_lossy();
    let (stem, extension) = typein_media::split_name(&name);
    if let Some(model) = options.model
        && ["seq", "dat"]
            .iter()
            .any(|own| own.eq_ignore_ascii_case(extension))
    {
        let bytes = files.read(input)?;
        return Ok(vec![DiskFile::new(
            model,
            stem,
            "DAT",
            FileType::Data,
            bytes,
        )]);
    }
    let loaded = terminal::open_medium(files, input, options)?;
    let is_picked = options.listing.is_some() || options.program_name.is_some();
    if let Some(disk) = loaded.disk.as_ref().filter(|_| !is_picked) {
        return Ok(disk.files.clone());
    }
    let tape = loaded.to_tape(stem, options.ram)?;
    typein_media::disk_files(&tape).map_err(|error| Error::in_file(input.display(), error))
}
