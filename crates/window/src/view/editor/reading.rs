//! What `assist` makes of the text, kept until the text or the machine changes.

use egui::text::LayoutJob;
use egui::{Color32, TextFormat};
use typein_assist::{Analysis, Fault, Kind, Request};
use typein_model::Model;

use crate::view::theme::{ACCENT, BLUE, CODE, GREEN, PURPLE, QUIET, TEXT, colour};

pub struct Reading {
    pub analysis: Analysis,
    pub faults: Vec<Fault>,
    /// The text in its colours.
    pub job: LayoutJob,
    asked_for: Option<Model>,
}

pub fn colour_of(kind: Kind) -> Color32 {
    match kind {
        Kind::LineNumber => ACCENT,
        Kind::Keyword => BLUE,
        Kind::Function => PURPLE,
        Kind::Text => GREEN,
        Kind::Number | Kind::Escape => colour(0xFFA657),
        Kind::Variable => TEXT,
        Kind::Operator | Kind::Remark => QUIET,
    }
}

impl Reading {
    fn new(text: &str, name: &str, model: Option<Model>) -> Self {
        let request = Request {
            name: name.into(),
            model,
            ..Request::default()
        };
        let analysis = Analysis::new(text, &request);
        let mut job = LayoutJob::default();
        let mut add = |part: &str, colour| job.append(part, 0.0, TextFormat::simple(CODE, colour));
        let mut done = 0;
        for coloured in analysis.colours() {
            if done < coloured.range.start {
                add(&text[done..coloured.range.start], QUIET);
            }
            done = coloured.range.end;
            add(&text[coloured.range], colour_of(coloured.kind));
        }
        add(&text[done..], QUIET);
        Self {
            faults: analysis.faults(),
            analysis,
            job,
            asked_for: model,
        }
    }

    pub fn of<'a>(
        kept: &'a mut Option<Self>,
        text: &str,
        name: &str,
        model: Option<Model>,
    ) -> &'a Self {
        kept.take_if(|own| own.job.text != text || own.asked_for != model);
        kept.get_or_insert_with(|| Self::new(text, name, model))
    }
}
