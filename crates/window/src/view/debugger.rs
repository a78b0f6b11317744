//! The debugger's panel: the listing, the variables, and a line for commands.

use typein_runner::printable;

use super::widgets::{CODE, Pane, ROW_HEIGHT, SMALL, Ui, wrapped};
use super::{ACCENT, EDGE, PANEL, QUIET, RAISED, RED, TEXT};
use crate::action::Action;
use crate::paint::{Align, Colour, Rect};
use crate::player::{Console, Player};

const CURRENT_LINE: Colour = 0x4A3D1C;

pub fn draw(ui: &mut Ui, panel: Rect, player: &Player, console: &Console) {
    ui.canvas.fill(panel, PANEL);
    let mut inside = panel.inset(12.0, 8.0);
    let mut buttons = inside.cut_top(28.0);
    let first = if player.is_paused {
        "Continue"
    } else {
        "Pause"
    };
    let labels = [
        (first, Action::Pause),
        ("Step", Action::Step),
        ("Close", Action::Debugger),
    ];
    let has_room = buttons.width > 390.0;
    for (label, action) in labels {
        ui.button(
            &mut buttons,
            label,
            &if has_room {
                action.key_name()
            } else {
                String::new()
            },
            action,
        );
    }
    let hint = if player.is_paused {
        "A command; Enter alone steps"
    } else {
        "The keys go to the machine while it runs"
    };
    ui.field(
        inside.cut_bottom(30.0),
        &console.input,
        hint,
        player.is_paused,
    );
    inside.cut_bottom(6.0);

    let height = inside.height;
    let section = heading(ui, inside.cut_top(height * 0.48), "Listing");
    listing(ui, section, player, console);
    let section = heading(ui, inside.cut_top(height * 0.24), "Variables");
    let variables = console.debugger.variables(&player.session);
    let short: Vec<&str> = variables.lines().collect();
    variable_columns(ui, section, &short, console.variables_scroll);
    let section = heading(ui, inside, "Console");
    let columns = ui.columns(section.width);
    let rows: Vec<String> = console
        .output
        .iter()
        .flat_map(|line| wrapped(line, columns))
        .collect();
    for (index, row) in ui.rows(section, Pane::Output, rows.len(), console.output_scroll) {
        ui.canvas.text(
            row,
            &printable(&rows[index]),
            CODE.coloured(if rows[index].starts_with("> ") {
                ACCENT
            } else {
                QUIET
            }),
        );
    }
}

/// Gives the room below the heading.
fn heading(ui: &mut Ui, mut section: Rect, title: &str) -> Rect {
    let mut row = section.cut_top(28.0).cut_bottom(22.0);
    let label = row.cut_left(ui.canvas.text_width(title, SMALL) + 8.0);
    ui.canvas.text(label, title, SMALL);
    ui.canvas.fill(row.centred(row.width, 1.0), EDGE);
    section
}

fn listing(ui: &mut Ui, section: Rect, player: &Player, console: &Console) {
    const GUTTER: f32 = 16.0;
    let lines = console.debugger.listing(&player.session);
    let widest = lines.iter().map(|line| line.label.len()).max().unwrap_or(0);
    let label_width = ui.canvas.text_width(&"0".repeat(widest), CODE);
    let columns = ui.columns(section.width - GUTTER - label_width - 8.0);
    let mut rows = Vec::new();
    for line in &lines {
        rows.extend(
            wrapped(&printable(&line.text), columns)
                .into_iter()
                .enumerate()
                .map(|(part, text)| (line, part, text)),
        );
    }
    // The listing turns a page at a time, so that it keeps still while a loop runs.
    let page = ((section.height / ROW_HEIGHT) as usize)
        .saturating_sub(4)
        .max(1);
    let current = rows
        .iter()
        .position(|(line, ..)| line.is_current)
        .unwrap_or(0);
    let first = console
        .listing_scroll
        .unwrap_or((current / page * page).saturating_sub(2));
    for (index, mut row) in ui.rows(section, Pane::Listing, rows.len(), first) {
        let (line, part, text) = &rows[index];
        if line.is_current || ui.is_over(row) {
            ui.canvas.fill(
                row,
                if line.is_current {
                    CURRENT_LINE
                } else {
                    RAISED
                },
            );
        }
        ui.spot(row, Action::Breakpoint(line.number));
        let (gutter, label) = (row.cut_left(GUTTER), row.cut_left(label_width));
        if *part == 0 {
            ui.canvas.text(
                label,
                &line.label,
                CODE.aligned(Align::Right)
                    .coloured(if line.is_current { ACCENT } else { QUIET }),
            );
        }
        if *part == 0 && line.has_breakpoint {
            ui.canvas.rounded(gutter.centred(10.0, 10.0), 5.0, RED);
        }
        row.cut_left(8.0);
        ui.canvas.text(row, text, CODE);
    }
}

/// Short entries share a row.
fn variable_columns(ui: &mut Ui, section: Rect, entries: &[&str], first: usize) {
    const TAB: usize = 13;
    let (columns, mut rows) = (ui.columns(section.width), Vec::<String>::new());
    for entry in entries.iter().map(|entry| printable(entry)) {
        let next_tab = |row: &String| (row.chars().count() + 2).next_multiple_of(TAB);
        match rows
            .last_mut()
            .filter(|row| next_tab(row) + entry.chars().count() <= columns)
        {
            Some(row) => *row = format!("{row:width$}{entry}", width = next_tab(row)),
            None => rows.push(entry),
        }
    }
    for (index, row) in ui.rows(section, Pane::Variables, rows.len(), first) {
        ui.canvas.text(row, &rows[index], CODE.coloured(TEXT));
    }
}
