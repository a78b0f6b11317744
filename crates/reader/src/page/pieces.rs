//! Cuts a page into tags, references and runs of text, and tells a tag from a bare `<`.
//!
//! Pages often leave the `<` of `IF A<B THEN` or `"PRESS <ENTER>"` as it is. A browser then
//! swallows what follows. We keep it.

use std::collections::HashSet;
use std::ops::Range;

/// These need no closing tag.
const UNCLOSED: &str = "area base body br col colgroup dd dt embed head hr html img input li link \
                        meta option p plaintext pre source tbody td tfoot th thead tr track wbr";
const AFTER_A_COMPARISON: [&str; 5] = ["THEN", "GOTO", "GOSUB", "AND", "OR"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// Such as `&lt;`.
    Reference,
    BareLessThan,
}

fn name_at(text: &str) -> &str {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '-';
    &text[..text.len() - text.trim_start_matches(is_in_name).len()]
}

/// Whether what follows a `<` is BASIC. `closed` has the names in the page's closing tags.
fn is_bare(after: &str, is_quoted: bool, closed: &HashSet<String>) -> bool {
    if !after.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return !after.starts_with(['/', '!', '?']);
    }
    let written = name_at(after);
    let name = written.to_ascii_lowercase();
    let is_closed = closed.contains(&name);
    let is_known = is_closed || UNCLOSED.split(' ').any(|own| own == name);
    let rest = &after[name.len()..];
    if rest.starts_with('>') {
        // A key, in a page whose own tags are in small letters.
        let is_key = is_quoted && written != name && !closed.contains(written) && name != "br";
        return !is_known || is_key;
    }
    let spaced = rest.trim_start();
    if spaced.starts_with(['>', '/']) || spaced.len() == rest.len() {
        let is_prefix = rest.starts_with(':') && name.len() == 1 && written == name;
        let is_word_tag = is_prefix && name_at(&rest[1..]).len() == 1 && rest[2..].starts_with('>');
        return !(spaced.starts_with("/>") || spaced.starts_with('>') || is_word_tag);
    }
    let attribute = name_at(spaced);
    let capitals = attribute.to_ascii_uppercase();
    let is_keyword =
        |word: &&str| capitals == *word || word.len() > 3 && capitals.starts_with(word);
    let has_value = spaced[attribute.len()..]
        .trim_start()
        .starts_with(['=', ':']);
    !attribute.starts_with(|c: char| c.is_ascii_alphabetic())
        || AFTER_A_COMPARISON.iter().any(is_keyword)
        || !(has_value || is_known)
}

pub fn pieces(page: &str) -> impl Iterator<Item = (Kind, Range<usize>)> {
    let closers = page.split("</").skip(1).map(name_at);
    let closed: HashSet<String> = closers
        .flat_map(|name| [name.to_owned(), name.to_ascii_lowercase()])
        .collect();
    let mut at = 0;
    let mut is_quoted = false;
    let mut is_in_tag = false;
    std::iter::from_fn(move || {
        let rest = &page[at..];
        let after = rest.get(1..).unwrap_or_default();
        let (kind, length) = match rest.bytes().next()? {
            b'<' if is_bare(after, is_quoted, &closed) => (Kind::BareLessThan, 1),
            b'&' if after.starts_with(|c: char| c.is_ascii_alphabetic() || c == '#') => {
                let name = 2 + name_at(&after[1..]).len();
                let has_end = rest[name..].starts_with(';');
                (Kind::Reference, name + usize::from(has_end))
            }
            sign @ (b'<' | b'>' | b'&' | b'\n' | b'\r' | b'\0') => {
                is_in_tag = sign == b'<' || is_in_tag && sign != b'>';
                is_quoted &= sign != b'\n';
                (Kind::Plain, 1)
            }
            _ => {
                let length = rest
                    .find(['<', '>', '&', '\n', '\r', '\0'])
                    .unwrap_or(rest.len());
                is_quoted ^= !is_in_tag && rest[..length].matches('"').count() % 2 == 1;
                (Kind::Plain, length)
            }
        };
        at += length;
        Some((kind, at - length..at))
    })
}
