//! Plans each array: its first subscript, its bounds, and how a Sinclair holds its strings.

use std::collections::{BTreeMap, BTreeSet};

use super::ranges::Ranges;
use crate::context::Context;
use crate::meaning::Family;
use crate::thrift::Thrift;
use crate::tree::{Datum, Expr, Flow, Program, Statement, text, variable_of};

const IMPLICIT_BOUND: f64 = 10.0;
/// For a bound that cannot be known, where the array must be made before it is.
const ASSUMED_BOUND: f64 = 100.0;
/// The room for a string whose length cannot be known: least, usual and most.
const LEAST_ROOM: f64 = 8.0;
const USUAL_LENGTH: f64 = 32.0;
const MOST_ROOM: f64 = 80.0;
pub const LONGEST_STRING: f64 = 255.0;

/// How ordinary strings lie in a Sinclair's array.
#[derive(Clone, Copy, PartialEq)]
pub enum Rows {
    /// All have this length.
    Even(f64),
    /// The first character of each gives its length, which is at most this.
    Counted(f64),
}

#[derive(Clone, Default)]
pub struct Array {
    /// For each subscript: whether 1 is added to it, and its greatest bound.
    pub shifts: Vec<bool>,
    pub bounds: Vec<f64>,
    pub rows: Option<Rows>,
    /// The steps that make it.
    pub dims: Vec<usize>,
    pub is_remade: bool,
}

pub fn plan(
    program: &Program,
    flow: &Flow,
    ranges: &Ranges,
    context: Context,
    thrift: Thrift,
) -> BTreeMap<String, Array> {
    let (meaning, target) = (context.meaning, context.target);
    let mut arrays: BTreeMap<String, Array> = BTreeMap::new();
    let may_shift = target.is_sinclair() && meaning.family != Family::Sinclair;
    for (at, step) in program.steps.iter().enumerate() {
        for expr in step.statement.expressions() {
            expr.walk(&mut |part| {
                let Expr::Element(name, subscripts) = part else {
                    return;
                };
                let array = arrays.entry(name.clone()).or_default();
                let rank = program
                    .fixed
                    .get(name)
                    .copied()
                    .unwrap_or(subscripts.len())
                    .max(array.shifts.len());
                array.shifts.resize(rank, false);
                array.bounds.resize(rank, 0.0);
                let is_dim =
                    matches!(step.statement, Statement::Dim(_)) && std::ptr::eq(part, expr);
                array.dims.extend(is_dim.then_some(at));
                for ((shift, bound), range) in array
                    .shifts
                    .iter_mut()
                    .zip(&mut array.bounds)
                    .zip(subscripts.iter().map(|own| ranges.of(own)))
                {
                    *shift |= may_shift && range.low < 1.0;
                    *bound = if is_dim {
                        bound.max(range.high.ceil())
                    } else {
                        *bound
                    };
                }
            });
        }
    }
    let longest = |name: &String| ranges.of(&Expr::Element(name.clone(), Vec::new())).high;
    let unknown = arrays
        .keys()
        .filter(|name| name.ends_with('$') && longest(name) > 200.0)
        .count();
    let share = target.bytes_for_strings
        / unknown as f64
        / if thrift >= Thrift::ShortStrings {
            4.0
        } else {
            1.0
        };
    let most = if thrift >= Thrift::CheapNumbers {
        USUAL_LENGTH
    } else {
        MOST_ROOM
    };
    for (name, array) in &mut arrays {
        let comes_again = |start: usize| {
            let clears = |at: usize| {
                matches!(
                    program.steps[at].statement,
                    Statement::Run(_) | Statement::ClearVariables
                )
            };
            flow.meets(start, |at| {
                at.and_then(|at| {
                    if clears(at) {
                        Some(false)
                    } else {
                        array.dims.contains(&at).then_some(true)
                    }
                })
            })
        };
        // Many books' programs go back over their DIM, as the BASICs before Microsoft's allowed.
        let is_forgiven = !meaning.is_native && array.bounds.iter().all(|own| own.is_finite());
        array.is_remade = (meaning.is_sinclair_like() || is_forgiven)
            && !target.is_sinclair()
            && array.dims.iter().any(|dim| comes_again(*dim));
        if array.dims.is_empty() {
            array.bounds.fill(IMPLICIT_BOUND);
        }
        if target.is_sinclair() && name.ends_with('$') && !program.fixed.contains_key(name) {
            let longest = longest(name);
            let room = (share / array.size()).floor().clamp(LEAST_ROOM, most);
            let counted = Rows::Counted(if longest <= 200.0 {
                longest.max(1.0)
            } else {
                room.max(longest_literal(program))
            });
            array.rows = Some(even_length(program, name).map_or(counted, Rows::Even));
        }
    }
    arrays
}

fn text_length(datum: &Datum) -> usize {
    if let Datum::Bare(text) | Datum::Value(Expr::Text(text)) = datum {
        text.len()
    } else {
        0
    }
}

fn longest_literal(program: &Program) -> f64 {
    let lengths = program.steps.iter().flat_map(|step| match &step.statement {
        Statement::Let(Expr::Element(..), Expr::Text(text)) => vec![text.len()],
        Statement::Data(data) => data.iter().map(text_length).collect(),
        _ => Vec::new(),
    });
    lengths.max().unwrap_or(0).min(200) as f64
}

/// The length of an array's strings, if it is only filled from DATA that are all as long.
fn even_length(program: &Program, name: &str) -> Option<f64> {
    let (mut lengths, mut is_read) = (BTreeSet::new(), false);
    for step in &program.steps {
        let is_set = step
            .statement
            .targets()
            .into_iter()
            .any(|target| matches!(target.base(), Expr::Element(own, _) if own == name));
        let is_empty = |expr: &Expr| *expr == text("");
        match &step.statement {
            Statement::Data(data) => lengths.extend(data.iter().map(text_length)),
            Statement::Read(_) => is_read |= is_set,
            Statement::Dim(_) => {}
            Statement::If(Expr::Binary(_, left, right))
                if variable_of(left).is_some_and(|own| own.0 == name) && is_empty(right) =>
            {
                return None;
            }
            _ if is_set => return None,
            _ => {}
        }
    }
    lengths
        .first()
        .filter(|length| **length > 0 && lengths.len() == 1 && is_read)
        .map(|length| *length as f64)
}

impl Array {
    pub fn known_bounds(&self) -> impl Iterator<Item = f64> {
        let assumed = ASSUMED_BOUND
            .powf(1.0 / self.bounds.len() as f64)
            .max(2.0 * IMPLICIT_BOUND)
            .round();
        self.bounds
            .iter()
            .map(move |bound| if bound.is_finite() { *bound } else { assumed })
    }

    fn size(&self) -> f64 {
        self.known_bounds().map(|bound| bound + 1.0).product()
    }
}

/// About how many bytes the variables need: themselves, and the strings that lie apart from them.
pub fn workspace(
    program: &Program,
    arrays: &BTreeMap<String, Array>,
    ranges: &Ranges,
    context: Context,
) -> [f64; 2] {
    let is_made = |statement: &&Statement| {
        !matches!(
            statement,
            Statement::Read(_) | Statement::Dim(_) | Statement::Let(_, Expr::Text(_))
        )
    };
    let made = program
        .statements()
        .filter(is_made)
        .flat_map(Statement::targets);
    let made: BTreeSet<_> = made.filter_map(|own| variable_of(own.base())).collect();
    let (mut own, mut strings) = (0.0, 0.0);
    for variable in BTreeSet::from_iter(program.variables()) {
        let (name, is_array) = variable.clone();
        let array = arrays.get(&name).filter(|_| is_array);
        let count = array.map_or(1.0, Array::size);
        let expr = if is_array {
            Expr::Element(name.clone(), Vec::new())
        } else {
            Expr::Variable(name.clone())
        };
        // On the CoCo and the VIC-20, a string from the program's text stays there.
        let stays = !context.target.is_sinclair()
            && !made.contains(&variable)
            && !program.fixed.contains_key(&name);
        let length = match (array.and_then(|own| own.rows), ranges.of(&expr).high) {
            _ if !expr.is_string() || stays => 0.0,
            (Some(Rows::Even(length) | Rows::Counted(length)), _) => length + 1.0,
            (_, longest @ ..=LONGEST_STRING) => longest,
            _ if is_array => USUAL_LENGTH / 2.0,
            _ if context.target.is_sinclair() => USUAL_LENGTH,
            _ => USUAL_LENGTH * 3.0,
        };
        let has_slots = !(context.target.is_sinclair() && expr.is_string());
        own += 7.0
            + if has_slots && is_array {
                5.0 * count
            } else {
                0.0
            };
        strings += length * count;
    }
    [own, strings]
}
