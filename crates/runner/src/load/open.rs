//! From a name or some bytes to a [`Loaded`].

use std::path::Path;
use std::sync::Arc;

use typein_basic::{Choice, Findings, Source};
use typein_media::{self as media, Archive, Image};
use typein_model::Model;
use typein_prepare::Prepared;
use typein_programs::Game;

use super::loaded::{Content, Loaded, base_name};
use super::neighbours::Neighbours;
use super::pick::{asked_among, note_choice};
use super::place::{Place, is_program_for, read_file};
use crate::error::{Error, Result};
use crate::files::Files;
use crate::options::Options;
use crate::snapshot;

/// Is told how many bytes of how many have been heard, while a recording is being listened to.
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64);

impl Loaded {
    pub fn game(game: &Game, options: &Options, findings: &mut Findings) -> Result<Self> {
        let model = options.model.unwrap_or(game.models[0]);
        let own = (!game.models.contains(&model)).then_some(Source::Machine(game.models[0]));
        let listing = match options.from {
            Some(_) => game.listing,
            None => game.listing_for(model),
        };
        let from = options.from.or(own);
        let options = Options {
            model: Some(model),
            from,
            no_port: options.no_port || from.is_none(),
            ..options.clone()
        };
        let name = match listing == game.listing {
            true => format!("{}.bas", game.name),
            false => format!("{}-{}.bas", game.name, model.name()),
        };
        Self::of_bytes(&name, listing.as_bytes(), &options, findings)
    }

    /// Opens a file or, if there is none of that name, the bundled game.
    pub fn open(
        files: &Arc<dyn Files>,
        path: &Path,
        options: &Options,
        findings: &mut Findings,
        progress: Progress,
    ) -> Result<Self> {
        let file = path.to_string_lossy();
        if let Some(game) = typein_programs::named(&file).filter(|_| files.open(path).is_err()) {
            return Self::game(game, options, findings);
        }
        let bytes = read_file(&**files, path)?;
        if let Some(model) = options
            .model
            .filter(|_| options.from.is_none() && !options.no_port)
            && let Some(game) = typein_programs::with_version_of(&bytes, model)
        {
            findings.note(format!(
                "{} has a listing of its own for the {model}",
                game.title
            ));
            return Self::game(game, options, findings);
        }
        let folder = path.parent().filter(|_| file != "-");
        let place = folder.map(|folder| Place::Folder(files.clone(), folder.into()));
        Self::of_file(&file, &bytes, place, options, findings, progress)
    }

    pub fn of_bytes(
        file: &str,
        bytes: &[u8],
        options: &Options,
        findings: &mut Findings,
    ) -> Result<Self> {
        Self::of_file(file, bytes, None, options, findings, &mut |_, _| {})
    }

    fn of_file(
        file: &str,
        bytes: &[u8],
        place: Option<Place>,
        options: &Options,
        findings: &mut Findings,
        progress: Progress,
    ) -> Result<Self> {
        match Archive::open(bytes).map_err(|error| Error::in_file(file, error))? {
            Some(archive) => Self::of_zip(file, archive, options, findings, progress),
            None => {
                let found = Found {
                    file,
                    name: base_name(file),
                    bytes,
                };
                found.open(place, options, findings, progress)
            }
        }
    }

    fn of_zip(
        file: &str,
        archive: Archive,
        options: &Options,
        findings: &mut Findings,
        progress: Progress,
    ) -> Result<Self> {
        let mut names = archive.choices();
        let mut options = options.clone();
        let mut index = 0;
        match names.len() {
            0 => {
                return Err(Error::in_file(
                    file,
                    "the zip file holds no image and no listing",
                ));
            }
            1 => {}
            _ => {
                let asked = asked_among(&names, &options);
                let asked = asked.map_err(|cause| Error::in_file(file, cause))?;
                index = asked.unwrap_or_else(|| first_part(&names, options.model));
                if asked.is_none() {
                    note_choice(&names, index, findings);
                }
                (options.listing, options.program_name) = (None, None);
            }
        }
        let name = &names[index];
        let bytes = &archive
            .read(name)
            .map_err(|error| Error::in_file(file, error))?;
        let place = Place::Zip(archive, name.clone());
        let mut loaded =
            Found { file, name, bytes }.open(Some(place), &options, findings, progress)?;
        if names.len() > 1 {
            let entries = names.drain(..).map(|name| format!("file \"{name}\""));
            loaded.catalogue.splice(..0, entries);
        }
        Ok(loaded)
    }

    /// As [`Self::of_bytes`], for a host that carries nothing to decode zips, sound or characters.
    pub fn of_text(
        file: &str,
        text: &str,
        options: &Options,
        findings: &mut Findings,
    ) -> Result<Self> {
        let request = options.request(base_name(file));
        Self::of_prepared(file, typein_prepare::prepare_text(text, &request, findings))
    }

    fn of_prepared(file: &str, prepared: Option<Prepared>) -> Result<Self> {
        let prepared = prepared.ok_or_else(|| Error::Listing(file.into()))?;
        let model = prepared.program.model;
        Ok(Self::new(file, model, Content::Listing(prepared.into())))
    }

    /// As [`Self::of_bytes`], for a host that carries no reader and no porter.
    pub fn of_image(file: &str, bytes: &[u8], options: &Options) -> Result<Self> {
        let found = Found {
            file,
            name: base_name(file),
            bytes,
        };
        let loaded = found.image(options, &mut Findings::default())?;
        loaded.ok_or_else(|| Error::in_file(file, "this is no image or snapshot"))
    }

    /// Whether these bytes are text, rather than any kind of image.
    pub fn is_document(name: &str, bytes: &[u8]) -> bool {
        !snapshot::is_snapshot(name, bytes)
            && !media::is_recording(name, bytes)
            && media::read(name, bytes) == Ok(None)
    }
}

/// The first of a zip's files that could be the machine's.
fn first_part(names: &[String], model: Option<Model>) -> usize {
    let suits = |name: &String| model.is_none_or(|model| is_program_for(model, name));
    names.iter().position(suits).unwrap_or(0)
}

/// One file's bytes. In a zip, its own `name` is not the `file` that the user gave.
struct Found<'a> {
    file: &'a str,
    name: &'a str,
    bytes: &'a [u8],
}

impl Found<'_> {
    fn open(
        &self,
        place: Option<Place>,
        options: &Options,
        findings: &mut Findings,
        progress: Progress,
    ) -> Result<Loaded> {
        let cartridge = place
            .as_ref()
            .and_then(|place| place.whole_cartridge(self.name));
        let mut loaded = if let Some(cartridge) = cartridge {
            self.for_machine(
                Loaded::picked(self.file, cartridge, options, findings)?,
                options,
            )?
        } else if media::is_recording(self.name, self.bytes) {
            let tape = media::read_recording(self.bytes, options.model, progress);
            let tape = tape.map_err(|error| Error::in_file(self.file, error))?;
            Loaded::picked(self.file, Image::Tape(tape), options, findings)?
        } else if let Some(image) = self.image(options, findings)? {
            image
        } else {
            self.document(options, findings)?
        };
        let offered = findings.notes.iter().flat_map(|note| &note.choices);
        let programs = offered.filter(|choice| matches!(choice, Choice::Listing { .. }));
        loaded.programs = programs.cloned().collect();
        let place = loaded.disk.clone().map(Place::Disk).or(place);
        let open = |file: &str, bytes: &[u8], options: &Options| {
            Loaded::of_bytes(file, bytes, options, &mut Findings::default())
        };
        loaded.shelf = place.map(|place| Arc::new(Neighbours { place, open }) as _);
        Ok(loaded)
    }

    fn document(&self, options: &Options, findings: &mut Findings) -> Result<Loaded> {
        if options.program_name.is_some() {
            let cause = "a document's listings are chosen by number, not by name";
            return Err(Error::in_file(self.file, cause));
        }
        let prepared = typein_prepare::prepare(self.bytes, &options.request(self.name), findings);
        Loaded::of_prepared(self.file, prepared)
    }

    fn image(&self, options: &Options, findings: &mut Findings) -> Result<Option<Loaded>> {
        let Self { file, name, bytes } = *self;
        let loaded = if snapshot::is_snapshot(name, bytes) {
            let contents = snapshot::read(bytes).map_err(|error| Error::in_file(file, error))?;
            Loaded::new(
                file,
                contents.setup.model,
                Content::Snapshot(bytes.to_vec()),
            )
        } else {
            match media::read(name, bytes).map_err(|error| Error::in_file(file, error))? {
                Some(image) => Loaded::picked(file, image, options, findings)?,
                None => return Ok(None),
            }
        };
        self.for_machine(loaded, options).map(Some)
    }

    fn for_machine(&self, loaded: Loaded, options: &Options) -> Result<Loaded> {
        let model = loaded.model;
        match options.model.filter(|asked| *asked != model) {
            Some(asked) => Err(loaded.fault(format!("this is for the {model}, not the {asked}"))),
            None => Ok(loaded),
        }
    }
}
