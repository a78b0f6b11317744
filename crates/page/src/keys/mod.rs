//! Finds the keys that a program reads, from what it compares its input with.

mod found;
mod pressed;

use std::collections::{BTreeMap, BTreeSet};

use typein_basic::syntax::{Expr, ExprKind, Glyph, Item, Op, Statement, parse_line};
use typein_basic::{Program, character};
use typein_model::Model;

use found::Found;
use pressed::Pressed;

/// How many assignments a key is followed through.
const MOST_COPIES: usize = 3;

struct Search<'a> {
    model: Model,
    variables: BTreeMap<&'a str, Pressed>,
    /// The arrays in which a key is looked up.
    tables: BTreeSet<&'a str>,
    found: Found,
}

/// The keys that the program reads, by their names in a browser's key events.
pub fn keys_read(program: &Program) -> Vec<String> {
    let statements: Vec<Statement> = program
        .lines
        .iter()
        .flat_map(|line| parse_line(program.model, &line.bytes))
        .collect();
    let mut search = Search {
        model: program.model,
        variables: BTreeMap::new(),
        tables: BTreeSet::new(),
        found: Found::default(),
    };
    for _ in 0..MOST_COPIES {
        for statement in &statements {
            search.follow(statement);
        }
    }
    let expressions = || statements.iter().flat_map(Statement::expressions);
    expressions().for_each(|own| own.walk(&mut |part| search.note_table(part)));
    expressions().for_each(|own| own.walk(&mut |part| search.inspect(part)));
    search.found.into_names()
}

fn byte(constant: &Expr) -> Option<u8> {
    u8::try_from(constant.constant()? as i64).ok()
}

/// The character in an expression such as `CODE "A"`.
fn coded_glyph(expression: &Expr) -> Option<Glyph> {
    match &expression.kind {
        ExprKind::Call("CODE" | "ASC", operands) => operands.first()?.text()?.first().copied(),
        _ => None,
    }
}

impl<'a> Search<'a> {
    fn pressed_in(&self, expression: &Expr) -> Option<Pressed> {
        let first = || self.pressed_in(expression.operands().first()?);
        match &expression.kind {
            ExprKind::Call("INKEY$", _) => Some(Pressed::Text),
            ExprKind::Call(function @ ("PEEK" | "IN"), address) => {
                Pressed::read_by(self.model, function, address.first()?.constant()? as u16)
            }
            ExprKind::Call("CODE" | "ASC", _) => first().map(|_| Pressed::Code),
            ExprKind::Call("LEFT$" | "MID$" | "CHR$", _) => first().map(|_| Pressed::Text),
            ExprKind::Slice(..) | ExprKind::Character(..) => first(),
            ExprKind::Binary(Op::Add, ..) if expression.is_string() => first(),
            ExprKind::Variable(name) | ExprKind::Element(name, _) => {
                self.variables.get(name.as_str()).copied()
            }
            _ => None,
        }
    }

    fn note_variable(&mut self, target: &'a Expr, pressed: Pressed) {
        if let ExprKind::Variable(name) = &target.kind {
            self.variables.insert(name, pressed);
        }
    }

    /// Notes the variables that a statement sets to what was pressed.
    fn follow(&mut self, statement: &'a Statement) {
        match statement {
            Statement::Let(target, value) => {
                if let Some(pressed) = self.pressed_in(value) {
                    self.note_variable(target, pressed);
                }
            }
            Statement::Input { items, .. } => {
                let targets = statement.targets();
                let is_from_file = items
                    .iter()
                    .any(|item| matches!(item, Item::Control("#", _)));
                if is_from_file || targets.is_empty() {
                    return;
                }
                self.found.reads_lines = true;
                if targets.len() > 1 {
                    self.found.add(',');
                }
                for target in targets {
                    if target.is_string() {
                        self.note_variable(target, Pressed::Text);
                    } else {
                        self.found.reads_digits = true;
                    }
                }
            }
            Statement::Command("GET", _) => {
                for target in statement.targets() {
                    if target.is_string() {
                        self.found.reads_keys = true;
                        self.note_variable(target, Pressed::Text);
                    }
                }
            }
            _ => {}
        }
    }

    fn note_table(&mut self, expression: &'a Expr) {
        let is_code = |part: &Expr| self.pressed_in(part) == Some(Pressed::Code);
        if let ExprKind::Element(name, subscripts) = &expression.kind
            && subscripts.iter().any(|own| own.contains(&is_code))
        {
            self.tables.insert(name);
        }
    }

    /// Adds the keys that give `value`, if `key` is read from the hardware.
    fn add_keys_down(&mut self, key: &Expr, value: Option<u8>) {
        if let Some((pressed, value)) = self.pressed_in(key).zip(value) {
            for name in pressed.keys_down(self.model, value) {
                self.found.add_key(name);
            }
        }
    }

    fn inspect(&mut self, expression: &Expr) {
        match &expression.kind {
            ExprKind::Call("INKEY$" | "PEEK", _) => {
                self.found.reads_keys |= self.pressed_in(expression).is_some();
            }
            ExprKind::Call("VAL", operands) if self.has_pressed(operands) => {
                self.found.reads_digits = true;
            }
            ExprKind::Call("INSTR", operands) if self.has_pressed(operands) => {
                for glyph in operands.iter().filter_map(Expr::text).flatten() {
                    self.found.add_glyph(*glyph);
                }
            }
            ExprKind::Element(name, subscripts) if self.tables.contains(name.as_str()) => {
                for subscript in subscripts {
                    subscript.walk(&mut |part| {
                        coded_glyph(part).inspect(|glyph| self.found.add_glyph(*glyph));
                    });
                }
            }
            ExprKind::Binary(Op::And, line, mask) => {
                if let Some(Pressed::Line(_)) = self.pressed_in(line) {
                    // A mask of many bits only clears those that are no keys.
                    let key = byte(mask).filter(|mask| mask.is_power_of_two());
                    self.add_keys_down(line, key.map(|key| !key));
                }
            }
            ExprKind::Binary(Op::Subtract, code, zero) => {
                let is_digit = |glyph: &Glyph| glyph.plain().is_some_and(|c| c.is_ascii_digit());
                self.found.reads_digits |= self.compared_with(code, zero).iter().any(is_digit);
            }
            ExprKind::Binary(op, left, right) if op.is_comparison() => {
                self.add_keys_down(left, byte(right));
                self.add_keys_down(right, byte(left));
                let glyphs = [
                    self.compared_with(left, right),
                    self.compared_with(right, left),
                ];
                for glyph in glyphs.concat() {
                    match op {
                        Op::Equal | Op::Unequal => self.found.add_glyph(glyph),
                        _ => self.found.bounds.extend(glyph.plain()),
                    }
                }
            }
            _ => {}
        }
    }

    fn has_pressed(&self, operands: &[Expr]) -> bool {
        operands.iter().any(|each| self.pressed_in(each).is_some())
    }

    /// The characters of `constant`, if `key` holds what was pressed.
    fn compared_with(&self, key: &Expr, constant: &Expr) -> Vec<Glyph> {
        let of_code = |code: &Expr| {
            let code = byte(code)?;
            // Code 0 means that no key is down.
            (code != 0).then(|| match character(self.model, code) {
                Some(shown) => Glyph::Plain(shown),
                None => Glyph::Code(self.model, code),
            })
        };
        match (self.pressed_in(key), &constant.kind) {
            (None, _) => Vec::new(),
            (_, ExprKind::Text(glyphs)) => glyphs.clone(),
            (_, ExprKind::Call("CODE" | "ASC", _)) => Vec::from_iter(coded_glyph(constant)),
            (_, ExprKind::Call("CHR$", operands)) => {
                Vec::from_iter(operands.first().and_then(of_code))
            }
            (Some(Pressed::Code), _) => Vec::from_iter(of_code(constant)),
            (Some(_), _) => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::program;

    fn keys(model: Model, listing: &str) -> String {
        keys_read(&program(model, listing)).join(" ")
    }

    #[test]
    fn keys_are_followed_through_variables_and_codes() {
        let listing = "10 LET K$=INKEY$\n20 LET C=CODE K$\n\
                       30 IF K$=\"M\" OR \"N\"=K$ OR C=33 OR C=118 OR C=0 THEN STOP";
        assert_eq!(keys(Model::Zx81, listing), "5 M N Enter");
    }

    #[test]
    fn other_strings_are_not_keys() {
        let listing = "10 LET A$=\"X\"\n20 IF A$=\"X\" THEN STOP";
        assert_eq!(keys(Model::Zx81, listing), "");
    }

    #[test]
    fn a_range_gives_its_keys_and_both_cases_are_one_key() {
        let listing = "10 LET k$=INKEY$: IF k$=\"Q\" OR k$=\"q\" THEN STOP\n\
                       20 IF k$<\"1\" OR k$>\"4\" THEN GO TO 10\n30 PRINT VAL k$";
        assert_eq!(keys(Model::Spectrum, listing), "1 2 3 4 q");
        let listing = "10 LET k$=CHR$ PEEK 23560: IF k$=\"r\" THEN RUN";
        assert_eq!(keys(Model::Spectrum, listing), "r");
    }

    #[test]
    fn control_codes_are_named_keys() {
        let listing = "10 GET A$:IF A$=\"{up}\" OR A$=CHR$(157) THEN END";
        assert_eq!(keys(Model::Vic20, listing), "ArrowLeft ArrowUp");
        let listing = "10 A$=INKEY$:IF A$=CHR$(9) THEN END\n20 ON INSTR(\"AZ\",A$) GOTO 10,10";
        assert_eq!(keys(Model::Coco, listing), "A Z ArrowRight");
    }

    #[test]
    fn keys_are_found_in_the_hardware_and_in_tables() {
        let listing = "10 R=PEEK(197):P=P-(R=36)+(R=28):IF R=64 OR R=39 THEN 10";
        assert_eq!(keys(Model::Vic20, listing), "m n F1");
        let listing = "10 IF PEEK(343)=253 OR (PEEK(341) AND 8)=0 OR PEEK(340)=255 THEN 10";
        assert_eq!(keys(Model::Coco, listing), "m ArrowUp");
        let listing = "10 IF IN 64510=190 OR IN 57342=253 OR IN 31=1 THEN STOP";
        assert_eq!(keys(Model::Spectrum, listing), "q o");
        let listing = "10 DIM S(256)\n20 LET S(1+CODE \"5\")=-1\n30 PRINT S(1+CODE INKEY$)";
        assert_eq!(keys(Model::Zx81, listing), "5");
    }

    #[test]
    fn input_needs_digits_and_a_way_to_end_the_line() {
        let expected = "1 2 3 4 5 6 7 8 9 0 , Backspace Enter";
        assert_eq!(keys(Model::Vic20, "10 INPUT X,Y"), expected);
        let listing = "10 INPUT A$:IF LEFT$(A$,1)=\"Y\" THEN 10";
        assert_eq!(keys(Model::Coco, listing), "Y Backspace Enter");
    }

    #[test]
    fn any_key_is_enter_and_a_whole_alphabet_is_left_to_the_keyboard() {
        assert_eq!(keys(Model::Zx81, "10 IF INKEY$=\"\" THEN GOTO 10"), "Enter");
        let listing = "10 GET A$:IF A$<\"A\" OR A$>\"Z\" THEN 10";
        assert_eq!(keys(Model::Vic20, listing), "");
    }
}
