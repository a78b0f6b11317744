//! What lies over the machine: faults, questions, a line to type, and help.

use egui::text::LayoutJob;
use egui::{Color32, Id, Modal, RichText, ScrollArea, Stroke, TextEdit, TextFormat, Ui};
use typein_player::{Excerpt, Fault, Problem};
use typein_runner::printable;

use super::theme::{self, CODE, EDGE, QUIET, RED, TEXT, button, small};
use crate::command::{Answer, Command};
use crate::menus::key_name;
use crate::state::{Departure, Overlay, State, Trouble, Work};
use crate::stored::drafts::Draft;

const MOST_FAULTS: usize = 50;
const DRAFT_LINES: usize = 8;

/// A box in the middle of the window, at most `width` wide.
pub fn modal<T>(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = theme::panel(18, 16).stroke(Stroke::new(1.0, EDGE));
    let width = width.min(ui.content_rect().width() - 60.0).max(60.0);
    let modal = Modal::new(Id::new(title)).frame(frame.corner_radius(10));
    let modal = modal.backdrop_color(Color32::from_black_alpha(130));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(width);
        ui.heading(title);
        ui.add_space(6.0);
        contents(ui)
    });
    shown.inner
}

/// The part of a dialog that scrolls when the window is too low for it.
pub fn body(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let height = (ui.content_rect().height() - 220.0).max(40.0);
    let area = ScrollArea::vertical().auto_shrink([false, true]);
    area.max_height(height)
        .min_scrolled_height(height)
        .show(ui, contents);
}

/// A row of buttons, each a label, a key and its answer.
pub fn answers(ui: &mut Ui, buttons: &[(&str, &str, Answer)]) -> Option<Answer> {
    ui.add_space(8.0);
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.y = 6.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for (label, key, answer) in buttons {
            chosen = chosen.or(button(ui, label, key).then_some(*answer));
        }
    });
    chosen
}

pub fn draw(ui: &mut Ui, state: &mut State, commands: &mut Vec<Command>) {
    let answer = match (&mut state.overlay, &state.loading) {
        (Some(Overlay::Trouble(own)), _) => trouble(ui, own),
        (Some(Overlay::Line(text, problem)), _) => line(ui, text, problem.as_ref()),
        (Some(Overlay::Unsaved(work, departure)), _) => unsaved(ui, *work, departure),
        (Some(Overlay::Recovery(draft)), _) => recovery(ui, draft),
        (Some(Overlay::Dropped(path)), _) => modal(ui, "Run it or put it in?", 460.0, |ui| {
            ui.label(printable(
                &path.file_name().unwrap_or_default().to_string_lossy(),
            ));
            let insert = ("Put it in this machine", "I", Answer::Insert);
            let cancel = ("Cancel", "Esc", Answer::Dismiss);
            answers(ui, &[("Run it", "Enter", Answer::Accept), insert, cancel])
        }),
        (Some(Overlay::Help), _) => modal(ui, "Where the keys are", 640.0, |ui| {
            body(ui, |ui| _ = ui.monospace(include_str!("keys.txt")));
            answers(ui, &[("Close", "Esc", Answer::Dismiss)])
        }),
        (None, Some((name, part))) => {
            modal(ui, &printable(&format!("Starting {name}")), 360.0, |ui| {
                ui.add(egui::ProgressBar::new(*part).desired_height(6.0));
                answers(ui, &[("Cancel", "Esc", Answer::Dismiss)])
            })
        }
        _ => None,
    };
    commands.extend(answer.map(Command::Answer));
}

fn marked(excerpt: &Excerpt) -> LayoutJob {
    let Excerpt { text, marked } = excerpt;
    let plain = TextFormat::simple(CODE, TEXT);
    let lit = TextFormat {
        background: theme::colour(0x5A2427),
        underline: Stroke::new(1.0, RED),
        ..plain.clone()
    };
    let mut job = LayoutJob::default();
    job.append(&text[..marked.start], 0.0, plain.clone());
    match &text[marked.clone()] {
        "" => job.append(" ", 0.0, lit),
        fault => job.append(fault, 0.0, lit),
    }
    job.append(&text[marked.end..], 0.0, plain);
    job
}

fn faults(ui: &mut Ui, faults: &[Fault]) {
    for fault in faults.iter().take(MOST_FAULTS) {
        ui.label(RichText::new(fault.to_string()).color(RED));
        if let Some(excerpt) = &fault.excerpt {
            ui.label(marked(excerpt));
        }
        if let Some(hint) = &fault.hint {
            ui.label(RichText::new(hint).color(QUIET));
        }
        ui.add_space(6.0);
    }
    if faults.len() > MOST_FAULTS {
        ui.label(small(format!("and {} more", faults.len() - MOST_FAULTS)));
    }
}

fn trouble(ui: &Ui, trouble: &Trouble) -> Option<Answer> {
    let problem = &trouble.problem;
    let key = |index: usize| "123456789".get(index..=index).unwrap_or_default();
    modal(ui, &problem.title, 640.0, |ui| {
        let mut chosen = None;
        body(ui, |ui| {
            faults(ui, &problem.faults);
            let labels: Vec<_> = problem
                .choices
                .iter()
                .map(|own| printable(&own.label()))
                .collect();
            let numbered = labels.iter().enumerate();
            let choice =
                |(index, label)| (String::as_str(label), key(index), Answer::Choice(index));
            if !labels.is_empty() {
                chosen = answers(ui, &numbered.map(choice).collect::<Vec<_>>());
            }
        });
        let edit = ("Open in the editor", "E", Answer::Edit);
        let close = ("Close", "Esc", Answer::Dismiss);
        chosen.or(match trouble.can_be_edited() {
            true => answers(ui, &[edit, close]),
            false => answers(ui, &[close]),
        })
    })
}

fn line(ui: &Ui, text: &mut String, problem: Option<&Problem>) -> Option<Answer> {
    modal(
        ui,
        "Type a line, with its keywords spelled out",
        640.0,
        |ui| {
            let id = Id::new("spelled line");
            ui.memory_mut(|memory| memory.request_focus(id));
            let field = TextEdit::singleline(text).id(id).font(CODE);
            ui.add(field.margin(6).desired_width(f32::INFINITY));
            match problem {
                Some(problem) => faults(ui, &problem.faults),
                None => _ = ui.label(small("A number alone deletes its line.")),
            }
            let cancel = ("Cancel", "Esc", Answer::Dismiss);
            answers(ui, &[("Enter it", "Enter", Answer::Accept), cancel])
        },
    )
}

fn unsaved(ui: &Ui, work: Work, departure: &Departure) -> Option<Answer> {
    modal(ui, "Save your work?", 440.0, |ui| {
        ui.label(match work {
            Work::Editor => "The text in the editor has changes that are in no file.",
            Work::Machine => "What you have typed into the machine is in no file.",
        });
        let cancel = ("Cancel", "Esc", Answer::Dismiss);
        let Departure::Port(model) = departure else {
            let discard = ("Do not save", "Alt+D", Answer::Discard);
            return answers(ui, &[("Save", "Enter", Answer::Accept), discard, cancel]);
        };
        let port = format!("Port it to the {model}");
        let save_key = key_name(Command::SaveListing);
        let save = ("Save first", save_key.as_str(), Answer::Accept);
        answers(ui, &[(&port, "Enter", Answer::Discard), save, cancel])
    })
}

fn recovery(ui: &Ui, draft: &Draft) -> Option<Answer> {
    modal(ui, "Unsaved work was found", 520.0, |ui| {
        ui.label(printable(&format!(
            "A window closed before {} was saved.",
            draft.name
        )));
        body(ui, |ui| {
            for line in draft.text.lines().take(DRAFT_LINES) {
                let text = RichText::new(printable(line)).monospace().color(QUIET);
                ui.add(egui::Label::new(text).truncate());
            }
        });
        let buttons = [
            ("Open it in the editor", "Enter", Answer::Accept),
            ("Delete it", "Alt+D", Answer::Discard),
            ("Later", "Esc", Answer::Dismiss),
        ];
        answers(ui, &buttons)
    })
}
