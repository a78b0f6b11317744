//! The bundled games.

use typein_model::Model;

pub struct Game {
    /// What `typein run` calls it.
    pub name: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    /// The machines that it was written for.
    pub models: &'static [Model],
    /// The listing for the first of them.
    pub listing: &'static str,
    /// Listings of their own, for machines whose screens and speeds call for one.
    versions: &'static [(Model, &'static str)],
}

impl Game {
    /// The listing that suits a machine best. It needs porting if the machine is not among
    /// `models`.
    pub fn listing_for(&self, model: Model) -> &'static str {
        let version = self.versions.iter().find(|(own, _)| *own == model);
        version.map_or(self.listing, |(_, listing)| listing)
    }
}

pub static GAMES: [Game; 4] = [
    Game {
        name: "lightsout",
        title: "Lights Out",
        about: "Turn off all 25 lights",
        models: &[Model::Vic20, Model::Coco],
        listing: include_str!("LIGHTSOUT.BAS"),
        versions: &[],
    },
    Game {
        name: "searchlight",
        title: "Searchlight",
        about: "Cross and come back unseen",
        models: &[Model::Zx81, Model::Spectrum, Model::Coco, Model::Vic20],
        listing: include_str!("searchlight.bas"),
        versions: &[
            (Model::Spectrum, include_str!("searchlight-spectrum.bas")),
            (Model::Coco, include_str!("searchlight-coco.bas")),
            (Model::Vic20, include_str!("searchlight-vic20.bas")),
        ],
    },
    Game {
        name: "treasure",
        title: "Treasure Hunt",
        about: "Gold and demons in 21 caves",
        models: &[Model::Zx81],
        listing: include_str!("treasure.bas"),
        versions: &[],
    },
    Game {
        name: "sonar",
        title: "Sonar",
        about: "Find what hides in the sea",
        models: &[Model::Spectrum],
        listing: include_str!("sonar.bas"),
        versions: &[],
    },
];

pub fn named(name: &str) -> Option<&'static Game> {
    GAMES
        .iter()
        .find(|game| game.name.eq_ignore_ascii_case(&name.replace('-', "")))
}

/// The game of which this is the first listing, unchanged, if it has another for the machine.
pub fn with_version_of(listing: &[u8], model: Model) -> Option<&'static Game> {
    GAMES
        .iter()
        .find(|game| game.listing.as_bytes() == listing && game.listing_for(model) != game.listing)
}
