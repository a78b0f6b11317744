//! The facts that tell one target from another.

use std::ops::RangeInclusive;

use typein_basic::Source;
use typein_basic::syntax::Grammar;
use typein_basic::syntax::sources::Profile;
use typein_model::Model;

use crate::routines::Routine;

/// The two families of BASIC, which differ in their logic, strings, arrays, loops and INPUT.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Sinclair,
    Microsoft,
}

/// How PRINT is told where to print.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placing {
    At,
    Cell,
    /// By the lines of `Routine::MoveTo`.
    Apart,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Data {
    /// It has no READ, so the items are kept in strings.
    Missing,
    /// Each item is an expression, and RESTORE takes a line.
    Expressions,
    Text,
}

/// The notes that it can play.
pub struct Tones {
    pub hertz: RangeInclusive<f64>,
    pub seconds: RangeInclusive<f64>,
}

pub struct Target {
    pub model: Model,
    pub language: Language,
    pub data: Data,
    pub placing: Placing,
    /// The bytes that a program and its variables may take.
    pub memory: usize,
    /// What arrays of strings of unknown length may take, where each string has a fixed room.
    pub bytes_for_strings: f64,
    /// The string space that it starts with, if it needs to be told of more.
    pub string_space: Option<f64>,
    /// The most half-made strings that it can hold in one expression.
    pub strings_in_hand: usize,
    /// The most text that one PRINT or DATA is given, so that it can be typed.
    pub longest_statement: usize,
    pub has_colons: bool,
    /// Its characters have codes of their own, and not ASCII.
    pub has_zx81_codes: bool,
    /// It keeps six more bytes with each number in a program, and is short of memory.
    pub has_dear_numbers: bool,
    /// PRINT stops or asks when the screen is full.
    pub fills_up: bool,
    /// The end of a row clears what is left of it.
    pub wipes_rows: bool,
    /// INPUT reads its answer from the screen, and an empty one changes nothing.
    pub reads_screen: bool,
    /// Keys come from a statement, and not from INKEY$.
    pub gets_keys: bool,
    /// It has RND(6) for a die, STRING$, INSTR, FIX, LINE INPUT and PRINT USING.
    pub is_extended: bool,
    pub has_spc: bool,
    /// INPUT can show a prompt.
    pub has_prompts: bool,
    /// A tapped key is easily missed.
    pub misses_keys: bool,
    /// Small letters look wrong, and its keys give capitals.
    pub wants_capitals: bool,
    /// Its keys can give small letters.
    pub types_small_letters: bool,
    /// PAUSE 0 waits for a key.
    pub zero_pause_waits: bool,
    /// CLEAR and RUN also clear the screen, and CLEAR leaves READ where it was.
    pub clear_clears_screen: bool,
    pub can_set_clock: bool,
    /// Its own spellings of the syntax tree's keywords.
    pub spellings: &'static [(&'static str, &'static str)],
    /// The starts of names that are its own.
    pub reserved_names: &'static [&'static str],
    /// The first of six codes that stand for cursor codes in strings; `None` if it has its own.
    pub spare_codes: Option<u8>,
    /// The code with which DIM fills a string.
    pub blank: f64,
    pub screen_address: Option<f64>,
    /// The width and height of what `Routine::Dot` and `Routine::FineLine` draw on.
    pub dots: (usize, usize),
    pub fine_dots: Option<(usize, usize)>,
    pub tones: Option<Tones>,
    /// Expressions in its own BASIC.
    pub random: &'static str,
    pub clock: &'static str,
    pub fresh_seed: &'static str,
    pub row: &'static str,
    pub column: &'static str,
    /// Its own texts for routines.
    pub routines: &'static [(Routine, &'static str)],
}

impl Target {
    pub fn is_sinclair(&self) -> bool {
        self.language == Language::Sinclair
    }

    pub fn profile(&self) -> &'static Profile {
        Source::Machine(self.model).profile()
    }

    pub fn columns(&self) -> usize {
        self.profile().columns
    }

    /// The most that is put on a row. The last column stays free, as printing there ends the row
    /// on some machines and not on others.
    pub fn edge(&self) -> usize {
        self.columns() - 1
    }

    pub fn rows(&self) -> usize {
        self.profile().rows
    }

    pub fn has_statement(&self, keyword: &str) -> bool {
        Grammar::machine(self.model).statement(keyword).is_some()
    }

    pub fn has_function(&self, keyword: &str) -> bool {
        Grammar::machine(self.model).function(keyword).is_some()
    }

    /// Whether a source's screen, characters, blocks and notes are just like its own.
    pub fn is_kin(&self, source: &Profile) -> bool {
        source.codes == Some(self.model) && source.columns == self.columns()
    }

    pub fn end_word(&self) -> &'static str {
        if self.is_sinclair() { "STOP" } else { "END" }
    }

    pub fn text_of(&self, routine: Routine) -> &'static str {
        let own = self.routines.iter().find(|own| own.0 == routine);
        own.map_or(routine.definition().text, |own| own.1)
    }

    pub fn can(&self, routine: Routine) -> bool {
        !self.text_of(routine).is_empty()
    }
}
