//! The desktop's devices and services.

pub mod audio;
pub mod dialog;
pub mod gamepad;
mod gpu;
pub mod job;
pub mod keys;
mod sound_queue;
pub mod surface;
pub mod watch;
