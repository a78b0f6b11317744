//! Fits the places that a program prints at onto a smaller screen.

use std::collections::{BTreeMap, BTreeSet};

use crate::context::Context;
use crate::meaning::Family;
use crate::plan::ranges::Ranges;
use crate::problem::Warning;
use crate::report::Report;
use crate::routines::Routine;
use crate::tree::{Expr, Function, Item, Op, Program, Statement, floor};

/// A screen that is smaller by no more than this only loses its edge.
const NEARLY_AS_LARGE: usize = 3;

/// How one axis is squeezed.
#[derive(Default)]
struct Squeeze {
    factor: Option<f64>,
    /// Where all places are constants, each keeps one of its own.
    places: BTreeMap<i64, f64>,
}

fn is_relative(place: &Expr) -> bool {
    place.calls(&[Function::Row, Function::Column])
}

impl Squeeze {
    /// Fits `places` into a screen of `size`. `highest` is the furthest of them.
    fn new(places: &[&Expr], highest: f64, size: usize) -> Self {
        let last = size as f64 - 1.0;
        if highest <= last {
            return Self::default();
        }
        let factor = ((last + 0.9) / highest * 100.0).floor() / 100.0;
        let constants: Option<BTreeSet<i64>> = places
            .iter()
            .map(|own| Some(own.constant()? as i64))
            .collect();
        // To scale all computed places would do more harm than to lose the one that is too many.
        if constants.is_none() && highest <= last + 1.0 {
            return Self::default();
        }
        let constants = constants
            .filter(|all| all.len() <= size)
            .unwrap_or_default();
        let mut squeezed = BTreeMap::new();
        let mut least = 0.0;
        for (index, place) in constants.iter().enumerate() {
            let most = last - (constants.len() - 1 - index) as f64;
            let new = (*place as f64 * factor).floor().max(least).min(most);
            squeezed.insert(*place, new);
            least = new + 1.0;
        }
        Self {
            factor: Some(factor),
            places: squeezed,
        }
    }

    fn apply(&self, place: Expr) -> Expr {
        match (
            self.factor,
            place
                .constant()
                .and_then(|own| self.places.get(&(own as i64))),
        ) {
            (_, Some(own)) => (*own).into(),
            (Some(factor), _) if !is_relative(&place) => floor(place * factor),
            _ => place,
        }
    }
}

/// The furthest that `places` seem to go, on a screen of `source` places.
fn highest(
    places: &[&Expr],
    intended: &Ranges,
    source: usize,
    size: usize,
    context: Context,
) -> f64 {
    let last = source as f64 - 1.0;
    let is_sure = context.meaning.family != Family::Mixed
        && (context.meaning.home.is_some() || context.meaning.is_foreign());
    // Places that are known tell how much of the screen a foreign program uses.
    let is_told =
        context.is_lenient() && places.iter().any(|own| intended.of(own).high.is_finite());
    let unknown = if is_sure && !is_told && source > size + NEARLY_AS_LARGE {
        last
    } else {
        0.0
    };
    let highs = places.iter().map(|place| intended.of(place).high);
    highs
        .map(|high| {
            if high.is_finite() {
                high.min(last)
            } else {
                unknown
            }
        })
        .fold(0.0, f64::max)
}

/// A constant column, moved left if the text after it would not fit.
fn fitted(column: f64, length: usize, context: Context) -> f64 {
    let width = context.target.columns() as f64;
    let length = length.max(1) as f64;
    let room = (width - length).max(0.0);
    let source = context.meaning.columns as f64;
    match column + length {
        end if end <= width => column,
        _ if (column + length / 2.0 - source / 2.0).abs() <= source / 16.0 => (room / 2.0).floor(),
        _ => room,
    }
}

pub fn fit(
    program: &mut Program,
    context: Context,
    ranges: &Ranges,
    intended: &Ranges,
    report: &mut Report,
) {
    let (meaning, target) = (context.meaning, context.target);
    let all = program
        .prints()
        .flat_map(|print| &print.items)
        .filter_map(|item| match item {
            Item::At(row, column) => Some((row, column)),
            _ => None,
        });
    let (mut rows, mut columns): (Vec<&Expr>, Vec<&Expr>) = all.unzip();
    rows.retain(|own| !is_relative(own));
    columns.retain(|own| !is_relative(own));
    let scrolls = program.statements().any(|own| *own == Statement::Scroll);
    let height = target.rows() - usize::from(scrolls && target.wipes_rows);
    let (source_rows, source_columns) = meaning.screen();
    let down = Squeeze::new(
        &rows,
        highest(&rows, intended, source_rows, height, context),
        height,
    );
    let furthest = highest(
        &columns,
        intended,
        source_columns,
        target.columns(),
        context,
    );
    let varies = columns.iter().any(|own| own.constant().is_none());
    let across = match meaning.is_foreign() {
        _ if varies => Squeeze::new(&columns, furthest, target.columns()),
        true if furthest >= target.columns() as f64 => Squeeze {
            factor: Some(target.columns() as f64 / source_columns as f64),
            ..Squeeze::default()
        },
        _ => Squeeze::default(),
    };
    let whole = |place: &Expr| match place.constant() {
        _ if ranges.of(place).is_whole => place.clone(),
        Some(value) if meaning.rounds() => value.round().into(),
        _ if meaning.rounds() => floor(place.clone().with(Op::Add, 0.5)),
        _ => floor(place.clone()),
    };
    let may_stray = |place: &Expr, size: usize| {
        let is_outside = |ranges: &Ranges| !ranges.of(place).is_within(0.0, size as f64 - 1.0);
        let is_past = intended.of(place).high >= size as f64;
        is_relative(place)
            || context.is_lenient() && is_outside(ranges)
            || meaning.is_native && !context.is_at_home() && is_past
    };
    for step in &mut program.steps {
        let mut warnings = Vec::new();
        let items = step
            .statement
            .print_mut()
            .map(|print| &mut print.items[..])
            .unwrap_or_default();
        for at in 0..items.len() {
            let Item::At(row, column) = &items[at] else {
                continue;
            };
            let row = down.apply(whole(row));
            let mut column = across.apply(whole(column));
            warnings.extend(down.factor.map(|_| Warning::FewerRows));
            warnings.extend(across.factor.map(|_| Warning::FewerColumns));
            if let Some(place) = column
                .constant()
                .filter(|_| context.flows() || !meaning.is_native)
            {
                let length = items.get(at + 1).and_then(Item::text).map_or(1, <[_]>::len);
                let new = fitted(place, length, context);
                warnings.extend((new != place).then_some(Warning::MovedLeft));
                column = new.into();
            }
            let strays = may_stray(&row, source_rows.min(height))
                && (down.factor.is_none() || context.is_lenient() || is_relative(&row))
                || may_stray(&column, target.columns())
                    && (across.factor.is_none() || context.is_lenient() || is_relative(&column));
            let is_smaller = source_rows > height || source_columns > target.columns();
            items[at] = if strays && (is_smaller || is_relative(&row) || is_relative(&column)) {
                Item::Perform(Routine::Place, vec![row, column])
            } else {
                Item::At(row, column)
            };
        }
        warnings
            .into_iter()
            .for_each(|warning| report.warn(step, warning));
    }
}
