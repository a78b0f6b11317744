//! Ports PRINT: places, the spaces around numbers, control codes, and a screen that fills up.

use typein_model::Model;

use super::build::{call, floor, text};
use super::characters::{BELL, CLEAR, DOWN, ENTER, HOME, RIGHT, neutral};
use super::porter::Porter;
use super::routines::Routine;
use super::screen::columns;
use crate::tree::grammar::COLOURS;
use crate::tree::{Expr, Glyph, Item, Op, Statement};
use typein_basic::Diagnostic;

const SPACE: Glyph = Glyph::Plain(' ');
/// A longer PRINT is split, so that it can be typed on the VIC-20.
const LONGEST_ON_THE_VIC: usize = 70;

/// A PRINT that is being written.
#[derive(Default)]
struct Draft {
    text: String,
    /// Where the cursor is, if that is known.
    column: Option<usize>,
    is_placed: bool,
}

impl Draft {
    fn push(&mut self, item: &str) {
        let is_separated = self.text.is_empty() || self.text.ends_with([',', '\'']);
        self.text
            .extend([if is_separated { "" } else { ";" }, item]);
    }
}

fn literal_length(item: Option<&Item>) -> Option<usize> {
    if let Some(Item::Value(Expr::Text(text))) = item {
        Some(text.len())
    } else {
        None
    }
}

impl Porter<'_> {
    pub fn make_room(&mut self) {
        match self.target {
            _ if !self.screen.overflows.contains(&self.at) => {}
            Model::Zx81 => self.call(Routine::MakeRoom, &[]),
            _ => self.allow_spectrum_scrolling(),
        }
    }

    pub fn place_vic_cursor(&mut self, row: &Expr, column: &Expr) {
        self.emit(format!(
            "POKE 214,{}:POKE 211,{}:SYS 58759",
            self.write(row),
            self.write(column)
        ));
    }

    /// Adds a value's items: the parts of a sum of strings apart, and control codes as what they do.
    fn spread(&mut self, value: &Expr, items: &mut Vec<Item>) {
        let target = self.target;
        let is_control = |glyph: &Glyph| {
            neutral(*glyph, target)
                .plain()
                .is_some_and(char::is_control)
        };
        let has_control =
            |expr: &Expr| matches!(expr, Expr::Text(text) if text.iter().any(is_control));
        match value {
            Expr::Binary(Op::Add, left, right)
                if value.contains(&has_control) && value.is_string() =>
            {
                [left, right]
                    .into_iter()
                    .for_each(|part| self.spread(part, items));
            }
            Expr::Text(text) if has_control(value) => {
                for run in text.chunk_by(|one, other| !is_control(one) && !is_control(other)) {
                    match neutral(run[0], target)
                        .plain()
                        .filter(|own| own.is_control())
                    {
                        Some(DOWN)
                            if matches!(
                                items.last(),
                                Some(Item::Value(_) | Item::Tab(_) | Item::Spaces(_))
                            ) =>
                        {
                            let message = format!(
                                "on the {target}, this cursor-down also goes to the row's start"
                            );
                            self.warn(Diagnostic::warning("stand-in", message));
                            items.push(Item::NewLine);
                        }
                        Some(ENTER | DOWN) => items.push(Item::NewLine),
                        Some(RIGHT) => items.push(Item::Value(Expr::Text(vec![SPACE]))),
                        Some(CLEAR) => items.push(Item::Control("CLS", 0.0.into())),
                        Some(HOME) => items.push(Item::At(0.0.into(), 0.0.into())),
                        Some(BELL | '\0') => {}
                        Some(_) if target != Model::Vic20 => self.refuse(format!(
                            "PRINT cannot move the cursor back or up on the {target}"
                        )),
                        _ => items.push(Item::Value(Expr::Text(run.to_vec()))),
                    }
                }
            }
            _ => items.push(Item::Value(value.clone())),
        }
    }

    /// Gives each number the spaces that the source would, where they matter.
    fn space_numbers(&self, items: &mut Vec<Item>, ends_line: bool, starts_line: bool) {
        let is_placed = items
            .iter()
            .any(|item| matches!(item, Item::At(..) | Item::Cell(_) | Item::Tab(_)));
        for at in (0..items.len()).rev() {
            let Item::Value(number) = items[at].clone() else {
                continue;
            };
            if number.is_string() || self.traits.pads_numbers != self.target.is_sinclair() {
                continue;
            }
            let (before, after) = items.split_at_mut(at);
            let is_last = after.get(1).map_or(ends_line, |next| {
                matches!(next, Item::NewLine | Item::Comma)
            });
            let is_first = before.last().map_or(starts_line, |previous| {
                matches!(previous, Item::NewLine | Item::Comma)
            });
            let follows_space = matches!(before.last(), Some(Item::Value(Expr::Text(text))) if text.last() == Some(&SPACE));
            let next_text = if let Some(Item::Value(Expr::Text(text))) = after.get_mut(1) {
                Some(text)
            } else {
                None
            };
            if self.traits.pads_numbers {
                match next_text {
                    Some(text) => text.insert(0, SPACE),
                    None if !is_last => items.insert(at + 1, Item::Value(text(" "))),
                    None => {}
                }
                match at.checked_sub(1).map(|previous| &mut items[previous]) {
                    _ if is_first && is_last => {}
                    Some(Item::Value(Expr::Text(text))) => text.push(SPACE),
                    _ => items.insert(at, Item::Value(text(" "))),
                }
                continue;
            }
            let is_apart = (is_first || follows_space) && !is_placed;
            match next_text {
                Some(text) if is_apart && text.len() > 1 && text[0] == SPACE => {
                    text.remove(0);
                }
                _ if is_apart && is_last => {}
                _ => items[at] = Item::Control("DIGITS", number),
            }
        }
    }

    pub fn print(&mut self, source: &[Item]) {
        let ends_line = !matches!(source.last(), Some(Item::Semicolon | Item::Comma));
        let starts_line = self.screen.cursors[self.at].is_some_and(|cursor| cursor.column == 0);
        let mut items = Vec::new();
        for item in source {
            match item {
                Item::Value(value) => self.spread(value, &mut items),
                Item::Control(colour, _)
                    if COLOURS.contains(colour) && self.target != Model::Spectrum =>
                {
                    self.leave_out("colours are")
                }
                Item::Semicolon => {}
                _ => items.push(item.clone()),
            }
        }
        self.space_numbers(&mut items, ends_line, starts_line);
        self.make_room();
        let mut draft = Draft {
            column: starts_line.then_some(0),
            ..Draft::default()
        };
        for (at, item) in items.iter().enumerate() {
            self.print_item(item, literal_length(items.get(at + 1)), &mut draft);
        }
        if ends_line {
            self.end_line(&mut draft, true)
        } else {
            self.flush(&mut draft)
        }
    }

    /// Prints what has been written so far, and stays on the row.
    fn flush(&mut self, draft: &mut Draft) {
        let text = std::mem::take(&mut draft.text);
        match text.chars().last() {
            None => {}
            Some(',') if text.starts_with('@') && text.matches(',').count() == 1 => {
                self.emit_print(&(text + "\"\";"))
            }
            Some(',' | '\'') => self.emit_print(&text),
            Some(_) => self.emit_print(&(text + ";")),
        }
    }

    fn emit_print(&mut self, items: &str) {
        match items.strip_prefix("LPRINT") {
            Some(items) => self.emit(format!("LPRINT {}", items.trim_start_matches(';'))),
            None => self.emit(format!(
                "PRINT{}{items}",
                if items.is_empty() || items.starts_with('@') {
                    ""
                } else {
                    " "
                }
            )),
        }
    }

    /// Whether anything can be printed where the present step leaves the cursor.
    fn is_cursor_needed(&self) -> bool {
        self.flow.meets(self.at, |at| {
            match at.and_then(|at| self.statement_at(at)) {
                None | Some(Statement::Input { .. }) => Some(true),
                Some(Statement::Print(items)) => {
                    Some(!matches!(items.first(), Some(Item::At(..) | Item::Cell(_))))
                }
                Some(statement) => statement.is_command(&["CLS", "SCROLL"]).then_some(false),
            }
        })
    }

    fn end_line(&mut self, draft: &mut Draft, is_last: bool) {
        let is_full = draft
            .column
            .is_some_and(|column| column > 0 && column % columns(self.target) == 0);
        let is_careful = !self.target.is_sinclair() && !self.is_at_home();
        if is_careful && (is_full || draft.is_placed) {
            self.flush(draft);
            match self.target {
                _ if is_full || is_last && !self.is_cursor_needed() => {}
                Model::Coco => {
                    // The routine takes a row's first column for the end of the row above.
                    if draft.column == Some(0) {
                        self.emit("POKE 137,PEEK(137)+1");
                    }
                    self.call(Routine::NextRow, &[])
                }
                _ if draft.column.is_some() => self.emit("PRINT"),
                _ => self.when(
                    &call("POS", [0.0.into()]).with(Op::Unequal, 22.0),
                    |porter| porter.emit("PRINT"),
                ),
            }
        } else {
            if draft.text.ends_with([',', '\''])
                && !(draft.text.starts_with('@') && draft.text.matches(',').count() == 1)
            {
                self.flush(draft);
            }
            let text = std::mem::take(&mut draft.text);
            self.emit_print(&text);
        }
        draft.column = Some(0);
    }

    fn print_item(&mut self, item: &Item, next_length: Option<usize>, draft: &mut Draft) {
        let (target, width) = (self.target, columns(self.target));
        let column = draft.column.take();
        let value = match item {
            Item::Value(value) => self.value(value),
            Item::Control("DIGITS", number) => self.digits(number, false),
            Item::Spaces(count) if target != Model::Vic20 => {
                let count = self.whole(count);
                self.repeated(count, text(" "))
            }
            Item::Spaces(count) => call("SPC", [self.value(count)]),
            Item::Comma => return draft.text.push(','),
            Item::NewLine => {
                draft.column = column;
                return self.end_line(draft, false);
            }
            Item::At(row, column) => return self.place(row, column, next_length, draft),
            Item::Cell(cell) if target == Model::Coco => {
                let cell = self.value(cell);
                draft.text = format!("@{},", self.write(&cell));
                return;
            }
            Item::Cell(cell) => {
                let cell = self.repeatable_whole(cell);
                let row = cell
                    .constant()
                    .map_or(floor(cell.clone().with(Op::Divide, 32.0)), |cell| {
                        (cell / 32.0).floor().into()
                    });
                let column = cell - row.clone() * 32.0;
                let column = if target == Model::Vic20 && column.constant().is_none() {
                    floor(column * 0.7)
                } else {
                    self.fitted(column, next_length)
                };
                return self.move_to(row, column, draft);
            }
            Item::Tab(place) => {
                let place = self.whole(place);
                let place = self.fitted(place, next_length);
                let known = place.constant().map(|place| place as usize);
                let is_behind = known.is_some_and(|place| {
                    column.map_or(place == 0 && !draft.text.is_empty(), |column| {
                        place < column
                    })
                });
                match (is_behind, self.traits.leans_sinclair, target.is_sinclair()) {
                    (true, true, false) => {
                        draft.column = column;
                        self.end_line(draft, false);
                    }
                    (true, false, _) => return draft.column = column,
                    _ => {}
                }
                draft.column = known.filter(|_| column.is_some() || is_behind);
                return draft.push(&self.write(&call("TAB", [place])));
            }
            Item::Control("CLS", _) => {
                self.flush(draft);
                draft.column = Some(0);
                return self.clear_screen();
            }
            Item::Control("LPRINT", _) if target.is_sinclair() => return draft.push("LPRINT"),
            Item::Control(keyword, value)
                if target == Model::Spectrum
                    && (COLOURS.contains(keyword) || self.is_at_home()) =>
            {
                let value = self.value(value);
                return draft.push(&format!("{keyword} {}", self.write(&value)));
            }
            Item::Control("#", stream)
                if self.traits.leans_sinclair
                    && stream.constant().is_some_and(|stream| stream <= 2.0) =>
            {
                self.warn(Diagnostic::warning(
                    "stand-in",
                    format!("the {target} prints the bottom rows' text with the rest"),
                ));
                return draft.column = column;
            }
            Item::Control("USING", format) if target == Model::Coco => {
                let format = self.value(format);
                return draft.push(&format!("USING {}", self.write(&format)));
            }
            Item::Control(keyword, _) => {
                return self.refuse_hardware(
                    &format!("PRINT {keyword}").replace("PRINT LPRINT", "LPRINT"),
                );
            }
            Item::Semicolon | Item::Read(_) => return,
        };
        if let Expr::Text(text) = &value {
            draft.column = column.map(|column| column + text.len());
            if draft.column.unwrap_or(text.len()) > width && !self.is_at_home_and_wide() {
                self.warn(Diagnostic::warning(
                    "stand-in",
                    format!("some lines are wider than the {target}'s {width} columns, and run on"),
                ));
            }
        }
        let value = self.shallow(value);
        let written = self.write(&value);
        if target == Model::Vic20 && draft.text.len() + written.len() > LONGEST_ON_THE_VIC {
            self.flush(draft);
        }
        draft.push(&written);
    }

    /// Whether the listing was laid out for a screen as wide as the target's.
    fn is_at_home_and_wide(&self) -> bool {
        self.traits.is_native
            && self
                .traits
                .home
                .is_some_and(|home| columns(home) <= columns(self.target))
    }

    /// A constant column, moved left if what follows would not fit.
    fn fitted(&mut self, column: Expr, next_length: Option<usize>) -> Expr {
        let (width, length) = (
            columns(self.target) as f64,
            next_length.unwrap_or(1).max(1) as f64,
        );
        match column.constant() {
            Some(place) if place > 0.0 && place + length > width && !self.is_at_home_and_wide() => {
                self.warn(Diagnostic::warning(
                    "stand-in",
                    format!(
                        "some text is moved left, to fit the {}'s {width} columns",
                        self.target
                    ),
                ));
                let room = (width - length).max(0.0);
                if next_length.is_some() && place + length > 32.0 {
                    (room / 2.0).floor()
                } else if next_length.is_some() {
                    room
                } else {
                    (place % width).min(room)
                }
                .into()
            }
            _ => column,
        }
    }

    fn place(&mut self, row: &Expr, column: &Expr, next_length: Option<usize>, draft: &mut Draft) {
        let [row, column] = [(row, true), (column, false)].map(|(place, is_row)| {
            let value = self.whole(place);
            let squeeze = if is_row {
                &self.screen.rows
            } else {
                &self.screen.columns
            };
            let Some(factor) = squeeze.factor else {
                return value;
            };
            let own = value
                .constant()
                .and_then(|place| squeeze.places.get(&(place as i64)));
            let value = own.map_or_else(|| floor(value.clone() * factor), |place| (*place).into());
            let axis = if is_row { "rows" } else { "columns" };
            self.warn(Diagnostic::warning(
                "stand-in",
                format!(
                    "the {} has fewer {axis}, so places are moved closer together",
                    self.target
                ),
            ));
            value
        });
        let column = self.fitted(column, next_length);
        self.move_to(row, column, draft);
    }

    fn move_to(&mut self, row: Expr, column: Expr, draft: &mut Draft) {
        (draft.column, draft.is_placed) = (column.constant().map(|column| column as usize), true);
        if self.target.is_sinclair() {
            return draft.push(&format!("AT {},{}", self.write(&row), self.write(&column)));
        }
        self.flush(draft);
        if self.target == Model::Coco {
            draft.text = format!("@{},", self.write(&(row * 32.0 + column)));
        } else {
            self.place_vic_cursor(&row, &column);
        }
    }
}
