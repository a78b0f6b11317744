//! Three CPUs, each an adapter that mends the faults of one crate. No other code names those
//! crates.
//!
//! A CPU stands beside its bus and borrows it for each step. This crate is a part of `typein`, and
//! its interface may change with any release.

pub mod m6502;
pub mod m6809;
pub mod z80;

mod countdown;
mod dispatch;

pub use countdown::Countdown;
