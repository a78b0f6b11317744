//! What a session tells the user while it runs. Each host shows it in its own way.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A paste was given up, with this many keys still to be pressed.
    PasteNotTaken { keys: usize },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PasteNotTaken { keys } => {
                write!(
                    f,
                    "the program did not read the last {keys} of the typed keys"
                )
            }
        }
    }
}
