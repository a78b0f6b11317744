//! One BASIC program: its text, tokens, syntax tree, flow and faults.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

pub mod check;
mod diagnostic;
pub mod dialect;
pub mod flow;
mod lister;
pub mod listing;
mod number;
mod program;
mod request;
mod source;
pub mod syntax;
pub mod tokenize;
pub mod variables;

pub use diagnostic::{Diagnostic, Findings, Place, Severity};
pub use dialect::{Dialect, Keyword, character, code_of};
pub use lister::{list, list_line, list_text};
pub use listing::{Listing, SourceLine};
pub use number::{stored_form, stored_value};
pub use program::{Line, Program};
pub use request::Request;
pub use source::Mentions;
pub use syntax::Source;
pub use tokenize::{Escapes, Spelling, tokenize, tokenize_command};
