//! The keys of the user's own keyboard, as any host can describe them.

use std::fmt;

/// What holds a key down: a key of the host, a touch or the mouse. The host picks the numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Finger(pub u64);

/// A key that is known by its name rather than by what it types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    Enter,
    Space,
    Backspace,
    Delete,
    Escape,
    Tab,
    Home,
    Insert,
    PageUp,
    Shift,
    ArrowUp,
    ArrowDown,
    ArrowLeft,
    ArrowRight,
    /// F1 and so on.
    Function(u8),
}

impl Named {
    /// Takes the names of the web's `KeyboardEvent.key`, which `winit` shares.
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "Enter" => Self::Enter,
            " " | "Space" => Self::Space,
            "Backspace" => Self::Backspace,
            "Delete" => Self::Delete,
            "Escape" => Self::Escape,
            "Tab" => Self::Tab,
            "Home" => Self::Home,
            "Insert" => Self::Insert,
            "PageUp" => Self::PageUp,
            "Shift" => Self::Shift,
            "ArrowUp" => Self::ArrowUp,
            "ArrowDown" => Self::ArrowDown,
            "ArrowLeft" => Self::ArrowLeft,
            "ArrowRight" => Self::ArrowRight,
            _ => Self::Function(name.strip_prefix('F')?.parse().ok()?),
        })
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Function(number) => write!(f, "F{number}"),
            other => write!(f, "{other:?}"),
        }
    }
}

/// A key, whatever is held with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyName {
    Named(Named),
    /// A small letter, a digit or a sign.
    Character(char),
}

impl KeyName {
    /// Reads what [`fmt::Display`] writes.
    pub fn from_name(name: &str) -> Option<Self> {
        let character = || name.to_lowercase().parse().ok().map(Self::Character);
        Named::from_name(name).map(Self::Named).or_else(character)
    }
}

impl fmt::Display for KeyName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(named) => named.fmt(f),
            Self::Character(character) => character.to_ascii_uppercase().fmt(f),
        }
    }
}

/// A key that has gone down on the host.
#[derive(Clone, Debug, Default)]
pub struct HostKey {
    pub finger: Finger,
    pub named: Option<Named>,
    /// What it types on the user's layout, with dead keys and modifiers taken into account.
    pub typed: Option<char>,
    /// What it would type on its own.
    pub bare: Option<char>,
    pub control: bool,
    pub shift: bool,
    pub alt: bool,
    pub is_repeat: bool,
}

impl HostKey {
    pub fn name(&self) -> Option<KeyName> {
        let character = self.bare.map(KeyName::Character);
        self.named.map(KeyName::Named).or(character)
    }
}
