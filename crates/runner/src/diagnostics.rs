//! Shows findings as a compiler would, with each choice as the flag that makes it.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use typein_basic::{Choice, Diagnostic, Findings, Note};

use crate::error::printable;

/// A long line is cut this many characters after its fault.
const MOST_AFTER: usize = 200;

fn flag_for(choices: &[Choice]) -> Option<String> {
    Some(match choices.last()? {
        Choice::Machine(_) => "`--machine` chooses another".into(),
        Choice::Listing { number, .. } => {
            format!("choose one with `--listing N`, from 1 to {number}")
        }
        Choice::From(source) => format!("`--from {}` ports it", source.name()),
        Choice::Escapes(escapes) => format!("or give `--escapes {}`", escapes.name()),
        Choice::Port => "`typein port` translates other BASICs".into(),
        Choice::NoPort => "`--no-port` leaves it as it is".into(),
    })
}

/// A note, with the flag that would change it.
fn note_text(note: &Note) -> String {
    flag_for(&note.choices).map_or(note.text.clone(), |flag| format!("{note}; {flag}"))
}

/// A diagnostic's hint, with the flag that may help.
pub fn hint_text(diagnostic: &Diagnostic) -> Option<String> {
    match (diagnostic.hint.clone(), flag_for(&diagnostic.choices)) {
        (Some(hint), Some(flag)) => Some(format!("{hint}; {flag}")),
        (hint, flag) => hint.or(flag),
    }
}

/// Every note, and a last one that counts the diagnostics that there was no room for.
pub fn notes(findings: &Findings) -> Vec<String> {
    findings
        .notes
        .iter()
        .map(note_text)
        .chain(rest(findings))
        .collect()
}

fn rest(findings: &Findings) -> Option<String> {
    let count = findings.omitted.len();
    (count > 0).then(|| format!("and {count} more"))
}

/// The notes and diagnostics about `file`.
pub fn render(file: &str, findings: &Findings, colour: bool) -> String {
    let renderer = if colour {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    let file = printable(file);
    let mut text = String::new();
    for note in &findings.notes {
        text += &format!("note: {}\n", printable(&note_text(note)));
    }
    for diagnostic in &findings.diagnostics {
        text += &(render_one(&renderer, &file, diagnostic) + "\n");
    }
    text.extend(rest(findings).map(|rest| format!("note: {rest}\n")));
    text
}

fn render_one(renderer: &Renderer, file: &str, diagnostic: &Diagnostic) -> String {
    let level = if diagnostic.is_error() {
        Level::ERROR
    } else {
        Level::WARNING
    };
    let title = match diagnostic.place {
        Some(_) => diagnostic.to_string(),
        None => format!("{file}: {diagnostic}"),
    };
    let title = level.primary_title(printable(&title));
    let mut group = Group::with_title(title.id(diagnostic.code.name()));
    if let Some(place) = &diagnostic.place {
        let columns = place.columns();
        let end = columns.end.min(columns.start + MOST_AFTER);
        let shown: String = place.text().chars().take(end + MOST_AFTER).collect();
        // Taming the text keeps its count of characters, but not of bytes.
        let text = printable(&shown);
        let offset = |column: usize| {
            text.char_indices()
                .nth(column)
                .map_or(text.len(), |own| own.0)
        };
        let caret = AnnotationKind::Primary.span(offset(columns.start)..offset(end));
        let snippet = Snippet::source(text)
            .path(file)
            .line_start(place.file_line());
        group = group.element(snippet.annotation(caret));
    }
    let help = hint_text(diagnostic).map(|hint| Level::HELP.message(printable(&hint)));
    renderer.render(&[group.elements(help)])
}
