//! `typein lsp`: a language server on standard input and output. All that it knows of BASIC comes
//! from `assist`.

mod answers;
mod document;
mod server;

pub use server::serve;
