//! The Commodore VIC-20.

mod addresses;
mod expansion;
mod loader;
mod paper;
mod screen;
mod typing;

use std::ops::{Range, RangeInclusive};

use typein_machines::Machine;
use typein_media::{File, Kind};
use typein_model::{Model, Ram};

use super::interface::{
    AfterLoad, Editor, Facts, KeyFacts, KeyTrap, Report, Socket, System, WithoutPrinter,
};
use super::microsoft;
use crate::error::Result;
use crate::memory::MemoryAccess;
use crate::paper::Paper;
use crate::plan::{Plan, Step, until_first_line};
use crate::screen::Cell;
use crate::variable::{Storage, Variable};
use addresses::*;

static FACTS: Facts = Facts {
    model: Model::Vic20,
    cpu: typein_asm::Cpu::M6502,
    rows: screen::ROWS,
    sockets: &[
        Socket {
            model: Model::Vic20,
            name: "basic",
            rom: "vic20-basic",
            address: 0xC000,
            size: 0x2000,
            mame_file: "vic20/901486-01.ue11",
        },
        Socket {
            model: Model::Vic20,
            name: "kernal",
            rom: "vic20-kernal",
            address: 0xE000,
            size: 0x2000,
            mame_file: "vic20/901486-06.ue12",
        },
        Socket {
            model: Model::Vic20,
            name: "characters",
            rom: "vic20-characters",
            address: 0x8000,
            size: 0x1000,
            mame_file: "vic20/901460-03.ud7",
        },
    ],
    current_line: CURRENT_LINE,
    text_pointer: TEXT,
    is_big_endian: false,
    clock: JIFFIES..=JIFFIES + 2,
    clock_variables: &["TI", "TI$"],
    endless_pause: None,
    scratch: STACK_BOTTOM,
    boot_rest: 1,
    settling_frames: 1,
    block_loader: None,
    tapes_start_themselves: false,
    lines_show_damage: true,
    name_length: 2,
    without_printer: WithoutPrinter::Fails,
    has_drive: true,
    keys: KeyFacts {
        down: 3,
        up: 3,
        up_after_enter: 3,
        up_after_hold: 3,
        rest: 2,
        break_keys: &["STOP", "RESTORE"],
        kept_key: Some(KEYS_WAITING),
        shown_at: &[
            LAST_KEY..=LAST_KEY,
            KEY..=KEY,
            SHIFT_KEYS..=SHIFT_KEYS,
            KEY_ROWS..=KEY_ROWS,
        ],
        waiting_routines: &[],
        traps: &[
            (NEXT_CHARACTER, KeyTrap::NextCharacter { tokens: &[PEEK] }),
            (CHRIN, KeyTrap::LineInput),
        ],
    },
};

const POINTERS: [u16; 3] = [VARIABLES, ARRAYS, ARRAYS_END];

pub struct Vic20;

const VIC20: &dyn System = &Vic20;

impl System for Vic20 {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn rom_code_in_ram(&self) -> &'static [RangeInclusive<u16>] {
        &[NEXT_CHARACTER..=SEED - 1]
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

    fn sought_name(&self, machine: &dyn Machine) -> Option<String> {
        let start = machine.word(FILE_NAME);
        let name =
            machine.bytes(start..start.saturating_add(machine.peek(FILE_NAME_LENGTH).into()));
        Some(String::from_utf8_lossy(&name).into())
    }

    fn report(&self, machine: &dyn Machine) -> Option<Report> {
        screen::report(machine)
    }

    fn has_noticed_keys(&self, machine: &dyn Machine) -> bool {
        machine.peek(LAST_KEY) != NO_KEY || machine.peek(SHIFT_KEYS) != 0
    }

    fn forget_keys(&self, machine: &mut dyn Machine) {
        machine.poke(LAST_KEY, NO_KEY);
        machine.poke(KEY, NO_KEY);
        machine.poke(SHIFT_KEYS, 0);
        machine.poke(KEYS_WAITING, 0);
    }

    fn enter(&self, line: &str) -> Result<Plan> {
        // In a remark, every character is stored as its key's code.
        let remark = VIC20.tokens(&format!("REM{line}"))?;
        Ok(typing::hand_over(&[&remark[1..], &[RETURN]].concat()))
    }

    fn clear_command_line(&self, machine: &dyn Machine) -> Plan {
        typing::find_empty_line(machine, screen::ROWS)
    }

    fn program(&self, machine: &dyn Machine) -> Range<u16> {
        machine.word(PROGRAM)..machine.word(VARIABLES)
    }

    fn variables(&self, machine: &dyn Machine) -> Vec<Variable> {
        microsoft::variables(self, machine, POINTERS, Storage::ShortDescriptor)
    }

    fn seed(&self, machine: &mut dyn Machine, random: &mut fastrand::Rng) {
        machine.set_bytes(SEED + 1, &(random.u32(..) >> 1).to_be_bytes());
        machine.set_word(JIFFIES + 1, random.u16(..));
    }

    fn room(&self, ram: Ram) -> Range<u16> {
        expansion::room(ram)
    }

    fn excess(&self, ram: Ram, file: &File) -> usize {
        expansion::excess(ram, file)
    }

    fn ram_for_file(&self, file: &File) -> Ram {
        expansion::for_file(file)
    }

    fn ram_for_listing(&self, bytes: usize) -> Ram {
        expansion::for_listing(bytes)
    }

    /// A data file ends in the first of its blocks that is not full.
    fn is_whole(&self, file: &File, blocks: usize) -> bool {
        const BLOCK_SIZE: usize = 191;
        file.kind != Kind::Data || file.bytes.len() < BLOCK_SIZE * (blocks - 1)
    }

    fn start_file(&self, file: File) -> Result<Plan> {
        if file.kind == Kind::Code {
            return Ok(vec![Step::write(file.address, file.bytes)]);
        }
        let mut plan = self.replace_program(file)?;
        plan.push(Step::decide(|machine| VIC20.run(machine)));
        Ok(plan)
    }

    fn with_loader(&self, code: File, entry: u16) -> Result<Vec<File>> {
        loader::with_loader(self, code, entry)
    }

    fn replace_program(&self, file: File) -> Result<Plan> {
        Ok(vec![Step::decide(move |machine| {
            let end = microsoft::write_program(VIC20, machine, &file.bytes)?;
            for pointer in POINTERS.into_iter().chain([LOAD_END]) {
                machine.set_word(pointer, end);
            }
            Ok(Plan::new())
        })])
    }

    fn run(&self, machine: &dyn Machine) -> Result<Plan> {
        const ROOM_FOR_A_STRING: u16 = 8;
        let (end, top) = (machine.word(VARIABLES), machine.word(MEMORY_TOP));
        if end.saturating_add(ROOM_FOR_A_STRING) <= top {
            return Ok(until_first_line(self.enter("?\"{clr}\";:RUN")?));
        }
        // What has run on into the screen is put back when the command has been typed over it.
        let overflow = machine.bytes(top..end.max(top));
        let mut plan = typing::hand_over(&[CLEAR]);
        plan.extend(until_first_line(
            self.enter(&format!("SYS{CLEAR_SCREEN}:RUN"))?,
        ));
        plan.push(Step::write(top, overflow));
        Ok(plan)
    }

    fn load(&self, first: Option<&File>) -> Result<(Plan, AfterLoad)> {
        let (command, after) = match first.map(|file| file.kind) {
            Some(Kind::Code) => ("LOAD\"\",1,1", AfterLoad::Nothing),
            _ => ("LOAD", AfterLoad::Run),
        };
        Ok((VIC20.command(command)?, after))
    }
}
