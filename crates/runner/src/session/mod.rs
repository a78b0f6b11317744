//! A machine in use. Nothing here blocks: starting and typing are jobs that [`Session::advance`]
//! moves on, so a host with one thread stays alive, and can cancel them.

mod advance;
mod agenda;
mod devices;
mod paste;
mod picture;
mod snapshot;
mod start;
mod state;
mod tape;
mod typing;
mod variables;

pub use advance::Event;
pub use snapshot::Checkpoint;
pub use state::Session;
