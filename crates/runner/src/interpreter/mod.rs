//! Follows a machine's BASIC from outside: which lines run, and whether its editor is waiting.
//!
//! It reads only system variables and the program's text, so it works with any ROM.

mod outline;
mod reading;
mod scene;
mod visits;

use typein_machines::Machine;

use crate::system::{Editor, System};
use outline::Outline;
use reading::Moment;
pub(crate) use reading::Reading;
pub(crate) use scene::{Outlook, Scene};
use visits::Visits;

/// The editor may take this long over a key or a command, with no cursor to show for it.
const MOST_EDITOR_FRAMES: u64 = 150;
/// A real cursor blinks or moves within this many frames.
const MOST_STILL_FRAMES: u32 = 45;
/// The editor has finished drawing once it has been seen this often.
const STEADY_FRAMES: u32 = 2;
/// A call of machine code that lasts this long has taken over from BASIC.
const TAKEOVER_FRAMES: u64 = 10;

pub(crate) struct Interpreter {
    system: &'static dyn System,
    outline: Option<Outline>,
    visits: Visits,
    has_begun_line: bool,
    editor: Option<Editor>,
    editor_frames: u32,
    /// The last frame with the editor, unless the program has run since.
    editor_seen: Option<u64>,
    cursor_look: Option<[u8; 2]>,
    /// For how long the cursor is still trusted without blinking.
    trusted_frames: u32,
}

impl Interpreter {
    pub fn new(system: &'static dyn System) -> Self {
        Self {
            system,
            outline: None,
            visits: Visits::default(),
            has_begun_line: false,
            editor: None,
            editor_frames: 0,
            editor_seen: None,
            cursor_look: None,
            trusted_frames: 0,
        }
    }

    pub fn scene<'a>(&'a mut self, machine: &'a dyn Machine) -> Scene<'a> {
        let place = self.system.program(machine);
        self.outline.take_if(|outline| !outline.lies_at(&place));
        Scene {
            moment: Moment::new(self.system, machine),
            outline: self
                .outline
                .get_or_insert_with(|| Outline::read(self.system, machine)),
            visits: &self.visits,
        }
    }

    /// The variable with the current line has been written. Gives the line, if the program has it.
    pub fn on_line(&mut self, machine: &dyn Machine) -> Option<u16> {
        self.scene(machine).line()?;
        let line = self.system.current_line(machine);
        self.visits.note(line, machine.bench().frames);
        self.has_begun_line = true;
        self.editor = None;
        self.editor_seen = None;
        self.trusted_frames = 0;
        self.cursor_look = None;
        Some(line)
    }

    pub fn on_frame(&mut self, machine: &mut dyn Machine) {
        let is_running = std::mem::take(&mut self.has_begun_line);
        let editor = if is_running {
            None
        } else {
            self.system.editor(machine)
        };
        self.editor = editor.filter(|_| self.is_cursor_real(machine));
        self.editor_frames = match self.editor {
            Some(_) => self.editor_frames.saturating_add(1),
            None => 0,
        };
        if self.editor.is_some() {
            self.editor_seen = Some(machine.bench().frames);
        }
        if self.editor == Some(Editor::Command) {
            // An edit need not change the program's length.
            self.outline = None;
        }
    }

    fn is_cursor_real(&mut self, machine: &dyn Machine) -> bool {
        let look = self.system.doubtful_cursor(machine);
        let before = std::mem::replace(&mut self.cursor_look, look);
        self.trusted_frames = match (before, look) {
            (_, None) => MOST_STILL_FRAMES,
            (Some(before), Some(look)) if before != look => MOST_STILL_FRAMES,
            _ => self.trusted_frames.saturating_sub(1),
        };
        self.trusted_frames > 0
    }

    pub fn editor(&self) -> Option<Editor> {
        self.editor
    }

    /// The editor is waiting, and would take a key.
    pub fn is_editor_ready(&self, machine: &dyn Machine) -> bool {
        self.editor.is_some()
            && self.editor_frames >= STEADY_FRAMES
            && self.system.takes_key(machine)
    }

    /// The editor is waiting, or is busy with what was last typed.
    pub fn is_editing(&self, machine: &dyn Machine) -> bool {
        let now = machine.bench().frames;
        self.editor_seen
            .is_some_and(|seen| now < seen + MOST_EDITOR_FRAMES)
    }

    /// A program has been started by other means than the user's typing.
    pub fn on_start(&mut self, frame: u64) {
        self.visits.note_start(frame);
        self.editor_seen = self.editor_seen.filter(|_| self.editor.is_some());
    }

    pub fn runs_machine_code(&mut self, machine: &dyn Machine) -> bool {
        let is_stopped = machine.bench().frames >= self.visits.latest.frame + TAKEOVER_FRAMES;
        if !is_stopped || self.is_editing(machine) {
            return false;
        }
        let scene = self.scene(machine);
        scene
            .line()
            .is_none_or(|line| scene.readings(line).contains(&Reading::MachineCode))
    }
}
