//! All that the runner knows of each machine, a folder for each.
//!
//! It is only what every ROM of that machine has, ours or not: system variables, the layout of the
//! screen and of BASIC's memory, and documented entry points.

mod coco;
mod interface;
mod microsoft;
mod sinclair;
mod spectrum;
mod vic20;
mod zx81;

use typein_model::Model;

pub(crate) use interface::{AfterLoad, KeyTrap, System, WithoutPrinter};
pub use interface::{Editor, Report, Socket};

pub(crate) fn system(model: Model) -> &'static dyn System {
    match model {
        Model::Zx81 => &zx81::Zx81,
        Model::Spectrum => &spectrum::Spectrum,
        Model::Coco => &coco::Coco,
        Model::Vic20 => &vic20::Vic20,
    }
}
