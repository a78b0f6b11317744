//! Which variables have been set when a statement reads them.

use std::collections::BTreeMap;

use crate::flow::{Analysis, Flow, Node};
use crate::syntax::{Expr, ExprKind, Statement, Step};

/// A name, and whether it is an array's.
pub type Variable = (String, bool);

pub fn variable_of(expr: &Expr) -> Option<Variable> {
    match &expr.kind {
        ExprKind::Variable(name) => Some((name.clone(), false)),
        ExprKind::Element(name, _) => Some((name.clone(), true)),
        _ => None,
    }
}

/// What a step does to all variables at once.
#[derive(Clone, Copy, PartialEq)]
pub enum Sweep {
    Clears,
    MayLoad,
    Unknown,
}

/// A step that reads and sets variables.
pub trait UsesVariables: Node {
    /// The variables that it needs to exist, and those that it makes.
    fn uses(&self) -> (Vec<Variable>, Vec<Variable>);

    fn sweep(&self) -> Option<Sweep>;
}

impl UsesVariables for Step {
    fn uses(&self) -> (Vec<Variable>, Vec<Variable>) {
        uses(&self.statement)
    }

    fn sweep(&self) -> Option<Sweep> {
        match self.statement {
            Statement::Command("RUN" | "CLEAR" | "CLR", _) => Some(Sweep::Clears),
            Statement::Command("LOAD" | "MERGE", _) => Some(Sweep::MayLoad),
            Statement::Faulty => Some(Sweep::Unknown),
            _ => None,
        }
    }
}

/// The variables that a statement needs to exist, and those that it makes.
fn uses(statement: &Statement) -> (Vec<Variable>, Vec<Variable>) {
    let is_dim = matches!(statement, Statement::Dim(_));
    let made: Vec<&Expr> = statement
        .targets()
        .into_iter()
        .filter(|target| is_dim || matches!(target.kind, ExprKind::Variable(_)))
        .collect();
    let mut needed = Vec::new();
    for expr in statement.expressions() {
        let is_made = made.iter().any(|target| std::ptr::eq(*target, expr));
        let parts = if is_made { expr.operands() } else { vec![expr] };
        parts
            .into_iter()
            .for_each(|part| part.walk(&mut |part| needed.extend(variable_of(part))));
    }
    let made: Vec<Variable> = made.into_iter().filter_map(variable_of).collect();
    match statement {
        Statement::Define { .. } | Statement::Data(_) | Statement::Next(_) => needed.clear(),
        // `INPUT i,a(i)` sets one before it needs the other.
        Statement::Input { .. } | Statement::Read(_) => {
            needed.retain(|variable| !made.contains(variable))
        }
        _ => {}
    }
    (needed, made)
}

/// A bit for each variable that has been set: on every path, or on some.
struct SetVariables {
    sweeps: Vec<Option<Sweep>>,
    made: Vec<Vec<usize>>,
    on_every_path: bool,
}

impl Analysis for SetVariables {
    type State = Vec<u64>;

    fn step(&self, at: usize, _: usize, state: &mut Vec<u64>) {
        match (self.sweeps[at], self.on_every_path) {
            (Some(Sweep::Clears), true) => state.fill(0),
            (Some(Sweep::Unknown), _) | (Some(Sweep::MayLoad), false) => state.fill(u64::MAX),
            _ => {}
        }
        self.made[at]
            .iter()
            .for_each(|bit| state[bit / 64] |= 1 << (bit % 64));
    }

    fn join(&self, state: &mut Vec<u64>, other: &Vec<u64>) {
        for (own, other) in state.iter_mut().zip(other) {
            *own = if self.on_every_path {
                *own & other
            } else {
                *own | other
            };
        }
    }

    fn resume(&self, at_call: &Vec<u64>, state: &mut Vec<u64>) {
        state
            .iter_mut()
            .zip(at_call)
            .for_each(|(own, earlier)| *own |= earlier);
    }
}

/// Each variable that is read before it is set, with the first step that does so. With `certainly`,
/// only those that no path has set. With `strings_are_arrays`, `A$` and `A$(1)` are the same
/// variable.
pub fn read_unset<N: UsesVariables>(
    flow: &Flow<N>,
    certainly: bool,
    strings_are_arrays: bool,
) -> BTreeMap<Variable, usize> {
    let mut bits: BTreeMap<Variable, usize> = BTreeMap::new();
    let mut bits_of = |variables: Vec<Variable>| -> Vec<usize> {
        let numbered = variables.into_iter().map(|(name, is_array)| {
            let (next, is_array) = (
                bits.len(),
                is_array && !(strings_are_arrays && name.ends_with('$')),
            );
            *bits.entry((name, is_array)).or_insert(next)
        });
        numbered.collect()
    };
    let all = flow.steps.iter().map(N::uses);
    let (needed, made): (Vec<_>, Vec<_>) = all
        .map(|(needed, made)| (bits_of(needed), bits_of(made)))
        .unzip();
    let analysis = SetVariables {
        sweeps: flow.steps.iter().map(N::sweep).collect(),
        made,
        on_every_path: !certainly,
    };
    let states = flow.solve(&analysis, vec![0; bits.len().div_ceil(64)]);
    let mut first_reads = BTreeMap::new();
    for (at, (state, needed)) in states.iter().zip(needed).enumerate() {
        let is_unset = |bit: &usize| {
            state
                .as_ref()
                .is_some_and(|state| state[bit / 64] >> (bit % 64) & 1 == 0)
        };
        for bit in needed.into_iter().filter(is_unset) {
            first_reads.entry(bit).or_insert(at);
        }
    }
    bits.into_iter()
        .filter_map(|(variable, bit)| Some((variable, *first_reads.get(&bit)?)))
        .collect()
}
