//! Zip files.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Read};
use std::sync::Arc;

use zip::ZipArchive;

use crate::error::{Result, fail};
use crate::formats::cartridge::half_key;
use crate::{Error, Format, Holds, MOST_IMAGE_BYTES, MOST_RECORDING_BYTES, split_name};

#[derive(Clone, Debug)]
pub struct Archive {
    zip: ZipArchive<Cursor<Arc<[u8]>>>,
    /// The path of each file, by its name without folders.
    paths: BTreeMap<String, String>,
}

fn damaged(cause: impl Display) -> Error {
    Error(format!("the zip file is damaged: {cause}"))
}

impl Archive {
    /// `None` if `bytes` are not a zip file.
    pub fn open(bytes: &[u8]) -> Result<Option<Self>> {
        if !bytes.starts_with(b"PK\x03\x04") {
            return Ok(None);
        }
        let zip = ZipArchive::new(Cursor::new(bytes.into())).map_err(damaged)?;
        let mut paths = BTreeMap::new();
        for path in zip.file_names().flatten() {
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            if !name.is_empty() && !name.starts_with("._") && !path.starts_with("__MACOSX/") {
                // Files of one name in two folders keep their folders.
                let key = if paths.contains_key(name) {
                    &*path
                } else {
                    name
                };
                paths.insert(key.to_owned(), String::from(&*path));
            }
        }
        Ok(Some(Self { zip, paths }))
    }

    /// In the order of the alphabet.
    pub fn names(&self) -> Vec<String> {
        self.paths.keys().cloned().collect()
    }

    /// The files that may be opened: its images, or with none its documents. A program that is
    /// there in several formats, or a cartridge in halves, counts once.
    pub fn choices(&self) -> Vec<String> {
        let mut programs = BTreeMap::<String, (Format, &String)>::new();
        for name in self.paths.keys() {
            let format = Format::named(name).filter(|format| *format != Format::Zip);
            let Some(format) = format else { continue };
            let key = half_key(name).unwrap_or_else(|| split_name(name).0.to_lowercase());
            let best = programs.entry(key).or_insert((format, name));
            *best = (format, name).min(*best);
        }
        if programs
            .values()
            .any(|(format, _)| *format != Format::Listing)
        {
            programs.retain(|_, (format, _)| *format != Format::Listing);
        } else if self.paths.len() == 1 {
            return self.names();
        }
        programs
            .into_values()
            .map(|(_, name)| name.clone())
            .collect()
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        let limit = match Format::named(name).map(|format| format.info().holds) {
            Some(Holds::Recording) => MOST_RECORDING_BYTES,
            _ => MOST_IMAGE_BYTES,
        };
        let mut zip = self.zip.clone();
        let path = self.paths.get(name).map_or(name, String::as_str);
        let mut entry = zip.by_name(path).map_err(damaged)?.take(limit as u64 + 1);
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).map_err(damaged)?;
        if bytes.len() > limit {
            let limit = limit >> 20;
            return fail(format!(
                "{name} in the zip file is bigger than the limit of {limit} MiB"
            ));
        }
        Ok(bytes)
    }
}
