//! What the user has chosen. The file decides the rest.

use typein_basic::{Escapes, Source};
use typein_model::{Artefacts, LowRam, Model, Ram, Video};
use typein_prepare::Request;

use crate::boots::Boots;
use crate::firmware::OwnRom;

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
    pub listing: Option<usize>,
    pub seed: Option<u64>,
    /// Load tapes through their signal, with no short cut.
    pub slow_tape: bool,
    /// Keep what the machine saves.
    pub records_tape: bool,
    /// Boots to share with other sessions that have the same `roms`.
    pub boots: Option<Boots>,
}

impl Options {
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
