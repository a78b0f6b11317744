//! What each of the host's keys means to a machine.

use typein_machines::{Joystick, Keys, Layout};
use typein_model::Model;

use crate::controls::JoystickKeys;
use crate::host_key::{HostKey, Named};
use crate::keyboard;

#[derive(Debug, PartialEq)]
pub(crate) enum Meaning {
    /// Chords that take their turn, one after another.
    Strokes(Vec<Keys>),
    /// Keys that go down at once, along with any others.
    Direct(Keys),
    /// Goes down at once, and whatever was still to be typed is forgotten.
    Break(Keys),
    /// The machine's SHIFT, for games that read it. It lifts while another key is down.
    Shift(Keys),
    Stick(Joystick),
    /// A character that the machine has no key for.
    Lacking(char),
}

/// The key of the machine that is marked like the host's, with one of the machine's shifts.
fn shifted(model: Model, shift: &str, key: &HostKey) -> Option<Meaning> {
    let name = match key.bare? {
        ' ' => "SPACE".into(),
        character => character.to_string(),
    };
    let layout = Layout::of(model);
    let chord = layout.key(shift)? | layout.key(&name)?;
    Some(Meaning::Strokes(vec![chord]))
}

fn of_named(model: Model, named: Named, shift: bool, is_editing: bool) -> Option<Meaning> {
    let keyboard = keyboard::of(model);
    if named == Named::Shift {
        return Layout::of(model).key("SHIFT").map(Meaning::Shift);
    }
    let with_shift = keyboard.with_shift.iter().filter(|_| shift);
    let in_games = keyboard.in_games.iter().filter(|_| !is_editing);
    let mut chords = with_shift.chain(in_games).chain(keyboard.named);
    let (_, chord) = chords.find(|(own, _)| *own == named)?;
    let keys = Layout::of(model).chord(chord).ok()?;
    Some(match named {
        Named::Escape => Meaning::Break(keys),
        _ if keyboard.immediate.contains(&named) => Meaning::Direct(keys),
        _ => Meaning::Strokes(vec![keys]),
    })
}

/// `joystick` is given while some keys stand for the joystick.
pub(crate) fn meaning(
    model: Model,
    key: &HostKey,
    is_editing: bool,
    joystick: Option<&JoystickKeys>,
) -> Option<Meaning> {
    let keyboard = keyboard::of(model);
    if key.control {
        let is_digit = key.bare.is_some_and(|bare| bare.is_ascii_digit());
        let control = keyboard.control.filter(|_| is_digit && !key.shift)?;
        return shifted(model, control, key);
    }
    let joystick = joystick.filter(|_| keyboard.has_joystick && !is_editing);
    if let Some(moved) = joystick.and_then(|keys| keys.movement(key.name()?)) {
        return Some(Meaning::Stick(moved));
    }
    let shift = if key.shift { "SHIFT" } else { keyboard.alt };
    if let Some(meaning) = shifted(model, shift, key).filter(|_| key.alt) {
        return Some(meaning);
    }
    let Some(character) = key.typed else {
        return of_named(model, key.named?, key.shift, is_editing);
    };
    let strokes = Layout::of(model).strokes(character);
    Some(strokes.map_or(Meaning::Lacking(character), Meaning::Strokes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typing(character: char) -> HostKey {
        HostKey {
            typed: Some(character),
            bare: Some(character),
            ..HostKey::default()
        }
    }

    fn assert_types(model: Model, key: &HostKey, chord: &str) {
        let keys = Layout::of(model).chord(chord).unwrap();
        let meant = meaning(model, key, true, None);
        assert_eq!(meant, Some(Meaning::Strokes(vec![keys])), "{model}");
    }

    #[test]
    fn a_character_goes_by_what_it_is_not_by_the_hosts_shift() {
        let mut colon = typing(':');
        colon.shift = true;
        colon.bare = Some(';');
        let chords = ["SHIFT+Z", "SYMBOL+Z", ":", ":"];
        for (model, chord) in Model::ALL.into_iter().zip(chords) {
            assert_types(model, &colon, chord);
        }
        let meant = meaning(Model::Zx81, &typing('!'), true, None);
        assert_eq!(meant, Some(Meaning::Lacking('!')));
    }

    #[test]
    fn an_arrow_moves_the_cursor_or_the_player_or_the_joystick() {
        let model = Model::Spectrum;
        let left = HostKey {
            named: Some(Named::ArrowLeft),
            ..HostKey::default()
        };
        assert_types(model, &left, "SHIFT+5");
        let five = Meaning::Strokes(vec![Layout::of(model).key("5").unwrap()]);
        assert_eq!(meaning(model, &left, false, None), Some(five));
        let meant = meaning(model, &left, false, Some(&JoystickKeys::default()));
        assert!(matches!(meant, Some(Meaning::Stick(moved)) if moved.left && !moved.fire));
    }

    #[test]
    fn alt_is_the_second_shift() {
        let mut key = typing('a');
        key.alt = true;
        assert_types(Model::Vic20, &key, "CBM+A");
        key.shift = true;
        assert_types(Model::Vic20, &key, "SHIFT+A");
    }

    #[test]
    fn ctrl_with_a_digit_is_a_colour_where_the_machine_has_ctrl() {
        let mut key = typing('3');
        key.control = true;
        assert_types(Model::Vic20, &key, "CTRL+3");
        assert_eq!(meaning(Model::Coco, &key, true, None), None);
        key.shift = true;
        assert_eq!(meaning(Model::Vic20, &key, true, None), None);
    }
}
