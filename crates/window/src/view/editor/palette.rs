//! The machine's graphics characters and control codes, to click into the text.

use egui::{Button, ScrollArea, Ui, vec2};
use typein_model::Model;
use typein_player::keyboard::glyph;

use crate::view::theme::{paint_glyph, small};

/// Gives the text of the one that was clicked.
pub fn draw(ui: &mut Ui, model: Model) -> Option<String> {
    let mut clicked = None;
    let graphics = typein_assist::palette(model);
    if graphics.is_empty() {
        ui.label(small(format!(
            "The {model} has no graphics that can be typed."
        )));
    }
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.spacing_mut().button_padding = vec2(4.0, 2.0);
        for graphic in graphics {
            let rows = glyph(model, graphic.code);
            let button = Button::new(small(if rows.is_some() { "" } else { &graphic.text }));
            let response = ui.add(button.min_size(vec2(26.0, 26.0)));
            if let Some(rows) = rows {
                paint_glyph(ui.painter(), response.rect.shrink(5.0), rows);
            }
            if response.on_hover_text(&graphic.name).clicked() {
                clicked = Some(graphic.text);
            }
        }
    };
    let area = ScrollArea::vertical().id_salt("palette").max_height(118.0);
    area.auto_shrink([false, true])
        .show(ui, |ui| ui.horizontal_wrapped(buttons));
    clicked
}
