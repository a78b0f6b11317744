//! Taps: each stays down until the program has read it once, and they wait their turn.
//!
//! A BASIC game reads the keys once a loop, and a loop may take a second. A finger's quick tap
//! would be missed by a slow loop, and counted several times by a quick one.

use std::collections::VecDeque;

use typein_machines::{Keys, Machine};

use crate::interpreter::{Interpreter, Outlook, Reading, Scene};
use crate::notice::Notice;
use crate::processor;
use crate::system::{KeyTrap, System};

/// A tap expires if the program has read none for this long.
const EXPIRY_SECONDS: f64 = 4.0;
/// Likewise for typed text.
const PATIENCE_SECONDS: f64 = 60.0;
/// A key that follows typed text within this time belongs to it.
const TYPING_PAUSE_SECONDS: f64 = 1.0;
/// How long a key is down where its reading cannot be seen: about as long as under a finger.
const FINGER_FRAMES: u64 = 8;
/// A ROM that has noticed a key may look again within this time, before it believes it.
const DEBOUNCE_FRAMES: u64 = 2;

#[derive(Clone, Copy)]
struct Tap {
    keys: Keys,
    /// It is part of a text, so it waits for any reader, INPUT included.
    is_typed: bool,
    made_at: u64,
}

struct Press {
    tap: Tap,
    since: u64,
    way: Way,
}

enum Way {
    /// It is down for this many frames.
    Timed(u64),
    /// It is down until the ROM has kept it, and over when the program takes it from there.
    Kept {
        is_down: bool,
        noticed_at: Option<u64>,
    },
    /// It is down for one pass of the program's loop, as several places there may look for it.
    Shown(Pass),
}

#[derive(Default)]
struct Pass {
    /// It is up for the rest of this line, which has begun to look without it. A key that came
    /// halfway through a look would be seen by some of the line's tests, or seen and not counted.
    is_hidden: bool,
    is_read: bool,
    /// The line that saw it first.
    first_line: Option<usize>,
    /// The places that have seen the key: in the program's text, and in the code that asked.
    places: Vec<[u16; 2]>,
    /// The place of the last trap. An interrupt may come between a trap and its instruction, and
    /// then that springs twice.
    last_trap: Option<[u16; 2]>,
    /// The loop's lines that look at the keys, and have not had their turn.
    lines_to_come: Vec<usize>,
}

/// How a press comes to its end.
enum End {
    Read,
    /// It goes back to the head of the queue.
    Unread,
}

pub(crate) struct Taps {
    system: &'static dyn System,
    queue: VecDeque<Tap>,
    press: Option<Press>,
    /// The frame in which a key last went up, and that in which one was last read.
    lifted_at: u64,
    read_at: u64,
    /// The frame in which a key of a text last went down.
    typed_at: Option<u64>,
    /// How many have gone down.
    pub presses: u64,
    /// Whether the user holds keys too, which the ROM must then not be made to forget.
    pub has_company: bool,
}

impl Taps {
    pub fn new(system: &'static dyn System) -> Self {
        Self {
            system,
            queue: VecDeque::new(),
            press: None,
            lifted_at: 0,
            read_at: 0,
            typed_at: None,
            presses: 0,
            has_company: false,
        }
    }

    pub fn push(&mut self, keys: Keys, is_typed: bool, now: u64) {
        self.queue.push_back(Tap {
            keys,
            is_typed,
            made_at: now,
        });
    }

    pub fn clear(&mut self) {
        *self = Self {
            presses: self.presses,
            ..Self::new(self.system)
        };
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty() && self.press.is_none()
    }

    /// Whether typed text is waiting behind the key that is down.
    pub fn has_typed_keys(&self) -> bool {
        self.queue.back().is_some_and(|tap| tap.is_typed)
    }

    pub fn follows_typing(&self, machine: &dyn Machine) -> bool {
        let bench = machine.bench();
        let pause = (TYPING_PAUSE_SECONDS * bench.frames_per_second()) as u64;
        self.typed_at
            .is_some_and(|then| bench.frames < then + pause)
    }

    /// The keys that are down.
    pub fn keys(&self) -> Keys {
        match &self.press {
            None
            | Some(Press {
                way:
                    Way::Kept { is_down: false, .. }
                    | Way::Shown(Pass {
                        is_hidden: true, ..
                    }),
                ..
            }) => Keys::NONE,
            Some(press) => press.tap.keys,
        }
    }

    /// The addresses at which [`Self::on_trap`] is to be called for now.
    pub fn traps(&self) -> &'static [(u16, KeyTrap)] {
        match &self.press {
            None
            | Some(Press {
                way: Way::Timed(_), ..
            }) => &[],
            Some(_) => self.system.facts().keys.traps,
        }
    }

    fn end(&mut self, end: End, machine: &mut dyn Machine) {
        let Some(press) = self.press.take() else {
            return;
        };
        self.lifted_at = machine.bench().frames;
        if !matches!(press.way, Way::Timed(_)) && !self.has_company {
            self.system.forget_keys(machine);
        }
        match end {
            End::Read => self.read_at = self.lifted_at,
            End::Unread => self.queue.push_front(press.tap),
        }
    }

    /// Ends the press, whether the program has read it or not.
    fn interrupt(&mut self, machine: &mut dyn Machine) {
        match &self.press {
            Some(Press {
                way: Way::Timed(_), ..
            }) => {}
            Some(Press {
                way: Way::Shown(Pass { is_read: true, .. }),
                ..
            }) => {
                self.end(End::Read, machine);
            }
            Some(Press {
                way:
                    Way::Kept {
                        noticed_at: Some(_),
                        ..
                    },
                ..
            }) if self.kept_keys(machine) == Some(0) => self.end(End::Read, machine),
            _ => self.end(End::Unread, machine),
        }
    }

    /// What was meant for a game is not to spill into a line of text.
    fn make_way_for_editor(&mut self, machine: &mut dyn Machine) {
        self.interrupt(machine);
        self.queue.retain(|tap| tap.is_typed);
    }

    fn kept_keys(&self, machine: &dyn Machine) -> Option<u8> {
        self.system
            .facts()
            .keys
            .kept_key
            .map(|address| machine.peek(address))
    }

    /// Follows the key through the ROM's keeping.
    fn follow_kept_key(&mut self, machine: &mut dyn Machine) {
        let Some(kept) = self.kept_keys(machine) else {
            return;
        };
        let is_noticed = self.system.has_noticed_keys(machine);
        let now = machine.bench().frames;
        match self.press.as_mut().map(|press| &mut press.way) {
            Some(Way::Kept {
                is_down,
                noticed_at,
            }) => {
                *noticed_at = noticed_at.or(is_noticed.then_some(now));
                *is_down &= noticed_at.is_none_or(|then| kept == 0 && now < then + DEBOUNCE_FRAMES);
                if !*is_down && kept == 0 {
                    self.end(End::Read, machine);
                }
            }
            Some(Way::Shown(pass)) => pass.is_read |= is_noticed && kept == 0,
            _ => {}
        }
    }

    fn has_expired(&self, tap: Tap, machine: &dyn Machine) -> bool {
        let bench = machine.bench();
        let frames = bench.frames.saturating_sub(tap.made_at.max(self.read_at));
        let seconds = if tap.is_typed {
            PATIENCE_SECONDS
        } else {
            EXPIRY_SECONDS
        };
        frames as f64 > seconds * bench.frames_per_second()
    }

    /// After each frame. `may_press` is false while the session types on its own.
    pub fn on_frame(
        &mut self,
        machine: &mut dyn Machine,
        interpreter: &mut Interpreter,
        may_press: bool,
    ) -> Option<Notice> {
        if self.is_empty() {
            return None;
        }
        self.follow_kept_key(machine);
        self.tend_press(machine, interpreter);
        if interpreter.editor().is_some() {
            self.make_way_for_editor(machine);
        }
        let mut lost_text = 0;
        while let Some(&tap) = self.queue.front()
            && self.press.is_none()
            && self.has_expired(tap, machine)
        {
            self.queue.pop_front();
            lost_text += usize::from(tap.is_typed);
        }
        if may_press {
            self.press_next(machine, interpreter);
        }
        (lost_text > 0).then_some(Notice::PasteNotTaken { keys: lost_text })
    }

    fn tend_press(&mut self, machine: &mut dyn Machine, interpreter: &mut Interpreter) {
        let Some(press) = &self.press else { return };
        let frames = machine.bench().frames - press.since;
        if let Way::Timed(length) = press.way {
            if frames >= length {
                self.end(End::Read, machine);
            }
        } else if frames >= FINGER_FRAMES && interpreter.runs_machine_code(machine) {
            self.end(End::Read, machine);
        } else if self.has_expired(press.tap, machine)
            || interpreter.scene(machine).running_statement() == Some(Reading::Waits)
        {
            self.interrupt(machine);
        }
    }

    /// Puts the next tap down, if it is its turn.
    pub fn press_next(&mut self, machine: &mut dyn Machine, interpreter: &mut Interpreter) {
        let now = machine.bench().frames;
        let is_rested = now >= self.lifted_at + u64::from(self.system.facts().keys.rest);
        if self.press.is_some() || self.queue.is_empty() || !is_rested {
            return;
        }
        let Some(way) = self.way_in(machine, interpreter) else {
            return;
        };
        if self.kept_keys(machine) == Some(0) && !matches!(way, Way::Timed(_)) && !self.has_company
        {
            // The ROM may not have looked since this key was last let go.
            self.system.forget_keys(machine);
        }
        let Some(tap) = self.queue.pop_front() else {
            return;
        };
        self.typed_at = tap.is_typed.then_some(now);
        self.press = Some(Press {
            tap,
            since: now,
            way,
        });
        self.presses += 1;
    }

    /// How a key would get to the program now; `None` if it would be lost.
    fn way_in(&self, machine: &dyn Machine, interpreter: &mut Interpreter) -> Option<Way> {
        let keys = &self.system.facts().keys;
        if interpreter.is_editing(machine) {
            return interpreter
                .is_editor_ready(machine)
                .then_some(Way::Timed(keys.down.into()));
        }
        if interpreter.runs_machine_code(machine) {
            return Some(Way::Timed(FINGER_FRAMES));
        }
        let scene = interpreter.scene(machine);
        let lines = match scene.outlook() {
            Outlook::TooEarly => return None,
            Outlook::Unknown if scene.is_paused() && !self.system.takes_key(machine) => {
                return None;
            }
            Outlook::Unknown => return Some(Way::Timed(FINGER_FRAMES)),
            Outlook::Polled(lines) => lines,
        };
        let looks = |line: &usize| scene.looks(*line);
        let mut lines_to_come = Vec::new();
        if lines.iter().any(|line| scene.wait_loop(*line).is_none()) {
            lines_to_come.extend(scene.recent_lines().filter(looks));
        }
        Some(if lines.iter().any(looks) || !lines_to_come.is_empty() {
            Way::Shown(Pass {
                is_hidden: scene.line().as_ref().is_some_and(looks) && !scene.is_paused(),
                lines_to_come,
                ..Pass::default()
            })
        } else {
            Way::Kept {
                is_down: true,
                noticed_at: None,
            }
        })
    }

    /// A line of the program is about to run.
    pub fn on_line(&mut self, machine: &mut dyn Machine, interpreter: &mut Interpreter) {
        let Some(Press {
            way: Way::Shown(pass),
            ..
        }) = &mut self.press
        else {
            return;
        };
        let scene = interpreter.scene(machine);
        let Some(line) = scene.line() else { return };
        pass.is_hidden = false;
        if pass.is_read {
            pass.lines_to_come.retain(|own| *own != line);
        }
        let has_gone_round = pass.is_read && pass.lines_to_come.is_empty();
        let asks = scene.readings(line).contains(&Reading::Input);
        if (has_gone_round || asks) && !scene.polls(line) {
            self.interrupt(machine);
        }
    }

    pub fn on_trap(
        &mut self,
        trap: &KeyTrap,
        machine: &mut dyn Machine,
        interpreter: &mut Interpreter,
    ) {
        self.follow_kept_key(machine);
        let caller = processor::return_address(machine);
        let scene = interpreter.scene(machine);
        let end = match trap {
            KeyTrap::LineInput => return self.make_way_for_editor(machine),
            KeyTrap::Scan { background } if background.contains(&caller) => None,
            _ if self.has_sprung_again([scene.text_pointer(), caller]) => None,
            KeyTrap::Scan { .. } => self.before_look(&scene, caller, true),
            KeyTrap::NextCharacter { tokens } => {
                let is_look = tokens.contains(&machine.peek(scene.text_pointer()))
                    && scene.line().is_some_and(|line| scene.looks(line));
                let is_visible = self.system.has_noticed_keys(machine);
                is_look
                    .then(|| self.before_look(&scene, caller, is_visible))
                    .flatten()
            }
        };
        if let Some(end) = end {
            self.end(end, machine);
        }
    }

    fn has_sprung_again(&mut self, place: [u16; 2]) -> bool {
        match self.press.as_mut().map(|press| &mut press.way) {
            Some(Way::Shown(pass)) => pass.last_trap.replace(place) == Some(place),
            _ => false,
        }
    }

    /// The program is about to look at the keys. Tells if it is not to see this one.
    fn before_look(&mut self, scene: &Scene, caller: u16, is_visible: bool) -> Option<End> {
        let Way::Shown(pass) = &mut self.press.as_mut()?.way else {
            return None;
        };
        pass.is_hidden |= !is_visible;
        if pass.is_hidden {
            return None;
        }
        let place = [scene.text_pointer(), caller];
        if let Some(line) = scene.line() {
            if scene.waits_for_release(line) {
                return Some(if pass.is_read { End::Read } else { End::Unread });
            }
            let is_elsewhere = pass.first_line.get_or_insert(line) != &line;
            if is_elsewhere && scene.waits_for_any_key(line) {
                return Some(End::Read);
            }
            pass.lines_to_come.retain(|own| *own != line);
        }
        if pass.places.contains(&place) {
            return Some(End::Read);
        }
        pass.places.push(place);
        pass.is_read = true;
        None
    }
}
