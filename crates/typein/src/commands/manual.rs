//! `typein completions` and `typein man`, both made from the command line's own description.

use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use typein_files::FileSystem;
use typein_runner::{Error, Files};

use crate::arguments::Arguments;
use crate::failure::Outcome;
use crate::terminal;

pub fn completions(shell: Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "typein", &mut script);
    terminal::styled(&String::from_utf8_lossy(&script))
}

pub fn man_pages(files: &FileSystem, folder: &Path) -> Outcome {
    files.make_folder(folder)?;
    let mut whole = Arguments::command().disable_help_subcommand(true);
    whole.build();
    for command in whole.get_subcommands().chain([&whole]) {
        let page = Man::new(command.clone());
        let path = folder.join(page.get_filename());
        let mut text = Vec::new();
        page.render(&mut text)
            .map_err(|error| Error::cannot("write it", &path, &error))?;
        files.save(&path, &text)?;
    }
    Ok(())
}
