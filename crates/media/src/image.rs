//! Whatever a file may hold that is not text.

use typein_model::Model;

use crate::{Disk, Segment, Tape};

pub const MOST_IMAGE_BYTES: usize = 16 << 20;
const MOST_WARNINGS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Image {
    Tape(Tape),
    Disk(Disk),
    Cartridge(Model, Vec<Segment>),
    /// The CoCo's DECB machine code.
    Binary {
        segments: Vec<Segment>,
        start: u16,
    },
    Snapshot(Box<SpectrumSnapshot>),
}

/// Another emulator's snapshot of a Spectrum.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpectrumSnapshot {
    /// AF, BC, DE and HL.
    pub main: [u16; 4],
    pub alternates: [u16; 4],
    pub ix: u16,
    pub iy: u16,
    pub sp: u16,
    pub pc: u16,
    pub i: u8,
    pub r: u8,
    pub iff1: bool,
    pub iff2: bool,
    pub interrupt_mode: u8,
    pub border: u8,
    /// The T-states since the frame's interrupt.
    pub frame_tick: u32,
    /// From 16384 up.
    pub ram: Vec<u8>,
}

impl SpectrumSnapshot {
    /// Whether it resumes in the middle of ROM code, which differs from one ROM to another.
    pub fn is_inside_rom(&self) -> bool {
        const INTERRUPT_HANDLER: u16 = 0x38;
        self.pc < 0x4000 && self.pc != INTERRUPT_HANDLER
    }
}

impl Image {
    pub fn model(&self) -> Model {
        match self {
            Self::Tape(Tape { model, .. })
            | Self::Disk(Disk { model, .. })
            | Self::Cartridge(model, _) => *model,
            Self::Binary { .. } => Model::Coco,
            Self::Snapshot(_) => Model::Spectrum,
        }
    }

    /// What is damaged in it: the first few places, and a count of the rest.
    pub fn warnings(&self) -> Vec<String> {
        let mut damage = match self {
            Self::Tape(tape) => tape.contents().damage,
            Self::Disk(disk) => disk.damage.clone(),
            _ => Vec::new(),
        };
        if damage.len() > MOST_WARNINGS {
            let rest = damage.split_off(MOST_WARNINGS - 1).len();
            damage.push(format!("{rest} more places are damaged"));
        }
        damage
    }
}
