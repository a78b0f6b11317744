//! Gives keys and clicks to whatever they are meant for.

use typein_model::Model;
use typein_runner::games::GAMES;
use winit::keyboard::{NamedKey, PhysicalKey};

use super::{App, Overlay};
use crate::action::{Action, MENUS};
use crate::input::{Finger, HostKey, Meaning, meaning};
use crate::view::Pane;

const PAGE: isize = 10;

/// Edits a line of text, and gives it when it is entered.
fn edit(line: &mut String, key: &HostKey) -> Option<String> {
    match key.named {
        Some(NamedKey::Enter) => return Some(std::mem::take(line)),
        Some(NamedKey::Backspace) => drop(line.pop()),
        _ => line.extend(key.typed),
    }
    None
}

impl App {
    pub fn key_down(&mut self, key: &HostKey) {
        match (Action::of_key(key), &mut self.overlay) {
            (Some(Action::Rewind), None) => self.rewind(key.is_repeat),
            (Some(action), _) if !key.is_repeat || action == Action::Step => self.perform(action),
            (Some(_), _) => {}
            _ if key.command => {}
            (_, Some(_)) if key.named == Some(NamedKey::Escape) => self.perform(Action::Dismiss),
            (_, Some(Overlay::Menu(menu, item))) => {
                let (menu, item) = (*menu, *item);
                self.key_in_menu(key, menu, item);
            }
            (_, Some(Overlay::Notice(_))) => self.key_in_notice(key),
            (_, Some(Overlay::Line(line))) => {
                if let Some(line) = edit(line, key) {
                    self.overlay = None;
                    self.paste(line + "\n");
                }
            }
            (_, None) if self.loading.is_some() && key.named == Some(NamedKey::Escape) => {
                self.perform(Action::Dismiss)
            }
            (_, None) if self.shows_start_screen => self.key_on_start_screen(key),
            (_, None) if self.player.as_ref().is_some_and(|player| player.is_paused) => {
                self.key_while_paused(key)
            }
            (_, None) => self.key_for_machine(key),
        }
    }

    fn key_in_menu(&mut self, key: &HostKey, menu: usize, item: Option<usize>) {
        let (menus, items) = (MENUS.len(), MENUS[menu].items().count());
        let (menu, item) = match key.named {
            Some(NamedKey::ArrowLeft) => ((menu + menus - 1) % menus, None),
            Some(NamedKey::ArrowRight) => ((menu + 1) % menus, None),
            Some(NamedKey::ArrowUp) => (menu, Some((item.unwrap_or(0) + items - 1) % items)),
            Some(NamedKey::ArrowDown) => (menu, Some(item.map_or(0, |item| (item + 1) % items))),
            Some(NamedKey::Enter) => {
                return self.perform(
                    item.and_then(|item| MENUS[menu].items().nth(item))
                        .map_or(Action::Dismiss, |item| item.action),
                );
            }
            _ => return,
        };
        self.show(Overlay::Menu(menu, item));
    }

    fn key_in_notice(&mut self, key: &HostKey) {
        match key.named {
            Some(NamedKey::Enter) if !key.is_repeat => self.perform(Action::Dismiss),
            Some(NamedKey::ArrowUp) => self.scroll_pane(Pane::Notice, -1),
            Some(NamedKey::ArrowDown) => self.scroll_pane(Pane::Notice, 1),
            Some(NamedKey::PageUp) => self.scroll_pane(Pane::Notice, -PAGE),
            Some(NamedKey::PageDown) => self.scroll_pane(Pane::Notice, PAGE),
            _ => {}
        }
    }

    fn key_on_start_screen(&mut self, key: &HostKey) {
        let mut choices = (0..GAMES.len())
            .map(Action::Game)
            .chain(Model::ALL.map(Action::Prompt));
        let digit = key
            .typed
            .and_then(|character| character.to_digit(10)?.checked_sub(1));
        let back = (key.named == Some(NamedKey::Escape)).then_some(Action::StartScreen);
        if let Some(action) = digit
            .and_then(|index| choices.nth(index as usize))
            .or(back)
            .filter(|_| !key.is_repeat)
        {
            self.perform(action);
        }
    }

    fn key_while_paused(&mut self, key: &HostKey) {
        let Some(player) = &mut self.player else {
            return;
        };
        let Some(console) = &mut player.console else {
            return;
        };
        if key.named == Some(NamedKey::ArrowUp) {
            console.input.clone_from(&console.last_command);
        }
        match edit(&mut console.input, key) {
            Some(command) if command.trim().is_empty() => player.debug("step"),
            Some(command) => {
                console.print(&format!("> {command}"));
                console.last_command.clone_from(&command);
                player.debug(&command);
            }
            None => {}
        }
    }

    fn key_for_machine(&mut self, key: &HostKey) {
        let Some(player) = &mut self.player else {
            return;
        };
        let (model, typing) = (player.session.model(), &mut player.typing);
        // The other two machines repeat a held key themselves.
        let repeats =
            matches!(model, Model::Zx81 | Model::Coco) && typing.is_editing() && typing.is_idle();
        match meaning(model, key, typing.is_editing(), self.switches.joystick) {
            Some(Meaning::Lacking(character)) => {
                self.say(format!("The {model} has no key for {character}"))
            }
            // In turbo, the shortest touch is long enough for the machine to repeat the key.
            Some(strokes @ Meaning::Strokes(_)) if self.switches.turbo && typing.is_editing() => {
                typing.press(None, strokes)
            }
            Some(meaning) if !key.is_repeat => typing.press(Some(key.finger), meaning),
            Some(strokes @ Meaning::Strokes(_))
                if repeats && key.typed.is_none() && key.named != Some(NamedKey::Enter) =>
            {
                typing.press(Some(key.finger), strokes);
            }
            _ => {}
        }
    }

    fn release(&mut self, finger: Option<Finger>) {
        self.player
            .iter_mut()
            .for_each(|player| player.typing.release(finger));
    }

    pub fn key_up(&mut self, key: PhysicalKey) {
        self.release(Some(Finger::Key(key)));
    }

    pub fn release_keys(&mut self) {
        self.release(None);
    }

    pub fn point_at(&mut self, pointer: Option<(f32, f32)>) {
        self.pointer = pointer;
        if let Some(Overlay::Menu(menu, item)) = &mut self.overlay {
            *item = None;
            if let Some(Action::Menu(under)) = self.spots.action_at(pointer) {
                *menu = under;
            }
        }
    }

    pub fn click(&mut self) {
        self.spots
            .action_at(self.pointer)
            .into_iter()
            .for_each(|action| self.perform(action));
    }

    pub fn end_click(&mut self) {
        self.release(Some(Finger::Pointer));
    }

    pub fn scroll(&mut self, lines: isize) {
        let pane = if self.notice().is_some() {
            Some(Pane::Notice)
        } else {
            self.spots.pane_at(self.pointer)
        };
        pane.into_iter()
            .for_each(|pane| self.scroll_pane(pane, lines));
    }

    fn scroll_pane(&mut self, pane: Pane, lines: isize) {
        let first = self.spots.first_row(pane).saturating_add_signed(lines);
        match (
            pane,
            &mut self.overlay,
            self.player
                .as_mut()
                .and_then(|player| player.console.as_mut()),
        ) {
            (Pane::Notice, Some(Overlay::Notice(notice)), _) => notice.scroll = first,
            (Pane::Listing, _, Some(console)) => console.listing_scroll = Some(first),
            (Pane::Variables, _, Some(console)) => console.variables_scroll = first,
            (Pane::Output, _, Some(console)) => console.output_scroll = first,
            _ => {}
        }
    }
}
