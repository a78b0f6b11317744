//! Keys for a machine: held, tapped, or typed when it will take them and at the pace it can follow.

use typein_machines::{Joystick, Keys};

use super::state::{Job, Session};
use crate::error::{Error, Result};
use crate::interpreter::Outlook;
use crate::plan::stroke;
use crate::system::Editor;

/// A key is pressed anyway, once it has waited this long for the editor or for the program.
const EDITOR_SECONDS: u32 = 5;
const PROGRAM_SECONDS: u32 = 60;

impl Session {
    /// From now on the user holds just these keys.
    pub fn set_keys(&mut self, keys: Keys) {
        self.input.held = keys;
        self.taps.has_company = keys != Keys::NONE;
        self.give_input();
    }

    pub fn set_joystick(&mut self, joystick: Joystick) {
        self.input.joysticks[0] = joystick;
        self.give_input();
    }

    pub fn set_second_joystick(&mut self, joystick: Joystick) {
        self.input.joysticks[1] = joystick;
        self.give_input();
    }

    /// All the keys that are down, whoever holds them.
    pub fn keys_down(&self) -> Keys {
        self.input.given
    }

    pub fn chord(&self, names: &str) -> Result<Keys> {
        let lacking = |name| format!("the {} has no key called `{name}`", self.model());
        self.layout()
            .chord(names)
            .map_err(|name| Error::new(lacking(name)))
    }

    /// The chords that type a text.
    pub fn strokes(&self, text: &str) -> Result<Vec<Keys>> {
        self.system().strokes(text)
    }

    fn is_break(&self, keys: Keys) -> bool {
        let system = self.system();
        system
            .facts()
            .keys
            .break_keys
            .iter()
            .any(|names| keys.contains(system.keys(names)))
    }

    /// Queues a press that stays down until the program has read it once. At an editor it is typed.
    pub fn tap(&mut self, keys: Keys) {
        let is_typed = self.interpreter.is_editing(self.machine())
            || self.taps.has_typed_keys()
            || self.is_typing_ahead() && !self.is_break(keys);
        let is_for_program = !is_typed && matches!(self.scene().outlook(), Outlook::Polled(_));
        if self.is_break(keys) && !is_typed && !is_for_program {
            // No line will read it, and it is not to wait behind keys that none has read.
            self.taps.clear();
            self.hold(keys, self.system().facts().keys.down);
            return;
        }
        self.queue_taps([keys], is_typed);
    }

    /// Whether the user goes straight on typing, while the program is on its way to a question.
    fn is_typing_ahead(&mut self) -> bool {
        self.taps.follows_typing(self.machine()) && self.scene().outlook() == Outlook::TooEarly
    }

    pub(super) fn queue_taps(&mut self, chords: impl IntoIterator<Item = Keys>, is_typed: bool) {
        let now = self.frames();
        for keys in chords {
            self.taps.push(keys, is_typed, now);
        }
        if self.may_tap() {
            self.taps
                .press_next(&mut *self.machine, &mut self.interpreter);
        }
        self.give_input();
        self.arm_traps();
    }

    /// Whether the program polls only what the ROM has kept, and so cannot see a key stay down.
    pub fn takes_only_kept_keys(&mut self) -> bool {
        let scene = self.scene();
        let looks = |line| scene.looks(line);
        match scene.outlook() {
            Outlook::Polled(lines) => !lines.into_iter().chain(scene.recent_lines()).any(looks),
            _ => false,
        }
    }

    pub fn has_taps(&self) -> bool {
        !self.taps.is_empty()
    }

    /// Whether an editor is behind its typist, so that the machine may well run faster than life.
    pub fn is_typing_behind(&self) -> bool {
        let is_waiting = self.taps.has_typed_keys() || self.has_jobs() && !self.is_starting;
        is_waiting && self.interpreter.is_editing(self.machine())
    }

    /// Counts the keys and lines that have been given to the machine, other than those held.
    pub fn keys_given(&self) -> u64 {
        self.input.turns + self.taps.presses
    }

    /// Presses keys once, when the machine will take them. BREAK does not wait for the program.
    pub fn press(&mut self, keys: Keys) {
        let is_urgent = self.is_break(keys) && self.editor().is_none();
        self.queue_stroke(keys, !is_urgent);
    }

    fn queue_stroke(&mut self, keys: Keys, waits: bool) {
        let facts = &self.system().facts().keys;
        let up = if keys == self.system().keys("ENTER") {
            facts.up_after_enter
        } else {
            facts.up
        };
        let mut jobs = Vec::from_iter(waits.then_some(Job::AwaitTurn {
            keys,
            frames_waited: 0,
        }));
        jobs.extend(Job::all(stroke(keys, facts.down, up)));
        self.queue(jobs);
    }

    /// Holds keys from now on, for some frames.
    pub fn hold(&mut self, keys: Keys, frames: u32) {
        let up = self.system().facts().keys.up_after_hold;
        self.queue(Job::all(stroke(keys, frames, up)));
    }

    pub fn type_text(&mut self, text: &str) -> Result<()> {
        match self.strokes(text)?[..] {
            // On its own, the ZX81's space may be meant as BREAK.
            [only] => self.press(only),
            ref all => all.iter().for_each(|keys| self.queue_stroke(*keys, true)),
        }
        Ok(())
    }

    /// Enters a command or a program line whose keywords are spelled out.
    pub fn enter(&mut self, line: &str) -> Result<()> {
        let jobs = self.jobs_to_enter(line)?;
        self.queue(jobs);
        Ok(())
    }

    /// Fails if [`Self::enter`] would.
    pub fn check_command(&self, line: &str) -> Result<()> {
        self.jobs_to_enter(line).map(drop)
    }

    pub(super) fn jobs_to_enter(&self, line: &str) -> Result<Vec<Job>> {
        let mut jobs = self.jobs_to_clear_command_line();
        jobs.extend(Job::all(self.system().command(line)?));
        Ok(jobs)
    }

    /// What is entered next is then not joined to what was half typed, or taken for an answer to
    /// `scroll?`. An INPUT is left as it is.
    pub(super) fn jobs_to_clear_command_line(&self) -> Vec<Job> {
        let clear = |session: &mut Self| {
            Ok(match session.editor() {
                Some(Editor::Command | Editor::Question) => {
                    Job::all(session.system().clear_command_line(session.machine()))
                }
                _ => Vec::new(),
            })
        };
        vec![
            Job::AwaitTurn {
                keys: Keys::NONE,
                frames_waited: 0,
            },
            Job::then(clear),
        ]
    }

    /// Whether keys that went down now would get to whoever reads next. [`Keys::NONE`] stands for
    /// a whole line.
    pub(super) fn is_turn_of(&mut self, keys: Keys, frames_waited: u32) -> bool {
        let system = self.system();
        let facts = &system.facts().keys;
        let seconds = if self.editor().is_some() {
            EDITOR_SECONDS
        } else {
            PROGRAM_SECONDS
        };
        if frames_waited >= self.frames_in(seconds) {
            return true;
        }
        if !self.taps.is_empty() {
            return false;
        }
        let is_again = keys == Keys::NONE || self.input.lifted.without(keys) != self.input.lifted;
        let is_rested = !is_again || self.frames() >= self.input.lifted_at + u64::from(facts.rest);
        if self.editor().is_some() {
            self.is_editor_ready() && is_rested
        } else if self.interpreter.is_editing(self.machine()) {
            false
        } else {
            let takes_key = system.takes_key(self.machine());
            let scene = self.scene();
            if scene.is_paused() {
                takes_key
            } else {
                scene.outlook() != Outlook::TooEarly
            }
        }
    }
}
