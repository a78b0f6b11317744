//! Decides, frame by frame, which of the machine's keys are down.
//!
//! An editor wants one key at a time, each for long enough and with a rest after it, however fast they were typed.
//! A game wants keys at once, together, and for as long as they are held. The machine's cursor tells which it is.

use std::collections::VecDeque;

use typein_machines::{Joystick, Keys};
use typein_runner::Session;

use super::{Finger, Meaning};

/// A key counts as typed into the editor for this many frames after the cursor was last seen.
const EDITOR_LINGERS: u32 = 40;
/// Keys that were typed ahead wait at most this many frames for the cursor to come back.
const MOST_TYPE_AHEAD: u32 = 200;
/// A key that is held for this long with no cursor in sight is a player's, not a typist's.
const LONGEST_TAP: u32 = 15;
/// The rest that a game gets between two taps.
const MOST_GAME_REST: u32 = 6;
/// A ZX81 looks for BREAK only between lines, and they can be slow.
const LEAST_DIRECT_FRAMES: u32 = 10;

struct Press {
    keys: Keys,
    /// `None` once it has been let go.
    finger: Option<Finger>,
    is_for_editor: bool,
    /// How long it must still stay down.
    frames_owed: u32,
    frames_waited: u32,
}

#[derive(Default)]
pub struct Typing {
    waiting: VecDeque<Press>,
    down: Vec<Press>,
    direct: Vec<Press>,
    shifts: Vec<(Finger, Keys)>,
    sticks: Vec<(Finger, Joystick)>,
    /// The chord that went up last, and the frames since.
    last: Keys,
    rested: u32,
    /// `None` while a game is running.
    frames_since_cursor: Option<u32>,
    /// The BASIC line in the last frame.
    line: u16,
}

impl Typing {
    fn has_seen_cursor_within(&self, frames: u32) -> bool {
        self.frames_since_cursor
            .is_some_and(|since| since <= frames)
    }

    /// Whether a key pressed now is meant for the editor.
    pub fn is_editing(&self) -> bool {
        self.has_seen_cursor_within(EDITOR_LINGERS)
            || self.waiting.back().is_some_and(|press| press.is_for_editor)
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn press(&mut self, finger: Option<Finger>, meaning: Meaning) {
        let is_for_editor = self.is_editing();
        let press = |keys| Press {
            keys,
            finger,
            is_for_editor,
            frames_owed: LEAST_DIRECT_FRAMES,
            frames_waited: 0,
        };
        match meaning {
            Meaning::Strokes(chords) => {
                let last = chords.len().saturating_sub(1);
                let held = |(index, keys)| Press {
                    finger: finger.filter(|_| index == last),
                    ..press(keys)
                };
                self.waiting
                    .extend(chords.into_iter().enumerate().map(held));
            }
            Meaning::Break(keys) => {
                self.waiting.clear();
                self.direct.push(press(keys));
            }
            Meaning::Direct(keys) => self.direct.push(press(keys)),
            Meaning::Shift(keys) => self.shifts.extend(finger.map(|finger| (finger, keys))),
            Meaning::Stick(moved) => self.sticks.extend(finger.map(|finger| (finger, moved))),
            Meaning::Lacking(_) => {}
        }
    }

    /// Lets go with one finger, or with all. What has been typed still arrives.
    pub fn release(&mut self, finger: Option<Finger>) {
        let is_meant = |own: &Finger| finger.is_none_or(|finger| finger == *own);
        for press in self
            .waiting
            .iter_mut()
            .chain(&mut self.down)
            .chain(&mut self.direct)
        {
            press.finger.take_if(|own| is_meant(own));
        }
        self.shifts.retain(|(own, _)| !is_meant(own));
        self.sticks.retain(|(own, _)| !is_meant(own));
    }

    /// Whether the editor is behind the typist, so that the machine should run faster than life.
    pub fn is_behind(&self, session: &Session) -> bool {
        // After ENTER a game may have begun, and one key is no reason to skip its start.
        let may_be_playing =
            Some(self.last) == session.layout().key("ENTER") && !self.has_seen_cursor_within(0);
        self.waiting.front().is_some_and(|next| next.is_for_editor)
            && (!may_be_playing || self.waiting.len() > 2)
    }

    pub fn joystick(&self, gamepad: Joystick) -> Joystick {
        self.sticks
            .iter()
            .fold(gamepad, |sum, (_, moved)| Joystick {
                up: sum.up | moved.up,
                down: sum.down | moved.down,
                left: sum.left | moved.left,
                right: sum.right | moved.right,
                fire: sum.fire | moved.fire,
            })
    }

    /// The keys for the frame that is about to run.
    pub fn next_frame(&mut self, session: &Session) -> Keys {
        self.follow_cursor(session);
        self.lift_keys(session);
        if self
            .waiting
            .front()
            .is_some_and(|next| self.may_go_down(next, session))
        {
            let next = self.waiting.pop_front();
            self.down.extend(next.map(|press| Press {
                frames_owed: 5,
                ..press
            }));
        }
        self.rested = if self.down.is_empty() {
            self.rested.saturating_add(1)
        } else {
            0
        };
        let shifts = self
            .shifts
            .iter()
            .filter(|_| self.down.is_empty() && !self.is_editing());
        let mut keys = shifts.fold(Keys::NONE, |keys, (_, shift)| keys | *shift);
        for press in self.down.iter_mut().chain(&mut self.direct) {
            press.frames_owed = press.frames_owed.saturating_sub(1);
            keys |= press.keys;
        }
        keys
    }

    fn follow_cursor(&mut self, session: &Session) {
        let shows_cursor = session.editor().is_some();
        let is_new_line = std::mem::replace(&mut self.line, session.current_line()) != self.line;
        let is_held = |press: &Press| press.finger.is_some() && press.frames_waited > LONGEST_TAP;
        let has_entered = Some(self.last) == session.layout().key("ENTER");
        let is_game = || is_new_line || has_entered && self.waiting.iter().any(is_held);
        self.frames_since_cursor = match self.frames_since_cursor {
            _ if shows_cursor => Some(0),
            Some(frames) if frames < MOST_TYPE_AHEAD && !is_game() => Some(frames + 1),
            _ => None,
        };
        // Frames that are hurried through say nothing of how long a finger has been down.
        let is_real_time = !self.is_behind(session);
        for press in &mut self.waiting {
            press.is_for_editor =
                shows_cursor || press.is_for_editor && self.frames_since_cursor.is_some();
            press.frames_waited += u32::from(is_real_time);
        }
    }

    fn lift_keys(&mut self, _: &Session) {
        self.direct
            .retain(|press| press.finger.is_some() || press.frames_owed > 0);
        let must_make_way = self.waiting.front().is_some_and(|next| next.is_for_editor);
        let is_over =
            |press: &mut Press| press.frames_owed == 0 && (press.finger.is_none() || must_make_way);
        let oldest_lifts = self.down.first_mut().is_some_and(is_over);
        self.last = self
            .down
            .extract_if(.., is_over)
            .last()
            .map_or(self.last, |press| press.keys);
        // A ROM that saw two keys at once may have taken neither, so the later one gets its time again.
        if oldest_lifts {
            self.down.iter_mut().for_each(|press| press.frames_owed = 5);
        }
    }

    fn may_go_down(&self, next: &Press, session: &Session) -> bool {
        let rest = if session.model().is_sinclair() { 20 } else { 4 };
        if next.is_for_editor {
            return self.down.is_empty() && self.rested >= rest && self.has_seen_cursor_within(0);
        }
        let is_fresh = next.finger.is_some() && next.keys != self.last;
        match self.down.is_empty() {
            true => is_fresh || self.rested >= rest.min(MOST_GAME_REST),
            false => self
                .down
                .iter()
                .all(|press| press.finger.is_some() && press.frames_owed == 0),
        }
    }
}
