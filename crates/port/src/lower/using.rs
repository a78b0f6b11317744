//! Lowers PRINT USING to strings that any machine can print.

use typein_basic::syntax::{self, plain_text};

use super::expressions::asking;
use super::lowerer::Lowerer;
use crate::problem::Omission;
use crate::routines::Routine;
use crate::tree::{Expr, Function, Glyph, Item, Op, Print, SPACE, Statement, call, text};

/// So many digits never come before a comma.
const NO_COMMAS: f64 = 99.0;

enum Field {
    Literal(Glyph),
    /// With no width, all of the string.
    Text(Option<usize>),
    Number {
        width: usize,
        decimals: usize,
        has_commas: bool,
        has_dollar: bool,
        has_plus: bool,
    },
}

/// The field that `format` starts with, and its length.
fn field(format: &[char], first: Glyph) -> (Field, usize) {
    let run = |from: usize, signs: &str| {
        format[from..]
            .iter()
            .take_while(|own| signs.contains(**own))
            .count()
    };
    match format {
        ['!', ..] => return (Field::Text(Some(1)), 1),
        ['&', ..] => return (Field::Text(None), 1),
        [end @ ('\\' | '%'), ..] if format.get(1 + run(1, " ")) == Some(end) => {
            return (Field::Text(Some(2 + run(1, " "))), 2 + run(1, " "));
        }
        _ => {}
    }
    let has_plus = format[0] == '+';
    let start = usize::from(has_plus);
    let prefix = match format[start..] {
        ['*', '*', '$', ..] => 3,
        ['*', '*', ..] | ['$', '$', ..] => 2,
        ['#', ..] | ['.', '#', ..] => 0,
        _ => return (Field::Literal(first), 1),
    };
    let mut width = start + prefix + run(start + prefix, "#,");
    while format[..width].ends_with(&[',']) && format.get(width) != Some(&'.') {
        width -= 1;
    }
    let decimals = if format.get(width) == Some(&'.') {
        run(width + 1, "#")
    } else {
        0
    };
    let width = width + decimals + usize::from(decimals > 0);
    let has = |sign: char| format[..width].contains(&sign);
    (
        Field::Number {
            width,
            decimals,
            has_commas: has(','),
            has_dollar: has('$'),
            has_plus,
        },
        width,
    )
}

fn fields(format: &[Glyph]) -> Vec<Field> {
    let characters: Vec<char> = plain_text(format).chars().collect();
    let mut all = Vec::new();
    let mut at = 0;
    while at < format.len() {
        let (own, length) = field(&characters[at..], format[at]);
        all.push(own);
        at += length;
    }
    all
}

impl Lowerer<'_> {
    /// A format in quotes, or in a variable that is only ever given one.
    fn known_format(&self, format: &syntax::Expr) -> Option<Vec<Glyph>> {
        if let Some(text) = format.text() {
            return Some(text.to_vec());
        }
        let mut settings = self
            .tree
            .statements()
            .filter(|own| own.targets().contains(&format));
        match (settings.next()?, settings.next()) {
            (syntax::Statement::Let(_, value), None) => value.text().map(<[Glyph]>::to_vec),
            _ => None,
        }
    }

    fn formatted(&mut self, field: &Field, value: Expr) -> Expr {
        match *field {
            Field::Text(Some(width)) if value.is_string() => call(
                Function::Left,
                [value.join(Expr::Text(vec![SPACE; width])), width.into()],
            ),
            Field::Number {
                width,
                decimals,
                has_commas,
                has_dollar,
                has_plus,
            } if !value.is_string() => {
                let value = if has_plus {
                    self.repeatable(value)
                } else {
                    value
                };
                let mut prefix = text(if has_dollar { "$" } else { "" });
                if has_plus {
                    let count = call(Function::Abs, [value.clone().with(Op::AtLeast, 0.0)]);
                    prefix = call(Function::Left, [text("+"), count]).join(prefix);
                }
                let scaled = value * 10f64.powi(decimals.min(9) as i32);
                let commas = if has_commas { 3.0 } else { NO_COMMAS };
                asking(
                    Routine::Format,
                    [
                        scaled,
                        decimals.min(9).into(),
                        width.into(),
                        commas.into(),
                        prefix,
                    ],
                )
            }
            _ => value,
        }
    }

    /// Adds the items that print `values` in a format.
    pub fn using(&mut self, format: &syntax::Expr, values: Vec<Expr>, print: &mut Print) {
        let known = self.known_format(format).map(|format| fields(&format));
        let known = known.filter(|all| all.iter().any(|own| !matches!(own, Field::Literal(_))));
        let is_own = self.target.is_extended && (self.context.is_at_home() || known.is_none());
        let Some(fields) = known.filter(|_| !is_own) else {
            if is_own {
                // The target takes USING only as the first item.
                if !print.items.is_empty() {
                    self.push(Statement::Print(std::mem::take(print)));
                }
                print.items.push(Item::Native("USING", self.expr(format)));
            } else {
                self.leave_out(Omission::Format);
            }
            return print.items.extend(values.into_iter().map(Item::Value));
        };
        let mut values = values.into_iter().peekable();
        for (count, field) in fields.iter().cycle().enumerate() {
            if count > 0 && count % fields.len() == 0 && values.peek().is_none() {
                break;
            }
            match (field, print.items.last_mut()) {
                (Field::Literal(glyph), Some(Item::Value(Expr::Text(text)))) => text.push(*glyph),
                (Field::Literal(glyph), _) => {
                    print.items.push(Item::Value(Expr::Text(vec![*glyph])))
                }
                _ => match values.next() {
                    Some(value) => print.items.push(Item::Value(self.formatted(field, value))),
                    None => break,
                },
            }
        }
    }
}
