//! The start screen: the games and the machines.

use egui::{Align, Align2, Color32, FontId, Layout, Rect, RichText, Sense, Stroke, StrokeKind};
use egui::{TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, pos2, vec2};
use typein_model::Model;
use typein_runner::games::GAMES;

use super::theme::{ACCENT, EDGE, GROUND, PANEL, QUIET, RAISED, TEXT, button};
use crate::command::Command;
use crate::menus::key_name;
use crate::state::State;

/// The name, maker and year of each of `Model::ALL`.
const MACHINES: [(&str, &str); 4] = [
    ("ZX81", "Sinclair, 1981"),
    ("ZX Spectrum", "Sinclair, 1982"),
    ("Color Computer", "Tandy, 1980"),
    ("VIC-20", "Commodore, 1981"),
];
const GAP: f32 = 14.0;
const CAPTION_HEIGHT: f32 = 50.0;
const HEADING_HEIGHT: f32 = 40.0;
const BANNER_HEIGHT: f32 = 76.0;

struct Card {
    title: &'static str,
    /// Beside the title, where there is room.
    aside: String,
    about: &'static str,
    command: Command,
}

#[derive(Default)]
pub struct StartScreen {
    thumbnails: Vec<TextureHandle>,
}

fn cards() -> impl Iterator<Item = Card> {
    let games = GAMES.iter().enumerate().map(|(index, game)| Card {
        title: game.title,
        aside: game.models[0].to_string(),
        about: game.about,
        command: Command::Game(index),
    });
    let machine = |((title, about), model)| Card {
        title,
        aside: String::new(),
        about,
        command: Command::Prompt(model),
    };
    games.chain(MACHINES.into_iter().zip(Model::ALL).map(machine))
}

impl StartScreen {
    pub fn draw(&mut self, ui: &mut Ui, area: Rect, state: &State, commands: &mut Vec<Command>) {
        for image in &state.thumbnails[self.thumbnails.len()..] {
            let texture = ui.load_texture("thumbnail", image.clone(), TextureOptions::LINEAR);
            self.thumbnails.push(texture);
        }
        let room = area.size() - vec2(48.0, 20.0);
        let fixed_height = BANNER_HEIGHT + 2.0 * (HEADING_HEIGHT + CAPTION_HEIGHT);
        let width = ((room.x - 3.0 * GAP) / 4.0).clamp(20.0, 320.0);
        let picture_height = ((room.y - fixed_height) / 2.0).clamp(0.0, width * 0.75);
        let size = vec2(4.0 * width + 3.0 * GAP, fixed_height + 2.0 * picture_height);
        let page = Rect::from_center_size(area.center(), size);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(page));
        ui.shrink_clip_rect(area);
        banner(ui, state, commands);

        let size = vec2(width, picture_height + CAPTION_HEIGHT);
        let mut cards = cards().enumerate();
        let mut top = page.top() + BANNER_HEIGHT;
        for heading in ["Play a game", "Or switch a machine on"] {
            top += HEADING_HEIGHT;
            let font = FontId::proportional(16.0);
            let place = pos2(page.left(), top - 7.0);
            ui.painter()
                .text(place, Align2::LEFT_BOTTOM, heading, font, TEXT);
            for (column, (index, card)) in cards.by_ref().take(4).enumerate() {
                let corner = pos2(page.left() + column as f32 * (width + GAP), top);
                if self.card(ui, Rect::from_min_size(corner, size), index, &card) {
                    commands.push(card.command);
                }
            }
            top += size.y;
        }
    }

    /// Tells whether it was clicked.
    fn card(&self, ui: &mut Ui, rect: Rect, index: usize, card: &Card) -> bool {
        let response = ui.interact(rect, ui.id().with(index), Sense::CLICK);
        let (fill, edge) = match response.hovered() {
            true => (RAISED, ACCENT),
            false => (PANEL, EDGE),
        };
        let painter = ui.painter_at(rect);
        painter.rect(rect, 8, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        let (above, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
        let height = (above.height() - 7.0).max(0.0);
        let size = vec2((height * 1.42).min(above.width() - 14.0), height);
        let frame = Rect::from_center_size(above.center() + vec2(0.0, 3.5), size);
        let whole = Rect::from_min_size(pos2(0.0, 0.0), Vec2::ONE);
        match self.thumbnails.get(index).filter(|own| own.size()[0] > 0) {
            Some(texture) => painter.image(texture.id(), frame, whole, Color32::WHITE),
            None => painter.rect_filled(frame, 0, GROUND),
        };
        let is_narrow = rect.width() < 200.0;
        let caption = caption.shrink2(vec2(9.0, 15.0));
        let small = FontId::proportional(12.5);
        let left = |place, text: &str, font, colour| {
            painter.text(place, Align2::LEFT_CENTER, text, font, colour);
        };
        let number = (index + 1).to_string();
        left(caption.min, &number, FontId::monospace(13.0), ACCENT);
        let font = FontId::proportional(if is_narrow { 13.0 } else { 16.0 });
        left(caption.min + vec2(15.0, 0.0), card.title, font, TEXT);
        let below = match is_narrow && !card.aside.is_empty() {
            true => card.aside.as_str(),
            false => card.about,
        };
        left(caption.left_bottom(), below, small.clone(), QUIET);
        if !is_narrow {
            let place = caption.right_top();
            painter.text(place, Align2::RIGHT_CENTER, &card.aside, small, QUIET);
        }
        response.clicked()
    }
}

fn banner(ui: &mut Ui, state: &State, commands: &mut Vec<Command>) {
    ui.horizontal(|ui| {
        ui.label(RichText::new("typein").monospace().size(38.0));
        let (cursor, _) = ui.allocate_exact_size(vec2(18.0, 34.0), Sense::hover());
        ui.painter().rect_filled(cursor, 0, ACCENT);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().button_padding.y = 8.0;
            let buttons = [
                ("Open a file…", Command::Open, true),
                ("Type a listing", Command::Editor, !state.shows_editor),
                ("Back", Command::StartScreen, state.run.is_some()),
            ];
            let has_room = ui.available_width() > 600.0;
            for (label, command, _) in buttons.into_iter().filter(|own| own.2) {
                let key = key_name(command);
                if button(ui, label, if has_room { &key } else { "" }) {
                    commands.push(command);
                }
            }
        });
    });
    let about = "BASIC listings from books and web pages, on the machines they were written for";
    ui.add(egui::Label::new(RichText::new(about).color(QUIET)).truncate());
}
