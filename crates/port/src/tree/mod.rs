//! The porter's own tree. It has fewer forms than any one BASIC, and each means one thing.

mod arithmetic;
mod expr;
mod program;
mod statement;

pub use arithmetic::{call, floor, text};
pub use expr::{Expr, Function, Label, variable_of};
pub use program::{Flow, Program, Step};
pub use statement::{Datum, Echo, Input, Item, Loop, Part, Print, Statement};
pub use typein_basic::syntax::{Glyph, Op, glyphs, plain_text};
pub use typein_basic::variables::Variable;

pub const SPACE: Glyph = Glyph::Plain(' ');
