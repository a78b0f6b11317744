//! The BASICs that a listing may be written in. Each is a row of facts, in `tables`.

mod addresses;
mod evidence;
mod profile;
mod tables;

use std::fmt;
use std::str::FromStr;

use typein_model::Model;

pub use addresses::{Address, Device};
pub use evidence::{Sign, foreign_source};
pub use profile::{Profile, Random, ScreenCodes};

/// A BASIC that a listing may be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Machine(Model),
    /// The generic Microsoft BASIC of books.
    Microsoft,
    Bbc,
    Applesoft,
    GwBasic,
    Trs80,
    Mc10,
    C64,
}

impl Source {
    pub const ALL: [Self; 11] = [
        Self::Machine(Model::Zx81),
        Self::Machine(Model::Spectrum),
        Self::Machine(Model::Coco),
        Self::Machine(Model::Vic20),
        Self::Microsoft,
        Self::Bbc,
        Self::GwBasic,
        Self::Applesoft,
        Self::Trs80,
        Self::Mc10,
        Self::C64,
    ];

    pub fn profile(self) -> &'static Profile {
        match self {
            Self::Machine(Model::Zx81) => &tables::ZX81,
            Self::Machine(Model::Spectrum) => &tables::SPECTRUM,
            Self::Machine(Model::Coco) => &tables::COCO,
            Self::Machine(Model::Vic20) => &tables::VIC20,
            Self::Microsoft => &tables::MICROSOFT,
            Self::Bbc => &tables::BBC,
            Self::Applesoft => &tables::APPLESOFT,
            Self::GwBasic => &tables::GW_BASIC,
            Self::Trs80 => &tables::TRS80,
            Self::Mc10 => &tables::MC10,
            Self::C64 => &tables::C64,
        }
    }

    /// The name that `--from` takes.
    pub fn name(self) -> &'static str {
        self.profile().name
    }
}

impl FromStr for Source {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let name = name.to_ascii_lowercase().replace('-', "");
        let found = Self::ALL.into_iter().find(|source| source.name() == name);
        found.ok_or_else(|| {
            let [names @ .., last] = Self::ALL.map(Self::name);
            format!("the dialects are {} and {last}", names.join(", "))
        })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.profile().title)
    }
}
