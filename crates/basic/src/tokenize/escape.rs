//! What the machines' escapes have in common.

const LONGEST_NAME: usize = 40;

/// The codes that an escape stands for and its length; or the text that is no escape.
pub type Escape = Result<(Vec<u8>, usize), String>;

pub fn one(code: u8, length: usize) -> Option<Escape> {
    Some(Ok((vec![code], length)))
}

pub fn unknown(text: &[char], length: usize) -> Option<Escape> {
    Some(Err(text.iter().take(length).collect()))
}

pub fn hex(digits: &str) -> Option<u8> {
    let code = u8::from_str_radix(digits, 16).ok();
    code.filter(|_| !digits.starts_with('+'))
}

/// What stands between brackets at the start of `text`, and the length with them.
pub fn braced(text: &[char], open: char, close: char) -> Option<(String, usize)> {
    let inside = text.strip_prefix(&[open])?;
    let end = inside.iter().take(LONGEST_NAME).position(|&c| c == close)?;
    Some((inside[..end].iter().collect(), end + 2))
}

/// `{$2a}`.
pub fn byte(text: &[char]) -> Option<Escape> {
    let (name, length) = braced(text, '{', '}')?;
    one(hex(name.strip_prefix('$')?)?, length)
}
