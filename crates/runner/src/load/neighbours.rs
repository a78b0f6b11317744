//! Finds a program's other parts in the place that it came from.

use typein_media::{self as media, DiskFile, FileType, Format, Holds, Tape};
use typein_media::{name_matches, split_name};
use typein_model::{Model, Ram};

use super::loaded::Loaded;
use super::place::{Place, is_program_for};
use super::shelf::Shelf;
use crate::error::Result;
use crate::options::Options;

/// As many as a Commodore disk's directory holds.
const MOST_DISK_FILES: usize = 144;

pub struct Neighbours {
    pub place: Place,
    pub open: fn(&str, &[u8], &Options) -> Result<Loaded>,
}

impl Neighbours {
    fn tape_in(&self, file: &str, name: &str, model: Model, ram: Ram) -> Result<Tape> {
        let options = Options {
            model: Some(model),
            ..Options::default()
        };
        (self.open)(file, &self.place.read(file)?, &options)?.to_tape(name, Some(ram))
    }

    /// The files that could hold a tape for the machine, the plainest formats first.
    fn tapes_for(&self, model: Model) -> Vec<String> {
        let is_tape = |name: &String| {
            let holds = Format::named(name).map(|format| format.info().holds);
            let kinds = [Holds::Tape, Holds::Recording, Holds::Code, Holds::Listing];
            holds.is_some_and(|holds| kinds.contains(&holds)) && is_program_for(model, name)
        };
        let mut names = self.place.names();
        names.retain(is_tape);
        names.sort_by_key(|name| Format::named(name));
        names
    }

    /// In a zip, the parts belong together whatever their files are called.
    fn part_in_zip(&self, name: &str, model: Model, ram: Ram) -> Option<Tape> {
        let Place::Zip(archive, opened) = &self.place else {
            return None;
        };
        let later = archive
            .choices()
            .into_iter()
            .skip_while(|own| own != opened)
            .skip(1);
        let earlier = archive
            .choices()
            .into_iter()
            .take_while(|own| own != opened);
        let others = later.chain(earlier.filter(|_| !name.is_empty()));
        let has_name = |tape: &Tape| {
            let mut files = tape.contents().files.into_iter();
            name.is_empty() || files.any(|file| file.name.trim().eq_ignore_ascii_case(name))
        };
        let tapes = others.filter_map(|file| self.tape_in(&file, name, model, ram).ok());
        let mut tapes = tapes.filter(has_name);
        match name {
            // Each LOAD "" takes the next part.
            "" => tapes.reduce(Tape::followed_by),
            _ => tapes.next(),
        }
    }
}

impl Shelf for Neighbours {
    fn tape(&self, name: &str, model: Model, ram: Ram) -> Option<Result<Tape>> {
        let is_it = |file: &String| {
            let spellings = [file.as_str(), split_name(file).0];
            spellings
                .iter()
                .any(|own| own.trim().eq_ignore_ascii_case(name))
        };
        match self.tapes_for(model).into_iter().find(is_it) {
            Some(file) if !name.is_empty() => Some(self.tape_in(&file, name, model, ram)),
            _ => self.part_in_zip(name, model, ram).map(Ok),
        }
    }

    fn disk_files(&self, pattern: &[u8], ram: Ram) -> Vec<DiskFile> {
        let entry =
            |name: &str, file_type, bytes| DiskFile::new(Model::Vic20, name, "", file_type, bytes);
        let matches =
            |name: &str| name_matches(pattern, &entry(name, FileType::Data, Vec::new()).name);
        let is_exact = !pattern.iter().any(|byte| b"*?".contains(byte));
        let as_disk_file = |file: String| {
            let (stem, extension) = split_name(&file);
            let file_type = match extension.to_ascii_lowercase().as_str() {
                "prg" => FileType::Program,
                "seq" | "" => FileType::Data,
                "usr" => FileType::User,
                _ if matches(&file) => FileType::Data,
                _ if is_exact && matches(stem) => {
                    let tape = self.tape_in(&file, stem, Model::Vic20, ram).ok()?;
                    let bytes = media::disk_files(&tape).ok()?.first()?.bytes.to_vec();
                    return Some(entry(stem, FileType::Program, bytes));
                }
                _ => return None,
            };
            let is_known = ["prg", "seq", "usr"].contains(&extension.to_ascii_lowercase().as_str());
            let name = if is_known && matches(stem) {
                stem
            } else {
                &file
            };
            let bytes = matches(name).then(|| self.place.read(&file).ok())??;
            Some(entry(name, file_type, bytes))
        };
        let mut names = self.place.names();
        // A name's own kinds of file come before those that would have to be converted.
        names.sort_by_key(|name| Format::named(name).is_some_and(|own| own != Format::Prg));
        names
            .into_iter()
            .filter_map(as_disk_file)
            .take(MOST_DISK_FILES)
            .collect()
    }
}
