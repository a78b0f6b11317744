//! What a session tells the user while it runs. Each host shows it in its own way.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A paste was given up, with this many keys still to be pressed.
    PasteNotTaken { keys: usize },
    /// A snapshot was taken inside another ROM's code, and may not go on as it should.
    SnapshotInRom { address: u16 },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SnapshotInRom { address } => write!(
                f,
                "this snapshot was taken while the original ROM's code at ${address:04X} was \
                 running; if it goes wrong, give that ROM with --rom"
            ),
            Self::PasteNotTaken { keys } => {
                write!(
                    f,
                    "the program did not read the last {keys} of the typed keys"
                )
            }
        }
    }
}
