//! The whole product, through its command. They are one test program, since each takes long to
//! link.

mod assemble;
mod debugger;
mod disks;
mod editors;
mod errors;
mod files;
mod games;
mod growth;
mod keys;
mod layers;
mod machine_code;
mod mame;
mod originality;
mod parts;
mod printers;
mod scripts;
mod sinclair_images;
mod snapshots;
mod support;
mod tapes;
mod unpinned;
mod verdicts;
mod vic20_starts;
