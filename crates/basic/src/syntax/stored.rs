//! Splits a machine's stored line into keywords and characters.

use typein_model::Model;

use super::lexer::{Cell, Mark};
use super::tree::Glyph;
use crate::dialect::Dialect;
use crate::number::stored_value;
use crate::tokenize::Tokens;

/// The Spectrum's colour and position codes, which its interpreter steps over.
const SPECTRUM_CONTROLS: std::ops::RangeInclusive<u8> = 16..=23;

pub fn cells(model: Model, tokens: &Tokens, end: usize) -> Vec<Cell> {
    let dialect = Dialect::of(model);
    let bytes = &tokens.bytes;
    let mut lost = tokens.lost.iter().peekable();
    let mut cells = Vec::with_capacity(bytes.len());
    let mut at = 0;
    let mut quoted = false;
    let mut remark = false;
    let mut data = false;
    loop {
        while let Some(&(_, column, shown)) = lost.next_if(|lost| lost.0 <= at) {
            cells.push(Cell {
                mark: Mark::Glyph(Glyph::Plain(shown)),
                columns: column..column + 1,
            });
        }
        let Some(&code) = bytes.get(at) else {
            return cells;
        };
        let glyph = Glyph::of(model, code);
        data &= quoted || glyph != Glyph::Plain(':');
        let (mark, size) = if code == dialect.quote() && !remark {
            quoted = !quoted;
            (Mark::Quote, 1)
        } else if quoted || remark || data {
            (Mark::Glyph(glyph), 1)
        } else if let Some((keyword, size)) = dialect.keyword_at(&bytes[at..]) {
            remark = matches!(keyword, "REM" | "'");
            data = keyword == "DATA" && !model.is_sinclair();
            (Mark::Keyword(if remark { "REM" } else { keyword }), size)
        } else if Some(code) == dialect.number_marker()
            && let Some(hidden) = bytes[at + 1..].first_chunk()
        {
            (Mark::Hidden(stored_value(model, *hidden)), 6)
        } else if model == Model::Spectrum && SPECTRUM_CONTROLS.contains(&code) {
            (
                Mark::Glyph(Glyph::Plain(' ')),
                if code < 22 { 2 } else { 3 },
            )
        } else {
            (Mark::Glyph(glyph), 1)
        };
        cells.push(Cell {
            mark,
            columns: tokens.columns[at]..tokens.ends.get(at + size - 1).copied().unwrap_or(end),
        });
        at += size;
    }
}
