//! What the user has said about a document, and what else they could say.

use typein_model::Model;

use crate::Source;
use crate::spelling::Escapes;

#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The file's name without its folder; `-` for standard input.
    pub name: String,
    pub model: Option<Model>,
    pub from: Option<Source>,
    pub no_port: bool,
    pub escapes: Escapes,
    /// Which of several listings, from 1.
    pub listing: Option<usize>,
}

/// Another way to take a document: a flag in a terminal, a button elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Machine(Model),
    Listing {
        /// From 1.
        number: usize,
        file_line: usize,
        /// Its heading, or else its first line.
        title: String,
    },
    From(Source),
    Escapes(Escapes),
    Port,
    NoPort,
}

impl Choice {
    /// The words for a button.
    pub fn label(&self) -> String {
        match self {
            Self::Machine(model) => format!("Run on the {model}"),
            Self::Listing { number, title, .. } => format!("Listing {number}: {title}"),
            Self::From(source) => format!("Port from {source}"),
            Self::Escapes(Escapes::None) => "Read without escapes".into(),
            Self::Escapes(escapes) => format!("Read the escapes as {} does", escapes.name()),
            Self::Port => "Port it".into(),
            Self::NoPort => "Run it as it is".into(),
        }
    }
}

impl Request {
    pub fn choose(&mut self, choice: &Choice) {
        match *choice {
            Choice::Machine(model) => self.model = Some(model),
            Choice::Listing { number, .. } => self.listing = Some(number),
            Choice::From(source) => self.from = Some(source),
            Choice::Escapes(escapes) => self.escapes = escapes,
            Choice::Port => self.no_port = false,
            Choice::NoPort => self.no_port = true,
        }
    }
}
