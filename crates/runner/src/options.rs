//! What the user has chosen. The file decides the rest.

use typein_basic::{Choice, Escapes, Source};
use typein_model::{Artefacts, LowRam, Model, Ram, Video};
use typein_prepare::Request;

use crate::boots::Boots;
use crate::firmware::OwnRom;
use crate::medium::Medium;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub model: Option<Model>,
    pub ram: Option<Ram>,
    pub low_ram: Option<LowRam>,
    pub video: Option<Video>,
    pub artefacts: Option<Artefacts>,
    /// The user's joystick is the Color Computer's left one, and the second is its right.
    pub swaps_joysticks: bool,
    pub roms: Vec<OwnRom>,
    pub from: Option<Source>,
    pub no_port: bool,
    pub escapes: Escapes,
    /// Which of a file's several listings or programs, from 1.
    pub listing: Option<usize>,
    /// The same, by name.
    pub program_name: Option<String>,
    pub seed: Option<u64>,
    /// Load tapes through their signal, with no short cut.
    pub slow_tape: bool,
    /// Keep what the machine saves.
    pub records_tape: bool,
    /// Connect the printer, since somebody will look at its paper.
    pub keeps_paper: bool,
    /// Plug in no device that has not been asked for, if the machine can do without.
    pub is_bare: bool,
    /// Tapes and disks to put in, beside what is started.
    pub media: Vec<Medium>,
    /// Boots to share with other sessions that have the same `roms`.
    pub boots: Option<Boots>,
}

impl Options {
    /// These options, with a choice made.
    pub fn with(&self, choice: &Choice) -> Self {
        let mut request = self.request("");
        request.choose(choice);
        Self {
            model: request.model,
            from: request.from,
            no_port: request.no_port,
            escapes: request.escapes,
            listing: request.listing,
            program_name: self
                .program_name
                .clone()
                .filter(|_| request.listing.is_none()),
            ..self.clone()
        }
    }

    pub fn request(&self, name: &str) -> Request {
        Request {
            name: name.into(),
            model: self.model,
            from: self.from,
            no_port: self.no_port,
            escapes: self.escapes,
            listing: self.listing,
        }
    }
}
