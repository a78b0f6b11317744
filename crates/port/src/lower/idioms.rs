//! Recognises what a listing means by forms that mean different things in different BASICs.

use std::collections::{BTreeMap, BTreeSet};

use typein_basic::syntax::sources::Random;
use typein_basic::syntax::{Expr, ExprKind, Op, Statement, Tree};

use crate::context::Context;
use crate::meaning::{Family, Meaning};
use crate::tree::{self, Function, Step, call, text};

/// The strings of fixed length with their ranks, and the arrays of ordinary strings.
pub fn string_arrays(
    tree: &Tree,
    meaning: &Meaning,
) -> (BTreeMap<String, usize>, BTreeSet<String>) {
    let (mut declared, mut least_used, mut holds_words) =
        (BTreeMap::new(), BTreeMap::new(), BTreeSet::new());
    for statement in tree.statements() {
        for expr in statement.expressions() {
            if let (Statement::Dim(_), ExprKind::Element(name, bounds)) = (statement, &expr.kind) {
                declared.insert(name, bounds.len());
                continue;
            }
            expr.walk(&mut |part| {
                let (name, count) = match &part.kind {
                    ExprKind::Variable(name) => (name, 0),
                    ExprKind::Element(name, subscripts) => (name, subscripts.len()),
                    _ => return,
                };
                let counts = least_used.entry(name).or_insert((count, count));
                *counts = (counts.0.min(count), counts.1.max(count));
            });
        }
        let is_character = |value: &Expr| match &value.kind {
            ExprKind::Text(text) => text.len() == 1,
            _ => {
                matches!(value.kind, ExprKind::Element(..) | ExprKind::Character(..))
                    || value.is_call(&["CHR$", "INKEY$"])
            }
        };
        if !matches!(statement, Statement::Dim(_))
            && !matches!(statement, Statement::Let(_, value) if is_character(value))
        {
            let elements = statement.targets().into_iter();
            holds_words.extend(elements.filter_map(|own| {
                if let ExprKind::Element(name, _) = &own.kind {
                    Some(name)
                } else {
                    None
                }
            }));
        }
    }
    let (mut fixed, mut arrays) = (BTreeMap::new(), BTreeSet::new());
    let names: BTreeSet<&String> = declared
        .keys()
        .chain(least_used.keys())
        .copied()
        .filter(|name| name.ends_with('$'))
        .collect();
    for name in names {
        let (least, most) = least_used.get(name).copied().unwrap_or((0, 0));
        let bounds = declared.get(name).copied();
        let is_sinclair = match (meaning.family, bounds) {
            (Family::Sinclair, _) => true,
            (Family::Microsoft | Family::Bbc, _) => {
                meaning.home.is_none()
                    && !meaning.is_foreign()
                    && bounds.is_some_and(|bounds| (1..bounds).contains(&least))
            }
            (Family::Mixed, Some(bounds @ 2..)) => {
                (1..bounds).contains(&least)
                    || meaning.leans_sinclair && least > 0 && !holds_words.contains(name)
            }
            (Family::Mixed, Some(_)) => {
                !holds_words.contains(name) && (most == 0 || least == 0 && meaning.leans_sinclair)
            }
            (Family::Mixed, None) => {
                least == 0 && most == 1 && (meaning.leans_sinclair || !holds_words.contains(name))
            }
        };
        match (is_sinclair, bounds) {
            (true, Some(bounds)) => drop(fixed.insert(name.clone(), bounds - 1)),
            (true, None) => {}
            (false, _) => drop(arrays.insert(name.clone())),
        }
    }
    (fixed, arrays)
}

/// Whether `RND(6)` is a number from 1 to 6. Where it is a fraction, programs multiply it or
/// compare it with one.
pub fn throws_dice(tree: &Tree, meaning: &Meaning) -> bool {
    fn is_whole(expr: &Expr, is_scaled: bool) -> bool {
        let is_fraction =
            |operand: &&Expr| operand.constant().is_some_and(|value| value.abs() < 1.0);
        let operands = expr.operands();
        match &expr.kind {
            ExprKind::Call("RND", sides) => sides.first().is_some_and(|sides| {
                !is_scaled
                    && !matches!(sides.kind, ExprKind::Unary(..))
                    && sides.constant().is_none_or(|sides| sides >= 2.0)
            }),
            ExprKind::Binary(op, ..) => operands
                .iter()
                .any(|own| is_whole(own, *op == Op::Multiply || operands.iter().any(is_fraction))),
            _ => operands.iter().any(|own| is_whole(own, false)),
        }
    }
    match meaning.profile.random {
        Random::Dice => true,
        Random::Fraction if meaning.is_native || meaning.is_foreign() => false,
        _ => tree
            .statements()
            .flat_map(Statement::expressions)
            .any(|expr| is_whole(expr, false)),
    }
}

/// Turns loops that only wait for a key into one step, which each machine can do in its own way.
pub fn key_waits(steps: &mut [Step], context: Context) {
    use tree::{Expr, Statement};
    let meaning = context.meaning;
    if meaning.is_sinclair_like() && context.target.is_sinclair() {
        return;
    }
    let key = call(Function::Key, []);
    for at in 0..steps.len().saturating_sub(1) {
        let (Statement::If(Expr::Binary(Op::Equal, tested, empty)), Statement::Goto(line)) =
            (&steps[at].statement, &steps[at + 1].statement)
        else {
            continue;
        };
        let is_last = steps
            .get(at + 2)
            .is_none_or(|next| next.line != steps[at].line);
        let starts_loop = |first: usize| {
            line.constant() == Some(steps[first].number.into())
                && (first == 0 || steps[first - 1].line != steps[first].line)
        };
        if **empty != text("") || !is_last {
            continue;
        }
        let tested = (**tested).clone();
        let is_read =
            at > 0 && steps[at - 1].statement == Statement::Let(tested.clone(), key.clone());
        if tested == key && starts_loop(at) {
            steps[at].statement = Statement::AwaitKey;
        } else if is_read && starts_loop(at - 1) && meaning.family != Family::Sinclair {
            steps[at - 1].statement = Statement::Let(tested, call(Function::AwaitedKey, []));
            steps[at].statement = Statement::Empty;
        } else {
            continue;
        }
        steps[at + 1].statement = Statement::Empty;
    }
}
