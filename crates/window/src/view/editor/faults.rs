//! The list of faults under the text, each with its fixes.

use std::ops::Range;

use egui::{Button, Label, ScrollArea, Sense, Ui};
use typein_assist::Edit;
use typein_player::BasicError;
use typein_runner::printable;

use super::marks::fault_colour;
use super::reading::Reading;
use crate::view::theme::{GREEN, RED, small};

const MOST_SHOWN: usize = 40;

pub enum Clicked {
    Place(Range<usize>),
    Fix(Vec<Edit>),
}

pub fn draw(ui: &mut Ui, reading: &Reading, error: Option<BasicError>) -> Option<Clicked> {
    let mut clicked = None;
    let analysis = &reading.analysis;
    let link = |ui: &mut Ui, text| ui.add(Label::new(text).sense(Sense::CLICK)).clicked();
    let area = ScrollArea::vertical().id_salt("faults").auto_shrink(false);
    area.min_scrolled_height(0.0).show(ui, |ui| {
        if let Some(error) = error {
            let text = small(format!("BASIC stopped: {}", printable(&error.text)));
            if link(ui, text.color(RED)) {
                let line = error.line.and_then(|line| analysis.line_range(line));
                clicked = line.map(Clicked::Place);
            }
        } else if reading.faults.is_empty() {
            ui.label(small(format!("No faults on the {}", analysis.model())).color(GREEN));
        }
        for fault in reading.faults.iter().take(MOST_SHOWN) {
            let line = analysis.line_at(fault.range.start);
            let place = line
                .map(|line| format!("Line {line}: "))
                .unwrap_or_default();
            let text = small(place + &printable(&fault.message)).color(fault_colour(fault));
            ui.horizontal_wrapped(|ui| {
                if link(ui, text) {
                    clicked = Some(Clicked::Place(fault.range.clone()));
                }
                for fix in &fault.fixes {
                    let button = Button::new(small(printable(&fix.title))).small();
                    if ui
                        .add(button.wrap_mode(egui::TextWrapMode::Extend))
                        .clicked()
                    {
                        clicked = Some(Clicked::Fix(fix.edits.clone()));
                    }
                }
            });
        }
    });
    clicked
}
