//! All that the user can ask for, with its place in the menus and its key.

use typein_machines::Keys;
use typein_model::Model;
use winit::keyboard::NamedKey;

use crate::input::HostKey;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Open,
    StartScreen,
    SaveListing,
    SaveTape,
    SaveSnapshot,
    LoadSnapshot,
    Screenshot,
    Quit,
    Paste,
    TypeLine,
    CopyScreen,
    CopyListing,
    Pause,
    Turbo,
    Rewind,
    Restart,
    Reset,
    PreviousMachine,
    RewindTape,
    RunOn(Model),
    Keyboard,
    FullScreen,
    Mute,
    Joystick,
    Debugger,
    Step,
    Help,
    /// Opens or closes one of [`MENUS`].
    Menu(usize),
    /// Closes whatever lies over the machine.
    Dismiss,
    Game(usize),
    Prompt(Model),
    Breakpoint(u16),
    /// A key of the keyboard on the screen.
    Tap(Keys),
    /// A shift key of it, which stays down for the next key.
    Latch(Keys),
}

#[derive(Clone, Copy)]
enum Shortcut {
    Command(char),
    CommandShift(char),
    Function(NamedKey),
    ShiftFunction(NamedKey),
}

pub struct Item {
    pub action: Action,
    pub label: &'static str,
    shortcut: Shortcut,
}

pub struct Menu {
    pub title: &'static str,
    pub groups: &'static [&'static [Item]],
}

const fn item(action: Action, label: &'static str, shortcut: Shortcut) -> Item {
    Item {
        action,
        label,
        shortcut,
    }
}

use Shortcut::{Command, CommandShift, Function, ShiftFunction};

pub static MENUS: [Menu; 6] = [
    Menu {
        title: "File",
        groups: &[
            &[
                item(Action::Open, "Open…", Command('o')),
                item(Action::StartScreen, "Games and machines", Command('n')),
            ],
            &[
                item(Action::SaveListing, "Save program as text…", Command('s')),
                item(
                    Action::SaveTape,
                    "Save program as a tape…",
                    CommandShift('s'),
                ),
                item(
                    Action::Screenshot,
                    "Save a screenshot",
                    Function(NamedKey::F12),
                ),
            ],
            &[
                item(
                    Action::SaveSnapshot,
                    "Save a snapshot",
                    Function(NamedKey::F9),
                ),
                item(
                    Action::LoadSnapshot,
                    "Return to the snapshot",
                    ShiftFunction(NamedKey::F9),
                ),
            ],
            &[item(Action::Quit, "Quit", Command('q'))],
        ],
    },
    Menu {
        title: "Edit",
        groups: &[
            &[
                item(Action::Paste, "Paste a listing or a line", Command('v')),
                item(Action::TypeLine, "Type a line, spelled out…", Command('l')),
            ],
            &[
                item(Action::CopyScreen, "Copy the screen as text", Command('c')),
                item(Action::CopyListing, "Copy the listing", CommandShift('c')),
            ],
        ],
    },
    Menu {
        title: "Machine",
        groups: &[
            &[
                item(Action::Pause, "Pause", Command('p')),
                item(Action::Turbo, "Turbo", Command('t')),
                item(Action::Rewind, "Rewind (hold for more)", Command('z')),
            ],
            &[
                item(Action::Restart, "Restart the program", Command('r')),
                item(Action::Reset, "Press the reset button", CommandShift('r')),
                item(
                    Action::PreviousMachine,
                    "Back to the previous machine",
                    Command('u'),
                ),
            ],
            &[
                item(
                    Action::Joystick,
                    "Arrows and Space are the joystick",
                    Command('j'),
                ),
                item(Action::Mute, "Mute", Command('m')),
                item(
                    Action::RewindTape,
                    "Wind the tape to its start",
                    Command('b'),
                ),
            ],
            &[
                item(Action::RunOn(Model::Zx81), "Run on the ZX81", Command('1')),
                item(
                    Action::RunOn(Model::Spectrum),
                    "Run on the Spectrum",
                    Command('2'),
                ),
                item(Action::RunOn(Model::Coco), "Run on the CoCo", Command('3')),
                item(
                    Action::RunOn(Model::Vic20),
                    "Run on the VIC-20",
                    Command('4'),
                ),
            ],
        ],
    },
    Menu {
        title: "View",
        groups: &[&[
            item(Action::Keyboard, "The machine’s keyboard", Command('k')),
            item(Action::FullScreen, "Full screen", Function(NamedKey::F11)),
        ]],
    },
    Menu {
        title: "Debug",
        groups: &[&[
            item(Action::Debugger, "Debugger", Command('d')),
            item(Action::Step, "Step one line", Command('e')),
        ]],
    },
    Menu {
        title: "Help",
        groups: &[&[item(Action::Help, "Where the keys are", Command('h'))]],
    },
];

impl Menu {
    pub fn items(&self) -> impl Iterator<Item = &'static Item> + use<> {
        self.groups.iter().copied().flatten()
    }
}

fn all_items() -> impl Iterator<Item = &'static Item> {
    MENUS.iter().flat_map(Menu::items)
}

impl Action {
    pub fn of_key(key: &HostKey) -> Option<Self> {
        let is_pressed = |item: &&Item| match item.shortcut {
            Command(letter) => key.command && !key.shift && key.bare == Some(letter),
            CommandShift(letter) => key.command && key.shift && key.bare == Some(letter),
            Function(named) => !key.shift && key.named == Some(named),
            ShiftFunction(named) => key.shift && key.named == Some(named),
        };
        let by_habit = match key.named {
            Some(NamedKey::F10) => Some(Self::Menu(0)),
            // A terminal pastes with Shift.
            _ => (key.command && key.bare == Some('v')).then_some(Self::Paste),
        };
        all_items()
            .find(is_pressed)
            .map(|item| item.action)
            .or(by_habit)
    }

    /// The name of its key, or nothing.
    pub fn key_name(self) -> String {
        let command = if cfg!(target_os = "macos") {
            "Cmd"
        } else {
            "Ctrl"
        };
        match all_items()
            .find(|item| item.action == self)
            .map(|item| item.shortcut)
        {
            Some(Command(letter)) => format!("{command}+{}", letter.to_ascii_uppercase()),
            Some(CommandShift(letter)) => {
                format!("{command}+Shift+{}", letter.to_ascii_uppercase())
            }
            Some(Function(named)) => format!("{named:?}"),
            Some(ShiftFunction(named)) => format!("Shift+{named:?}"),
            None => String::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_action_has_a_key_of_its_own_and_the_manual_gives_it() {
        let manual = std::fs::read_to_string(typein_testkit::workspace("docs/window.md")).unwrap();
        for item in all_items().filter(|_| !cfg!(target_os = "macos")) {
            let name = item.action.key_name();
            assert_eq!(
                all_items()
                    .filter(|other| other.action.key_name() == name)
                    .count(),
                1,
                "{name}"
            );
            assert!(manual.contains(&name), "{name} is not in the manual");
        }
    }
}
