//! A web page as the rows that a browser would show.

mod pieces;
mod tree;

use html5ever::Attribute;

use crate::excerpt::Excerpt;
use crate::problem::Problem;
use tree::{Content, Node};

/// These start and end a row.
const ROW_TAGS: &str = "div li tr dt dd";
/// These also part their text from what is around it.
const PARAGRAPH_TAGS: &str = "p pre textarea xmp listing plaintext table ul ol blockquote h1 h2 \
                              h3 h4 h5 h6 title section article hr header footer nav figure \
                              figcaption details summary body";
const PREFORMATTED_TAGS: &str = "pre textarea xmp listing plaintext";
const HIDDEN_TAGS: &str = "script style template noscript svg button select";
/// The classes of the margin in which highlighters count the rows.
const MARGIN_CLASSES: &str = "ln lnt lineno linenos linenum line-number line-numbers line_numbers \
                              gutter rouge-gutter blob-num hljs-ln-numbers crayon-nums";

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|own| own == name)
}

pub fn is_page(text: &str) -> bool {
    const TAGS: &str = "<!doctype <html <body <pre <br <p> <div <table <code";
    let text = text.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']);
    let start = text[..text.floor_char_boundary(2000)].to_ascii_lowercase();
    let has_markup = TAGS.split(' ').any(|tag| start.contains(tag));
    start.starts_with('<') && has_markup && !text.contains("\n```")
}

/// Gives each row of a page, which starts at `offset` in its file.
pub fn read(page: &str, offset: usize, emit: impl FnMut(Excerpt)) -> Result<(), Problem> {
    let nodes = tree::parse(page, offset)?;
    let mut renderer = Renderer {
        nodes: &nodes,
        emit,
        row: Excerpt::default(),
        is_begun: false,
        preformatted: 0,
        last_count: 0,
    };
    let mut visits = vec![(0, true)];
    while let Some((index, opens)) = visits.pop() {
        let node = &nodes[index];
        if renderer.visit(node, opens) && opens {
            visits.push((index, false));
            visits.extend(node.children.iter().rev().map(|&child| (child, true)));
        }
    }
    renderer.end_row_if_begun();
    Ok(())
}

fn attribute<'a>(attributes: &'a [Attribute], name: &str) -> &'a str {
    let found = attributes.iter().find(|own| &*own.name.local == name);
    found.map_or("", |own| &own.value)
}

fn is_numbered(text: &str) -> bool {
    text.trim_start().starts_with(|c: char| c.is_ascii_digit())
}

struct Renderer<'a, F> {
    nodes: &'a [Node],
    emit: F,
    row: Excerpt,
    /// The row has more than spaces.
    is_begun: bool,
    preformatted: usize,
    /// In a highlighter's margin.
    last_count: u32,
}

impl<F: FnMut(Excerpt)> Renderer<'_, F> {
    fn end_row(&mut self) {
        (self.emit)(std::mem::take(&mut self.row));
        self.is_begun = false;
    }

    fn end_row_if_begun(&mut self) {
        if self.is_begun {
            self.end_row();
        }
        self.row = Excerpt::default();
    }

    /// Gives whether what is inside the node is shown.
    fn visit(&mut self, node: &Node, opens: bool) -> bool {
        let (name, attributes) = match &node.content {
            Content::Element { name, attributes } => (&*name.local, attributes),
            Content::Text(text) => {
                self.text(text);
                return false;
            }
            Content::Other => return true,
        };
        let mut classes = attribute(attributes, "class").split(' ');
        let is_margin = opens && classes.any(|class| is_among(MARGIN_CLASSES, class));
        if is_among(HIDDEN_TAGS, name) || is_margin && self.counts_rows(node) {
            return false;
        }
        match name {
            "br" if opens => self.end_row(),
            "td" | "th" if opens && self.is_begun => self.row.add(" "),
            _ if is_among(PARAGRAPH_TAGS, name) => {
                self.end_row_if_begun();
                self.end_row();
            }
            _ if is_among(ROW_TAGS, name) => self.end_row_if_begun(),
            _ => {}
        }
        let style = attribute(attributes, "style").replace(' ', "");
        if is_among(PREFORMATTED_TAGS, name) || style.contains("white-space:pre") {
            self.preformatted = self
                .preformatted
                .saturating_add_signed(if opens { 1 } else { -1 });
        }
        true
    }

    /// Whether an element holds only the next counts of rows. Some pages mark a program's own line
    /// numbers in the same way.
    fn counts_rows(&mut self, node: &Node) -> bool {
        let mut last = self.last_count;
        let mut open = vec![node];
        while let Some(node) = open.pop() {
            open.extend(node.children.iter().rev().map(|&child| &self.nodes[child]));
            let Content::Text(text) = &node.content else {
                continue;
            };
            for word in text.split_whitespace() {
                match word.trim_end_matches([':', '.']).parse() {
                    Ok(count) if count == 1 || count == last + 1 => last = count,
                    _ => return false,
                }
            }
        }
        self.last_count = last;
        true
    }

    fn text(&mut self, text: &Excerpt) {
        for (index, mut piece) in text.split('\n').enumerate() {
            if index > 0 && self.preformatted > 0 {
                self.end_row();
            } else if index > 0 {
                piece = piece.trim_start_matches([' ', '\t']);
                // A style sheet may keep the line ends of a listing that is in no `pre`.
                let ends_line = piece.is_empty() && text.ends_with(['\n', ' ']);
                if is_numbered(piece) || ends_line && (!self.is_begun || is_numbered(&self.row)) {
                    self.end_row_if_begun();
                } else if self.is_begun && !piece.is_empty() {
                    self.row.add(" ");
                }
            }
            self.is_begun |= !piece.trim().is_empty();
            self.row.append(text, text.range_of(piece));
        }
    }
}
