//! The state of one translation, and the ways in which its parts add statements to it.

use std::collections::BTreeMap;

use crate::code::{Instruction, Piece};
use crate::context::Context;
use crate::meaning::Meaning;
use crate::plan::Plan;
use crate::plan::names::Names;
use crate::plan::ranges::Ranges;
use crate::problem::{Refusal, Warning};
use crate::rewrite::Memory;
use crate::routines::Routine;
use crate::target::Target;
use crate::text::Pace;
use crate::thrift::Thrift;
use crate::tree::{Expr, Flow, Label, Program};

#[derive(Clone, Copy)]
pub struct Options {
    /// A computed jump may stay as it is.
    pub keeps_numbers: bool,
    pub thrift: Thrift,
    pub pace: Pace,
    pub memory: Memory,
}

pub struct Porter<'a> {
    pub program: &'a Program,
    pub flow: &'a Flow<'a>,
    pub plan: &'a Plan,
    pub ranges: &'a Ranges,
    pub context: Context<'a>,
    pub meaning: &'a Meaning,
    pub target: &'static Target,
    pub options: Options,
    /// The step that is being translated.
    pub at: usize,
    pub needs_numbers: bool,
    pub pieces: Vec<Piece>,
    /// What follows the program's end.
    pub appendix: Vec<Piece>,
    pub names: Names,
    pub routines: BTreeMap<Routine, Label>,
    /// Entries that give a routine a constant, which is shorter than giving it at each call.
    pub entries: BTreeMap<(Routine, usize), Label>,
    /// The first of the subroutines that hold DATA, where the target has none.
    pub first_data: Label,
    pub warnings: Vec<(usize, Warning)>,
    pub refusals: Vec<(usize, Refusal)>,
    labels: usize,
    /// Of the present statement: the temporaries in use, for numbers and for strings.
    temporaries: [usize; 2],
    results: usize,
    copies_results: bool,
}

impl<'a> Porter<'a> {
    pub fn new(
        program: &'a Program,
        flow: &'a Flow<'a>,
        plan: &'a Plan,
        context: Context<'a>,
        options: Options,
    ) -> Self {
        let first_data = flow.end() + 1;
        Self {
            program,
            flow,
            plan,
            ranges: &plan.ranges,
            context,
            meaning: context.meaning,
            target: context.target,
            options,
            at: 0,
            needs_numbers: false,
            pieces: Vec::new(),
            appendix: Vec::new(),
            names: Names::new(program, context.target, options.thrift),
            routines: BTreeMap::new(),
            entries: BTreeMap::new(),
            first_data: Label(first_data),
            warnings: Vec::new(),
            refusals: Vec::new(),
            labels: first_data + plan.data.chunks.len(),
            temporaries: [0; 2],
            results: 0,
            copies_results: false,
        }
    }

    pub fn warn(&mut self, warning: Warning) {
        self.warnings.push((self.at, warning));
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.refusals.push((self.at, refusal));
    }

    pub fn emit(&mut self, instruction: Instruction) {
        self.pieces.push(Piece::Do(instruction));
    }

    pub fn plain<const N: usize>(&mut self, keyword: &'static str, operands: [Expr; N]) {
        self.emit(Instruction::Plain(keyword, operands.into()));
    }

    pub fn set(&mut self, target: &Expr, value: &Expr) {
        if target != value {
            let value = self.shallow(value.clone());
            self.emit(Instruction::Let(target.clone(), value));
        }
    }

    pub fn label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels)
    }

    /// A label for what is emitted next.
    pub fn here(&mut self) -> Label {
        let label = self.label();
        self.pieces.push(Piece::Label(label));
        label
    }

    pub fn go_to(&mut self, label: Label) {
        self.emit(Instruction::go_to(label));
    }

    pub fn unless(&mut self, condition: &Expr, otherwise: Label) {
        let holds = self.shallow(condition.clone());
        let fails = self.negation(holds.clone());
        self.pieces.push(Piece::If {
            holds,
            fails,
            otherwise,
        });
    }

    pub fn when(&mut self, condition: &Expr, body: impl FnOnce(&mut Self)) {
        let after = self.label();
        self.unless(condition, after);
        body(self);
        self.pieces.push(Piece::Label(after));
    }

    pub fn name(&mut self, name: &str, is_array: bool) -> String {
        self.names.of((name.into(), is_array))
    }

    pub fn variable(&mut self, name: &str) -> Expr {
        Expr::Variable(self.name(name, false))
    }

    /// One of the variables that the routines share.
    pub fn own(&mut self, name: &str) -> Expr {
        self.variable(&format!("#{name}"))
    }

    pub fn temporary(&mut self, is_string: bool) -> Expr {
        let count = &mut self.temporaries[usize::from(is_string)];
        *count += 1;
        let name = format!("{count}{}", if is_string { "$" } else { "" });
        self.own(&name)
    }

    pub fn hold(&mut self, value: &Expr) -> Expr {
        let temporary = self.temporary(value.is_string());
        self.set(&temporary, value);
        temporary
    }

    /// A value that can be written more than once.
    pub fn repeatable(&mut self, value: Expr) -> Expr {
        if value.can_repeat() {
            value
        } else {
            self.hold(&value)
        }
    }

    /// Calls a routine for its value.
    pub fn ask(&mut self, routine: Routine, arguments: impl Into<Vec<Expr>>) -> Expr {
        self.perform(routine, arguments);
        self.results += 1;
        let result = self.own(routine.definition().result);
        if self.copies_results {
            self.hold(&result)
        } else {
            result
        }
    }

    /// Translates something whose temporaries are free afterwards. If it asks routines for several
    /// values, it is translated again with each value copied, as routines share their variables.
    pub fn scope(&mut self, translate: impl Fn(&mut Self)) {
        let (pieces, appendix) = (self.pieces.len(), self.appendix.len());
        for copies_results in [false, true] {
            self.pieces.truncate(pieces);
            self.appendix.truncate(appendix);
            (self.temporaries, self.results, self.copies_results) = ([0; 2], 0, copies_results);
            translate(self);
            if self.results <= 1 {
                break;
            }
        }
    }
}
