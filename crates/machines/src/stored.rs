//! A machine's state as snapshots store it. Each machine's part is in the `stored.rs` of its folder.
//!
//! The names of these types' fields and variants are the file format, and never change. To store
//! something new, add a field marked `#[serde(default)]` whose default suits the older files, and
//! check it in `restore`. Whatever follows from the [`Setup`] or from other fields is not stored.
//!
//! A file may hold any value in any field, so `restore` refuses those that the machine could not
//! have reached, wherever they would break its arithmetic.

use std::fmt;

use serde::{Deserialize, Serialize};
use typein_cpu::z80::{Phase, Registers, Z80};
use typein_model::Video;

use crate::deck::StoredDeck;
use crate::drive::StoredDrive;
use crate::printer::StoredPrinter;
use crate::{AnyMachine, Bench, Kind, Setup, coco, spectrum, vic20, zx81};

/// Over a thousand years at any of the clocks.
const MOST_TICKS: u64 = 1 << 57;

/// All that a machine remembers, apart from its tape and its paper.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StoredMachine(StoredKind);

#[derive(Clone, Serialize, Deserialize)]
enum StoredKind {
    Zx81(zx81::StoredZx81),
    Spectrum(spectrum::StoredSpectrum),
    Coco(coco::StoredCoco),
    Vic20(vic20::StoredVic20),
}

/// The part of a stored machine that holds a value which it cannot have.
#[derive(Debug, PartialEq, Eq)]
pub struct Impossible(&'static str);

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has an impossible value", self.0)
    }
}

impl std::error::Error for Impossible {}

pub(crate) type Checked<T = ()> = Result<T, Impossible>;

pub(crate) fn check(is_possible: bool, part: &'static str) -> Checked {
    is_possible.then_some(()).ok_or(Impossible(part))
}

impl AnyMachine {
    pub fn store(&self) -> StoredMachine {
        StoredMachine(match &self.0 {
            Kind::Zx81(machine) => StoredKind::Zx81(machine.store()),
            Kind::Spectrum(machine) => StoredKind::Spectrum(machine.store()),
            Kind::Coco(machine) => StoredKind::Coco(machine.store()),
            Kind::Vic20(machine) => StoredKind::Vic20(machine.store()),
        })
    }

    pub fn restore(setup: Setup, stored: &StoredMachine) -> Checked<Self> {
        check(setup.model.check_ram(setup.ram).is_ok(), "the RAM size")?;
        let standards = Video::of(setup.model);
        check(standards.contains(&setup.video), "the television standard")?;
        check(setup.low_ram.fits(setup.model), "the RAM at 8K")?;
        let mut restored = Self::new(setup, &Default::default());
        match (&mut restored.0, &stored.0) {
            (Kind::Zx81(machine), StoredKind::Zx81(stored)) => machine.restore(stored),
            (Kind::Spectrum(machine), StoredKind::Spectrum(stored)) => machine.restore(stored),
            (Kind::Coco(machine), StoredKind::Coco(stored)) => machine.restore(stored),
            (Kind::Vic20(machine), StoredKind::Vic20(stored)) => machine.restore(stored),
            _ => Err(Impossible("the model")),
        }?;
        Ok(restored)
    }
}

impl StoredMachine {
    /// About how many bytes it takes up.
    pub fn size(&self) -> usize {
        size_of::<Self>()
            + match &self.0 {
                StoredKind::Zx81(machine) => machine.memory_size(),
                StoredKind::Spectrum(_) | StoredKind::Vic20(_) => 0x1_0000,
                StoredKind::Coco(_) => 0x2_0000,
            }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredBench {
    now: u64,
    frames: u64,
    deck: StoredDeck,
    #[serde(default)]
    printer: StoredPrinter,
    #[serde(default)]
    drive: Option<Box<StoredDrive>>,
}

impl Bench {
    pub(crate) fn store(&self) -> StoredBench {
        StoredBench {
            now: self.now,
            frames: self.frames,
            deck: self.deck.store(),
            printer: self.printer.store(),
            drive: self.drive.store(),
        }
    }

    pub(crate) fn restore(&mut self, stored: &StoredBench) -> Checked {
        // The last instruction of a frame may end in the next.
        let frames_begun = stored.now / u64::from(self.ticks_per_frame);
        let is_in_frame = matches!(frames_begun.checked_sub(stored.frames), Some(0 | 1));
        check(stored.now < MOST_TICKS && is_in_frame, "the clock")?;
        self.now = stored.now;
        self.frames = stored.frames;
        self.printer.restore(&stored.printer);
        if let Some(drive) = &stored.drive {
            self.drive.restore(drive)?;
        }
        self.deck.restore(&stored.deck, stored.now)
    }
}

pub(crate) fn restore_z80(cpu: &mut Z80, stored: &Registers) -> Checked {
    if let Phase::Prefixed(prefix) = stored.phase {
        check(matches!(prefix, 0xDD | 0xFD), "the CPU's prefix")?;
    }
    cpu.set_registers(stored);
    Ok(())
}
