//! Lowers the statements that work the machine itself.

use typein_basic::syntax::{self, grammar::COLOURS};

use super::lowerer::Lowerer;
use crate::problem::{Omission, Refusal};
use crate::routines::Routine;
use crate::tree::{Expr, Function, Item, Part, Statement, call};

/// As a pause, this waits for a key however long it takes.
const FOREVER: f64 = 40_000.0;
/// Statements that make no difference to what a port does.
#[rustfmt::skip]
const NEEDLESS: &[&str] = &[
    "DEFINT", "DEFSNG", "DEFDBL", "DEFSTR", "KEY", "WIDTH", "OPTION", "TEXT", "SEG", "HIMEM",
    "LOMEM", "TRACE", "NOTRACE", "TRON", "TROFF", "NULL", "PR", "IN", "VIEW", "ERASE", "PCLEAR",
    "FAST", "SLOW", "CLOSE", "COMMON", "PCOPY",
];

/// The operands between a statement's commas, where they are given.
fn by_commas(parts: &[Part]) -> Vec<Option<Expr>> {
    let operand = |group: &[Part]| match group {
        [Part::Value(value)] => Some(value.clone()),
        _ => None,
    };
    parts
        .split(|part| *part == Part::Word(",".into()))
        .map(operand)
        .collect()
}

impl Lowerer<'_> {
    pub fn command(&mut self, keyword: &'static str, source: &[syntax::Part]) {
        let lowered = source.iter().map(|part| match part {
            syntax::Part::Word(word) => Part::Word(word.clone()),
            syntax::Part::Value(own) | syntax::Part::Target(own) => Part::Value(self.expr(own)),
        });
        let parts: Vec<Part> = lowered.collect();
        let native = Statement::Native(keyword, parts.clone());
        let values: Vec<Expr> = native.expressions().into_iter().cloned().collect();
        if let Some(statement) = self.plain_command(keyword, &values) {
            return self.push(statement);
        }
        let sets_variables = source
            .iter()
            .all(|own| !matches!(own, syntax::Part::Value(_)));
        match (keyword, &values[..]) {
            ("GET", [_, ..]) if sets_variables => values.into_iter().for_each(|own| self.get(own)),
            ("SWAP", [one, other]) => {
                let held = self.hold(one.clone());
                self.push(Statement::Let(one.clone(), other.clone()));
                self.push(Statement::Let(other.clone(), held));
            }
            ("LOCATE", _) => self.locate(&by_commas(&parts)),
            _ if self.is_own(keyword, &values) => self.push(native),
            _ if self.sound(keyword, &values) || self.graphics(keyword, &parts, &values) => {}
            _ => self.stand_in(keyword, &values),
        }
    }

    /// Those that are one statement of the porter's tree.
    fn plain_command(&self, keyword: &str, values: &[Expr]) -> Option<Statement> {
        let first = values.first().cloned();
        let is_at_home = self.context.is_at_home();
        let moving = |item: Item| Statement::printing(vec![item]);
        Some(match (keyword, values) {
            ("END" | "STOP" | "SYSTEM", _) => Statement::End,
            ("NEW", _) if !is_at_home => Statement::End,
            ("REPEAT", _) => Statement::Repeat,
            ("UNTIL", _) => Statement::Until(first?),
            ("WHILE", _) => Statement::While(first?),
            ("WEND" | "ENDWHILE", _) => Statement::Wend,
            ("RUN", _) if !values.iter().any(Expr::is_string) => Statement::Run(first),
            // With an address, it also keeps memory for machine code.
            ("CLEAR", _)
                if is_at_home && values.len() > usize::from(self.target.string_space.is_some()) =>
            {
                return None;
            }
            ("CLEAR" | "CLR", _) => Statement::ClearVariables,
            ("RESTORE", _) => Statement::Restore(first),
            ("RAND" | "RANDOM", _) => Statement::Seed(first),
            ("PAUSE", [frames]) => Statement::Pause(self.frames(frames)),
            ("SLEEP", _) => {
                Statement::Pause(first.map_or(FOREVER.into(), |seconds| seconds * 50.0))
            }
            ("CLS", []) | ("HOME" | "MODE" | "GR" | "HGR" | "HGR2", _) => Statement::ClearScreen,
            ("SCROLL", _) => Statement::Scroll,
            ("VTAB", [row]) => moving(Item::At(row.clone() - 1.0, call(Function::Column, []))),
            ("HTAB", [column]) => moving(Item::Tab(column.clone() - 1.0)),
            ("POKE", [address, value]) => Statement::Poke(address.clone(), value.clone()),
            ("SYS" | "CALL" | "EXEC", [address, ..]) if !is_at_home => {
                Statement::Execute(address.clone())
            }
            ("WAIT", [address, ..]) if !is_at_home => Statement::Watch(address.clone()),
            _ => return None,
        })
    }

    fn frames(&self, frames: &Expr) -> Expr {
        let home = self
            .meaning
            .home
            .filter(|_| self.meaning.is_native)
            .map(crate::target::of);
        match frames.constant() {
            Some(0.0) if home.is_none_or(|home| home.zero_pause_waits) => FOREVER.into(),
            Some(0.0) => 1.0.into(),
            _ => frames.clone(),
        }
    }

    /// Whether the target takes the statement as it is, with the same meaning.
    fn is_own(&self, keyword: &str, values: &[Expr]) -> bool {
        let is_shared = match keyword {
            "FAST" | "SLOW" | "COPY" => true,
            "BEEP" => values.len() == 2,
            "SET" => values.len() == 3 && self.context.is_kin(),
            "SOUND" | "RESET" | "CLS" => self.context.is_kin(),
            _ if keyword == "BORDER" || COLOURS.contains(&keyword) => values.len() == 1,
            _ => self.context.is_at_home(),
        };
        is_shared && self.target.has_statement(keyword)
    }

    fn get(&mut self, target: Expr) {
        let waits = self.meaning.profile.get_waits;
        let key = call(
            if waits {
                Function::AwaitedKey
            } else {
                Function::Key
            },
            [],
        );
        let value = if target.is_string() {
            key
        } else {
            call(Function::Val, [key])
        };
        self.push(Statement::Let(target, value));
    }

    fn locate(&mut self, operands: &[Option<Expr>]) {
        let [row, column] =
            [0, 1].map(|at| operands.get(at).cloned().flatten().map(|own| own - 1.0));
        if row.is_some() || column.is_some() {
            let row = row.unwrap_or(call(Function::Row, []));
            let column = column.unwrap_or(call(Function::Column, []));
            self.push(Statement::printing(vec![Item::At(row, column)]));
        }
    }

    fn stand_in(&mut self, keyword: &'static str, values: &[Expr]) {
        let is_lenient = self.context.is_lenient();
        match keyword {
            _ if NEEDLESS.contains(&keyword) => {}
            "CLS" => {
                self.leave_out(Omission::Colour);
                self.push(Statement::ClearScreen);
            }
            "INVERSE" | "FLASH" | "NORMAL"
                if values.is_empty() && self.target.can(Routine::Inverse) =>
            {
                let is_on = f64::from(keyword != "NORMAL");
                self.push(Statement::Perform(Routine::Inverse, vec![is_on.into()]));
            }
            "NORMAL" => {}
            "BORDER" | "COLOUR" | "COLOR" | "PALETTE" | "INK" | "PAPER" | "FLASH" | "BRIGHT"
            | "INVERSE" => self.leave_out(Omission::Colour),
            "SCREEN" if is_lenient && values.first().and_then(Expr::constant) == Some(0.0) => {}
            "SCREEN" | "XDRAW" | "DRAW" | "GET" | "PUT" | "OUT" if self.meaning.is_foreign() => {
                self.leave_out(Omission::Display)
            }
            "PAINT" if self.meaning.is_foreign() => self.leave_out(Omission::Fill),
            "SAVE" | "CSAVE" | "VERIFY" => self.leave_out(Omission::Saving),
            "ONERR" => self.leave_out(Omission::ErrorTrap),
            "ON" | "TIMER" => self.leave_out(Omission::EventTrap),
            _ => self.refuse(Refusal::of_keyword(keyword)),
        }
    }
}
