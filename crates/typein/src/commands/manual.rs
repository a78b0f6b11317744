//! `typein completions` and `typein man`, both made from the command line's own description.

use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;
use typein_runner::{Error, files};

use crate::arguments::Arguments;
use crate::{Outcome, terminal};

pub fn completions(shell: Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "typein", &mut script);
    terminal::styled(&String::from_utf8_lossy(&script))
}

pub fn man_pages(folder: &Path) -> Outcome {
    files::make_folder(folder)?;
    Ok(clap_mangen::generate_to(Arguments::command(), folder)
        .map_err(|error| Error::in_file(folder.display(), error))?)
}
