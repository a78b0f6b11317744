//! Ports arrays and assignments. A Sinclair's arrays start at 1, need a DIM, can be made again, and hold strings of one
//! length; the others' start at 0, need none up to 10, are made once, and hold any strings.

use std::collections::{BTreeMap, BTreeSet};

use typein_model::Model;

use super::build::{call, text};
use super::normal::Normal;
use super::porter::Porter;
use super::ranges::{Range, Ranges};
use super::source::{Family, Traits};
use crate::tree::Flow;
use crate::tree::variable_of;
use crate::tree::{Datum, Expr, Op, Statement};
use typein_basic::Diagnostic;

const IMPLICIT_BOUND: f64 = 10.0;
/// For a bound that cannot be known, where the array must be made before it is.
const ASSUMED_BOUND: f64 = 100.0;
/// A string whose length cannot be known gets at most this room, and all in one array at most this many bytes.
const ASSUMED_LENGTH: f64 = 32.0;
const BYTES_FOR_AN_ARRAY: f64 = 5000.0;
const LONGEST_STRING: f64 = 255.0;

/// How ordinary strings lie in a Sinclair's array.
#[derive(Clone, Copy, PartialEq)]
enum Rows {
    /// All have this length.
    Even(f64),
    /// The first character of each gives its length, which is at most this.
    Counted(f64),
}

#[derive(Clone, Default)]
pub struct Array {
    /// For each subscript: whether 1 is added to it, and its greatest bound.
    shifts: Vec<bool>,
    bounds: Vec<f64>,
    rows: Option<Rows>,
    /// The steps that make it.
    dims: Vec<usize>,
    is_remade: bool,
}

pub fn plan(
    program: &Normal,
    flow: &Flow,
    ranges: &Ranges,
    traits: &Traits,
    target: Model,
) -> BTreeMap<String, Array> {
    let mut arrays: BTreeMap<String, Array> = BTreeMap::new();
    let may_shift = target.is_sinclair() && traits.family != Family::Sinclair;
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
    for (name, array) in &mut arrays {
        let comes_again = |start: usize| {
            let clears = |at: usize| {
                program.steps[at]
                    .statement
                    .is_command(&["RUN", "CLEAR", "CLR"])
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
        array.is_remade = traits.sinclair_logic()
            && !target.is_sinclair()
            && array.dims.iter().any(|dim| comes_again(*dim));
        if array.dims.is_empty() {
            array.bounds.fill(IMPLICIT_BOUND);
        }
        if target.is_sinclair() && name.ends_with('$') && !program.fixed.contains_key(name) {
            let longest = ranges.of(&Expr::Element(name.clone(), Vec::new())).high;
            let room = (BYTES_FOR_AN_ARRAY / array.size())
                .floor()
                .clamp(8.0, ASSUMED_LENGTH);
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

fn longest_literal(program: &Normal) -> f64 {
    let lengths = program.steps.iter().flat_map(|step| match &step.statement {
        Statement::Let(Expr::Element(..), Expr::Text(text)) => vec![text.len()],
        Statement::Data(data) => data.iter().map(text_length).collect(),
        _ => Vec::new(),
    });
    lengths.max().unwrap_or(0).min(200) as f64
}

/// The length of an array's strings, if it is only filled from DATA that are all as long.
fn even_length(program: &Normal, name: &str) -> Option<f64> {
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
    fn known_bounds(&self) -> impl Iterator<Item = f64> {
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

impl Porter<'_> {
    /// The code of a space, with which DIM fills a Sinclair's strings: so it stands for the length 0.
    fn blank(&self) -> f64 {
        if self.target == Model::Zx81 {
            0.0
        } else {
            32.0
        }
    }

    fn element(&mut self, name: &str, subscripts: &[Expr]) -> Expr {
        let shifts = self.arrays[name].shifts.clone();
        let is_same = !self.traits.leans_sinclair && !self.target.is_sinclair();
        let subscripts = subscripts.iter().zip(shifts).map(|(subscript, shift)| {
            let value = if is_same {
                self.value(subscript)
            } else {
                self.whole(subscript)
            };
            if shift { value + 1.0 } else { value }
        });
        let subscripts = subscripts.collect();
        Expr::Element(self.name(name, true), subscripts)
    }

    /// An element or variable that can be written more than once.
    fn steady(&mut self, mut place: Expr) -> Expr {
        for subscript in place.operands_mut() {
            *subscript = self.repeatable(subscript.clone());
        }
        place
    }

    pub fn element_value(&mut self, name: &str, subscripts: &[Expr]) -> Expr {
        let element = self.element(name, subscripts);
        let Some(Rows::Counted(_)) = self.arrays[name].rows else {
            return element;
        };
        let row = self.steady(element);
        row.clone().slice(
            Some(2.0.into()),
            Some(call("CODE", [row]) + (1.0 - self.blank())),
        )
    }

    /// The target's own variable, if a value can be put straight into it.
    pub fn plain_target(&mut self, target: &Expr) -> Option<Expr> {
        let (name, is_array) = variable_of(target.base())?;
        let is_counted = is_array && matches!(self.arrays[&name].rows, Some(Rows::Counted(_)));
        let is_cut = target.base() != target || self.program.fixed.contains_key(&name);
        (!is_counted && (self.target.is_sinclair() || !is_cut)).then(|| self.value(target))
    }

    pub fn assign(&mut self, target: &Expr, value: &Expr) {
        match (target, value) {
            (Expr::Call("TIMER", _), _) => {
                let value = self.value(value);
                self.set_clock(value);
            }
            (Expr::Variable(name), Expr::Call(key @ ("INKEY$" | "GET$"), _))
                if !self.program.fixed.contains_key(name) =>
            {
                let variable = self.variable(name);
                let value = self.key(key, Some(variable.clone()));
                self.set(&variable, &value);
            }
            (Expr::Call(name, _), _) if !self.is_at_home() => self.refuse_hardware(name),
            (Expr::Call(..), _) => {
                let [target, value] = [target, value].map(|own| self.value(own));
                self.set(&target, &value);
            }
            _ => {
                let (length, value) = (self.ranges.of(value), self.value(value));
                self.store(target, value, length);
            }
        }
    }

    /// Assigns a value that is in the target's terms. For a string, `length` is what is known of its length.
    pub fn store(&mut self, target: &Expr, value: Expr, length: Range) {
        if let Some(place) = self.plain_target(target) {
            return self.set(&place, &value);
        }
        let (whole, from, to) = match target {
            Expr::Element(name, subscripts)
                if let Some(Rows::Counted(room)) = self.arrays[name].rows =>
            {
                return self.store_counted(
                    name,
                    subscripts,
                    value,
                    (length.high > room).then_some(room),
                );
            }
            Expr::Slice(whole, from, to) => (&**whole, from.as_deref(), to.as_deref()),
            Expr::Character(whole, place) => (&**whole, Some(&**place), Some(&**place)),
            _ => (target, None, None),
        };
        if whole.base() != whole || self.target.is_sinclair() {
            return self.refuse("assigning to this part of a string cannot be ported");
        }
        let place = self.value(whole);
        let place = self.steady(place);
        let first = from.map(|from| self.repeatable_whole(from));
        let last = if matches!(target, Expr::Character(..)) {
            first.clone()
        } else {
            to.map(|to| self.repeatable_whole(to))
        };
        let end = last
            .clone()
            .or(self.ranges.of(whole).single().map(Expr::from))
            .unwrap_or(call("LEN", [place.clone()]));
        let count = end - first.clone().unwrap_or(1.0.into()) + 1.0;
        let middle = match (count.constant(), value) {
            (Some(count), Expr::Text(mut text)) if count <= ASSUMED_LENGTH => {
                text.resize(count as usize, crate::tree::Glyph::Plain(' '));
                Expr::Text(text)
            }
            (Some(count), value) if length.single() == Some(count) => value,
            (_, value) => call(
                "LEFT$",
                [
                    value.with(Op::Add, self.repeated(count.clone(), text(" "))),
                    count,
                ],
            ),
        };
        let before = first.map(|first| call("LEFT$", [place.clone(), first - 1.0]));
        let after = last.map(|last| call("MID$", [place.clone(), last + 1.0]));
        let joined = before
            .into_iter()
            .chain([middle])
            .chain(after)
            .reduce(|left, right| left.with(Op::Add, right));
        self.set(&place, &joined.unwrap_or(text("")));
    }

    fn store_counted(&mut self, name: &str, subscripts: &[Expr], value: Expr, cut_at: Option<f64>) {
        let value = match (cut_at, &value) {
            (None, Expr::Text(_)) => value,
            (None, _) => self.repeatable(value),
            (Some(room), _) => {
                let message = format!(
                    "each string in `{name}` is cut at {room} characters on the {}",
                    self.target
                );
                self.warn(Diagnostic::warning("assumed", message));
                let held = self.hold(&value);
                let cut = held.clone().slice(None, Some(room.into()));
                self.when(
                    &call("LEN", [held.clone()]).with(Op::Greater, room),
                    |porter| porter.set(&held, &cut),
                );
                held
            }
        };
        let length = if let Expr::Text(text) = &value {
            (text.len() as f64).into()
        } else {
            call("LEN", [value.clone()])
        };
        let place = self.element(name, subscripts);
        self.set(
            &place,
            &call("CHR$", [length + self.blank()]).with(Op::Add, value),
        );
    }

    fn emit_dim(&mut self, name: &str, mut bounds: Vec<Expr>) {
        let array = &self.arrays[name];
        for (bound, _) in bounds
            .iter_mut()
            .zip(&array.shifts)
            .filter(|(_, shift)| **shift)
        {
            *bound = bound.clone() + 1.0;
        }
        bounds.extend(array.rows.map(|rows| match rows {
            Rows::Even(length) => Expr::from(length),
            Rows::Counted(length) => Expr::from(length + 1.0),
        }));
        let name = self.name(name, self.program.fixed.get(name) != Some(&0));
        self.emit(format!("DIM {}", self.write(&Expr::Element(name, bounds))));
    }

    pub fn dim(&mut self, declared: &Expr) {
        let Expr::Element(name, source) = declared else {
            return;
        };
        let mut bounds: Vec<Expr> = source.iter().map(|bound| self.whole(bound)).collect();
        let (array, is_fixed) = (
            self.arrays[name].clone(),
            self.program.fixed.contains_key(name),
        );
        if self.target.is_sinclair() || !is_fixed && !array.is_remade {
            return self.emit_dim(name, bounds);
        }
        let mut empty = if name.ends_with('$') {
            text("")
        } else {
            0.0.into()
        };
        if is_fixed && let Some(width) = bounds.pop() {
            if width.constant().is_some_and(|width| width > LONGEST_STRING) {
                return self.refuse(format!(
                    "the {} has no strings of over {LONGEST_STRING} characters",
                    self.target
                ));
            }
            empty = self.repeated(width, text(" "));
        }
        if array.is_remade && array.bounds.iter().any(|bound| bound.is_infinite()) {
            let bound = array.known_bounds().fold(0.0, f64::max);
            let message = format!(
                "the {} makes an array only once, so `{name}` gets the bound {bound}",
                self.target
            );
            self.warn(Diagnostic::warning("assumed", message));
        } else if !array.is_remade && !bounds.is_empty() {
            self.emit_dim(name, bounds.clone());
        }
        let counters: Vec<Expr> = bounds.iter().map(|_| self.temporary(false)).collect();
        for (counter, bound) in counters.iter().zip(&bounds) {
            self.emit(format!(
                "FOR {}=0 TO {}",
                self.write(counter),
                self.write(bound)
            ));
        }
        let place = if bounds.is_empty() {
            self.variable(name)
        } else {
            Expr::Element(self.name(name, true), counters.clone())
        };
        self.set(&place, &empty);
        counters
            .iter()
            .rev()
            .for_each(|counter| self.emit(format!("NEXT {}", self.write(counter))));
    }

    /// Makes the arrays that the program does not make itself, or would make twice.
    pub fn declare_arrays(&mut self) {
        for (name, array) in self.arrays.clone() {
            if array.is_remade && !array.bounds.is_empty()
                || array.dims.is_empty() && self.target.is_sinclair()
            {
                self.emit_dim(&name, array.known_bounds().map(Expr::from).collect());
            }
        }
    }

    /// About how many bytes the variables need on the CoCo or the VIC-20: themselves, and their strings.
    pub fn workspace(&self) -> [f64; 2] {
        let variables = BTreeSet::from_iter(self.program.variables());
        variables
            .into_iter()
            .fold([0.0; 2], |[own, strings], (name, is_array)| {
                let count = if is_array {
                    self.arrays[&name].size()
                } else {
                    1.0
                };
                let expr = if is_array {
                    Expr::Element(name, Vec::new())
                } else {
                    Expr::Variable(name)
                };
                let (longest, assumed) = (
                    self.ranges.of(&expr).high,
                    if is_array {
                        ASSUMED_LENGTH / 2.0
                    } else {
                        ASSUMED_LENGTH * 3.0
                    },
                );
                let length = if !expr.is_string() {
                    0.0
                } else if longest <= LONGEST_STRING {
                    longest
                } else {
                    assumed
                };
                [own + 7.0 + 5.0 * count, strings + length * count]
            })
    }

    /// The CoCo starts with room for 200 characters.
    pub fn reserve_string_space(&mut self) {
        let strings = self.workspace()[1];
        if self.target == Model::Coco && strings > 50.0 {
            self.emit(format!(
                "CLEAR {}",
                ((strings / 100.0).ceil() * 100.0 + 600.0).min(12_000.0)
            ));
        }
    }
}
