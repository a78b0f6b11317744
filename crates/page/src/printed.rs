//! A listing as its machine would show it, with the text that each glyph stands for.

use std::collections::BTreeMap;

use serde::Serialize;
use typein_basic::tokenize::tokenize_line;
use typein_basic::{Program, SourceLine, Spelling, code_of, list_line};
use typein_model::Model;

use crate::font::glyph;

/// A line's number, a keyword, a character or an escape.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Piece {
    /// As `typein list` writes it.
    pub text: String,
    /// The codes of its glyphs.
    pub cells: Vec<u8>,
}

#[derive(Default, Serialize)]
pub struct PrintedListing {
    /// The rows of pixels of each code that is used.
    pub glyphs: BTreeMap<u8, Vec<u8>>,
    pub pieces: Vec<Piece>,
    /// Indices of pieces. Each line starts with its number.
    pub lines: Vec<Vec<usize>>,
}

/// Text that is shown letter by letter.
fn spelled(model: Model, text: &str) -> Piece {
    let code = |letter: char| code_of(model, letter).filter(|&code| glyph(model, code).is_some());
    Piece {
        text: text.into(),
        cells: text.chars().filter_map(code).collect(),
    }
}

fn pieces_of(model: Model, bytes: &[u8]) -> Vec<Piece> {
    let text = list_line(model, bytes);
    let line = SourceLine::new(1, text.as_str());
    let tokens = tokenize_line(&line, Spelling::usual(model), &mut Default::default());
    let letters: Vec<char> = text.chars().collect();
    let between = |start: usize, end: usize| String::from_iter(&letters[start..end]);
    let mut pieces = Vec::new();
    let mut done = 0;
    for ((&code, &start), &end) in tokens.bytes.iter().zip(&tokens.columns).zip(&tokens.ends) {
        if start < done || start == end {
            continue;
        }
        let text = between(start, end);
        let is_escape = text.len() > 1 && text.starts_with(['\\', '%', '{']);
        pieces.extend((done < start).then(|| spelled(model, &between(done, start))));
        pieces.push(match glyph(model, code) {
            Some(_) if is_escape => Piece {
                text,
                cells: vec![code],
            },
            _ => spelled(model, &text),
        });
        done = end;
    }
    pieces.extend((done < letters.len()).then(|| spelled(model, &between(done, letters.len()))));
    pieces
}

impl PrintedListing {
    pub fn of(program: &Program) -> Self {
        let model = program.model;
        let last = program.lines.iter().map(|line| line.number).max();
        let width = last.unwrap_or(0).to_string().len();
        let mut listing = Self::default();
        let mut indices = BTreeMap::new();
        for line in &program.lines {
            let number = Piece {
                text: format!("{} ", line.number),
                ..spelled(model, &format!("{:>width$} ", line.number))
            };
            let pieces = [number].into_iter().chain(pieces_of(model, &line.bytes));
            let line = pieces.map(|piece| {
                let index = indices.entry(piece);
                *index.or_insert_with_key(|piece| listing.add(model, piece))
            });
            let line = line.collect();
            listing.lines.push(line);
        }
        listing
    }

    fn add(&mut self, model: Model, piece: &Piece) -> usize {
        let shape = |&code: &u8| Some((code, glyph(model, code)?));
        self.glyphs.extend(piece.cells.iter().filter_map(shape));
        self.pieces.push(piece.clone());
        self.pieces.len() - 1
    }
}

#[cfg(test)]
mod tests {
    use typein_basic::{Line, list};

    use super::*;
    use crate::tests::program;

    fn piece<'a>(listing: &'a PrintedListing, text: &str) -> &'a Piece {
        let found = listing.pieces.iter().find(|piece| piece.text == text);
        found.unwrap_or_else(|| panic!("no piece {text}"))
    }

    #[test]
    fn an_escape_is_one_glyph_and_a_keyword_is_its_letters() {
        let listing = PrintedListing::of(&program(Model::Zx81, "10 PRINT \"A%A\\::\""));
        let rows = |text| &listing.glyphs[&piece(&listing, text).cells[0]];
        let inverse: Vec<u8> = rows("A").iter().map(|row| !row).collect();
        assert_eq!(rows("%A"), &inverse);
        assert_eq!(rows("\\::"), &[0xFF; 8]);

        let listing = PrintedListing::of(&program(Model::Vic20, "10 PRINT\"{clr}\""));
        assert_eq!(piece(&listing, "{clr}").cells, [147]);
        assert_eq!(piece(&listing, "PRINT").cells, b"PRINT");
    }

    #[test]
    fn the_pieces_of_any_program_spell_its_listing() {
        let mut random = fastrand::Rng::with_seed(15);
        for model in Model::ALL.into_iter().cycle().take(400) {
            let bytes = (0..random.usize(1..30)).map(|_| random.u8(1..)).collect();
            let lines = vec![Line { number: 10, bytes }];
            let program = Program { model, lines };
            let printed = PrintedListing::of(&program);
            let pieces = printed.lines[0].iter().map(|&index| &printed.pieces[index]);
            let text: String = pieces.map(|piece| piece.text.as_str()).collect();
            assert_eq!(text + "\n", list(&program).to_string());
        }
    }
}
