//! The machine's keyboard, to look at and to click.

use typein_machines::Keys;
use typein_model::Model;

use super::legends::{self, Cap};
use super::widgets::{SMALL, Ui};
use super::{ACCENT, EDGE, GREEN, PANEL, QUIET, RAISED, RED, TEXT};
use crate::action::Action;
use crate::paint::{Align, Colour, Rect, Style};
use crate::player::Player;

const SHIFT_KEYS: [&str; 5] = ["SHIFT", "RSHIFT", "SYMBOL", "CTRL", "CBM"];
const KEY_DOWN: Colour = 0x5C4A1E;

pub fn draw(ui: &mut Ui, panel: Rect, player: &Player, latched: Keys) {
    ui.canvas.fill(panel, PANEL);
    let (model, mut inside) = (player.session.model(), panel.inset(10.0, 6.0));
    let guide = Style {
        size: if panel.width < 800.0 { 10.0 } else { 12.0 },
        ..SMALL.aligned(Align::Centre)
    };
    ui.canvas
        .text(inside.cut_bottom(16.0), legends::guide(model), guide);
    let rows = legends::rows(model);
    let units = rows
        .iter()
        .map(|row| row.iter().map(|cap| cap.width).sum())
        .fold(0.0, f32::max);
    let row_height = inside.height / rows.len() as f32;
    let unit = (inside.width / units).min(row_height * 1.5);
    let mut board = inside.centred(unit * units, inside.height);
    for caps in &rows {
        let mut row = board.cut_top(row_height);
        for cap in caps {
            let place = row.cut_left(unit * cap.width).inset(2.0, 2.0);
            if let Some(key) = player.session.layout().key(cap.name) {
                ui.spot(
                    place,
                    if SHIFT_KEYS.contains(&cap.name) {
                        Action::Latch(key)
                    } else {
                        Action::Tap(key)
                    },
                );
                let is_down = (player.keys | latched).contains(key);
                draw_cap(ui, place, cap, model, is_down);
            }
        }
    }
}

fn draw_cap(ui: &mut Ui, mut place: Rect, cap: &Cap, model: Model, is_down: bool) {
    let is_lit = is_down || ui.is_over(place);
    let size = (place.height * if model.is_sinclair() { 0.19 } else { 0.25 }).round();
    let small = |colour| Style::plain(size, colour);
    if model.is_sinclair() {
        let mut over = place.cut_top(size + 3.0).inset(3.0, 0.0);
        // On the Spectrum's digits, the upper word goes with CAPS SHIFT.
        let colour = if cap.name.starts_with(|c: char| c.is_ascii_digit()) {
            QUIET
        } else {
            GREEN
        };
        let width = ui.canvas.text_width(&cap.above, small(colour));
        let has_room = width + ui.canvas.text_width(&cap.below, small(RED)) + 3.0 < over.width;
        ui.canvas
            .text(over.cut_left(width), &cap.above, small(colour));
        if has_room {
            ui.canvas
                .text(over, &cap.below, small(RED).aligned(Align::Right));
        }
    }
    ui.canvas.framed(
        place,
        5.0,
        if is_down { KEY_DOWN } else { RAISED },
        if is_lit { ACCENT } else { EDGE },
    );
    let mut face = place.inset(5.0, 2.0);
    let is_word = cap.label.chars().count() > 2;
    let is_alone = cap.shifted.is_empty() && cap.keyword.is_empty();
    let label = if is_word {
        small(if cap.name == "SYMBOL" { RED } else { TEXT })
    } else {
        Style::plain(size * 1.6, TEXT)
    };
    if is_alone {
        return ui
            .canvas
            .text(place, &cap.label, label.aligned(Align::Centre));
    }
    let lower = face.cut_bottom(face.height * 0.42);
    ui.canvas.text(face, &cap.label, label);
    // A lone sign is easily missed at the size of a word.
    let is_sign = !cap.shifted.contains(|c: char| c.is_ascii_alphabetic());
    let shifted = if is_sign {
        Style::code(size * 1.3, RED)
    } else {
        small(RED)
    };
    ui.canvas.text(
        if is_word && cap.keyword.is_empty() {
            lower
        } else {
            face
        },
        &cap.shifted,
        shifted.aligned(Align::Right),
    );
    ui.canvas
        .text(lower, &cap.keyword, small(TEXT).aligned(Align::Right));
}
