//! Turns PEEK, POKE and calls of known addresses into what they do.

use std::collections::BTreeMap;

use typein_basic::syntax::sources::Device;

use crate::context::Context;
use crate::plan::ranges::Ranges;
use crate::problem::{Omission, Refusal, Warning};
use crate::report::Report;
use crate::routines::Routine;
use crate::tree::{Expr, Flow, Function, Item, Op, Program, Statement, call, floor, text};

/// What a port must keep of the source's memory.
#[derive(Clone, Copy, Default)]
pub struct Memory {
    /// The program reads back what it has poked onto a screen that the target lacks.
    pub keeps_screen: bool,
}

struct Hardware<'a> {
    context: Context<'a>,
    ranges: Ranges,
    /// Some number in the program is an address on the screen.
    names_screen: bool,
    memory: Memory,
    warnings: Vec<Warning>,
    refusal: Option<Refusal>,
}

impl Hardware<'_> {
    /// The sum of the terms that are known.
    fn base(&self, address: &Expr) -> f64 {
        match address {
            _ if let Some(value) = self.ranges.of(address).single() => value,
            Expr::Binary(Op::Add, left, right) => self.base(left) + self.base(right),
            Expr::Binary(Op::Subtract, left, _) => self.base(left),
            _ => 0.0,
        }
    }

    fn device(&mut self, address: &Expr) -> Option<Device> {
        let at = |number: f64| {
            self.context
                .meaning
                .profile
                .address(number)
                .map(|own| own.device)
        };
        let range = self.ranges.of(address);
        if let Some(number) = range.single() {
            return at(number);
        }
        let base = self.base(address);
        let is_block = |own: &Device| {
            matches!(
                own,
                Device::Screen
                    | Device::Colour
                    | Device::Sound
                    | Device::Display
                    | Device::Switches(_)
            )
        };
        let guesses = [base, base + 1.0, range.low, range.high]
            .into_iter()
            .filter(|own| own.is_finite() && own.abs() > 255.0);
        let found = guesses.filter_map(at).find(is_block);
        if found.is_none() && self.names_screen {
            self.warnings.push(Warning::ScreenMemory);
            return Some(Device::Screen);
        }
        found
    }

    /// What no table explains.
    fn unknown(&mut self, keyword: &'static str, warning: Warning) {
        if self.context.meaning.is_foreign() {
            self.warnings.push(warning);
        } else {
            self.refusal = Some(Refusal::of_keyword(keyword));
        }
    }

    fn leave_out(&mut self, omission: Omission) -> Statement {
        self.warnings.push(Warning::LeftOut(omission));
        Statement::Empty
    }

    fn has_like_screen(&self) -> bool {
        self.context.is_kin() && self.context.target.screen_address.is_some()
    }

    fn peek(&mut self, address: Expr) -> Expr {
        let key = || call(Function::Key, []);
        let code = || call(Function::Code, [key()]);
        match self.device(&address) {
            Some(Device::Screen) if self.has_like_screen() => {
                call(Function::Routine(Routine::PeekOwnScreen), [address])
            }
            Some(Device::Screen) => {
                self.memory.keeps_screen = true;
                call(Function::Routine(Routine::PeekScreen), [address])
            }
            Some(Device::CursorRow) => call(Function::Row, []),
            Some(Device::CursorColumn) => call(Function::Column, []),
            Some(Device::KeyCount) => call(Function::Len, [key()]),
            Some(Device::KeyCode) => code(),
            Some(Device::KeyLatch) => call(Function::Routine(Routine::Latch), [code()]),
            Some(Device::KeyStrobe) => call(Function::Routine(Routine::Unlatch), []),
            // No key gives a bracket, which is added in the place that means none.
            Some(Device::KeyMatrix(keys)) => {
                let pressed = call(Function::Left, [key().join(text("(")), 1.0.into()]);
                call(
                    Function::Instr,
                    [1.0.into(), text(keys).join(text("(")), pressed],
                ) - 1.0
            }
            Some(Device::Switches(at_rest)) => {
                self.leave_out(Omission::Joystick);
                f64::from(at_rest).into()
            }
            Some(Device::Noise) => floor(call(Function::Random, []) * 256.0),
            Some(_) => 0.0.into(),
            None => {
                self.unknown("PEEK", Warning::UnknownPeek);
                0.0.into()
            }
        }
    }

    fn poke(&mut self, address: Expr, value: Expr) -> Statement {
        let place = |row, column| Statement::printing(vec![Item::At(row, column)]);
        match self.device(&address) {
            Some(Device::Screen) if self.has_like_screen() => {
                Statement::Perform(Routine::PokeOwnScreen, vec![address, value])
            }
            Some(Device::Screen) => Statement::Perform(Routine::PokeScreen, vec![address, value]),
            Some(Device::CursorRow) => place(value, call(Function::Column, [])),
            Some(Device::CursorColumn) => place(call(Function::Row, []), value),
            Some(Device::KeyStrobe) => Statement::Perform(Routine::Unlatch, Vec::new()),
            Some(Device::Colour) => self.leave_out(Omission::Colour),
            Some(Device::Sound) => self.leave_out(Omission::Sound),
            Some(Device::Display) => self.leave_out(Omission::Display),
            Some(_) => Statement::Empty,
            None => {
                self.unknown("POKE", Warning::LeftOut(Omission::Poke));
                Statement::Empty
            }
        }
    }

    fn statement(&mut self, mut statement: Statement) -> Statement {
        for expr in statement.expressions_mut() {
            expr.rewrite(&mut |part| {
                if let Expr::Call(Function::Peek, address) = part {
                    *part = self.peek(address.remove(0));
                }
            });
        }
        match statement {
            Statement::Poke(address, value) => self.poke(address, value),
            Statement::Execute(address) => {
                match self.ranges.of(&address).single().and(self.device(&address)) {
                    Some(Device::ClearsScreen) => Statement::ClearScreen,
                    Some(Device::ClearsRow) => {
                        Statement::printing(vec![Item::Perform(Routine::ClearRow, Vec::new())])
                    }
                    Some(Device::AwaitsKey) => Statement::AwaitKey,
                    Some(Device::Steps(down, right)) => {
                        let [down, right] = [down, right].map(|own| f64::from(own).into());
                        Statement::printing(vec![Item::Move(down, right)])
                    }
                    Some(Device::Ends) => Statement::End,
                    Some(Device::Sound) => self.leave_out(Omission::Sound),
                    Some(Device::Setting) => Statement::Empty,
                    _ => Statement::Unportable(Refusal::MachineCode("this call")),
                }
            }
            Statement::Watch(address) => match self.device(&address) {
                Some(
                    Device::KeyCount
                    | Device::KeyLatch
                    | Device::KeyMatrix(_)
                    | Device::Switches(_),
                ) => Statement::AwaitKey,
                Some(_) => Statement::Empty,
                None => Statement::Unportable(Refusal::Address("WAIT")),
            },
            other => other,
        }
    }
}

pub fn replace(program: &mut Program, context: Context, report: &mut Report) -> Memory {
    let profile = context.meaning.profile;
    let is_on_screen = |part: &Expr| {
        let address = part.constant().and_then(|number| profile.address(number));
        address.is_some_and(|own| own.device == Device::Screen)
    };
    let mut hardware = Hardware {
        context,
        ranges: Ranges::new(program, &Flow::new(&program.steps), context.meaning),
        names_screen: program
            .expressions()
            .any(|expr| expr.contains(&is_on_screen)),
        memory: Memory::default(),
        warnings: Vec::new(),
        refusal: None,
    };
    let mut refusals = BTreeMap::new();
    let mut follows_wait = false;
    for at in 0..program.steps.len() {
        let source = std::mem::replace(&mut program.steps[at].statement, Statement::Empty);
        let is_wait = matches!(source, Statement::Watch(_));
        program.steps[at].statement = match hardware.statement(source) {
            // The source's WAIT leaves the key to be read.
            Statement::Let(place, key) if follows_wait && key.is_call(&[Function::Key]) => {
                program.steps[at - 1].statement = Statement::Empty;
                Statement::Let(place, call(Function::AwaitedKey, []))
            }
            other => other,
        };
        follows_wait = is_wait && program.steps[at].statement == Statement::AwaitKey;
        hardware
            .warnings
            .drain(..)
            .for_each(|warning| report.warn(&program.steps[at], warning));
        refusals.extend(
            hardware
                .refusal
                .take()
                .map(|own| (at, vec![Statement::Unportable(own)])),
        );
    }
    program.insert(refusals);
    hardware.memory
}
