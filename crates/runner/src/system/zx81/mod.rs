//! The Sinclair ZX81.

mod addresses;
mod loader;
mod needs;
mod paper;
mod screen;
mod start;
mod typing;

use std::ops::{Range, RangeInclusive};

use typein_basic::{Dialect, Program};
use typein_machines::Machine;
use typein_media::{self as media, File};
use typein_model::{LowRam, Model, Ram};

use super::interface::{
    AfterLoad, Editor, Facts, KeyFacts, KeyTrap, Report, Socket, System, WithoutPrinter,
};
use super::sinclair::{self, VariableLayout};
use crate::error::Result;
use crate::memory::MemoryAccess;
use crate::paper::Paper;
use crate::plan::{Plan, Step};
use crate::screen::Cell;
use crate::variable::Variable;
use addresses::*;

static FACTS: Facts = Facts {
    model: Model::Zx81,
    cpu: typein_asm::Cpu::Z80,
    rows: screen::ROWS,
    sockets: &[Socket {
        model: Model::Zx81,
        name: "system",
        rom: "zx81",
        address: 0,
        size: 0x2000,
        mame_file: "zx81/zx81b.rom",
    }],
    current_line: PPC,
    text_pointer: CH_ADD,
    is_big_endian: false,
    clock: FRAMES..=FRAMES + 1,
    clock_variables: &[],
    endless_pause: Some(32768..=65535),
    scratch: PRBUFF,
    boot_rest: 6,
    settling_frames: 8,
    block_loader: None,
    tapes_start_themselves: true,
    lines_show_damage: false,
    name_length: usize::MAX,
    without_printer: WithoutPrinter::GoesOn,
    has_drive: false,
    keys: KeyFacts {
        down: typing::DOWN_FRAMES,
        up: typing::UP_FRAMES,
        up_after_enter: typing::UP_FRAMES,
        up_after_hold: 0,
        rest: 2,
        break_keys: &["SPACE"],
        kept_key: None,
        shown_at: &[LAST_K..=LAST_K + 1],
        waiting_routines: &[],
        traps: &[
            (
                SCAN_KEYBOARD,
                KeyTrap::Scan {
                    background: RESTORE_MODE..SCAN_KEYBOARD,
                },
            ),
            (NEXT_CHARACTER, KeyTrap::NextCharacter { tokens: &[PEEK] }),
        ],
    },
};

const VARIABLES: VariableLayout = VariableLayout {
    model: Model::Zx81,
    before_letters: 0x20,
    counter_size: 18,
};

pub struct Zx81;

impl System for Zx81 {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    /// The CPU runs through the display file, 32K above it.
    fn rom_code_in_ram(&self) -> &'static [RangeInclusive<u16>] {
        &[0xC000..=0xFFFF]
    }

    fn code_drawn_with(&self, machine: &mut dyn Machine) -> Option<u16> {
        const FONT: u16 = 0x1E00;
        let typein_machines::Cpu::Z80(cpu) = machine.cpu() else {
            return None;
        };
        let patterns = u16::from(cpu.registers().i & 0xFE) << 8;
        (patterns < FONT).then_some(patterns)
    }

    fn row(&self, machine: &dyn Machine, row: usize) -> Vec<Cell> {
        screen::row(machine, row)
    }

    fn editor(&self, machine: &mut dyn Machine) -> Option<Editor> {
        screen::editor(machine)
    }

    fn paper(&self, machine: &dyn Machine, printed: &[u8]) -> Paper {
        paper::read(machine, printed)
    }

    fn report(&self, machine: &dyn Machine) -> Option<Report> {
        screen::report(machine)
    }

    fn takes_key(&self, machine: &dyn Machine) -> bool {
        typing::takes_key(machine)
    }

    fn has_noticed_keys(&self, machine: &dyn Machine) -> bool {
        machine.word(LAST_K) != 0xFFFF
    }

    fn forget_keys(&self, machine: &mut dyn Machine) {
        machine.set_word(LAST_K, 0xFFFF);
    }

    fn enter(&self, line: &str) -> Result<Plan> {
        Ok(typing::enter(sinclair::as_keyed(self, line)?))
    }

    /// An empty line brings the automatic listing.
    fn show_long_program(&self, line: u16) -> Result<Plan> {
        let mut plan = vec![Step::change(move |machine| machine.set_word(E_PPC, line))];
        plan.extend(self.enter("")?);
        Ok(plan)
    }

    fn program(&self, machine: &dyn Machine) -> Range<u16> {
        PROGRAM..machine.word(D_FILE)
    }

    fn variables(&self, machine: &dyn Machine) -> Vec<Variable> {
        VARIABLES.read(machine, machine.word(VARS)..machine.word(E_LINE))
    }

    fn seed(&self, machine: &mut dyn Machine, random: &mut fastrand::Rng) {
        machine.set_word(SEED, random.u16(..));
        machine.set_word(FRAMES, random.u16(0x8000..));
    }

    fn room(&self, ram: Ram) -> Range<u16> {
        FIRST_SAVED..0x4000 + u16::from(ram.0.min(32)) * 1024 - STACK
    }

    /// The display file must also end below 32K, whatever the RAM: above that it cannot be shown.
    fn excess(&self, ram: Ram, file: &File) -> usize {
        let display_end = file.bytes.get(usize::from(VARS - FIRST_SAVED)..);
        let display_end = display_end.and_then(<[u8]>::first_chunk).copied();
        let room = self.room(ram).len();
        let is_shown = display_end.is_some_and(|end| u16::from_le_bytes(end) <= USUAL_RAMTOP);
        let usable = if is_shown {
            room
        } else {
            room.min(self.room(Ram(16)).len())
        };
        file.bytes.len().saturating_sub(usable)
    }

    fn ram_for_file(&self, file: &File) -> Ram {
        needs::ram(&file.bytes)
    }

    fn ram_for_listing(&self, bytes: usize) -> Ram {
        let fits = bytes <= Dialect::of(Model::Zx81).largest_program;
        Ram(if fits { 16 } else { 32 })
    }

    fn make_room(&self, bytes: usize) -> Option<Step> {
        (self.ram_for_listing(bytes) > Ram(16)).then(|| Step::change(start::raise_ramtop))
    }

    fn low_ram_for(&self, files: &[File]) -> LowRam {
        let parts = files.iter().flat_map(|file| &file.bytes);
        needs::low_ram(&Vec::from_iter(parts.copied()))
    }

    fn file_of(&self, program: &Program, name: &str, ram: Ram) -> File {
        let image = media::zx81_memory_image(&program.to_bytes(FIRST_SAVED), ram.0 > 1);
        File::program(name, FIRST_SAVED, Some(0), image)
    }

    fn lines_in<'a>(&self, file: &'a File, _: usize) -> &'a [u8] {
        media::zx81_program_area(&file.bytes)
    }

    /// One byte marks their end.
    fn saved_variables(&self, file: &File) -> usize {
        let pointer = |variable: u16| {
            let bytes = file.bytes.get(usize::from(variable - FIRST_SAVED)..)?;
            bytes.first_chunk().copied().map(u16::from_le_bytes)
        };
        let size = pointer(E_LINE).zip(pointer(VARS));
        size.map_or(0, |(end, start)| {
            end.saturating_sub(start).saturating_sub(1).into()
        })
    }

    fn has_booted(&self, machine: &dyn Machine) -> bool {
        screen::shows_cursor(machine)
    }

    fn start_file(&self, file: File) -> Result<Plan> {
        start::start_file(self, file)
    }

    fn with_loader(&self, code: File, entry: u16) -> Result<Vec<File>> {
        loader::with_loader(self, code, entry)
    }

    fn replace_program(&self, file: File) -> Result<Plan> {
        start::replace_program(self, file)
    }

    fn run(&self, _: &dyn Machine) -> Result<Plan> {
        start::run(self)
    }

    fn load(&self, first: Option<&File>) -> Result<(Plan, AfterLoad)> {
        let system: &dyn System = self;
        Ok((system.command("LOAD \"\"")?, sinclair::after_load(first)))
    }
}
