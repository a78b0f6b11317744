//! Translates READ, DATA and RESTORE. For a target that has none of them, subroutines put the items
//! into a string, some at a time: `5:HELLO,2:42,`.

use super::porter::Porter;
use crate::code::{Instruction, Piece};
use crate::plan::data::{number_of, text_of};
use crate::plan::ranges::{ANY_LENGTH, Range};
use crate::problem::Refusal;
use crate::routines::Routine;
use crate::target::Data;
use crate::tree::{Datum, Expr, Function, Glyph, Label, Loop, Op, call, glyphs, text};
use crate::write::{self, Writer};

const MOST_RESTORED_LINES: usize = 100;

impl Porter<'_> {
    /// An item's text on the target, as a string that VAL can read too.
    fn datum_text(&mut self, source: &[Glyph]) -> Vec<Glyph> {
        let is_plain = source.len() > usize::from(source.first() == Some(&Glyph::Plain('.')))
            && !matches!(source[0], Glyph::Plain('&' | '+'));
        let number = number_of(source).filter(|_| !is_plain && !self.plan.data.reads_strings);
        match self.literal(&number.map_or(source.to_vec(), |number| glyphs(&write::number(number))))
        {
            Expr::Text(text) => text,
            _ => {
                self.refuse(Refusal::DataCharacter);
                Vec::new()
            }
        }
    }

    fn datum(&mut self, datum: &Datum) -> Datum {
        let has_expressions = self.target.data == Data::Expressions;
        let source = match (datum, text_of(datum)) {
            (_, Some(source)) => source,
            (Datum::Value(value), _) if has_expressions => return Datum::Value(self.value(value)),
            _ => {
                self.refuse(Refusal::DataExpression);
                return Datum::Bare(Vec::new());
            }
        };
        let is_quoted = matches!(datum, Datum::Value(Expr::Text(_)));
        let number = number_of(&source).filter(|_| !is_quoted && !self.plan.data.is_all_strings());
        let text = self.datum_text(&source);
        let is_plain = |glyph: &Glyph| {
            glyph
                .plain()
                .is_some_and(|own| own.is_ascii() && !",:[{".contains(own))
        };
        match number {
            Some(number) if has_expressions => Datum::Value(number.into()),
            _ if has_expressions || is_quoted || !text.iter().all(is_plain) => {
                Datum::Value(Expr::Text(text))
            }
            _ => Datum::Bare(text),
        }
    }

    pub fn data(&mut self, data: &[Datum]) {
        let mut statements: Vec<Vec<Datum>> = Vec::new();
        let mut length = 0;
        for datum in data {
            let datum = self.datum(datum);
            let own = Writer::measuring(self.target)
                .instruction(&Instruction::Data(vec![datum.clone()]))
                .len()
                - "DATA".len();
            match statements.last_mut() {
                Some(last) if length + own <= self.target.longest_statement => last.push(datum),
                _ => {
                    statements.push(vec![datum]);
                    length = 0;
                }
            }
            length += own;
        }
        if self.target.data != Data::Missing {
            statements
                .into_iter()
                .for_each(|own| self.emit(Instruction::Data(own)));
        }
    }

    fn keeps_data_in_strings(&self) -> bool {
        self.target.data == Data::Missing
            && (self.plan.data.reads_strings || self.plan.data.reads_numbers)
    }

    /// Makes the chunk of this index the next to be read.
    fn choose_chunk(&mut self, index: usize) {
        let next = self.own("M");
        self.set(&next, &Expr::Line(Label(self.first_data.0 + index)));
    }

    pub fn data_routines(&mut self) {
        if !self.keeps_data_in_strings() {
            return;
        }
        let data = &self.plan.data;
        let all = self.own("D$");
        self.title("DATA");
        for (index, chunk) in data.chunks.iter().enumerate() {
            let mut records = Vec::new();
            for (step, source) in &data.items[chunk.clone()] {
                self.at = *step;
                let text = self.datum_text(source.as_deref().unwrap_or_default());
                records.extend(
                    [
                        glyphs(&format!("{:01$}:", text.len(), data.digits)),
                        text,
                        glyphs(","),
                    ]
                    .concat(),
                );
            }
            self.pieces
                .push(Piece::Label(Label(self.first_data.0 + index)));
            self.set(&all, &Expr::Text(records));
            self.choose_chunk(index + 1);
            self.plain("RETURN", []);
        }
        self.pieces
            .push(Piece::Label(Label(self.first_data.0 + data.chunks.len())));
        self.give_up("OUT OF DATA");
    }

    pub fn start_data(&mut self) {
        if self.keeps_data_in_strings() {
            self.restore_to(0);
        }
    }

    pub fn read(&mut self, target: &Expr) {
        let data = &self.plan.data;
        let needs_string =
            self.target.data == Data::Expressions && data.is_all_strings() && !target.is_string();
        let string = if self.target.data == Data::Missing {
            self.ask(Routine::NextDatum, [])
        } else if !needs_string && let Some(place) = self.plain_target(target) {
            return self.plain("READ", [place]);
        } else {
            let string = self.temporary(true);
            self.plain("READ", [string.clone()]);
            string
        };
        let has_empty = data.reads_strings
            && data
                .items
                .iter()
                .any(|own| own.1.as_ref().is_some_and(Vec::is_empty));
        let zero = text("0").with(Op::And, string.clone().with(Op::Equal, text("")));
        let (value, length) = match target.is_string() {
            true => (string, self.ranges.of(target)),
            false if has_empty => (call(Function::Val, [string.join(zero)]), ANY_LENGTH),
            false => (call(Function::Val, [string]), ANY_LENGTH),
        };
        self.store(target, value, Range { low: 0.0, ..length });
    }

    pub fn restore(&mut self, line: Option<&Expr>) {
        let number = match line.map(|line| (line, self.ranges.of(line).single())) {
            Some((line, None))
                if self.target.data == Data::Expressions && self.options.keeps_numbers =>
            {
                let line = self.value(line);
                self.needs_numbers = true;
                return self.plain("RESTORE", [line]);
            }
            Some((line, None)) => return self.computed_restore(line),
            other => other.and_then(|(_, number)| number).unwrap_or(0.0),
        };
        self.restore_to(self.flow.line_at(number));
    }

    fn computed_restore(&mut self, line: &Expr) {
        let mut steps: Vec<usize> = self.plan.data.items.iter().map(|own| own.0).collect();
        steps.dedup_by_key(|step| self.program.steps[*step].line);
        if steps.len() > MOST_RESTORED_LINES {
            return self.refuse(Refusal::TooManyDestinations("RESTORE"));
        }
        let (line, done) = (self.repeatable_whole(line), self.label());
        for step in steps {
            let number = f64::from(self.program.steps[step].number);
            self.when(&line.clone().with(Op::AtMost, number), |porter| {
                porter.restore_to(step);
                porter.go_to(done);
            });
        }
        self.pieces.push(Piece::Label(done));
    }

    fn restore_to(&mut self, step: usize) {
        let data = &self.plan.data;
        let skipped = data.items.partition_point(|own| own.0 < step);
        match self.target.data {
            Data::Missing if !self.keeps_data_in_strings() => {}
            Data::Missing => {
                self.choose_chunk(data.chunks.partition_point(|own| own.start < skipped));
                self.perform(Routine::ForgetData, []);
            }
            _ if skipped == 0 => self.plain("RESTORE", []),
            Data::Expressions => self.plain("RESTORE", [Expr::Line(Label(step))]),
            Data::Text => {
                let (counter, unused) = (self.own("I"), self.own("A$"));
                self.plain("RESTORE", []);
                self.emit(Instruction::For(Loop {
                    counter: counter.clone(),
                    from: 1.0.into(),
                    to: skipped.into(),
                    step: None,
                }));
                self.plain("READ", [unused]);
                self.plain("NEXT", [counter]);
            }
        }
    }
}
