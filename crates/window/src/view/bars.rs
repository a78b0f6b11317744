//! The menus above the picture, and the status below it.

use typein_model::Model;

use super::widgets::{LABEL, SMALL, Ui};
use super::{ACCENT, EDGE, FAINT, GROUND, PANEL, QUIET, RAISED, RED, TEXT};
use crate::action::{Action, MENUS, Menu};
use crate::app::{App, Overlay};
use crate::paint::{Align, Rect};
use crate::player::Player;

const ITEM_HEIGHT: f32 = 26.0;
const GAP_HEIGHT: f32 = 9.0;

pub fn menus(ui: &mut Ui, bar: Rect, app: &App) {
    ui.canvas.fill(bar, PANEL);
    let mut rest = bar.inset(4.0, 0.0);
    for (index, menu) in MENUS.iter().enumerate() {
        let title = rest.cut_left(ui.canvas.text_width(menu.title, LABEL) + 20.0);
        let chosen = match app.overlay {
            Some(Overlay::Menu(open, item)) if open == index => Some(item),
            _ => None,
        };
        if chosen.is_some() || ui.is_over(title) {
            ui.canvas.rounded(title.inset(0.0, 3.0), 5.0, EDGE);
        }
        ui.canvas
            .text(title, menu.title, LABEL.aligned(Align::Centre));
        ui.spot(title, Action::Menu(index));
        chosen
            .into_iter()
            .for_each(|item| drop_down(ui, title, menu, item, app));
    }
    if let Some(setup) = app.shown().map(|player| player.session.setup()) {
        let memory = match (setup.model, setup.ram.0) {
            (Model::Vic20, 0) => "unexpanded".into(),
            (Model::Vic20, size) => format!("+{size}K"),
            (_, size) => format!("{size}K"),
        };
        ui.canvas.text(
            rest.inset(8.0, 0.0),
            &format!("{} · {memory}", setup.model),
            SMALL.aligned(Align::Right),
        );
    }
}

fn drop_down(ui: &mut Ui, title: Rect, menu: &Menu, chosen: Option<usize>, app: &App) {
    let widths = menu
        .items()
        .map(|item| ui.button_width(item.label, &item.action.key_name()));
    let width = widths.fold(0.0, f32::max) + 44.0;
    let height =
        menu.items().count() as f32 * ITEM_HEIGHT + menu.groups.len() as f32 * GAP_HEIGHT + 1.0;
    let panel = Rect::new(
        title.x.min(ui.canvas.area().width - width).max(0.0),
        title.bottom(),
        width,
        height,
    );
    ui.canvas.framed(panel, 8.0, RAISED, EDGE);
    let (mut rest, chosen) = (
        panel.inset(5.0, 5.0),
        chosen.and_then(|index| menu.items().nth(index)),
    );
    for group in menu.groups {
        for item in *group {
            let (mut row, can) = (rest.cut_top(ITEM_HEIGHT), app.can(item.action));
            if chosen.map_or(can && ui.is_over(row), |chosen| {
                chosen.action == item.action
            }) {
                ui.canvas.rounded(row, 5.0, EDGE);
            }
            ui.spot(row, item.action);
            let mark = row.cut_left(24.0).centred(8.0, 8.0);
            if app.is_on(item.action) {
                ui.canvas.rounded(mark, 4.0, ACCENT);
            }
            row.cut_right(10.0);
            ui.canvas.text(
                row,
                item.label,
                LABEL.coloured(if can { TEXT } else { FAINT }),
            );
            ui.canvas.text(
                row,
                &item.action.key_name(),
                SMALL
                    .aligned(Align::Right)
                    .coloured(if can { QUIET } else { FAINT }),
            );
        }
        ui.canvas
            .fill(rest.cut_top(GAP_HEIGHT).inset(6.0, 4.0), EDGE);
    }
}

/// The most useful first.
fn hints(player: Option<&Player>) -> Vec<String> {
    let hint = |action: Action, what: &str| format!("{} {what}", action.key_name());
    match player {
        None => vec![
            "Drop a listing or a tape on this window".into(),
            hint(Action::Paste, "runs a listing from the clipboard"),
        ],
        Some(player) if player.is_paused => vec![
            hint(Action::Pause, "continues"),
            hint(Action::Rewind, "rewinds"),
        ],
        Some(player) => {
            let spelling = player
                .session
                .model()
                .is_sinclair()
                .then(|| hint(Action::TypeLine, "spells out a line"));
            let first = [
                "Esc stops the program".into(),
                hint(Action::Keyboard, "shows the keys"),
            ];
            first
                .into_iter()
                .chain(spelling)
                .chain([hint(Action::Paste, "pastes")])
                .collect()
        }
    }
}

pub fn status(ui: &mut Ui, bar: Rect, app: &App) {
    ui.canvas.fill(bar, PANEL);
    let (mut rest, player) = (bar.inset(10.0, 0.0), app.shown());
    let switch = |label, action| (label, app.is_on(action), ACCENT, Some(action));
    let badges = [
        switch("Paused", Action::Pause),
        switch("Turbo", Action::Turbo),
        switch("Muted", Action::Mute),
        switch("Joystick", Action::Joystick),
        (
            "Tape",
            player.is_some_and(|player| player.session.is_tape_moving()),
            QUIET,
            None,
        ),
        (
            "Recording",
            player.is_some_and(Player::is_recording),
            RED,
            None,
        ),
        ("Watching", app.watch.is_some(), QUIET, None),
    ];
    for (label, _, colour, action) in badges.into_iter().filter(|badge| badge.1) {
        let style = SMALL.aligned(Align::Centre).coloured(colour);
        let badge = rest
            .cut_right(ui.canvas.text_width(label, style) + 18.0)
            .inset(0.0, 3.0);
        ui.canvas.framed(badge, 10.0, GROUND, colour);
        ui.canvas.text(badge, label, style);
        action.into_iter().for_each(|action| ui.spot(badge, action));
        rest.cut_right(6.0);
    }
    match &app.message {
        Some((message, _)) => ui.canvas.text(rest, message, SMALL.coloured(ACCENT)),
        None => {
            let hints = hints(player);
            let mut lines = (0..=hints.len())
                .rev()
                .map(|count| hints[..count].join("   ·   "));
            let line = lines
                .find(|line| ui.canvas.text_width(line, SMALL) <= rest.width)
                .unwrap_or_default();
            ui.canvas.text(rest, &line, SMALL);
        }
    }
}
