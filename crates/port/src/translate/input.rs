//! Translates INPUT and the reading of keys.

use super::porter::Porter;
use crate::code::{Instruction, Output};
use crate::plan::ranges::ANY_LENGTH;
use crate::problem::Warning;
use crate::routines::Routine;
use crate::tree::{Echo, Expr, Function, Input, Op, call, text};

impl Porter<'_> {
    /// The key that is pressed, or the next one if it `waits`. It is read into `place` if it must
    /// be read into something.
    pub fn key(&mut self, waits: bool, place: Option<Expr>) -> Expr {
        let key = call(Function::Key, []);
        if !waits && self.meaning.holds_keys() && self.target.can(Routine::HeldKey) {
            return self.ask(Routine::HeldKey, []);
        } else if !waits && !self.target.gets_keys {
            if self.target.misses_keys && !self.meaning.leans_sinclair {
                self.warn(Warning::HoldKeys);
            }
            return key;
        }
        let place = place.unwrap_or_else(|| self.temporary(true));
        if self.target.is_sinclair() {
            let pressed = self.here();
            self.when(&key.with(Op::Unequal, text("")), |porter| {
                porter.go_to(pressed)
            });
        }
        let again = self.here();
        self.perform(Routine::GetKey, [place.clone()]);
        if waits {
            self.when(&place.clone().with(Op::Equal, text("")), |porter| {
                porter.go_to(again)
            });
        }
        place
    }

    /// Waits for a key, and leaves it to be read by a source that would still find it down.
    pub fn await_key(&mut self) {
        if self.target.is_sinclair() || !self.meaning.holds_keys() {
            self.key(true, None);
            return;
        }
        let again = self.here();
        let key = self.key(false, None);
        self.when(&key.with(Op::Equal, text("")), |porter| porter.go_to(again));
        let is_waiting = self.own("W");
        self.set(&is_waiting, &1.0.into());
    }

    pub fn input(&mut self, input: &Input) {
        let are_plain = !self.target.is_sinclair()
            && !self.meaning.leans_sinclair
            && self.program.fixed.is_empty()
            && input.targets.len() > 1
            && input.targets.iter().all(Expr::can_repeat);
        if input.echo == Echo::Checked {
            return self.checked_input(&input.targets);
        } else if are_plain {
            return self.scope(|porter| {
                let (prompt, places) =
                    (porter.values(&input.prompt), porter.values(&input.targets));
                porter.emit(Instruction::Input {
                    prompt,
                    whole_line: false,
                    places,
                });
            });
        }
        for (index, target) in input.targets.iter().enumerate() {
            let prompt = if index == 0 { &input.prompt[..] } else { &[] };
            self.scope(|porter| porter.receive(input, prompt, target));
        }
    }

    fn receive(&mut self, input: &Input, prompt: &[Expr], target: &Expr) {
        let prompt = self.values(prompt);
        let plain = self.plain_target(target).filter(Expr::can_repeat);
        let place = plain
            .clone()
            .unwrap_or_else(|| self.temporary(target.is_string()));
        if self.target.reads_screen && target.is_string() && !self.context.is_at_home() {
            self.set(&place, &text(""));
        }
        let is_unquoted =
            input.whole_line || self.target.is_sinclair() && !self.meaning.leans_sinclair;
        let whole_line = is_unquoted && target.is_string() && self.target.has_prompts;
        self.emit(Instruction::Input {
            prompt,
            whole_line,
            places: vec![place.clone()],
        });
        if input.echo == Echo::Printed {
            self.emit(Instruction::Print {
                keyword: "PRINT",
                outputs: vec![Output::Value(place.clone())],
                ends_line: true,
            });
        }
        if plain.is_none() {
            self.store(target, place, ANY_LENGTH);
        }
    }

    /// Several answers may be typed together with commas, or one by one.
    fn checked_input(&mut self, targets: &[Expr]) {
        if targets.len() > 1 {
            self.perform(Routine::Ask, []);
        }
        for target in targets {
            self.scope(|porter| {
                let value = match (targets.len(), target.is_string()) {
                    (1, true) => porter.ask(Routine::Ask, []),
                    (1, false) => porter.ask(Routine::AskNumber, []),
                    (_, true) => porter.ask(Routine::NextField, []),
                    (_, false) => porter.ask(Routine::NextNumber, []),
                };
                porter.store(target, value, ANY_LENGTH);
            });
        }
    }
}
