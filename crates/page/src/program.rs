//! A program as a page carries it. Opening one needs neither the reader nor the porter.

use std::ops::RangeInclusive;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use typein_basic::{Line, Listing, Program};
use typein_machines::Setup;
use typein_model::{Model, Ram};
use typein_prepare::Prepared;
use typein_runner::{Content, Error, Loaded, Options, Result, Session};

use crate::image::PlainImage;

#[derive(Serialize, Deserialize)]
pub struct PageProgram {
    setup: Setup,
    /// Of the image that the page offers to download.
    name: String,
    /// In base64.
    bytes: String,
    /// Which of the image's programs, from 1.
    number: Option<usize>,
    /// If there is a listing, it is started rather than the image, as the command would start it.
    listing: Option<StoredListing>,
}

#[derive(Serialize, Deserialize)]
struct StoredListing {
    /// Each line's number, and its tokens in base64.
    lines: Vec<(u16, String)>,
    workspace: usize,
    ram: RangeInclusive<Ram>,
    string_space: Option<u16>,
    autostart: Option<u16>,
    variables: Vec<u8>,
}

fn decoded(base64: &str) -> Result<Vec<u8>> {
    let damaged = |error| Error::new(format!("the page is damaged: {error}"));
    BASE64_STANDARD.decode(base64).map_err(damaged)
}

impl StoredListing {
    fn of(prepared: &Prepared) -> Self {
        let stored = |line: &Line| (line.number, BASE64_STANDARD.encode(&line.bytes));
        Self {
            lines: prepared.program.lines.iter().map(stored).collect(),
            workspace: prepared.workspace,
            ram: prepared.ram.clone(),
            string_space: prepared.string_space,
            autostart: prepared.autostart,
            variables: prepared.variables.clone(),
        }
    }

    fn open(&self, model: Model) -> Result<Prepared> {
        let line = |(number, tokens): &(u16, String)| {
            Ok(Line {
                number: *number,
                bytes: decoded(tokens)?,
            })
        };
        let lines = self.lines.iter().map(line).collect::<Result<_>>()?;
        Ok(Prepared {
            program: Program { model, lines },
            listing: Listing::default(),
            original: Listing::default(),
            origins: Vec::new(),
            workspace: self.workspace,
            ram: self.ram.clone(),
            string_space: self.string_space,
            autostart: self.autostart,
            variables: self.variables.clone(),
        })
    }
}

impl PageProgram {
    pub(crate) fn of(loaded: &Loaded, options: &Options, original: Option<&[u8]>) -> Result<Self> {
        let setup = Session::start(loaded, options)?.setup();
        let image = PlainImage::of(loaded, options, original)?;
        Ok(Self {
            setup,
            name: image.name,
            bytes: BASE64_STANDARD.encode(image.bytes),
            number: image.number,
            listing: loaded.prepared().map(StoredListing::of),
        })
    }

    /// What starts the machine that the page was made for.
    pub fn open(&self) -> Result<(Loaded, Options)> {
        let model = self.setup.model;
        let options = Options {
            model: Some(model),
            ram: Some(self.setup.ram),
            low_ram: Some(self.setup.low_ram).filter(|own| *own != Default::default()),
            video: Some(self.setup.video),
            listing: self.number,
            ..Options::default()
        };
        let loaded = match &self.listing {
            Some(listing) => {
                let content = Content::Listing(listing.open(model)?.into());
                Loaded::new(&self.name, model, content)
            }
            None => Loaded::of_image(&self.name, &decoded(&self.bytes)?, &options)?,
        };
        Ok((loaded, options))
    }
}
