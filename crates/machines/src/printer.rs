//! The paper of whichever printer a machine has, and whether that printer is plugged in.

use serde::{Deserialize, Serialize};

/// The roll ends here, after some 16,000 lines of a ZX Printer.
pub const MOST_PAPER_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Printer {
    pub is_connected: bool,
    /// A program has looked for the printer while it was not connected.
    pub was_missed: bool,
    /// What has been printed: from a ZX Printer, rows of 256 dots; from the others, characters.
    pub paper: Vec<u8>,
}

/// The paper is stored beside a machine's state and not in it, since it only grows.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct StoredPrinter {
    is_connected: bool,
}

impl Printer {
    pub(crate) fn print(&mut self, bytes: &[u8]) {
        if self.paper.len() < MOST_PAPER_BYTES {
            self.paper.extend(bytes);
        }
    }

    pub(crate) fn store(&self) -> StoredPrinter {
        StoredPrinter {
            is_connected: self.is_connected,
        }
    }

    pub(crate) fn restore(&mut self, stored: &StoredPrinter) {
        self.is_connected = stored.is_connected;
    }
}
