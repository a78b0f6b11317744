//! Opens whatever the user names: a document, an image, a recording, a snapshot or a bundled game.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use typein_basic::{Findings, Program, Source};
use typein_media::{self as media, Image, Kind, Tape};
use typein_model::{LowRam, Model, Ram};
use typein_prepare::Prepared;
use typein_programs::Game;

use crate::error::{Error, Result};
use crate::files::{Files, read_to_limit};
use crate::fit::{self, Cargo};
use crate::options::Options;
use crate::snapshot;
use crate::system::{System, system};

#[derive(Clone, Debug)]
pub enum Content {
    /// Nothing: the machine stays at its prompt.
    Prompt,
    Listing(Box<Prepared>),
    Image(Image),
    /// One of our own snapshots.
    Snapshot(Vec<u8>),
}

/// Something that a machine can be started with.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The file as the user named it, for messages.
    pub file: String,
    pub model: Model,
    pub content: Content,
}

/// Is told how many bytes of how many have been read, while a recording is being listened to.
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64);

struct Counted<'a, R> {
    source: R,
    read: u64,
    size: u64,
    progress: Progress<'a>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.read += count as u64;
        (self.progress)(self.read, self.size);
        Ok(count)
    }
}

fn base_name(file: &str) -> &str {
    Path::new(file)
        .file_name()
        .and_then(|name| name.to_str())
        .unwrap_or(file)
}

impl Loaded {
    pub fn prompt(model: Model) -> Self {
        Self {
            file: model.to_string(),
            model,
            content: Content::Prompt,
        }
    }

    pub fn game(game: &Game, options: &Options, findings: &mut Findings) -> Result<Self> {
        let model = options.model.unwrap_or(game.models[0]);
        let own = (!game.models.contains(&model)).then_some(Source::Machine(game.models[0]));
        let options = Options {
            model: Some(model),
            from: options.from.or(own),
            ..options.clone()
        };
        Self::of_bytes(
            &format!("{}.bas", game.name),
            game.listing.as_bytes(),
            &options,
            findings,
        )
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
        let unreadable = |error| Error::cannot("read it", path, &error);
        let (source, size) = match (files.open(path), typein_programs::named(&file)) {
            (Err(_), Some(game)) => return Self::game(game, options, findings),
            (opened, _) => opened.map_err(unreadable)?,
        };
        let mut source = BufReader::new(source);
        if !media::is_wav(source.fill_buf().map_err(unreadable)?) {
            return Self::of_bytes(&file, &read_to_limit(source, path)?, options, findings);
        }
        if size > media::MOST_WAV_BYTES as u64 {
            return Err(Error::in_file(
                file,
                "the recording is bigger than the limit of 512 MiB",
            ));
        }
        let source = source.take(media::MOST_WAV_BYTES as u64);
        let counted = Counted {
            source,
            read: 0,
            size,
            progress,
        };
        Self::of_recording(&file, BufReader::with_capacity(1 << 18, counted), options)
    }

    fn of_recording(file: &str, source: impl Read, options: &Options) -> Result<Self> {
        let tape =
            media::read_wav(source, options.model).map_err(|error| Error::in_file(file, error))?;
        Ok(Self {
            file: file.into(),
            model: tape.model,
            content: Content::Image(Image::Tape(tape)),
        })
    }

    pub fn of_bytes(
        file: &str,
        bytes: &[u8],
        options: &Options,
        findings: &mut Findings,
    ) -> Result<Self> {
        let unzipped = media::unzip(bytes).map_err(|error| Error::in_file(file, error))?;
        let (name, bytes) = match &unzipped {
            Some((name, bytes)) => (name.as_str(), bytes.as_slice()),
            None => (base_name(file), bytes),
        };
        if media::is_wav(bytes) {
            return Self::of_recording(file, bytes, options);
        }
        if let Some(image) = Self::image(file, name, bytes, options)? {
            return Ok(image);
        }
        let prepared = typein_prepare::prepare(bytes, &options.request(name), findings)
            .ok_or_else(|| Error::Listing(file.into()))?;
        Ok(Self {
            file: file.into(),
            model: prepared.program.model,
            content: Content::Listing(prepared.into()),
        })
    }

    /// As [`Self::of_bytes`], for a host that carries no reader and no porter.
    pub fn of_image(file: &str, bytes: &[u8], options: &Options) -> Result<Self> {
        Self::image(file, base_name(file), bytes, options)?
            .ok_or_else(|| Error::in_file(file, "this is no image or snapshot"))
    }

    fn image(file: &str, name: &str, bytes: &[u8], options: &Options) -> Result<Option<Self>> {
        let (model, content) = if snapshot::is_snapshot(name, bytes) {
            let contents = snapshot::read(bytes).map_err(|error| Error::in_file(file, error))?;
            (contents.setup.model, Content::Snapshot(bytes.to_vec()))
        } else {
            match media::read(name, bytes).map_err(|error| Error::in_file(file, error))? {
                Some(image) => (image.model(), Content::Image(image)),
                None => return Ok(None),
            }
        };
        let loaded = Self {
            file: file.into(),
            model,
            content,
        };
        if let Some(asked) = options.model.filter(|asked| *asked != model) {
            return Err(loaded.fault(format!("this is for the {model}, not the {asked}")));
        }
        if system(model).facts().lines_show_damage {
            loaded
                .files()?
                .first()
                .map(|file| loaded.program_in(file))
                .transpose()?;
        }
        Ok(Some(loaded))
    }

    /// Whether these bytes are text, rather than any kind of image.
    pub fn is_document(name: &str, bytes: &[u8]) -> bool {
        !snapshot::is_snapshot(name, bytes)
            && !media::is_wav(bytes)
            && media::read(name, bytes) == Ok(None)
    }

    /// The file's name without folder or extension.
    pub fn name(&self) -> &str {
        let name = base_name(&self.file);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    pub fn prepared(&self) -> Option<&Prepared> {
        match &self.content {
            Content::Listing(prepared) => Some(prepared),
            _ => None,
        }
    }

    pub(crate) fn fault(&self, cause: impl std::fmt::Display) -> Error {
        Error::in_file(&self.file, cause)
    }

    /// The files on the tape, if this is one.
    pub fn files(&self) -> Result<Vec<media::File>> {
        match &self.content {
            Content::Image(Image::Tape(tape)) => tape.files().map_err(|error| self.fault(error)),
            _ => Ok(Vec::new()),
        }
    }

    /// The RAM that was `asked` for, or else the size that suits the program.
    pub(crate) fn ram(&self, asked: Option<Ram>) -> Result<Ram> {
        self.fit(|system, cargo| fit::ram_for(system, cargo, asked))
    }

    pub(crate) fn low_ram(&self, asked: Option<LowRam>) -> Result<LowRam> {
        self.fit(|system, cargo| fit::low_ram_for(system, cargo, asked))
    }

    fn fit<T>(
        &self,
        choose: impl FnOnce(&dyn System, &Cargo) -> std::result::Result<T, String>,
    ) -> Result<T> {
        let files = self.files()?;
        let cargo = match (self.prepared(), files.first()) {
            (Some(prepared), _) => Cargo::Listing(prepared),
            (None, Some(_)) => Cargo::Files(&files),
            (None, None) => Cargo::Nothing,
        };
        choose(system(self.model), &cargo).map_err(|cause| self.fault(cause))
    }

    /// The BASIC in a file of the tape, and the bytes that follow it.
    pub fn program_in<'a>(&self, file: &'a media::File) -> Result<Option<(Program, &'a [u8])>> {
        let Kind::Program { length } = file.kind else {
            return Ok(None);
        };
        let lines = system(self.model).lines_in(file, length);
        let cut_short = |offset| {
            let place = format!("\"{}\", at offset {offset} of its program", file.name);
            self.fault(format!("{place}: the line is cut short"))
        };
        let (program, rest) = Program::from_bytes(self.model, lines).map_err(cut_short)?;
        // Lines that run to the very end of the file lack the zeros that end a program.
        if program.to_bytes(0).len() > lines.len() {
            return Err(cut_short(lines.len()));
        }
        Ok(Some((program, rest)))
    }

    /// What would be on a tape of it. A listing gets the name `name`, and starts itself where it can.
    pub fn to_tape(&self, name: &str, ram: Option<Ram>) -> Result<Tape> {
        let file = match &self.content {
            Content::Image(Image::Tape(tape)) => return Ok(tape.clone()),
            Content::Listing(prepared) => {
                system(self.model).file_of(&prepared.program, name, self.ram(ram)?)
            }
            Content::Image(Image::Binary { segments, start })
                if let [(address, bytes)] = segments.as_slice() =>
            {
                let file = media::File::program(name, *address, Some(*start), bytes.clone());
                media::File {
                    kind: Kind::Code,
                    ..file
                }
            }
            _ => {
                let cause =
                    "only a listing, a tape or one block of machine code can be put on a tape";
                return Err(self.fault(cause));
            }
        };
        Ok(Tape::of_files(self.model, &[file]))
    }
}
