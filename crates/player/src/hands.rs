//! Turns a person's fingers into taps and held keys.
//!
//! Each press is one tap, which the runner keeps until the machine has read it. Only a key that
//! stays down becomes a held key as well, so a short press counts once however fast the program is.

use std::time::Duration;

use typein_machines::{Joystick, Keys};

use crate::host_key::Finger;

/// A key that is down for longer than this is being held.
const LONGEST_TAP: Duration = Duration::from_millis(220);
/// A key that the ROM reports only once repeats after this time, and then at this interval.
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(80);
/// A ZX81 looks for BREAK only between lines, and they can be slow.
const LEAST_DIRECT_FRAMES: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Grip {
    /// It went to an editor, where the host's own key repeat does the repeating.
    Typed,
    /// It went to a game, and has been down for so long.
    Tapped(Duration),
    /// It went to a program that cannot see a key stay down, and has been down for so long.
    Repeated(Duration),
    Held,
    /// A shift key, which lifts while any other key is down.
    Shift,
}

struct Press {
    /// `None` once it has been let go.
    finger: Option<Finger>,
    keys: Keys,
    grip: Grip,
    /// How long it must still stay down.
    frames_owed: u32,
}

#[derive(Default)]
pub(crate) struct Hands {
    presses: Vec<Press>,
    sticks: Vec<(Finger, Joystick)>,
    /// The shift keys on the screen that wait for the next key.
    pub latched: Keys,
}

impl Hands {
    pub fn press(&mut self, finger: Finger, keys: Keys, grip: Grip) {
        self.presses.push(Press {
            finger: Some(finger),
            keys,
            grip,
            frames_owed: 0,
        });
    }

    /// Holds keys from now on, for long enough to be seen.
    pub fn press_directly(&mut self, finger: Finger, keys: Keys) {
        self.presses.push(Press {
            finger: Some(finger),
            keys,
            grip: Grip::Held,
            frames_owed: LEAST_DIRECT_FRAMES,
        });
    }

    pub fn push_stick(&mut self, finger: Finger, moved: Joystick) {
        self.sticks.push((finger, moved));
    }

    /// Takes what the finger has down for a held key.
    pub fn hold(&mut self, finger: Finger) {
        for press in &mut self.presses {
            if press.finger == Some(finger) && matches!(press.grip, Grip::Typed | Grip::Tapped(_)) {
                press.grip = Grip::Held;
            }
        }
    }

    pub fn release(&mut self, is_meant: impl Fn(Finger) -> bool) {
        for press in &mut self.presses {
            press.finger.take_if(|finger| is_meant(*finger));
        }
        self.sticks.retain(|(finger, _)| !is_meant(*finger));
        self.forget_lifted();
    }

    fn forget_lifted(&mut self) {
        self.presses
            .retain(|press| press.finger.is_some() || press.frames_owed > 0);
    }

    /// Fingers keep the host's time, whatever the machine's speed.
    pub fn pass(&mut self, elapsed: Duration) {
        for press in &mut self.presses {
            // The first span began before the key went down, and may be a long one.
            press.grip = match press.grip {
                Grip::Tapped(Duration::ZERO) => Grip::Tapped(Duration::from_nanos(1)),
                Grip::Tapped(time) if time > LONGEST_TAP => Grip::Held,
                Grip::Tapped(time) => Grip::Tapped(time + elapsed.min(LONGEST_TAP / 4)),
                Grip::Repeated(time) => Grip::Repeated(time + elapsed.min(LONGEST_TAP / 4)),
                other => other,
            };
        }
    }

    /// The keys to tap again, if the last that was pressed is due to repeat.
    pub fn take_repeat(&mut self) -> Option<Keys> {
        let press = self.presses.last_mut()?;
        matches!(press.grip, Grip::Repeated(time) if time > REPEAT_DELAY).then(|| {
            press.grip = Grip::Repeated(REPEAT_DELAY - REPEAT_INTERVAL);
            press.keys
        })
    }

    fn keys_where(&self, is_meant: impl Fn(Grip) -> bool) -> Keys {
        let meant = self.presses.iter().filter(|press| is_meant(press.grip));
        meant.fold(Keys::NONE, |keys, press| keys | press.keys)
    }

    pub fn held_shifts(&self) -> Keys {
        self.keys_where(|grip| grip == Grip::Shift)
    }

    /// All that a finger is on.
    pub fn touched(&self) -> Keys {
        self.keys_where(|_| true) | self.latched
    }

    /// The keys to hold in the frame that is about to run.
    pub fn next_frame(&mut self, may_shift: bool) -> Keys {
        let is_alone = self.keys_where(|grip| grip != Grip::Shift) == Keys::NONE;
        let held = self.keys_where(|grip| match grip {
            Grip::Shift => may_shift && is_alone,
            _ => grip == Grip::Held,
        });
        for press in &mut self.presses {
            press.frames_owed = press.frames_owed.saturating_sub(1);
        }
        self.forget_lifted();
        held
    }

    pub fn joystick(&self, gamepad: Joystick) -> Joystick {
        let add = |sum: Joystick, (_, moved): &(Finger, Joystick)| Joystick {
            up: sum.up | moved.up,
            down: sum.down | moved.down,
            left: sum.left | moved.left,
            right: sum.right | moved.right,
            fire: sum.fire | moved.fire,
        };
        self.sticks.iter().fold(gamepad, add)
    }
}
