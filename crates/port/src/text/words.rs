//! Breaks a run of printed values between words: now where their widths are known well enough, and
//! otherwise by a subroutine as the program runs.

use super::widths::{Span, is_alphanumeric, is_letter, length, width};
use crate::context::Context;
use crate::plan::ranges::Ranges;
use crate::routines::Routine;
use crate::tree::{Expr, Function, Glyph, Item, SPACE, call, text};

/// A row is broken now if no more columns than this may be wasted.
pub const MOST_DOUBT: usize = 6;
/// The most that one call of the subroutine is given: of text in quotes, and of all its strings.
const LONGEST_QUOTED: usize = 56;
const LONGEST_SAID: usize = 240;
const USUAL_STRING: usize = 80;
/// So many spaces start a new column.
const COLUMN_GAP: usize = 6;

#[derive(Clone, PartialEq)]
enum Atom {
    Glyph(Glyph),
    Value(Item, Span),
}

const GAP: Atom = Atom::Glyph(SPACE);

impl Atom {
    fn width(&self) -> Span {
        match self {
            Self::Glyph(glyph) => Span::exactly(length(&[*glyph])),
            Self::Value(_, width) => *width,
        }
    }
}

fn total(atoms: &[Atom]) -> Span {
    atoms
        .iter()
        .fold(Span::default(), |sum, atom| sum + atom.width())
}

fn is_number(item: &Item) -> bool {
    matches!(item, Item::Value(value) if !value.is_string())
}

fn add(atoms: &[Atom], items: &mut Vec<Item>) {
    for atom in atoms {
        match (atom, items.last_mut()) {
            (Atom::Glyph(glyph), Some(Item::Value(Expr::Text(text)))) => text.push(*glyph),
            (Atom::Glyph(glyph), _) => items.push(Item::Value(Expr::Text(vec![*glyph]))),
            (Atom::Value(item, _), _) => items.push(item.clone()),
        }
    }
}

/// Takes up to `excess` characters from the longest gaps and rows of dots or strokes.
fn shrink(atoms: &mut Vec<Atom>, excess: usize) {
    for _ in 0..excess {
        let mut start = 0;
        let runs = atoms.chunk_by(|one, other| one == other).filter_map(|run| {
            start += run.len();
            let least = match &run[0] {
                Atom::Glyph(SPACE) => 1,
                Atom::Glyph(glyph) if !is_alphanumeric(glyph) => 3,
                _ => return None,
            };
            (run.len() > least).then(|| (run.len() - least, start - 1))
        });
        let Some((_, at)) = runs.max() else { return };
        atoms.remove(at);
    }
}

pub struct Words<'a> {
    pub context: Context<'a>,
    pub ranges: &'a Ranges,
}

impl Words<'_> {
    fn atoms(&self, run: &[Item]) -> Vec<Atom> {
        let atoms = run.iter().flat_map(|item| match item.text() {
            Some(text) => text.iter().copied().map(Atom::Glyph).collect(),
            None => vec![Atom::Value(
                item.clone(),
                width(item, self.ranges, self.context).unwrap_or_default(),
            )],
        });
        atoms.collect()
    }

    pub fn width(&self, run: &[Item]) -> Span {
        total(&self.atoms(run))
    }

    /// Each word with the spaces before it. A word that is longer than a row is cut.
    fn split<'w>(&self, atoms: &'w [Atom]) -> Vec<&'w [Atom]> {
        let edge = self.context.target.edge();
        let is_padded = |atom: &Atom| {
            self.context.meaning.pads_numbers
                && matches!(atom, Atom::Value(item, _) if is_number(item))
        };
        let is_word = |atom: &Atom| matches!(atom, Atom::Glyph(glyph) if is_letter(glyph));
        let words = atoms.chunk_by(|one, other| {
            (*one == GAP || *other != GAP)
                && !(is_padded(one) && (is_word(other) || is_padded(other)))
        });
        let mut all = Vec::new();
        for mut word in words {
            while let gap = word.iter().take_while(|own| **own == GAP).count()
                && word.len() - gap > edge
            {
                let parts = |at: &usize| !is_word(&word[at - 1]) || !is_word(&word[*at]);
                let (first, rest) = word.split_at(
                    (gap + 1..=gap + edge)
                        .rev()
                        .find(parts)
                        .unwrap_or(gap + edge),
                );
                all.push(first);
                word = rest;
            }
            all.push(word);
        }
        all
    }

    fn as_string(&self, atom: &Atom) -> Expr {
        let item = match atom {
            Atom::Glyph(glyph) => return Expr::Text(vec![*glyph]),
            Atom::Value(item, _) => item,
        };
        let value = item.expressions()[0].clone();
        match item {
            Item::Spaces(_) => call(Function::Repeat, [value, text(" ")]),
            _ if value.is_string() => value,
            Item::Value(_)
                if self.context.meaning.pads_numbers && !self.context.target.is_sinclair() =>
            {
                call(Function::Str, [value]).join(text(" "))
            }
            _ => call(Function::Digits, [value]),
        }
    }

    /// Adds calls that break the words as the program runs.
    fn say(&self, words: &[&[Atom]], items: &mut Vec<Item>) {
        let needs_spaces = self.context.meaning.pads_numbers && self.context.target.is_sinclair();
        let mut said = text("");
        let (mut quoted, mut longest) = (0, 0);
        let finish = |said: &mut Expr, items: &mut Vec<Item>| {
            let said = std::mem::replace(said, text(""));
            let is_letter = match &said {
                Expr::Call(Function::Mid, own) => {
                    own.get(2) == Some(&1.0.into()) && self.ranges.of(&own[0]).doubt() > 8.0
                }
                _ => false,
            };
            let routine = if is_letter {
                Routine::Spell
            } else {
                Routine::Say
            };
            items.extend((said != text("")).then(|| Item::Perform(routine, vec![said])));
        };
        for word in words {
            let most: usize = word
                .iter()
                .map(|atom| atom.width().most.min(USUAL_STRING))
                .sum();
            if quoted + word.len() > LONGEST_QUOTED || longest + most > LONGEST_SAID {
                finish(&mut said, items);
                (quoted, longest) = (0, 0);
            }
            for atom in *word {
                match atom {
                    Atom::Value(item @ Item::Native(..), _) => {
                        finish(&mut said, items);
                        items.push(item.clone());
                    }
                    Atom::Value(item, _) if is_number(item) && needs_spaces => {
                        said = said
                            .join(text(" "))
                            .join(self.as_string(atom))
                            .join(text(" "))
                    }
                    _ => said = said.join(self.as_string(atom)),
                }
                quoted += if matches!(atom, Atom::Glyph(_)) { 1 } else { 8 };
            }
            longest += most;
        }
        finish(&mut said, items);
    }

    /// Adds the items that print `run` from `column`, with `reserve` columns to spare, and gives
    /// the column after it.
    pub fn fit(
        &self,
        run: &[Item],
        mut column: Span,
        reserve: usize,
        ends_line: bool,
        items: &mut Vec<Item>,
    ) -> Span {
        let edge = self.context.target.edge();
        let mut atoms = self.atoms(run);
        let excess =
            |atoms: &[Atom]| (column.most + total(atoms).most + reserve).saturating_sub(edge);
        while ends_line && excess(&atoms) > 0 && atoms.last() == Some(&GAP) {
            atoms.pop();
        }
        // A short cell that may or may not fit keeps its spaces, to stay in line with others.
        let size = total(&atoms);
        let is_column = atoms.starts_with(&[GAP; COLUMN_GAP]);
        if column.doubt() <= MOST_DOUBT || size.least > edge / 2 {
            let likely = (column.least + size.least + size.doubt().min(MOST_DOUBT) + reserve)
                .saturating_sub(edge);
            let count = if column.doubt() > MOST_DOUBT {
                excess(&atoms)
            } else {
                likely
            };
            shrink(&mut atoms, count);
        }
        if excess(&atoms) == 0 {
            add(&atoms, items);
            return column + total(&atoms);
        }
        // What stood far to the right of a board goes under it whole, if not beside it.
        if is_column && column.doubt() > MOST_DOUBT {
            items.push(Item::Perform(
                Routine::Reserve,
                vec![total(&atoms).most.min(edge).into()],
            ));
        }
        let words = self.split(&atoms);
        let mut row: Vec<Atom> = Vec::new();
        let mut row_start = 0;
        for (index, word) in words.iter().enumerate() {
            let bare = &word[word.iter().take_while(|own| **own == GAP).count()..];
            let after = match words[index + 1..] {
                [] => reserve,
                [last] if last.iter().all(|own| *own == GAP) => reserve + 1,
                _ => 0,
            };
            let end = column + total(word);
            if bare.is_empty() {
                let kept = &word[..word.len().min(edge.saturating_sub(column.most + reserve))];
                if !kept.is_empty() || column.doubt() <= MOST_DOUBT {
                    row.extend_from_slice(kept);
                    column = column + total(kept);
                    continue;
                }
            }
            if end.most + after <= edge {
                row.extend_from_slice(word);
                column = end;
            } else if total(bare).most <= edge
                && !bare.is_empty()
                && (end.doubt() <= MOST_DOUBT || end.least > edge)
            {
                add(&std::mem::replace(&mut row, bare.to_vec()), items);
                items.extend((column.most > 0).then_some(Item::NewLine));
                (column, row_start) = (total(bare), index);
            } else {
                let mut rest = words[row_start..].to_vec();
                if row_start > 0 {
                    rest[0] = &rest[0][rest[0].iter().take_while(|own| **own == GAP).count()..];
                }
                self.say(&rest, items);
                return Span::up_to(edge);
            }
        }
        add(&row, items);
        column
    }
}
