//! Ports READ, DATA and RESTORE. The ZX81 has none of them, so its data are one string: `5:HELLO,2:42,`.

use typein_model::Model;

use super::build::{call, text};
use super::normal::Normal;
use super::porter::Porter;
use super::ranges::ANY_LENGTH;
use super::routines::Routine;
use super::write;
use crate::tree::{Datum, Expr, Glyph, Op, Statement, glyphs, plain_text};

/// The longest DATA statement that is made, so that it can be typed on the VIC-20.
const LONGEST_STATEMENT: usize = 78;

pub struct DataPlan {
    /// Each item's step and text; `None` for an expression.
    items: Vec<(usize, Option<Vec<Glyph>>)>,
    reads_strings: bool,
    reads_numbers: bool,
    /// Some item without quotes could be read as either.
    is_ambiguous: bool,
}

fn text_of(datum: &Datum) -> Option<Vec<Glyph>> {
    match datum {
        Datum::Bare(text) | Datum::Value(Expr::Text(text)) => Some(text.clone()),
        Datum::Value(value) => value
            .constant()
            .map(|number| glyphs(&write::number(number))),
    }
}

fn number_of(text: &[Glyph]) -> Option<f64> {
    let written = plain_text(text).replace(' ', "").to_ascii_uppercase();
    let hex = written
        .strip_prefix("&H")
        .or(written.strip_prefix('&'))
        .and_then(|digits| u16::from_str_radix(digits, 16).ok());
    if written.is_empty() {
        Some(0.0)
    } else {
        hex.map(f64::from)
            .or(written.parse().ok())
            .filter(|number| number.abs() < 1e38)
    }
}

impl DataPlan {
    pub fn of(program: &Normal) -> Self {
        let mut plan = Self {
            items: Vec::new(),
            reads_strings: false,
            reads_numbers: false,
            is_ambiguous: false,
        };
        for (at, step) in program.steps.iter().enumerate() {
            match &step.statement {
                Statement::Data(data) => {
                    plan.items
                        .extend(data.iter().map(|datum| (at, text_of(datum))));
                    plan.is_ambiguous |= data.iter().any(
                        |datum| matches!(datum, Datum::Bare(text) if number_of(text).is_some()),
                    );
                }
                Statement::Read(targets) => {
                    plan.reads_strings |= targets.iter().any(Expr::is_string);
                    plan.reads_numbers |= !targets.iter().all(Expr::is_string);
                }
                _ => {}
            }
        }
        plan
    }

    pub fn has_items(&self) -> bool {
        !self.items.is_empty()
    }

    /// The digits of each item's length, in the ZX81's string.
    pub fn digits(&self) -> usize {
        self.items
            .iter()
            .flat_map(|(_, text)| text)
            .map(Vec::len)
            .max()
            .unwrap_or(0)
            .to_string()
            .len()
    }

    /// The Spectrum's READ minds an item's type, so then all are strings.
    fn is_all_strings(&self) -> bool {
        self.reads_strings && self.is_ambiguous
    }
}

impl Porter<'_> {
    /// An item's text on the target, as a string that VAL can read too.
    fn datum_text(&mut self, source: &[Glyph]) -> Vec<Glyph> {
        let is_plain =
            !source.is_empty() && source[0] != Glyph::Plain('&') && source[0] != Glyph::Plain('+');
        let source = number_of(source)
            .filter(|_| !is_plain && !self.data.reads_strings)
            .map_or(source.to_vec(), |number| glyphs(&write::number(number)));
        match self.literal(&source) {
            Expr::Text(text) => text,
            _ => {
                self.refuse(format!(
                    "this DATA holds a quote or a control code, which the {} cannot read",
                    self.target
                ));
                Vec::new()
            }
        }
    }

    pub fn data(&mut self, data: &[Datum]) {
        let mut statement = String::new();
        for datum in data {
            let item = match (datum, text_of(datum), self.target) {
                (Datum::Value(value), None, Model::Spectrum) => {
                    let value = self.value(value);
                    self.write(&value)
                }
                (_, None, target) => {
                    return self.refuse(format!(
                        "this DATA holds an expression, which the {target} cannot read"
                    ));
                }
                (_, Some(_), Model::Zx81) => continue,
                (_, Some(source), target) => {
                    let is_quoted = matches!(datum, Datum::Value(Expr::Text(_)));
                    let number = number_of(&source).filter(|_| !is_quoted);
                    let quoted = Expr::Text(self.datum_text(&source));
                    let quoted = self.write(&quoted);
                    match number {
                        Some(number)
                            if target == Model::Spectrum && !self.data.is_all_strings() =>
                        {
                            write::number(number)
                        }
                        _ if target == Model::Spectrum
                            || is_quoted
                            || quoted.contains(['{', '[']) =>
                        {
                            quoted
                        }
                        _ => quoted.trim_matches('"').into(),
                    }
                }
            };
            if !statement.is_empty() && statement.len() + item.len() >= LONGEST_STATEMENT {
                self.emit(std::mem::take(&mut statement));
            }
            statement += if statement.is_empty() { "DATA " } else { "," };
            statement += &item;
        }
        if !statement.is_empty() {
            self.emit(statement);
        }
    }

    /// The ZX81's string for the items of each DATA statement.
    fn records(&mut self) -> Vec<(usize, Vec<Glyph>)> {
        let (mut records, at, digits): (Vec<(usize, Vec<Glyph>)>, _, _) =
            (Vec::new(), self.at, self.data.digits());
        for (step, source) in self.data.items.clone() {
            self.at = step;
            let text = self.datum_text(&source.unwrap_or_default());
            if records.last().is_none_or(|record| record.0 != step) {
                records.push((step, Vec::new()));
            }
            let record = [
                glyphs(&format!("{:0digits$}:", text.len())),
                text,
                glyphs(","),
            ]
            .concat();
            records
                .last_mut()
                .into_iter()
                .for_each(|last| last.1.extend(&record));
        }
        self.at = at;
        records
    }

    pub fn load_data(&mut self) {
        if self.target != Model::Zx81 || !self.data.reads_strings && !self.data.reads_numbers {
            return;
        }
        let all = self.variable("#D$");
        let mut records = self
            .records()
            .into_iter()
            .map(|(_, record)| Expr::Text(record));
        self.set(&all, &records.next().unwrap_or(text("")));
        records.for_each(|record| self.set(&all, &all.clone().with(Op::Add, record)));
        self.restore(None);
    }

    pub fn read(&mut self, target: &Expr) {
        let model = self.target;
        let string = match model {
            Model::Zx81 => self.ask(Routine::NextDatum, &[], "#A$"),
            Model::Spectrum if self.data.is_all_strings() && !target.is_string() => {
                self.receive_string("READ")
            }
            _ if let Some(place) = self.plain_target(target) => {
                return self.emit(format!("READ {}", self.write(&place)));
            }
            _ => self.receive_string("READ"),
        };
        let has_empty = self.data.reads_strings
            && self
                .data
                .items
                .iter()
                .any(|(_, text)| text.as_ref().is_some_and(Vec::is_empty));
        let value = match target.is_string() {
            true => string,
            false if has_empty => call(
                "VAL",
                [string.clone().with(
                    Op::Add,
                    text("0").with(Op::And, string.with(Op::Equal, text(""))),
                )],
            ),
            false => call("VAL", [string]),
        };
        let length = if target.is_string() {
            self.ranges.of(target)
        } else {
            ANY_LENGTH
        };
        self.store(target, value, super::ranges::Range { low: 0.0, ..length });
    }

    /// READ or INPUT into a temporary.
    pub fn receive_string(&mut self, keyword: &str) -> Expr {
        let string = self.temporary(true);
        self.emit(format!("{keyword} {}", self.write(&string)));
        string
    }

    pub fn restore(&mut self, line: Option<&Expr>) {
        let number = match line.map(|line| (line, self.ranges.of(line).single())) {
            Some((line, None)) if self.target == Model::Spectrum && self.may_keep_numbers => {
                let line = self.value(line);
                self.must_keep_numbers = true;
                return self.emit(format!("RESTORE {}", self.write(&line)));
            }
            Some((line, None)) => return self.computed_restore(line),
            other => other.and_then(|(_, number)| number).unwrap_or(0.0),
        };
        self.restore_to(self.flow.line_at(number));
    }

    fn computed_restore(&mut self, line: &Expr) {
        let mut steps: Vec<usize> = self.data.items.iter().map(|(step, _)| *step).collect();
        steps.dedup_by_key(|step| self.program.steps[*step].line);
        if steps.len() > 100 {
            return self.refuse("this computed RESTORE could go to too many lines to be ported");
        }
        let (line, done) = (self.repeatable_whole(line), self.label());
        for step in steps {
            self.when(
                &line
                    .clone()
                    .with(Op::AtMost, f64::from(self.program.steps[step].number)),
                |porter| {
                    porter.restore_to(step);
                    porter.go_to(done);
                },
            );
        }
        self.pieces.push(super::layout::Piece::Label(done));
    }

    fn restore_to(&mut self, step: usize) {
        let skipped = self.data.items.partition_point(|(own, _)| *own < step);
        match self.target {
            Model::Zx81 => {
                let records = if skipped > 0 {
                    self.records()
                } else {
                    Vec::new()
                };
                let offset: usize = records
                    .iter()
                    .filter(|record| record.0 < step)
                    .map(|record| record.1.len())
                    .sum();
                let pointer = self.variable("#P");
                self.set(&pointer, &(offset as f64 + 1.0).into());
            }
            _ if skipped == 0 => self.emit("RESTORE"),
            Model::Spectrum => self.emit(format!("RESTORE {}", super::layout::reference(step))),
            Model::Coco | Model::Vic20 => {
                let (counter, unused) = (self.name("#I", false), self.name("#A$", false));
                self.emit(format!(
                    "RESTORE:FOR {counter}=1 TO {skipped}:READ {unused}:NEXT {counter}"
                ));
            }
        }
    }
}
