//! The printer's paper, as it comes.

use egui::{ColorImage, Image, ScrollArea, TextureHandle, TextureOptions, Ui};
use typein_player::Player;
use typein_runner::PaperPicture;

use super::theme::{command_button, small};
use crate::command::Command;

/// A taller picture would not fit a texture. The saved file has all.
const LINES_SHOWN: usize = 150;

#[derive(Default)]
pub struct PaperView {
    /// The picture, and how much paper had been used when it was made.
    drawn: Option<(usize, TextureHandle)>,
}

impl PaperView {
    pub fn draw(&mut self, ui: &mut Ui, player: &Player, commands: &mut Vec<Command>) {
        ui.horizontal(|ui| {
            ui.label(small("Printer"));
            command_button(ui, "Save", Command::SavePaper, commands);
            command_button(ui, "Tear off", Command::TearOffPaper, commands);
        });
        let used = player.session().paper_used();
        self.drawn.take_if(|drawn| drawn.0 != used);
        let (_, texture) = self.drawn.get_or_insert_with(|| {
            let mut paper = player.session().paper();
            paper.keep_last(LINES_SHOWN);
            let PaperPicture {
                width,
                height,
                dots,
            } = paper.picture();
            let image = ColorImage::from_gray([width, height], &dots);
            (
                used,
                ui.ctx()
                    .load_texture("paper", image, TextureOptions::NEAREST),
            )
        });
        let area = ScrollArea::both().id_salt("paper").auto_shrink(false);
        area.stick_to_bottom(true).show(ui, |ui| {
            ui.add(Image::new(&*texture).fit_to_original_size(1.0))
        });
    }
}
