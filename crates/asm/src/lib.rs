//! An assembler and disassembler for the 6502, Z80 and 6809. `docs/assembler.md` describes the
//! language.
//!
//! Source goes through `source` (includes, macros, conditions) and `parse` to become sections of
//! statements. `passes` then encodes them and `layout` packs them, in turn, until no address moves.

mod emitter;
mod error;
mod expr;
mod float;
mod isa;
mod layout;
mod output;
mod parse;
mod passes;
mod source;
mod token;

pub use error::Errors;
pub use isa::{Cpu, Instruction, disassemble};
pub use output::{Assembly, Image, Pin};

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
    assemble_for(None, root, read)
}

/// As [`assemble`], with the CPU for source that names none.
pub fn assemble_for(
    cpu: Option<Cpu>,
    root: &str,
    read: &mut dyn FnMut(&str) -> Result<String, String>,
) -> Result<Assembly, Errors> {
    passes::run(&source::read_program(cpu, root, read)?)
}
