//! The bench as snapshots store it. See [`crate::stored`].

use serde::{Deserialize, Serialize};

use crate::Bench;
use crate::checks::{Checked, check};
use crate::deck::StoredDeck;
use crate::drive::StoredDrive;
use crate::printer::StoredPrinter;

/// Over a thousand years at any of the clocks.
const MOST_TICKS: u64 = 1 << 57;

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
