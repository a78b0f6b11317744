//! What an editor asks about a listing, as plain values.
//!
//! The window's editor, the playground and the language server all ask an [`Analysis`]. Every place
//! is a range of bytes in the text that it was given.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

mod analysis;
mod colours;
mod completions;
mod edit;
mod faults;
mod hover;
mod jumps;
mod names;
mod navigation;
mod palette;
mod renumber;

pub use analysis::Analysis;
pub use colours::{Coloured, Kind};
pub use completions::Completion;
pub use edit::{Edit, apply};
pub use faults::{Fault, Fix};
pub use hover::{Hover, keyword_help};
pub use navigation::References;
pub use palette::{Graphic, palette};
pub use renumber::{Renumbered, Renumbering};
pub use typein_basic::Request;
