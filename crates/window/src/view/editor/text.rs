//! The editor's text area: its cursor, its undo, and places in it. `egui` counts characters, and
//! `assist` counts bytes.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditOutput;
use egui::{Context, Id, Pos2, Rect, TextEdit};
use typein_assist::Edit;

pub fn id() -> Id {
    Id::new("editor's text")
}

fn cursor_at(text: &str, offset: usize) -> CCursor {
    CCursor::new(text.char_indices().take_while(|own| own.0 < offset).count())
}

fn offset_of(text: &str, cursor: CCursor) -> usize {
    let found = text.char_indices().nth(cursor.index);
    found.map_or(text.len(), |(offset, _)| offset)
}

pub fn selection(context: &Context, text: &str) -> Range<usize> {
    let state = TextEdit::load_state(context, id()).unwrap_or_default();
    let Some(range) = state.cursor.char_range() else {
        return text.len()..text.len();
    };
    let [start, end] = range.sorted_cursors();
    offset_of(text, start)..offset_of(text, end)
}

pub fn select(context: &Context, text: &str, range: Range<usize>) {
    let mut state = TextEdit::load_state(context, id()).unwrap_or_default();
    let range = CCursorRange::two(cursor_at(text, range.start), cursor_at(text, range.end));
    state.cursor.set_char_range(Some(range));
    state.store(context, id());
}

pub fn take_keys(context: &Context) {
    context.memory_mut(|memory| memory.request_focus(id()));
}

/// Makes the edits as one step that can be undone, and puts the cursor after the first.
pub fn edit(context: &Context, text: &mut String, edits: &[Edit]) {
    let mut state = TextEdit::load_state(context, id()).unwrap_or_default();
    let mut undoer = state.undoer();
    undoer.add_undo(&(state.cursor.char_range().unwrap_or_default(), text.clone()));
    state.set_undoer(undoer);
    state.store(context, id());
    *text = typein_assist::apply(text, edits);
    if let Some(first) = edits.iter().min_by_key(|edit| edit.range.start) {
        let end = first.range.start + first.text.len();
        select(context, text, end..end);
    }
    take_keys(context);
}

/// The text as it lies on the screen.
pub struct Laid<'a> {
    pub output: &'a TextEditOutput,
    pub text: &'a str,
}

impl Laid<'_> {
    pub fn caret(&self, offset: usize) -> Rect {
        let rect = self
            .output
            .galley
            .pos_from_cursor(cursor_at(self.text, offset));
        rect.translate(self.output.galley_pos.to_vec2())
    }

    pub fn offset_at(&self, place: Pos2) -> usize {
        let galley = &self.output.galley;
        offset_of(
            self.text,
            galley.cursor_from_pos(place - self.output.galley_pos),
        )
    }

    /// A rectangle for each row that the range touches.
    pub fn rows(&self, range: Range<usize>) -> Vec<Rect> {
        let first = self.caret(range.start);
        let last = self.caret(range.end);
        let rows = self.output.galley.rows.iter();
        let placed = rows.map(|row| row.rect().translate(self.output.galley_pos.to_vec2()));
        let touched = placed.filter(|row| (first.top()..last.bottom()).contains(&row.center().y));
        let cut = |mut row: Rect| {
            if row.center().y < first.bottom() {
                row.min.x = first.left();
            }
            if row.center().y > last.top() {
                row.max.x = last.left();
            }
            row
        };
        touched.map(cut).collect()
    }
}
