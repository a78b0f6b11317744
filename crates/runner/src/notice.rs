//! What a session tells the user while it runs. Each host shows it in its own way.

use std::fmt;

const NEEDS_ORIGINAL: &str = "it needs the original ROM, which --rom can give";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A paste was given up, with this many keys still to be pressed.
    PasteNotTaken { keys: usize },
    /// The program has called a free ROM at an address that is no entry point.
    UnpinnedCall { address: u16 },
    /// The program takes its picture's patterns from a free ROM's code, at this address.
    DrawsWithRom { address: u16 },
    /// A snapshot was taken inside another ROM's code, and may not go on as it should.
    SnapshotInRom { address: u16 },
    /// The program has used a printer, and nobody has asked for its paper.
    PaperMissed,
    /// The program waits for a file that is neither on its tape nor beside it, or that is unusable.
    PartMissing { name: String, cause: Option<String> },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnpinnedCall { address } => write!(
                f,
                "the program calls ${address:04X} ({address}), where the free ROM has no entry \
                 point; {NEEDS_ORIGINAL}"
            ),
            Self::DrawsWithRom { address } => write!(
                f,
                "the program draws with the ROM's code at ${address:04X} ({address}), and the free \
                 ROM has other bytes; {NEEDS_ORIGINAL}"
            ),
            Self::SnapshotInRom { address } => write!(
                f,
                "this snapshot was taken while the original ROM's code at ${address:04X} was \
                 running; if it goes wrong, give that ROM with --rom"
            ),
            Self::PaperMissed => {
                f.write_str("the program has used the printer; --printer FILE keeps the paper")
            }
            Self::PartMissing { name, cause } => {
                let lack = "it is neither on the tape nor beside the program";
                let cause = cause.as_deref().unwrap_or(lack);
                write!(f, "the program waits to load \"{name}\", but {cause}")
            }
            Self::PasteNotTaken { keys } => {
                write!(
                    f,
                    "the program did not read the last {keys} of the typed keys"
                )
            }
        }
    }
}
