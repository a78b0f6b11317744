//! The Sinclair ZX Spectrum 48K.

mod addresses;
mod loader;
mod resume;
mod screen;
mod start;
mod typing;

use std::ops::Range;

use typein_basic::Program;
use typein_machines::Machine;
use typein_media::{File, Kind, SpectrumSnapshot};
use typein_model::{Model, Ram};

use super::interface::{
    AfterLoad, Editor, Facts, KeyFacts, KeyTrap, Report, Socket, System, WithoutPrinter,
};
use super::sinclair::{self, VARIABLES_END, VariableLayout};
use crate::error::Result;
use crate::memory::MemoryAccess;
use crate::notice::Notice;
use crate::paper::Paper;
use crate::plan::{Plan, Step, until_first_line};
use crate::screen::Cell;
use crate::variable::Variable;
use addresses::*;

/// The port of the row of keys that this address line selects.
const fn key_row(line: u16) -> std::ops::RangeInclusive<u16> {
    let port = 0xFFFE & !(1 << line);
    port..=port
}

static FACTS: Facts = Facts {
    model: Model::Spectrum,
    cpu: typein_asm::Cpu::Z80,
    rows: screen::ROWS,
    sockets: &[Socket {
        model: Model::Spectrum,
        name: "system",
        rom: "spectrum",
        address: 0,
        size: 0x4000,
        mame_file: "spectrum/spectrum.rom",
    }],
    current_line: PPC,
    text_pointer: CH_ADD,
    is_big_endian: false,
    clock: FRAMES..=FRAMES + 2,
    clock_variables: &[],
    endless_pause: Some(0..=0),
    scratch: PRINTER_BUFFER,
    boot_rest: 1,
    settling_frames: 1,
    block_loader: Some(LD_BYTES),
    tapes_start_themselves: true,
    lines_show_damage: false,
    name_length: usize::MAX,
    without_printer: WithoutPrinter::GoesOn,
    has_drive: false,
    keys: KeyFacts {
        down: 3,
        up: 8,
        up_after_enter: 8,
        up_after_hold: 0,
        rest: 6,
        break_keys: &["SHIFT+SPACE"],
        kept_key: None,
        shown_at: &[
            KSTATE..=LAST_K,
            key_row(8),
            key_row(9),
            key_row(10),
            key_row(11),
            key_row(12),
            key_row(13),
            key_row(14),
            key_row(15),
        ],
        waiting_routines: &[],
        traps: &[
            (
                SCAN_KEYBOARD,
                KeyTrap::Scan {
                    background: POLL_KEYBOARD..POLL_KEYBOARD + 8,
                },
            ),
            (
                NEXT_CHARACTER,
                KeyTrap::NextCharacter {
                    tokens: &[PEEK, IN],
                },
            ),
        ],
    },
};

const VARIABLES: VariableLayout = VariableLayout {
    model: Model::Spectrum,
    before_letters: 0x40,
    counter_size: 19,
};

pub struct Spectrum;

impl System for Spectrum {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn row(&self, machine: &dyn Machine, row: usize) -> Vec<Cell> {
        screen::row(machine, row)
    }

    fn editor(&self, machine: &mut dyn Machine) -> Option<Editor> {
        screen::editor(machine)
    }

    fn paper(&self, machine: &dyn Machine, printed: &[u8]) -> Paper {
        screen::paper(machine, printed)
    }

    fn run_from(&self, line: u16) -> Result<Plan> {
        Ok(until_first_line(self.enter(&format!("CLS: GO TO {line}"))?))
    }

    fn report(&self, machine: &dyn Machine) -> Option<Report> {
        screen::report(machine)
    }

    fn takes_key(&self, machine: &dyn Machine) -> bool {
        typing::takes_key(machine)
    }

    /// Else the next PAUSE would end at once.
    fn forget_keys(&self, machine: &mut dyn Machine) {
        machine.poke(FLAGS, machine.peek(FLAGS) & !NEW_KEY);
    }

    fn enter(&self, line: &str) -> Result<Plan> {
        let codes = sinclair::as_keyed(self, line)?;
        Ok(typing::hand_over(codes.into_iter().chain([ENTER])))
    }

    fn clear_command_line(&self, machine: &dyn Machine) -> Plan {
        typing::clear_command_line(machine)
    }

    /// An empty line brings the automatic listing.
    fn show_long_program(&self, line: u16) -> Result<Plan> {
        let mut plan = vec![Step::change(move |machine| machine.set_word(E_PPC, line))];
        plan.extend(self.enter("")?);
        Ok(plan)
    }

    fn program(&self, machine: &dyn Machine) -> Range<u16> {
        machine.word(PROG)..machine.word(VARS)
    }

    fn variables(&self, machine: &dyn Machine) -> Vec<Variable> {
        VARIABLES.read(machine, machine.word(VARS)..machine.word(E_LINE))
    }

    fn seed(&self, machine: &mut dyn Machine, random: &mut fastrand::Rng) {
        machine.set_word(SEED, random.u16(..));
        machine.set_word(FRAMES, random.u16(..));
    }

    fn room(&self, _: Ram) -> Range<u16> {
        const TOP: u16 = 65367;
        const STACKS: u16 = 150;
        23755..TOP - STACKS
    }

    fn file_of(&self, program: &Program, name: &str, ram: Ram) -> File {
        let origin = self.room(ram).start;
        let first_line = program.lines.first().map_or(0, |line| line.number);
        File::program(name, origin, Some(first_line), program.to_bytes(origin))
    }

    fn has_booted(&self, machine: &dyn Machine) -> bool {
        let banner = || screen::row_text(machine, screen::ROWS - 1);
        machine.word(FRAMES) > 0 && banner().contains(char::is_alphanumeric)
    }

    /// Loading by blocks is as quick, and keeps the variables and the first line as LOAD does.
    fn goes_straight_in(&self, _: &File) -> bool {
        false
    }

    fn start_file(&self, file: File) -> Result<Plan> {
        let mut plan = self.replace_program(file)?;
        plan.push(Step::decide(|machine| Self.run(machine)));
        Ok(plan)
    }

    fn with_loader(&self, code: File, entry: u16) -> Result<Vec<File>> {
        loader::with_loader(self, code, entry)
    }

    fn replace_program(&self, file: File) -> Result<Plan> {
        Ok(vec![Step::change(move |machine| {
            start::write_program(machine, &file.bytes);
            if let Kind::Program { length } = file.kind {
                machine.set_word(VARS, machine.word(PROG).wrapping_add(length as u16));
            }
        })])
    }

    /// A program may keep its data in saved variables, which RUN would clear.
    fn run(&self, machine: &dyn Machine) -> Result<Plan> {
        let has_variables = machine.peek(machine.word(VARS)) != VARIABLES_END;
        let command = if has_variables { "CLS: GO TO 0" } else { "RUN" };
        Ok(until_first_line(self.enter(command)?))
    }

    fn load(&self, first: Option<&File>) -> Result<(Plan, AfterLoad)> {
        Ok(match first.map(|file| file.kind) {
            Some(Kind::Code) => (self.enter("LOAD \"\" CODE")?, AfterLoad::Nothing),
            _ => (self.enter("LOAD \"\"")?, sinclair::after_load(first)),
        })
    }

    fn load_block(&self, machine: &mut dyn Machine, block: &[u8]) {
        start::load_block(machine, block);
    }

    fn resume(
        &self,
        machine: &mut dyn Machine,
        snapshot: &SpectrumSnapshot,
        symbols: &[(u16, &str)],
    ) -> Option<Notice> {
        resume::resume(machine, snapshot, symbols)
    }
}
