//! Drives the real window with xdotool, each test on an X server of its own.
#![cfg(all(feature = "window", target_os = "linux"))]

mod desk;
mod editor;
mod files;
mod games;
mod keeping;
mod media;
mod playing;
mod surroundings;

const MACHINES: [&str; 4] = ["zx81", "spectrum", "coco", "vic20"];

fn is_sinclair(machine: &str) -> bool {
    MACHINES[..2].contains(&machine)
}
