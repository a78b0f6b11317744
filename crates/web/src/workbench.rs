//! What an engine with a reader can do to a running machine.

use std::time::Duration;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::machine::Machine;
use crate::problem::{Result, send};
use crate::request::MachineName;

/// Less than the gap after which a player lets time go.
const STEP: Duration = Duration::from_millis(100);

#[derive(Serialize, Tsify)]
pub struct ProgramInMemory {
    machine: MachineName,
    text: String,
}

#[wasm_bindgen]
impl Machine {
    pub fn paste(&mut self, text: &str) -> Result<()> {
        Ok(self.player.paste(text)?)
    }

    pub fn listing(&self) -> Result<Ts<ProgramInMemory>> {
        send(ProgramInMemory {
            machine: self.player.model().into(),
            text: self.player.program_text(),
        })
    }

    /// A PNG file.
    pub fn screenshot(&mut self) -> Result<Vec<u8>> {
        Ok(self.player.session_mut().screenshot()?)
    }

    /// Lets this many seconds pass at once, in silence.
    pub fn skip(&mut self, seconds: u32) {
        for _ in 0..Duration::from_secs(seconds.into()).div_duration_f64(STEP) as u32 {
            self.player.advance(STEP, 0.0, &mut || true);
        }
    }
}
