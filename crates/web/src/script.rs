//! Plays a script on a running machine.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use typein_player::Action;
use typein_runner::Files;
use typein_runner::script::{Rules, Script, ScriptRun};
use wasm_bindgen::prelude::*;

use crate::machine::Machine;
use crate::problem::{Problem, Result};

struct NoFiles;

const NO_FILES: &str = "a script in a browser has no files";

impl Files for NoFiles {
    fn open(&self, _: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        Err(io::Error::other(NO_FILES))
    }

    fn names_in(&self, _: &Path) -> Vec<String> {
        Vec::new()
    }

    fn write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(io::Error::other(NO_FILES))
    }
}

#[wasm_bindgen]
impl Machine {
    /// Starts afresh, plays the script's first test, and pauses.
    #[wasm_bindgen(js_name = runScript)]
    pub fn run_script(&mut self, text: &str, seed: u32) -> Result<()> {
        let script = Script::parse(Path::new("script"), text)?;
        self.restart(seed)?;
        let files: Arc<dyn Files> = Arc::new(NoFiles);
        let session = self.player.session_mut();
        session.finish()?;
        let played = ScriptRun::new(session, &files, Rules::default()).play(&script.tests[0]);
        session.draw_picture();
        self.player.perform(Action::Pause);
        played.map_err(|failure| {
            let title = format!("The script fails at its line {}", failure.line);
            Problem::new(&title, failure.message)
        })
    }
}
