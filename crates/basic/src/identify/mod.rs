//! Which BASIC is this? The answer is given here, once, with its evidence.
//!
//! A `Survey` has the listing as each machine takes it, and the `marks` that it shows of each.
//! `weigh` sets those against what the document says, and `meaning` says what follows for a port.

mod identity;
mod marks;
mod meaning;
mod style;
mod survey;
mod weigh;

pub use identity::{Attribution, Evidence, Family, Identity};
pub use marks::addresses;
pub use survey::Survey;
