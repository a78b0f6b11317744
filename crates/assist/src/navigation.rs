//! From a line's number or a variable to the other places that name it.

use std::ops::Range;

use crate::analysis::Analysis;

/// All the places that name one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct References {
    /// The line's own number, or the variable's first use.
    pub definition: Range<usize>,
    pub uses: Vec<Range<usize>>,
}

impl Analysis {
    /// The line that a jump to `number` arrives at. A Sinclair goes on to the next if it is
    /// missing.
    pub(crate) fn landing(&self, number: u32) -> Option<usize> {
        let lines = &self.listing.lines;
        let index = lines.partition_point(|line| line.number < number);
        (lines.get(index)?.number == number || self.model().is_sinclair()).then_some(index)
    }

    /// The index of the line that the number at an offset names, and that number's place.
    pub(crate) fn line_named_at(&self, offset: usize) -> Option<(usize, Range<usize>)> {
        let index = self.index_at(offset)?;
        let holds = |range: &Range<usize>| (range.start..=range.end).contains(&offset);
        let jump = self
            .jumps_in(index)
            .into_iter()
            .find(|own| holds(&own.range));
        match jump {
            Some(jump) => Some((self.landing(jump.to?)?, jump.range)),
            None => self
                .number_range(index)
                .filter(holds)
                .map(|own| (index, own)),
        }
    }

    pub(crate) fn number_range(&self, index: usize) -> Option<Range<usize>> {
        Some(self.listing.lines[index].number_place()?.offsets())
    }

    /// Of the line or the variable that is named at an offset.
    pub fn references(&self, offset: usize) -> Option<References> {
        let Some((index, _)) = self.line_named_at(offset) else {
            let mut uses = self.uses_of_variable(offset).into_iter();
            return Some(References {
                definition: uses.next()?,
                uses: uses.collect(),
            });
        };
        let jumps = self.jumps().into_iter();
        let arriving = jumps.filter(|own| own.to.and_then(|to| self.landing(to)) == Some(index));
        Some(References {
            definition: self.number_range(index)?,
            uses: arriving.map(|own| own.range).collect(),
        })
    }
}
