//! Ports strings: literals, slices, and the functions that cut, convert and search them.

use typein_model::Model;

use super::build::{call, text};
use super::characters::{self, BELL, neutral};
use super::layout::Piece;
use super::porter::Porter;
use super::routines::Routine;
use super::source::Family;
use crate::tree::{Expr, Glyph, Op, plain_text};
use typein_basic::Diagnostic;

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
        const MOST_STRINGS_IN_HAND: usize = 3;
        if self.target == Model::Vic20 && strings_in_hand(&expr) > MOST_STRINGS_IN_HAND {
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
            Glyph::Plain(letter) if self.target == Model::Coco && !self.is_at_home() => {
                Glyph::Plain(letter.to_ascii_uppercase())
            }
            _ => neutral(glyph, self.target),
        }
    }

    pub fn literal(&mut self, source: &[Glyph]) -> Expr {
        let (target, mut parts) = (self.target, Vec::new());
        for glyph in source
            .iter()
            .map(|glyph| self.in_case(*glyph))
            .collect::<Vec<_>>()
        {
            let is_quote = glyph == Glyph::Plain('"') && !target.is_sinclair();
            let code = if is_quote {
                Some(b'"')
            } else {
                glyph
                    .plain()
                    .and_then(|own| characters::control_code(own, target))
            };
            let glyphs = match code {
                Some(code) => {
                    parts.push(call("CHR$", [f64::from(code).into()]));
                    continue;
                }
                None if characters::code(glyph, target).is_some() => vec![glyph],
                None if glyph
                    .plain()
                    .is_some_and(|own| own.is_control() && own != BELL) =>
                {
                    self.refuse(format!(
                        "a string here holds a control code that the {target} lacks"
                    ));
                    Vec::new()
                }
                None => {
                    self.warn(characters::stand_in_warning(glyph, target));
                    characters::stand_in(glyph, target)
                }
            };
            match parts.last_mut() {
                Some(Expr::Text(last)) => last.extend(glyphs),
                _ => parts.push(Expr::Text(glyphs)),
            }
        }
        if parts.len() > 100 {
            self.refuse("this string has too many control codes to be ported");
            parts.clear();
        }
        parts
            .into_iter()
            .reduce(|left, right| left.with(Op::Add, right))
            .unwrap_or(text(""))
    }

    pub fn remark(&mut self, source: &[Glyph]) {
        let target = self.target;
        let kept = source.iter().flat_map(|glyph| match self.in_case(*glyph) {
            glyph if characters::code(glyph, target).is_some() => vec![glyph],
            glyph => characters::stand_in(glyph, target),
        });
        let kept: Vec<Glyph> = kept
            .take(if target.is_sinclair() {
                usize::MAX
            } else {
                LONGEST_REMARK
            })
            .collect();
        let text = characters::spell(&kept, target, false);
        self.pieces.push(Piece::Last(
            format!(
                "REM {}",
                if self.is_at_home() {
                    &text
                } else {
                    text.trim()
                }
            )
            .trim_end()
            .into(),
        ));
    }

    pub fn character(&mut self, whole: &Expr, place: &Expr) -> Expr {
        let (whole, place) = (self.value(whole), self.whole(place));
        if self.target.is_sinclair() {
            Expr::Character(whole.into(), place.into())
        } else {
            call("MID$", [whole, place, 1.0.into()])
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
                call("MID$", [string, self.whole(from)])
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
        from.map_or(call("LEFT$", [string.clone(), count.clone()]), |from| {
            call("MID$", [string, from, count])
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
            call("LEN", [string.clone()]),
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
            (_, Expr::Text(text)) if self.target == Model::Coco && text.len() == 1 => {
                call("STRING$", [count, string])
            }
            _ => self.ask(Routine::Repeat, &[("#A", count), ("#B$", string)], "#A$"),
        }
    }

    /// A number as text, with a space before it unless it is negative, or with none.
    pub fn digits(&mut self, number: &Expr, is_padded: bool) -> Expr {
        let is_natural = self.ranges.of(number).low >= 0.0;
        if is_padded != self.target.is_sinclair() {
            return call("STR$", [self.value(number)]);
        }
        let value = if is_natural {
            self.value(number)
        } else {
            self.repeatable_value(number)
        };
        let (digits, is_negative) = (call("STR$", [value.clone()]), value.with(Op::Less, 0.0));
        match (is_padded, is_natural) {
            (true, true) => text(" ").with(Op::Add, digits),
            (true, false) => text(" ")
                .with(Op::And, self.negation(is_negative))
                .with(Op::Add, digits),
            (false, true) => call("MID$", [digits, 2.0.into()]),
            (false, false) => call("MID$", [digits, Expr::from(2.0).with(Op::Add, is_negative)]),
        }
    }

    /// VAL. Microsoft's reads the number that a string starts with; a Sinclair's works out all of it, or stops.
    fn number_in(&mut self, string: &Expr) -> Expr {
        let is_sinclair = self.traits.family == Family::Sinclair;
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
            self.traits.leans_sinclair && written.is_some(),
        ) {
            (false, true) => self.refuse(format!(
                "VAL works out an expression here, which the {} cannot do",
                self.target
            )),
            (false, _) if is_sinclair && self.ranges.of(string).high > 1.0 => {
                self.warn(Diagnostic::warning(
                    "assumed",
                    format!(
                        "the {}'s VAL reads a number, but no expression",
                        self.target
                    ),
                ));
            }
            (true, false) if !is_sinclair && self.ranges.of(string).high <= 1.0 => {
                let key = self.repeatable_value(string);
                let is_digit = key
                    .clone()
                    .with(Op::AtLeast, text("0"))
                    .with(Op::And, key.clone().with(Op::AtMost, text("9")));
                return call(
                    "VAL",
                    [text("0").with(Op::Add, key.with(Op::And, is_digit))],
                );
            }
            (true, false) if !is_sinclair => {
                let string = self.value(string);
                return self.ask(Routine::Value, &[("#A$", string)], "#A");
            }
            _ => {}
        }
        call("VAL", [self.value(string)])
    }

    /// A code from the source's set to the target's, or back.
    fn recoded(&mut self, code: Expr, to_target: bool) -> Expr {
        if self.traits.zx81_codes == (self.target == Model::Zx81) {
            return code;
        }
        if !self.traits.is_native && self.traits.family == Family::Mixed {
            let set = if self.traits.zx81_codes {
                "the ZX81's"
            } else {
                "ASCII"
            };
            self.warn(Diagnostic::warning(
                "assumed",
                format!("character codes are taken to be {set}"),
            ));
        }
        let routine = if self.traits.zx81_codes == to_target {
            Routine::AsciiOfZx81
        } else {
            Routine::Zx81OfAscii
        };
        self.ask(routine, &[("#A", code)], "#A")
    }

    fn code(&mut self, name: &str, string: &Expr) -> Expr {
        let source = if self.traits.zx81_codes {
            Model::Zx81
        } else {
            Model::Spectrum
        };
        if let Expr::Text(text) = string
            && self.traits.zx81_codes != (self.target == Model::Zx81)
            && let Some(code) = text
                .first()
                .and_then(|glyph| characters::code(*glyph, source))
        {
            return f64::from(code).into();
        }
        let value = self.value(string);
        let code = match self.target.is_sinclair() {
            true => call("CODE", [value]),
            false
                if name == "ASC" && self.traits.family == Family::Microsoft
                    || self.ranges.of(string).low >= 1.0 =>
            {
                call("ASC", [value])
            }
            false => call("ASC", [value.with(Op::Add, call("CHR$", [0.0.into()]))]),
        };
        self.recoded(code, false)
    }

    pub fn string_function(&mut self, name: &'static str, arguments: &[Expr]) -> Option<Expr> {
        let is_sinclair = self.target.is_sinclair();
        Some(match (name, arguments) {
            ("LEFT$", [string, count]) if is_sinclair => self.middle(string, &1.0.into(), count),
            ("MID$", [string, start, count]) if is_sinclair => self.middle(string, start, count),
            ("MID$", [string, start]) if is_sinclair => {
                self.value(string).slice(Some(self.whole(start)), None)
            }
            ("RIGHT$", [string, count]) if is_sinclair => {
                let is_inside = self.ranges.of(count).high <= self.ranges.of(string).low;
                let (string, count) = (self.repeatable_value(string), self.repeatable_whole(count));
                let length = call("LEN", [string.clone()]);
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
            ("LEFT$" | "MID$" | "RIGHT$", _) => {
                Expr::Call(name, arguments.iter().map(|own| self.value(own)).collect())
            }
            ("STR$", [number]) => self.digits(number, self.traits.pads_numbers),
            ("VAL", [string]) => self.number_in(string),
            ("CODE" | "ASC", [string]) => self.code(name, string),
            ("CHR$", [code]) => {
                let code = self.whole(code);
                call("CHR$", [self.recoded(code, true)])
            }
            ("STRING$", [count, string]) => {
                let is_cut = self.traits.family != Family::Bbc && self.ranges.of(string).high > 1.0;
                let string = if is_cut {
                    call("LEFT$", [string.clone(), 1.0.into()])
                } else {
                    string.clone()
                };
                let (count, string) = (self.whole(count), self.value(&string));
                self.repeated(count, string)
            }
            ("INSTR", [start, string, wanted]) => {
                let [start, string, wanted] =
                    [self.whole(start), self.value(string), self.value(wanted)];
                match self.target {
                    Model::Coco => call("INSTR", [start, string, wanted]),
                    _ => self.ask(
                        Routine::Search,
                        &[("#A", start), ("#A$", string), ("#B$", wanted)],
                        "#A",
                    ),
                }
            }
            _ => return None,
        })
    }
}
