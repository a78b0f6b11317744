//! Translates PRINT: places, the spaces around numbers, and the ends of rows.

use super::porter::Porter;
use crate::code::{Instruction, Output};
use crate::routines::Routine;
use crate::target::Placing;
use crate::tree::{Expr, Function, Glyph, Item, Print, SPACE, Statement, call, text};
use crate::write::Writer;

/// A PRINT that is being put together.
#[derive(Default)]
pub struct Draft {
    pub outputs: Vec<Output>,
    /// Where the cursor is, if that is known.
    column: Option<usize>,
    is_placed: bool,
    is_for_printer: bool,
}

fn literal(item: Option<&mut Item>) -> Option<&mut Vec<Glyph>> {
    match item {
        Some(Item::Value(Expr::Text(text))) => Some(text),
        _ => None,
    }
}

fn is_break(item: &Item) -> bool {
    matches!(
        item,
        Item::NewLine | Item::Comma | Item::Perform(Routine::NewRow, _)
    )
}

impl Porter<'_> {
    /// Gives each number the spaces that the source would, where they matter.
    fn space_numbers(&self, items: &mut Vec<Item>, starts_line: bool) {
        let is_placed = items
            .iter()
            .any(|item| item.is_place() || matches!(item, Item::Tab(_)));
        for at in (0..items.len()).rev() {
            let number = match &items[at] {
                Item::Value(number) if !number.is_string() => number.clone(),
                _ => continue,
            };
            let is_last = items.get(at + 1).is_some_and(is_break);
            let before = items[..at]
                .iter()
                .rfind(|own| !matches!(own, Item::Room { .. }));
            let is_first = before.map_or(starts_line, is_break);
            let follows_space = before
                .and_then(Item::text)
                .is_some_and(|own| own.last() == Some(&SPACE));
            if self.meaning.pads_numbers {
                match literal(items.get_mut(at + 1)) {
                    Some(text) => text.insert(0, SPACE),
                    None if !is_last => items.insert(at + 1, Item::Value(text(" "))),
                    None => {}
                }
                match literal(items[..at].last_mut()) {
                    _ if is_first && is_last => {}
                    Some(text) => text.push(SPACE),
                    None => items.insert(at, Item::Value(text(" "))),
                }
                continue;
            }
            let is_apart = (is_first || follows_space) && !is_placed;
            match literal(items.get_mut(at + 1)) {
                Some(text) if is_apart && text.len() > 1 && text[0] == SPACE => {
                    text.remove(0);
                }
                _ if is_apart && is_last => {}
                _ => items[at] = Item::Digits(number),
            }
        }
    }

    pub fn print(&mut self, print: &Print) {
        let mut items = print.items.clone();
        let is_formatted = matches!(items.first(), Some(Item::Native("USING", _)));
        if self.meaning.pads_numbers == self.target.is_sinclair() && !is_formatted {
            self.space_numbers(&mut items, print.starts_line);
        }
        let mut draft = Draft {
            column: print.starts_line.then_some(0),
            is_for_printer: print.is_for_printer,
            ..Draft::default()
        };
        for (at, item) in items.iter().enumerate() {
            match item {
                Item::NewLine => self.end_line(&mut draft, print.is_fitted, at + 1 == items.len()),
                Item::Tab(place) => self.tab(place, print.is_fitted, &mut draft),
                _ => self.print_item(item, &mut draft),
            }
        }
        self.flush(&mut draft);
    }

    pub fn emit_print(&mut self, draft: &mut Draft, ends_line: bool) {
        let keyword = if draft.is_for_printer {
            "LPRINT"
        } else {
            "PRINT"
        };
        self.emit(Instruction::Print {
            keyword,
            outputs: std::mem::take(&mut draft.outputs),
            ends_line,
        });
    }

    /// Prints what has been put together so far, and stays on the row.
    pub fn flush(&mut self, draft: &mut Draft) {
        if !draft.outputs.is_empty() {
            self.emit_print(draft, false);
        }
    }

    /// Whether anything can be printed where the present step leaves the cursor.
    fn is_cursor_needed(&self) -> bool {
        self.flow.meets(self.at, |at| {
            match at.and_then(|at| self.program.statement(at)) {
                None | Some(Statement::Input(_)) => Some(true),
                Some(Statement::Print(print)) => print.items.first().map(|first| {
                    !matches!(first, Item::At(..) | Item::Cell(_) | Item::ClearScreen)
                }),
                Some(statement) => {
                    (statement.clears_screen() || *statement == Statement::Scroll).then_some(false)
                }
            }
        })
    }

    fn end_line(&mut self, draft: &mut Draft, is_fitted: bool, is_last: bool) {
        let is_full = draft
            .column
            .is_some_and(|column| column > 0 && column % self.target.columns() == 0);
        let source_wipes = self.meaning.profile.has_cells;
        let needs_care =
            draft.is_placed && !source_wipes && (self.target.wipes_rows || !is_fitted || is_last);
        if !self.target.is_sinclair() && !self.context.is_at_home() && (is_full || needs_care) {
            self.flush(draft);
            if is_full || is_last && !self.is_cursor_needed() {
                // The cursor is where it should be, or nothing cares.
            } else if !self.target.wipes_rows && (is_fitted || draft.column.is_some()) {
                self.emit_print(draft, true);
            } else {
                if draft.column == Some(0) {
                    self.perform(Routine::LeaveFirstColumn, []);
                }
                self.perform(Routine::NextRow, []);
            }
        } else {
            if draft.outputs.last() == Some(&Output::Comma) {
                self.flush(draft);
            }
            self.emit_print(draft, true);
        }
        draft.column = Some(0);
    }

    fn tab(&mut self, place: &Expr, is_fitted: bool, draft: &mut Draft) {
        let column = draft.column;
        let place = self.whole(place);
        let known = place.constant().map(|place| place as usize);
        let is_behind = !is_fitted
            && known.is_some_and(|place| {
                column.map_or(place == 0 && !draft.outputs.is_empty(), |column| {
                    place < column
                })
            });
        match (
            is_behind,
            self.meaning.leans_sinclair,
            self.target.is_sinclair(),
        ) {
            (true, true, false) => self.end_line(draft, false, false),
            (true, false, _) => return,
            _ => {}
        }
        let may_be_past =
            !is_fitted && !self.meaning.is_sinclair_like() && self.target.is_sinclair();
        if may_be_past
            && column.is_none_or(|column| known.is_none() && column > 0)
            && !draft.is_for_printer
        {
            self.flush(draft);
            draft.column = None;
            return self.perform(Routine::Reach, [place]);
        }
        draft.column = known.filter(|_| column.is_some() || is_behind);
        draft
            .outputs
            .push(Output::Value(call(Function::Native("TAB"), [place])));
    }

    fn room(&mut self, rows: usize, is_counted: bool) {
        if is_counted {
            return self.perform_with(Routine::Room, rows);
        }
        self.perform(Routine::AllowScroll, []);
        if self.target.can(Routine::FreeRows) {
            self.perform_with(Routine::FreeRows, rows);
        }
    }

    fn print_item(&mut self, item: &Item, draft: &mut Draft) {
        let is_apart = matches!(
            item,
            Item::Room { .. } | Item::Perform(..) | Item::Move(..) | Item::ClearScreen
        );
        let waits = item
            .expressions()
            .iter()
            .any(|own| own.calls(&[Function::AwaitedKey]));
        if is_apart || waits {
            self.flush(draft);
        }
        let column = draft.column.take();
        let value = match item {
            Item::Value(value) => self.value(value),
            Item::Digits(number) => self.digits(number, false),
            Item::Spaces(count) if self.target.has_spc => {
                call(Function::Native("SPC"), [self.value(count)])
            }
            Item::Spaces(count) => {
                let count = self.whole(count);
                self.repeated(count, text(" "))
            }
            Item::Comma | Item::Zone(_) => return draft.outputs.push(Output::Comma),
            Item::At(row, column) => {
                let [row, column] = [row, column].map(|own| self.value(own));
                return self.move_to(row, column, draft);
            }
            Item::Cell(cell) => {
                let cell = self.value(cell);
                self.flush(draft);
                return draft.outputs.push(Output::Cell(cell));
            }
            Item::Move(down, right) => {
                let steps = [down, right].map(|own| self.whole(own));
                return self.perform(Routine::Move, steps);
            }
            Item::ClearScreen => {
                draft.column = Some(0);
                return self.clear_screen();
            }
            Item::Room { rows, is_counted } => {
                draft.column = column;
                return self.room(*rows, *is_counted);
            }
            Item::Perform(routine, arguments) => {
                draft.is_placed |= item.is_place();
                let arguments = self.values(arguments);
                return self.perform(*routine, arguments);
            }
            Item::Native(keyword, value) => {
                draft.column = column;
                return draft
                    .outputs
                    .push(Output::Native(keyword, self.value(value)));
            }
            Item::NewLine | Item::Tab(_) => return,
        };
        draft.column = column
            .zip(value.text())
            .map(|(column, text)| column + text.len());
        let value = self.shallow(value);
        let writer = Writer::measuring(self.target);
        let so_far = Instruction::Print {
            keyword: "",
            outputs: draft.outputs.clone(),
            ends_line: true,
        };
        let is_formatted = matches!(draft.outputs.first(), Some(Output::Native(..)));
        if !is_formatted
            && writer.instruction(&so_far).len() + writer.expr(&value).len()
                > self.target.longest_statement
        {
            self.flush(draft);
        }
        draft.outputs.push(Output::Value(value));
    }

    /// `row` and `column` are in the target's terms.
    pub fn move_to(&mut self, row: Expr, column: Expr, draft: &mut Draft) {
        draft.column = column.constant().map(|column| column as usize);
        draft.is_placed = true;
        match self.target.placing {
            Placing::At => draft.outputs.push(Output::At(row, column)),
            Placing::Cell => {
                self.flush(draft);
                draft
                    .outputs
                    .push(Output::Cell(row * self.target.columns() + column));
            }
            Placing::Apart => {
                self.flush(draft);
                self.perform(Routine::MoveTo, [row, column]);
            }
        }
    }
}
