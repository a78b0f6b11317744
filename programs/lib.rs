//! The bundled games.

use typein_model::Model;

pub struct Game {
    /// What `typein run` calls it.
    pub name: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    /// The machines that it was written for.
    pub models: &'static [Model],
    pub listing: &'static str,
}

pub static GAMES: [Game; 4] = [
    Game {
        name: "lightsout",
        title: "Lights Out",
        about: "Turn off all 25 lights",
        models: &[Model::Vic20, Model::Coco],
        listing: include_str!("LIGHTSOUT.BAS"),
    },
    Game {
        name: "searchlight",
        title: "Searchlight",
        about: "Cross and come back unseen",
        models: &[Model::Zx81],
        listing: include_str!("searchlight.bas"),
    },
    Game {
        name: "treasure",
        title: "Treasure Hunt",
        about: "Gold and demons in 21 caves",
        models: &[Model::Zx81],
        listing: include_str!("treasure.bas"),
    },
    Game {
        name: "sonar",
        title: "Sonar",
        about: "Find what hides in the sea",
        models: &[Model::Spectrum],
        listing: include_str!("sonar.bas"),
    },
];

pub fn named(name: &str) -> Option<&'static Game> {
    GAMES
        .iter()
        .find(|game| game.name.eq_ignore_ascii_case(&name.replace('-', "")))
}
