//! From a typesetter's characters to those that were typed.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::excerpt::{Change, Excerpt};

/// Characters, and what was typed for any of them.
const TYPED: &[(&str, &str)] = &[
    ("\t\x0b\x0c\u{a0}\u{202f}\u{205f}\u{3000}", " "),
    ("\u{2000}\u{2001}\u{2002}\u{2003}\u{2004}\u{2005}", " "),
    ("\u{2006}\u{2007}\u{2008}\u{2009}\u{200a}", " "),
    // NULs pad the end of a file, and are half of UTF-16 that has no byte-order mark.
    ("\0\u{ad}\u{338}\u{2060}\u{fe0e}\u{fe0f}\u{feff}", ""),
    ("\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}", ""),
    ("\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}", ""),
    ("“”„‟″«»", "\""),
    ("‘’‚‛′´ʼ", "'"),
    ("‐‑‒–—―−", "-"),
    ("…", "..."),
    ("≤⩽", "<="),
    ("≥⩾", ">="),
    ("≠", "<>"),
    ("×∗", "*"),
    ("÷⁄∕", "/"),
    ("↑ˆ", "^"),
    ("Øø∅", "0"),
    ("ﬁ", "fi"),
    ("ﬂ", "fl"),
    ("ﬀ", "ff"),
];

/// What the machines have beyond ASCII.
const OWN: &str = "£©π←▘▝▀▖▌▞▛▗▚▐▜▄▙▟█▒";
const FULL_WIDTH: RangeInclusive<char> = '！'..='～';
/// Bytes 128 to 255, if a file is decoded as `x-user-defined`.
const RAW_BYTES: RangeInclusive<char> = '\u{f780}'..='\u{f7ff}';

/// A decoder would bring the tables of every character set into the playground's first download.
fn in_windows_1252(byte: u8) -> char {
    let from_128 = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let own = byte
        .checked_sub(128)
        .and_then(|at| from_128.chars().nth(at.into()));
    own.unwrap_or(byte.into())
}

/// Each character as it looks after its UTF-8 was read as Windows-1252: `Â£` for `£`.
static MISREAD: LazyLock<Vec<(String, char)>> = LazyLock::new(|| {
    let all = TYPED
        .iter()
        .flat_map(|row| row.0.chars())
        .chain(OWN.chars());
    let misread = |c: char| c.to_string().bytes().map(in_windows_1252).collect();
    all.filter(|c| !c.is_ascii())
        .map(|c| (misread(c), c))
        .collect()
});

fn typed_for(c: char, is_quoted: bool) -> Option<Cow<'static, str>> {
    if let Some((_, typed)) = TYPED.iter().find(|row| row.0.contains(c)) {
        Some((*typed).into())
    } else if FULL_WIDTH.contains(&c) {
        let plain = (u32::from(c) - u32::from(*FULL_WIDTH.start())) as u8 + b'!';
        Some(char::from(plain).to_string().into())
    } else if RAW_BYTES.contains(&c) || c.is_ascii_control() && is_quoted {
        Some(format!("{{${:02x}}}", c as u8).into())
    } else {
        c.is_ascii_control().then_some("".into())
    }
}

/// The length of a terminal's code for a colour, as a copied or logged listing may have.
fn colour_code(text: &str) -> Option<usize> {
    let numbers = text.strip_prefix("\x1b[")?;
    let rest = numbers.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    Some(text.len() - rest.strip_prefix('m')?.len())
}

pub fn as_typed(row: &Excerpt) -> Excerpt {
    let mut is_quoted = false;
    row.rewrite(|rest| -> Option<Change> {
        let first = rest.chars().next()?;
        is_quoted ^= first == '"';
        if matches!(first, ' '..='~') {
            return None;
        }
        if let Some(length) = colour_code(rest).filter(|_| !is_quoted) {
            return Some((length, "".into()));
        }
        let may_be_misread = matches!(first, 'Â'..='ï');
        let mut misread = MISREAD.iter().take_while(|_| may_be_misread);
        match misread.find(|row| rest.starts_with(&row.0)) {
            Some((written, meant)) => {
                let typed = typed_for(*meant, is_quoted);
                Some((written.len(), typed.unwrap_or(meant.to_string().into())))
            }
            None => Some((first.len_utf8(), typed_for(first, is_quoted)?)),
        }
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn windows_1252_is_the_standard_one() {
        let bytes = Vec::from_iter(0..=u8::MAX);
        let ours = String::from_iter(bytes.iter().copied().map(super::in_windows_1252));
        assert_eq!(ours, encoding_rs::WINDOWS_1252.decode(&bytes).0);
    }
}
