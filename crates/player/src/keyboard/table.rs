//! The form in which a keyboard is described.

use crate::host_key::Named;

/// A way of pressing a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// At a Sinclair's K cursor.
    Keyword,
    Shift,
    /// With the Spectrum's SYMBOL SHIFT.
    Symbol,
    /// After the ZX81's FUNCTION, or in the Spectrum's extended mode.
    Function,
    FunctionShift,
    Graphics,
    /// With the VIC-20's C= key.
    Commodore,
    /// The colours: with the VIC-20's CTRL, or the Spectrum's digits in extended mode.
    Control,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Face {
    Text(String),
    /// Eight rows of pixels, with the leftmost in the top bit.
    Glyph([u8; 8]),
    Colour {
        name: &'static str,
        /// 0xRRGGBB.
        rgb: u32,
    },
}

/// What a key gives in one mode.
#[derive(Clone, Debug)]
pub struct Legend {
    pub mode: Mode,
    pub face: Face,
    /// Such as "with SHIFT (Alt)".
    pub how: &'static str,
}

/// A key to draw.
#[derive(Clone, Debug)]
pub struct Cap {
    /// Its name in scripts; empty for a gap.
    pub name: &'static str,
    /// An ordinary key is 1 wide.
    pub width: f32,
    pub label: String,
    pub is_shift: bool,
    pub legends: Vec<Legend>,
}

impl Cap {
    pub fn legend(&self, mode: Mode) -> Option<&Legend> {
        self.legends.iter().find(|legend| legend.mode == mode)
    }
}

pub(super) struct Key {
    name: &'static str,
    label: &'static str,
    width: f32,
    /// In the order of the keyboard's modes. `{A9}` is the graphics character with that code, and
    /// `{red}` one of the keyboard's colours.
    legends: &'static [&'static str],
}

pub(super) const fn key(name: &'static str, legends: &'static [&'static str]) -> Key {
    Key {
        name,
        label: name,
        width: 1.0,
        legends,
    }
}

pub(super) const fn gap(width: f32) -> Key {
    key("", &[]).wide(width)
}

impl Key {
    pub const fn wide(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub const fn marked(self, label: &'static str) -> Self {
        Self { label, ..self }
    }
}

/// The host's keys, and the chords that they stand for.
type Chords = &'static [(Named, &'static str)];

pub(crate) struct Keyboard {
    pub(super) rows: &'static [&'static [Key]],
    pub(super) modes: &'static [(Mode, &'static str)],
    pub(super) colours: &'static [(&'static str, u32)],
    pub(super) glyph: fn(u8) -> Option<[u8; 8]>,
    /// The keys that change what other keys give.
    pub shifts: &'static [&'static str],
    /// Shift keys that are a key of their own when they are down together.
    pub shifts_as_key: Option<&'static str>,
    /// The shift that the host's Alt stands for.
    pub alt: &'static str,
    /// The shift that the host's Ctrl stands for, with a digit.
    pub control: Option<&'static str>,
    pub named: Chords,
    /// These come before `named` while the host's Shift is down.
    pub with_shift: Chords,
    /// These come before `named` while no cursor shows.
    pub in_games: Chords,
    /// Keys that go down at once and together with any others.
    pub immediate: &'static [Named],
    pub has_joystick: bool,
}

impl Keyboard {
    pub fn chord_of(&self, key: Named) -> Option<&'static str> {
        let found = self.named.iter().find(|(own, _)| *own == key);
        found.map(|(_, chord)| *chord)
    }

    pub(super) fn caps(&self) -> Vec<Vec<Cap>> {
        let row = |keys: &&[Key]| keys.iter().map(|key| self.cap(key)).collect();
        self.rows.iter().map(row).collect()
    }

    fn cap(&self, key: &Key) -> Cap {
        let printed = self.modes.iter().zip(key.legends);
        let legends = printed
            .filter(|(_, text)| !text.is_empty())
            .map(|(&(mode, how), text)| Legend {
                mode,
                face: self.picture(text).unwrap_or(Face::Text(text.to_string())),
                how,
            });
        Cap {
            name: key.name,
            width: key.width,
            label: key.label.into(),
            is_shift: self.shifts.contains(&key.name),
            legends: legends.collect(),
        }
    }

    fn picture(&self, legend: &str) -> Option<Face> {
        let inside = legend.strip_prefix('{')?.strip_suffix('}')?;
        match self.colours.iter().find(|(name, _)| *name == inside) {
            Some(&(name, rgb)) => Some(Face::Colour { name, rgb }),
            None => (self.glyph)(u8::from_str_radix(inside, 16).ok()?).map(Face::Glyph),
        }
    }
}

/// A block character, from whether its top left, top right, bottom left and bottom right are set.
pub(super) fn quarters(set: [bool; 4]) -> [u8; 8] {
    std::array::from_fn(|row| {
        let left = row / 4 * 2;
        0xF0 * u8::from(set[left]) + 0x0F * u8::from(set[left + 1])
    })
}
