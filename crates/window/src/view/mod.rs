//! Draws the [`State`], and turns clicks into commands. The machine's picture is not drawn here:
//! a place is left free for it.

mod bars;
mod debugger;
mod dialogs;
mod editor;
mod keyboard;
mod paper;
mod settings;
mod start;
#[cfg(test)]
mod tests;
mod theme;

use egui::{Panel, Rect, Ui};

use crate::command::Command;
use crate::state::{Focus, Overlay, State};

const MENU_HEIGHT: f32 = 30.0;
const STATUS_HEIGHT: f32 = 26.0;

/// The size of a window that shows a picture of 320 by 240 at this scale.
pub fn window_size(scale: u8) -> (f32, f32) {
    let scale = f32::from(scale);
    (320.0 * scale, 240.0 * scale + MENU_HEIGHT + STATUS_HEIGHT)
}

/// What goes under the interface.
#[derive(Default)]
pub struct Drawn {
    /// 0xRRGGBB.
    pub background: u32,
    /// The place for the machine's picture.
    pub stage: Option<Rect>,
    /// Whether it must be laid out again before the next key is taken.
    pub is_provisional: bool,
}

/// What the views remember from one drawing to the next.
#[derive(Default)]
pub struct View {
    start: start::StartScreen,
    editor: editor::Editor,
    keyboard: keyboard::Keyboard,
    paper: paper::PaperView,
    settings: settings::SettingsPage,
    overlay: Option<std::mem::Discriminant<Overlay>>,
}

impl View {
    pub fn new(context: &egui::Context) -> Self {
        theme::install(context);
        Self::default()
    }

    pub fn draw(&mut self, ui: &mut Ui, state: &mut State, commands: &mut Vec<Command>) -> Drawn {
        let focused_before = ui.memory(|memory| memory.focused());
        let has_panels =
            state.shows_keyboard || state.shows_editor || state.is_on(Command::Debugger);
        let is_bare = state.is_full_screen && state.shown().is_some() && !has_panels;
        let pointer = ui.input(|input| input.pointer.hover_pos());
        let wants_menus = !is_bare
            || matches!(state.overlay, Some(Overlay::Menu(..)))
            || pointer.is_some_and(|pointer| pointer.y < MENU_HEIGHT);
        let is_paused = state.shown().is_some_and(|own| own.status().is_paused);
        let whole = ui.max_rect();
        if wants_menus {
            let bar = Panel::top("menus").exact_size(MENU_HEIGHT);
            let bar = bar.frame(theme::panel(4, 0)).show_separator_line(false);
            bar.show_inside(ui, |ui| bars::menus(ui, state, commands));
        }
        if wants_menus || is_paused || state.message.is_some() {
            let bar = Panel::bottom("status").exact_size(STATUS_HEIGHT);
            let bar = bar.frame(theme::panel(10, 0)).show_separator_line(false);
            bar.show_inside(ui, |ui| bars::status(ui, state, commands));
        }
        self.panels(ui, state, commands);
        let stage = ui.available_rect_before_wrap();
        if state.shown().is_none() {
            self.start.draw(ui, stage, state, commands);
        }
        match state.overlay {
            Some(Overlay::Settings(_)) => self.settings.draw(ui, state, commands),
            _ => dialogs::draw(ui, state, commands),
        }

        let focused = ui.memory(|memory| memory.focused());
        state.focus = match focused {
            Some(id) if id == debugger::command_line_id() => Focus::Console,
            Some(id) if egui::TextEdit::load_state(ui.ctx(), id).is_some() => Focus::Text,
            _ => Focus::Machine,
        };
        let overlay = state.overlay.as_ref().map(std::mem::discriminant);
        let is_new_overlay = std::mem::replace(&mut self.overlay, overlay) != overlay;
        Drawn {
            background: if is_bare { 0 } else { theme::GROUND_RGB },
            stage: state.shown().map(|_| if is_bare { whole } else { stage }),
            is_provisional: is_new_overlay || focused != focused_before,
        }
    }

    fn panels(&mut self, ui: &mut Ui, state: &mut State, commands: &mut Vec<Command>) {
        let room = ui.available_size();
        if let Some(player) = state.shown().filter(|_| state.shows_keyboard) {
            let height = (room.x * 0.31).min(room.y * 0.45);
            let panel = Panel::bottom("keyboard").exact_size(height);
            let draw = |ui: &mut Ui| self.keyboard.draw(ui, player, commands);
            panel.frame(theme::panel(10, 6)).show_inside(ui, draw);
        }
        if state.shows_editor {
            let panel = Panel::left("editor").default_size(room.x * 0.5);
            let panel = panel.size_range(220.0..=(room.x * 0.8).max(220.0));
            let draw = |ui: &mut Ui| self.editor.draw(ui, state, commands);
            panel.frame(theme::panel(0, 0)).show_inside(ui, draw);
        }
        if let Some(player) = state.shown().filter(|_| state.can(Command::SavePaper)) {
            let panel = Panel::right("paper").exact_size((room.x * 0.4).min(316.0));
            let draw = |ui: &mut Ui| self.paper.draw(ui, player, commands);
            panel.frame(theme::panel(8, 6)).show_inside(ui, draw);
        }
        if state.is_on(Command::Debugger) {
            let panel = match state.shows_editor {
                true => Panel::bottom("debugger below").exact_size(ui.available_height() * 0.45),
                false => Panel::right("debugger").exact_size((room.x * 0.48).min(640.0)),
            };
            let draw = |ui: &mut Ui| debugger::draw(ui, state, commands);
            panel.frame(theme::panel(12, 8)).show_inside(ui, draw);
        }
    }
}
