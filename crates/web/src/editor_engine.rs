//! The playground's engine: it checks, ports and runs text, and opens no file.

mod analysis;
mod examples;
mod keys;
mod machine;
mod offsets;
mod paper;
mod problem;
mod program;
mod request;
mod workbench;
