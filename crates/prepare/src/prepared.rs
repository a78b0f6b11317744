//! A listing that is ready for its machine.

use std::ops::RangeInclusive;

use typein_basic::check::Verdict;
use typein_basic::{Dialect, Listing, Program};
use typein_model::{Model, Ram};
use typein_port::Ported;
use typein_reader::Document;

use crate::needs::{ANY_RAM, Needs, vic20_ram};

#[derive(Clone, Debug)]
pub struct Prepared {
    pub program: Program,
    /// The program's text, in the machine's BASIC.
    pub listing: Listing,
    /// The listing as it was found.
    pub original: Listing,
    /// For each line of `listing`, the number of the original line that it came from.
    pub origins: Vec<Option<u32>>,
    /// About how many bytes its variables, arrays and strings need; 0 if that is not known.
    pub workspace: usize,
    /// The sizes of RAM with which the screen is where the program looks for it.
    pub ram: RangeInclusive<Ram>,
    /// On the CoCo: CLEAR this much before RUN.
    pub string_space: Option<u16>,
    /// The line to start at, if that is not the first.
    pub autostart: Option<u16>,
    /// Variables that were saved with it, as they follow the program in the machine's memory.
    pub variables: Vec<u8>,
}

impl Prepared {
    pub(crate) fn as_it_is(verdict: &Verdict, document: &Document) -> Self {
        let model = verdict.model();
        let lines = verdict.listing.lines.iter();
        let mut prepared = Self::ported(
            Ported {
                program: verdict.program.clone(),
                listing: verdict.listing.clone(),
                origins: lines.map(|line| Some(line.number)).collect(),
                workspace: 0,
            },
            document,
        );
        let needs = || Needs::of(&verdict.tree, model);
        match model {
            Model::Zx81 | Model::Spectrum => {}
            Model::Coco => {
                let needs = needs();
                prepared.workspace = needs.variables + needs.strings;
                prepared.string_space = needs.string_space(prepared.free().unwrap_or(0));
            }
            Model::Vic20 => {
                let needs = needs();
                prepared.ram = vic20_ram(&verdict.tree);
                // A program that was written for one size of RAM has room for its strings.
                let strings = if prepared.ram == ANY_RAM {
                    needs.strings
                } else {
                    0
                };
                prepared.workspace = needs.variables + strings;
            }
        }
        prepared
    }

    pub(crate) fn ported(ported: Ported, document: &Document) -> Self {
        let keeps_variables = ported.program.model == Model::Spectrum;
        let variables = document.variables.iter().filter(|_| keeps_variables);
        let mut prepared = Self {
            program: ported.program,
            listing: ported.listing,
            original: document.listing.clone(),
            origins: ported.origins,
            workspace: ported.workspace,
            ram: ANY_RAM,
            string_space: None,
            autostart: None,
            variables: variables.flat_map(|own| own.bytes.clone()).collect(),
        };
        let first = document.listing.lines.first().map(|line| line.number);
        let start = document
            .autostart
            .map(u32::from)
            .filter(|&own| Some(own) > first);
        prepared.autostart = start.and_then(|start| prepared.running_line(start));
        prepared
    }

    /// For the program and its variables.
    pub fn bytes_needed(&self) -> usize {
        self.program.to_bytes(0).len() + self.workspace
    }

    /// The bytes that the program leaves in the machine at its largest; `None` if it does not fit.
    pub(crate) fn free(&self) -> Option<usize> {
        let room = Dialect::of(self.program.model).largest_program;
        room.checked_sub(self.program.to_bytes(0).len())
    }

    /// The line of the original that a line of the running program came from.
    pub fn original_line(&self, running: u16) -> Option<u32> {
        let lines = &self.program.lines;
        let index = lines.iter().position(|line| line.number == running)?;
        *self.origins.get(index)?
    }

    /// The first line of the running program that comes from this line of the original, or from a
    /// later one.
    pub fn running_line(&self, original: u32) -> Option<u16> {
        let lines = self.program.lines.iter().zip(&self.origins);
        let later = lines.filter(|(_, origin)| **origin >= Some(original));
        later
            .min_by_key(|(_, origin)| **origin)
            .map(|(line, _)| line.number)
    }
}
