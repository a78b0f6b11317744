//! Evaluates expressions straight from their tokens.

use crate::error::Outcome;
use crate::token::Token;

const LOOSEST_FIRST: [&[&str]; 9] = [
    &["||"],
    &["&&"],
    &["==", "!=", "<", "<=", ">", ">="],
    &["|"],
    &["^"],
    &["&"],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];
const DEEPEST_NESTING: usize = 200;

/// The value of `tokens` at address `here`.
pub fn evaluate(tokens: &[Token], here: i64, symbol: &dyn Fn(&str) -> Option<i64>) -> Outcome<i64> {
    let mut reader = Reader {
        tokens,
        here,
        symbol,
        depth: 0,
    };
    let value = reader.binary(0)?;
    match reader.tokens.first() {
        None => Ok(value),
        Some(_) => Err("unexpected text after the expression".into()),
    }
}

struct Reader<'a> {
    tokens: &'a [Token],
    here: i64,
    symbol: &'a dyn Fn(&str) -> Option<i64>,
    depth: usize,
}

impl Reader<'_> {
    fn binary(&mut self, loosest: usize) -> Outcome<i64> {
        let mut left = self.operand()?;
        while let [Token::Sign(sign), rest @ ..] = self.tokens
            && let Some(level) = LOOSEST_FIRST.iter().position(|signs| signs.contains(sign))
            && level >= loosest
        {
            self.tokens = rest;
            left = apply(sign, left, self.binary(level + 1)?)?;
        }
        Ok(left)
    }

    fn operand(&mut self) -> Outcome<i64> {
        let [first, rest @ ..] = self.tokens else {
            return Err("a value is missing".into());
        };
        self.tokens = rest;
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            return Err("the expression is nested too deeply".into());
        }
        let called = rest.first().is_some_and(|token| token.is("("));
        let value = match first {
            Token::Number(value) => *value,
            Token::Name(_) if called && first.is_word("lo") => self.operand()? & 0xFF,
            Token::Name(_) if called && first.is_word("hi") => self.operand()? >> 8 & 0xFF,
            Token::Name(_) if called && first.is_word("sqrt") => {
                let root = self.operand()?.checked_isqrt();
                root.ok_or("a negative number has no square root")?
            }
            Token::Name(name) => {
                (self.symbol)(name).ok_or_else(|| format!("`{name}` is not defined"))?
            }
            Token::Sign("*" | "$") => self.here,
            Token::Sign("+") => self.operand()?,
            Token::Sign("-") => self.operand()?.wrapping_neg(),
            Token::Sign("~") => !self.operand()?,
            Token::Sign("!") => i64::from(self.operand()? == 0),
            Token::Sign("<") => self.binary(0)? & 0xFF,
            Token::Sign(">") => self.binary(0)? >> 8 & 0xFF,
            Token::Sign("(") => {
                let value = self.binary(0)?;
                let [Token::Sign(")"), rest @ ..] = self.tokens else {
                    return Err("a `)` is missing".into());
                };
                self.tokens = rest;
                value
            }
            _ => return Err("a value is missing".into()),
        };
        self.depth -= 1;
        Ok(value)
    }
}

fn apply(sign: &str, left: i64, right: i64) -> Outcome<i64> {
    let shift = u32::try_from(right).ok();
    let value = match sign {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        "%" => left.checked_rem(right),
        "<<" => shift.and_then(|by| left.checked_shl(by)),
        ">>" => shift.and_then(|by| left.checked_shr(by)),
        "&" => Some(left & right),
        "^" => Some(left ^ right),
        "|" => Some(left | right),
        "==" => Some((left == right).into()),
        "!=" => Some((left != right).into()),
        "<" => Some((left < right).into()),
        "<=" => Some((left <= right).into()),
        ">" => Some((left > right).into()),
        ">=" => Some((left >= right).into()),
        "&&" => Some((left != 0 && right != 0).into()),
        _ => Some((left != 0 || right != 0).into()),
    };
    value.ok_or_else(|| format!("{left} {sign} {right} has no value"))
}
