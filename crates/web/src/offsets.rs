//! Places in a text: Rust counts bytes of UTF-8, and JavaScript counts units of UTF-16.

/// The place after each character that is longer in bytes than in units, counted both ways.
pub struct Offsets(Vec<Place>);

#[derive(Clone, Copy, Default)]
struct Place {
    bytes: usize,
    units: usize,
}

impl Offsets {
    pub fn of(text: &str) -> Self {
        let mut place = Place::default();
        let after = |character: char| {
            place.bytes += character.len_utf8();
            place.units += character.len_utf16();
            (!character.is_ascii()).then_some(place)
        };
        Self(text.chars().filter_map(after).collect())
    }

    fn last_that(&self, is_not_past: impl Fn(&Place) -> bool) -> Place {
        let count = self.0.partition_point(is_not_past);
        self.0[..count].last().copied().unwrap_or_default()
    }

    pub fn to_units(&self, bytes: usize) -> usize {
        let known = self.last_that(|place| place.bytes <= bytes);
        known.units + (bytes - known.bytes)
    }

    pub fn to_bytes(&self, units: usize) -> usize {
        let known = self.last_that(|place| place.units <= units);
        known.bytes + (units - known.units)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_place_is_found_both_ways() {
        let text = "10 PRINT \"£▚🮏\";π";
        let offsets = Offsets::of(text);
        for bytes in (0..=text.len()).filter(|&at| text.is_char_boundary(at)) {
            let units = text[..bytes].encode_utf16().count();
            assert_eq!(offsets.to_units(bytes), units);
            assert_eq!(offsets.to_bytes(units), bytes);
        }
    }
}
