//! The escapes of petcat, CBM prg Studio and the Commodore magazines.

use super::escape::{Escape, braced, hex, unknown};
use crate::dialect::petscii;

pub fn vic20(text: &[char], quoted: bool) -> Option<Escape> {
    let Some((name, length)) = braced(text, '{', '}') else {
        let (name, length) = braced(text, '[', ']').filter(|_| quoted)?;
        let codes = match name.strip_prefix('<').and_then(|key| key.strip_suffix('>')) {
            Some(key) => repeated(key, petscii::with_cbm),
            None => repeated(&name, petscii::named),
        };
        return Some(Ok((codes?, length)));
    };
    let several = || name.split(',').map(codes_of).collect::<Option<Vec<_>>>();
    match codes_of(&name).or_else(|| Some(several()?.concat())) {
        Some(codes) => Some(Ok((codes, length))),
        None => unknown(text, length),
    }
}

fn codes_of(name: &str) -> Option<Vec<u8>> {
    let code = |name: &str| match name.trim().strip_prefix('$') {
        Some(digits) => hex(digits),
        None => name.trim().parse().ok().or_else(|| petscii::named(name)),
    };
    repeated(name.trim(), code)
}

/// `down`, `3 down`, `down*3` or `down:3`.
fn repeated(text: &str, code: impl Fn(&str) -> Option<u8>) -> Option<Vec<u8>> {
    let name = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let spellings = [
        Some((text, "1")),
        Some((name.trim(), &text[..text.len() - name.len()])),
        text.rsplit_once(['*', ':']),
    ];
    spellings.into_iter().flatten().find_map(|(name, count)| {
        let count: u8 = count.trim().parse().ok()?;
        Some(vec![code(name)?; count.into()])
    })
}
