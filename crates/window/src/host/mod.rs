//! The computer that typein runs on: its screen, sound, clock, files and gamepad.

pub mod audio;
pub mod dialog;
pub mod gamepad;
mod gpu;
pub mod job;
pub mod pace;
pub mod shell;
mod surface;
pub mod watch;
