//! Writes tokens back as text that builds to the same bytes.

use typein_model::Model;

use crate::dialect::{Dialect, character, petscii};
use crate::number::hidden_value;
use crate::tokenize::{BLOCK_COLUMNS, ZX81_GREYS, ZX81_QUOTE_IMAGE};
use crate::tokenize::{Spelling, tokenize_command};
use crate::{Listing, Program, SourceLine};

/// How much is written as escapes. Each line gets the first style that reads back as the same
/// bytes.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Style {
    Readable,
    /// Hidden numbers and stored spaces too.
    Exact,
    /// Names and signs outside strings too.
    Guarded,
    Raw,
}

pub fn list(program: &Program) -> Listing {
    let lines = program
        .lines
        .iter()
        .map(|line| SourceLine::new(line.number.into(), list_line(program.model, &line.bytes)));
    Listing {
        lines: lines.collect(),
    }
}

pub fn list_line(model: Model, bytes: &[u8]) -> String {
    let reads_back = |text: &String| {
        let mut report = Vec::new();
        // Reading takes spaces and digits for a part of the number, and would join the next line to
        // a final backslash.
        let is_misread = text.starts_with(|c: char| c == ' ' || c.is_ascii_digit())
            || model.is_sinclair() && text.ends_with('\\');
        !is_misread
            && tokenize_command(text, Spelling::usual(model), &mut report) == bytes
            && !report.iter().any(|d| d.is_error())
    };
    let mut attempts = [Style::Readable, Style::Exact, Style::Guarded]
        .into_iter()
        .map(|style| write(model, bytes, style));
    attempts
        .find(reads_back)
        .unwrap_or_else(|| write(model, bytes, Style::Raw))
}

/// A string's contents, as a listing spells them.
pub fn list_text(model: Model, bytes: &[u8]) -> String {
    bytes
        .iter()
        .enumerate()
        .map(|(at, &code)| spell(model, code, &bytes[at + 1..]))
        .collect()
}

pub(crate) fn raw(model: Model, code: u8) -> String {
    match model {
        Model::Zx81 => format!("\\{code:02X}"),
        Model::Spectrum => format!("\\{{{code}}}"),
        Model::Coco | Model::Vic20 => format!("{{${code:02x}}}"),
    }
}

fn block(quarters: u8) -> String {
    let column = |bits: u8| BLOCK_COLUMNS[usize::from(bits & 1 | bits >> 1 & 2)];
    format!("\\{}{}", column(quarters), column(quarters >> 1))
}

/// One character of text, which `following` follows.
fn spell(model: Model, code: u8, following: &[u8]) -> String {
    match (model, code) {
        (Model::Zx81, 1..8) => block(code),
        (Model::Zx81, 128..136) => block(143 - code),
        (Model::Zx81, _) if let Some(grey) = ZX81_GREYS.iter().find(|grey| grey.0 == code) => {
            format!("\\{}", grey.1)
        }
        (Model::Zx81, 139..192) => format!("%{}", character(model, code - 128).unwrap_or('?')),
        (Model::Zx81, ZX81_QUOTE_IMAGE) => "\\\"".into(),
        (Model::Spectrum, 128..144) => block((code & 5) << 1 | (code & 10) >> 1),
        (Model::Spectrum, 144..165) => format!("\\{}", char::from(code - 144 + b'a')),
        (Model::Spectrum, b'\\') => "\\\\".into(),
        (Model::Spectrum | Model::Coco, b'{') if following.contains(&b'}') => raw(model, code),
        (Model::Vic20, b'[') if is_bracketed_name(following) => raw(model, code),
        (Model::Vic20, ..32 | 96..=254) => format!("{{{}}}", petscii::name_of(code)),
        _ => character(model, code).map_or_else(|| raw(model, code), String::from),
    }
}

fn is_bracketed_name(following: &[u8]) -> bool {
    let name = following
        .iter()
        .position(|&byte| byte == b']')
        .map(|end| String::from_utf8_lossy(&following[..end]));
    name.is_some_and(|name| {
        name.starts_with('<')
            || petscii::named(name.trim_start_matches(|c: char| c.is_ascii_digit())).is_some()
    })
}

fn write(model: Model, bytes: &[u8], style: Style) -> String {
    if style == Style::Raw {
        return bytes.iter().map(|&code| raw(model, code)).collect();
    }
    let dialect = Dialect::of(model);
    let (mut text, mut rest) = (String::new(), bytes);
    let (mut quoted, mut remark, mut data) = (false, false, false);
    while let [code, after @ ..] = rest {
        let (shown, mut length) = (character(model, *code), 1);
        data &= quoted || shown != Some(':');
        if quoted || remark || data || *code == dialect.quote() {
            quoted ^= *code == dialect.quote() && !remark;
            let is_final_space = after.is_empty() && shown == Some(' ');
            text += &if is_final_space {
                raw(model, *code)
            } else {
                spell(model, *code, after)
            };
        } else if let Some((keyword, size)) = dialect.keyword_at(rest) {
            push_keyword(&mut text, model, keyword, rest.len() > size);
            (length, remark, data) = (
                size,
                matches!(keyword, "REM" | "'"),
                keyword == "DATA" && !model.is_sinclair(),
            );
        } else if Some(*code) == dialect.number_marker() {
            length = rest.len().min(6);
            if style >= Style::Exact && !is_own_value(model, &text, &rest[1..length]) {
                text.extend(rest[..length].iter().map(|&code| raw(model, code)));
            }
        } else {
            text += &match shown {
                Some(':')
                    if model == Model::Coco
                        && matches!(dialect.keyword_at(after), Some(("ELSE" | "'", _))) =>
                {
                    String::new()
                }
                Some(':') if model == Model::Spectrum && !after.is_empty() => ": ".into(),
                Some(' ')
                    if style >= Style::Exact
                        && (model.is_sinclair() || text.is_empty() || after.is_empty()) =>
                {
                    raw(model, *code)
                }
                Some(c)
                    if style == Style::Guarded && !(c.is_ascii_digit() || " ,;()".contains(c)) =>
                {
                    raw(model, *code)
                }
                _ => spell(model, *code, after),
            };
        }
        rest = &rest[length..];
    }
    text
}

/// Whether `hidden` is what the literal at the end of `text` would get anyway.
fn is_own_value(model: Model, text: &str, hidden: &[u8]) -> bool {
    let (before, literal) = text.split_at(
        text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
            .len(),
    );
    let is_plain = literal.parse::<f64>().is_ok()
        && !before.ends_with("BIN ")
        && !before.ends_with(char::is_alphabetic);
    is_plain && hidden_value(model, literal).is_some_and(|own| own == hidden)
}

/// The Sinclairs store no spaces, so their keywords get them here.
fn push_keyword(text: &mut String, model: Model, keyword: &str, more_follows: bool) {
    let is_spaced = model.is_sinclair() && keyword.starts_with(char::is_alphabetic);
    let is_infix = matches!(keyword, "OR" | "AND" | "THEN" | "TO" | "STEP" | "LINE");
    if is_spaced
        && !text.is_empty()
        && !text.ends_with(' ')
        && (is_infix || text.ends_with(|c: char| c.is_alphanumeric() || c == '"'))
    {
        text.push(' ');
    }
    *text += keyword;
    if is_spaced
        && more_follows
        && !matches!(keyword, "RND" | "INKEY$" | "PI" | "OPEN #" | "CLOSE #")
    {
        text.push(' ');
    }
}
