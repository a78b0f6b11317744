//! Turns cursor codes into moves of the print position.

use std::collections::{BTreeMap, BTreeSet};

use crate::context::Context;
use crate::routines::Routine;
use crate::target::characters::{
    self, CLEAR, CURSOR_CODES, DELETE, DOWN, ENTER, HOME, LEFT, RIGHT, UP, control,
};
use crate::tree::{
    Datum, Expr, Function, Glyph, Item, Op, Program, Statement, Variable, call, text, variable_of,
};

/// In a set of controls, any character that is printed.
const PRINTABLE: char = '*';
/// A longer chain of copies from string to string is not followed.
const ROUNDS: usize = 4;

type Contents = BTreeSet<char>;

struct Strings {
    contents: BTreeMap<Variable, Contents>,
    /// The strings that are only ever given one text.
    constants: BTreeMap<Variable, Option<Vec<Glyph>>>,
    /// The program goes back over the screen, so a move down must not be a new line.
    is_placed: bool,
    can_obey: bool,
}

fn contents_of(text: &[Glyph]) -> Contents {
    let class =
        |glyph: &Glyph| control(*glyph).or(characters::takes_room(*glyph).then_some(PRINTABLE));
    text.iter().filter_map(class).collect()
}

fn data_text(datum: &Datum) -> &[Glyph] {
    match datum {
        Datum::Bare(text) => text,
        Datum::Value(value) => value.text().unwrap_or_default(),
    }
}

fn step_of(code: char, count: Expr) -> Option<Item> {
    let none = Expr::from(0.0);
    match code {
        UP => Some(Item::Move(-count, none)),
        DOWN => Some(Item::Move(count, none)),
        LEFT => Some(Item::Move(none, -count)),
        RIGHT => Some(Item::Move(none, count)),
        _ => None,
    }
}

impl Strings {
    fn new(program: &Program, context: Context) -> Self {
        let mut strings = Self {
            contents: BTreeMap::new(),
            constants: BTreeMap::new(),
            is_placed: false,
            can_obey: context.target.spare_codes.is_some(),
        };
        let mut in_data = Contents::new();
        for statement in program.statements() {
            if let Statement::Data(data) = statement {
                in_data.extend(data.iter().flat_map(|own| contents_of(data_text(own))));
            }
        }
        for round in 0..ROUNDS {
            for statement in program
                .statements()
                .filter(|own| !matches!(own, Statement::Dim(_)))
            {
                let targets = statement
                    .targets()
                    .into_iter()
                    .filter(|own| own.is_string());
                for variable in targets.filter_map(|own| variable_of(own.base())) {
                    let (contents, text) = match statement {
                        Statement::Let(_, value) => {
                            (strings.contents(value), strings.constant(value))
                        }
                        Statement::Read(_) => (in_data.clone(), None),
                        _ => ([PRINTABLE].into(), None),
                    };
                    if round == 0 {
                        let text = text.filter(|_| !variable.1);
                        strings
                            .constants
                            .entry(variable.clone())
                            .and_modify(|own| *own = None)
                            .or_insert(text);
                    }
                    strings
                        .contents
                        .entry(variable)
                        .or_default()
                        .extend(contents);
                }
            }
        }
        let values = program
            .prints()
            .flat_map(|print| &print.items)
            .flat_map(Item::expressions);
        let goes_back = |value: &Expr| {
            strings
                .contents(value)
                .iter()
                .any(|own| [HOME, UP].contains(own))
        };
        strings.is_placed =
            program.prints().any(|print| print.is_placed()) || values.into_iter().any(goes_back);
        strings
    }

    fn contents(&self, expr: &Expr) -> Contents {
        match expr {
            Expr::Text(text) => contents_of(text),
            _ if let Some(variable) = variable_of(expr) => {
                self.contents.get(&variable).cloned().unwrap_or_default()
            }
            _ if !expr.is_string() || !expr.operands().iter().any(|own| own.is_string()) => {
                [PRINTABLE].into()
            }
            _ => expr
                .operands()
                .into_iter()
                .filter(|own| own.is_string())
                .flat_map(|own| self.contents(own))
                .collect(),
        }
    }

    fn constant(&self, expr: &Expr) -> Option<Vec<Glyph>> {
        match expr {
            Expr::Text(text) => Some(text.clone()),
            Expr::Binary(Op::Add, left, right) => {
                Some([self.constant(left)?, self.constant(right)?].concat())
                    .filter(|own| own.len() < 256)
            }
            _ => self.constants.get(&variable_of(expr)?)?.clone(),
        }
    }

    fn spread_text(&self, glyphs: &[Glyph], items: &mut Vec<Item>) {
        let mut previous = None;
        for run in
            glyphs.chunk_by(|one, other| control(*one).is_none() && control(*other).is_none())
        {
            let code = control(run[0]);
            match code {
                None => items.push(Item::Value(Expr::Text(run.to_vec()))),
                Some(DOWN) if previous == Some(ENTER) && run[0].plain().is_some() => {}
                Some(ENTER) => items.push(Item::NewLine),
                Some(DOWN) if !self.is_placed => items.push(Item::NewLine),
                Some(RIGHT) if !self.is_placed => items.push(Item::Value(text(" "))),
                Some(CLEAR) => items.push(Item::ClearScreen),
                Some(HOME) => items.push(Item::At(0.0.into(), 0.0.into())),
                Some(DELETE) => {
                    let back = Item::Move(0.0.into(), (-1.0).into());
                    items.extend([back.clone(), Item::Value(text(" ")), back]);
                }
                Some(code) => items.extend(step_of(code, 1.0.into())),
            }
            previous = code;
        }
    }

    /// Adds a value's items: the parts of a sum of strings apart, and codes as what they do.
    fn spread(&self, value: Expr, items: &mut Vec<Item>) {
        let contents: Vec<char> = self.contents(&value).into_iter().collect();
        if contents.iter().all(|own| *own == PRINTABLE) {
            return items.push(Item::Value(value));
        } else if let Some(text) = self.constant(&value) {
            return self.spread_text(&text, items);
        }
        let count = match &value {
            Expr::Call(Function::Left | Function::Right, own) => own[1].clone(),
            Expr::Call(Function::Repeat, own) => own[0].clone(),
            _ => call(Function::Len, [value.clone()]),
        };
        match (value, &contents[..]) {
            (Expr::Binary(Op::Add, left, right), _) => {
                self.spread(*left, items);
                self.spread(*right, items);
            }
            (Expr::Call(Function::Left, _), [DOWN, HOME]) => {
                items.push(Item::At(count - 1.0, 0.0.into()))
            }
            (_, [only]) if let Some(step) = step_of(*only, count) => items.push(step),
            (value, _)
                if self.can_obey && contents.iter().any(|own| CURSOR_CODES.contains(own)) =>
            {
                items.push(Item::Perform(Routine::Obey, vec![value]));
            }
            (value, _) => items.push(Item::Value(value)),
        }
    }
}

/// Spaces and blocks between a Commodore's codes for reverse video become other blocks.
fn reverse_blocks(items: &mut [Item]) {
    let mut is_reversed = false;
    for item in items {
        match item {
            Item::NewLine => is_reversed = false,
            Item::Value(Expr::Text(text)) => {
                let has_words = text
                    .iter()
                    .any(|own| own.plain().is_some_and(char::is_alphanumeric));
                for glyph in text {
                    match *glyph {
                        characters::REVERSE_ON => is_reversed = true,
                        characters::REVERSE_OFF => is_reversed = false,
                        _ if is_reversed && !has_words => *glyph = characters::reversed(*glyph),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
}

/// Puts the target's spare codes for the cursor codes that strings are given. One code alone may
/// be a key's, and stays if it can.
fn use_spare_codes(program: &mut Program, context: Context) {
    let target = context.target;
    let Some(first) = target.spare_codes else {
        return;
    };
    let obeys = program
        .prints()
        .flat_map(|own| &own.items)
        .any(|own| matches!(own, Item::Perform(Routine::Obey, _)));
    let replace = |text: &mut Vec<Glyph>| {
        let is_needed = obeys || text.len() > 1;
        for glyph in text {
            let place = CURSOR_CODES
                .iter()
                .position(|own| control(*glyph) == Some(*own));
            if let Some(place) = place.filter(|own| {
                is_needed || characters::control_code(CURSOR_CODES[*own], target.model).is_none()
            }) {
                *glyph = Glyph::Code(target.model, first + place as u8);
            }
        }
    };
    let steps = program.steps.iter_mut().filter(|step| {
        matches!(
            step.statement,
            Statement::Let(..) | Statement::Data(_) | Statement::Print(_)
        )
    });
    for expr in steps.flat_map(|step| step.statement.expressions_mut()) {
        expr.rewrite(&mut |part| {
            if let Expr::Text(text) = part {
                replace(text);
            }
        });
    }
}

pub fn replace(program: &mut Program, context: Context) {
    let strings = Strings::new(program, context);
    let has_reverse = characters::code(characters::REVERSE_ON, context.target.model).is_some();
    for print in program
        .steps
        .iter_mut()
        .filter_map(|step| step.statement.print_mut())
    {
        for item in std::mem::take(&mut print.items) {
            match item {
                Item::Value(value) => strings.spread(value, &mut print.items),
                other => print.items.push(other),
            }
        }
        if !has_reverse {
            reverse_blocks(&mut print.items);
        }
    }
    use_spare_codes(program, context);
}

/// One move for two that follow each other.
fn combined(first: &Item, second: &Item) -> Option<Item> {
    let is_row = |expr: &Expr| expr.is_call(&[Function::Row]);
    let is_column = |expr: &Expr| expr.is_call(&[Function::Column]);
    let goes_back = |place: &Expr, step: &Expr| {
        (place.clone() + step.clone())
            .constant()
            .is_some_and(|own| own < 0.0)
    };
    Some(match (first.clone(), second.clone()) {
        (Item::At(row, column), Item::Move(down, right))
            if !goes_back(&row, &down) && !goes_back(&column, &right) =>
        {
            Item::At(row + down, column + right)
        }
        (Item::Move(down, right), Item::Move(more, further)) => {
            Item::Move(down + more, right + further)
        }
        (Item::At(row, column), Item::Tab(place))
            if column.constant() == Some(0.0) || is_column(&column) =>
        {
            Item::At(row, place)
        }
        (Item::At(row, _), Item::At(same, column)) if is_row(&same) => Item::At(row, column),
        (Item::At(_, column) | Item::Tab(column), Item::At(row, same)) if is_column(&same) => {
            Item::At(row, column)
        }
        (Item::Value(Expr::Text(one)), Item::Value(Expr::Text(other)))
            if one.len() + other.len() < 60 =>
        {
            Item::Value(Expr::Text([one, other].concat()))
        }
        _ => return None,
    })
}

/// Joins each statement that only moves the cursor to the PRINT after it, and moves to each other.
pub fn combine(program: &mut Program) {
    program.merge_prints(|first, _, _| {
        !first.items.is_empty()
            && first
                .items
                .iter()
                .all(|item| matches!(item, Item::At(..) | Item::Move(..) | Item::Tab(_)))
    });
    for print in program
        .steps
        .iter_mut()
        .filter_map(|step| step.statement.print_mut())
    {
        for item in std::mem::take(&mut print.items) {
            let item = match (print.items.last(), item) {
                (Some(Item::ClearScreen), Item::Move(down, right)) => Item::At(down, right),
                (Some(last), item) if let Some(both) = combined(last, &item) => {
                    print.items.pop();
                    both
                }
                (_, item) => item,
            };
            print.items.push(item);
        }
    }
}
