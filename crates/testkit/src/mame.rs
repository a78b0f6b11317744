//! Drives MAME, with the ROMs that `typein roms --mame roms` has written.

use std::path::Path;
use std::process::Command;

use crate::tool_path;

const BOOT_FRAMES: usize = 50;
const FRAMES_PER_KEY: usize = 30;

/// What MAME is to do, frame by frame.
pub struct Mame {
    machine: &'static str,
    frame: usize,
    frames_per_key: usize,
    steps: String,
}

impl Mame {
    /// `machine` is typein's name for it.
    pub fn new(machine: &'static str) -> Self {
        Self {
            machine,
            frame: BOOT_FRAMES,
            frames_per_key: FRAMES_PER_KEY,
            steps: String::new(),
        }
    }

    fn does(mut self, lua: &str) -> Self {
        self.steps += &format!("[{}] = function() {lua} end,\n", self.frame);
        self.frame += self.frames_per_key;
        self
    }

    pub fn hurries(self, frames_per_key: usize) -> Self {
        Self {
            frames_per_key,
            ..self
        }
    }

    pub fn waits(self, frames: usize) -> Self {
        Self {
            frame: self.frame + frames,
            ..self
        }
    }

    pub fn types(self, keys: &str) -> Self {
        keys.bytes().fold(self, |mame, key| {
            mame.does(&format!("machine.natkeyboard:post(string.char({key}))"))
        })
    }

    pub fn plays_tape(self) -> Self {
        self.does("for _, deck in pairs(machine.cassettes) do deck:play() end")
    }

    /// Writes some memory to a file, and exits.
    pub fn saves(self, address: u16, length: u16, file: &str) -> Self {
        let memory = "(machine.devices[':maincpu'] or machine.devices[':ue10']).spaces['program']";
        let bytes = format!(
            "for at = {address}, {} do file:write(string.char({memory}:read_u8(at))) end",
            address + length - 1
        );
        self.does(&format!(
            "local file = io.open('{file}', 'wb') {bytes} file:close() machine:exit()"
        ))
    }

    /// Runs in `folder`, flat out, for at most `seconds` of emulated time. `None` if MAME is not
    /// installed.
    pub fn command(&self, folder: &Path, seconds: u32) -> Option<Command> {
        let hook = "emu.register_frame_done(function() frame = frame + 1 if steps[frame] then \
            steps[frame]() end end)";
        let script = format!(
            "local machine, frame = manager.machine, 0\nlocal steps = {{\n{}}}\n{hook}\n",
            self.steps
        );
        std::fs::write(folder.join("steps.lua"), script).expect("a writable folder");
        let driver: &[&str] = match self.machine {
            "coco" => &["coco2", "-ext", ""],
            "vic20" => &["vic20", "-iec8", ""],
            same => &[same],
        };
        let options = "-rompath roms -video none -sound none -nothrottle -skip_gameinfo \
            -autoboot_delay 0 -autoboot_script steps.lua";
        // Its CoCo dials a port as it starts, so it gets no network.
        let mut command = Command::new(tool_path("unshare")?);
        command
            .arg("-rn")
            .arg(tool_path("mame")?)
            .args(driver)
            .args(options.split(' '))
            .args(["-str", &seconds.to_string()]);
        command
            .current_dir(folder)
            .env("HOME", folder)
            .env("SDL_VIDEODRIVER", "dummy")
            .env("SDL_AUDIODRIVER", "dummy");
        Some(command)
    }
}
