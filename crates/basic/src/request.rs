//! What the user has said about a document.

use typein_model::Model;

use crate::{Escapes, Source};

/// What the user has said about a document.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The file's name without its folder; `-` for standard input.
    pub name: String,
    pub model: Option<Model>,
    pub from: Option<Source>,
    pub no_port: bool,
    pub escapes: Escapes,
    /// Which of several listings, from 1.
    pub listing: Option<usize>,
}
