//! A tape or a disk that goes into a machine without being started.

use typein_media::{Disk, Tape};
use typein_model::Model;

#[derive(Clone, Debug)]
pub enum Medium {
    Tape(Tape),
    Disk(Disk),
}

impl Medium {
    pub fn model(&self) -> Model {
        match self {
            Self::Tape(Tape { model, .. }) | Self::Disk(Disk { model, .. }) => *model,
        }
    }
}
