//! Translates strings: literals, slices, and the functions that cut, convert and search them.

use super::porter::Porter;
use crate::code::Instruction;
use crate::meaning::Family;
use crate::problem::{Refusal, Warning};
use crate::routines::Routine;
use crate::target::characters::{self, neutral};
use crate::target::stand_ins;
use crate::thrift::Thrift;
use crate::tree::{Expr, Function as F, Glyph, Op, call, plain_text, text};

const LONGEST_REPEATED_LITERAL: f64 = 40.0;
const LONGEST_REMARK: usize = 230;

/// The most strings that are half made at one time while an expression is worked out.
fn strings_in_hand(expr: &Expr) -> usize {
    let is_made =
        |expr: &Expr| expr.is_string() && !matches!(expr, Expr::Variable(_) | Expr::Element(..));
    let (mut held, mut most) = (0, usize::from(is_made(expr)));
    for operand in expr.operands() {
        most = most.max(held + strings_in_hand(operand));
        held += usize::from(is_made(operand));
    }
    most
}

impl Porter<'_> {
    /// An expression that the VIC-20 does not find too complex.
    pub fn shallow(&mut self, mut expr: Expr) -> Expr {
        if strings_in_hand(&expr) > self.target.strings_in_hand {
            for operand in expr
                .operands_mut()
                .into_iter()
                .filter(|operand| strings_in_hand(operand) > 1)
            {
                *operand = self.hold(operand);
            }
        }
        expr
    }

    /// Small letters are inverse on the CoCo, and its keys give capitals.
    fn in_case(&self, glyph: Glyph) -> Glyph {
        match glyph {
            Glyph::Plain(letter) if self.target.wants_capitals && !self.context.is_at_home() => {
                Glyph::Plain(letter.to_ascii_uppercase())
            }
            _ => neutral(glyph, self.target.model),
        }
    }

    pub fn literal(&mut self, source: &[Glyph]) -> Expr {
        let (target, mut parts) = (self.target.model, Vec::new());
        for glyph in source
            .iter()
            .map(|glyph| self.in_case(*glyph))
            .collect::<Vec<_>>()
        {
            let is_quote = glyph == Glyph::Plain('"') && !self.target.is_sinclair();
            let code = if is_quote {
                Some(b'"')
            } else {
                glyph
                    .plain()
                    .and_then(|own| characters::control_code(own, target))
            };
            let glyphs = match code {
                Some(code) => {
                    parts.push(call(F::Chr, [f64::from(code).into()]));
                    continue;
                }
                None if characters::code(glyph, target).is_some() => vec![glyph],
                None => {
                    let assigned = self.plan.stand_ins.get(&glyph).cloned();
                    let stand_in = assigned.unwrap_or_else(|| stand_ins::nearest(glyph, target));
                    self.warn(stand_ins::warning(glyph, &stand_in));
                    stand_in
                }
            };
            match parts.last_mut() {
                Some(Expr::Text(last)) => last.extend(glyphs),
                _ => parts.push(Expr::Text(glyphs)),
            }
        }
        if parts.len() > 100 {
            self.refuse(Refusal::TooManyControls);
            parts.clear();
        }
        parts
            .into_iter()
            .reduce(|left, right| left.with(Op::Add, right))
            .unwrap_or(text(""))
    }

    /// With the nearest stand-ins, and no word about them.
    fn kept(&self, source: &[Glyph]) -> Vec<Glyph> {
        let kept = source.iter().flat_map(|glyph| match self.in_case(*glyph) {
            glyph if characters::code(glyph, self.target.model).is_some() => vec![glyph],
            glyph => stand_ins::nearest(glyph, self.target.model),
        });
        kept.collect()
    }

    /// A string of the port's own.
    pub fn plain_literal(&self, source: &[Glyph]) -> Expr {
        Expr::Text(self.kept(source))
    }

    pub fn remark(&mut self, source: &[Glyph]) {
        let is_at_home = self.context.is_at_home();
        let indent = source
            .iter()
            .take_while(|own| !is_at_home && own.plain() == Some(' '))
            .count();
        let mut kept = self.kept(&source[indent..]);
        if !self.target.is_sinclair() {
            kept.truncate(LONGEST_REMARK);
        }
        // A remark may hold machine code.
        if is_at_home || self.options.thrift == Thrift::None {
            self.emit(Instruction::Remark(kept));
        }
    }

    pub fn character(&mut self, whole: &Expr, place: &Expr) -> Expr {
        let (whole, place) = (self.value(whole), self.whole(place));
        if self.target.is_sinclair() {
            Expr::Character(whole.into(), place.into())
        } else {
            call(F::Mid, [whole, place, 1.0.into()])
        }
    }

    pub fn slice(&mut self, whole: &Expr, from: Option<&Expr>, to: Option<&Expr>) -> Expr {
        let string = self.value(whole);
        if self.target.is_sinclair() {
            return string.slice(
                from.map(|from| self.whole(from)),
                to.map(|to| self.whole(to)),
            );
        }
        let (from, Some(to)) = (from.filter(|from| from.constant() != Some(1.0)), to) else {
            return from.map_or(string.clone(), |from| {
                call(F::Mid, [string, self.whole(from)])
            });
        };
        let least = self
            .ranges
            .of(&(to.clone() - from.cloned().unwrap_or(1.0.into()) + 1.0))
            .low;
        let from = from.map(|from| self.repeatable_whole(from));
        let mut count = self.whole(to) - from.clone().unwrap_or(1.0.into()) + 1.0;
        if least < 0.0 {
            let held = self.repeatable(count);
            count = -held.clone() * held.with(Op::Greater, 0.0);
        }
        from.map_or(call(F::Left, [string.clone(), count.clone()]), |from| {
            call(F::Mid, [string, from, count])
        })
    }

    /// MID$ as a slice. A slice may not reach past the end, unless it is empty.
    fn middle(&mut self, whole: &Expr, start: &Expr, count: &Expr) -> Expr {
        let is_inside = self.ranges.of(&(start.clone() + count.clone() - 1.0)).high
            <= self.ranges.of(whole).low;
        let string = if is_inside {
            self.value(whole)
        } else {
            self.repeatable_value(whole)
        };
        let (start, count) = (self.repeatable_whole(start), self.whole(count));
        let (end, length) = (
            start.clone() + count.clone() - 1.0,
            call(F::Len, [string.clone()]),
        );
        let end = match count.constant() {
            Some(1.0) if is_inside => return Expr::Character(string.into(), start.into()),
            _ if is_inside => end,
            Some(1.0) if start.constant() == Some(1.0) => length.with(Op::Greater, 0.0),
            Some(1.0) => start
                .clone()
                .with(Op::And, start.clone().with(Op::AtMost, length)),
            _ => {
                let end = self.hold(&end);
                self.when(&end.clone().with(Op::Greater, length.clone()), |porter| {
                    porter.set(&end, &length)
                });
                end
            }
        };
        string.slice(
            Some(start).filter(|start| start.constant() != Some(1.0)),
            Some(end),
        )
    }

    /// `count` and `string` are in the target's terms.
    pub fn repeated(&mut self, count: Expr, string: Expr) -> Expr {
        match (count.constant(), &string) {
            (Some(count @ ..=LONGEST_REPEATED_LITERAL), Expr::Text(text)) if text.len() == 1 => {
                Expr::Text(text.repeat(count as usize))
            }
            (_, Expr::Text(text)) if self.target.is_extended && text.len() == 1 => {
                call(F::Native("STRING$"), [count, string])
            }
            _ => self.ask(Routine::Repeat, [count, string]),
        }
    }

    /// A number as text, with a space before it unless it is negative, or with none.
    pub fn digits(&mut self, number: &Expr, is_padded: bool) -> Expr {
        let is_natural = self.ranges.of(number).low >= 0.0;
        if is_padded != self.target.is_sinclair() {
            return call(F::Str, [self.value(number)]);
        }
        let value = if is_natural {
            self.value(number)
        } else {
            self.repeatable_value(number)
        };
        let (digits, is_negative) = (call(F::Str, [value.clone()]), value.with(Op::Less, 0.0));
        match (is_padded, is_natural) {
            (true, true) => text(" ").with(Op::Add, digits),
            (true, false) => text(" ")
                .with(Op::And, self.negation(is_negative))
                .with(Op::Add, digits),
            (false, true) => call(F::Mid, [digits, 2.0.into()]),
            (false, false) => call(F::Mid, [digits, Expr::from(2.0).with(Op::Add, is_negative)]),
        }
    }

    /// VAL. Microsoft's reads the number that a string starts with; a Sinclair's works out all of
    /// it, or stops.
    fn number_in(&mut self, string: &Expr) -> Expr {
        let is_sinclair = self.meaning.family == Family::Sinclair;
        let written = if let Expr::Text(text) = string {
            Some(plain_text(text).replace(' ', ""))
        } else {
            None
        };
        if let Some(Ok(number)) = written.as_ref().map(|written| written.parse::<f64>())
            && number.abs() < 1e38
        {
            return number.into();
        }
        match (
            self.target.is_sinclair(),
            self.meaning.leans_sinclair && written.is_some(),
        ) {
            (false, true) => self.refuse(Refusal::ValOfExpression),
            (false, _) if is_sinclair && self.ranges.of(string).high > 1.0 => {
                self.warn(Warning::ValReadsNumbers)
            }
            _ if self.plan.has_hexadecimal && !is_sinclair && !self.target.is_extended => {
                let string = self.value(string);
                return self.ask(Routine::HexValue, [string]);
            }
            (true, false) if !is_sinclair && self.ranges.of(string).high <= 1.0 => {
                let key = self.repeatable_value(string);
                let is_digit = key
                    .clone()
                    .with(Op::AtLeast, text("0"))
                    .with(Op::And, key.clone().with(Op::AtMost, text("9")));
                return call(
                    F::Val,
                    [text("0").with(Op::Add, key.with(Op::And, is_digit))],
                );
            }
            (true, false) if !is_sinclair => {
                let string = self.value(string);
                return self.ask(Routine::Value, [string]);
            }
            _ => {}
        }
        call(F::Val, [self.value(string)])
    }

    /// A code from the source's set to the target's, or back.
    fn recoded(&mut self, code: Expr, to_target: bool) -> Expr {
        if self.plan.zx81_codes == self.target.has_zx81_codes {
            return code;
        }
        if !self.meaning.is_native && self.meaning.family == Family::Mixed {
            self.warn(Warning::Codes {
                are_zx81s: self.plan.zx81_codes,
            });
        }
        let routine = if self.plan.zx81_codes == to_target {
            Routine::AsciiOfZx81
        } else {
            Routine::Zx81OfAscii
        };
        self.ask(routine, [code])
    }

    fn code(&mut self, name: F, string: &Expr) -> Expr {
        if let Expr::Text(text) = string
            && self.plan.zx81_codes != self.target.has_zx81_codes
            && let Some(code) = text
                .first()
                .and_then(|glyph| characters::source_code(*glyph, self.meaning))
        {
            return f64::from(code).into();
        }
        let value = self.value(string);
        let code = match self.target.is_sinclair() {
            true => call(F::Code, [value]),
            false
                if name == F::Asc && self.meaning.family == Family::Microsoft
                    || self.ranges.of(string).low >= 1.0 =>
            {
                call(F::Asc, [value])
            }
            false => call(F::Asc, [value.with(Op::Add, call(F::Chr, [0.0.into()]))]),
        };
        self.recoded(code, false)
    }

    pub fn string_function(&mut self, name: F, arguments: &[Expr]) -> Option<Expr> {
        let is_sinclair = self.target.is_sinclair();
        Some(match (name, arguments) {
            (F::Left, [string, count]) if is_sinclair => self.middle(string, &1.0.into(), count),
            (F::Mid, [string, start, count]) if is_sinclair => self.middle(string, start, count),
            (F::Mid, [string, start]) if is_sinclair => {
                self.value(string).slice(Some(self.whole(start)), None)
            }
            (F::Right, [string, count]) if is_sinclair => {
                let is_inside = self.ranges.of(count).high <= self.ranges.of(string).low;
                let (string, count) = (self.repeatable_value(string), self.repeatable_whole(count));
                let length = call(F::Len, [string.clone()]);
                let start = length.clone() - count.clone() + 1.0;
                string.slice(
                    Some(if is_inside {
                        start
                    } else {
                        start.with(Op::Or, count.with(Op::Greater, length))
                    }),
                    None,
                )
            }
            (F::Left | F::Mid | F::Right, _) => {
                Expr::Call(name, arguments.iter().map(|own| self.value(own)).collect())
            }
            (F::Str, [number]) => self.digits(number, self.meaning.pads_numbers),
            (F::Digits, [number]) => self.digits(number, false),
            (F::Val, [string]) => self.number_in(string),
            (F::Code | F::Asc, [string]) => self.code(name, string),
            (F::Chr, [code]) => {
                let code = self.whole(code);
                call(F::Chr, [self.recoded(code, true)])
            }
            (F::Repeat, [count, string]) => {
                let is_cut =
                    self.meaning.family != Family::Bbc && self.ranges.of(string).high > 1.0;
                let string = if is_cut {
                    call(F::Left, [string.clone(), 1.0.into()])
                } else {
                    string.clone()
                };
                let (count, string) = (self.whole(count), self.value(&string));
                self.repeated(count, string)
            }
            (F::Instr, [start, string, wanted]) => {
                let [start, string, wanted] =
                    [self.whole(start), self.value(string), self.value(wanted)];
                if self.target.is_extended {
                    call(F::Native("INSTR"), [start, string, wanted])
                } else {
                    self.ask(Routine::Search, [start, string, wanted])
                }
            }
            _ => return None,
        })
    }
}
