//! The memory that a program in Microsoft BASIC needs beside its text, as far as the text shows.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use typein_basic::check::significant;
use typein_basic::identify::addresses;
use typein_basic::syntax::{Expr, ExprKind, Op, Statement, Tree};
use typein_model::{Model, Ram};

/// In bytes.
const SCALAR: usize = 7;
const ARRAY_HEAD: usize = 7;
const USUAL_STRING_SPACE: usize = 200;
/// Guesses at the length of a string that is typed or worked out, and of one that is added to.
const SHORT_STRING: usize = 12;
const GROWING_STRING: usize = 40;
/// An array that has no DIM has this many elements in each direction.
const USUAL_BOUND: usize = 11;

pub const ANY_RAM: RangeInclusive<Ram> = Ram(0)..=Ram(u8::MAX);

#[derive(Default)]
struct Variable {
    /// 0 for a scalar.
    elements: usize,
    /// Of each string that is not simply text in the program.
    length: usize,
}

pub struct Needs {
    /// Scalars and arrays.
    pub variables: usize,
    /// A modest guess.
    pub strings: usize,
    /// The program says itself how much string space it wants.
    clears: bool,
}

/// The greatest value that a bound is seen to have.
fn value_of(expr: &Expr, constants: &BTreeMap<&str, f64>) -> Option<f64> {
    match &expr.kind {
        ExprKind::Variable(name) => constants.get(name.as_str()).copied(),
        ExprKind::Binary(op, left, right) => {
            let left = value_of(left, constants)?;
            let right = value_of(right, constants)?;
            match op {
                Op::Add => Some(left + right),
                Op::Subtract => Some(left - right),
                Op::Multiply => Some(left * right),
                Op::Divide => Some(left / right),
                Op::Power => Some(left.powf(right)),
                _ => None,
            }
        }
        _ => expr.constant(),
    }
}

fn key(expr: &Expr) -> Option<(String, bool)> {
    match &expr.kind {
        ExprKind::Variable(name) => Some((significant(name), false)),
        ExprKind::Element(name, _) => Some((significant(name), true)),
        _ => None,
    }
}

/// The length of the string that a statement gives to `target`; 0 if it stays in the program.
fn string_length(statement: &Statement, target: &Expr) -> usize {
    match statement {
        _ if !target.is_string() => 0,
        Statement::Dim(_) | Statement::Read(_) => 0,
        Statement::Let(_, value) if value.text().is_some() => 0,
        Statement::Let(_, value) if value.contains(&|part| key(part) == key(target)) => {
            GROWING_STRING
        }
        Statement::Let(_, value) if value.contains(&|part| part.is_call(&["STRING$"])) => {
            GROWING_STRING
        }
        _ => SHORT_STRING,
    }
}

impl Needs {
    pub fn of(tree: &Tree, model: Model) -> Self {
        let mut constants = BTreeMap::new();
        let mut all: BTreeMap<(String, bool), Variable> = BTreeMap::new();
        for statement in tree.statements() {
            if let Statement::Let(target, value) = statement
                && let ExprKind::Variable(name) = &target.kind
                && let Some(value) = value_of(value, &constants)
            {
                let known = constants.entry(name.as_str()).or_insert(value);
                *known = known.max(value);
            }
            for target in statement.targets() {
                let Some(name) = key(target) else { continue };
                let variable = all.entry(name).or_default();
                variable.length = variable.length.max(string_length(statement, target));
                let is_dim = matches!(statement, Statement::Dim(_));
                if let ExprKind::Element(_, bounds) = &target.kind
                    && (is_dim || variable.elements == 0)
                {
                    let bound = |expr| value_of(expr, &constants).filter(|_| is_dim);
                    let sizes = bounds
                        .iter()
                        .map(|own| bound(own).map_or(USUAL_BOUND, |own| (own + 1.0) as usize));
                    variable.elements = sizes.fold(1, usize::saturating_mul).min(u16::MAX.into());
                }
            }
        }
        let size = |((name, _), variable): (&(String, bool), &Variable)| {
            let element = match (name.chars().last(), model) {
                (Some('%'), _) => 2,
                (Some('$'), Model::Vic20) => 3,
                _ => 5,
            };
            if variable.elements == 0 {
                SCALAR
            } else {
                ARRAY_HEAD + variable.elements * element
            }
        };
        let clears = |own: &Statement| own.is_command(&["CLEAR"]) && !own.expressions().is_empty();
        Self {
            variables: all.iter().map(size).sum(),
            strings: all
                .values()
                .map(|own| own.length * own.elements.max(1))
                .sum(),
            clears: tree.statements().any(clears),
        }
    }

    /// What to give a CoCo's CLEAR, if `free` bytes are left beside the program. Too much does no
    /// harm, and the guess may be low, so it is generous.
    pub fn string_space(&self, free: usize) -> Option<u16> {
        const MARGIN: usize = 4;
        let wanted = self.strings * MARGIN;
        let room = free.saturating_sub(self.variables) * 3 / 4;
        let space = wanted.next_multiple_of(100).min(room);
        (!self.clears && space > USUAL_STRING_SPACE).then_some(space as u16)
    }
}

/// The sizes of RAM with which a VIC-20 has its screen where the program looks for it.
pub fn vic20_ram(tree: &Tree) -> RangeInclusive<Ram> {
    let used = addresses(tree);
    let uses = |range: RangeInclusive<u16>| used.iter().any(|own| range.contains(own));
    // Bit 7 of this register tells a program which half of the colour memory is in use.
    let asks = tree.has_expression(|expr| {
        matches!(&expr.kind, ExprKind::Binary(Op::And, left, right)
            if left.is_call(&["PEEK"])
                && left.operands()[0].constant() == Some(36866.0)
                && right.constant() == Some(128.0))
    });
    match (
        uses(7680..=8191) || uses(38400..=38911),
        uses(37888..=38399) && !asks,
    ) {
        (true, false) => Ram(0)..=Ram(3),
        (false, true) => Ram(8)..=*ANY_RAM.end(),
        _ => ANY_RAM,
    }
}
