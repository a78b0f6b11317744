//! Gives each key to whatever it is meant for.

use typein_model::Model;
use typein_player::{Action, Finger, HostKey, KeyName, Named};
use typein_runner::games::GAMES;

use super::App;
use crate::command::{Answer, Command};
use crate::menus::{MENUS, Shortcut};
use crate::state::{Departure, Focus, Overlay};

/// A digit's place among choices that are numbered from 1.
fn place_of(digit: Option<char>) -> Option<usize> {
    (digit?.to_digit(10)? as usize).checked_sub(1)
}

/// Whether a field of text has a meaning of its own for the command's key.
fn belongs_to_text(command: Command) -> bool {
    let is_movement = matches!(command, Command::Player(Action::Faster | Action::Slower));
    let is_undo = command == Command::Player(Action::Rewind);
    is_movement || is_undo || matches!(command, Command::Paste | Command::CopyScreen)
}

impl App {
    /// Tells whether the key has been dealt with; if not, it is for the widgets. `command` is
    /// Ctrl, or Cmd on a Mac.
    pub fn key_down(&mut self, key: &HostKey, command: bool) -> bool {
        if let Some(Overlay::Settings(Some(switch))) = self.state.overlay {
            if let Some(name) = key.name().filter(|_| key.named != Some(Named::Escape)) {
                self.state.settings.joystick_keys.0[switch] = name;
            }
            self.show(Overlay::Settings(None));
            return true;
        }
        match self.shortcut(key, command) {
            Some(Command::Player(Action::Rewind)) if key.is_repeat => {
                self.perform(Command::Player(Action::RewindFurther));
            }
            Some(command) if !key.is_repeat || command == Command::Step => self.perform(command),
            Some(_) => {}
            None if self.state.overlay.is_some() => return self.key_in_overlay(key),
            None if self.loading.is_some() && key.named == Some(Named::Escape) => {
                self.perform(Command::Answer(Answer::Dismiss));
            }
            None if self.state.focus != Focus::Machine => return false,
            None => self.key_for_machine(key, command),
        }
        true
    }

    fn shortcut(&self, key: &HostKey, command: bool) -> Option<Command> {
        let shortcut = Shortcut {
            key: key.name()?,
            command,
            shift: key.shift,
        };
        match self.state.focus {
            // The VIC-20 has an F5 of its own.
            Focus::Text if shortcut.key == KeyName::Named(Named::Function(5)) => {
                Some(Command::RunText)
            }
            Focus::Text => shortcut.command().filter(|own| !belongs_to_text(*own)),
            Focus::Console => shortcut.command().filter(|own| *own != Command::Paste),
            Focus::Machine => shortcut.command().or_else(|| {
                let model = Model::ALL.get(place_of(key.bare).filter(|_| command)?)?;
                let is_machines = self.state.overlay.is_none()
                    && self.state.shown().is_some_and(|player| player.takes(key));
                (!is_machines).then_some(Command::RunOn(*model))
            }),
        }
    }

    fn key_in_overlay(&mut self, key: &HostKey) -> bool {
        let is_enter = key.named == Some(Named::Enter);
        let answer = match &self.state.overlay {
            _ if key.named == Some(Named::Escape) => Answer::Dismiss,
            &Some(Overlay::Menu(menu, entry)) => {
                self.key_in_menu(key, menu, entry);
                return true;
            }
            Some(Overlay::Line(..) | Overlay::Recovery(_) | Overlay::Dropped(_)) if is_enter => {
                Answer::Accept
            }
            Some(Overlay::Dropped(_)) if key.bare == Some('i') => Answer::Insert,
            Some(Overlay::Unsaved(_, Departure::Port(_))) if is_enter => Answer::Discard,
            Some(Overlay::Unsaved(..)) if is_enter => Answer::Accept,
            // With Alt, so that typing that runs on into the question discards nothing.
            Some(Overlay::Unsaved(..) | Overlay::Recovery(_)) if key.alt => match key.bare {
                Some('d') => Answer::Discard,
                _ => return true,
            },
            Some(Overlay::Trouble(_) | Overlay::Help) if is_enter => Answer::Dismiss,
            Some(Overlay::Trouble(trouble)) => match place_of(key.typed) {
                Some(index) if index < trouble.problem.choices.len() => Answer::Choice(index),
                _ if key.bare == Some('e') && trouble.can_be_edited() => Answer::Edit,
                _ => return true,
            },
            Some(Overlay::Line(..) | Overlay::Settings(_)) => return false,
            _ => return true,
        };
        if !key.is_repeat {
            self.perform(Command::Answer(answer));
        }
        true
    }

    fn key_in_menu(&mut self, key: &HostKey, menu: usize, entry: Option<usize>) {
        let entries = self.state.menu(menu);
        let before = |index: usize, count: usize| (index + count - 1) % count;
        let overlay = match key.named {
            Some(Named::ArrowLeft) => Overlay::Menu(before(menu, MENUS.len()), None),
            Some(Named::ArrowRight) => Overlay::Menu((menu + 1) % MENUS.len(), None),
            Some(Named::ArrowUp) => {
                Overlay::Menu(menu, Some(before(entry.unwrap_or(0), entries.len())))
            }
            Some(Named::ArrowDown) => {
                Overlay::Menu(menu, Some(entry.map_or(0, |own| (own + 1) % entries.len())))
            }
            Some(Named::Enter) => {
                let chosen = entry.and_then(|index| entries.get(index));
                return self.perform(chosen.map_or(Command::Menu(menu), |own| own.command));
            }
            _ => return,
        };
        self.show(overlay);
    }

    fn key_for_machine(&mut self, key: &HostKey, command: bool) {
        if command && !key.control {
            return;
        }
        self.changes.interface |= self.state.shows_keyboard;
        if let Some(player) = self.state.shown_mut() {
            player.key_down(key);
            return;
        }
        let games = (0..GAMES.len()).map(Command::Game);
        let mut cards = games.chain(Model::ALL.map(Command::Prompt));
        let card = place_of(key.typed).and_then(|index| cards.nth(index));
        let back = (key.named == Some(Named::Escape)).then_some(Command::StartScreen);
        if let Some(command) = card.or(back).filter(|_| !key.is_repeat && !command) {
            self.perform(command);
        }
    }

    pub fn key_up(&mut self, finger: Finger) {
        self.changes.interface |= self.state.shows_keyboard;
        if let Some(run) = &mut self.state.run {
            run.player.release(finger);
        }
    }

    pub fn release_keys(&mut self) {
        if let Some(run) = &mut self.state.run {
            run.player.release_all();
        }
    }
}
