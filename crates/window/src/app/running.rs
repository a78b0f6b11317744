//! Gives the player its time, and takes its picture, sound and messages.

use std::time::{Duration, Instant};

use typein_player::Player;

use super::{App, Request};
use crate::picture::Image;
use crate::state::Overlay;

/// How long the machine runs flat out before the window is seen to.
const SPRINT: Duration = Duration::from_millis(25);

impl App {
    /// Tells how soon the next frame is due, if time is passing.
    pub(super) fn run_machine(&mut self, now: Instant) -> Option<Duration> {
        let elapsed = now - std::mem::replace(&mut self.advanced_at, now);
        let runs_behind = |own: &Overlay| matches!(own, Overlay::Menu(..) | Overlay::Line(..));
        let is_held = !self.state.overlay.as_ref().is_none_or(runs_behind)
            || self.dialog.is_some()
            || self.loading.is_some();
        let shows_editor = self.state.shows_editor;
        let run = self.state.run.as_mut();
        let player = &mut run.filter(|_| !self.state.shows_start_screen)?.player;
        let shown = |player: &Player| {
            let error = shows_editor.then(|| player.error());
            (player.status(), error, player.session().paper_used())
        };
        let before = shown(player);
        if !is_held {
            self.audio.tend(now);
            player.set_gamepads(self.gamepads.joysticks());
            let has_time = &mut || now.elapsed() < SPRINT;
            let samples = player.advance(elapsed, self.audio.rate(), has_time);
            self.audio.play(samples, self.state.settings.volume);
        }
        let is_followed = player.console().is_some() && !player.status().is_paused;
        self.changes.interface |= is_followed || before != shown(player);
        if !self.state.image.is_of(player.picture()) {
            self.state.image = Image::of(player.picture());
            self.changes.picture = true;
        }
        let pause = player.next_frame_in().filter(|_| !is_held);
        for message in player.take_messages() {
            self.say(&message);
        }
        pause
    }

    /// Puts into force what has been changed in the settings.
    pub(super) fn apply_settings(&mut self) {
        let settings = &self.state.settings;
        if *settings == self.applied {
            return;
        }
        let players = self
            .state
            .run
            .iter_mut()
            .map(|run| &mut run.player.controls);
        for controls in players.chain([&mut self.controls]) {
            controls.joystick_keys = settings.joystick_keys;
            if settings.speed != self.applied.speed {
                controls.speed = settings.speed;
            }
        }
        if settings.scale != self.applied.scale {
            self.requests.push(Request::Resize);
        }
        self.applied = settings.clone();
        self.changes.interface = true;
    }
}
