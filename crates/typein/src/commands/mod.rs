//! A module for each command.

pub mod assemble;
pub mod build;
pub mod check;
pub mod debug;
pub mod list;
pub mod lsp;
pub mod manual;
mod page;
pub mod renumber;
pub mod roms;
pub mod run;
pub mod test;
