//! The machines that a document names.

use typein_model::Model;

/// The machines that a document names.
pub struct Mentions {
    /// The machine that the listing is said to be for, and what says so.
    pub label: Option<(Model, &'static str)>,
    /// All that the text names, first to last.
    pub named: Vec<Model>,
}
