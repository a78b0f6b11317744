//! A gamepad, through Linux's joystick devices, which need no library.

use std::fs::File;
use std::io::Read;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use typein_machines::Joystick;

const BUTTON: u8 = 1;
const AXIS: u8 = 2;
/// Marks the events that tell the state at the time of opening.
const INITIAL: u8 = 0x80;
const DEAD_ZONE: i16 = 12_000;
/// The left stick, and the cross of most pads.
const ACROSS: [u8; 2] = [0, 6];
const DOWN: [u8; 2] = [1, 7];

/// Follows one `js_event` of linux/joystick.h.
fn follow(stick: &mut Joystick, [_, _, _, _, low, high, kind, number]: [u8; 8]) {
    let value = i16::from_ne_bytes([low, high]);
    let leaning = (value < -DEAD_ZONE, value > DEAD_ZONE);
    match kind & !INITIAL {
        BUTTON => stick.fire = value != 0,
        AXIS if ACROSS.contains(&number) => (stick.left, stick.right) = leaning,
        AXIS if DOWN.contains(&number) => (stick.up, stick.down) = leaning,
        _ => {}
    }
}

/// Follows a device until it is unplugged. `None` once nobody is interested.
fn listen(mut device: impl Read, state: &Weak<Mutex<Joystick>>) -> Option<()> {
    let mut event = [0; 8];
    while device.read_exact(&mut event).is_ok() {
        // An accelerometer poses as a joystick that leans for ever, so only changes count.
        if event[6] & INITIAL == 0 {
            follow(&mut *state.upgrade()?.lock().ok()?, event);
        }
    }
    *state.upgrade()?.lock().ok()? = Joystick::default();
    Some(())
}

pub struct Gamepad(Arc<Mutex<Joystick>>);

impl Gamepad {
    /// Pads may be plugged in at any time.
    pub fn open() -> Self {
        let state = Arc::new(Mutex::default());
        for number in 0..if cfg!(target_os = "linux") { 4 } else { 0 } {
            let (state, path) = (Arc::downgrade(&state), format!("/dev/input/js{number}"));
            std::thread::spawn(move || {
                while state.strong_count() > 0 {
                    File::open(&path)
                        .ok()
                        .and_then(|device| listen(device, &state));
                    std::thread::sleep(Duration::from_secs(2));
                }
            });
        }
        Self(state)
    }

    pub fn joystick(&self) -> Joystick {
        self.0.lock().map(|stick| *stick).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn event(kind: u8, number: u8, value: i16) -> [u8; 8] {
        let [low, high] = value.to_ne_bytes();
        [0, 0, 0, 0, low, high, kind, number]
    }

    #[test]
    fn stick_cross_and_buttons_work_the_joystick() {
        let mut stick = Joystick::default();
        let events = [
            event(AXIS, 0, -30_000),
            event(AXIS, 7, 32_767),
            event(AXIS, 2, 32_767),
            event(BUTTON, 3, 1),
        ];
        events
            .into_iter()
            .for_each(|event| follow(&mut stick, event));
        assert_eq!(
            stick,
            Joystick {
                left: true,
                down: true,
                fire: true,
                ..Joystick::default()
            }
        );
        follow(&mut stick, event(AXIS, 0, 900));
        assert!(!stick.left && !stick.right);
    }

    #[test]
    fn an_unplugged_pad_lets_go() {
        let pad = Gamepad(Arc::default());
        listen(&event(BUTTON, 0, 1)[..], &Arc::downgrade(&pad.0));
        assert_eq!(pad.joystick(), Joystick::default());
    }
}
