//! The menus above the picture, and the status below it.

use egui::{Align, Button, Color32, Label, Layout, Popup, RichText, ScrollArea, Stroke, Ui};
use typein_player::{Action, Speed, Status};

use super::theme::{ACCENT, EDGE, GROUND, QUIET, RED, small};
use crate::command::{Answer, Command};
use crate::menus::{MENUS, key_name};
use crate::state::{Focus, Overlay, State};

pub fn menus(ui: &mut Ui, state: &State, commands: &mut Vec<Command>) {
    let open = match state.overlay {
        Some(Overlay::Menu(menu, entry)) => Some((menu, entry)),
        _ => None,
    };
    let has_pointer_moved = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (index, menu) in MENUS.iter().enumerate() {
            let reached = open.filter(|(menu, _)| *menu == index).map(|open| open.1);
            let title = Button::new(menu.title).frame_when_inactive(reached.is_some());
            let title = ui.add(title);
            let is_wandered_to = open.is_some() && reached.is_none() && has_pointer_moved;
            if title.clicked() || is_wandered_to && title.hovered() {
                commands.push(Command::Menu(index));
            }
            let Some(reached) = reached else { continue };
            let popup = Popup::menu(&title).open(true);
            let shown = popup.show(|ui| entries(ui, state, index, reached, commands));
            if shown.is_some_and(|own| own.response.clicked_elsewhere()) && commands.is_empty() {
                commands.push(Command::Answer(Answer::Dismiss));
            }
        }
        if let Some(player) = state.shown() {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add_space(8.0);
                ui.add(Label::new(small(player.description())).truncate());
            });
        }
    });
}

fn entries(
    ui: &mut Ui,
    state: &State,
    menu: usize,
    reached: Option<usize>,
    commands: &mut Vec<Command>,
) {
    ui.spacing_mut().button_padding = egui::vec2(8.0, 4.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.set_width(330.0);
    let height = (ui.content_rect().height() - 50.0).max(1.0);
    let scroll = ScrollArea::vertical().max_height(height);
    scroll.min_scrolled_height(height).show(ui, |ui| {
        for (index, entry) in state.menu(menu).iter().enumerate() {
            if entry.starts_group && index > 0 {
                ui.separator();
            }
            let is_on = state.is_on(entry.command);
            let mark = RichText::new("●").monospace();
            let mark = mark.color(if is_on { ACCENT } else { Color32::TRANSPARENT });
            let mut button = Button::new((mark, entry.label.as_str())).truncate();
            if reached == Some(index) {
                button = button.fill(EDGE);
            }
            let button = button.right_text(small(key_name(entry.command)));
            let response = ui.add_enabled(state.can(entry.command), button);
            if reached == Some(index) {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                commands.push(entry.command);
            }
        }
    });
}

/// The most useful first.
fn hints(state: &State) -> Vec<String> {
    let hint = |command: Command, what: &str| format!("{} {what}", key_name(command));
    match state.shown() {
        _ if state.shows_editor && state.focus == Focus::Text => vec![
            "F5 runs the text".into(),
            "Tab completes".into(),
            "Esc gives the keys to the machine".into(),
        ],
        None => vec![
            "Drop a listing or a tape on this window".into(),
            hint(Command::Paste, "runs a listing from the clipboard"),
        ],
        Some(player) if player.status().is_paused => vec![
            hint(Command::Player(Action::Pause), "continues"),
            hint(Command::Player(Action::Rewind), "rewinds"),
        ],
        Some(_) => vec![
            "Esc stops the program".into(),
            hint(Command::Editor, "goes to the editor"),
            hint(Command::Keyboard, "shows the keys"),
            hint(Command::TypeLine, "spells out a line"),
        ],
    }
}

/// Tells whether it was clicked.
fn badge(ui: &mut Ui, label: &str, colour: Color32) -> bool {
    let button = Button::new(small(label).color(colour)).small().fill(GROUND);
    let button = button.stroke(Stroke::new(1.0, colour)).corner_radius(9);
    ui.add(button).clicked()
}

fn badges(ui: &mut Ui, state: &State, status: Status, commands: &mut Vec<Command>) {
    let is_true_speed = status.speed == Speed::Normal;
    let colour = if is_true_speed { QUIET } else { ACCENT };
    if badge(ui, &format!("Speed {}", status.speed), colour) {
        let next = Speed::ALL[(status.speed as usize + 1) % Speed::ALL.len()];
        commands.push(Command::Player(Action::Speed(next)));
    }
    let switches = [
        ("Paused", Action::Pause),
        ("Turbo", Action::Turbo),
        ("Muted", Action::Mute),
        ("Joystick", Action::Joystick),
    ];
    for (label, action) in switches {
        if state.is_on(Command::Player(action)) && badge(ui, label, ACCENT) {
            commands.push(Command::Player(action));
        }
    }
    if state.can(Command::OtherPrograms) && badge(ui, "Other programs", ACCENT) {
        commands.push(Command::OtherPrograms);
    }
    let signs = [
        ("Tape", status.is_tape_moving, QUIET),
        ("Disk", status.is_drive_working, QUIET),
        ("Recording", status.is_recording, RED),
        ("Watching", state.is_watching, QUIET),
    ];
    for (label, _, colour) in signs.into_iter().filter(|(_, is_on, _)| *is_on) {
        badge(ui, label, colour);
    }
}

pub fn status(ui: &mut Ui, state: &State, commands: &mut Vec<Command>) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if let Some(player) = state.shown() {
            badges(ui, state, player.status(), commands);
        }
        let text = match &state.message {
            Some((message, _)) => small(message).color(ACCENT),
            None => small(hints(state).join("   ·   ")),
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(text).truncate());
        });
    });
}
