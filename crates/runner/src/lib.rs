//! A machine in use: loading, starting, typing, reading the screen, scripts and the debugger.
//!
//! It opens no file and reads no clock: a host hands it bytes through [`Files`], and lets time pass
//! with [`Session::advance`].
//!
//! This crate is a part of `typein`, and its interface may change with any release. The lasting
//! interface is the `typein` crate's.

mod activity;
mod boots;
pub mod capture;
mod cassette;
pub mod debugger;
pub mod diagnostics;
mod error;
mod files;
mod firmware;
mod fit;
mod interpreter;
mod load;
mod machine_code;
mod medium;
mod memory;
mod notice;
mod options;
mod paper;
mod plan;
mod processor;
mod rom_guard;
mod saved;
mod screen;
pub mod script;
mod session;
mod snapshot;
mod system;
mod taps;
mod tracer;
mod variable;
mod wait;

pub use activity::{Activity, Observer};
pub use boots::Boots;
pub use error::{Error, Result, printable};
pub use files::Files;
pub use firmware::OwnRom;
pub use load::{Content, Loaded, Progress};
pub use machine_code::{cpu_of, tape_of_code};
pub use medium::Medium;
pub use notice::Notice;
pub use options::Options;
pub use paper::{Paper, PaperFormat, PaperPicture};
pub use saved::{Saved, SavedFile};
pub use screen::{Cell, Screen};
pub use session::{Checkpoint, Event, Session};
pub use system::{Editor, Report, Socket};
pub use tracer::{LineCost, Tracer};
pub use typein_programs as games;
pub use variable::{Value, Variable};
pub use wait::{Awaited, Wait};
