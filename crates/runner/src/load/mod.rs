//! Opens whatever the user names: a document, an image, a zip, a snapshot or a bundled game.

mod catalogue;
mod loaded;
mod neighbours;
mod open;
mod pick;
mod place;
mod shelf;

pub use loaded::{Content, Loaded};
pub use open::Progress;
pub(crate) use shelf::Shelf;
