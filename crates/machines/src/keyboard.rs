//! Keys and joystick, and one table of keys for each machine.

use std::ops::{BitOr, BitOrAssign};

use serde::{Deserialize, Serialize};
use typein_model::Model;

/// A set of keys: eight scan lines of eight bits, and a ninth for keys outside the matrix.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Keys([u8; 9]);

impl Keys {
    pub const NONE: Self = Self([0; 9]);

    pub fn contains(self, other: Self) -> bool {
        self | other == self
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|line| self.0[line] & !other.0[line]))
    }

    /// The sense lines, 0 where a key joins them to a scan line that is 0.
    #[inline]
    pub(crate) fn scan(&self, scan_lines: u8) -> u8 {
        !(0..8)
            .filter(|line| scan_lines >> line & 1 == 0)
            .fold(0, |down, line| down | self.0[line])
    }

    /// The scan lines, when the sense lines are driven instead.
    pub(crate) fn scan_backwards(&self, sense_lines: u8) -> u8 {
        (0..8).fold(0, |lines, line| {
            lines | u8::from(self.0[line] & !sense_lines == 0) << line
        })
    }

    pub(crate) fn has_key_outside_matrix(&self) -> bool {
        self.0[8] != 0
    }
}

impl BitOr for Keys {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|line| self.0[line] | other.0[line]))
    }
}

impl BitOrAssign for Keys {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Joystick {
    pub up: bool,
    pub down: bool,
    pub left: bool,
    pub right: bool,
    pub fire: bool,
}

/// Packs switches into a byte, the first in bit 0.
pub(crate) fn bits<const COUNT: usize>(switches: [bool; COUNT]) -> u8 {
    switches
        .iter()
        .rev()
        .fold(0, |byte, &on| byte << 1 | u8::from(on))
}

/// A machine's keys by name, and which of them type which character.
pub struct Layout {
    /// The keys on each scan line, from bit 0 up.
    lines: &'static [&'static str],
    /// Keys to hold, and pairs of a character and the key that then types it.
    symbols: &'static [(&'static str, &'static str)],
    /// The Spectrum's pairs for its E mode, with SYMBOL held.
    extended_symbols: &'static str,
    shift_gives_capitals: bool,
}

const ZX81: Layout = Layout {
    lines: &[
        "SHIFT Z X C V",
        "A S D F G",
        "Q W E R T",
        "1 2 3 4 5",
        "0 9 8 7 6",
        "P O I U Y",
        "ENTER L K J H",
        "SPACE . M N B",
    ],
    symbols: &[(
        "SHIFT",
        ":Z ;X ?C /V \"P )O (I $U =L +K -J ,. >M <N *B £SPACE",
    )],
    extended_symbols: "",
    shift_gives_capitals: false,
};

const SPECTRUM: Layout = Layout {
    lines: &[
        "SHIFT Z X C V",
        "A S D F G",
        "Q W E R T",
        "1 2 3 4 5",
        "0 9 8 7 6",
        "P O I U Y",
        "ENTER L K J H",
        "SPACE SYMBOL M N B",
    ],
    symbols: &[(
        "SYMBOL",
        "!1 @2 #3 $4 %5 &6 '7 (8 )9 _0 <R >T ;O \"P ^H ↑H -J +K =L :Z £X ?C /V *B ,N .M",
    )],
    extended_symbols: "~A |S \\D {F }G [Y ]U ©P",
    shift_gives_capitals: true,
};

const COCO: Layout = Layout {
    lines: &[
        "@ H P X 0 8 ENTER",
        "A I Q Y 1 9 CLEAR",
        "B J R Z 2 : BREAK",
        "C K S UP 3 ;",
        "D L T DOWN 4 ,",
        "E M U LEFT 5 -",
        "F N V RIGHT 6 .",
        "G O W SPACE 7 / SHIFT",
    ],
    symbols: &[
        ("", "^UP ↑UP"),
        (
            "SHIFT",
            "!1 \"2 #3 $4 %5 &6 '7 (8 )9 *: +; <, =- >. ?/ _UP ←UP [DOWN ]RIGHT \\CLEAR",
        ),
    ],
    extended_symbols: "",
    shift_gives_capitals: false,
};

const VIC20: Layout = Layout {
    lines: &[
        "1 3 5 7 9 + £ DEL",
        "← W R Y I P * ENTER",
        "CTRL A D G J L ; RIGHT",
        "STOP SHIFT X V N , / DOWN",
        "SPACE Z C B M . RSHIFT F1",
        "CBM S F H K : = F3",
        "Q E T U O @ ^ F5",
        "2 4 6 8 0 - HOME F7",
        "RESTORE",
    ],
    symbols: &[
        ("", "↑^ _← \\£"),
        ("SHIFT", "!1 \"2 #3 $4 %5 &6 '7 (8 )9 [: ]; <, >. ?/ π^"),
    ],
    extended_symbols: "",
    shift_gives_capitals: false,
};

fn key_of_pair(pairs: &'static str, character: char) -> Option<&'static str> {
    pairs
        .split(' ')
        .find_map(|pair| pair.strip_prefix(character))
}

impl Layout {
    pub fn of(model: Model) -> &'static Self {
        [&ZX81, &SPECTRUM, &COCO, &VIC20][model as usize]
    }

    /// Every key with its name.
    pub fn keys(&self) -> impl Iterator<Item = (&'static str, Keys)> {
        self.lines.iter().enumerate().flat_map(|(line, names)| {
            names.split(' ').enumerate().map(move |(bit, name)| {
                let mut key = Keys::NONE;
                key.0[line] = 1 << bit;
                (name, key)
            })
        })
    }

    /// The name of the key that joins a scan line to a sense line.
    pub fn name_at(&self, line: u8, bit: u8) -> Option<&'static str> {
        let names = self.lines.get(usize::from(line))?;
        names.split(' ').nth(bit.into())
    }

    pub fn key(&self, name: &str) -> Option<Keys> {
        self.keys()
            .find(|(own, _)| own.eq_ignore_ascii_case(name))
            .map(|(_, key)| key)
    }

    /// The keys in `KEY+KEY`, where `+` may itself be a key. The error is the name that is none.
    pub fn chord<'a>(&self, mut names: &'a str) -> Result<Keys, &'a str> {
        let mut keys = Keys::NONE;
        loop {
            let end = names
                .char_indices()
                .skip(1)
                .find(|(_, c)| *c == '+')
                .map_or(names.len(), |(at, _)| at);
            keys |= self.key(&names[..end]).ok_or(&names[..end])?;
            let Some(rest) = names.get(end + 1..) else {
                return Ok(keys);
            };
            names = rest;
        }
    }

    /// The chords that type a character, one after another.
    pub fn strokes(&self, character: char) -> Option<Vec<Keys>> {
        let with =
            |held: &str, name: &str| Some(self.key(held).unwrap_or_default() | self.key(name)?);
        if let Some(name) = key_of_pair(self.extended_symbols, character) {
            return Some(vec![with("SHIFT", "SYMBOL")?, with("SYMBOL", name)?]);
        }
        let symbol = self
            .symbols
            .iter()
            .find_map(|(held, pairs)| with(held, key_of_pair(pairs, character)?));
        let chord = symbol.or_else(|| match character {
            '\n' => self.key("ENTER"),
            ' ' => self.key("SPACE"),
            'A'..='Z' if self.shift_gives_capitals => with("SHIFT", &character.to_string()),
            _ => self.key(&character.to_string()),
        });
        Some(vec![chord?])
    }
}
