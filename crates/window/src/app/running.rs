//! Runs the machine: in step with the clock, or flat out.

use std::time::{Duration, Instant};

use super::App;
use crate::host::audio::Audio;
use crate::host::pace::Pace;
use crate::paint::Image;
use crate::player::Player;

/// How long the machine runs flat out before the window is seen to.
const SPRINT: Duration = Duration::from_millis(25);
/// A picture is whole after this many frames of drawing.
const DRAWING_FRAMES: u32 = 2;

impl App {
    /// Tells when the next frame is due, if time is passing.
    pub(super) fn run_machine(&mut self, now: Instant) -> Option<Instant> {
        let is_held = self.notice().is_some() || self.dialog.is_some() || self.loading.is_some();
        let player = self.player.as_mut().filter(|_| !self.shows_start_screen)?;
        let (gamepad, before) = (
            self.gamepad.joystick(),
            (player.keys, player.session.is_tape_moving()),
        );
        let is_flat_out = |player: &Player| {
            self.switches.turbo
                || player.session.is_tape_moving() && !player.origin.options.slow_tape
        };
        let runs = !is_held && !player.is_paused;
        if runs && is_flat_out(player) {
            player.set_picture_wanted(false);
            while is_flat_out(player) && !player.is_paused && now.elapsed() < SPRINT {
                player.run_frame(gamepad, 0.0);
            }
            player.set_picture_wanted(true);
            (0..DRAWING_FRAMES).for_each(|_| drop(player.run_frame(gamepad, 0.0)));
            self.pace = Pace::starting_at(Instant::now());
        } else if runs {
            let audio = self.audio.as_ref().filter(|_| !self.switches.mute);
            let rate = audio.map_or(0.0, Audio::rate);
            while !player.is_paused && self.pace.take_frame(now, player.frames_per_second()) {
                let samples = player.run_frame(gamepad, rate);
                audio.inspect(|audio| audio.play(&samples));
                self.has_changed |= player.console.is_some();
            }
            while player.typing.is_behind(&player.session)
                && !player.is_paused
                && now.elapsed() < SPRINT
            {
                player.run_frame(gamepad, rate);
            }
        } else {
            self.pace = Pace::starting_at(now);
        }
        self.has_changed |=
            runs && player.is_paused || before != (player.keys, player.session.is_tape_moving());
        if !self.image.is_of(player.picture()) {
            (self.image, self.has_changed) = (Image::of(player.picture()), true);
        }
        runs.then(|| {
            if player.typing.is_behind(&player.session) {
                now
            } else {
                self.pace.due()
            }
        })
    }

    /// The first press goes back a second, and the key's repeats run on backwards.
    pub(super) fn rewind(&mut self, is_repeat: bool) {
        let Some(player) = self.shown_mut() else {
            return;
        };
        let left = player.rewind(if is_repeat {
            1
        } else {
            player.session.frames_in(1).into()
        });
        // Time stands still until the next repeat, which also lets the player find their place.
        self.pace = Pace::starting_at(Instant::now() + Duration::from_millis(700));
        self.say(if left > 0.0 {
            format!("Rewound; {left:.0} s more are kept")
        } else {
            "Rewound as far as it goes".into()
        });
    }
}
