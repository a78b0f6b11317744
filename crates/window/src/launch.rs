//! What the command line has asked for.

use std::path::PathBuf;

use typein_files::FileSystem;
use typein_player::Speed;
use typein_runner::script::Script;
use typein_runner::{Loaded, Options};

#[derive(Default)]
pub struct Launch {
    pub file: Option<PathBuf>,
    /// `None` for the start screen, or for a watched file that has faults.
    pub loaded: Option<Loaded>,
    pub options: Options,
    /// Is played before the user takes over.
    pub script: Option<Script>,
    /// Restart whenever `file` is saved.
    pub watch: bool,
    /// The folder for tapes, snapshots and screenshots; the current one by default.
    pub save_to: Option<PathBuf>,
    /// The script to write of what is played.
    pub record: Option<PathBuf>,
    /// The file to write of what is printed.
    pub printer: Option<PathBuf>,
    /// In place of the speed in the settings.
    pub speed: Option<Speed>,
    /// It knows what has been read so far, and will not write over that.
    pub files: FileSystem,
}
