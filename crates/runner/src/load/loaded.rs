//! Something that a machine can be started with.

use std::path::Path;
use std::sync::Arc;

use typein_basic::{Choice, Program};
use typein_media::{self as media, Disk, Image, Kind, Tape};
use typein_model::{LowRam, Model, Ram};
use typein_prepare::Prepared;

use super::shelf::Shelf;
use crate::error::{Error, Result};
use crate::fit::{self, Cargo};
use crate::medium::Medium;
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

#[derive(Clone)]
pub struct Loaded {
    /// The file as the user named it, for messages.
    pub file: String,
    pub model: Model,
    pub content: Content,
    /// A line for each thing on its tape or disk, or in its zip; none if it is one plain program.
    pub catalogue: Vec<String>,
    /// The programs or listings of its file, if one of several was taken unasked.
    pub programs: Vec<Choice>,
    /// The disk that it came from.
    pub disk: Option<Disk>,
    /// Where the program's other parts may be.
    pub(crate) shelf: Option<Arc<dyn Shelf>>,
}

pub(super) fn base_name(file: &str) -> &str {
    let name = Path::new(file).file_name();
    name.and_then(|name| name.to_str()).unwrap_or(file)
}

impl Loaded {
    pub fn new(file: &str, model: Model, content: Content) -> Self {
        Self {
            file: file.into(),
            model,
            content,
            catalogue: Vec::new(),
            programs: Vec::new(),
            disk: None,
            shelf: None,
        }
    }

    pub fn prompt(model: Model) -> Self {
        Self::new(&model.to_string(), model, Content::Prompt)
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

    /// The whole files on the tape, if this is one.
    pub fn files(&self) -> Vec<media::File> {
        match &self.content {
            Content::Image(Image::Tape(tape)) => tape.contents().files,
            _ => Vec::new(),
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
        let files = self.files();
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

    /// How many bytes of variables were saved with a program of the tape.
    pub fn saved_variables_in(&self, file: &media::File) -> usize {
        system(self.model).saved_variables(file)
    }

    /// What to put into a machine that is not to be started with it.
    pub fn to_medium(&self) -> Result<Medium> {
        match &self.disk {
            Some(disk) => Ok(Medium::Disk(disk.clone())),
            None => self.to_tape(self.name(), None).map(Medium::Tape),
        }
    }

    /// What would be on a tape of it. A listing gets the name `name`, and starts itself where it
    /// can.
    pub fn to_tape(&self, name: &str, ram: Option<Ram>) -> Result<Tape> {
        let file = match &self.content {
            Content::Image(Image::Tape(tape)) => return Ok(tape.clone()),
            Content::Listing(prepared) => {
                system(self.model).file_of_listing(prepared, name, self.ram(ram)?)
            }
            Content::Image(Image::Binary { segments, start }) => {
                media::File::code(name, segments, *start)
            }
            _ => {
                let cause = "only a listing, a tape or machine code can be put on a tape";
                return Err(self.fault(cause));
            }
        };
        Ok(Tape::of_files(self.model, &[file]))
    }
}
