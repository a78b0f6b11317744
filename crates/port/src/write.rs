//! Writes the target's statements as text. No other part of the porter makes BASIC's text.

use crate::code::{Clause, Instruction, Output};
use crate::target::{Target, characters};
use crate::tree::{Datum, Expr, Function, Label, Op, Part};

pub fn number(value: f64) -> String {
    let rounded: f64 = format!("{value:.9e}").parse().unwrap_or(value);
    if rounded == 0.0 || (1e-4..1e10).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        format!("{rounded:E}")
    }
}

fn priority(expr: &Expr) -> u8 {
    match expr {
        Expr::Unary(op, _) | Expr::Binary(op, ..) => op.priority(),
        _ => Op::TIGHTEST,
    }
}

pub struct Writer<'a> {
    pub target: &'a Target,
    pub number_of: &'a dyn Fn(Label) -> u32,
    /// A Sinclair keeps `VAL "12"` in three bytes fewer than `12`.
    pub quotes_numbers: bool,
}

impl<'a> Writer<'a> {
    /// One that only measures, before the lines have numbers.
    pub fn measuring(target: &'a Target) -> Self {
        Self {
            target,
            number_of: &|_| 1000,
            quotes_numbers: false,
        }
    }

    pub fn line(&self, clauses: &[Clause]) -> String {
        let mut text = String::new();
        let mut separator = "";
        for clause in clauses {
            text += separator;
            match clause {
                Clause::If(condition) => {
                    text += &format!("IF {} THEN", self.expr(condition));
                    separator = " ";
                }
                Clause::Do(instruction) => {
                    text += &self.instruction(instruction);
                    separator = ":";
                }
            }
        }
        text
    }

    pub fn instruction(&self, instruction: &Instruction) -> String {
        let is_sinclair = self.target.is_sinclair();
        let text = match instruction {
            Instruction::Remark(text) => {
                format!("REM {}", characters::spell(text, self.target.model, false))
            }
            Instruction::Let(place, value) => {
                let keyword = if is_sinclair { "LET " } else { "" };
                format!("{keyword}{}={}", self.expr(place), self.expr(value))
            }
            Instruction::On {
                selector,
                is_call,
                lines,
            } => {
                let keyword = if *is_call { "GOSUB" } else { "GOTO" };
                format!("ON {} {keyword} {}", self.expr(selector), self.list(lines))
            }
            Instruction::For(own) => {
                let [counter, from, to] =
                    [&own.counter, &own.from, &own.to].map(|own| self.expr(own));
                let step = own
                    .step
                    .as_ref()
                    .map(|step| format!(" STEP {}", self.expr(step)));
                format!("FOR {counter}={from} TO {to}{}", step.unwrap_or_default())
            }
            Instruction::Print {
                keyword,
                outputs,
                ends_line,
            } => self.print(keyword, outputs, *ends_line),
            Instruction::Input {
                prompt,
                whole_line,
                places,
            } => self.input(prompt, *whole_line, places),
            Instruction::Data(data) => {
                let items = data.iter().map(|datum| match datum {
                    Datum::Bare(text) => characters::spell(text, self.target.model, false),
                    Datum::Value(value) => self.expr(value),
                });
                format!("DATA {}", items.collect::<Vec<_>>().join(","))
            }
            Instruction::Plain(keyword, operands) => {
                format!("{} {}", self.keyword(keyword), self.list(operands))
            }
            Instruction::Native(keyword, parts) => {
                let parts = parts.iter().map(|part| match part {
                    Part::Word(word) if word.starts_with(char::is_alphabetic) => {
                        format!(" {word} ")
                    }
                    Part::Word(word) => word.clone(),
                    Part::Value(value) => self.expr(value),
                });
                format!("{} {}", self.keyword(keyword), parts.collect::<String>())
            }
        };
        text.trim_end().into()
    }

    /// The syntax tree has one spelling for each keyword, which is not every machine's.
    fn keyword(&self, keyword: &'static str) -> &'static str {
        let own = self.target.spellings.iter().find(|own| own.0 == keyword);
        own.map_or(keyword, |own| own.1)
    }

    fn print(&self, keyword: &str, outputs: &[Output], ends_line: bool) -> String {
        let mut text = String::from(keyword);
        let mut separator = " ";
        for output in outputs {
            let (written, next) = match output {
                Output::Comma => (",".into(), ""),
                Output::Apostrophe => ("'".into(), ""),
                Output::Cell(cell) => (format!("@{},", self.expr(cell)), ""),
                Output::Value(value) => (self.expr(value), ";"),
                Output::At(row, column) => {
                    (format!("AT {},{}", self.expr(row), self.expr(column)), ";")
                }
                Output::Native(word, value) => (format!("{word} {}", self.expr(value)), ";"),
            };
            if !next.is_empty() || separator == " " && !matches!(output, Output::Cell(_)) {
                text += separator;
            }
            text += &written;
            separator = next;
        }
        match outputs {
            [Output::Cell(_)] if ends_line => text + "\"\"",
            _ if ends_line => text,
            [Output::Cell(_)] => text + "\"\";",
            _ => text + separator,
        }
    }

    fn input(&self, prompt: &[Expr], whole_line: bool, places: &[Expr]) -> String {
        let prompt = prompt.iter().map(|value| match value {
            Expr::Text(_) => format!("{};", self.expr(value)),
            _ => format!("({});", self.expr(value)),
        });
        let prompt: String = prompt.collect();
        let places = self.list(places);
        match (whole_line, self.target.is_sinclair()) {
            (false, _) => format!("INPUT {prompt}{places}"),
            (true, true) => format!("INPUT {prompt}LINE {places}"),
            (true, false) => format!("LINE INPUT {prompt}{places}"),
        }
    }

    fn list(&self, all: &[Expr]) -> String {
        all.iter()
            .map(|expr| self.expr(expr))
            .collect::<Vec<_>>()
            .join(",")
    }

    fn at_least(&self, least: u8, expr: &Expr) -> String {
        if priority(expr) >= least {
            self.expr(expr)
        } else {
            format!("({})", self.expr(expr))
        }
    }

    fn part_of(&self, whole: &Expr, bounds: &str) -> String {
        match whole {
            Expr::Element(name, subscripts) => {
                format!("{name}({},{bounds})", self.list(subscripts))
            }
            Expr::Call(..) | Expr::Binary(..) => format!("({})({bounds})", self.expr(whole)),
            _ => format!("{}({bounds})", self.expr(whole)),
        }
    }

    fn number(&self, value: f64) -> String {
        match value {
            _ if !self.quotes_numbers => number(value),
            1.0 => "SGN PI".into(),
            3.0 => "INT PI".into(),
            _ => format!("VAL \"{}\"", number(value)),
        }
    }

    fn call(&self, function: Function, arguments: &[Expr]) -> String {
        let name = self.keyword(
            function
                .keyword()
                .expect("only keywords are left in a port"),
        );
        match arguments {
            [] => name.into(),
            [only] if self.target.is_sinclair() => {
                format!("{name} {}", self.at_least(Op::TIGHTEST, only))
            }
            _ => format!("{name}({})", self.list(arguments)),
        }
    }

    pub fn expr(&self, expr: &Expr) -> String {
        match expr {
            Expr::Number(value) => self.number(*value),
            Expr::Line(label) => self.number((self.number_of)(*label).into()),
            Expr::Text(text) => format!("\"{}\"", characters::spell(text, self.target.model, true)),
            Expr::Variable(name) => name.clone(),
            Expr::Element(name, all) => format!("{name}({})", self.list(all)),
            Expr::Character(whole, place) => self.part_of(whole, &self.expr(place)),
            Expr::Slice(whole, from, to) => {
                let [from, to] = [from, to].map(|own| {
                    own.as_ref()
                        .map(|bound| self.expr(bound))
                        .unwrap_or_default()
                });
                self.part_of(whole, &format!("{from} TO {to}"))
            }
            Expr::Call(function, arguments) => self.call(*function, arguments),
            Expr::Unary(Op::Not, operand) => {
                format!("NOT {}", self.at_least(Op::TIGHTEST, operand))
            }
            Expr::Unary(op, operand) => format!("-{}", self.at_least(op.priority() + 1, operand)),
            Expr::Binary(op, left, right) => {
                let left = self.at_least(op.priority(), left);
                let right = self.at_least(op.priority() + 1, right);
                match op {
                    Op::And | Op::Or => format!("{left} {} {right}", op.text()),
                    _ => format!("{left}{}{right}", op.text()),
                }
            }
        }
    }
}
