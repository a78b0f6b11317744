//! The list of words that could follow what is being typed.

use egui::{Area, Button, Frame, Id, Key, Modifiers, Order, Pos2, RichText, Ui};
use typein_assist::{Analysis, Completion};

use super::reading::colour_of;
use super::text;
use crate::view::theme::{CODE, small};

const MOST_SHOWN: usize = 8;

#[derive(Default)]
pub struct Completions {
    offered: Vec<Completion>,
    /// The offset that they are for.
    offset: usize,
    /// `None` until the arrows are used, so that Enter still begins a line.
    chosen: Option<usize>,
}

impl Completions {
    pub fn offer(&mut self, analysis: &Analysis, text: &str, offset: usize) {
        self.offered = analysis.completions(offset);
        let is_typed = |own: &Completion| text[own.edit.range.clone()] == own.edit.text;
        self.offered.retain(|own| !is_typed(own));
        self.offset = offset;
        self.chosen = None;
    }

    pub fn close(&mut self) {
        self.offered.clear();
    }

    pub fn close_unless_at(&mut self, offset: usize) {
        if offset != self.offset {
            self.close();
        }
    }

    fn accept(&mut self, ui: &Ui, text: &mut String, index: usize) {
        let completion = std::mem::take(&mut self.offered).swap_remove(index);
        text::edit(ui.ctx(), text, &[completion.edit]);
    }

    /// Takes the keys that work the list, before the text area sees them.
    pub fn take_keys(&mut self, ui: &Ui, text: &mut String) {
        let count = self.offered.len();
        if count == 0 {
            return;
        }
        let take = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if take(Key::Escape) {
            self.close();
            text::take_keys(ui.ctx());
        } else if take(Key::Tab) || self.chosen.is_some() && take(Key::Enter) {
            self.accept(ui, text, self.chosen.unwrap_or(0));
        } else if take(Key::ArrowDown) {
            self.chosen = Some((self.chosen.unwrap_or(0) + 1) % count);
        } else if take(Key::ArrowUp) {
            self.chosen = Some((self.chosen.unwrap_or(0) + count - 1) % count);
        }
    }

    pub fn draw(&mut self, ui: &Ui, corner: Pos2, text: &mut String) {
        if self.offered.is_empty() {
            return;
        }
        let chosen = self.chosen.unwrap_or(0);
        let mut clicked = None;
        let list = |ui: &mut Ui| {
            ui.set_width(380.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            let all = self.offered.iter().enumerate();
            for (index, own) in all.skip(chosen / MOST_SHOWN * MOST_SHOWN).take(MOST_SHOWN) {
                let label = RichText::new(&own.label)
                    .font(CODE)
                    .color(colour_of(own.kind));
                let detail = egui::AtomExt::atom_shrink(small(&own.detail), true);
                let row = Button::selectable(index == chosen, (label, detail, egui::Atom::grow()));
                if ui
                    .add(row.truncate().min_size([380.0, 0.0].into()))
                    .clicked()
                {
                    clicked = Some(index);
                }
            }
        };
        let area = Area::new(Id::new("completions")).order(Order::Foreground);
        area.fixed_pos(corner)
            .show(ui.ctx(), |ui| Frame::popup(ui.style()).show(ui, list));
        if let Some(index) = clicked {
            self.accept(ui, text, index);
        }
    }
}
