//! Ways to make a port smaller, which are tried in turn until it fits.

use std::collections::BTreeMap;

use crate::code::Piece;
use crate::target::Target;
use crate::tree::{Expr, Label};
use crate::write;

/// Each has the savings of those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thrift {
    None,
    NoRemarks,
    /// Frequent numbers are kept in variables, and the others in quotes.
    CheapNumbers,
    /// Strings of unknown length get less room in arrays.
    ShortStrings,
}

impl Thrift {
    pub fn steps(target: &Target) -> Vec<Self> {
        let all = [
            Self::None,
            Self::NoRemarks,
            Self::CheapNumbers,
            Self::ShortStrings,
        ];
        let count = if target.has_dear_numbers {
            all.len()
        } else {
            2
        };
        all[..count].to_vec()
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Constant {
    Bits(u64),
    Line(Label),
}

fn constant(expr: &Expr) -> Option<Constant> {
    match expr {
        Expr::Number(value) => Some(Constant::Bits(value.to_bits())),
        Expr::Line(label) => Some(Constant::Line(*label)),
        _ => None,
    }
}

/// The numbers that would take less room as variables, the best savings first.
pub fn frequent_numbers(pieces: &mut [Piece]) -> Vec<Expr> {
    /// What a variable and the line that sets it take.
    const COST: usize = 26;
    let mut uses: BTreeMap<Constant, (Expr, usize)> = BTreeMap::new();
    for expr in pieces.iter_mut().flat_map(counted_expressions) {
        expr.walk(&mut |part| {
            let digits = part
                .constant()
                .map_or(4, |value| write::number(value).len());
            if let Some(key) = constant(part) {
                uses.entry(key).or_insert((part.clone(), 0)).1 += digits + 1;
            }
        });
    }
    let mut all: Vec<_> = uses.into_values().filter(|own| own.1 > COST).collect();
    all.sort_by_key(|own| std::cmp::Reverse(own.1));
    all.into_iter().map(|own| own.0).collect()
}

/// Only one of an IF's two conditions is written.
fn counted_expressions(piece: &mut Piece) -> Vec<&mut Expr> {
    let count = if matches!(piece, Piece::If { .. }) {
        1
    } else {
        usize::MAX
    };
    piece.expressions_mut().into_iter().take(count).collect()
}

/// Puts each variable in place of its number.
pub fn replace_numbers(pieces: &mut [Piece], pairs: &[(Expr, Expr)]) {
    let variables: BTreeMap<_, _> = pairs.iter().map(|own| (constant(&own.0), &own.1)).collect();
    for expr in pieces.iter_mut().flat_map(Piece::expressions_mut) {
        expr.rewrite(&mut |part| {
            if let Some(variable) = variables.get(&constant(part)) {
                *part = (*variable).clone();
            }
        });
    }
}
