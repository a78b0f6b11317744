//! What a person sets and asks for while a machine runs.

use std::fmt;
use std::str::FromStr;

use typein_machines::Joystick;

use crate::host_key::{KeyName, Named};

/// How fast time passes in the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Half,
    #[default]
    Normal,
    Double,
    Quadruple,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Half, Self::Normal, Self::Double, Self::Quadruple];

    pub fn factor(self) -> f64 {
        [0.5, 1.0, 2.0, 4.0][self as usize]
    }

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        ["half", "1", "2", "4"][self as usize]
    }

    pub fn faster(self) -> Self {
        Self::ALL.get(self as usize + 1).copied().unwrap_or(self)
    }

    pub fn slower(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(1)]
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["½×", "1×", "2×", "4×"][*self as usize])
    }
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let is_meant = |speed: &Self| {
            speed.name().eq_ignore_ascii_case(name) || name.parse() == Ok(speed.factor())
        };
        let found = Self::ALL.into_iter().find(is_meant);
        found.ok_or_else(|| "the speeds are half, 1, 2 and 4".into())
    }
}

/// The host's keys for the joystick, in the order of [`Self::SWITCHES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JoystickKeys(pub [KeyName; 5]);

impl Default for JoystickKeys {
    fn default() -> Self {
        let keys = [
            Named::ArrowUp,
            Named::ArrowDown,
            Named::ArrowLeft,
            Named::ArrowRight,
            Named::Space,
        ];
        Self(keys.map(KeyName::Named))
    }
}

impl JoystickKeys {
    pub const SWITCHES: [&str; 5] = ["up", "down", "left", "right", "fire"];

    pub(crate) fn movement(&self, key: KeyName) -> Option<Joystick> {
        let [up, down, left, right, fire] = self.0.map(|own| own == key);
        self.0.contains(&key).then_some(Joystick {
            up,
            down,
            left,
            right,
            fire,
        })
    }
}

/// Switches that a host carries over from one machine to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    pub speed: Speed,
    /// As fast as the host can, without sound.
    pub is_turbo: bool,
    pub is_muted: bool,
    pub keys_are_joystick: bool,
    pub joystick_keys: JoystickKeys,
}

/// Something to do to a running machine. None of these reads or ports a listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Pauses, or goes on.
    Pause,
    Turbo,
    Speed(Speed),
    Faster,
    Slower,
    /// Goes back a second.
    Rewind,
    /// Goes back a little more, as while the key is held.
    RewindFurther,
    /// Presses the reset button.
    Reset,
    Joystick,
    Mute,
    RewindTape,
    /// Takes the next of the CoCo's artefact colours.
    Artefacts,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speeds_are_read_by_name_or_number_and_stop_at_the_ends() {
        assert_eq!("half".parse(), Ok(Speed::Half));
        assert_eq!("0.5".parse(), Ok(Speed::Half));
        assert_eq!("4".parse(), Ok(Speed::Quadruple));
        assert!("3".parse::<Speed>().is_err());
        assert_eq!(Speed::Half.slower(), Speed::Half);
        assert_eq!(Speed::Double.faster().faster(), Speed::Quadruple);
    }
}
