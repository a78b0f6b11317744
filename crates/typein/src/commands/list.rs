//! `typein list`.

use typein_basic::Program;
use typein_files::FileSystem;
use typein_media::{File, Image};
use typein_runner::{Content, Error, Loaded, Options, Result, Session};

use crate::arguments::List;
use crate::failure::Outcome;
use crate::terminal;

pub fn list(files: &FileSystem, List { image, reading }: &List) -> Outcome {
    let options = Options {
        no_port: true,
        ..reading.options()
    };
    let loaded = terminal::open(files, image, &options)?;
    // Comment lines, so that the whole output still builds.
    let catalogue = String::from_iter(loaded.catalogue.iter().map(|entry| format!("# {entry}\n")));
    match text_of(&loaded)? {
        None if catalogue.is_empty() && loaded.disk.is_none() => {
            Err(Error::in_file(&loaded.file, "this holds machine code, and no listing").into())
        }
        text => terminal::print(&(catalogue + &text.unwrap_or_default())),
    }
}

/// The first BASIC program in an image, if there is any.
pub fn text_of(loaded: &Loaded) -> Result<Option<String>> {
    let listed = |program: &Program| typein_basic::list(program).to_string();
    Ok(match &loaded.content {
        Content::Listing(prepared) => Some(listed(&prepared.program)),
        Content::Snapshot(_) | Content::Image(Image::Snapshot(_)) => Some(listed(
            &Session::start(loaded, &Options::default())?.program(),
        )),
        _ => {
            let Some(file) = loaded.files().into_iter().find(File::is_basic) else {
                return Ok(None);
            };
            let Some((program, rest)) = loaded.program_in(&file)? else {
                let text = String::from_utf8_lossy(&file.bytes);
                return Ok(Some(text.trim_start().replace('\r', "\n")));
            };
            let lacks = [
                (loaded.saved_variables_in(&file), "of saved variables"),
                (rest.len(), "of machine code or data"),
            ];
            // A program's own end mark may be left over.
            for (bytes, what) in lacks.into_iter().filter(|own| own.0 > 2) {
                terminal::note(&format!(
                    "note: {bytes} bytes {what} follow the program, and are not in its listing"
                ));
            }
            Some(listed(&program))
        }
    })
}
