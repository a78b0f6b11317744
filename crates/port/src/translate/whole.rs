//! Translates a whole program: its steps, the set-up before them and the subroutines after them.

use super::porter::Porter;
use crate::code::Piece;
use crate::routines::{KEPT, Routine};
use crate::thrift::{self, Thrift};
use crate::tree::{Expr, Function, Glyph, Label, Op, Statement, text};

impl<'a> Porter<'a> {
    /// What `translate` emits, taken aside.
    fn aside(&mut self, translate: impl FnOnce(&mut Self)) -> Vec<Piece> {
        let before = std::mem::take(&mut self.pieces);
        translate(self);
        std::mem::replace(&mut self.pieces, before)
    }

    pub fn whole_program(&mut self) -> Vec<Piece> {
        let body = self.aside(Self::steps);
        self.at = 0;
        let start_up = self.aside(Self::start_up);
        let data = self.aside(Self::data_routines);
        self.at = 0;
        let routines = self.aside(Self::routines);
        let mut set_up = self.aside(Self::set_up);
        let mut pieces = [start_up, body].concat();
        let appendix = [routines, std::mem::take(&mut self.appendix), data].concat();
        if !appendix.is_empty() {
            pieces.extend(self.aside(|porter| porter.plain(porter.target.end_word(), [])));
            pieces.extend(appendix);
        }
        if self.options.thrift >= Thrift::CheapNumbers {
            let numbers = thrift::frequent_numbers(&mut pieces)
                .into_iter()
                .enumerate();
            let pairs: Vec<_> = numbers
                .map(|(count, number)| (number, self.own(&format!("#{count}"))))
                .collect();
            thrift::replace_numbers(&mut pieces, &pairs);
            thrift::replace_numbers(&mut set_up, &pairs);
            let settings =
                self.aside(|porter| pairs.iter().for_each(|own| porter.set(&own.1, &own.0)));
            set_up.splice(..0, settings);
        }
        let hurry = self.aside(|porter| {
            if porter.options.pace.starts_fast {
                porter.perform(Routine::Hurry, []);
            }
        });
        let all = hurry.into_iter().chain([Piece::SetUp]).chain(pieces);
        all.flat_map(|piece| {
            if piece == Piece::SetUp {
                set_up.clone()
            } else {
                vec![piece]
            }
        })
        .collect()
    }

    fn steps(&mut self) {
        for (at, step) in self.program.steps.iter().enumerate() {
            self.at = at;
            self.pieces.extend(
                self.flow
                    .starts_line(at)
                    .then_some(Piece::Line(Some(step.line))),
            );
            self.pieces.push(Piece::Label(Label(at)));
            self.statement(&step.statement);
        }
        self.pieces
            .extend([Piece::Line(None), Piece::Label(Label(self.flow.end()))]);
    }

    /// What must be done whenever the variables have been cleared.
    fn set_up(&mut self) {
        self.reserve_string_space();
        if self.target.is_sinclair() {
            let kept = KEPT
                .map(|name| format!("#{name}"))
                .into_iter()
                .filter(|name| self.names.has(name));
            let names: Vec<String> = self.plan.unset.iter().cloned().chain(kept).collect();
            for name in names {
                let zero = if name.ends_with('$') {
                    text("")
                } else {
                    0.0.into()
                };
                let variable = self.variable(&name);
                self.set(&variable, &zero);
            }
        }
        self.declare_arrays();
        if self.options.memory.keeps_screen {
            self.perform(Routine::MakeScreen, []);
        }
        self.start_data();
        if self.plan.has_clock_origin {
            self.set_clock(0.0.into());
        }
    }

    /// What is done once, before the program: the screen, the case of the keys, and the seed.
    fn start_up(&mut self) {
        let program = self.program;
        let shows = |own: &&Statement| {
            matches!(own, Statement::Print(_) | Statement::Input(_)) || own.clears_screen()
        };
        let is_cleared = program
            .statements()
            .find(shows)
            .is_none_or(Statement::clears_screen);
        if !self.target.is_sinclair() && self.meaning.is_sinclair_like() && !is_cleared {
            self.clear_screen();
        }
        let reads_text = |own: &Statement| match own {
            Statement::Input(input) => input.targets.iter().any(Expr::is_string),
            _ => false,
        };
        let reads_keys = program.calls(&[Function::Key, Function::AwaitedKey])
            || program.statements().any(reads_text);
        if reads_keys && !self.expects_small_letters() {
            self.perform(Routine::CapitalsOnly, []);
        }
        let is_seeded = program
            .statements()
            .any(|own| matches!(own, Statement::Seed(_)))
            || program.calls(&[Function::Seed]);
        let is_own = self.context.is_at_home() && self.meaning.is_native;
        if !is_seeded && !is_own && program.calls(&[Function::Random, Function::Dice]) {
            self.seed(None);
        }
    }

    /// Whether strings are compared with small letters, and never with capitals.
    fn expects_small_letters(&self) -> bool {
        let compares_with = |is_wanted: fn(&char) -> bool| {
            let has_letter = |text: &[Glyph]| {
                text.iter()
                    .filter_map(|glyph| glyph.plain())
                    .any(|own| is_wanted(&own))
            };
            let compares = |part: &Expr| match part {
                Expr::Binary(Op::Equal | Op::Unequal, _, right) => {
                    right.text().is_some_and(has_letter)
                }
                _ => false,
            };
            self.program
                .expressions()
                .any(|expr| expr.contains(&compares))
        };
        let is_own = self.context.is_at_home() && self.meaning.leans_sinclair;
        !compares_with(char::is_ascii_uppercase)
            && (compares_with(char::is_ascii_lowercase) || is_own)
    }

    fn statement(&mut self, statement: &'a Statement) {
        match statement {
            Statement::Input(input) => self.input(input),
            Statement::Dim(arrays) => arrays
                .iter()
                .for_each(|array| self.scope(|porter| porter.dim(array))),
            Statement::Read(targets) => targets
                .iter()
                .for_each(|target| self.scope(|porter| porter.read(target))),
            _ => self.scope(|porter| porter.simple_statement(statement)),
        }
    }

    fn simple_statement(&mut self, statement: &Statement) {
        let partner = Label(self.flow.partners[self.at]);
        match statement {
            Statement::Remark(text) => self.remark(text),
            Statement::Let(target, value) => self.assign(target, value),
            Statement::If(condition) => {
                let condition = self.condition(condition);
                self.unless(&condition, partner);
            }
            Statement::Else => self.go_to(partner),
            Statement::Goto(line) => self.jump("GOTO", line),
            Statement::Gosub(line) => self.jump("GOSUB", line),
            Statement::On {
                selector,
                is_call,
                lines,
            } => self.on(selector, *is_call, lines),
            Statement::Return => self.plain("RETURN", []),
            Statement::For(own) => self.for_loop(own),
            Statement::Next(counter) => self.next(counter.as_ref()),
            Statement::Until(_) | Statement::While(_) | Statement::Wend => {
                self.structured_loop(statement)
            }
            Statement::Print(print) => self.print(print),
            Statement::Data(data) => self.data(data),
            Statement::Restore(line) => self.restore(line.as_ref()),
            _ => self.command(statement),
        }
    }
}
