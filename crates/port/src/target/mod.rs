//! All that the porter knows of each machine. No code outside this folder asks which one it has.

pub mod characters;
mod coco;
mod facts;
mod sinclair;
pub mod stand_ins;
mod vic20;

use typein_model::Model;

pub use facts::{Data, Placing, Target};

pub fn of(model: Model) -> &'static Target {
    match model {
        Model::Zx81 => &sinclair::ZX81,
        Model::Spectrum => &sinclair::SPECTRUM,
        Model::Coco => &coco::COCO,
        Model::Vic20 => &vic20::VIC20,
    }
}
