//! Takes the keys of the host, of the keyboard on the screen, and of a gamepad.

use std::time::Duration;

use typein_machines::{Joystick, Keys};

use crate::hands::Grip;
use crate::host_key::{Finger, HostKey, Named};
use crate::keyboard;
use crate::keymap::{Meaning, meaning};
use crate::player::Player;

/// A key counts as typed into the editor for this many frames after that was last seen.
const EDITOR_LINGERS: u32 = 12;

impl Player {
    /// Whether a key pressed now is meant for an editor, rather than for a game.
    pub(crate) fn is_editing(&self) -> bool {
        let since = self.frames_since_editor;
        since.is_some_and(|since| since <= EDITOR_LINGERS) || self.session.is_typing_behind()
    }

    fn meaning_of(&self, key: &HostKey) -> Option<Meaning> {
        let controls = &self.controls;
        let joystick = controls
            .keys_are_joystick
            .then_some(&controls.joystick_keys);
        meaning(self.model(), key, self.is_editing(), joystick)
    }

    /// Whether the key means anything to the machine, so that a host must not use it for itself.
    pub fn takes(&self, key: &HostKey) -> bool {
        self.meaning_of(key).is_some()
    }

    /// Tells whether the machine has taken the key.
    pub fn key_down(&mut self, key: &HostKey) -> bool {
        let Some(meaning) = self.meaning_of(key) else {
            return false;
        };
        match meaning {
            _ if self.is_paused => return false,
            Meaning::Strokes(chords) if key.is_repeat => self.repeat(key, &chords),
            _ if key.is_repeat => {}
            Meaning::Strokes(chords) => self.strike(key.finger, &chords),
            Meaning::Break(keys) => self.interrupt(key.finger, keys),
            Meaning::Direct(keys) => self.hands.press_directly(key.finger, keys),
            Meaning::Shift(keys) => self.hands.press(key.finger, keys, Grip::Shift),
            Meaning::Stick(moved) => self.hands.push_stick(key.finger, moved),
            Meaning::Lacking(character) => {
                let message = format!("The {} has no key for {character}", self.model());
                self.messages.push(message);
            }
        }
        true
    }

    pub(crate) fn tap(&mut self, keys: Keys) {
        self.session.tap(keys);
        if let Some(recorder) = &mut self.recorder {
            recorder.tap(keys);
        }
    }

    fn strike(&mut self, finger: Finger, chords: &[Keys]) {
        let grip = if self.is_editing() {
            Grip::Typed
        } else if self.session.runs_machine_code() {
            Grip::Held
        } else if self.session.takes_only_kept_keys() {
            Grip::Repeated(Duration::ZERO)
        } else {
            Grip::Tapped(Duration::ZERO)
        };
        chords.iter().for_each(|keys| self.tap(*keys));
        if let Some(last) = chords.last() {
            self.hands.press(finger, *last, grip);
        }
    }

    fn repeat(&mut self, key: &HostKey, chords: &[Keys]) {
        if !self.is_editing() {
            self.hands.hold(key.finger);
        } else if !self.session.has_taps()
            && self.keys == Keys::NONE
            && key.named != Some(Named::Enter)
        {
            chords.iter().for_each(|keys| self.tap(*keys));
        }
    }

    /// GET and the CoCo's INKEY$ give a key once, so one that stays down is tapped again.
    pub(crate) fn repeat_held_key(&mut self) {
        if !self.is_editing()
            && !self.session.has_taps()
            && let Some(keys) = self.hands.take_repeat()
        {
            self.tap(keys);
        }
    }

    fn interrupt(&mut self, finger: Finger, keys: Keys) {
        // A script has no word for this, so a recording keeps what was typed ahead.
        if self.recorder.is_none() {
            self.session.cancel();
        }
        self.hands.press_directly(finger, keys);
    }

    /// Presses a key of the keyboard on the screen, by its name. A shift key stays down for the
    /// next key, or until it is pressed again.
    pub fn press_cap(&mut self, finger: Finger, name: &str) {
        let layout = self.session.layout();
        let keyboard = keyboard::of(self.model());
        let Some(key) = layout.key(name).filter(|_| !self.is_paused) else {
            return;
        };
        let latched = self.hands.latched;
        let chord = latched | key | self.hands.held_shifts();
        let is_shifts_as_key = |names| layout.chord(names) == Ok(chord);
        if !keyboard.shifts.contains(&name) || keyboard.shifts_as_key.is_some_and(is_shifts_as_key)
        {
            self.hands.latched = Keys::NONE;
            match keyboard
                .chord_of(Named::Escape)
                .map(|names| layout.chord(names))
            {
                Some(Ok(stop)) if stop == chord && !self.is_editing() => {
                    self.interrupt(finger, chord);
                }
                _ => self.strike(finger, &[chord]),
            }
        } else if latched.contains(key) {
            self.hands.latched = latched.without(key);
        } else {
            self.hands.latched = latched | key;
            self.hands.press(finger, key, Grip::Shift);
        }
    }

    /// Whether a key of the keyboard on the screen is to be drawn as down.
    pub fn is_cap_down(&self, name: &str) -> bool {
        let key = self.session.layout().key(name);
        key.is_some_and(|key| self.hands.touched().contains(key))
    }

    /// Lets go with one finger. What it has typed still arrives.
    pub fn release(&mut self, finger: Finger) {
        self.hands.release(|own| own == finger);
    }

    /// For when the host loses the focus.
    pub fn release_all(&mut self) {
        self.hands.release(|_| true);
    }

    /// The second works the machine's second joystick if it has one, which is not recorded.
    pub fn set_gamepads(&mut self, [first, second]: [Joystick; 2]) {
        if self.model().has_two_joysticks() && self.recorder.is_none() {
            self.session.set_second_joystick(second);
        } else if first == Joystick::default() {
            return self.set_gamepad(second);
        }
        self.set_gamepad(first);
    }

    pub fn set_gamepad(&mut self, joystick: Joystick) {
        self.gamepad = joystick;
    }
}
