//! `.tzx`, which holds any signal of the Spectrum or the ZX81, as numbered kinds of block.

mod ids;
mod order;
mod read;
mod symbols;
mod write;

pub use ids::SIGNATURE;
pub use read::read;
pub use write::write;
