//! The debugger's panel: the listing, the variables, and a line for commands.

use egui::text::LayoutJob;
use egui::{Button, Color32, Id, Key, Panel, RichText, ScrollArea, TextEdit, TextFormat, Ui};
use typein_player::{Action, Console, Player};
use typein_runner::printable;

use super::theme::{self, ACCENT, LIT, QUIET, RED, TEXT, command_button, small};
use crate::command::Command;
use crate::state::State;

pub fn command_line_id() -> Id {
    Id::new("debugger's command line")
}

pub fn draw(ui: &mut Ui, state: &mut State, commands: &mut Vec<Command>) {
    let Some(player) = state.run.as_ref().map(|run| &run.player) else {
        return;
    };
    let Some(console) = player.console() else {
        return;
    };
    let is_paused = player.status().is_paused;
    ui.horizontal(|ui| {
        let first = if is_paused { "Continue" } else { "Pause" };
        command_button(ui, first, Command::Player(Action::Pause), commands);
        command_button(ui, "Step", Command::Step, commands);
        command_button(ui, "Close", Command::Debugger, commands);
    });
    let part = |name: &'static str| Panel::bottom(name).frame(theme::panel(0, 4));
    part("command")
        .show_separator_line(false)
        .show_inside(ui, |ui| {
            let wants_keys = is_paused && state.overlay.is_none();
            let line = &mut state.console_line;
            if command_line(ui, line, console, wants_keys) {
                commands.push(Command::AskDebugger);
            }
        });
    // The editor shows the listing when it is open.
    let share = if state.shows_editor { 0.5 } else { 0.26 };
    let height = (ui.available_height() * share).max(1.0);
    part("console")
        .exact_size(height)
        .show_inside(ui, |ui| output(ui, console));
    if state.shows_editor {
        return variables(ui, player, console);
    }
    let panel = part("variables").exact_size(height);
    panel.show_inside(ui, |ui| variables(ui, player, console));
    listing(ui, player, console, commands);
}

/// Tells whether a command has been entered.
fn command_line(ui: &mut Ui, line: &mut String, console: &Console, wants_keys: bool) -> bool {
    let id = command_line_id();
    ui.memory_mut(|memory| match memory.focused() {
        None if wants_keys => memory.request_focus(id),
        _ if !wants_keys => memory.surrender_focus(id),
        _ => {}
    });
    let is_pressed =
        |key| ui.memory(|own| own.has_focus(id)) && ui.input(|own| own.key_pressed(key));
    let is_entered = is_pressed(Key::Enter);
    if is_pressed(Key::ArrowUp) {
        line.clone_from(&console.last_command);
        TextEdit::store_state(ui.ctx(), id, Default::default());
    }
    let hint = match wants_keys {
        true => "A command; Enter alone steps",
        false => "The keys go to the machine while it runs",
    };
    let field = TextEdit::singleline(line).id(id).code_editor();
    ui.add(
        field
            .hint_text(hint)
            .return_key(None)
            .desired_width(f32::INFINITY),
    );
    is_entered
}

fn scrolling(name: &'static str) -> ScrollArea {
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false);
    area.min_scrolled_height(0.0)
}

fn output(ui: &mut Ui, console: &Console) {
    ui.label(small("Console"));
    ui.spacing_mut().item_spacing.y = 1.0;
    scrolling("console").stick_to_bottom(true).show(ui, |ui| {
        for line in &console.output {
            let colour = if line.starts_with("> ") {
                ACCENT
            } else {
                QUIET
            };
            ui.label(RichText::new(line).monospace().color(colour));
        }
    });
}

fn variables(ui: &mut Ui, player: &Player, console: &Console) {
    ui.label(small("Variables"));
    scrolling("variables").show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(22.0, 1.0);
        ui.horizontal_wrapped(|ui| {
            for entry in console.debugger.variables(player.session()).lines() {
                let text = printable(entry).replace(' ', "\u{A0}");
                ui.label(RichText::new(text).monospace());
            }
        });
    });
}

fn listing(ui: &mut Ui, player: &Player, console: &Console, commands: &mut Vec<Command>) {
    let lines = console.debugger.listing(player.session());
    let widest = lines.iter().map(|line| line.label.len()).max().unwrap_or(0);
    let current = player.session().current_line();
    let followed = ui.id().with("followed line");
    let has_moved = ui.data(|data| data.get_temp(followed)) != Some(current);
    ui.data_mut(|data| data.insert_temp(followed, current));
    let font = egui::TextStyle::Monospace.resolve(ui.style());
    ui.spacing_mut().item_spacing.y = 0.0;
    scrolling("listing").show(ui, |ui| {
        for line in lines {
            let mut job = LayoutJob::default();
            let mut add = |text: &str, colour| {
                job.append(text, 0.0, TextFormat::simple(font.clone(), colour));
            };
            add(
                "● ",
                if line.has_breakpoint {
                    RED
                } else {
                    Color32::TRANSPARENT
                },
            );
            let label = format!("{:>widest$} ", line.label);
            add(&label, if line.is_current { ACCENT } else { QUIET });
            add(&printable(&line.text), TEXT);
            let mut row = Button::new(job).small().wrap().right_text("");
            row = match line.is_current {
                true => row.fill(LIT),
                false => row.frame_when_inactive(false),
            };
            let response = ui.add(row.min_size(egui::vec2(ui.available_width(), 0.0)));
            if line.is_current && has_moved {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                commands.push(Command::Breakpoint(line.number));
            }
        }
    });
}
