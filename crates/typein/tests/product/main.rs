//! The whole product, through its command. They are one test program, since each takes long to link.

mod assemble;
mod debugger;
mod errors;
mod files;
mod games;
mod keys;
mod machine_code;
mod mame;
mod originality;
mod scripts;
mod sinclair_images;
mod snapshots;
mod support;
mod tapes;
mod verdicts;
mod vic20_starts;
