//! BASIC as text and as tokens: document, listing, syntax tree, checks, ports, stored program; and back to text.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

mod check;
mod diagnostic;
mod dialect;
mod document;
mod flow;
mod lister;
mod listing;
mod number;
mod port;
mod prepare;
mod program;
mod syntax;
mod tokenize;
mod variables;

pub use diagnostic::{Diagnostic, Place, Severity};
pub use dialect::{Dialect, Keyword, character, code_of};
pub use lister::{list, list_line, list_text};
pub use listing::{Listing, SourceLine};
pub use number::{stored_form, stored_value};
pub use prepare::{Findings, Prepared, Request, Source, check, prepare};
pub use program::{Line, Program};
pub use tokenize::{Escapes, Spelling, tokenize, tokenize_command};
