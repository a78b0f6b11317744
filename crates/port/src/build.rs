//! Builds expressions.

use crate::tree::{Expr, glyphs};

pub fn text(characters: &str) -> Expr {
    Expr::Text(glyphs(characters))
}

pub fn call<const N: usize>(name: &'static str, arguments: [Expr; N]) -> Expr {
    Expr::Call(name, arguments.into())
}

pub fn floor(value: Expr) -> Expr {
    value
        .constant()
        .map_or_else(|| call("INT", [value]), |constant| constant.floor().into())
}
