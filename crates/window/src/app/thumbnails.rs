//! The start screen's pictures: each game and each machine, as it really starts.

use typein_basic::Findings;
use typein_model::Model;
use typein_runner::games::GAMES;
use typein_runner::{Awaited, Loaded, Options, Result, Session, Wait};

use super::App;
use crate::host::job::Job;
use crate::picture::Image;

fn thumbnail(index: usize) -> Result<Image> {
    let options = Options::default();
    let loaded = match GAMES.get(index) {
        Some(game) => Loaded::game(game, &options, &mut Findings::default())?,
        None => Loaded::prompt(Model::ALL[index - GAMES.len()]),
    };
    let mut session = Session::start(&loaded, &options)?;
    session.finish()?;
    // Searchlight never waits, and is seen in play.
    Wait::new(&session, Awaited::Idle, session.frames_in(10)).run(&mut session);
    session.draw_picture();
    Ok(Image::of(&session.machine().bench().picture))
}

impl App {
    pub(super) fn tend_thumbnails(&mut self) {
        let index = self.state.thumbnails.len();
        if !self.state.shows_start_screen || index == GAMES.len() + Model::ALL.len() {
            return;
        }
        let draw = move || thumbnail(index).unwrap_or_default().to_egui();
        let job = self.thumbnail.get_or_insert_with(|| Job::start(draw));
        if let Some(image) = job.finished() {
            self.state.thumbnails.push(image);
            self.thumbnail = None;
            self.changes.interface = true;
        }
    }
}
