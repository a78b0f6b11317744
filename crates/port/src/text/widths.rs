//! How much room printed values take.

use crate::context::Context;
use crate::plan::ranges::Ranges;
use crate::target::characters::takes_room;
use crate::tree::{Glyph, Item, SPACE};

/// The digits that are allowed for a whole number of unknown size, and for a fraction.
const DIGITS_OF_A_WHOLE: usize = 6;
const DIGITS_OF_A_FRACTION: usize = 11;
const LONGEST_STRING: f64 = 255.0;

/// A width or a column, as far as it is known.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Span {
    pub least: usize,
    pub most: usize,
}

impl Span {
    pub fn exactly(width: usize) -> Self {
        Self {
            least: width,
            most: width,
        }
    }

    pub fn up_to(most: usize) -> Self {
        Self { least: 0, most }
    }

    pub fn doubt(self) -> usize {
        self.most - self.least
    }
}

impl std::ops::Add for Span {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            least: self.least + other.least,
            most: self.most + other.most,
        }
    }
}

pub fn length(text: &[Glyph]) -> usize {
    text.iter().filter(|own| takes_room(**own)).count()
}

pub fn is_letter(glyph: &Glyph) -> bool {
    glyph.plain().is_some_and(char::is_alphabetic)
}

pub fn is_alphanumeric(glyph: &Glyph) -> bool {
    glyph.plain().is_some_and(char::is_alphanumeric)
}

pub fn trimmed(text: &[Glyph]) -> &[Glyph] {
    let start = text.iter().take_while(|own| **own == SPACE).count();
    let end = text
        .iter()
        .rposition(|own| *own != SPACE)
        .map_or(start, |last| last + 1);
    &text[start..end]
}

/// `None` for an item that does more than print on the present row.
pub fn width(item: &Item, ranges: &Ranges, context: Context) -> Option<Span> {
    let (value, is_padded) = match item {
        Item::Value(value) if let Some(text) = value.text() => {
            return Some(Span::exactly(length(text)));
        }
        Item::Value(value) => (
            value,
            context.meaning.pads_numbers || !context.target.is_sinclair(),
        ),
        Item::Digits(value) | Item::Spaces(value) => (value, false),
        Item::Native(keyword, _) if context.target.has_statement(keyword) => {
            return Some(Span::default());
        }
        _ => return None,
    };
    let range = ranges.of(value);
    if value.is_string() || matches!(item, Item::Spaces(_)) {
        let [least, most] =
            [range.low, range.high].map(|own| own.clamp(0.0, LONGEST_STRING) as usize);
        return Some(Span { least, most });
    }
    let size = range.high.max(-range.low);
    let digits = match range.is_whole {
        true if size < 1e9 => format!("{size:.0}").len(),
        true => DIGITS_OF_A_WHOLE,
        false => DIGITS_OF_A_FRACTION,
    };
    let spaces = if is_padded {
        2
    } else {
        usize::from(range.low < 0.0)
    };
    Some(Span {
        least: 1,
        most: digits + spaces,
    })
}
