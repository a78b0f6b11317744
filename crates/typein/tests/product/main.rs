//! The whole product, through its command. They are one test program, since each takes long to link.

mod conformance;
mod debugger;
mod errors;
mod games;
mod machine_code;
mod mame;
mod scripts;
mod snapshots;
mod support;
mod tapes;
