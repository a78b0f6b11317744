//! The repository's files, and the ROMs assembled from them.

use std::fs;
use std::path::{Path, PathBuf};

use typein_asm::Assembly;
use typein_model::Model;

use crate::Result;

/// `path` is from the repository's root.
pub fn locate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

pub fn read(path: &str) -> Result<String> {
    fs::read_to_string(locate(path)).map_err(|error| format!("{path}: {error}").into())
}

pub fn write(path: &str, text: &str) -> Result<()> {
    fs::write(locate(path), text).map_err(|error| format!("{path}: {error}").into())
}

/// `changed` is a file's path, and the text to take for it.
pub fn assemble(model: Model, changed: Option<(&str, &str)>) -> Result<Assembly> {
    let mut text_of = |path: &str| match changed {
        Some((own, text)) if own == path => Ok(text.to_owned()),
        _ => read(path).map_err(|error| error.to_string()),
    };
    let root = format!("roms-free/{}/main.asm", model.name());
    Ok(typein_asm::assemble(&root, &mut text_of)?)
}
