//! A person at a machine: keys, speed, rewind, recording and the debugger's console.
//!
//! The window and the browser are both built on [`Player`]. It has no clock, thread, file or
//! device: a host tells it how much time has passed, and gets a picture and samples back.
//!
//! Only [`open`], [`Player::paste`] and [`Player::port_to`] read or port a listing, so a host that
//! calls none of them is linked without that code.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

mod console;
mod controls;
mod debugging;
mod hands;
mod history;
mod host_key;
pub mod keyboard;
mod keymap;
mod listings;
mod pace;
mod player;
mod pressing;
mod problem;
mod recorder;
mod running;
mod unsaved;

pub use console::Console;
pub use controls::{Action, Controls, JoystickKeys, Speed};
pub use host_key::{Finger, HostKey, KeyName, Named};
pub use listings::{Opened, labelled, open};
pub use pace::RateTrim;
pub use player::{BasicError, Player, Status};
pub use problem::{Excerpt, Fault, Problem};
pub use typein_basic::{Choice, Note};
