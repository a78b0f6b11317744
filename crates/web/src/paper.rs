//! The printer's paper.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::machine::{Machine, Picture};
use crate::problem::{Result, send};

/// A long roll would be too tall for a canvas. The files hold all of it.
const MOST_LINES_SHOWN: usize = 200;

#[wasm_bindgen]
impl Machine {
    /// It changes whenever something is printed, and is 0 while the paper is blank.
    #[wasm_bindgen(js_name = paperUsed)]
    pub fn paper_used(&self) -> usize {
        self.player.session().paper_used()
    }

    /// The end of the paper.
    #[wasm_bindgen(js_name = paperPicture)]
    pub fn paper_picture(&self) -> Result<Ts<Picture>> {
        let mut paper = self.player.session().paper();
        paper.keep_last(MOST_LINES_SHOWN);
        let picture = paper.picture();
        let pixels = picture
            .dots
            .iter()
            .flat_map(|&dot| [dot, dot, dot, u8::MAX]);
        send(Picture {
            width: picture.width,
            height: picture.height,
            pixel_aspect: 1.0,
            rgba: pixels.collect(),
        })
    }

    /// A picture if the name ends in `.png`, and otherwise text.
    #[wasm_bindgen(js_name = paperFile)]
    pub fn paper_file(&self, name: &str) -> Result<Vec<u8>> {
        Ok(self.player.session().paper().file_for(name.as_ref())?)
    }

    #[wasm_bindgen(js_name = tearOffPaper)]
    pub fn tear_off_paper(&mut self) {
        self.player.session_mut().tear_off_paper();
    }
}
