//! Translates the statements that work the machine itself.

use super::porter::Porter;
use crate::code::{Instruction, Output, Piece};
use crate::problem::{Omission, Refusal, Warning};
use crate::routines::Routine;
use crate::tree::{Expr, Function, Loop, Part, Statement, floor, text};

/// As a PAUSE, this and more wait for a key however long it takes.
const FOREVER: f64 = 32768.0;
/// The CoCo looks only at the digits of a seed, which 1, 2 and 4 share.
const FRACTION_OF_A_SEED: f64 = 0.3;
const LARGEST_SEED: f64 = 65535.0;

impl Porter<'_> {
    pub fn command(&mut self, statement: &Statement) {
        match statement {
            Statement::End => self.plain(self.target.end_word(), []),
            Statement::Run(line) => self.run_again(line.as_ref()),
            Statement::ClearVariables => self.clear(),
            Statement::Seed(number) => self.seed(number.as_ref()),
            Statement::SetClock(time) => {
                let time = self.value(time);
                self.set_clock(time);
            }
            Statement::ClearScreen => self.clear_screen(),
            Statement::Scroll => self.perform(Routine::Scroll, []),
            Statement::Pause(frames) => self.pause(frames),
            Statement::AwaitKey => self.await_key(),
            Statement::Tone { hertz, seconds } => self.tone(hertz, seconds),
            Statement::Poke(address, value) => {
                let operands = [address, value].map(|own| self.value(own));
                self.plain("POKE", operands);
            }
            Statement::Perform(routine, arguments) => {
                let arguments = self.values(arguments);
                self.perform(*routine, arguments);
            }
            Statement::Native(keyword, parts) => {
                let parts = parts.iter().map(|part| match part {
                    Part::Value(value) => Part::Value(self.value(value)),
                    Part::Word(_) => part.clone(),
                });
                let parts = parts.collect();
                self.emit(Instruction::Native(keyword, parts));
            }
            Statement::Unportable(_) => self.give_up(&format!(
                "NOT PORTED: {}",
                self.program.steps[self.at].number
            )),
            _ => {}
        }
    }

    /// Ends the program with a message.
    pub fn give_up(&mut self, message: &str) {
        self.perform(Routine::NewRow, []);
        self.emit(Instruction::Print {
            keyword: "PRINT",
            outputs: vec![Output::Value(text(message))],
            ends_line: true,
        });
        self.plain(self.target.end_word(), []);
    }

    fn tone(&mut self, hertz: &Expr, seconds: &Expr) {
        let is_rest = hertz.constant() == Some(0.0);
        let Some(tones) = self.target.tones.as_ref().filter(|_| !is_rest) else {
            if !is_rest {
                self.warn(Warning::LeftOut(Omission::Sound));
            }
            return self.silence(seconds);
        };
        let is_short = !self.target.text_of(Routine::Note).contains('\n');
        match (hertz.constant(), seconds.constant()) {
            (Some(hertz), Some(seconds)) if is_short => {
                let hertz = hertz.clamp(*tones.hertz.start(), *tones.hertz.end());
                let seconds = seconds.clamp(*tones.seconds.start(), *tones.seconds.end());
                self.perform(Routine::Note, [hertz.into(), seconds.into()]);
            }
            _ => {
                let arguments = [hertz, seconds].map(|own| self.value(own));
                self.perform(Routine::Tone, arguments);
            }
        }
    }

    /// A sound takes time, which games count on.
    fn silence(&mut self, seconds: &Expr) {
        let turns =
            self.value(seconds) * (1000.0 / self.target.profile().turn_milliseconds).round();
        let to = turns.constant().map_or(turns, |turns| turns.round().into());
        if to.constant().is_none_or(|turns| turns > 1.0) {
            let counter = self.own("I");
            self.emit(Instruction::For(Loop {
                counter: counter.clone(),
                from: 1.0.into(),
                to,
                step: None,
            }));
            self.plain("NEXT", [counter]);
        }
    }

    fn pause(&mut self, frames: &Expr) {
        let may_be_zero = self.ranges.of(frames).low < 0.5 && !self.context.is_at_home();
        let frames = match frames.constant() {
            Some(FOREVER..) if self.target.zero_pause_waits => 0.0.into(),
            None if may_be_zero && self.target.zero_pause_waits => self.value(frames) + 1.0,
            _ => self.value(frames),
        };
        if self.target.has_statement("PAUSE") {
            self.plain("PAUSE", [frames]);
        } else {
            self.perform(Routine::Pause, [frames]);
        }
    }

    pub fn clear_screen(&mut self) {
        self.perform(Routine::ClearScreen, []);
        if self.options.memory.keeps_screen {
            self.perform(Routine::ForgetScreen, []);
        }
    }

    /// Whether the source's CLEAR and RUN clear the screen, and the target's do not.
    fn clears_screen_too(&self) -> bool {
        let home = self
            .meaning
            .home
            .filter(|_| self.meaning.is_native)
            .map(crate::target::of);
        home.is_some_and(|home| home.clear_clears_screen) && !self.target.clear_clears_screen
    }

    fn clear(&mut self) {
        // Most programs do this first, only to make room for their strings.
        let is_harmless = |own: &Statement| {
            own.targets().is_empty()
                && !matches!(
                    own,
                    Statement::Goto(_) | Statement::Gosub(_) | Statement::On { .. }
                )
        };
        let is_first = self.program.statements().take(self.at).all(is_harmless);
        let comes_again = || {
            self.flow.meets(self.at, |at| match at? {
                at if matches!(self.program.steps[at].statement, Statement::Run(_)) => Some(false),
                at => (at == self.at).then_some(true),
            })
        };
        if !is_first || comes_again() {
            self.clear_variables();
        }
    }

    fn clear_variables(&mut self) {
        self.plain("CLEAR", []);
        if self.clears_screen_too() {
            self.perform(Routine::ClearScreen, []);
        }
        if self.target.clear_clears_screen && !self.plan.data.items.is_empty() {
            self.plain("RESTORE", []);
        }
        self.pieces.push(Piece::SetUp);
    }

    fn run_again(&mut self, line: Option<&Expr>) {
        match line.filter(|line| {
            line.constant()
                .is_none_or(|number| self.flow.line_at(number) > 0)
        }) {
            None => {
                if self.clears_screen_too() && self.target.is_sinclair() {
                    self.perform(Routine::ClearScreen, []);
                }
                self.plain("RUN", []);
            }
            Some(line) if line.constant().is_some() => {
                self.clear_variables();
                self.jump("GOTO", line);
            }
            Some(_) => self.refuse(Refusal::ComputedRun),
        }
    }

    pub fn clock(&mut self) -> Expr {
        let clock = self.snippet(self.target.clock);
        if self.plan.has_clock_origin {
            clock - self.own("O")
        } else {
            clock
        }
    }

    pub fn set_clock(&mut self, time: Expr) {
        let clock = self.snippet(self.target.clock);
        if self.target.can_set_clock {
            return self.set(&clock, &time);
        }
        let origin = self.own("O");
        self.set(&origin, &(clock - time));
    }

    /// Without a number, from the clock and from the seed so far, so that `--seed` still counts.
    pub fn seed(&mut self, number: Option<&Expr>) {
        let is_chosen = |number: &&Expr| {
            number.constant() != Some(0.0)
                && !number.calls(&[Function::Clock, Function::Routine(Routine::ClockText)])
        };
        let seed = match number.filter(is_chosen) {
            None => self.snippet(self.target.fresh_seed),
            Some(number) if !self.target.is_sinclair() => self.value(number) + FRACTION_OF_A_SEED,
            Some(number)
                if self.meaning.leans_sinclair
                    || self.ranges.of(number).is_within(1.0, LARGEST_SEED) =>
            {
                self.value(number)
            }
            Some(number) => {
                let number = self.repeatable_value(number);
                number.clone() - floor(number.over(LARGEST_SEED)) * LARGEST_SEED
            }
        };
        self.perform(Routine::Seed, [seed]);
    }
}
