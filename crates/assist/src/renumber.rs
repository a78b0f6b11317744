//! Gives lines new numbers, and changes nothing else but the places that name them.

use std::ops::{Range, RangeInclusive};

use typein_basic::{Code, Diagnostic, Dialect};

use crate::analysis::Analysis;
use crate::edit::{Edit, apply};
use crate::jumps::Jump;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Renumbering {
    /// The first new number: by default 10, or what the first line of a part has now.
    pub start: Option<u32>,
    pub step: u32,
    /// The lines to renumber, by their present numbers.
    pub lines: RangeInclusive<u32>,
}

impl Default for Renumbering {
    fn default() -> Self {
        Self {
            start: None,
            step: 10,
            lines: 0..=u32::MAX,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Renumbered {
    pub edits: Vec<Edit>,
    /// Of each jump that is computed, or whose line is missing.
    pub warnings: Vec<Diagnostic>,
}

impl Analysis {
    /// The error says why it cannot be done.
    pub fn renumber(&self, renumbering: &Renumbering) -> Result<Renumbered, String> {
        let numbers = self.new_numbers(renumbering)?;
        let mut edits = self.number_edits(&numbers)?;
        let mut warnings = Vec::new();
        for jump in self.jumps() {
            let (to, warning) = self.follow(&jump, &numbers);
            warnings.extend(warning.map(|warning| self.blame(&jump, warning)));
            let changed = to.filter(|to| Some(*to) != jump.to);
            edits.extend(changed.map(|to| self.number_edit(jump.range, to)));
        }
        // A line that is given twice, or deleted, would come back under its old number.
        let after = self.of_changed(&apply(&self.text, &edits));
        let is_repeated = |own: &Diagnostic| own.code == Code::DuplicateLine;
        if self.findings.diagnostics.iter().any(is_repeated)
            || !after
                .listing
                .lines
                .iter()
                .map(|line| line.number)
                .eq(numbers)
        {
            return Err(
                "a line's number is given twice; take out the line that does not count".into(),
            );
        }
        Ok(Renumbered { edits, warnings })
    }

    /// For each line of the listing.
    fn new_numbers(
        &self,
        Renumbering { start, step, lines }: &Renumbering,
    ) -> Result<Vec<u32>, String> {
        const USUAL_START: u32 = 10;
        let mut numbers = Vec::from_iter(self.listing.lines.iter().map(|line| line.number));
        let first = numbers.partition_point(|number| number < lines.start());
        let end = numbers.partition_point(|number| number <= lines.end());
        if first >= end {
            return Err("there is no line to renumber".into());
        }
        let allowed = &Dialect::of(self.model()).line_numbers;
        let highest = numbers[numbers.len() - 1].max(*allowed.end());
        let mut next = start.unwrap_or(if first == 0 {
            USUAL_START
        } else {
            numbers[first]
        });
        for number in &mut numbers[first..end] {
            if !(*allowed.start()..=highest).contains(&next) {
                return Err(format!(
                    "line {number} would become {next}, which the {} does not take",
                    self.model()
                ));
            }
            *number = next;
            next = next.saturating_add(*step);
        }
        match numbers.windows(2).position(|pair| pair[0] >= pair[1]) {
            Some(at) => {
                let [before, after] = [at, at + 1].map(|own| self.listing.lines[own].number);
                Err(format!(
                    "line {before} would no longer come before line {after}"
                ))
            }
            None => Ok(numbers),
        }
    }

    /// Leading zeros keep a number's width.
    fn number_edit(&self, range: Range<usize>, number: u32) -> Edit {
        let is_padded = self.text[range.clone()].starts_with('0') && range.len() > 1;
        let width = if is_padded { range.len() } else { 0 };
        Edit {
            range,
            text: format!("{number:0width$}"),
        }
    }

    /// Numbers that end in one column still do.
    fn number_edits(&self, numbers: &[u32]) -> Result<Vec<Edit>, String> {
        let written = |index| self.number_range(index).filter(|range| !range.is_empty());
        let ranges: Option<Vec<_>> = (0..numbers.len()).map(written).collect();
        let ranges = ranges.ok_or("this listing has labels, not line numbers")?;
        let margin = |range: &Range<usize>| self.text[..range.start].trim_end_matches(' ').len();
        let width = |range: &Range<usize>| range.end - margin(range);
        let is_aligned = ranges
            .windows(2)
            .all(|pair| width(&pair[0]) == width(&pair[1]))
            && ranges.windows(2).any(|pair| pair[0].len() != pair[1].len());
        let edit = |(range, &number): (&Range<usize>, &u32)| match is_aligned {
            true => Edit {
                range: margin(range)..range.end,
                text: format!("{number:0$}", width(range)),
            },
            false => self.number_edit(range.clone(), number),
        };
        let edits = ranges.iter().zip(numbers).map(edit);
        Ok(edits
            .filter(|edit| self.text[edit.range.clone()] != edit.text)
            .collect())
    }

    /// The number that a jump is to have, and what the user must know about it.
    fn follow(&self, jump: &Jump, numbers: &[u32]) -> (Option<u32>, Option<Diagnostic>) {
        let Some(to) = jump.to else {
            let message = "this line's number is computed, and is left as it is";
            return (None, Some(Diagnostic::warning(Code::ComputedJump, message)));
        };
        let missing = |outcome: String| {
            Some(Diagnostic::warning(
                Code::MissingLine,
                format!("there is no line {to}; {outcome}"),
            ))
        };
        let last = numbers[numbers.len() - 1];
        match self.landing(to) {
            Some(index) if self.listing.lines[index].number == to => (Some(numbers[index]), None),
            // The usual way to name the start.
            Some(0) if to <= 1 && to <= numbers[0] => (None, None),
            Some(index) => {
                let outcome = format!(
                    "the {} goes on to the next, which is now {}",
                    self.model(),
                    numbers[index]
                );
                (Some(numbers[index]), missing(outcome))
            }
            None if self.model().is_sinclair() && to <= last => {
                let outcome = format!("it lay past the program's end, which is now {}", last + 1);
                (Some(last + 1), missing(outcome))
            }
            None if numbers.binary_search(&to).is_ok() => (
                None,
                missing("it is left as it is, and another line now has that number".into()),
            ),
            None => (None, missing("it is left as it is".into())),
        }
    }

    fn blame(&self, jump: &Jump, diagnostic: Diagnostic) -> Diagnostic {
        Diagnostic {
            line: jump.from,
            ..diagnostic.at(self.file.place(jump.range.clone()))
        }
    }
}
