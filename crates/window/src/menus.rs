//! Each command's place in the menus, and its key.

use typein_model::Model;
use typein_player::{Action, KeyName, Named, Speed};

use crate::command::Command;

/// A key with its modifiers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortcut {
    pub key: KeyName,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub shift: bool,
}

pub struct Item {
    pub command: Command,
    pub label: &'static str,
    shortcut: Option<Shortcut>,
}

pub struct Menu {
    pub title: &'static str,
    pub groups: &'static [&'static [Item]],
}

const fn item(command: Command, label: &'static str) -> Item {
    Item {
        command,
        label,
        shortcut: None,
    }
}

const fn action(action: Action, label: &'static str) -> Item {
    item(Command::Player(action), label)
}

impl Item {
    const fn with(self, key: KeyName, command: bool, shift: bool) -> Self {
        let shortcut = Some(Shortcut {
            key,
            command,
            shift,
        });
        Self { shortcut, ..self }
    }

    const fn ctrl(self, character: char) -> Self {
        self.with(KeyName::Character(character), true, false)
    }

    const fn ctrl_shift(self, character: char) -> Self {
        self.with(KeyName::Character(character), true, true)
    }

    const fn ctrl_named(self, named: Named) -> Self {
        self.with(KeyName::Named(named), true, false)
    }

    const fn function(self, number: u8) -> Self {
        self.with(KeyName::Named(Named::Function(number)), false, false)
    }

    const fn shift_function(self, number: u8) -> Self {
        self.with(KeyName::Named(Named::Function(number)), false, true)
    }
}

const FILE: &[&[Item]] = &[
    &[
        item(Command::Open, "Open…").ctrl('o'),
        item(Command::Insert, "Put in a tape or a disk…").ctrl('i'),
        item(Command::OtherPrograms, "Another program of this file…"),
        item(Command::StartScreen, "Games and machines").ctrl('n'),
        item(Command::Recover, "Recover unsaved work…"),
    ],
    &[
        item(Command::SaveListing, "Save program as text").ctrl('s'),
        item(Command::SaveTape, "Save program as a tape…").ctrl_shift('s'),
        item(Command::Screenshot, "Save a screenshot").function(12),
        item(Command::SavePaper, "Save the printer’s paper…"),
    ],
    &[
        item(Command::SaveSnapshot, "Save a snapshot").function(9),
        item(Command::LoadSnapshot, "Return to the snapshot").shift_function(9),
    ],
    &[
        item(Command::Settings, "Settings…").ctrl(','),
        item(Command::Quit, "Quit").ctrl('q'),
    ],
];

const EDIT: &[&[Item]] = &[
    &[
        item(Command::Editor, "Editor").ctrl_shift('e'),
        item(Command::RunText, "Run the editor’s text").ctrl_named(Named::Enter),
        item(Command::TakeProgram, "Take the machine’s program").ctrl_shift('l'),
        item(Command::Find, "Find…").ctrl('f'),
        item(Command::GoToLine, "Go to a line…").ctrl('g'),
    ],
    &[
        item(Command::Paste, "Paste into the machine").ctrl('v'),
        item(Command::TypeLine, "Type a line, spelled out…").ctrl('l'),
    ],
    &[
        item(Command::CopyScreen, "Copy the screen as text").ctrl('c'),
        item(Command::CopyListing, "Copy the listing").ctrl_shift('c'),
    ],
];

const MACHINE: &[&[Item]] = &[
    &[
        item(Command::Restart, "Restart the program").ctrl('r'),
        action(Action::Reset, "Press the reset button").ctrl_shift('r'),
        item(Command::PreviousMachine, "Back to the previous machine").ctrl('u'),
    ],
    &[
        action(Action::Joystick, "Keys are the joystick").ctrl('j'),
        action(Action::Mute, "Mute").ctrl('m'),
        action(Action::Artefacts, "Change the CoCo’s artefact colours").ctrl_shift('a'),
    ],
    &[action(Action::RewindTape, "Wind the tape to its start").ctrl('b')],
    &[
        item(Command::RunOn(Model::Zx81), "Run on the ZX81").ctrl_shift('1'),
        item(Command::RunOn(Model::Spectrum), "Run on the Spectrum").ctrl_shift('2'),
        item(Command::RunOn(Model::Coco), "Run on the CoCo").ctrl_shift('3'),
        item(Command::RunOn(Model::Vic20), "Run on the VIC-20").ctrl_shift('4'),
    ],
];

const SPEED: &[&[Item]] = &[
    &[
        action(Action::Pause, "Pause").ctrl('p'),
        action(Action::Rewind, "Rewind (hold for more)").ctrl('z'),
    ],
    &[
        action(Action::Speed(Speed::Half), "Half speed"),
        action(Action::Speed(Speed::Normal), "True speed"),
        action(Action::Speed(Speed::Double), "Twice as fast"),
        action(Action::Speed(Speed::Quadruple), "Four times as fast"),
    ],
    &[
        action(Action::Faster, "Faster").ctrl_named(Named::ArrowUp),
        action(Action::Slower, "Slower").ctrl_named(Named::ArrowDown),
        action(Action::Turbo, "Turbo, without sound").ctrl('t'),
    ],
];

const VIEW: &[&[Item]] = &[&[
    item(Command::Keyboard, "The machine’s keyboard").ctrl('k'),
    item(Command::FullScreen, "Full screen").function(11),
]];

const DEBUG: &[&[Item]] = &[&[
    item(Command::Debugger, "Debugger").ctrl('d'),
    item(Command::Step, "Step one line").ctrl('e'),
]];

const HELP: &[&[Item]] = &[&[item(Command::Help, "Where the keys are").ctrl('h')]];

const fn menu(title: &'static str, groups: &'static [&'static [Item]]) -> Menu {
    Menu { title, groups }
}

/// The recent files follow the first menu's items.
pub static MENUS: [Menu; 7] = [
    menu("File", FILE),
    menu("Edit", EDIT),
    menu("Machine", MACHINE),
    menu("Speed", SPEED),
    menu("View", VIEW),
    menu("Debug", DEBUG),
    menu("Help", HELP),
];

fn all_items() -> impl Iterator<Item = &'static Item> {
    MENUS.iter().flat_map(|menu| menu.groups).copied().flatten()
}

impl Shortcut {
    pub fn command(self) -> Option<Command> {
        let by_habit = match self.key {
            KeyName::Named(Named::Function(10)) => Some(Command::Menu(0)),
            // A terminal pastes with Shift.
            KeyName::Character('v') if self.command => Some(Command::Paste),
            _ => None,
        };
        let found = all_items().find(|item| item.shortcut == Some(self));
        found.map(|item| item.command).or(by_habit)
    }

    fn name(self) -> String {
        let command = match self.command {
            true if cfg!(target_os = "macos") => "Cmd+",
            true => "Ctrl+",
            false => "",
        };
        let shift = if self.shift { "Shift+" } else { "" };
        format!("{command}{shift}{}", self.key).replace("Arrow", "")
    }
}

/// The name of a command's key, or nothing.
pub fn key_name(command: Command) -> String {
    let item = all_items().find(|item| item.command == command);
    let shortcut = item.and_then(|item| item.shortcut);
    shortcut.map(Shortcut::name).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_commands_share_a_key_and_the_manual_gives_each() {
        let manual = std::fs::read_to_string(typein_testkit::workspace("docs/window.md")).unwrap();
        for item in all_items() {
            let Some(shortcut) = item.shortcut else {
                continue;
            };
            assert_eq!(shortcut.command(), Some(item.command));
            let name = shortcut.name().replace("Cmd", "Ctrl");
            assert!(manual.contains(&name), "{name} is not in the manual");
        }
    }
}
