//! The start screen: the games and the machines.

use typein_model::Model;
use typein_runner::games::GAMES;

use super::widgets::{SMALL, Ui};
use super::{ACCENT, EDGE, GROUND, PANEL, QUIET, RAISED, TEXT};
use crate::action::Action;
use crate::app::App;
use crate::paint::{Align, Rect, Style};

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

struct Card<'a> {
    title: &'a str,
    /// Beside the title; on a narrow card, in place of `about`.
    aside: String,
    about: &'a str,
    action: Action,
}

pub fn draw(ui: &mut Ui, area: Rect, app: &App) {
    let room = area.inset(24.0, 10.0);
    let fixed_height = BANNER_HEIGHT + 2.0 * (HEADING_HEIGHT + CAPTION_HEIGHT);
    let card_width = ((room.width - 3.0 * GAP) / 4.0).min(320.0);
    let picture_height = (card_width * 0.75)
        .min((room.height - fixed_height) / 2.0)
        .max(0.0);
    let mut page = room.centred(
        4.0 * card_width + 3.0 * GAP,
        fixed_height + 2.0 * picture_height,
    );
    banner(ui, page.cut_top(BANNER_HEIGHT), app);

    let games = GAMES.iter().enumerate().map(|(index, game)| Card {
        title: game.title,
        aside: game.models[0].to_string(),
        about: game.about,
        action: Action::Game(index),
    });
    let machine = |((title, about), model)| Card {
        title,
        aside: String::new(),
        about,
        action: Action::Prompt(model),
    };
    let mut cards = games
        .chain(MACHINES.into_iter().zip(Model::ALL).map(machine))
        .enumerate();
    for (heading, count) in [
        ("Play a game", GAMES.len()),
        ("Or switch a machine on", MACHINES.len()),
    ] {
        ui.canvas.text(
            page.cut_top(HEADING_HEIGHT).cut_bottom(30.0),
            heading,
            Style::plain(16.0, TEXT),
        );
        let mut row = page.cut_top(picture_height + CAPTION_HEIGHT);
        for (index, own) in cards.by_ref().take(count) {
            card(ui, row.cut_left(card_width), index, &own, app);
            row.cut_left(GAP);
        }
    }
}

fn banner(ui: &mut Ui, mut rect: Rect, app: &App) {
    let (mut top, logo) = (rect.cut_top(48.0), Style::code(38.0, TEXT));
    let name = top.cut_left(ui.canvas.text_width("typein", logo));
    ui.canvas.text(name, "typein", logo);
    ui.canvas
        .fill(top.cut_left(28.0).centred(18.0, 34.0), ACCENT);
    let (open, back) = (
        ("Open a file…", Action::Open.key_name()),
        app.player.as_ref().map(|_| ("Back", "Esc")),
    );
    let width = ui.button_width(open.0, &open.1)
        + back.map_or(0.0, |(label, key)| ui.button_width(label, key) + 8.0);
    let mut buttons = top.cut_right(width).inset(0.0, 7.0);
    back.into_iter()
        .for_each(|(label, key)| ui.button(&mut buttons, label, key, Action::StartScreen));
    ui.button(&mut buttons, open.0, &open.1, Action::Open);
    ui.canvas.text(
        rect,
        "BASIC listings from books and web pages, on the machines they were written for",
        Style::plain(14.0, QUIET),
    );
}

fn card(ui: &mut Ui, rect: Rect, index: usize, card: &Card, app: &App) {
    let is_lit = ui.is_over(rect);
    ui.canvas.framed(
        rect,
        8.0,
        if is_lit { RAISED } else { PANEL },
        if is_lit { ACCENT } else { EDGE },
    );
    ui.spot(rect, card.action);
    let mut inside = rect;
    let mut caption = inside.cut_bottom(CAPTION_HEIGHT).inset(9.0, 4.0);
    let frame = Rect::new(
        inside.x + 7.0,
        inside.y + 7.0,
        inside.width - 14.0,
        inside.height - 7.0,
    );
    let frame = frame.centred(frame.height * 1.42, frame.height);
    ui.canvas.fill(frame, GROUND);
    app.thumbnails
        .images
        .get(index)
        .into_iter()
        .for_each(|image| ui.canvas.thumbnail(frame, image));

    let (mut first, is_narrow) = (caption.cut_top(23.0), rect.width < 200.0);
    ui.canvas.text(
        first.cut_left(15.0),
        &(index + 1).to_string(),
        Style::code(13.0, ACCENT),
    );
    ui.canvas.text(
        first,
        card.title,
        Style::plain(if is_narrow { 14.0 } else { 16.0 }, TEXT),
    );
    if is_narrow {
        ui.canvas.text(
            caption,
            if card.aside.is_empty() {
                card.about
            } else {
                &card.aside
            },
            SMALL,
        );
    } else {
        ui.canvas
            .text(first, &card.aside, SMALL.aligned(Align::Right));
        ui.canvas.text(caption, card.about, SMALL);
    }
}
