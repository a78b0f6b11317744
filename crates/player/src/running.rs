//! Lets time pass in the machine: in step with the host's clock, flat out, or backwards.

use std::time::Duration;

use typein_machines::Speaker;

use crate::controls::Action;
use crate::hands::Hands;
use crate::player::Player;
use crate::recorder::Recorder;

/// A picture is whole after this many frames of drawing.
const DRAWING_FRAMES: u32 = 2;
/// Time stands still after a rewind: until the key repeats, and for the user to find their place.
const REST_AFTER_REWIND: Duration = Duration::from_millis(700);

impl Player {
    /// Runs the frames that are due after `elapsed`, and gives their sound. A `sample_rate` of 0
    /// asks for none. Whatever runs faster than life does so for as long as `has_time` allows.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        sample_rate: f64,
        has_time: &mut dyn FnMut() -> bool,
    ) -> Vec<f32> {
        if self.is_paused {
            return Vec::new();
        }
        self.hands.pass(elapsed);
        if self.is_flat_out() {
            self.sprint(has_time);
            return Vec::new();
        }
        let speed = self.controls.speed.factor();
        let rate = if self.controls.is_muted {
            0.0
        } else {
            sample_rate / speed
        };
        self.speaker().set_rate(rate);
        self.set_picture_wanted(true);
        self.pace.pass(elapsed);
        let frames_per_second = self.session.machine().bench().frames_per_second();
        while !self.is_paused && self.pace.take_frame(frames_per_second * speed) {
            self.run_frame();
        }
        let samples = self.speaker().take_samples();
        while !self.is_paused && self.session.is_typing_behind() && has_time() {
            self.run_frame();
        }
        self.speaker().take_samples();
        samples
    }

    /// When [`Self::advance`] will next have something to do; `None` while paused.
    pub fn next_frame_in(&self) -> Option<Duration> {
        match self.is_flat_out() || self.session.is_typing_behind() {
            _ if self.is_paused => None,
            true => Some(Duration::ZERO),
            false => Some(self.pace.next_frame_in()),
        }
    }

    fn is_flat_out(&self) -> bool {
        if self.session.is_transferring() {
            self.controls.is_turbo || !self.options.slow_tape
        } else {
            self.controls.is_turbo || self.session.is_starting()
        }
    }

    fn sprint(&mut self, has_time: &mut dyn FnMut() -> bool) {
        self.speaker().set_rate(0.0);
        self.set_picture_wanted(false);
        self.run_frame();
        while !self.is_paused && self.is_flat_out() && has_time() {
            self.run_frame();
        }
        self.set_picture_wanted(true);
        for _ in 0..DRAWING_FRAMES {
            if !self.is_paused && self.is_flat_out() {
                self.run_frame();
            }
        }
        self.speaker().take_samples();
        self.pace.hold(Duration::ZERO);
    }

    pub(crate) fn speaker(&mut self) -> &mut Speaker {
        &mut self.session.machine_mut().bench_mut().speaker
    }

    fn set_picture_wanted(&mut self, is_wanted: bool) {
        let picture = &mut self.session.machine_mut().bench_mut().picture;
        picture.set_wanted(is_wanted);
    }

    /// Runs a frame, or up to a breakpoint.
    pub(crate) fn run_frame(&mut self) {
        self.note_prompt();
        // A checkpoint does not hold the keys that are still to be typed.
        if !self.session.is_busy() {
            let mark = self.recorder.as_ref().map(Recorder::mark);
            self.history.note(&self.session, self.keys, mark);
        }
        self.frames_since_editor = match self.session.editor() {
            Some(_) => Some(0),
            None => self
                .frames_since_editor
                .map(|since| since.saturating_add(1)),
        };
        self.repeat_held_key();
        let joystick = self.hands.joystick(self.gamepad);
        let may_shift = !self.is_editing() && !self.session.has_taps();
        self.keys = self.hands.next_frame(may_shift);
        self.session.set_keys(self.keys);
        self.session.set_joystick(joystick);
        if let Some(recorder) = &mut self.recorder {
            recorder.frame(self.keys, joystick);
        }
        match &mut self.console {
            None => self.session.run_frames(1),
            Some(console) => {
                if let Some(stop) = console.debugger.run_frame(&mut self.session) {
                    console.print(&stop);
                    self.pause();
                }
            }
        }
        let failure = self.session.take_failure();
        self.messages.extend(failure.map(|error| error.to_string()));
    }

    pub(crate) fn pause(&mut self) {
        self.is_paused = true;
        self.hands.release(|_| true);
        if self.console.is_some() {
            self.session.draw_picture_of_memory();
        }
    }

    /// Goes back by at least this many frames, or as far as it can.
    pub(crate) fn rewind(&mut self, frames: u64) {
        if let Some(moment) = self.history.back(&self.session, frames) {
            // Keys other than that moment's would act on it: RESTORE interrupts as it goes down.
            self.keys = moment.keys;
            self.session.set_keys(self.keys);
            self.session.restore(&moment.checkpoint);
            self.session.draw_picture();
            self.hands = Hands::default();
            if let Some((recorder, mark)) = self.recorder.as_mut().zip(moment.mark) {
                recorder.return_to(mark);
            }
        }
        self.pace.hold(REST_AFTER_REWIND);
        self.messages
            .push(match self.history.seconds(&self.session) {
                0.0 => "Rewound as far as it goes".into(),
                left => format!("Rewound; {left:.0} s more are kept"),
            });
    }

    fn reset(&mut self) {
        self.session.reset();
        self.hands = Hands::default();
        self.is_paused = false;
        if let Some(recorder) = &mut self.recorder {
            recorder.command("reset".into());
        }
    }

    fn rewind_tape(&mut self) {
        self.session.rewind_tape();
        let message = match self.session.machine().bench().deck.has_tape_left() {
            true => "The tape is at its start",
            false => "There is no tape in the deck",
        };
        self.messages.push(message.into());
    }

    pub fn perform(&mut self, action: Action) {
        let controls = &mut self.controls;
        match action {
            Action::Pause if self.is_paused => {
                self.is_paused = false;
                self.debug("continue");
            }
            Action::Pause => self.pause(),
            Action::Turbo => controls.is_turbo ^= true,
            Action::Speed(speed) => controls.speed = speed,
            Action::Faster => controls.speed = controls.speed.faster(),
            Action::Slower => controls.speed = controls.speed.slower(),
            Action::Rewind => self.rewind(self.session.frames_in(1).into()),
            Action::RewindFurther => self.rewind(1),
            Action::Reset => self.reset(),
            Action::Joystick => controls.keys_are_joystick ^= true,
            Action::Mute => controls.is_muted ^= true,
            Action::RewindTape => self.rewind_tape(),
            Action::Artefacts => {
                let next = self.session.artefacts().next();
                self.session.set_artefacts(next);
                self.messages
                    .push(format!("Artefact colours: {}", next.name()));
            }
        }
    }

    /// Whether the switch that an action works is on.
    pub fn is_on(&self, action: Action) -> bool {
        match action {
            Action::Pause => self.is_paused,
            Action::Turbo => self.controls.is_turbo,
            Action::Speed(speed) => self.controls.speed == speed,
            Action::Joystick => self.controls.keys_are_joystick,
            Action::Mute => self.controls.is_muted,
            _ => false,
        }
    }
}
