//! What the window keeps from one run to the next. Each file is JSON with a `version`.

pub mod drafts;
mod json;
pub mod settings;
