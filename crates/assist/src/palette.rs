//! The characters that a machine has and a keyboard of today lacks.

use std::ops::RangeInclusive;

use typein_basic::{character, list_text};
use typein_model::Model;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graphic {
    pub code: u8,
    /// What spells it inside a string.
    pub text: String,
    /// For a tooltip or a screen reader.
    pub name: String,
    /// The character of Unicode that looks like it.
    pub look: Option<char>,
    /// It moves the cursor or changes the colour, and has no shape of its own.
    pub is_control: bool,
}

const CONTROL: &str = "control code";

/// Runs of codes, each with what they are.
type Runs = &'static [(RangeInclusive<u8>, &'static str)];

const ZX81: Runs = &[
    (1..=7, "block"),
    (128..=135, "block"),
    (8..=10, "grey"),
    (136..=138, "grey"),
    (12..=12, "sign"),
    (139..=191, "inverse"),
];

const SPECTRUM: Runs = &[
    (129..=143, "block"),
    (144..=164, "user-defined graphic"),
    (96..=96, "sign"),
    (127..=127, "sign"),
];

const COCO: Runs = &[
    (128..=128, "black block"),
    (129..=143, "green block"),
    (145..=159, "yellow block"),
    (161..=175, "blue block"),
    (177..=191, "red block"),
    (193..=207, "buff block"),
    (209..=223, "cyan block"),
    (225..=239, "magenta block"),
    (241..=255, "orange block"),
];

const VIC20: Runs = &[
    (147..=147, CONTROL),
    (17..=19, CONTROL),
    (145..=146, CONTROL),
    (157..=157, CONTROL),
    (28..=31, CONTROL),
    (144..=144, CONTROL),
    (5..=5, CONTROL),
    (156..=156, CONTROL),
    (158..=159, CONTROL),
    (161..=221, "graphic"),
    (223..=223, "graphic"),
    (92..=92, "sign"),
    (255..=255, "sign"),
];

/// In the order in which to show them.
pub fn palette(model: Model) -> Vec<Graphic> {
    let graphic = |code: u8, kind: &str| {
        let text = list_text(model, &[code]);
        let look = character(model, code);
        let shown = look.map_or_else(|| text.clone(), String::from);
        Graphic {
            code,
            name: format!("{kind} {shown}, code {code}"),
            text,
            look,
            is_control: kind == CONTROL,
        }
    };
    let runs = [ZX81, SPECTRUM, COCO, VIC20][model as usize].iter();
    runs.flat_map(|(codes, kind)| codes.clone().map(|code| graphic(code, kind)))
        .collect()
}
