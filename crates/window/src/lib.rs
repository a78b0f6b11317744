//! The window: the desktop's host for `typein-player`. `docs/window.md` is its manual.
//!
//! `state` holds all that is shown. `view` draws it with `egui`, and answers with commands, which
//! `app` carries out. `shell` runs the event loop; `host` is the devices, and `stored` the files
//! that last from one run to the next.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

mod app;
mod command;
mod document;
mod host;
mod launch;
mod menus;
mod origin;
mod picture;
mod shell;
mod state;
mod stored;
mod view;

pub use launch::Launch;

/// Shows the window until the user closes it. It can be called once, on the main thread.
pub fn run(launch: Launch) -> typein_runner::Result<()> {
    let app = app::App::new(launch)?;
    shell::run(shell::connect()?, app)
}
