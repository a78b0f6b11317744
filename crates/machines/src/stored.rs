//! A machine's state as snapshots store it. Each machine's part is in the `stored.rs` of its
//! folder.
//!
//! The names of these types' fields and variants are the file format, and never change. To store
//! something new, add a field marked `#[serde(default)]` whose default suits the older files, and
//! check it in `restore`. Whatever follows from the [`Setup`] or from other fields is not stored.
//!
//! A file may hold any value in any field, so `restore` refuses those that the machine could not
//! have reached, wherever they would break its arithmetic.

use serde::{Deserialize, Serialize};
use typein_model::Video;

use crate::checks::{Checked, Impossible, check};
use crate::{AnyMachine, Kind, Setup, coco, spectrum, vic20, zx81};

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
