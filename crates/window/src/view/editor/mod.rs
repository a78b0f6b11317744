//! The editor's pane. All that it knows of BASIC comes from `assist`.

mod completion;
mod faults;
mod marks;
mod palette;
mod reading;
mod search;
mod text;

use std::ops::Range;

use egui::{Align, Event, Frame, Key, Label, Layout, Margin, Modifiers, Panel, ScrollArea, Shape};
use egui::{TextBuffer, TextEdit, Ui};
use typein_assist::Edit;
use typein_model::Model;
use typein_player::Player;
use typein_runner::printable;

use super::theme::{self, CODE, GROUND, command_button, small};
use crate::command::Command;
use crate::document::Document;
use crate::state::{EditorRequest, State};
use completion::Completions;
use faults::Clicked;
use marks::{MARGIN, Marks};
use reading::Reading;
use search::{Search, Sought};
use text::Laid;

#[derive(Default)]
pub struct Editor {
    reading: Option<Reading>,
    completions: Completions,
    search: Search,
    shows_palette: bool,
    /// The document that the cursor and the undo are of.
    identity: u64,
    /// The offset to scroll to.
    to_reveal: Option<usize>,
    /// The line that the machine had stopped at when last drawn.
    stopped_line: Option<u32>,
}

impl Editor {
    pub fn draw(&mut self, ui: &mut Ui, state: &mut State, commands: &mut Vec<Command>) {
        let player = state.run.as_ref().filter(|_| !state.shows_start_screen);
        let player = player.map(|run| &run.player);
        let model = player.map(Player::model);
        let document = &mut state.document;
        if std::mem::replace(&mut self.identity, document.identity) != document.identity {
            TextEdit::store_state(ui.ctx(), text::id(), Default::default());
            text::select(ui.ctx(), &document.text, 0..0);
            self.to_reveal = Some(0);
            self.completions.close();
        }
        if state.overlay.is_some() || state.editor_request.is_some() {
            self.completions.close();
        }
        // A dialog keeps the keys for one pass after it has closed.
        let is_free = state.overlay.is_none() && ui.memory(|own| own.top_modal_layer().is_none());
        match state.editor_request.take_if(|_| is_free) {
            Some(EditorRequest::TakeKeys) => text::take_keys(ui.ctx()),
            Some(EditorRequest::LeaveKeys) => ui.memory_mut(|memory| memory.stop_text_input()),
            Some(EditorRequest::Find) => self.search.open(ui, Sought::Text),
            Some(EditorRequest::GoToLine) => self.search.open(ui, Sought::Line),
            None => {}
        }
        let error = player
            .filter(|_| document.is_in_machine)
            .and_then(Player::error);
        let tools = Panel::top("editor's tools").frame(theme::panel(8, 6));
        tools.show_inside(ui, |ui| self.tools(ui, document, model, commands));
        let list = Panel::bottom("editor's faults").frame(theme::panel(8, 6));
        list.exact_size(74.0).show_inside(ui, |ui| {
            let reading = Reading::of(&mut self.reading, &document.text, &document.name, model);
            match faults::draw(ui, reading, error) {
                Some(Clicked::Place(range)) => {
                    self.show(ui, &document.text, range);
                    text::take_keys(ui.ctx());
                }
                Some(Clicked::Fix(edits)) => self.edit(ui, &mut document.text, &edits),
                None => {}
            }
        });
        ui.painter()
            .rect_filled(ui.available_rect_before_wrap(), 0, GROUND);
        let height = ui.available_height();
        let area = ScrollArea::vertical().id_salt("editor").auto_shrink(false);
        area.min_scrolled_height(0.0).show(ui, |ui| {
            self.text_area(ui, document, player, height, commands);
        });
    }

    fn show(&mut self, ui: &Ui, text: &str, range: Range<usize>) {
        self.to_reveal = Some(range.start);
        text::select(ui.ctx(), text, range);
    }

    fn edit(&mut self, ui: &Ui, text: &mut String, edits: &[Edit]) {
        text::edit(ui.ctx(), text, edits);
        self.to_reveal = Some(text::selection(ui.ctx(), text).start);
        self.completions.close();
    }

    fn tools(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        model: Option<Model>,
        commands: &mut Vec<Command>,
    ) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            if theme::button(ui, "Run", "F5") {
                commands.push(Command::RunText);
            }
            command_button(ui, "Save", Command::SaveListing, commands);
            command_button(ui, "Find", Command::Find, commands);
            ui.toggle_value(&mut self.shows_palette, "Graphics");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                command_button(ui, "×", Command::CloseEditor, commands);
                let mark = if document.is_unsaved() { "● " } else { "" };
                let name = small(format!("{mark}{}", printable(&document.name)));
                ui.add(Label::new(name).truncate());
            });
        });
        let reading = Reading::of(&mut self.reading, &document.text, &document.name, model);
        let model = reading.analysis.model();
        if self.search.is_open() {
            let bar = |ui: &mut Ui| self.search.draw(ui, &document.text, &reading.analysis);
            if let Some(range) = ui.horizontal(bar).inner {
                self.show(ui, &document.text, range);
            }
        }
        if let Some(text) = self
            .shows_palette
            .then(|| palette::draw(ui, model))
            .flatten()
        {
            let range = text::selection(ui.ctx(), &document.text);
            self.edit(ui, &mut document.text, &[Edit { range, text }]);
        }
    }

    fn text_area(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        player: Option<&Player>,
        height: f32,
        commands: &mut Vec<Command>,
    ) {
        let model = player.map(Player::model);
        let is_asked = ui.input_mut(|input| input.consume_key(Modifiers::CTRL, Key::Space));
        self.completions.take_keys(ui, &mut document.text);
        let background = ui.painter().add(Shape::Noop);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let reading = Reading::of(&mut self.reading, text.as_str(), &document.name, model);
            let mut job = reading.job.clone();
            job.wrap.max_width = width;
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let margin = Margin {
            left: MARGIN as i8,
            ..Margin::same(6)
        };
        let row_height = ui.fonts_mut(|fonts| fonts.row_height(&CODE));
        let output = TextEdit::multiline(&mut document.text)
            .id(text::id())
            .font(CODE)
            .frame(Frame::new().inner_margin(margin))
            .lock_focus(true)
            .desired_width(f32::INFINITY)
            .desired_rows(((height - 12.0) / row_height) as usize)
            .layouter(&mut layouter)
            .show(ui);

        let text = document.text.as_str();
        let reading = Reading::of(&mut self.reading, text, &document.name, model);
        let laid = Laid {
            output: &output,
            text,
        };
        let sight = ui.clip_rect();
        let marks = Marks {
            laid: &laid,
            reading,
            area: output.response.rect,
            visible: laid.offset_at(sight.left_top())..laid.offset_at(sight.right_bottom()),
        };
        let stopped = player
            .filter(|_| document.is_in_machine)
            .and_then(marks::stopped_line);
        let found = self.search.matches(text);
        ui.painter()
            .set(background, marks.background(stopped, &found));
        marks.underline_faults(ui);
        marks.explain();
        if let Some(player) = player {
            marks.margin(ui, player, commands);
        }
        // A running program is not followed, so that the text keeps still.
        let is_still = |player: &Player| player.status().is_paused || player.error().is_some();
        let line = stopped
            .filter(|_| player.is_some_and(is_still))
            .map(|own| own.0);
        if std::mem::replace(&mut self.stopped_line, line) != line
            && let Some(rect) = line.and_then(|line| marks.line_rect(line))
        {
            ui.scroll_to_rect(rect, None);
        }
        if let Some(offset) = self.to_reveal.take() {
            ui.scroll_to_rect(laid.caret(offset).expand(2.0 * row_height), None);
        }

        let cursor = text::selection(ui.ctx(), text).end;
        let is_letter =
            |event: &Event| matches!(event, Event::Text(own) if own.ends_with(char::is_alphabetic));
        let has_typed =
            output.response.changed() && ui.input(|own| own.events.iter().any(is_letter));
        if has_typed || is_asked {
            self.completions.offer(&reading.analysis, text, cursor);
        } else if output.response.changed() {
            self.completions.close();
        }
        self.completions.close_unless_at(cursor);
        let corner = laid.caret(cursor).left_bottom();
        self.completions.draw(ui, corner, &mut document.text);
    }
}
