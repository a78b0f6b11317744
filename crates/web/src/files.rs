//! Opens any file that typein reads.

use tsify::Ts;
use typein_basic::Findings;
use typein_page::PlainImage;
use typein_runner::{Error, Loaded, games};
use wasm_bindgen::prelude::*;

use crate::machine::NamedBytes;
use crate::problem::{Result, send};
use crate::program::{Program, options_of};
use crate::request::Request;

#[wasm_bindgen]
impl Program {
    pub fn open(name: &str, bytes: Vec<u8>, request: Ts<Request>) -> Result<Self> {
        let program = Self::by(name, request, |options, findings| {
            Loaded::of_bytes(name, &bytes, options, findings)
        })?;
        Ok(Self {
            original: Some(bytes),
            ..program
        })
    }

    pub fn game(name: &str, request: Ts<Request>) -> Result<Self> {
        Self::by(name, request, |options, findings| {
            let names = Vec::from_iter(games::GAMES.iter().map(|game| game.name));
            let unknown = || Error::new(format!("the games are {}", names.join(", ")));
            Loaded::game(games::named(name).ok_or_else(unknown)?, options, findings)
        })
    }

    /// As an image that any engine's machine can take in.
    pub fn medium(&self) -> Result<Ts<NamedBytes>> {
        let opened = &self.opened;
        let PlainImage { name, bytes, .. } =
            PlainImage::of(&opened.loaded, &opened.options, self.original.as_deref())?;
        send(NamedBytes { name, bytes })
    }
}

/// A document's listing, for the editor: all of a file that is nothing else, with its comments,
/// and otherwise the lines that are found in it. Nothing if there are none.
#[wasm_bindgen(js_name = documentText)]
pub fn document_text(name: &str, bytes: &[u8], request: Ts<Request>) -> Result<Option<String>> {
    let options = options_of(&request.to_rust()?)?;
    let found = typein_reader::read(
        bytes,
        &options.request(name),
        false,
        &mut Findings::default(),
    );
    let Some(lines) = found.map(|document| document.listing.to_string()) else {
        return Ok(None);
    };
    let text = typein_reader::decode(bytes).text;
    let mut findings = Findings::default();
    let plain = typein_reader::read_text(&text, &options.request("listing.bas"), &mut findings);
    let is_whole = plain.is_some_and(|document| document.listing.to_string() == lines)
        && findings.diagnostics.is_empty()
        && !text.trim_start().starts_with('<');
    Ok(Some(if is_whole { text } else { lines }))
}
