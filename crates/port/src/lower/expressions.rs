//! Lowers expressions.

use typein_basic::syntax::sources::Random;
use typein_basic::syntax::{self, ExprKind};

use super::lowerer::{Kind, Lowerer};
use crate::meaning::Family;
use crate::problem::{Omission, Refusal};
use crate::routines::Routine;
use crate::target::characters;
use crate::tree::{Expr, Function, Op, Statement, call, floor, text};

/// The most nodes that the functions of one statement may unfold into.
const LARGEST_UNFOLDING: usize = 600;
const TICKS_A_SECOND: f64 = 60.0;
/// What FRE and MEM give.
const FREE_BYTES: f64 = 9999.0;

fn clock() -> Expr {
    call(Function::Clock, [])
}

pub fn asking<const N: usize>(routine: Routine, arguments: [Expr; N]) -> Expr {
    call(Function::Routine(routine), arguments)
}

fn is_truth(expr: &Expr) -> bool {
    match expr {
        Expr::Binary(op, ..) => op.is_comparison() || matches!(op, Op::And | Op::Or),
        _ => matches!(expr, Expr::Unary(Op::Not, _)),
    }
}

impl Lowerer<'_> {
    pub fn all<'e>(&mut self, source: impl IntoIterator<Item = &'e syntax::Expr>) -> Vec<Expr> {
        source.into_iter().map(|own| self.expr(own)).collect()
    }

    pub fn expr(&mut self, source: &syntax::Expr) -> Expr {
        match &source.kind {
            ExprKind::Number(value) => Expr::Number(*value),
            ExprKind::Text(text) => Expr::Text(text.clone()),
            ExprKind::Variable(name) => self.variable(name),
            ExprKind::Element(name, subscripts) => {
                let subscripts = self.all(subscripts);
                self.element(name, subscripts)
            }
            ExprKind::Slice(of, from, to) => {
                let of = self.expr(of);
                let [from, to] = [from, to].map(|own| own.as_ref().map(|bound| self.expr(bound)));
                of.slice(from, to)
            }
            ExprKind::Character(of, place) => {
                Expr::Character(self.expr(of).into(), self.expr(place).into())
            }
            ExprKind::Call(name, arguments) => {
                let arguments = self.all(arguments);
                self.function(name, arguments)
            }
            ExprKind::User(name, arguments) => {
                let arguments = self.all(arguments);
                self.unfold(name, arguments)
            }
            ExprKind::Unary(op, operand) => Expr::Unary(*op, self.expr(operand).into()),
            // Applesoft's give 1 where a Sinclair's give the left operand.
            ExprKind::Binary(op @ (Op::And | Op::Or), left, right)
                if self.meaning.true_is_one() && !self.meaning.is_sinclair_like() =>
            {
                let left = self.expr(left);
                let left = if is_truth(&left) {
                    left
                } else {
                    left.with(Op::Unequal, 0.0)
                };
                left.with(*op, self.expr(right))
            }
            ExprKind::Binary(op, left, right) => self.expr(left).with(*op, self.expr(right)),
        }
    }

    pub fn is_clock(&self, name: &str) -> bool {
        let is_shortened = self.meaning.is_native || self.meaning.is_foreign();
        let is_like = is_shortened && name.starts_with("TI") && !name.ends_with('%');
        self.meaning.profile.has_ti && (matches!(name, "TI" | "TI$") || is_like)
    }

    fn argument(&self, name: &str) -> Option<Expr> {
        self.arguments
            .iter()
            .find(|own| own.0 == name)
            .map(|own| own.1.clone())
    }

    fn variable(&mut self, name: &str) -> Expr {
        match (self.is_clock(name), name.ends_with('$')) {
            (true, true) if self.context.is_at_home() => call(Function::Native("TI$"), []),
            (true, true) => asking(Routine::ClockText, [clock() * 60.0, text("")]),
            (true, false) => clock(),
            (false, _) => {
                let name = self.name(name, Kind::Scalar);
                self.argument(&name).unwrap_or(Expr::Variable(name))
            }
        }
    }

    fn element(&mut self, name: &str, mut subscripts: Vec<Expr>) -> Expr {
        if !name.ends_with('$') || self.string_arrays.contains(name) {
            return Expr::Element(self.name(name, Kind::Array), subscripts);
        }
        let rank = self.fixed.get(name).copied().unwrap_or(0);
        let place = (subscripts.len() > rank)
            .then(|| subscripts.pop())
            .flatten();
        let whole = if subscripts.is_empty() {
            self.variable(name)
        } else {
            Expr::Element(name.into(), subscripts)
        };
        match place {
            Some(place) => Expr::Character(whole.into(), place.into()),
            None => whole,
        }
    }

    fn random(&self, argument: Option<&Expr>) -> Expr {
        let meaning = self.meaning;
        let is_sure = meaning.is_native || meaning.is_foreign();
        let one_is_die =
            is_sure && meaning.profile.random == Random::Dice && meaning.family != Family::Bbc;
        match argument.map(|own| (own, own.constant())) {
            Some((own @ Expr::Unary(Op::Negate, _), _)) => call(Function::Seed, [-own.clone()]),
            Some((_, Some(1.0))) if one_is_die => 1.0.into(),
            Some((own, None | Some(2.0..))) if self.throws_dice => {
                call(Function::Dice, [own.clone()])
            }
            _ => call(Function::Random, []),
        }
    }

    fn function(&mut self, name: &'static str, arguments: Vec<Expr>) -> Expr {
        use Function as F;
        let meaning = self.meaning;
        let is_native = self.context.is_at_home() && self.target.has_function(name);
        match (name, &arguments[..]) {
            ("TRUE", _) => if meaning.true_is_one() { 1.0 } else { -1.0 }.into(),
            ("FALSE" | "ERR" | "ERL", _) => 0.0.into(),
            ("TIME", _) => floor(clock().over(0.6)),
            ("TIMER", _) if meaning.profile.timer_rate == TICKS_A_SECOND => clock(),
            ("TIMER", _) => clock().over(TICKS_A_SECOND / meaning.profile.timer_rate),
            ("TIME$", _) => asking(Routine::ClockText, [clock() * 60.0, text(":")]),
            ("DATE$", _) => text("01-01-1980"),
            ("GET", _) => call(F::Asc, [call(F::AwaitedKey, [])]),
            ("INPUT$", [count]) if let Some(count @ 1.0..=8.0) = count.constant() => {
                let keys = (0..count as usize).map(|_| call(F::AwaitedKey, []));
                keys.fold(text(""), Expr::join)
            }
            ("INKEY$", [time]) => {
                if time.constant().is_none_or(|hundredths| hundredths >= 2.0) {
                    self.push(Statement::Pause(time.clone() * 0.5));
                }
                call(F::Key, [])
            }
            ("RND", _) => self.random(arguments.first()),
            ("RAD", [angle]) => (angle.clone() * call(F::Pi, [])).over(180.0),
            ("DEG", [angle]) => (angle.clone() * 180.0).over(call(F::Pi, [])),
            ("LOG", _) if meaning.family == Family::Bbc => {
                Expr::Call(F::Ln, arguments).over(call(F::Ln, [10.0.into()]))
            }
            ("LOG", _) => Expr::Call(F::Ln, arguments),
            ("CINT", [value]) => floor(value.clone() + 0.5),
            ("CSNG" | "CDBL", [value]) => value.clone(),
            ("POS", _) => call(F::Column, []) + f64::from(meaning.profile.rounds),
            ("CSRLIN", _) => call(F::Row, []) + 1.0,
            ("FRE" | "MEM", _) if !is_native => FREE_BYTES.into(),
            ("POINT" | "SCRN", [x, y]) if !is_native && let Some(dot) = self.test_dot(x, y) => dot,
            ("JOYSTK" | "PDL" | "STICK" | "STRIG", _) if !is_native => {
                self.leave_out(Omission::Joystick);
                match name {
                    "JOYSTK" => 32.0.into(),
                    "STRIG" => 0.0.into(),
                    _ => 127.0.into(),
                }
            }
            _ => self.string_function(name, arguments),
        }
    }

    fn string_function(&mut self, name: &'static str, arguments: Vec<Expr>) -> Expr {
        use Function as F;
        let recase = |string: &Expr, first: f64, shift: f64| {
            asking(
                Routine::Recase,
                [string.clone(), first.into(), shift.into()],
            )
        };
        match (name, &arguments[..]) {
            ("SPACE$", [count]) => call(F::Repeat, [count.clone(), text(" ")]),
            ("STRING$", [count, code]) if !code.is_string() => {
                call(F::Repeat, [count.clone(), self.character(code)])
            }
            ("STRING$", _) => Expr::Call(F::Repeat, arguments),
            ("INSTR", [string, wanted, rest @ ..]) if string.is_string() => {
                let start = rest.first().cloned().unwrap_or(1.0.into());
                call(F::Instr, [start, string.clone(), wanted.clone()])
            }
            ("INSTR", _) => Expr::Call(F::Instr, arguments),
            ("CHR$", [code]) => self.character(code),
            ("HEX$", _) if self.target.is_extended => Expr::Call(F::Native(name), arguments),
            ("HEX$", [number]) => asking(Routine::InBase, [number.clone(), 16.0.into()]),
            ("OCT$", [number]) => asking(Routine::InBase, [number.clone(), 8.0.into()]),
            ("UCASE$" | "LCASE$", [string]) if !self.target.types_small_letters => string.clone(),
            ("UCASE$", [string]) => recase(string, 97.0, -32.0),
            ("LCASE$", [string]) => recase(string, 65.0, 32.0),
            _ => {
                let function = F::of(name);
                let is_own = self.context.is_kin() && self.target.has_function(name);
                let is_code = name == "USR" && !self.context.is_at_home();
                if function == F::Native(name) && (!is_own || is_code) {
                    self.refuse(Refusal::of_keyword(name));
                }
                Expr::Call(function, arguments)
            }
        }
    }

    fn character(&self, code: &Expr) -> Expr {
        let glyph = code
            .constant()
            .and_then(|code| characters::glyph_of(code, self.meaning, self.target.model));
        glyph.map_or(call(Function::Chr, [code.clone()]), |glyph| {
            Expr::Text(vec![glyph])
        })
    }

    /// A function's body in place of its call.
    fn unfold(&mut self, name: &str, arguments: Vec<Expr>) -> Expr {
        let nothing = if name.ends_with('$') {
            text("")
        } else {
            0.0.into()
        };
        let name = self.name(name, Kind::Function);
        let suits = |parameters: &[String]| {
            let wanted = parameters.iter().map(|name| name.ends_with('$'));
            wanted.eq(arguments.iter().map(Expr::is_string))
        };
        let Some(&(parameters, body)) = self.functions.get(&name).filter(|own| suits(own.0)) else {
            self.refuse(Refusal::Undefined(name));
            return nothing;
        };
        self.unfolded += 5;
        body.walk(&mut |_| self.unfolded += 1);
        if self.unfolded > LARGEST_UNFOLDING {
            self.refuse(Refusal::Recursive(name));
            return nothing;
        }
        let pairs = parameters.iter().zip(arguments);
        let bound =
            pairs.map(|(name, value)| (self.name(name, Kind::Scalar), self.repeatable(value)));
        let bound = bound.collect();
        let outer = std::mem::replace(&mut self.arguments, bound);
        let value = self.expr(body);
        self.arguments = outer;
        value
    }
}
