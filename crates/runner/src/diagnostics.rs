//! Shows a listing's faults as a compiler would.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use typein_basic::{Diagnostic, Findings, Place};

use crate::error::printable;

/// More than this many are only counted.
const MOST_SHOWN: usize = 500;

/// The notes and diagnostics about `file`, as text for a terminal.
pub fn render(file: &str, findings: &Findings, colour: bool) -> String {
    let (renderer, file) = (
        if colour {
            Renderer::styled()
        } else {
            Renderer::plain()
        },
        printable(file),
    );
    let mut text: String = findings
        .notes
        .iter()
        .map(|note| format!("note: {}\n", printable(note)))
        .collect();
    for diagnostic in findings.diagnostics.iter().take(MOST_SHOWN) {
        text += &(render_one(&renderer, &file, diagnostic) + "\n");
    }
    if findings.diagnostics.len() > MOST_SHOWN {
        text += &format!(
            "note: and {} more\n",
            findings.diagnostics.len() - MOST_SHOWN
        );
    }
    text
}

fn render_one(renderer: &Renderer, file: &str, diagnostic: &Diagnostic) -> String {
    let level = if diagnostic.is_error() {
        Level::ERROR
    } else {
        Level::WARNING
    };
    let title = if diagnostic.place.is_some() {
        diagnostic.to_string()
    } else {
        format!("{file}: {diagnostic}")
    };
    let mut group = Group::with_title(level.primary_title(printable(&title)).id(diagnostic.code));
    if let Some(Place {
        file_line,
        text,
        columns,
    }) = &diagnostic.place
    {
        // Taming the text keeps its count of characters, but not of bytes.
        let text = printable(text);
        let offset = |column: usize| {
            text.char_indices()
                .nth(column)
                .map_or(text.len(), |(at, _)| at)
        };
        let caret = AnnotationKind::Primary
            .span(offset(columns.start)..offset(columns.end.max(columns.start)));
        group = group.element(
            Snippet::source(text)
                .path(file)
                .line_start(*file_line)
                .annotation(caret),
        );
    }
    renderer.render(&[group.elements(
        diagnostic
            .hint
            .as_deref()
            .map(|hint| Level::HELP.message(printable(hint))),
    )])
}
