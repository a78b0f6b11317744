//! What the engine throws: a message for a person, with the ways forward.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

use crate::request::{Choice, Request};

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Serialize, Tsify)]
pub struct Problem {
    title: String,
    faults: Vec<Fault>,
    choices: Vec<Choice>,
}

#[derive(Serialize, Tsify)]
pub struct Fault {
    message: String,
    #[tsify(optional)]
    hint: Option<String>,
    #[tsify(optional)]
    excerpt: Option<Excerpt>,
}

/// A line of the user's text, in three parts.
#[derive(Serialize, Tsify)]
pub struct Excerpt {
    before: String,
    marked: String,
    after: String,
}

impl Problem {
    pub fn new(title: &str, cause: impl std::fmt::Display) -> Self {
        typein_player::Problem::new(title, cause).into()
    }

    /// A file that was opened with `request`, with a button for each other way to open it.
    pub fn of_opening(problem: typein_player::Problem, request: &Request) -> Self {
        Self {
            choices: request.offer(&problem.choices),
            ..problem.into()
        }
    }
}

impl From<typein_player::Problem> for Problem {
    fn from(problem: typein_player::Problem) -> Self {
        Self {
            title: problem.title,
            faults: problem.faults.into_iter().map(Fault::from).collect(),
            choices: Vec::new(),
        }
    }
}

impl From<typein_player::Fault> for Fault {
    fn from(fault: typein_player::Fault) -> Self {
        let message = fault.to_string();
        let excerpt = fault.excerpt.map(|excerpt| {
            let part = |range: std::ops::Range<usize>| {
                excerpt.text.get(range).unwrap_or_default().to_string()
            };
            Excerpt {
                before: part(0..excerpt.marked.start),
                marked: part(excerpt.marked.clone()),
                after: part(excerpt.marked.end..excerpt.text.len()),
            }
        });
        Self {
            message,
            hint: fault.hint,
            excerpt,
        }
    }
}

impl From<typein_runner::Error> for Problem {
    fn from(error: typein_runner::Error) -> Self {
        Self::new("That cannot be done", error)
    }
}

impl From<tsify::Error> for Problem {
    fn from(error: tsify::Error) -> Self {
        Self::new("The page and its engine do not fit", error)
    }
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        serde_wasm_bindgen::to_value(&problem).unwrap_or_else(Self::from)
    }
}

/// Hands a value to JavaScript.
pub fn send<T: Tsify + Serialize>(value: T) -> Result<Ts<T>> {
    Ok(value.into_ts()?)
}

pub fn send_all<T: Tsify + Serialize>(values: impl IntoIterator<Item = T>) -> Result<Vec<Ts<T>>> {
    values.into_iter().map(send).collect()
}
