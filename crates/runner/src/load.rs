//! Opens whatever the user names: a document, an image, a recording, a snapshot or a bundled game.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use typein_basic::{Escapes, Findings, Program, Source};
use typein_media::{self as media, Image, Kind, Tape};
use typein_model::{Model, Ram, Video};
use typein_prepare::{Prepared, Request};

use crate::games::{self, Game};
use crate::{Error, OwnRom, Result, files, fit, snapshot};

/// What the user has chosen. The file decides the rest.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub model: Option<Model>,
    pub ram: Option<Ram>,
    pub video: Option<Video>,
    pub roms: Vec<OwnRom>,
    pub from: Option<Source>,
    pub no_port: bool,
    pub escapes: Escapes,
    pub listing: Option<usize>,
    pub seed: Option<u64>,
    /// Load tapes through their signal, with no short cut.
    pub slow_tape: bool,
    /// Keep what the machine saves.
    pub records_tape: bool,
}

impl Options {
    pub fn request(&self, name: &str) -> Request {
        let Self {
            model,
            from,
            no_port,
            escapes,
            listing,
            ..
        } = *self;
        Request {
            name: name.into(),
            model,
            from,
            no_port,
            escapes,
            listing,
        }
    }
}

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
        let from = (!game.models.contains(&model)).then_some(Source::Machine(game.models[0]));
        let options = Options {
            model: Some(model),
            from,
            ..options.clone()
        };
        Self::of_bytes(
            &format!("{}.bas", game.name),
            game.listing.as_bytes(),
            &options,
            findings,
        )
    }

    /// Opens a file, or standard input for `-`, or else the bundled game of that name.
    pub fn open(
        path: &Path,
        options: &Options,
        findings: &mut Findings,
        progress: Progress,
    ) -> Result<Self> {
        let (file, unreadable) = (path.to_string_lossy(), |error| {
            files::fault(path, "read it", &error)
        });
        if let Some(game) = games::named(&file).filter(|_| !path.is_file()) {
            return Self::game(game, options, findings);
        }
        let (source, size): (Box<dyn Read>, u64) = if file == "-" {
            (Box::new(io::stdin()), 0)
        } else {
            let opened = File::open(path).map_err(unreadable)?;
            let size = opened.metadata().map_or(0, |facts| facts.len());
            (Box::new(opened), size)
        };
        let mut source = BufReader::new(source);
        if !media::is_wav(source.fill_buf().map_err(unreadable)?) {
            return Self::of_bytes(
                &file,
                &files::read_from(source, path, media::MOST_IMAGE_BYTES)?,
                options,
                findings,
            );
        }
        if size > media::MOST_WAV_BYTES as u64 {
            return Err(Error::in_file(
                file,
                "the recording is bigger than the limit of 512 MiB",
            ));
        }
        let counted = Counted {
            source: source.take(media::MOST_WAV_BYTES as u64),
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
        let (name, bytes) = unzipped
            .as_ref()
            .map_or((base_name(file), bytes), |(name, bytes)| (name, bytes));
        let (model, content) = if media::is_wav(bytes) {
            return Self::of_recording(file, bytes, options);
        } else if snapshot::is_snapshot(name, bytes) {
            (
                snapshot::model_of(bytes).map_err(|error| Error::in_file(file, error))?,
                Content::Snapshot(bytes.to_vec()),
            )
        } else if let Some(image) =
            media::read(name, bytes).map_err(|error| Error::in_file(file, error))?
        {
            (image.model(), Content::Image(image))
        } else {
            let prepared = typein_prepare::prepare(bytes, &options.request(name), findings)
                .ok_or_else(|| Error::Listing(file.into()))?;
            (prepared.program.model, Content::Listing(prepared.into()))
        };
        match options.model {
            Some(asked) if asked != model => Err(Error::in_file(
                file,
                format!("this is for the {model}, not the {asked}"),
            )),
            _ => Self {
                file: file.into(),
                model,
                content,
            }
            .checked(),
        }
    }

    /// A `.prg` has no length of its own, so only its lines can show that it was cut short. A Sinclair's lines
    /// are often garbled on purpose, and its images have lengths.
    fn checked(self) -> Result<Self> {
        if !self.model.is_sinclair() {
            self.files()?
                .first()
                .map(|file| self.program_in(file))
                .transpose()?;
        }
        Ok(self)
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
        if let Content::Listing(prepared) = &self.content {
            Some(prepared)
        } else {
            None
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

    /// The BASIC in a file of the tape, and the bytes that follow it.
    pub fn program_in<'a>(&self, file: &'a media::File) -> Result<Option<(Program, &'a [u8])>> {
        let lines = match file.kind {
            Kind::Program { .. } if self.model == Model::Zx81 => {
                media::zx81_program_area(&file.bytes)
            }
            Kind::Program { length } => &file.bytes[..length],
            _ => return Ok(None),
        };
        let cut_short = |offset| {
            self.fault(format!(
                "\"{}\", at offset {offset} of its program: the line is cut short",
                file.name
            ))
        };
        let (program, rest) = Program::from_bytes(self.model, lines).map_err(cut_short)?;
        // Lines that run to the very end of the file lack the zeros that end a program.
        if program.to_bytes(0).len() > lines.len() {
            Err(cut_short(lines.len()))
        } else {
            Ok(Some((program, rest)))
        }
    }

    /// What would be on a tape of it. A listing gets the name `name`, and starts itself where it can.
    pub fn to_tape(&self, name: &str, ram: Option<Ram>) -> Result<Tape> {
        match &self.content {
            Content::Listing(prepared) => {
                Ok(tape_of(&prepared.program, name, fit::ram_for(self, ram)?))
            }
            Content::Image(Image::Tape(tape)) => Ok(tape.clone()),
            Content::Image(Image::Binary { segments, start })
                if let [(address, bytes)] = segments.as_slice() =>
            {
                let file = media::File {
                    kind: Kind::Code,
                    ..media::File::program(name, *address, Some(*start), bytes.clone())
                };
                Ok(Tape::of_files(self.model, &[file]))
            }
            _ => Err(self
                .fault("only a listing, a tape or one block of machine code can be put on a tape")),
        }
    }
}

pub(crate) fn file_of(program: &Program, name: &str, ram: Ram) -> media::File {
    let origin = fit::room(program.model, ram).start;
    let bytes = program.to_bytes(origin);
    match program.model {
        Model::Zx81 => media::File::program(
            name,
            origin,
            Some(0),
            media::zx81_memory_image(&bytes, ram.0 > 1),
        ),
        Model::Spectrum => media::File::program(
            name,
            origin,
            Some(program.lines.first().map_or(0, |line| line.number)),
            bytes,
        ),
        Model::Coco | Model::Vic20 => media::File::program(name, origin, None, bytes),
    }
}

pub(crate) fn tape_of(program: &Program, name: &str, ram: Ram) -> Tape {
    Tape::of_files(program.model, &[file_of(program, name, ram)])
}
