//! From the keyboard that the user has to the keyboard that the machine has.

mod keymap;
mod typing;

use winit::event::KeyEvent;
use winit::keyboard::{Key, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

pub use keymap::{Meaning, meaning};
pub use typing::Typing;

/// What holds a key down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finger {
    Key(PhysicalKey),
    Pointer,
}

/// A key that has gone down on the host.
pub struct HostKey {
    pub finger: Finger,
    pub named: Option<NamedKey>,
    /// What it types on the user's layout, with dead keys and modifiers taken into account.
    pub typed: Option<char>,
    /// What it would type on its own.
    pub bare: Option<char>,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
    pub is_repeat: bool,
}

impl HostKey {
    pub fn of(event: &KeyEvent, modifiers: ModifiersState) -> Self {
        let character = |text: Option<&str>| {
            text?
                .chars()
                .next()
                .filter(|character| !character.is_control())
        };
        let bare = character(event.key_without_modifiers().to_text());
        // On a layout with no Latin letters, shortcuts go by the key's place.
        let by_place = || match event.physical_key {
            PhysicalKey::Code(code) => format!("{code:?}")
                .strip_prefix("Key")?
                .to_lowercase()
                .chars()
                .next(),
            PhysicalKey::Unidentified(_) => None,
        };
        Self {
            finger: Finger::Key(event.physical_key),
            named: match event.logical_key {
                Key::Named(named) => Some(named),
                // X11 has a key for a line feed too, and tools that type for the user send it.
                _ => (event.text.as_deref() == Some("\n")).then_some(NamedKey::Enter),
            },
            typed: character(event.text.as_deref()),
            bare: bare.filter(char::is_ascii).or_else(by_place),
            command: if cfg!(target_os = "macos") {
                modifiers.super_key()
            } else {
                modifiers.control_key()
            },
            shift: modifiers.shift_key(),
            alt: modifiers.alt_key(),
            is_repeat: event.repeat,
        }
    }
}
