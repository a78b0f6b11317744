//! Brings the `routines` into a port: called, or in place.

use std::collections::BTreeMap;

use typein_basic::syntax::sources::ScreenCodes;
use typein_basic::syntax::{self, ExprKind, Grammar, Statement as Source, parse_text};
use typein_basic::{Listing, SourceLine};

use super::porter::Porter;
use super::print::Draft;
use crate::code::{Instruction, Output, Piece};
use crate::routines::Routine;
use crate::thrift::Thrift;
use crate::tree::{Expr, Function, Glyph, Label, Loop, Op, Part, glyphs};

/// In a routine's text, routines have the numbers from this one, and lines those below.
const FIRST_ROUTINE: usize = 100;

/// The routine whose lines are being added.
#[derive(Default)]
struct Body<'b> {
    arguments: &'b [(&'static str, Expr)],
    labels: BTreeMap<usize, Label>,
    /// Where RETURN goes, if the lines are put in place.
    exit: Option<Label>,
}

/// Whether a condition holds, if it tests only constants.
fn settled(condition: &Expr) -> Option<bool> {
    match condition {
        Expr::Binary(Op::Equal, left, right) => Some(left.constant()? == right.constant()?),
        Expr::Binary(Op::Greater, left, right) => Some(left.constant()? > right.constant()?),
        _ => condition.constant().map(|value| value != 0.0),
    }
}

impl Porter<'_> {
    fn constant(&self, name: &str) -> f64 {
        let (target, source) = (self.target, self.meaning.profile);
        let tones = || target.tones.as_ref().expect("a target that plays notes");
        let scale = |own: usize, other: usize| {
            ((own as f64 / other as f64).min(1.0) * 100.0).floor() / 100.0
        };
        match name {
            "EDGE" => target.edge() as f64,
            "COLUMNS" => target.columns() as f64,
            "LASTROW" => target.rows() as f64 - 1.0,
            "PAGE" => self.options.pace.page as f64,
            "HURRIES" => self.options.pace.hurries.into(),
            "FREES" => target.can(Routine::FreeRows).into(),
            "DIGITS" => self.plan.data.digits as f64,
            "SPARE" => target.spare_codes.unwrap_or(0).into(),
            "DOTCOLS" => target.dots.0 as f64,
            "DOTROWS" => target.dots.1 as f64,
            "FINE" => target.fine_dots.is_some().into(),
            "LOWEST" => *tones().hertz.start(),
            "HIGHEST" => *tones().hertz.end(),
            "SHORTEST" => *tones().seconds.start(),
            "LONGEST" => *tones().seconds.end(),
            "BASE" => source.screen().unwrap_or(0).into(),
            "OWNBASE" => target.screen_address.unwrap_or(0.0),
            "CELLS" => (source.rows * source.columns) as f64,
            "SOURCECOLS" => source.columns as f64,
            "ROWSCALE" => scale(target.rows(), source.rows),
            // Printing in the last place of all would scroll the screen.
            "COLSCALE" => scale(target.edge() + usize::from(target.fills_up), source.columns),
            "REMEMBERS" => self.options.memory.keeps_screen.into(),
            "SHAPED" => {
                if source.screen_codes == ScreenCodes::Commodore {
                    64.0
                } else {
                    128.0
                }
            }
            "BLANK" => {
                if source.screen_codes == ScreenCodes::Motorola {
                    96.0
                } else {
                    32.0
                }
            }
            _ => {
                let place = Routine::ALL
                    .iter()
                    .position(|own| own.definition().name == name);
                (FIRST_ROUTINE + place.expect("the name of a routine")) as f64
            }
        }
    }

    /// Each line's number, if it has one, and its statements.
    fn parse(&self, text: &str) -> Vec<(Option<usize>, Vec<Source>)> {
        let pieces = text.split(['{', '}']).enumerate();
        let text: String = pieces
            .map(|(at, piece)| {
                if at % 2 == 0 {
                    piece.into()
                } else {
                    self.constant(piece).to_string()
                }
            })
            .collect();
        let parse = |line: &str| {
            let line = line.trim();
            let rest = line.trim_start_matches(|own: char| own.is_ascii_digit());
            let listing = Listing {
                lines: vec![SourceLine::new(1, rest.trim())],
            };
            let tree = parse_text(&listing, Grammar::BOOK, None);
            assert!(tree.faults.is_empty(), "a routine has a fault in {line}");
            (
                line[..line.len() - rest.len()].parse().ok(),
                tree.steps.into_iter().map(|own| own.statement).collect(),
            )
        };
        text.lines().map(parse).collect()
    }

    /// An expression from the target's table.
    pub fn snippet(&mut self, text: &str) -> Expr {
        let lines = self.parse(&format!("PRINT {text}"));
        self.trusted(lines[0].1[0].expressions()[0], &Body::default(), true)
    }

    /// `is_raw` if POS is the machine's own, and no name is a variable.
    fn trusted(&mut self, source: &syntax::Expr, body: &Body, is_raw: bool) -> Expr {
        let mut operands: Vec<Expr> = source
            .operands()
            .into_iter()
            .map(|own| self.trusted(own, body, is_raw))
            .collect();
        let mut next = || operands.remove(0);
        let is_sinclair = self.target.is_sinclair();
        let mut expr = match &source.kind {
            ExprKind::Number(value) => Expr::Number(*value),
            ExprKind::Text(text) => self.plain_literal(text),
            ExprKind::Variable(_) if is_raw => Expr::Call(Function::Native("TI"), Vec::new()),
            ExprKind::Variable(name) => match body.arguments.iter().find(|own| own.0 == name) {
                Some(argument) => argument.1.clone(),
                None => self.own(name),
            },
            ExprKind::Element(name, _) if name.ends_with('$') => {
                Expr::Character(self.own(name).into(), next().into())
            }
            ExprKind::Element(name, _) => {
                Expr::Element(self.name(&format!("#{name}"), true), operands)
            }
            ExprKind::Slice(_, from, to) => {
                next().slice(from.as_ref().map(|_| next()), to.as_ref().map(|_| next()))
            }
            ExprKind::Character(..) => Expr::Character(next().into(), next().into()),
            // The plain POS is right while no rows are joined, and spares a small stack.
            ExprKind::Call("POS", _) if !is_raw && (is_sinclair || self.plan.may_fill_rows) => {
                self.snippet(self.target.column)
            }
            ExprKind::Call("CSRLIN", _) => self.snippet(self.target.row),
            ExprKind::Call("TIMER", _) if !is_raw => self.snippet(self.target.clock),
            ExprKind::Call("LEFT$", _) if is_sinclair => next().slice(None, Some(next())),
            ExprKind::Call("MID$", all) if is_sinclair => {
                match (next(), next(), (all.len() > 2).then(next)) {
                    (string, from, Some(Expr::Number(1.0))) => {
                        Expr::Character(string.into(), from.into())
                    }
                    (string, from, count) => {
                        string.slice(Some(from.clone()), count.map(|count| from + count - 1.0))
                    }
                }
            }
            ExprKind::Call(keyword, _) => Expr::Call(Function::of(keyword), operands),
            ExprKind::Unary(op, _) => Expr::Unary(*op, next().into()),
            ExprKind::Binary(op, ..) => next().with(*op, next()),
            ExprKind::User(..) => unreachable!("routines define no functions"),
        };
        if !expr.is_string() {
            expr.fold();
        }
        expr
    }

    fn trusted_print(&mut self, items: &[syntax::Item], body: &Body) {
        use syntax::Item;
        let mut draft = Draft::default();
        for item in items {
            let mut values = item
                .expressions()
                .into_iter()
                .map(|own| self.trusted(own, body, false))
                .collect::<Vec<_>>()
                .into_iter();
            let mut next = || values.next().expect("the item's operand");
            let output = match item {
                Item::At(..) => {
                    self.move_to(next(), next(), &mut draft);
                    continue;
                }
                Item::Semicolon => continue,
                Item::NewLine => Output::Apostrophe,
                Item::Cell(_) => Output::Cell(next()),
                Item::Tab(_) => Output::Value(Expr::Call(Function::Native("TAB"), vec![next()])),
                Item::Control(keyword, _) => Output::Native(keyword, next()),
                _ => Output::Value(next()),
            };
            draft.outputs.push(output);
        }
        match items.last() {
            Some(Item::Semicolon | Item::NewLine) => self.flush(&mut draft),
            _ => self.emit_print(&mut draft, true),
        }
    }

    fn trusted_jump(&mut self, keyword: &'static str, line: Expr, body: &Body) {
        let label =
            line.constant().map(
                |number| match (number as usize).checked_sub(FIRST_ROUTINE) {
                    Some(routine) => self.label_of(Routine::ALL[routine]),
                    None => body.labels[&(number as usize)],
                },
            );
        self.plain(keyword, [label.map_or(line, Expr::Line)]);
    }

    fn trusted_statement(&mut self, source: &Source, body: &Body) {
        if let Source::Print(items) = source {
            return self.trusted_print(items, body);
        }
        let values: Vec<Expr> = source
            .expressions()
            .into_iter()
            .map(|own| self.trusted(own, body, false))
            .collect();
        let mut all = values.iter().cloned();
        let mut next = || all.next().expect("the statement's operand");
        match source {
            Source::Let(..) => self.set(&next(), &next()),
            Source::Goto(_) => self.trusted_jump("GOTO", next(), body),
            Source::Gosub(_) => self.trusted_jump("GOSUB", next(), body),
            Source::Return => match body.exit {
                Some(exit) => self.go_to(exit),
                None => self.plain("RETURN", []),
            },
            Source::For { step, .. } => self.emit(Instruction::For(Loop {
                counter: next(),
                from: next(),
                to: next(),
                step: step.as_ref().map(|_| next()),
            })),
            Source::Next(_) => self.plain("NEXT", [next()]),
            Source::Dim(_) => self.plain("DIM", [next()]),
            Source::Input { whole_line, .. } => self.emit(Instruction::Input {
                prompt: Vec::new(),
                whole_line: *whole_line,
                places: values,
            }),
            Source::Command("CALL", _) => {
                let number = next().constant().expect("a routine's number") as usize;
                self.add_lines(Routine::ALL[number - FIRST_ROUTINE], body.arguments, true);
            }
            Source::Command(keyword, parts) => {
                let parts = parts.iter().map(|part| match part {
                    syntax::Part::Word(word) => Part::Word(word.clone()),
                    _ => Part::Value(next()),
                });
                self.emit(Instruction::Native(keyword, parts.collect()));
            }
            _ => {}
        }
    }

    fn add_lines(
        &mut self,
        routine: Routine,
        arguments: &[(&'static str, Expr)],
        is_in_place: bool,
    ) {
        let lines = self.parse(self.target.text_of(routine));
        let labels = lines
            .iter()
            .filter_map(|line| line.0)
            .map(|number| (number, self.label()))
            .collect();
        let body = Body {
            arguments,
            labels,
            exit: is_in_place.then(|| self.label()),
        };
        let mut has_left = false;
        for (number, statements) in &lines {
            self.pieces
                .extend(number.map(|number| Piece::Label(body.labels[&number])));
            let end = self.label();
            let mut is_sure = true;
            for statement in statements {
                let Source::If(condition) = statement else {
                    self.trusted_statement(statement, &body);
                    has_left = is_sure && matches!(statement, Source::Goto(_) | Source::Return);
                    continue;
                };
                let condition = self.trusted(condition, &body, false);
                match settled(&condition) {
                    Some(true) => {}
                    Some(false) => break,
                    None => {
                        self.unless(&condition, end);
                        is_sure = false;
                    }
                }
            }
            self.pieces.push(Piece::Label(end));
        }
        match body.exit {
            Some(exit) => self.pieces.push(Piece::Label(exit)),
            None if has_left => {}
            None => self.plain("RETURN", []),
        }
    }

    fn label_of(&mut self, routine: Routine) -> Label {
        let fresh = self.label();
        *self.routines.entry(routine).or_insert(fresh)
    }

    /// Calls a routine; or, if it has no title, puts its lines in place. The arguments are in the
    /// target's terms.
    pub fn perform(&mut self, routine: Routine, arguments: impl Into<Vec<Expr>>) {
        let definition = routine.definition();
        let mut arguments: Vec<_> = definition
            .parameters
            .iter()
            .copied()
            .zip(arguments.into())
            .collect();
        if definition.title.is_empty() {
            return self.add_lines(routine, &arguments, true);
        }
        let places: Vec<Expr> = definition
            .parameters
            .iter()
            .map(|name| self.own(name))
            .collect();
        for (at, (_, value)) in arguments.iter_mut().enumerate() {
            if value.contains(&|part| places[..at].contains(part)) {
                *value = self.hold(value);
            }
        }
        for (place, (_, value)) in places.iter().zip(&arguments) {
            self.set(place, value);
        }
        let label = self.label_of(routine);
        self.plain("GOSUB", [Expr::Line(label)]);
    }

    /// Calls a routine through an entry that gives it `count`.
    pub fn perform_with(&mut self, routine: Routine, count: usize) {
        self.label_of(routine);
        let fresh = self.label();
        let label = *self.entries.entry((routine, count)).or_insert(fresh);
        self.plain("GOSUB", [Expr::Line(label)]);
    }

    pub fn title(&mut self, title: &str) {
        self.pieces.push(Piece::Line(None));
        if self.options.thrift == Thrift::None {
            let words: Vec<Glyph> = glyphs(title);
            self.emit(Instruction::Remark(words));
        }
    }

    /// Adds the routines that have been called, and those that they call.
    pub fn routines(&mut self) {
        let mut done = Vec::new();
        while let Some((&routine, &label)) = self.routines.iter().find(|own| !done.contains(own.0))
        {
            done.push(routine);
            let definition = routine.definition();
            self.title(definition.title);
            let entries: Vec<_> = self
                .entries
                .range((routine, 0)..=(routine, usize::MAX))
                .map(|(key, entry)| (key.1, *entry))
                .collect();
            for (index, (count, entry)) in entries.iter().enumerate().rev() {
                self.pieces.push(Piece::Label(*entry));
                let place = self.own(definition.parameters[0]);
                self.set(&place, &(*count).into());
                if index > 0 {
                    self.go_to(label);
                }
            }
            self.pieces.push(Piece::Label(label));
            self.add_lines(routine, &[], false);
        }
    }
}
