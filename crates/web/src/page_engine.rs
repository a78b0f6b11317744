//! The one-file page's engine: the browser's host for [`typein_player`], with no reader or porter.
//!
//! An engine holds no behaviour of its own. It turns JavaScript's values into the player's and
//! back, and `tsify` writes their TypeScript types.

// It never opens a listing, so it offers no choices.
#![allow(dead_code)]

mod keys;
mod machine;
mod paper;
mod problem;
mod request;
