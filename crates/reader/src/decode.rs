//! From bytes to text, and from a typesetter's characters to those that were typed.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use typein_basic::Diagnostic;

const END_OF_FILE: char = '\x1a';

/// The document's text, with LF at the end of each line.
pub fn decode(bytes: &[u8]) -> Result<String, Box<Diagnostic>> {
    let text = match (
        Encoding::for_bom(bytes)
            .map(|found| found.0)
            .or_else(|| unmarked_utf16(bytes)),
        bytes,
    ) {
        (Some(encoding), _) => encoding.decode(bytes).0,
        (None, _) => {
            // What follows Ctrl-Z is whatever the disk held, and must not decide the encoding.
            let bytes = bytes
                .split(|&byte| char::from(byte) == END_OF_FILE)
                .next()
                .unwrap_or_default();
            str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0, Cow::from)
        }
    };
    let text = text
        .split(END_OF_FILE)
        .next()
        .unwrap_or_default()
        .trim_matches('\0');
    if text.contains('\0') {
        let hint = "an image needs its own extension, such as .p, .tap, .cas or .prg";
        return Err(
            Diagnostic::error("no-listing", "no listing found: this is not a text file")
                .hint(hint)
                .into(),
        );
    }
    let text = twice_encoded(text).map_or(Cow::from(text), Cow::from);
    Ok(text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
}

fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=255, 0, 1..=255, 0, 1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, 0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// The original of UTF-8 that was once read as Windows-1252, which turns `£` into `Â£`.
fn twice_encoded(text: &str) -> Option<String> {
    if !text.contains(['Â', 'â']) {
        return None;
    }
    let (bytes, _, is_lossy) = WINDOWS_1252.encode(text);
    String::from_utf8(bytes.into_owned())
        .ok()
        .filter(|_| !is_lossy)
}

pub fn as_typed(row: &str) -> String {
    let mut typed = String::with_capacity(row.len());
    for c in row.chars() {
        typed.push_str(match c {
            ' '..='~' => {
                typed.push(c);
                continue;
            }
            '\t'
            | '\x0b'
            | '\x0c'
            | '\u{a0}'
            | '\u{2000}'..='\u{200a}'
            | '\u{202f}'
            | '\u{205f}'
            | '\u{3000}' => " ",
            '\u{ad}'
            | '\u{338}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}' => "",
            '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => "",
            '“' | '”' | '„' | '‟' | '″' | '«' | '»' => "\"",
            '‘' | '’' | '‚' | '‛' | '′' | '´' => "'",
            '\u{2010}'..='\u{2015}' | '−' => "-",
            '…' => "...",
            '≤' | '⩽' => "<=",
            '≥' | '⩾' => ">=",
            '≠' => "<>",
            '×' | '∗' => "*",
            '÷' | '⁄' | '∕' => "/",
            '↑' | 'ˆ' => "^",
            'Ø' | 'ø' | '∅' => "0",
            'ﬁ' => "fi",
            'ﬂ' => "fl",
            'ﬀ' => "ff",
            '！'..='～' => {
                typed.push(char::from((u32::from(c) - u32::from('！')) as u8 + b'!'));
                continue;
            }
            _ => {
                typed.push(c);
                continue;
            }
        });
    }
    typed
}
