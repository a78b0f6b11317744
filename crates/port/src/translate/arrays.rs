//! Translates arrays and assignments. A Sinclair's arrays start at 1, need a DIM, can be made
//! again, and hold strings of one length; the others' start at 0, need none up to 10, are made
//! once, and hold any strings.

use super::porter::Porter;
use crate::code::Instruction;
use crate::plan::arrays::{LONGEST_STRING, Rows};
use crate::plan::ranges::Range;
use crate::problem::{Refusal, Warning};
use crate::routines::Routine;
use crate::tree::{Expr, Function as F, Loop, Op, SPACE, call, text, variable_of};

const LONGEST_PADDED_LITERAL: f64 = 32.0;
const STRINGS_IN_THE_MAKING: f64 = 600.0;
const MOST_STRING_SPACE: f64 = 12_000.0;

impl Porter<'_> {
    fn element(&mut self, name: &str, subscripts: &[Expr]) -> Expr {
        let shifts = self.plan.arrays[name].shifts.clone();
        let is_same = !self.meaning.rounds() && !self.target.is_sinclair();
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
        let Some(Rows::Counted(_)) = self.plan.arrays[name].rows else {
            return element;
        };
        let row = self.steady(element);
        row.clone().slice(
            Some(2.0.into()),
            Some(call(F::Code, [row]) + (1.0 - self.target.blank)),
        )
    }

    /// The target's own variable, if a value can be put straight into it.
    pub fn plain_target(&mut self, target: &Expr) -> Option<Expr> {
        let (name, is_array) = variable_of(target.base())?;
        let is_counted = is_array && matches!(self.plan.arrays[&name].rows, Some(Rows::Counted(_)));
        let is_cut = target.base() != target || self.program.fixed.contains_key(&name);
        (!is_counted && (self.target.is_sinclair() || !is_cut)).then(|| self.value(target))
    }

    pub fn assign(&mut self, target: &Expr, value: &Expr) {
        match (target, value) {
            (Expr::Variable(name), Expr::Call(key @ (F::Key | F::AwaitedKey), _))
                if !self.program.fixed.contains_key(name) =>
            {
                let variable = self.variable(name);
                let value = self.key(*key == F::AwaitedKey, Some(variable.clone()));
                self.set(&variable, &value);
            }
            _ => {
                let (length, value) = (self.ranges.of(value), self.value(value));
                self.store(target, value, length);
            }
        }
    }

    /// Assigns a value that is in the target's terms. For a string, `length` is what is known of
    /// its length.
    pub fn store(&mut self, target: &Expr, value: Expr, length: Range) {
        if let Some(place) = self.plain_target(target) {
            return self.set(&place, &value);
        }
        let (whole, from, to) = match target {
            Expr::Element(name, subscripts)
                if let Some(Rows::Counted(room)) = self.plan.arrays[name].rows =>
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
            return self.refuse(Refusal::PartOfString);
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
            .unwrap_or(call(F::Len, [place.clone()]));
        let count = end - first.clone().unwrap_or(1.0.into()) + 1.0;
        let middle = match (count.constant(), value) {
            (Some(count), Expr::Text(mut text)) if count <= LONGEST_PADDED_LITERAL => {
                text.resize(count as usize, SPACE);
                Expr::Text(text)
            }
            (Some(count), value) if length.single() == Some(count) => value,
            // The value and a whole padding together might be too long for a string.
            (Some(count), value) if 2.0 * count > LONGEST_STRING => {
                let cut = self.temporary(true);
                self.set(&cut, &call(F::Left, [value, count.into()]));
                let lack = Expr::from(count) - call(F::Len, [cut.clone()]);
                cut.with(Op::Add, self.repeated(lack, text(" ")))
            }
            (_, value) => call(
                F::Left,
                [
                    value.with(Op::Add, self.repeated(count.clone(), text(" "))),
                    count,
                ],
            ),
        };
        let before = first.map(|first| call(F::Left, [place.clone(), first - 1.0]));
        let after = last.map(|last| call(F::Mid, [place.clone(), last + 1.0]));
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
                self.warn(Warning::CutStrings {
                    name: name.into(),
                    length: room,
                });
                let held = self.hold(&value);
                let cut = held.clone().slice(None, Some(room.into()));
                self.when(
                    &call(F::Len, [held.clone()]).with(Op::Greater, room),
                    |porter| porter.set(&held, &cut),
                );
                held
            }
        };
        let length = if let Expr::Text(text) = &value {
            (text.len() as f64).into()
        } else {
            call(F::Len, [value.clone()])
        };
        let place = self.element(name, subscripts);
        self.set(
            &place,
            &call(F::Chr, [length + self.target.blank]).with(Op::Add, value),
        );
    }

    fn emit_dim(&mut self, name: &str, mut bounds: Vec<Expr>) {
        let array = &self.plan.arrays[name];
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
        self.plain("DIM", [Expr::Element(name, bounds)]);
    }

    pub fn dim(&mut self, declared: &Expr) {
        let Expr::Element(name, source) = declared else {
            return;
        };
        let mut bounds: Vec<Expr> = source.iter().map(|bound| self.whole(bound)).collect();
        let (array, is_fixed) = (
            self.plan.arrays[name].clone(),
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
                return self.refuse(Refusal::LongString);
            }
            empty = self.repeated(width, text(" "));
        }
        if array.is_remade && array.bounds.iter().any(|bound| bound.is_infinite()) {
            let bound = array.known_bounds().fold(0.0, f64::max);
            self.warn(Warning::AssumedBound {
                name: name.clone(),
                bound,
            });
        } else if !array.is_remade && !bounds.is_empty() {
            self.emit_dim(name, bounds.clone());
        }
        let counters: Vec<Expr> = bounds.iter().map(|_| self.temporary(false)).collect();
        for (counter, bound) in counters.iter().zip(&bounds) {
            self.emit(Instruction::For(Loop {
                counter: counter.clone(),
                from: 0.0.into(),
                to: bound.clone(),
                step: None,
            }));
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
            .for_each(|counter| self.plain("NEXT", [counter.clone()]));
    }

    /// Makes the arrays that the program does not make itself, or would make twice.
    pub fn declare_arrays(&mut self) {
        for (name, array) in self.plan.arrays.clone() {
            if array.is_remade && !array.bounds.is_empty()
                || array.dims.is_empty() && self.target.is_sinclair()
            {
                self.emit_dim(&name, array.known_bounds().map(Expr::from).collect());
            }
        }
    }

    /// The CoCo starts with room for few characters.
    pub fn reserve_string_space(&mut self) {
        let says = [Routine::Say, Routine::Repeat]
            .iter()
            .any(|own| self.routines.contains_key(own));
        let strings = self.plan.string_space;
        if self
            .target
            .string_space
            .is_some_and(|usual| says || strings > usual / 4.0)
        {
            let space = (strings / 100.0).ceil() * 100.0 + STRINGS_IN_THE_MAKING;
            self.plain("CLEAR", [space.min(MOST_STRING_SPACE).into()]);
        }
    }
}
