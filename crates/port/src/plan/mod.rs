//! What must be known of a whole program before any of it is translated.

pub mod arrays;
pub mod data;
mod loops;
pub mod names;
mod opaque_codes;
pub mod ranges;

use std::collections::{BTreeMap, BTreeSet};

use crate::context::Context;
use crate::target::characters::neutral;
use crate::target::stand_ins;
use crate::thrift::Thrift;
use crate::tree::{Datum, Expr, Flow, Glyph, Program, Statement};
use arrays::Array;
use data::DataPlan;
use ranges::Ranges;

/// The bytes for the port's own variables, and for strings in the making.
const OWN_WORKSPACE: usize = 250;

pub struct Plan {
    pub ranges: Ranges,
    pub arrays: BTreeMap<String, Array>,
    pub data: DataPlan,
    /// For each NEXT, the step of its FOR.
    pub loops: Vec<Option<usize>>,
    /// The plain variables that may be read before they are set.
    pub unset: BTreeSet<String>,
    pub stand_ins: BTreeMap<Glyph, Vec<Glyph>>,
    /// The codes that the program works with are the ZX81's, or may as well be.
    pub zx81_codes: bool,
    /// About how many bytes the variables need, and how many of those are for strings.
    pub workspace: usize,
    pub string_space: f64,
    /// The program sets the clock, which the target cannot.
    pub has_clock_origin: bool,
    /// Some string holds `&H`, which VAL reads as base 16.
    pub has_hexadecimal: bool,
    /// Some row may be printed up to the edge of the screen.
    pub may_fill_rows: bool,
}

fn glyphs_in(program: &Program, context: Context) -> BTreeSet<Glyph> {
    let mut all = BTreeSet::new();
    for statement in program.statements() {
        if let Statement::Data(data) = statement {
            for datum in data {
                if let Datum::Bare(text) = datum {
                    all.extend(text);
                }
            }
        }
        for expr in statement.expressions() {
            expr.walk(&mut |part| all.extend(part.text().unwrap_or_default()));
        }
    }
    all.into_iter()
        .map(|glyph| neutral(glyph, context.target.model))
        .collect()
}

impl Plan {
    pub fn new(program: &Program, flow: &Flow, context: Context, thrift: Thrift) -> Self {
        let target = context.target;
        let ranges = Ranges::new(program, flow, context.meaning);
        let arrays = arrays::plan(program, flow, &ranges, context, thrift);
        let [variables, strings] = arrays::workspace(program, &arrays, &ranges, context);
        let is_hexadecimal = |part: &Expr| {
            part.text()
                .is_some_and(|own| own.starts_with(&[Glyph::Plain('&'), Glyph::Plain('H')]))
        };
        Self {
            data: DataPlan::of(program),
            loops: loops::loops_of_nexts(flow),
            unset: ranges::unset_variables(program, flow),
            stand_ins: stand_ins::assign(&glyphs_in(program, context), target.model),
            zx81_codes: context.meaning.zx81_codes
                || target.has_zx81_codes && opaque_codes::are_opaque(&program.steps, target.model),
            workspace: (variables + strings) as usize + OWN_WORKSPACE,
            string_space: strings,
            has_clock_origin: !target.can_set_clock
                && program
                    .statements()
                    .any(|own| matches!(own, Statement::SetClock(_))),
            may_fill_rows: program.prints().any(|own| !own.is_fitted),
            has_hexadecimal: program
                .expressions()
                .any(|expr| expr.contains(&is_hexadecimal)),
            ranges,
            arrays,
        }
    }
}
