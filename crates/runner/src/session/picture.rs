//! Draws the picture of a machine that is standing still.

use typein_machines::Stop;
use typein_model::Artefacts;

use super::state::Session;
use crate::capture::Still;
use crate::error::{Error, Result};
use crate::processor;

/// A frame that is under way, a whole one, and one for a ZX81's picture to find its sync.
const FRAMES: u32 = 3;

impl Session {
    pub fn artefacts(&self) -> Artefacts {
        self.machine.bench().picture.artefacts
    }

    pub fn set_artefacts(&mut self, artefacts: Artefacts) {
        self.machine.bench_mut().picture.artefacts = artefacts;
    }

    /// Turns drawing on, and draws the picture as it is now without letting time pass.
    pub fn draw_picture(&mut self) {
        self.draw(false);
    }

    /// Likewise, but with the program held, so that nothing shows of what it is about to print.
    pub fn draw_picture_of_memory(&mut self) {
        self.draw(true);
    }

    fn draw(&mut self, holds_program: bool) {
        let now = self.machine.store();
        if holds_program {
            let scratch = self.system().facts().scratch;
            processor::spin_at(self.machine_mut(), scratch);
        }
        let bench = self.machine.bench_mut();
        let speaker = std::mem::take(&mut bench.speaker);
        let recorder = bench.deck.swap_recorder(None);
        // A stop that is due belongs to the time that is really run.
        let traps = std::mem::take(&mut bench.traps);
        let printed = bench.printer.paper.len();
        bench.picture.set_wanted(true);
        for _ in 0..FRAMES {
            while self.machine.run() != Stop::FrameEnd {}
        }
        self.become_machine(&now);
        let bench = self.machine.bench_mut();
        bench.speaker = speaker;
        bench.deck.swap_recorder(recorder);
        bench.traps = traps;
        bench.printer.paper.truncate(printed);
    }

    /// The picture as a PNG file.
    pub fn screenshot(&mut self) -> Result<Vec<u8>> {
        self.draw_picture();
        let still = Still::of(&self.machine.bench().picture);
        still
            .png()
            .map_err(|error| Error::new(format!("there is no picture: {error}")))
    }
}
