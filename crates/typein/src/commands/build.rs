//! `typein build`.

use typein_files::FileSystem;
use typein_media::Format;
use typein_model::Model;
use typein_runner::{Error, Files};

use crate::arguments::Build;
use crate::failure::{Failure, Outcome};
use crate::terminal;

pub fn build(
    files: &FileSystem,
    Build {
        file,
        output,
        building,
    }: &Build,
) -> Outcome {
    files.protect(file);
    files.check_output(output)?;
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
    let loaded = terminal::open(files, file, &options)?;
    let format = format_of(loaded.model).ok_or_else(|| Error::new(unwritable(&[loaded.model])))?;
    let tape = loaded.to_tape(&name.to_string_lossy(), options.ram)?;
    let bytes = typein_media::write(&tape, format)
        .map_err(|error| Error::in_file(output.display(), error))?;
    Ok(files.save(output, &bytes)?)
}
