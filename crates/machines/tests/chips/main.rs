//! Test programs of our own, in assembly, for the rules that the chips follow; and random
//! programs for the short cuts.

mod coco;
mod program;
mod random_code;
mod short_cuts;
mod vic20_checks;
mod vic20_picture;
mod zx81;
