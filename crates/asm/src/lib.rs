//! An assembler and disassembler for the 6502, Z80 and 6809. `docs/assembler.md` describes the language.
//!
//! Source goes through `source` (includes, macros, conditions) and `parse` to become sections of statements.
//! `passes` then encodes them and `layout` packs them, in turn, until no address moves.

mod expr;
mod float;
mod isa;
mod layout;
mod output;
mod parse;
mod passes;
mod source;
mod token;

use std::fmt;
use std::rc::Rc;

pub use isa::{Cpu, Instruction, disassemble};
pub use output::{Assembly, Image};

/// Assembles the file `root`. `read` gives the text of a file, or the reason why it cannot.
///
/// ```
/// let source = "cpu 6502\nimage \"demo\", $E000, 4\npin $E000\nstart: jmp start";
/// let assembly = typein_asm::assemble("demo.asm", &mut |_| Ok(source.to_owned())).unwrap();
/// assert_eq!(assembly.images[0].bytes, [0x4C, 0x00, 0xE0, 0xFF]);
/// ```
pub fn assemble(
    root: &str,
    read: &mut dyn FnMut(&str) -> Result<String, String>,
) -> Result<Assembly, Errors> {
    let program = source::read_program(root, read)?;
    passes::run(&program)
}

/// A line of a source file.
#[derive(Clone, Debug)]
struct Place {
    file: Rc<str>,
    line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Every fault found, each as `file:line: cause`.
#[derive(Debug, Default)]
pub struct Errors(Vec<String>);

impl Errors {
    fn add(&mut self, place: &Place, cause: impl fmt::Display) {
        self.0.push(format!("{place}: {cause}"));
    }

    fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() {
            Ok(value)
        } else {
            Err(self)
        }
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("\n"))
    }
}

impl std::error::Error for Errors {}

/// A result whose error is a cause that still lacks its place.
type Outcome<T> = Result<T, String>;
