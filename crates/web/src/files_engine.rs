//! The element's engine, which opens any file and plays scripts. The playground fetches it when it
//! is first given a file.

mod files;
mod keys;
mod machine;
mod paper;
mod problem;
mod program;
mod request;
mod script;
mod workbench;
