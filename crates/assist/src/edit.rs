//! Changes to a text.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    /// What takes the range's place.
    pub text: String,
}

/// The text with all the edits made. Their ranges are in `text`, in any order, and do not overlap.
pub fn apply(text: &str, edits: &[Edit]) -> String {
    let mut edits: Vec<&Edit> = edits.iter().collect();
    edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
    let mut changed = String::with_capacity(text.len());
    let mut done = 0;
    for edit in edits {
        changed += &text[done..edit.range.start];
        changed += &edit.text;
        done = edit.range.end;
    }
    changed + &text[done..]
}
