//! The Tandy Color Computer 2, with Extended Color BASIC.

mod addresses;
mod paper;
mod screen;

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
use crate::plan::{Plan, Step, stroke, until_first_line};
use crate::screen::Cell;
use crate::variable::{Storage, Variable};
use addresses::*;

static FACTS: Facts = Facts {
    model: Model::Coco,
    cpu: typein_asm::Cpu::M6809,
    rows: screen::ROWS,
    sockets: &[
        Socket {
            model: Model::Coco,
            name: "basic",
            rom: "coco-basic",
            address: 0xA000,
            size: 0x2000,
            mame_file: "coco2/bas12.rom",
        },
        Socket {
            model: Model::Coco,
            name: "extended",
            rom: "coco-extended",
            address: 0x8000,
            size: 0x2000,
            mame_file: "coco2/extbas11.rom",
        },
    ],
    current_line: CURRENT_LINE,
    text_pointer: TEXT,
    is_big_endian: true,
    clock: TIMER..=TIMER + 1,
    clock_variables: &[],
    endless_pause: None,
    scratch: TAPE_BUFFER,
    boot_rest: 1,
    settling_frames: 1,
    block_loader: None,
    tapes_start_themselves: false,
    lines_show_damage: true,
    name_length: 2,
    without_printer: WithoutPrinter::Waits,
    has_drive: false,
    keys: KeyFacts {
        down: 4,
        up: 4,
        up_after_enter: 12,
        up_after_hold: 0,
        rest: 2,
        break_keys: &["BREAK", "SHIFT+@"],
        kept_key: Some(KEPT_KEY),
        shown_at: &[
            KEY_ROWS..=KEY_ROWS + 7,
            KEPT_KEY..=KEPT_KEY,
            KEYBOARD_PIA..=KEYBOARD_PIA,
        ],
        waiting_routines: &KEY_WAITS,
        traps: &[
            (NEXT_CHARACTER, KeyTrap::NextCharacter { tokens: &[PEEK] }),
            (READ_LINE, KeyTrap::LineInput),
        ],
    },
};

const NO_KEYS: [u8; 8] = [0xFF; 8];
const POINTERS: [u16; 3] = [VARIABLES, ARRAYS, ARRAYS_END];

pub struct Coco;

const COCO: &dyn System = &Coco;

impl System for Coco {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn rom_code_in_ram(&self) -> &'static [RangeInclusive<u16>] {
        &[TEXT_READER, HOOKS]
    }

    fn row(&self, machine: &dyn Machine, row: usize) -> Vec<Cell> {
        screen::row(machine, row)
    }

    fn editor(&self, machine: &mut dyn Machine) -> Option<Editor> {
        screen::editor(machine)
    }

    fn doubtful_cursor(&self, machine: &dyn Machine) -> Option<[u8; 2]> {
        screen::doubtful_cursor(machine)
    }

    fn paper(&self, _: &dyn Machine, printed: &[u8]) -> Paper {
        paper::read(printed)
    }

    fn sought_name(&self, machine: &dyn Machine) -> Option<String> {
        let name = machine.bytes(FILE_NAME..FILE_NAME + 8);
        Some(String::from_utf8_lossy(&name).trim_end().into())
    }

    fn report(&self, machine: &dyn Machine) -> Option<Report> {
        screen::report(machine)
    }

    fn has_noticed_keys(&self, machine: &dyn Machine) -> bool {
        machine.peek(KEPT_KEY) != 0 || machine.bytes(KEY_ROWS..KEY_ROWS + 8) != NO_KEYS
    }

    fn forget_keys(&self, machine: &mut dyn Machine) {
        machine.set_bytes(KEY_ROWS, &NO_KEYS);
        machine.poke(KEPT_KEY, 0);
    }

    fn enter(&self, line: &str) -> Result<Plan> {
        let strokes = COCO.strokes(line)?.into_iter();
        let mut plan = Plan::from_iter(strokes.flat_map(|keys| stroke(keys, 2, 2)));
        plan.push(Step::Keys(COCO.keys("ENTER")));
        Ok(plan)
    }

    fn clear_command_line(&self, machine: &dyn Machine) -> Plan {
        if screen::is_command_line_empty(machine) {
            return Plan::new();
        }
        stroke(COCO.keys("SHIFT+LEFT"), 4, 8).into()
    }

    fn program(&self, machine: &dyn Machine) -> Range<u16> {
        machine.big_word(PROGRAM)..machine.big_word(VARIABLES)
    }

    fn variables(&self, machine: &dyn Machine) -> Vec<Variable> {
        microsoft::variables(self, machine, POINTERS, Storage::LongDescriptor)
    }

    fn seed(&self, machine: &mut dyn Machine, random: &mut fastrand::Rng) {
        machine.set_bytes(SEED, &random.u32(..).to_be_bytes());
        machine.set_word(TIMER, random.u16(..));
    }

    fn room(&self, ram: Ram) -> Range<u16> {
        const STRINGS_AND_STACK: u16 = 300;
        0x1E01..u16::from(ram.0.min(32)) * 1024 - STRINGS_AND_STACK
    }

    fn start_file(&self, file: File) -> Result<Plan> {
        if file.kind != Kind::Code {
            let mut plan = self.replace_program(file)?;
            plan.push(Step::decide(|machine| COCO.run(machine)));
            return Ok(plan);
        }
        let call = file
            .start
            .map(|start| self.execute(Some(start)))
            .transpose()?;
        let mut plan = vec![Step::write(file.address, file.bytes)];
        plan.extend(call.into_iter().flatten());
        Ok(plan)
    }

    fn replace_program(&self, file: File) -> Result<Plan> {
        Ok(vec![Step::decide(move |machine| {
            let end = microsoft::write_program(COCO, machine, &file.bytes)?;
            for pointer in POINTERS {
                machine.set_big_word(pointer, end);
            }
            Ok(Plan::new())
        })])
    }

    fn run(&self, _: &dyn Machine) -> Result<Plan> {
        let mut plan = until_first_line(self.enter("RUN")?);
        plan.push(Step::change(screen::clear));
        Ok(plan)
    }

    fn execute(&self, address: Option<u16>) -> Result<Plan> {
        let aim = address.map(|address| Step::write(EXEC_ADDRESS, address.to_be_bytes().into()));
        let mut plan = Plan::from_iter(aim);
        plan.extend(COCO.command("EXEC")?);
        Ok(plan)
    }

    fn load(&self, first: Option<&File>) -> Result<(Plan, AfterLoad)> {
        let (command, after) = match first.map(|file| file.kind) {
            Some(Kind::Code) => ("CLOADM", AfterLoad::Execute),
            _ => ("CLOAD", AfterLoad::Run),
        };
        Ok((COCO.command(command)?, after))
    }
}
