//! The script language of `docs/scripts.md`.

mod basic_errors;
mod expect;
mod file;
mod parse;
mod play;
mod recording;
mod run;
mod tree;
mod words;

pub use file::Script;
pub use run::{Failure, Rules, ScriptRun, SeenScreen};
pub use tree::{ProgramSource, Settings, Test};
