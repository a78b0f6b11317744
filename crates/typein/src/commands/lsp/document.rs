//! An open text, and its places as the protocol gives them: lines, and columns in UTF-16.

use std::ops::Range;

use serde_json::{Value, json};
use typein_assist::{Analysis, Edit, Request};
use typein_model::Model;

pub struct Document {
    pub uri: String,
    pub text: String,
    line_starts: Vec<usize>,
    /// One for each listing in it.
    pub listings: Vec<Analysis>,
}

impl Document {
    pub fn new(uri: &str, text: String, model: Option<Model>) -> Self {
        let name = uri.rsplit('/').next().unwrap_or(uri).replace("%20", " ");
        let request = Request {
            name,
            model,
            ..Request::default()
        };
        let is_end = |&(at, end): &(usize, &str)| end == "\n" || !text[at..].starts_with("\r\n");
        let ends = text.match_indices(['\r', '\n']).filter(is_end);
        Self {
            uri: uri.into(),
            line_starts: [0].into_iter().chain(ends.map(|(at, _)| at + 1)).collect(),
            listings: Analysis::of_each(&text, &request),
            text,
        }
    }

    /// The machine of its listing, if it has just one.
    pub fn only_model(&self) -> Option<Model> {
        match &self.listings[..] {
            [only] => Some(only.model()),
            _ => None,
        }
    }

    /// The listing that has a line at an offset.
    pub fn listing_at(&self, offset: usize) -> Option<&Analysis> {
        self.listings
            .iter()
            .find(|own| own.line_at(offset).is_some())
    }

    /// A place past the end of its line is that end.
    pub fn offset(&self, position: &Value) -> usize {
        let number = |name: &str| position[name].as_u64().unwrap_or(0) as usize;
        let Some(&start) = self.line_starts.get(number("line")) else {
            return self.text.len();
        };
        let mut units = 0;
        let is_before = |own: &char| {
            units += own.len_utf16();
            units <= number("character") && !matches!(own, '\r' | '\n')
        };
        start
            + self.text[start..]
                .chars()
                .take_while(is_before)
                .map(char::len_utf8)
                .sum::<usize>()
    }

    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let line = self.line_starts.partition_point(|start| *start <= offset) - 1;
        let before = self
            .text
            .get(self.line_starts[line]..offset)
            .unwrap_or_default();
        (line, before.encode_utf16().count())
    }

    pub fn range(&self, range: &Range<usize>) -> Value {
        let [start, end] = [range.start, range.end].map(|offset| {
            let (line, character) = self.line_and_column(offset);
            json!({ "line": line, "character": character })
        });
        json!({ "start": start, "end": end })
    }

    pub fn location(&self, range: &Range<usize>) -> Value {
        json!({ "uri": self.uri, "range": self.range(range) })
    }

    pub fn text_edit(&self, edit: &Edit) -> Value {
        json!({ "range": self.range(&edit.range), "newText": edit.text })
    }

    pub fn workspace_edit(&self, edits: &[Edit]) -> Value {
        let edits = Value::from_iter(edits.iter().map(|edit| self.text_edit(edit)));
        json!({ "changes": { &self.uri: edits } })
    }
}
