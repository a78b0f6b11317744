//! The forms in which a program learns of a key, and the addresses that give them.

use typein_machines::Layout;
use typein_model::Model;

#[derive(Clone, Copy, PartialEq)]
pub enum Pressed {
    Text,
    Code,
    /// Eight times its scan line, plus its bit.
    Position,
    /// One scan line, with a 0 for each key that is down.
    Line(u8),
}

impl Pressed {
    /// What `PEEK` or `IN` gives at an address, if that is about the keys.
    pub fn read_by(model: Model, function: &str, address: u16) -> Option<Self> {
        match (model, function, address) {
            (Model::Spectrum, "PEEK", 23556 | 23560) | (Model::Coco, "PEEK", 135) => {
                Some(Self::Code)
            }
            (Model::Spectrum, "IN", _) => {
                let [lines, port] = address.to_be_bytes();
                let is_one_line = port == 0xFE && lines.count_zeros() == 1;
                is_one_line.then(|| Self::Line(lines.trailing_ones() as u8))
            }
            (Model::Coco, "PEEK", 338..=345) => Some(Self::Line((address - 338) as u8)),
            (Model::Vic20, "PEEK", 197 | 203) => Some(Self::Position),
            _ => None,
        }
    }

    /// The names of the keys that are down when the hardware gives this value.
    pub fn keys_down(self, model: Model, value: u8) -> Vec<&'static str> {
        let layout = Layout::of(model);
        match self {
            Self::Position if value < 64 => Vec::from_iter(layout.name_at(value / 8, value % 8)),
            Self::Line(line) if value != 0 => {
                let down = (0..8).filter(|bit| value >> bit & 1 == 0);
                down.filter_map(|bit| layout.name_at(line, bit)).collect()
            }
            _ => Vec::new(),
        }
    }
}
