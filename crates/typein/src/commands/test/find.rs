//! Searches folders for scripts.

use std::path::PathBuf;

use typein_runner::{Error, Result};
use walkdir::{DirEntry, WalkDir};

fn is_searched(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !(name.starts_with('.') || name == "target")
}

pub fn scripts(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() {
            found.push(path.clone());
            continue;
        }
        for entry in WalkDir::new(path)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_searched)
        {
            let file = entry
                .map_err(|error| Error::in_file(path.display(), error))?
                .into_path();
            let is_script = file
                .extension()
                .is_some_and(|own| own.eq_ignore_ascii_case("test"));
            // A broken link is kept, so that opening it fails aloud.
            if is_script && !file.is_dir() {
                found.push(file.strip_prefix(".").unwrap_or(&file).into());
            }
        }
    }
    Ok(found)
}
