//! The machine's keyboard, to look at and to click.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use typein_player::Player;
use typein_player::keyboard::{self, Cap, Face, Mode};

use super::theme::{self, ACCENT, BLUE, EDGE, GREEN, LIT, PURPLE, QUIET, RAISED, RED, TEXT, small};
use crate::command::Command;

#[derive(Default)]
pub struct Keyboard {
    /// The key that the pointer holds down.
    pressed: Option<&'static str>,
}

fn colour_of(mode: Mode, has_symbol_shift: bool) -> Color32 {
    match mode {
        Mode::Keyword => TEXT,
        Mode::Shift if has_symbol_shift => BLUE,
        Mode::Shift | Mode::Symbol => RED,
        Mode::Function => GREEN,
        Mode::FunctionShift => PURPLE,
        Mode::Graphics | Mode::Commodore => QUIET,
        Mode::Control => ACCENT,
    }
}

/// Whether the legend stands above the key rather than on it, and in which corner.
fn place_of(mode: Mode, has_symbol_shift: bool) -> (bool, Align2) {
    match mode {
        Mode::Function => (true, Align2::LEFT_CENTER),
        Mode::FunctionShift => (true, Align2::RIGHT_CENTER),
        Mode::Shift if has_symbol_shift => (false, Align2::RIGHT_BOTTOM),
        Mode::Shift | Mode::Symbol => (false, Align2::RIGHT_TOP),
        Mode::Keyword => (false, Align2::RIGHT_BOTTOM),
        Mode::Graphics => (false, Align2::CENTER_TOP),
        Mode::Commodore => (false, Align2::LEFT_BOTTOM),
        Mode::Control if has_symbol_shift => (true, Align2::LEFT_CENTER),
        Mode::Control => (false, Align2::LEFT_BOTTOM),
    }
}

/// How the keys of one keyboard are drawn.
struct Style {
    has_symbol_shift: bool,
    /// The height of the legends.
    size: f32,
    /// The room for legends above each key.
    headroom: f32,
}

fn paint_face(painter: &Painter, at: Pos2, corner: Align2, face: &Face, size: f32, ink: Color32) {
    let square = |side: f32| corner.anchor_size(at, vec2(side, side));
    match face {
        Face::Text(text) => {
            // A lone sign is easily missed at the size of a word.
            let font = match text.contains(char::is_alphabetic) {
                true => FontId::proportional(size),
                false => FontId::monospace(size * 1.2),
            };
            painter.text(at, corner, text, font, ink);
        }
        Face::Glyph(rows) => theme::paint_glyph(painter, square(size * 1.5), *rows),
        Face::Colour { rgb, .. } => {
            let edge = Stroke::new(1.0, ink);
            let swatch = corner.anchor_size(at, vec2(size * 2.0, size));
            painter.rect(swatch, 2, theme::colour(*rgb), edge, StrokeKind::Inside);
        }
    }
}

fn paint_cap(painter: &Painter, above: Rect, key: Rect, cap: &Cap, style: &Style) {
    let face = key.shrink2(vec2(5.0, 3.0));
    let is_word = cap.label.chars().count() > 2;
    let font = FontId::proportional(style.size * if is_word { 1.0 } else { 1.5 });
    let corner = match cap.legends.is_empty() {
        true => Align2::CENTER_CENTER,
        false => Align2::LEFT_TOP,
    };
    painter.text(corner.pos_in_rect(&face), corner, &cap.label, font, TEXT);
    for legend in &cap.legends {
        let (is_above, mut corner) = place_of(legend.mode, style.has_symbol_shift);
        let is_glyph = matches!(legend.face, Face::Glyph(_));
        let is_free = cap.legend(Mode::Keyword).is_none();
        corner = match legend.mode {
            Mode::Graphics if !style.has_symbol_shift => Align2::LEFT_BOTTOM,
            Mode::Shift if is_glyph || is_word && is_free => Align2::RIGHT_BOTTOM,
            _ => corner,
        };
        let room = if is_above { above } else { face };
        let ink = colour_of(legend.mode, style.has_symbol_shift);
        let at = corner.pos_in_rect(&room);
        paint_face(painter, at, corner, &legend.face, style.size, ink);
    }
}

fn explain(ui: &mut Ui, cap: &Cap, has_symbol_shift: bool) {
    egui::Grid::new("legends").show(ui, |ui| {
        for legend in &cap.legends {
            let (room, _) = ui.allocate_exact_size(vec2(84.0, 20.0), Sense::hover());
            let ink = colour_of(legend.mode, has_symbol_shift);
            let corner = Align2::LEFT_CENTER;
            paint_face(
                ui.painter(),
                room.left_center(),
                corner,
                &legend.face,
                13.0,
                ink,
            );
            ui.label(match legend.face {
                Face::Colour { name, .. } => small(format!("{name}: {}", legend.how)),
                _ => small(legend.how),
            });
            ui.end_row();
        }
    });
}

impl Keyboard {
    pub fn draw(&mut self, ui: &mut Ui, player: &Player, commands: &mut Vec<Command>) {
        let guide = keyboard::guide(player.model());
        let has_mode = |mode| guide.iter().any(|(own, _)| *own == mode);
        let has_symbol_shift = has_mode(Mode::Symbol);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(14.0, 0.0);
            for (mode, how) in &guide {
                let text = small(*how)
                    .size(11.0)
                    .color(colour_of(*mode, has_symbol_shift));
                ui.add(egui::Label::new(text).extend());
            }
        });
        let rows = keyboard::rows(player.model());
        let widths = rows.iter().map(|row| row.iter().map(|cap| cap.width).sum());
        let units = widths.fold(1.0, f32::max);
        let room = ui.available_rect_before_wrap();
        let height = (room.height() / rows.len() as f32).max(8.0);
        let unit = (room.width() / units).clamp(1.0, height * 1.5);
        let has_headroom = has_mode(Mode::Function);
        let size = (height * if has_headroom { 0.17 } else { 0.22 }).round();
        let style = Style {
            has_symbol_shift,
            size,
            headroom: if has_headroom { size + 3.0 } else { 0.0 },
        };
        let mut pressed = None;
        for (row, caps) in rows.iter().enumerate() {
            let mut corner = room.center_top() + vec2(-unit * units / 2.0, row as f32 * height);
            for (column, cap) in caps.iter().enumerate() {
                let place = Rect::from_min_size(corner, vec2(unit * cap.width, height));
                corner.x = place.right();
                let id = ui.id().with((row, column));
                if !cap.name.is_empty() && draw_key(ui, id, place, cap, player, &style) {
                    pressed = Some(cap.name);
                }
            }
        }
        if std::mem::replace(&mut self.pressed, pressed) != pressed {
            commands.push(Command::Cap(pressed));
        }
    }
}

/// Tells whether the pointer holds it down.
fn draw_key(ui: &Ui, id: egui::Id, place: Rect, cap: &Cap, player: &Player, style: &Style) -> bool {
    let place = place.shrink(2.0);
    let (above, key) = place.split_top_bottom_at_y(place.top() + style.headroom);
    let response = ui.interact(key, id, Sense::DRAG);
    let is_down = player.is_cap_down(cap.name);
    let fill = if is_down { LIT } else { RAISED };
    let is_lit = is_down || response.hovered();
    let edge = Stroke::new(1.0, if is_lit { ACCENT } else { EDGE });
    ui.painter().rect(key, 5, fill, edge, StrokeKind::Inside);
    paint_cap(ui.painter(), above.shrink2(vec2(2.0, 0.0)), key, cap, style);
    let is_pressed = response.is_pointer_button_down_on();
    if !cap.legends.is_empty() {
        response.on_hover_ui(|ui| explain(ui, cap, style.has_symbol_shift));
    }
    is_pressed
}
