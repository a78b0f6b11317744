//! `typein build FILE -o NAME.html`: one page that plays offline.

use std::path::{Path, PathBuf};

use typein_files::FileSystem;
use typein_page::Page;
use typein_runner::{Error, Files, games};

use crate::arguments::Building;
use crate::failure::{Failure, Outcome};
use crate::terminal;

/// Empty if the web side was not built before the command was.
const TEMPLATE: &str = include_str!(concat!(env!("OUT_DIR"), "/template.html"));

const NO_PLAYER: &str = "this typein was built without the browser's player. The release archive \
    and the .deb have it. In a checkout, run `./dev web` once, and then build typein again";

pub fn is_page(output: &Path) -> bool {
    let extension = output.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm")
}

pub fn build(
    files: &FileSystem,
    inputs: &[PathBuf],
    output: &Path,
    building: &Building,
) -> Outcome {
    let [file] = inputs else {
        let advice = "a page holds one file; put several on a .d64 or a .dsk first";
        return Err(Failure::Usage(advice.into()));
    };
    let options = building.options()?;
    if TEMPLATE.is_empty() {
        return Err(Error::in_file(output.display(), NO_PLAYER).into());
    }
    let loaded = terminal::open(files, file, &options)?;
    let is_file = file.is_file();
    let game = games::named(&file.to_string_lossy()).filter(|_| !is_file);
    let stem = if is_file { file } else { output }.file_stem();
    let stem = stem.unwrap_or_default().to_string_lossy();
    let original = is_file.then(|| files.read(file).ok()).flatten();
    let page = Page {
        title: game.map_or(&stem, |game| game.title),
        about: game.map_or("", |game| game.about),
        loaded: &loaded,
        options: &options,
        original: original.as_deref(),
    };
    Ok(files.save(output, typein_page::fill(TEMPLATE, &page)?.as_bytes())?)
}
