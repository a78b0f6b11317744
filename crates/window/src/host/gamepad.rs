//! The gamepads that are plugged in, as two joysticks.

use gilrs::{Axis, Button, Gilrs};
use typein_machines::Joystick;

/// How far a stick must lean.
const THRESHOLD: f32 = 0.5;
const FIRE_BUTTONS: [Button; 4] = [Button::South, Button::East, Button::West, Button::North];

pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    pub fn joysticks(&mut self) -> [Joystick; 2] {
        let mut joysticks = [Joystick::default(); 2];
        let Some(gilrs) = &mut self.0 else {
            return joysticks;
        };
        while gilrs.next_event().is_some() {}
        for (index, (_, pad)) in gilrs.gamepads().enumerate() {
            let joystick = &mut joysticks[index % 2];
            let across = pad.value(Axis::LeftStickX);
            let upwards = pad.value(Axis::LeftStickY);
            joystick.up |= upwards > THRESHOLD || pad.is_pressed(Button::DPadUp);
            joystick.down |= upwards < -THRESHOLD || pad.is_pressed(Button::DPadDown);
            joystick.left |= across < -THRESHOLD || pad.is_pressed(Button::DPadLeft);
            joystick.right |= across > THRESHOLD || pad.is_pressed(Button::DPadRight);
            joystick.fire |= FIRE_BUTTONS.iter().any(|button| pad.is_pressed(*button));
        }
        joysticks
    }
}
