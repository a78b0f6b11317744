//! A running machine. Nothing here reaches the reader or the porter, so the one-file page's engine
//! is linked without them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use typein_page::PageProgram;
use typein_player::{Finger, Player, RateTrim, Speed};
use typein_runner::{Loaded, Options, SavedFile};
use wasm_bindgen::prelude::*;

use crate::keys::{HostKey, Joystick, Keyboard};
use crate::problem::{Problem, Result, send, send_all};

/// How much of one frame of the display a machine may take when it runs flat out.
const SPRINT_MILLISECONDS: f64 = 12.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct Machine {
    pub(crate) player: Player,
    trim: RateTrim,
    /// The picture that was last taken, as indices of colours.
    shown: Vec<u8>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Pause,
    Rewind,
    RewindFurther,
    Joystick,
    Mute,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// With its memory.
    machine: String,
    /// Infinite while it runs as fast as it can.
    speed: f64,
    is_paused: bool,
    is_muted: bool,
    is_tape_moving: bool,
    keys_are_joystick: bool,
    #[tsify(optional)]
    error: Option<BasicError>,
}

#[derive(Serialize, Tsify)]
pub struct BasicError {
    /// As the machine shows it.
    text: String,
    /// The line's number in the listing as it was written, before any port.
    #[tsify(optional)]
    line: Option<u32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixel_aspect: f32,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub rgba: Vec<u8>,
}

#[derive(Serialize, Tsify)]
pub struct NamedBytes {
    pub name: String,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub bytes: Vec<u8>,
}

impl From<SavedFile> for NamedBytes {
    fn from(file: SavedFile) -> Self {
        let is_plain = |own: char| own.is_ascii_alphanumeric() || own == '-';
        let words = file.name.split(|own| !is_plain(own));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let stem = if words.is_empty() {
            "saved".into()
        } else {
            words.join("-")
        };
        Self {
            name: format!("{stem}.{}", file.extension),
            bytes: file.bytes,
        }
    }
}

impl Machine {
    pub(crate) fn start(loaded: Loaded, options: Options, seed: u32) -> Result<Self> {
        let title = format!("Cannot start {}", loaded.file);
        let options = Options {
            seed: Some(seed.into()),
            ..options
        };
        Ok(Self {
            player: Player::start(loaded, options).map_err(|error| Problem::new(&title, error))?,
            trim: RateTrim::default(),
            shown: Vec::new(),
        })
    }
}

#[wasm_bindgen]
impl Machine {
    /// `program` is what the one-file page holds under that name.
    #[wasm_bindgen(js_name = ofPage)]
    pub fn of_page(program: JsValue, seed: u32) -> Result<Self> {
        let program: PageProgram = serde_wasm_bindgen::from_value(program)
            .map_err(|error| Problem::new("The page is damaged", error))?;
        let (loaded, options) = program.open()?;
        Self::start(loaded, options, seed)
    }

    pub fn restart(&mut self, seed: u32) -> Result<()> {
        Ok(self.player.restart(seed.into())?)
    }

    /// Puts the image of a tape or a disk in, and does not start it.
    pub fn insert(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let options = Options {
            model: Some(self.player.model()),
            ..Options::default()
        };
        let loaded = Loaded::of_image(name, bytes, &options)
            .map_err(|error| Problem::new(&format!("Cannot put in {name}"), error))?;
        Ok(self.player.insert(&loaded)?)
    }

    /// Lets time pass, and gives its sound. A rate of 0 asks for none.
    pub fn advance(&mut self, seconds: f64, sample_rate: f64) -> Vec<f32> {
        let elapsed = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        let deadline = now() + SPRINT_MILLISECONDS;
        let rate = self.trim.rate(sample_rate);
        self.player.advance(elapsed, rate, &mut || now() < deadline)
    }

    #[wasm_bindgen(js_name = noteSoundQueue)]
    pub fn note_sound_queue(&mut self, queued: f64, wanted: f64) {
        self.trim.note(queued, wanted);
    }

    /// The time since the machine was switched on.
    pub fn seconds(&self) -> f64 {
        let bench = self.player.session().machine().bench();
        bench.frames as f64 / bench.frames_per_second()
    }

    /// The picture, unless it is the same as last time.
    #[wasm_bindgen(js_name = takePicture)]
    pub fn take_picture(&mut self) -> Result<Option<Ts<Picture>>> {
        let picture = self.player.picture();
        if picture.pixels() == self.shown || picture.pixels().is_empty() {
            return Ok(None);
        }
        picture.pixels().clone_into(&mut self.shown);
        let mut colours = [[0; 4]; 256];
        for (colour, rgb) in colours.iter_mut().zip(picture.palette()) {
            *colour = (rgb << 8 | 0xFF).to_be_bytes();
        }
        let pixels = self.shown.iter().map(|&index| colours[usize::from(index)]);
        let (width, height) = picture.size();
        let picture = Picture {
            width,
            height,
            pixel_aspect: picture.pixel_aspect(),
            rgba: pixels.collect::<Vec<_>>().into_flattened(),
        };
        send(picture).map(Some)
    }

    pub fn screen(&self) -> String {
        self.player.session().screen().to_string()
    }

    pub fn status(&self) -> Result<Ts<Status>> {
        let status = self.player.status();
        let machine = match status.ram.0 {
            0 => status.model.to_string(),
            kilobytes => format!("{} · {kilobytes}K", status.model),
        };
        let error = self.player.error().map(|error| BasicError {
            text: error.text,
            line: error.line,
        });
        send(Status {
            machine,
            speed: if status.is_turbo {
                f64::INFINITY
            } else {
                status.speed.factor()
            },
            is_paused: status.is_paused,
            is_muted: self.player.controls.is_muted,
            is_tape_moving: status.is_tape_moving,
            keys_are_joystick: self.player.controls.keys_are_joystick,
            error,
        })
    }

    #[wasm_bindgen(js_name = takeMessages)]
    pub fn take_messages(&mut self) -> Vec<String> {
        self.player.take_messages()
    }

    /// At the last chance, this also takes what the machine is still in the middle of saving.
    #[wasm_bindgen(js_name = takeSaved)]
    pub fn take_saved(&mut self, is_last_chance: bool) -> Result<Vec<Ts<NamedBytes>>> {
        let mut files = Vec::new();
        for saved in self.player.take_saved(is_last_chance) {
            files.push(NamedBytes::from(saved.file()?));
        }
        send_all(files)
    }

    pub fn perform(&mut self, action: Ts<Action>) -> Result<()> {
        self.player.perform(match action.to_rust()? {
            Action::Pause => typein_player::Action::Pause,
            Action::Rewind => typein_player::Action::Rewind,
            Action::RewindFurther => typein_player::Action::RewindFurther,
            Action::Joystick => typein_player::Action::Joystick,
            Action::Mute => typein_player::Action::Mute,
        });
        Ok(())
    }

    /// A factor that is not one of the speeds gives the next above it, or else turbo.
    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, factor: f64) {
        let speed = Speed::ALL
            .into_iter()
            .find(|speed| speed.factor() >= factor);
        self.player.controls.is_turbo = speed.is_none();
        self.player.controls.speed = speed.unwrap_or_default();
    }

    /// Tells whether the machine has taken the key.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, key: Ts<HostKey>) -> Result<bool> {
        Ok(self.player.key_down(&key.to_rust()?.into()))
    }

    pub fn keyboard(&self) -> Result<Ts<Keyboard>> {
        send(Keyboard::of(self.player.model()))
    }

    #[wasm_bindgen(js_name = pressCap)]
    pub fn press_cap(&mut self, finger: u32, name: &str) {
        self.player.press_cap(Finger(finger.into()), name);
    }

    #[wasm_bindgen(js_name = isCapDown)]
    pub fn is_cap_down(&self, name: &str) -> bool {
        self.player.is_cap_down(name)
    }

    pub fn release(&mut self, finger: u32) {
        self.player.release(Finger(finger.into()));
    }

    #[wasm_bindgen(js_name = releaseAll)]
    pub fn release_all(&mut self) {
        self.player.release_all();
    }

    #[wasm_bindgen(js_name = setGamepad)]
    pub fn set_gamepad(&mut self, joystick: Ts<Joystick>) -> Result<()> {
        self.player.set_gamepad(joystick.to_rust()?.into());
        Ok(())
    }
}
