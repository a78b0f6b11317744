//! Reads and writes a stored file with its version.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use typein_files::FileSystem;
use typein_runner::{Error, Files, Result};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

#[derive(Deserialize)]
struct Anything {}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let bytes = FileSystem::default().read(path)?;
    let damaged = |error| Error::in_file(path.display(), error);
    let Versioned::<Anything> { version, .. } = serde_json::from_slice(&bytes).map_err(damaged)?;
    if version != VERSION {
        let cause = format!("it is of version {version}, but this typein reads version {VERSION}");
        return Err(Error::in_file(path.display(), cause));
    }
    let whole: Versioned<T> = serde_json::from_slice(&bytes).map_err(damaged)?;
    Ok(whole.contents)
}

pub fn write(path: &Path, contents: &impl Serialize) -> Result<()> {
    let whole = Versioned {
        version: VERSION,
        contents,
    };
    let text = serde_json::to_string_pretty(&whole)
        .map_err(|error| Error::in_file(path.display(), error))?;
    let files = FileSystem::default();
    files.make_folder(path.parent().unwrap_or(path))?;
    files.save(path, (text + "\n").as_bytes())
}
