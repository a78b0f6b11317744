//! A file that has been opened, and what can be made of it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use typein_basic::Findings;
use typein_media::Format;
use typein_model::Model;
use typein_page::Page;
use typein_player::Opened;
use typein_runner::{Content, Loaded, Options};
use wasm_bindgen::prelude::*;

use crate::machine::Machine;
use crate::problem::{Problem, Result, send};
use crate::request::{Choice, MachineName, Request};

#[wasm_bindgen]
pub struct Program {
    pub(crate) opened: Opened,
    pub(crate) request: Request,
    /// The file, if it came from one.
    pub(crate) original: Option<Vec<u8>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Details {
    machine: MachineName,
    /// A tape, disk, cartridge or snapshot, rather than text.
    is_image: bool,
    /// The listing that runs, if it is a port.
    #[tsify(optional)]
    port: Option<String>,
    notes: Vec<Note>,
}

#[derive(Serialize, Tsify)]
pub struct Note {
    text: String,
    choices: Vec<Choice>,
}

impl Program {
    pub(crate) fn by(
        name: &str,
        request: Ts<Request>,
        load: impl FnOnce(&Options, &mut Findings) -> typein_runner::Result<Loaded>,
    ) -> Result<Self> {
        let request = request.to_rust()?;
        let options = options_of(&request)?;
        let opened = Opened::by(name, &options, |findings| load(&options, findings));
        Ok(Self {
            opened: opened.map_err(|problem| Problem::of_opening(problem, &request))?,
            request,
            original: None,
        })
    }

    fn first_program(&self) -> Result<typein_basic::Program> {
        let Opened {
            loaded, options, ..
        } = &self.opened;
        Ok(typein_page::first_program(loaded, options)?)
    }
}

pub fn options_of(request: &Request) -> Result<Options> {
    let unknown = |cause| Problem::new("The player has an attribute that it does not know", cause);
    request.options().map_err(unknown)
}

#[wasm_bindgen]
impl Program {
    #[wasm_bindgen(js_name = ofText)]
    pub fn of_text(name: &str, text: &str, request: Ts<Request>) -> Result<Self> {
        Self::by(name, request, |options, findings| {
            Loaded::of_text(name, text, options, findings)
        })
    }

    /// A machine with no program.
    pub fn prompt(request: Ts<Request>) -> Result<Self> {
        Self::by("the machine", request, |options, _| {
            Ok(Loaded::prompt(options.model.unwrap_or(Model::ALL[0])))
        })
    }

    pub fn start(&self, seed: u32) -> Result<Machine> {
        let opened = &self.opened;
        Machine::start(opened.loaded.clone(), opened.options.clone(), seed)
    }

    pub fn details(&self) -> Result<Ts<Details>> {
        let loaded = &self.opened.loaded;
        let ported = loaded.prepared().filter(|own| own.listing != own.original);
        let note = |note: &typein_player::Note| Note {
            text: note.text.clone(),
            choices: self.request.offer(&note.choices),
        };
        send(Details {
            machine: loaded.model.into(),
            is_image: loaded.disk.is_some()
                || !matches!(loaded.content, Content::Listing(_) | Content::Prompt),
            port: ported.map(|prepared| prepared.listing.to_string()),
            notes: self.opened.remarks.iter().map(note).collect(),
        })
    }

    /// A document's lines, or the BASIC that is in memory once an image has started.
    pub fn listing(&self) -> Result<String> {
        Ok(match self.opened.loaded.prepared() {
            Some(prepared) => prepared.original.to_string(),
            None => typein_basic::list(&self.first_program()?).to_string(),
        })
    }

    /// By their names in a `KeyboardEvent`.
    #[wasm_bindgen(js_name = keysRead)]
    pub fn keys_read(&self) -> Vec<String> {
        let program = self.first_program();
        program.map_or(Vec::new(), |program| typein_page::keys_read(&program))
    }

    pub fn tape(&self, name: &str, extension: &str) -> Result<Vec<u8>> {
        let loaded = &self.opened.loaded;
        let failed = |cause: &dyn std::fmt::Display| Problem::new("No tape can be made", cause);
        let format = Format::of(loaded.model, extension).ok_or_else(|| failed(&extension))?;
        let tape = loaded.to_tape(name, self.opened.options.ram);
        typein_media::write(&tape.map_err(|error| failed(&error))?, format)
            .map_err(|error| failed(&error))
    }

    /// The one-file page.
    pub fn page(&self, template: &str, title: &str) -> Result<String> {
        let page = Page {
            title,
            about: "",
            loaded: &self.opened.loaded,
            options: &self.opened.options,
            original: self.original.as_deref(),
        };
        typein_page::fill(template, &page)
            .map_err(|error| Problem::new("No page can be made", error))
    }
}

#[wasm_bindgen(js_name = usualFormat)]
pub fn usual_format(machine: Ts<MachineName>) -> Result<String> {
    let mut extensions = Format::extensions(machine.to_rust()?.into());
    Ok(extensions.next().unwrap_or_default().into())
}
