//! The facts that tell one BASIC from another.

use typein_model::Model;

use super::addresses::{Address, Device};
use crate::syntax::tree::Statement;

/// What `RND(6)` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Random {
    Fraction,
    /// A whole number from 1 to 6; and `RND(0)` is a fraction.
    Dice,
    /// As the listing uses it.
    Either,
}

/// How screen memory holds a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenCodes {
    Ascii,
    /// Letters from 1, and the top bit for reverse.
    Commodore,
    /// The MC6847's: 64 characters, plain and inverse, and then coloured blocks.
    Motorola,
}

pub struct Profile {
    pub name: &'static str,
    pub title: &'static str,
    /// The machine that suits its listings best.
    pub nearest: Model,
    /// The machine whose character codes it shares.
    pub codes: Option<Model>,
    /// Its other control codes, each with the ASCII one that does the same; NUL if none is needed.
    pub controls: &'static [(u8, char)],
    pub columns: usize,
    pub rows: usize,
    /// The width between the places that a comma in PRINT moves to.
    pub zone: usize,
    /// The number by which TAB names the first column.
    pub first_column: usize,
    /// The width and height of what SET or PLOT draws on.
    pub dots: (usize, usize),
    /// The time of one turn of an empty FOR loop.
    pub turn_milliseconds: f64,
    pub random: Random,
    /// True is 1, and AND, OR and NOT work on truth.
    pub true_is_one: bool,
    /// A number is printed with a space on each side.
    pub pads_numbers: bool,
    /// A `%` variable and a subscript are rounded, not cut.
    pub rounds: bool,
    /// A FOR that starts past its limit does not run at all.
    pub skips_loops: bool,
    pub get_waits: bool,
    /// INPUT puts a question mark after its prompt.
    pub prompt_asks: bool,
    /// Only the first two letters of a name count.
    pub has_short_names: bool,
    /// It has PRINT@.
    pub has_cells: bool,
    /// TI and TI$ are the clock.
    pub has_ti: bool,
    /// What TIMER gains in a second.
    pub timer_rate: f64,
    pub screen_codes: ScreenCodes,
    pub addresses: &'static [Address],
    /// Keywords that show it, among the BASICs that none of the four machines has.
    pub words: &'static [&'static str],
    /// Other forms that show it.
    pub shows_in: fn(&Statement) -> bool,
}

impl Profile {
    /// What lies at an address. Applesoft writes the upper half as negative numbers.
    pub fn address(&self, number: f64) -> Option<&'static Address> {
        let number = (number as i64).rem_euclid(0x10000) as u16;
        self.addresses
            .iter()
            .find(|own| (own.first..=own.last).contains(&number))
    }

    /// The address of its first character on the screen.
    pub fn screen(&self) -> Option<u16> {
        let screen = self
            .addresses
            .iter()
            .find(|own| own.device == Device::Screen);
        screen.map(|screen| screen.first)
    }
}
