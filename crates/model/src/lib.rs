//! The words that every crate shares: the four machines, their memory and their television
//! standard.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A make of computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Model {
    Zx81,
    Spectrum,
    Coco,
    Vic20,
}

impl Model {
    pub const ALL: [Self; 4] = [Self::Zx81, Self::Spectrum, Self::Coco, Self::Vic20];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        ["zx81", "spectrum", "coco", "vic20"][self as usize]
    }

    /// The sizes that it can be given, smallest first.
    pub fn ram_sizes(self) -> &'static [Ram] {
        match self {
            Self::Zx81 => &[Ram(1), Ram(16), Ram(32), Ram(48)],
            Self::Spectrum => &[Ram(48)],
            Self::Coco => &[Ram(16), Ram(32), Ram(64)],
            Self::Vic20 => &[Ram(0), Ram(3), Ram(8), Ram(16), Ram(24)],
        }
    }

    pub fn check_ram(self, ram: Ram) -> Result<(), String> {
        let sizes: Vec<String> = self.ram_sizes().iter().map(Ram::to_string).collect();
        self.ram_sizes().contains(&ram).then_some(()).ok_or(format!(
            "the {self} cannot have --ram {ram}; it takes {}",
            sizes.join(", ")
        ))
    }

    /// The size that it has when nothing asks for another.
    pub fn usual_ram(self) -> Ram {
        [Ram(16), Ram(48), Ram(64), Ram(0)][self as usize]
    }

    pub fn has_two_joysticks(self) -> bool {
        self == Self::Coco
    }

    pub fn is_sinclair(self) -> bool {
        matches!(self, Self::Zx81 | Self::Spectrum)
    }
}

/// The name that people use.
impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["ZX81", "Spectrum", "CoCo", "VIC-20"][*self as usize])
    }
}

impl FromStr for Model {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL
            .into_iter()
            .find(|model| model.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| "the machines are zx81, spectrum, coco and vic20".into())
    }
}

/// Kilobytes of RAM; on the VIC-20, of expansion RAM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ram(pub u8);

impl fmt::Display for Ram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0 {
            f.write_str("none")
        } else {
            write!(f, "{}k", self.0)
        }
    }
}

impl FromStr for Ram {
    type Err = String;

    fn from_str(size: &str) -> Result<Self, String> {
        let mut all = Model::ALL.iter().flat_map(|model| model.ram_sizes());
        let found = all.find(|ram| ram.to_string().eq_ignore_ascii_case(size));
        found
            .copied()
            .ok_or_else(|| "the sizes are none, 1k, 3k, 8k, 16k, 24k, 32k, 48k and 64k".into())
    }
}

/// What a ZX81 has from 8K to 16K. The two kinds of RAM differ in where the picture's pixels come
/// from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LowRam {
    /// A copy of the ROM.
    #[default]
    None,
    /// RAM that can hold a bitmap.
    Wrx,
    /// A character board, of 64 or 128 characters.
    Characters,
}

impl LowRam {
    pub const NAMES: [&str; 3] = ["none", "wrx", "characters"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn fits(self, model: Model) -> bool {
        self == Self::None || model == Model::Zx81
    }
}

impl FromStr for LowRam {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let mut all = [Self::None, Self::Wrx, Self::Characters].into_iter();
        all.find(|own| own.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| "the RAM at 8K is none, wrx or characters".into())
    }
}

/// The colours that an NTSC television finds in the Color Computer's finest mode. On the real
/// machine, their order is chance at power-on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Artefacts {
    #[default]
    BlueRed,
    RedBlue,
    Off,
}

impl Artefacts {
    pub const ALL: [Self; 3] = [Self::BlueRed, Self::RedBlue, Self::Off];
    pub const NAMES: [&str; 3] = ["blue-red", "red-blue", "off"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The switch's next position.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl FromStr for Artefacts {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let mut all = Self::ALL.into_iter();
        all.find(|own| own.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| "the artefact colours are blue-red, red-blue or off".into())
    }
}

/// The television standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Video {
    /// 50 Hz.
    Pal,
    /// 60 Hz.
    Ntsc,
}

impl Video {
    /// The standards that a model was made for here, the usual one first.
    pub fn of(model: Model) -> &'static [Self] {
        match model {
            Model::Zx81 => &[Self::Pal, Self::Ntsc],
            Model::Spectrum => &[Self::Pal],
            Model::Coco => &[Self::Ntsc],
            Model::Vic20 => &[Self::Ntsc, Self::Pal],
        }
    }
}
