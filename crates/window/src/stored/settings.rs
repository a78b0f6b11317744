//! The settings and the recent files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use typein_model::{Model, Ram, Video};
use typein_player::{JoystickKeys, KeyName, Speed};
use typein_runner::{Result, Socket};

use super::json;

const MOST_RECENT_FILES: usize = 6;
pub const SCALES: [u8; 3] = [2, 3, 4];

/// The ROM sockets of all the machines.
pub fn sockets() -> impl Iterator<Item = (Model, &'static Socket)> {
    let of = |model| Socket::of(model).map(move |socket| (model, socket));
    Model::ALL.into_iter().flat_map(of)
}

/// How one machine is fitted out. What is not set, the program decides.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hardware {
    pub ram: Option<Ram>,
    pub video: Option<Video>,
    /// By the socket's name.
    pub roms: BTreeMap<String, PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub speed: Speed,
    /// The window's size, in pictures of 320 by 240; `None` to suit the screen.
    pub scale: Option<u8>,
    /// In percent.
    pub volume: u8,
    pub joystick_keys: JoystickKeys,
    /// In the order of `Model::ALL`.
    pub hardware: [Hardware; 4],
    /// The latest first.
    pub recent: Vec<PathBuf>,
}

/// The file's form. Its values are spelled as on the command line.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    speed: String,
    scale: Option<u8>,
    volume: Option<u8>,
    joystick: BTreeMap<String, String>,
    machines: BTreeMap<String, StoredHardware>,
    recent: Vec<PathBuf>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredHardware {
    ram: Option<String>,
    video: Option<String>,
    roms: BTreeMap<String, PathBuf>,
}

fn video_name(video: Video) -> String {
    format!("{video:?}").to_lowercase()
}

impl StoredHardware {
    fn of(hardware: &Hardware) -> Self {
        Self {
            ram: hardware.ram.map(|ram| ram.to_string()),
            video: hardware.video.map(video_name),
            roms: hardware.roms.clone(),
        }
    }

    /// What the machine cannot have is left unset.
    fn fitted_to(self, model: Model) -> Hardware {
        let mut sizes = model.ram_sizes().iter().copied();
        let mut standards = Video::of(model).iter().copied();
        Hardware {
            ram: sizes.find(|ram| Some(ram.to_string()) == self.ram),
            video: standards.find(|video| Some(video_name(*video)) == self.video),
            roms: self.roms,
        }
    }
}

impl From<Stored> for Settings {
    fn from(mut stored: Stored) -> Self {
        let usual_keys = JoystickKeys::default().0;
        let key = |index: usize| {
            let name = stored.joystick.get(JoystickKeys::SWITCHES[index]);
            let own = name.and_then(|name| KeyName::from_name(name));
            own.unwrap_or(usual_keys[index])
        };
        let hardware = |model: Model| {
            let own = stored.machines.remove(model.name());
            own.unwrap_or_default().fitted_to(model)
        };
        stored.recent.truncate(MOST_RECENT_FILES);
        Self {
            speed: stored.speed.parse().unwrap_or_default(),
            scale: stored.scale.filter(|scale| SCALES.contains(scale)),
            volume: stored.volume.unwrap_or(100).min(100),
            joystick_keys: JoystickKeys(std::array::from_fn(key)),
            hardware: Model::ALL.map(hardware),
            recent: stored.recent,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Stored::default().into()
    }
}

impl Settings {
    /// In the system's usual folder, if it has one.
    pub fn path() -> Option<PathBuf> {
        Some(dirs::config_dir()?.join("typein").join("settings.json"))
    }

    pub fn read(path: &Path) -> Result<Self> {
        match path.exists() {
            true => json::read::<Stored>(path).map(Self::from),
            false => Ok(Self::default()),
        }
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let switches = JoystickKeys::SWITCHES.map(String::from).into_iter();
        let keys = self.joystick_keys.0.map(|key| key.to_string());
        let names = Model::ALL.map(|model| model.name().into()).into_iter();
        let stored = Stored {
            speed: self.speed.name().into(),
            scale: self.scale,
            volume: Some(self.volume),
            joystick: switches.zip(keys).collect(),
            machines: names
                .zip(self.hardware.iter().map(StoredHardware::of))
                .collect(),
            recent: self.recent.clone(),
        };
        json::write(path, &stored)
    }

    pub fn add_recent(&mut self, file: &Path) {
        // JSON holds only Unicode.
        if let Some(file) = std::path::absolute(file)
            .ok()
            .filter(|own| own.to_str().is_some())
        {
            self.recent.retain(|own| *own != file);
            self.recent.insert(0, file);
            self.recent.truncate(MOST_RECENT_FILES);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use typein_testkit::workspace;

    use super::*;

    #[test]
    fn version_1_opens_whole_and_is_written_back_the_same() {
        let fixture = workspace("tests/fixtures/version-1-settings.json");
        let settings = Settings::read(&fixture).unwrap();
        assert_eq!(settings.speed, Speed::Double);
        assert_eq!(settings.joystick_keys.0[0], KeyName::Character('w'));
        assert_eq!(settings.hardware[Model::Vic20 as usize].ram, Some(Ram(8)));
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/settings.json");
        settings.write(&path).unwrap();
        let json = |path| serde_json::from_slice::<serde_json::Value>(&fs::read(path).unwrap());
        assert_eq!(json(&path).unwrap(), json(&fixture).unwrap());
    }

    #[test]
    fn a_newer_or_damaged_file_is_refused_by_name() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.json");
        let files = [
            (r#"{"version":2,"speed":[]}"#, "version 2"),
            ("{", "line 1"),
        ];
        for (text, cause) in files {
            fs::write(&path, text).unwrap();
            let message = Settings::read(&path).unwrap_err().to_string();
            assert!(message.contains(cause) && message.contains("settings.json"));
        }
    }
}
