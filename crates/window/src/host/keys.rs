//! Describes `winit`'s keys to the player.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use typein_player::{Finger, HostKey, Named};
use winit::event::KeyEvent;
use winit::keyboard::{Key, ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

pub fn finger(key: PhysicalKey) -> Finger {
    Finger(BuildHasherDefault::<DefaultHasher>::default().hash_one(key))
}

/// Ctrl, or Cmd on a Mac.
pub fn has_command(modifiers: ModifiersState) -> bool {
    match cfg!(target_os = "macos") {
        true => modifiers.super_key(),
        false => modifiers.control_key(),
    }
}

fn character(text: Option<&str>) -> Option<char> {
    text?.chars().next().filter(|own| !own.is_control())
}

/// What an American keyboard has at the key's place, if `winit` names that place `prefix` and one
/// character.
fn by_place(event: &KeyEvent, prefix: &str) -> Option<char> {
    let PhysicalKey::Code(code) = event.physical_key else {
        return None;
    };
    let name = format!("{code:?}");
    name.strip_prefix(prefix)?.to_lowercase().parse().ok()
}

pub fn host_key(event: &KeyEvent, modifiers: ModifiersState) -> HostKey {
    let typed = character(event.text.as_deref());
    // Some layouts have no Latin letters, and some have their digits on Shift.
    let is_shortcut = modifiers.control_key() || has_command(modifiers);
    let bare = by_place(event, "Digit")
        .filter(|_| is_shortcut)
        .or(character(event.key_without_modifiers().to_text()).filter(char::is_ascii))
        .or_else(|| by_place(event, "Key"));
    let named = match event.logical_key {
        Key::Named(named) => Named::from_name(&format!("{named:?}")),
        // X11 has a key for a line feed too, and tools that type for the user send it.
        _ => (event.text.as_deref() == Some("\n")).then_some(Named::Enter),
    };
    // A Mac types some plain characters with Option.
    let is_option_character =
        cfg!(target_os = "macos") && typed.is_some_and(|own| own.is_ascii_punctuation());
    HostKey {
        finger: finger(event.physical_key),
        named,
        typed,
        bare,
        control: modifiers.control_key(),
        shift: modifiers.shift_key(),
        alt: modifiers.alt_key() && !is_option_character,
        is_repeat: event.repeat,
    }
}
