//! What lies over the machine: a notice, a line being typed, a progress bar.

use typein_model::Model;
use typein_runner::printable;

use super::widgets::{CODE, LABEL, Pane, ROW_HEIGHT, SMALL, Ui, wrapped};
use super::{ACCENT, EDGE, GREEN, GROUND, PANEL, RED, TEXT};
use crate::action::Action;
use crate::app::{Loading, Notice};
use crate::paint::{Rect, Style};

const MARGIN: f32 = 18.0;
const TITLE_HEIGHT: f32 = 36.0;
const BUTTON_HEIGHT: f32 = 30.0;

pub fn notice(ui: &mut Ui, area: Rect, notice: &Notice) {
    ui.cover();
    let width = (area.width - 16.0).min(780.0);
    let (columns, mut rows) = (ui.columns(width - 2.0 * MARGIN), Vec::new());
    for line in notice.text.lines() {
        let starts = |word: &str| line.trim_start_matches([' ', '=']).starts_with(word);
        let colours = [("error", RED), ("warning", ACCENT), ("help", GREEN)];
        let colour = colours
            .into_iter()
            .find(|(word, _)| starts(word))
            .map_or(TEXT, |(_, colour)| colour);
        rows.extend(wrapped(line, columns).into_iter().map(|row| (row, colour)));
    }
    let height = rows.len() as f32 * ROW_HEIGHT + TITLE_HEIGHT + BUTTON_HEIGHT + 3.0 * MARGIN;
    let panel = area.inset(8.0, 8.0).centred(width, height);
    ui.canvas.framed(panel, 10.0, PANEL, EDGE);
    let mut inside = panel.inset(MARGIN, MARGIN);
    ui.canvas.text(
        inside.cut_top(TITLE_HEIGHT).cut_top(22.0),
        &notice.title,
        Style::plain(19.0, TEXT),
    );

    let mut buttons = inside.cut_bottom(BUTTON_HEIGHT);
    let mut close = buttons.cut_right(ui.button_width("Close", "Esc"));
    ui.button(&mut close, "Close", "Esc", Action::Dismiss);
    if notice.retry.is_some() {
        let label = buttons.cut_left(ui.canvas.text_width("Try it on", SMALL) + 10.0);
        ui.canvas.text(label, "Try it on", SMALL);
        Model::ALL.into_iter().for_each(|model| {
            ui.button(&mut buttons, &model.to_string(), "", Action::RunOn(model))
        });
    }
    inside.cut_bottom(MARGIN);
    for (index, row) in ui.rows(inside, Pane::Notice, rows.len(), notice.scroll) {
        ui.canvas
            .text(row, &rows[index].0, CODE.coloured(rows[index].1));
    }
}

pub fn line(ui: &mut Ui, mut stage: Rect, line: &str) {
    let panel = stage.cut_top(100.0).inset(10.0, 10.0).centred(720.0, 80.0);
    ui.canvas.framed(panel, 10.0, PANEL, EDGE);
    let mut inside = panel.inset(12.0, 10.0);
    ui.field(inside.cut_bottom(34.0), line, "10 PRINT \"HELLO\"", true);
    ui.canvas.text(
        inside.cut_top(20.0),
        "A command or a numbered line, letter by letter. Enter sends it; Esc closes this.",
        SMALL,
    );
}

pub fn loading(ui: &mut Ui, area: Rect, loading: &Loading) {
    let Some(progress) = loading.progress() else {
        return;
    };
    ui.cover();
    let panel = area.centred(440.0, if progress > 0.0 { 78.0 } else { 58.0 });
    ui.canvas.framed(panel, 10.0, PANEL, EDGE);
    let mut inside = panel.inset(MARGIN, MARGIN);
    ui.canvas.text(
        inside.cut_top(22.0),
        &printable(&format!("Loading {}…", loading.origin.source.name())),
        LABEL,
    );
    if progress > 0.0 {
        let mut bar = inside.cut_bottom(8.0);
        ui.canvas.rounded(bar, 4.0, GROUND);
        ui.canvas
            .rounded(bar.cut_left(bar.width * progress), 4.0, ACCENT);
    }
}
