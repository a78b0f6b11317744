//! The pace of the BASIC that a listing is in.

pub use typein_basic::identify::{Family, Identity as Traits};
use typein_model::Model;

/// The time of one turn of an empty FOR loop.
pub fn source_turn_milliseconds(traits: &Traits) -> f64 {
    match (traits.family, traits.home) {
        (Family::Bbc, _) => 0.6,
        (Family::Mixed, _) if !traits.leans_sinclair => 1.3,
        (_, home) => home.map_or(1.3, turn_milliseconds),
    }
}

pub fn turn_milliseconds(model: Model) -> f64 {
    [16.4, 4.3, 1.39, 1.21][model as usize]
}
