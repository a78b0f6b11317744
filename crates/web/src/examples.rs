//! The bundled games, as text for the editor.

use serde::Serialize;
use tsify::{Ts, Tsify};
use typein_runner::games;
use wasm_bindgen::prelude::*;

use crate::problem::{Result, send_all};
use crate::request::MachineName;

#[derive(Serialize, Tsify)]
pub struct Game {
    name: String,
    title: String,
    about: String,
    /// For each machine that it was written for, its own first.
    listings: Vec<GameListing>,
}

#[derive(Serialize, Tsify)]
pub struct GameListing {
    machine: MachineName,
    text: String,
}

#[wasm_bindgen]
pub fn games() -> Result<Vec<Ts<Game>>> {
    send_all(games::GAMES.iter().map(|game| Game {
        name: game.name.into(),
        title: game.title.into(),
        about: game.about.into(),
        listings: Vec::from_iter(game.models.iter().map(|&model| GameListing {
            machine: model.into(),
            text: game.listing_for(model).into(),
        })),
    }))
}
