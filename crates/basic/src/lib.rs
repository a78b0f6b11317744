//! One BASIC program: its text, tokens, syntax tree, flow and faults.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

pub mod check;
mod diagnostic;
pub mod dialect;
mod file;
mod findings;
pub mod flow;
pub mod identify;
mod lister;
mod listing;
mod mentions;
mod number;
mod problem;
mod program;
mod request;
mod saved_variable;
mod spelling;
pub mod syntax;
pub mod tokenize;
pub mod variables;

pub use diagnostic::{Code, Diagnostic, Fix, Severity};
pub use dialect::{Dialect, Keyword, character, code_of};
pub use file::{FileText, Place};
pub use findings::{Findings, Note};
pub use lister::{list, list_line, list_text};
pub use listing::{LineMap, Listing, SourceLine};
pub use mentions::{Label, LabelKind, Mentions};
pub use number::{stored_form, stored_value};
pub use program::{Line, Program};
pub use request::{Choice, Request};
pub use saved_variable::SavedVariable;
pub use spelling::{Escapes, Spelling};
pub use syntax::Source;
pub use tokenize::{tokenize, tokenize_command};
