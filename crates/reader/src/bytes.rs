//! What a file's bytes are, if they are not ordinary text.

use infer::MatcherType;
use typein_basic::{Program, list};
use typein_model::Model;

use crate::problem::Problem;

const END_OF_FILE: u8 = 0x1A;

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

/// What precedes Ctrl-Z. The rest is whatever the disk held. Inside a string, it is only a code.
pub fn before_end_of_file(bytes: &[u8]) -> &[u8] {
    let mut start = 0;
    for row in bytes.split_inclusive(is_line_end) {
        let pieces = row.split_inclusive(|&byte| byte == b'"');
        for (index, piece) in pieces.enumerate() {
            let is_string = index % 2 == 1 && piece.ends_with(b"\"");
            match piece.iter().position(|&byte| byte == END_OF_FILE) {
                Some(at) if !is_string => return &bytes[..start + at],
                _ => start += piece.len(),
            }
        }
    }
    bytes
}

/// Why no listing can be read from a file of this kind.
pub fn other_kind(bytes: &[u8]) -> Option<Problem> {
    let kind = infer::get(bytes)?;
    let name = kind.extension().to_ascii_uppercase();
    // Some kinds are known by two letters, with which a text may start too.
    let is_binary = || bytes.contains(&0);
    match (kind.matcher_type(), kind.extension()) {
        (_, "pdf" | "rtf") => Some(Problem::Typeset(name)),
        (MatcherType::Doc | MatcherType::Book, _) => Some(Problem::Typeset(name)),
        (MatcherType::Image, _) if is_binary() => Some(Problem::Picture(name)),
        _ => None,
    }
}

/// Whether the text has more control codes than any listing would.
pub fn is_binary(text: &str) -> bool {
    let is_odd = |byte: &u8| matches!(byte, 1..=8 | 14..=31);
    let odd = text.bytes().filter(is_odd).count();
    text.trim_matches('\0').contains('\0') && odd * 50 > text.len()
}

/// Whether bytes over 127 stand in its strings as a machine's own graphics would, and not as
/// punctuation or accents.
pub fn has_graphics(bytes: &[u8]) -> bool {
    const PUNCTUATION: &[u8] = b"\x85\x91\x92\x96\x97\xa0\xa3\xa9";
    let rows = bytes.split(is_line_end);
    let mut strings = rows.flat_map(|row| row.split(|&byte| byte == b'"').skip(1).step_by(2));
    strings.any(|string| {
        let has_words = string.iter().any(u8::is_ascii_lowercase);
        let is_accent = |byte: u8| byte >= 0xC0 && has_words;
        let mut high = string.iter().filter(|byte| !byte.is_ascii());
        high.any(|byte| !PUNCTUATION.contains(byte) && !is_accent(*byte))
    })
}

/// The listing of a program that a disk system saved as tokens, which is often named `.bas`.
pub fn saved_as_tokens(bytes: &[u8]) -> Option<(Model, String)> {
    const PLUS3_HEADER: usize = 128;
    let (model, stored) = match bytes {
        [0xFF, high, low, rest @ ..] => {
            let length = u16::from_be_bytes([*high, *low]);
            (Model::Coco, rest.get(..length.into())?)
        }
        _ => {
            let header = bytes.strip_prefix(b"PLUS3DOS")?;
            let length = u16::from_le_bytes(*header.get(12..)?.first_chunk()?);
            let rest = bytes.get(PLUS3_HEADER..)?;
            (Model::Spectrum, rest.get(..length.into())?)
        }
    };
    let (program, _) = Program::from_bytes(model, stored).ok()?;
    let is_whole = program.to_bytes(0).len().abs_diff(stored.len()) <= 2;
    let rises = program.lines.is_sorted_by_key(|line| line.number);
    (is_whole && rises && !program.lines.is_empty()).then(|| (model, list(&program).to_string()))
}
