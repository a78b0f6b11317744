//! Reads files up to a limit, and writes them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::{Error, Result};

pub(crate) fn fault(path: &Path, doing: &str, error: &io::Error) -> Error {
    let cause = error.to_string();
    Error::in_file(
        path.display(),
        format!(
            "cannot {doing}: {}",
            cause.split(" (os error").next().unwrap_or(&cause)
        ),
    )
}

pub(crate) fn read_from(source: impl Read, path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| fault(path, "read it", &error))?;
    if bytes.len() > limit {
        return Err(Error::in_file(
            path.display(),
            format!("the file is bigger than the limit of {} MiB", limit >> 20),
        ));
    }
    Ok(bytes)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_from(
        File::open(path).map_err(|error| fault(path, "read it", &error))?,
        path,
        typein_media::MOST_IMAGE_BYTES,
    )
}

/// As [`read`], but `-` is standard input.
pub fn read_input(path: &Path) -> Result<Vec<u8>> {
    if path == Path::new("-") {
        read_from(io::stdin(), path, typein_media::MOST_IMAGE_BYTES)
    } else {
        read(path)
    }
}

/// A finished temporary file in `folder`.
fn stage(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder
        .prefix(".typein-")
        .tempfile_in(folder)
        .map_err(|error| io::Error::from(error.kind()))?;
    file.write_all(bytes)?;
    Ok(file)
}

/// Replaces a file in one step, so that a failure leaves the old one whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let written = match fs::metadata(path) {
        Ok(device) if !device.is_file() => fs::write(path, bytes),
        old => stage(target.parent().unwrap_or(Path::new(".")), bytes).and_then(|staged| {
            old.map_or(Ok(()), |old| {
                staged.as_file().set_permissions(old.permissions())
            })?;
            staged
                .persist(&target)
                .map(drop)
                .map_err(|failure| failure.error)
        }),
    };
    written.map_err(|error| fault(path, "write it", &error))
}

pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(|error| fault(folder, "make the folder", &error))
}

/// Writes `NAME.EXTENSION` in `folder`, or `NAME-2` and so on if that is taken. `name` may be any text.
pub fn write_new(folder: &Path, name: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
    let name: String = name
        .trim()
        .chars()
        .take(64)
        .map(|c| if c.is_ascii_alphanumeric() { c } else { '_' })
        .collect();
    let name = if name.is_empty() { "untitled" } else { &name };
    make_folder(folder)?;
    let mut staged = stage(folder, bytes).map_err(|error| fault(folder, "write there", &error))?;
    let mut path = folder.join(format!("{name}.{extension}"));
    for number in 2.. {
        match staged.persist_noclobber(&path) {
            Ok(_) => break,
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => {
                staged = failure.file
            }
            Err(failure) => return Err(fault(&path, "write it", &failure.error)),
        }
        path = folder.join(format!("{name}-{number}.{extension}"));
    }
    Ok(path)
}
