//! The state of one port, and the ways in which its parts add statements to it.

use std::collections::{BTreeMap, BTreeSet};

use typein_model::Model;

use super::arrays::{self, Array};
use super::build::text;
use super::data::DataPlan;
use super::layout::{self, Label, Piece, PortedLine, reference};
use super::names::Names;
use super::normal::Normal;
use super::ranges::Ranges;
use super::routines::Routine;
use super::screen::Screen;
use super::source::Traits;
use super::write::{end_word, write};
use crate::tree::Flow;
use crate::tree::{Expr, Statement};
use crate::tree::{Variable, read_unset};
use typein_basic::{Diagnostic, Listing};

const MOST_DIAGNOSTICS: usize = 200;

pub struct Outcome {
    pub lines: Option<Vec<PortedLine>>,
    pub diagnostics: Vec<Diagnostic>,
    pub workspace: usize,
}

pub struct Porter<'a> {
    pub program: &'a Normal,
    pub flow: &'a Flow<'a>,
    pub traits: &'a Traits,
    pub target: Model,
    pub ranges: Ranges,
    pub arrays: BTreeMap<String, Array>,
    pub screen: Screen,
    pub data: DataPlan,
    /// For each NEXT, the step of its FOR.
    pub loops: Vec<Option<usize>>,
    /// The step that is being ported.
    pub at: usize,
    /// A computed jump may stay as it is, and whether one has.
    pub may_keep_numbers: bool,
    pub must_keep_numbers: bool,
    pub pieces: Vec<Piece>,
    /// What follows the program's end.
    pub appendix: Vec<Piece>,
    listing: &'a Listing,
    names: Names,
    unset: Vec<Variable>,
    routines: BTreeMap<Routine, Label>,
    labels: Label,
    /// Of the present statement: temporaries in use, values asked of routines, and whether each must be copied.
    temporaries: [usize; 2],
    results: usize,
    copies_results: bool,
    diagnostics: Vec<Diagnostic>,
    warned: BTreeSet<String>,
}

impl<'a> Porter<'a> {
    pub fn new(
        program: &'a Normal,
        flow: &'a Flow<'a>,
        traits: &'a Traits,
        target: Model,
        listing: &'a Listing,
        may_keep_numbers: bool,
    ) -> Self {
        let is_ordinary = |(name, _): &Variable| !program.fixed.contains_key(name);
        let unset: Vec<Variable> = read_unset(flow, false, false)
            .into_keys()
            .filter(|own| !own.1 && is_ordinary(own))
            .collect();
        let elements = program
            .variables()
            .into_iter()
            .filter(|own| own.1 && is_ordinary(own));
        let ranges = Ranges::new(
            program,
            unset.iter().cloned().chain(elements),
            traits.sinclair_logic(),
        );
        Self {
            program,
            flow,
            traits,
            target,
            arrays: arrays::plan(program, flow, &ranges, traits, target),
            screen: Screen::plan(program, flow, &ranges, traits, target),
            ranges,
            data: DataPlan::of(program),
            loops: super::control::loops_of_nexts(flow),
            at: 0,
            may_keep_numbers,
            must_keep_numbers: false,
            pieces: Vec::new(),
            appendix: Vec::new(),
            listing,
            names: Names::new(program, target),
            unset,
            routines: BTreeMap::new(),
            labels: flow.end() + 1,
            temporaries: [0; 2],
            results: 0,
            copies_results: false,
            diagnostics: Vec::new(),
            warned: BTreeSet::new(),
        }
    }

    pub fn run(mut self) -> Outcome {
        let (flow, program) = (self.flow, self.program);
        for (at, step) in program.steps.iter().enumerate() {
            self.at = at;
            self.pieces
                .extend(flow.starts_line(at).then_some(Piece::Line(Some(step.line))));
            self.pieces.push(Piece::Label(at));
            self.statement(&step.statement);
        }
        self.pieces
            .extend([Piece::Line(None), Piece::Label(flow.end())]);
        self.at = 0;
        let body = std::mem::take(&mut self.pieces);
        self.start_up();
        let start_up = std::mem::take(&mut self.pieces);
        self.set_up();
        let set_up = std::mem::take(&mut self.pieces);
        for (routine, label) in self.routines.clone() {
            self.append_routine(routine, label);
        }
        let mut pieces = Vec::new();
        for piece in [Piece::SetUp].into_iter().chain(start_up).chain(body) {
            pieces.extend(if piece == Piece::SetUp {
                set_up.clone()
            } else {
                vec![piece]
            });
        }
        if !self.appendix.is_empty() {
            pieces.push(Piece::Last(end_word(self.target).into()));
            pieces.append(&mut self.appendix);
        }
        if let Some(kind) = self.names.shortage {
            let message = format!(
                "the program needs more {kind} than the {} has names for",
                self.target
            );
            self.diagnostics
                .push(Diagnostic::error("unportable", message));
        }
        let lines = layout::lay_out(&pieces, self.target, self.listing, self.must_keep_numbers);
        Outcome {
            lines,
            workspace: self.workspace().iter().sum::<f64>() as usize,
            diagnostics: self.diagnostics,
        }
    }

    /// What must be done whenever the variables have been cleared.
    fn set_up(&mut self) {
        self.reserve_string_space();
        if self.target.is_sinclair() {
            for (name, _) in self.unset.clone() {
                let (zero, variable) = (
                    if name.ends_with('$') {
                        text("")
                    } else {
                        0.0.into()
                    },
                    self.variable(&name),
                );
                self.set(&variable, &zero);
            }
        }
        self.declare_arrays();
        self.load_data();
        self.start_clock();
    }

    fn append_routine(&mut self, routine: Routine, label: Label) {
        let lines = routine.lines(self.target);
        let labels: Vec<Label> = lines.iter().map(|_| self.label()).collect();
        for (index, line) in lines.iter().enumerate() {
            let pieces = line
                .split(['{', '}'])
                .enumerate()
                .map(|(count, piece)| match piece {
                    _ if count % 2 == 0 => piece.into(),
                    "ROWS" => (self.screen.rows_needed + 1).to_string(),
                    "DIGITS" => self.data.digits().to_string(),
                    _ if let Ok(line) = piece.parse::<usize>() => reference(labels[line]),
                    _ => self.names.of((format!("#{piece}"), false)),
                });
            let text: String = pieces.collect();
            self.appendix
                .extend((index == 1).then_some(Piece::Label(label)));
            self.appendix
                .extend([Piece::Line(None), Piece::Label(labels[index])]);
            self.appendix.push(Piece::Last(if index == 0 {
                format!("REM {text}")
            } else {
                text
            }));
        }
    }

    pub fn statement_at(&self, at: usize) -> Option<&'a Statement> {
        self.program.steps.get(at).map(|step| &step.statement)
    }

    pub fn has_expression(&self, test: impl Fn(&Expr) -> bool) -> bool {
        self.program.expressions().any(|expr| expr.contains(&test))
    }

    pub fn is_at_home(&self) -> bool {
        self.traits.home == Some(self.target)
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        let step = &self.program.steps[self.at];
        if self.diagnostics.len() < MOST_DIAGNOSTICS
            || !self.diagnostics.iter().any(Diagnostic::is_error)
        {
            self.diagnostics
                .push(self.listing.lines[step.line].blame(step.columns.clone(), diagnostic));
        }
    }

    /// Gives a warning where it first applies.
    pub fn warn(&mut self, warning: Diagnostic) {
        if self.warned.insert(warning.message.clone()) {
            self.report(warning);
        }
    }

    pub fn refuse(&mut self, reason: impl Into<String>) {
        let hint = match self.traits.home {
            Some(home) if home != self.target => {
                Some(format!("it runs as it is with `--machine {}`", home.name()))
                    .filter(|_| self.traits.is_native)
            }
            Some(_) => None,
            None => Some(format!(
                "if the listing is meant for the {}, give `--from {}`",
                self.target,
                self.target.name()
            )),
        };
        self.report(Diagnostic {
            hint,
            ..Diagnostic::error("unportable", reason)
        });
    }

    pub fn write(&self, expr: &Expr) -> String {
        write(expr, self.target)
    }

    pub fn emit(&mut self, statement: impl Into<String>) {
        self.pieces.push(Piece::Do(statement.into()));
    }

    pub fn set(&mut self, target: &Expr, value: &Expr) {
        if target != value {
            let value = &self.shallow(value.clone());
            let keyword = if self.target.is_sinclair() {
                "LET "
            } else {
                ""
            };
            self.emit(format!(
                "{keyword}{}={}",
                self.write(target),
                self.write(value)
            ));
        }
    }

    pub fn label(&mut self) -> Label {
        self.labels += 1;
        self.labels
    }

    /// A label for what is emitted next.
    pub fn here(&mut self) -> Label {
        let label = self.label();
        self.pieces.push(Piece::Label(label));
        label
    }

    pub fn go_to(&mut self, label: Label) {
        self.emit(format!("GOTO {}", reference(label)));
    }

    pub fn unless(&mut self, condition: &Expr, otherwise: Label) {
        let condition = self.shallow(condition.clone());
        let (holds, fails) = (
            self.write(&condition),
            self.write(&self.negation(condition)),
        );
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

    pub fn temporary(&mut self, is_string: bool) -> Expr {
        let count = &mut self.temporaries[usize::from(is_string)];
        *count += 1;
        let name = format!("#{count}{}", if is_string { "$" } else { "" });
        self.variable(&name)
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

    pub fn call(&mut self, routine: Routine, arguments: &[(&str, Expr)]) {
        for (name, value) in arguments {
            let variable = self.variable(name);
            self.set(&variable, value);
        }
        let fresh = self.label();
        let label = *self.routines.entry(routine).or_insert(fresh);
        self.emit(format!("GOSUB {}", reference(label)));
    }

    /// Calls a routine for the value that it leaves in `result`.
    pub fn ask(&mut self, routine: Routine, arguments: &[(&str, Expr)], result: &str) -> Expr {
        self.call(routine, arguments);
        self.results += 1;
        let result = self.variable(result);
        if self.copies_results {
            self.hold(&result)
        } else {
            result
        }
    }

    /// Ports something whose temporaries are free afterwards. If it asks routines for several values, it is ported
    /// again with each value copied, as routines share their variables.
    pub fn scope(&mut self, port: impl Fn(&mut Self)) {
        let (pieces, appendix) = (self.pieces.len(), self.appendix.len());
        for copies_results in [false, true] {
            self.pieces.truncate(pieces);
            self.appendix.truncate(appendix);
            (self.temporaries, self.results, self.copies_results) = ([0; 2], 0, copies_results);
            port(self);
            if self.results <= 1 {
                break;
            }
        }
    }

    fn statement(&mut self, statement: &'a Statement) {
        match statement {
            Statement::Empty | Statement::Faulty | Statement::Define { .. } => {}
            Statement::Remark(text) => self.remark(text),
            Statement::Let(target, value) => self.scope(|porter| porter.assign(target, value)),
            Statement::If(condition) => self.scope(|porter| {
                let condition = porter.condition(condition);
                porter.unless(&condition, porter.flow.partners[porter.at]);
            }),
            Statement::Else => self.go_to(self.flow.partners[self.at]),
            Statement::Goto(line) => self.scope(|porter| porter.jump("GOTO", line)),
            Statement::Gosub(line) => self.scope(|porter| porter.jump("GOSUB", line)),
            Statement::On {
                selector,
                is_call,
                lines,
            } => self.scope(|porter| porter.on(selector, *is_call, lines)),
            Statement::Return => self.emit("RETURN"),
            Statement::For {
                counter,
                from,
                to,
                step,
            } => self.scope(|porter| porter.for_loop(counter, from, to, step.as_ref())),
            Statement::Next(counter) => self.next(counter.as_ref()),
            Statement::Print(items) => self.scope(|porter| porter.print(items)),
            Statement::Input { items, whole_line } => self.input(items, *whole_line),
            Statement::Dim(arrays) => arrays
                .iter()
                .for_each(|array| self.scope(|porter| porter.dim(array))),
            Statement::Read(targets) => targets
                .iter()
                .for_each(|target| self.scope(|porter| porter.read(target))),
            Statement::Data(data) => self.data(data),
            Statement::Command(keyword, parts) => {
                self.scope(|porter| porter.command(keyword, parts, &statement.expressions()))
            }
        }
    }
}
