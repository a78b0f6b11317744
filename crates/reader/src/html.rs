//! A web page as the rows that a browser would show.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

/// These start and end a row.
const ROW_TAGS: &str = "div li tr dt dd";
/// These also part their text from what is around it.
const PARAGRAPH_TAGS: &str = "p pre textarea xmp table ul ol blockquote h1 h2 h3 h4 h5 h6 title section article hr \
                              header footer nav figure figcaption details summary body";
const PREFORMATTED_TAGS: &str = "pre textarea xmp";
const HIDDEN_TAGS: &str = "script style template noscript svg button";
const LONGEST_TAG: usize = 200;

fn is_among(tags: &str, name: &[u8]) -> bool {
    tags.split(' ').any(|tag| tag.as_bytes() == name)
}

pub fn is_page(text: &str) -> bool {
    let start: String = text
        .trim_start()
        .chars()
        .take(2000)
        .collect::<String>()
        .to_ascii_lowercase();
    let has_markup = [
        "<!doctype html",
        "<html",
        "<body",
        "<pre",
        "<br",
        "<p>",
        "<div",
        "<table",
        "<code",
    ];
    start.starts_with('<')
        && has_markup.iter().any(|tag| start.contains(tag))
        && !text.contains("\n```")
}

/// Pages often leave the `<` of `IF A<B THEN` bare, and a browser then swallows the rest. We keep it.
fn guard_comparisons(page: &str) -> String {
    let mut guarded = String::with_capacity(page.len());
    for (index, piece) in page.split('<').enumerate() {
        let inside = piece
            .bytes()
            .take(LONGEST_TAG)
            .take_while(|byte| !b">\n".contains(byte));
        let inside: String = inside
            .map(|byte| char::from(byte.to_ascii_uppercase()))
            .collect();
        let name_end = inside
            .find(|c: char| !c.is_ascii_alphanumeric() && c != '-')
            .unwrap_or(inside.len());
        let (name, rest) = inside.split_at(name_end);
        let before_values = rest.split(['"', '\'']).next().unwrap_or_default();
        let is_code = !name.is_empty()
            && (rest.starts_with(['$', '%', '(', ')', '+', '*', ';', ','])
                || ["THEN", "GOTO"]
                    .iter()
                    .any(|word| name.contains(word) || before_values.contains(word))
                || before_values
                    .split(' ')
                    .any(|word| matches!(word, "AND" | "OR")));
        guarded += if index == 0 {
            ""
        } else if is_code {
            "&lt;"
        } else {
            "<"
        };
        guarded += piece;
    }
    guarded
}

struct Renderer<'a, F> {
    page: &'a [u8],
    emit: F,
    row: String,
    /// The file's line at `counted`, and that of the row's first text.
    file_line: usize,
    row_line: usize,
    counted: usize,
    preformatted: usize,
    hidden: usize,
}

impl<F: FnMut(usize, &str)> Renderer<'_, F> {
    fn end_row(&mut self) {
        (self.emit)(self.row_line, &self.row);
        self.row.clear();
    }

    fn end_row_if_begun(&mut self) {
        if self.row.trim().is_empty() {
            self.row.clear()
        } else {
            self.end_row()
        }
    }

    fn text(&mut self, text: &str, start: usize) {
        let start = start.clamp(self.counted, self.page.len());
        self.file_line += self.page[self.counted..start]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        self.counted = start;
        for (index, mut piece) in text.split('\n').enumerate() {
            if index > 0 && self.preformatted > 0 {
                self.end_row();
            } else if index > 0 {
                piece = piece.trim_start_matches([' ', '\t']);
                // A style sheet may keep the line ends of a listing that is in no `pre`.
                let is_numbered =
                    |text: &str| text.trim_start().starts_with(|c: char| c.is_ascii_digit());
                if is_numbered(piece)
                    || piece.is_empty() && is_numbered(&self.row) && text.ends_with(['\n', ' '])
                {
                    self.end_row_if_begun();
                } else if !self.row.is_empty() && !piece.is_empty() {
                    self.row.push(' ');
                }
            }
            if self.row.is_empty() {
                self.row_line = self.file_line + index;
            }
            self.row += piece;
        }
    }

    fn tag(&mut self, name: &[u8], opens: bool) {
        let count = |depth: usize| {
            if opens {
                depth + 1
            } else {
                depth.saturating_sub(1)
            }
        };
        if is_among(HIDDEN_TAGS, name) {
            self.hidden = count(self.hidden);
        } else if name == b"br" {
            self.end_row();
        } else if matches!(name, b"td" | b"th") && opens && !self.row.is_empty() {
            self.row.push(' ');
        } else if is_among(PARAGRAPH_TAGS, name) {
            self.end_row_if_begun();
            self.end_row();
        } else if is_among(ROW_TAGS, name) {
            self.end_row_if_begun();
        }
        if is_among(PREFORMATTED_TAGS, name) {
            self.preformatted = count(self.preformatted);
        }
    }
}

/// Gives each row with the line of the file where it starts. The page starts at `first_line`.
pub fn render(page: &str, first_line: usize, emit: impl FnMut(usize, &str)) {
    let page = guard_comparisons(page);
    let mut renderer = Renderer {
        page: page.as_bytes(),
        emit,
        row: String::new(),
        file_line: first_line,
        row_line: first_line,
        counted: 0,
        preformatted: 0,
        hidden: 0,
    };
    let mut tag_end = 0;
    let mut emitter = CallbackEmitter::new(
        |event: CallbackEvent<'_>, span: Span<usize>| -> Option<()> {
            match event {
                CallbackEvent::String { value } if renderer.hidden == 0 => {
                    renderer.text(&String::from_utf8_lossy(value), tag_end);
                }
                CallbackEvent::OpenStartTag { name } => renderer.tag(name, true),
                CallbackEvent::EndTag { name } => renderer.tag(name, false),
                _ => {}
            }
            tag_end = tag_end.max(span.end);
            None
        },
    );
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(page.as_str(), emitter).for_each(drop);
    renderer.end_row_if_begun();
}
