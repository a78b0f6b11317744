//! Keys: those that the visitor presses, and those that are drawn.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use typein_model::Model;
use typein_player::{Finger, Named, keyboard};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HostKey {
    finger: u32,
    /// As in a `KeyboardEvent`.
    key: String,
    /// What it would type on its own.
    bare: String,
    control: bool,
    shift: bool,
    alt: bool,
    is_repeat: bool,
}

impl From<HostKey> for typein_player::HostKey {
    fn from(key: HostKey) -> Self {
        Self {
            finger: Finger(key.finger.into()),
            named: Named::from_name(&key.key),
            typed: key.key.parse().ok(),
            bare: key.bare.parse().ok(),
            control: key.control,
            shift: key.shift,
            alt: key.alt,
            is_repeat: key.is_repeat,
        }
    }
}

#[derive(Deserialize, Tsify)]
pub struct Joystick {
    up: bool,
    down: bool,
    left: bool,
    right: bool,
    fire: bool,
}

impl From<Joystick> for typein_machines::Joystick {
    fn from(stick: Joystick) -> Self {
        Self {
            up: stick.up,
            down: stick.down,
            left: stick.left,
            right: stick.right,
            fire: stick.fire,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Keyboard {
    rows: Vec<Vec<Cap>>,
}

#[derive(Serialize, Tsify)]
pub struct Cap {
    /// Empty for a gap.
    name: String,
    width: f32,
    label: String,
    legends: Vec<Legend>,
}

#[derive(Serialize, Tsify)]
pub struct Legend {
    /// A class in the style sheet.
    mode: String,
    face: Face,
    how: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Face {
    Text(String),
    Glyph(Vec<u8>),
    Colour { name: String, rgb: u32 },
}

impl From<keyboard::Legend> for Legend {
    fn from(legend: keyboard::Legend) -> Self {
        let mode = match legend.mode {
            keyboard::Mode::Keyword => "keyword",
            keyboard::Mode::Shift => "shift",
            keyboard::Mode::Symbol => "symbol",
            keyboard::Mode::Function => "function",
            keyboard::Mode::FunctionShift => "function-shift",
            keyboard::Mode::Graphics => "graphics",
            keyboard::Mode::Commodore => "commodore",
            keyboard::Mode::Control => "colours",
        };
        let face = match legend.face {
            keyboard::Face::Text(text) => Face::Text(text),
            keyboard::Face::Glyph(rows) => Face::Glyph(rows.into()),
            keyboard::Face::Colour { name, rgb } => Face::Colour {
                name: name.into(),
                rgb,
            },
        };
        Self {
            mode: mode.into(),
            face,
            how: legend.how.into(),
        }
    }
}

impl Keyboard {
    pub fn of(model: Model) -> Self {
        let cap = |cap: keyboard::Cap| Cap {
            name: cap.name.into(),
            width: cap.width,
            label: cap.label,
            legends: cap.legends.into_iter().map(Legend::from).collect(),
        };
        let row = |row: Vec<keyboard::Cap>| row.into_iter().map(cap).collect();
        Self {
            rows: keyboard::rows(model).into_iter().map(row).collect(),
        }
    }
}
