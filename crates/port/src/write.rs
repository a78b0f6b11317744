//! Writes words and expressions that are already in the target's terms.

use typein_model::Model;

use super::characters;
use crate::tree::{Expr, Op};

pub fn end_word(target: Model) -> &'static str {
    if target.is_sinclair() { "STOP" } else { "END" }
}

pub fn number(value: f64) -> String {
    let rounded: f64 = format!("{value:.9e}").parse().unwrap_or(value);
    if rounded == 0.0 || (1e-4..1e10).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        format!("{rounded:E}")
    }
}

fn priority(expr: &Expr) -> u8 {
    match expr {
        Expr::Unary(op, _) | Expr::Binary(op, ..) => op.priority(),
        _ => Op::TIGHTEST,
    }
}

fn list(all: &[Expr], target: Model) -> String {
    all.iter()
        .map(|expr| write(expr, target))
        .collect::<Vec<_>>()
        .join(",")
}

fn at_least(least: u8, expr: &Expr, target: Model) -> String {
    if priority(expr) >= least {
        write(expr, target)
    } else {
        format!("({})", write(expr, target))
    }
}

fn part_of(whole: &Expr, bounds: &str, target: Model) -> String {
    match whole {
        Expr::Element(name, subscripts) => format!("{name}({},{bounds})", list(subscripts, target)),
        Expr::Call(..) | Expr::Binary(..) => format!("({})({bounds})", write(whole, target)),
        _ => format!("{}({bounds})", write(whole, target)),
    }
}

pub fn write(expr: &Expr, target: Model) -> String {
    match expr {
        Expr::Number(value) => number(*value),
        Expr::Text(text) => format!("\"{}\"", characters::spell(text, target, true)),
        Expr::Variable(name) => name.clone(),
        Expr::Element(name, all) | Expr::User(name, all) => {
            format!("{name}({})", list(all, target))
        }
        Expr::Character(whole, place) => part_of(whole, &write(place, target), target),
        Expr::Slice(whole, from, to) => {
            let [from, to] = [from, to].map(|bound| {
                bound
                    .as_ref()
                    .map_or(String::new(), |bound| write(bound, target))
            });
            part_of(whole, &format!("{from} TO {to}"), target)
        }
        Expr::Call(name, arguments) => match &arguments[..] {
            [] => (*name).into(),
            [only] if target.is_sinclair() => {
                format!("{name} {}", at_least(Op::TIGHTEST, only, target))
            }
            _ => format!("{name}({})", list(arguments, target)),
        },
        Expr::Unary(Op::Not, operand) => format!("NOT {}", at_least(Op::TIGHTEST, operand, target)),
        Expr::Unary(op, operand) => format!("-{}", at_least(op.priority() + 1, operand, target)),
        Expr::Binary(op, left, right) => {
            let sign = match op {
                Op::And | Op::Or => format!(" {} ", op.text()),
                _ => op.text().into(),
            };
            format!(
                "{}{sign}{}",
                at_least(op.priority(), left, target),
                at_least(op.priority() + 1, right, target)
            )
        }
    }
}
