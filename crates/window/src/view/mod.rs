//! Draws the whole window from the [`App`], and notes what can be clicked.

mod bars;
mod debugger;
mod keyboard;
mod legends;
mod overlays;
mod start;
mod widgets;

use crate::action::Action;
use crate::app::{App, Overlay};
use crate::paint::{Canvas, Colour};
use widgets::Ui;
pub use widgets::{Pane, Spots};

const GROUND: Colour = 0x121419;
const PANEL: Colour = 0x1C1F27;
const RAISED: Colour = 0x2A2E39;
const EDGE: Colour = 0x3B4150;
const TEXT: Colour = 0xECEEF3;
const QUIET: Colour = 0x9AA2B4;
const FAINT: Colour = 0x5E6577;
const ACCENT: Colour = 0xFFC24B;
const RED: Colour = 0xFF7B72;
const GREEN: Colour = 0x7EDC9A;

const MENU_HEIGHT: f32 = 30.0;
const STATUS_HEIGHT: f32 = 26.0;

/// The size of a new window on a screen so many points high: a whole multiple of a 320 by 240 picture.
pub fn first_size(screen_height: f32) -> (f32, f32) {
    let zoom = if screen_height >= 880.0 { 3.0 } else { 2.0 };
    (320.0 * zoom, 240.0 * zoom + MENU_HEIGHT + STATUS_HEIGHT)
}

pub fn draw(canvas: &mut Canvas, app: &App) -> Spots {
    let whole = canvas.area();
    let (mut room, is_bare) = (whole, app.is_full_screen && app.shown().is_some());
    let (menu_bar, status_bar) = (room.cut_top(MENU_HEIGHT), room.cut_bottom(STATUS_HEIGHT));
    // What lies under an overlay does not light up under the pointer.
    let mut ui = Ui::new(canvas, app.pointer.filter(|_| app.overlay.is_none()));
    ui.canvas.fill(whole, if is_bare { 0 } else { GROUND });
    let has_panels = app.switches.keyboard || app.is_on(Action::Debugger);
    let mut stage = if is_bare && !has_panels { whole } else { room };
    match app.shown() {
        None => start::draw(&mut ui, stage, app),
        Some(player) => {
            if app.switches.keyboard {
                let height = (stage.width * 0.27).min(stage.height * 0.45);
                keyboard::draw(&mut ui, stage.cut_bottom(height), player, app.latched);
            }
            if let Some(console) = &player.console {
                let width = (stage.width * 0.48).min(640.0);
                debugger::draw(&mut ui, stage.cut_right(width), player, console);
            }
            ui.canvas.picture(stage, &app.image);
        }
    }
    ui.pointer = app.pointer;
    match &app.overlay {
        Some(Overlay::Notice(notice)) => overlays::notice(&mut ui, room, notice),
        Some(Overlay::Line(line)) => overlays::line(&mut ui, stage, line),
        Some(Overlay::Menu(..)) => ui.spot(whole, Action::Dismiss),
        None => app
            .loading
            .iter()
            .for_each(|loading| overlays::loading(&mut ui, room, loading)),
    }
    let wants_bars =
        matches!(app.overlay, Some(Overlay::Menu(..))) || ui.is_over(menu_bar) || has_panels;
    if !is_bare || wants_bars || app.message.is_some() || app.is_on(Action::Pause) {
        bars::status(&mut ui, status_bar, app);
    }
    if !is_bare || wants_bars {
        bars::menus(&mut ui, menu_bar, app);
    }
    ui.spots
}

#[cfg(test)]
mod tests;
