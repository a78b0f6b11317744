//! Tells whether a machine is taking typed text, at its prompt or in an INPUT.

use typein_model::Model;

use crate::Session;
use crate::system::{coco, vic20};

/// A real cursor blinks or moves within this many frames. A game's memory may only look like one.
const MOST_STILL_FRAMES: u32 = 45;

#[derive(Default)]
pub struct CursorWatch {
    look: [u8; 2],
    still_frames: u32,
}

impl CursorWatch {
    /// To be asked once a frame.
    pub fn is_editing(&mut self, session: &Session) -> bool {
        let machine = session.machine();
        let shows_cursor = session.system().shows_cursor(machine);
        let look = match session.model() {
            Model::Zx81 => return shows_cursor || session.report().is_some(),
            Model::Spectrum => {
                return shows_cursor || session.report().is_some() || session.shows_banner();
            }
            Model::Coco => [coco::cursor_cell(machine), machine.peek(coco::CURSOR + 1)],
            Model::Vic20 => [
                machine.peek(vic20::CURSOR_INVERTED),
                machine.peek(vic20::COLUMN),
            ],
        };
        let is_still = std::mem::replace(&mut self.look, look) == look && shows_cursor;
        self.still_frames = if is_still {
            self.still_frames.saturating_add(1)
        } else {
            0
        };
        shows_cursor && self.still_frames < MOST_STILL_FRAMES
    }
}

impl Session {
    /// A Spectrum that has just been switched on shows no cursor, only a line at the bottom.
    fn shows_banner(&self) -> bool {
        let is_blank = |row| self.system().row_text(self.machine(), row).is_empty();
        self.system().program(self.machine()).is_empty() && !is_blank(23) && (0..23).all(is_blank)
    }
}
