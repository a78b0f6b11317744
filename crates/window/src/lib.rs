//! The window: picture, sound, keyboard, menus and debugger. `docs/window.md` is its manual.
//!
//! `host` talks to the desktop. `app` holds the state and acts on it, `player` runs the machine, `input` works its
//! keys, and `view` draws all of it with `paint`.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

mod action;
mod app;
mod host;
mod input;
mod paint;
mod player;
mod view;

use std::path::PathBuf;

use typein_runner::script::Script;
use typein_runner::{Loaded, Options, Result};

/// What the command line has asked for.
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
}

/// Shows the window until the user closes it. It can be called once, on the main thread.
pub fn run(launch: Launch) -> Result<()> {
    let app = app::App::new(launch)?;
    host::shell::run(host::shell::connect()?, app)
}
