//! The bar that finds a text, or a line by its number.

use std::ops::Range;

use egui::{Id, InputState, Key, Modifiers, TextEdit, Ui};
use typein_assist::Analysis;

use super::text;
use crate::view::theme::{RED, small};

#[derive(Clone, Copy, PartialEq)]
pub enum Sought {
    Text,
    Line,
}

#[derive(Default)]
pub struct Search {
    /// `None` while the bar is closed.
    sought: Option<Sought>,
    query: String,
}

fn field_id() -> Id {
    Id::new("editor's search")
}

impl Search {
    pub fn open(&mut self, ui: &Ui, sought: Sought) {
        self.sought = Some(sought);
        self.query.clear();
        ui.memory_mut(|memory| memory.request_focus(field_id()));
    }

    /// Where the query stands in the text, in either letter case.
    pub fn matches(&self, text: &str) -> Vec<Range<usize>> {
        if self.sought != Some(Sought::Text) || self.query.is_empty() {
            return Vec::new();
        }
        let query = self.query.to_ascii_uppercase();
        let text = text.to_ascii_uppercase();
        let starts = text.match_indices(&query).map(|(start, _)| start);
        starts.map(|start| start..start + query.len()).collect()
    }

    /// Gives what is to be selected and shown.
    pub fn draw(&mut self, ui: &mut Ui, text: &str, analysis: &Analysis) -> Option<Range<usize>> {
        let sought = self.sought?;
        let hint = match sought {
            Sought::Text => "Find",
            Sought::Line => "Line number",
        };
        let field = TextEdit::singleline(&mut self.query)
            .id(field_id())
            .hint_text(hint);
        let field = ui.add(field.return_key(None).desired_width(140.0));
        // Enter is taken, as the text may have the keys before this pass is over.
        let take_enter = |input: &mut InputState| input.consume_key(Modifiers::NONE, Key::Enter);
        let is_entered = field.has_focus() && ui.input_mut(take_enter);
        let is_escaped = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape));
        let selection = text::selection(ui.ctx(), text);
        let matches = self.matches(text);
        let target = match sought {
            Sought::Line => {
                let line = self.query.trim().parse().ok();
                line.and_then(|line| analysis.line_range(line))
                    .map(|own| own.end..own.end)
            }
            Sought::Text if is_entered && ui.input(|input| input.modifiers.shift) => {
                let before = matches.iter().rfind(|own| own.start < selection.start);
                before.or(matches.last()).cloned()
            }
            Sought::Text => {
                let from = selection.start + usize::from(is_entered);
                let after = matches.iter().find(|own| own.start >= from);
                after.or(matches.first()).cloned()
            }
        };
        ui.label(match (sought, &target) {
            (_, None) if !self.query.is_empty() => small("Not found").color(RED),
            (Sought::Text, Some(_)) => {
                small(format!("{} found; Enter for the next", matches.len()))
            }
            _ => small("Esc closes"),
        });
        if is_escaped || is_entered && sought == Sought::Line && target.is_some() {
            self.sought = None;
            text::take_keys(ui.ctx());
        }
        target.filter(|_| is_entered || field.changed())
    }

    pub fn is_open(&self) -> bool {
        self.sought.is_some()
    }
}
