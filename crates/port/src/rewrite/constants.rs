//! Drops the branches whose conditions are known, and all that only they lead to.
//!
//! A listing for two machines asks which it is on, as in `C=INT(RND(1))`. The other machine's
//! POKEs and codes must not stand in the way of a port.

use std::collections::{BTreeMap, BTreeSet};

use crate::context::Context;
use crate::plan::ranges::{Ranges, unset_variables};
use crate::tree::{Expr, Flow, Op, Program, Statement};

/// The variables that are set once, to a value that is known.
fn settled(program: &Program, context: Context) -> BTreeMap<String, (f64, bool)> {
    let flow = Flow::new(&program.steps);
    let ranges = Ranges::new(program, &flow, context.meaning);
    let unset = unset_variables(program, &flow);
    let mut settings: BTreeMap<&String, Vec<&Statement>> = BTreeMap::new();
    for statement in program.statements() {
        for target in statement.targets() {
            if let Expr::Variable(name) = target {
                settings.entry(name).or_default().push(statement);
            }
        }
    }
    let known = settings
        .into_iter()
        .filter_map(|(name, settings)| match settings[..] {
            [Statement::Let(_, value)] if !value.is_string() && !unset.contains(name) => {
                let is_question =
                    value.contains(&|part| matches!(part, Expr::Call(own, _) if own.varies()));
                Some((name.clone(), (ranges.of(value).single()?, is_question)))
            }
            _ => None,
        });
    known.collect()
}

fn truth(condition: &Expr, known: &BTreeMap<String, (f64, bool)>) -> Option<bool> {
    let value = |expr: &Expr| match expr {
        Expr::Variable(name) => known.get(name).map(|own| own.0),
        _ => expr.constant(),
    };
    let Expr::Binary(op, left, right) = condition else {
        return value(condition).map(|value| value != 0.0);
    };
    if *op == Op::And {
        let is_false = [left, right]
            .iter()
            .any(|own| truth(own, known) == Some(false));
        return is_false.then_some(false);
    }
    let (left, right) = (value(left)?, value(right)?);
    match op {
        Op::Equal => Some(left == right),
        Op::Unequal => Some(left != right),
        Op::Less => Some(left < right),
        Op::Greater => Some(left > right),
        Op::AtMost => Some(left <= right),
        Op::AtLeast => Some(left >= right),
        _ => None,
    }
}

/// The steps that can run, where `verdicts` say which way some IFs go.
fn reached(flow: &Flow, verdicts: &BTreeMap<usize, bool>) -> BTreeSet<usize> {
    let mut seen = BTreeSet::new();
    let mut open = vec![0];
    while let Some(at) = open.pop() {
        if seen.insert(at) {
            match verdicts.get(&at) {
                Some(true) => open.push(at + 1),
                Some(false) => open.push(flow.partners[at]),
                None => open.extend(flow.successors(at)),
            }
        }
    }
    seen
}

pub fn settle(program: &mut Program, context: Context) {
    let known = settled(program, context);
    // A plain setting is left for the reader of the port to change, unless it guards hardware.
    let has_hardware = !context.is_at_home()
        && program.statements().any(|own| {
            matches!(
                own,
                Statement::Poke(..) | Statement::Execute(_) | Statement::Unportable(_)
            )
        });
    let mut questions = known.clone();
    questions.retain(|_, own| own.1);
    let known = if has_hardware { &known } else { &questions };
    let conditions =
        program
            .statements()
            .enumerate()
            .filter_map(|(at, statement)| match statement {
                Statement::If(condition) if condition.constant().is_none() => {
                    Some((at, truth(condition, known)?))
                }
                _ => None,
            });
    let verdicts: BTreeMap<usize, bool> = conditions.collect();
    let flow = Flow::new(&program.steps);
    let dead = &reached(&flow, &BTreeMap::new()) - &reached(&flow, &verdicts);
    let with_else: BTreeSet<usize> = program
        .steps
        .iter()
        .filter(|step| step.statement == Statement::Else)
        .map(|step| step.line)
        .collect();
    for (at, step) in program.steps.iter_mut().enumerate() {
        let has_else = with_else.contains(&step.line);
        match (&mut step.statement, verdicts.get(&at)) {
            (Statement::If(condition), Some(holds)) if has_else => {
                *condition = f64::from(*holds).into()
            }
            (Statement::If(_) | Statement::Else, _) if has_else => {}
            (Statement::Data(_) | Statement::Remark(_), _) => {}
            (statement, Some(_)) => *statement = Statement::Empty,
            (statement, _) if dead.contains(&at) => *statement = Statement::Empty,
            _ => {}
        }
        let is_question =
            |part: &Expr| matches!(part, Expr::Variable(name) if questions.contains_key(name));
        if matches!(&step.statement, Statement::Let(target, _) if is_question(target)) {
            step.statement = Statement::Empty;
        }
        for expr in step
            .statement
            .expressions_mut()
            .into_iter()
            .filter(|own| own.contains(&is_question))
        {
            expr.rewrite(&mut |part| match part {
                Expr::Variable(name) if let Some((value, _)) = questions.get(name) => {
                    *part = (*value).into()
                }
                _ => part.fold(),
            });
        }
    }
}
