//! Colours, fonts, and the small pieces that every view uses.

use std::sync::Arc;

use egui::{Button, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame};
use egui::{Margin, Painter, Rect, RichText, Stroke, TextStyle, Ui, vec2};

use crate::command::Command;
use crate::menus::key_name;

pub const fn colour(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const GROUND_RGB: u32 = 0x121419;
pub const GROUND: Color32 = colour(GROUND_RGB);
pub const PANEL: Color32 = colour(0x1C1F27);
pub const RAISED: Color32 = colour(0x2A2E39);
pub const EDGE: Color32 = colour(0x3B4150);
pub const TEXT: Color32 = colour(0xECEEF3);
pub const QUIET: Color32 = colour(0x9AA2B4);
pub const ACCENT: Color32 = colour(0xFFC24B);
pub const RED: Color32 = colour(0xFF7B72);
pub const GREEN: Color32 = colour(0x7EDC9A);
pub const BLUE: Color32 = colour(0x79B8FF);
pub const PURPLE: Color32 = colour(0xD2A8FF);
/// Behind the line that is running, or a key that is down.
pub const LIT: Color32 = colour(0x4A3D1C);

pub const CODE: FontId = FontId::monospace(14.0);

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let plain = ("Ubuntu Light", epaint_default_fonts::UBUNTU_LIGHT);
    let code = ("Hack", epaint_default_fonts::HACK_REGULAR);
    for (name, bytes) in [plain, code] {
        let data = Arc::new(FontData::from_static(bytes));
        fonts.font_data.insert(name.into(), data);
    }
    fonts.families = [
        (
            FontFamily::Proportional,
            vec![plain.0.into(), code.0.into()],
        ),
        (FontFamily::Monospace, vec![code.0.into(), plain.0.into()]),
    ]
    .into();
    fonts
}

fn visuals() -> egui::Visuals {
    let mut visuals = egui::Visuals::dark();
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.extreme_bg_color = GROUND;
    visuals.weak_text_color = Some(QUIET);
    visuals.window_stroke = Stroke::new(1.0, EDGE);
    visuals.window_shadow = egui::Shadow::NONE;
    visuals.popup_shadow = egui::Shadow::NONE;
    visuals.selection.bg_fill = colour(0x5C4A1E);
    visuals.selection.stroke = Stroke::new(1.0, ACCENT);
    visuals.text_cursor.stroke = Stroke::new(2.0, ACCENT);
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = EDGE;
    let fills = [
        (&mut widgets.noninteractive, PANEL),
        (&mut widgets.inactive, RAISED),
        (&mut widgets.hovered, EDGE),
        (&mut widgets.active, EDGE),
        (&mut widgets.open, EDGE),
    ];
    for (widget, fill) in fills {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.fg_stroke.color = TEXT;
        widget.corner_radius = CornerRadius::same(5);
    }
    visuals
}

pub fn install(context: &egui::Context) {
    context.set_fonts(fonts());
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(|style| {
        style.visuals = visuals();
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.interaction.selectable_labels = false;
        style.spacing.button_padding = vec2(9.0, 3.0);
        style.spacing.item_spacing = vec2(8.0, 5.0);
        style.text_styles = [
            (TextStyle::Small, FontId::proportional(12.5)),
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Heading, FontId::proportional(18.0)),
            (TextStyle::Monospace, FontId::monospace(13.0)),
        ]
        .into();
    });
}

pub fn panel(across: i8, down: i8) -> Frame {
    let margin = Margin::symmetric(across, down);
    Frame::new().fill(PANEL).inner_margin(margin)
}

pub fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).small().color(QUIET)
}

/// Tells whether it was clicked.
pub fn button(ui: &mut Ui, label: &str, key: &str) -> bool {
    let button = match key {
        "" => Button::new(label),
        _ => Button::new((label, small(key))),
    };
    ui.add(button).clicked()
}

/// A button that gives a command, and names its key when it is pointed at.
pub fn command_button(ui: &mut Ui, label: &str, command: Command, commands: &mut Vec<Command>) {
    let response = ui.button(label);
    if response.clicked() {
        commands.push(command);
    }
    if !key_name(command).is_empty() {
        response.on_hover_text(key_name(command));
    }
}

/// Paints a character of eight by eight dots, dark on light, each dot a whole number of pixels.
pub fn paint_glyph(painter: &Painter, room: Rect, rows: [u8; 8]) {
    let scale = painter.pixels_per_point();
    let dot = (room.size().min_elem() * scale / 8.0).round().max(1.0) / scale;
    let corner = ((room.center() - vec2(4.0, 4.0) * dot) * scale).round() / scale;
    let whole = Rect::from_min_size(corner, vec2(8.0, 8.0) * dot);
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(whole.expand(1.0 / scale), QUIET);
    mesh.add_colored_rect(whole, TEXT);
    for (y, row) in rows.into_iter().enumerate() {
        for x in (0..8).filter(|x| row << x & 0x80 != 0) {
            let place = corner + vec2(x as f32, y as f32) * dot;
            mesh.add_colored_rect(Rect::from_min_size(place, vec2(dot, dot)), Color32::BLACK);
        }
    }
    painter.add(mesh);
}
