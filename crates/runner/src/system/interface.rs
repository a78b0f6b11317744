//! What the runner asks about a machine.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};
use typein_basic::{Line, Program};
use typein_machines::{Keys, Layout, Machine};
use typein_media::{File, Kind, SpectrumSnapshot};
use typein_model::{LowRam, Model, Ram};
use typein_prepare::Prepared;

use crate::error::{Error, Result};
use crate::notice::Notice;
use crate::paper::Paper;
use crate::plan::{Plan, Step, until_first_line};
use crate::screen::Cell;
use crate::variable::Variable;

/// How a program has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// As the machine shows it.
    pub text: String,
    /// The end of the program, STOP and BREAK are no errors.
    pub is_error: bool,
    pub line: Option<u16>,
}

/// What the ROM itself is waiting for the user to type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Editor {
    /// A command or a program line.
    Command,
    /// The answer to an INPUT.
    Input,
    /// One key, as at the Spectrum's `scroll?`.
    Question,
}

/// What starts a program that has come in from tape. Snapshots store it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum AfterLoad {
    Nothing,
    Run,
    Execute,
}

/// A place for a ROM.
pub struct Socket {
    pub model: Model,
    /// Its name for `--rom`.
    pub name: &'static str,
    /// The free ROM that fills it.
    pub rom: &'static str,
    pub address: u16,
    pub size: usize,
    /// Where MAME looks for it, under its ROM path.
    pub mame_file: &'static str,
}

/// Why the CPU's coming to an address matters to a key that is waiting to be read.
#[derive(PartialEq)]
pub(crate) enum KeyTrap {
    /// The ROM is about to scan the keys. Callers in this range do so for the ROM's own sake.
    Scan { background: Range<u16> },
    /// The interpreter is stepping over a character, which may be one of these tokens, of the
    /// functions that can look at the keys.
    NextCharacter { tokens: &'static [u8] },
    /// The ROM is about to read a line.
    LineInput,
}

/// What becomes of a program that prints when no printer is connected.
pub(crate) enum WithoutPrinter {
    GoesOn,
    Fails,
    Waits,
}

pub(crate) struct Facts {
    pub model: Model,
    pub cpu: typein_asm::Cpu,
    pub rows: usize,
    pub sockets: &'static [Socket],
    /// The variable that holds the number of the running line.
    pub current_line: u16,
    /// The variable that points into the text of the running line.
    pub text_pointer: u16,
    pub is_big_endian: bool,
    /// Where the bytes are that BASIC reads the time from.
    pub clock: RangeInclusive<u16>,
    /// The names under which BASIC gives the time as if it were a variable.
    pub clock_variables: &'static [&'static str],
    /// The frames of PAUSE that mean "until a key", if there is such a statement.
    pub endless_pause: Option<RangeInclusive<u16>>,
    /// Three bytes that are never on the screen.
    pub scratch: u16,
    /// The frames from the first prompt until it takes a key.
    pub boot_rest: u32,
    /// How many frames a report must stand before the editor is surely behind it.
    pub settling_frames: u32,
    /// The documented routine that loads a tape's block, which [`System::load_block`] stands in
    /// for.
    pub block_loader: Option<u16>,
    /// Whether a loaded program can start itself, with no prompt in between.
    pub tapes_start_themselves: bool,
    /// Whether lines can show that a saved program was cut short. Where images have lengths of
    /// their own, lines are often garbled on purpose.
    pub lines_show_damage: bool,
    /// How many characters of a variable's name count.
    pub name_length: usize,
    pub keys: KeyFacts,
    pub without_printer: WithoutPrinter,
    pub has_drive: bool,
}

pub(crate) struct KeyFacts {
    /// The frames for which a script's key is down, is up, and is up if it was ENTER.
    pub down: u32,
    pub up: u32,
    pub up_after_enter: u32,
    /// The frames for which a key is up after `hold`.
    pub up_after_hold: u32,
    /// The frames that the ROM needs to see that a key has gone up.
    pub rest: u32,
    /// The keys that stop a program, by name.
    pub break_keys: &'static [&'static str],
    /// The variable that is not zero while the ROM keeps a key for INKEY$ or GET. Without one,
    /// INKEY$ looks at the keys as they are.
    pub kept_key: Option<u16>,
    /// Where PEEK or IN shows the keys that are down.
    pub shown_at: &'static [RangeInclusive<u16>],
    /// Routines that wait for a key.
    pub waiting_routines: &'static [u16],
    pub traps: &'static [(u16, KeyTrap)],
}

pub(crate) trait System: Sync {
    fn facts(&self) -> &'static Facts;

    // The ROM.

    /// Where the ROM itself runs code outside its sockets.
    fn rom_code_in_ram(&self) -> &'static [RangeInclusive<u16>] {
        &[]
    }

    /// Where the picture's patterns come from, if that is the ROM's code.
    fn code_drawn_with(&self, _: &mut dyn Machine) -> Option<u16> {
        None
    }

    // The screen and the editor.

    /// One row of the text screen.
    fn row(&self, machine: &dyn Machine, row: usize) -> Vec<Cell>;

    /// What the ROM seems to be waiting for. It is asked after every frame, so it is quick.
    fn editor(&self, machine: &mut dyn Machine) -> Option<Editor>;

    /// Where a program's picture can look like the cursor: a value that the real one changes as it
    /// blinks or moves.
    fn doubtful_cursor(&self, _: &dyn Machine) -> Option<[u8; 2]> {
        None
    }

    /// The report, while the machine is showing one and waiting for a command.
    fn report(&self, machine: &dyn Machine) -> Option<Report>;

    // Keys.

    /// Whether the ROM would take a new key now.
    fn takes_key(&self, _: &dyn Machine) -> bool {
        true
    }

    /// Whether the ROM's own scan has seen the keys that went down.
    fn has_noticed_keys(&self, _: &dyn Machine) -> bool {
        true
    }

    /// Leaves the system variables as a scan of no keys would, with no key kept.
    fn forget_keys(&self, _: &mut dyn Machine) {}

    /// Gives the editor a line whose keywords are spelled out. The plan ends before the machine has
    /// acted on it, and may leave ENTER down.
    fn enter(&self, line: &str) -> Result<Plan>;

    /// Gets from whatever the editor is doing to an empty command line.
    fn clear_command_line(&self, _: &dyn Machine) -> Plan {
        Plan::new()
    }

    /// Shows a program too long for the screen around one of its lines, where LIST would stop.
    fn show_long_program(&self, _line: u16) -> Result<Plan> {
        self.enter("LIST")
    }

    // BASIC's memory.

    /// Where the program's lines are.
    fn program(&self, machine: &dyn Machine) -> Range<u16>;

    fn variables(&self, machine: &dyn Machine) -> Vec<Variable>;

    fn seed(&self, machine: &mut dyn Machine, random: &mut fastrand::Rng);

    /// The addresses that a program may fill, leaving BASIC just enough to start it.
    fn room(&self, ram: Ram) -> Range<u16>;

    /// The bytes by which a file is too big.
    fn excess(&self, ram: Ram, file: &File) -> usize {
        match file.kind {
            Kind::Program { .. } => file.bytes.len().saturating_sub(self.room(ram).len()),
            _ => 0,
        }
    }

    /// The least RAM to give a file from a tape.
    fn ram_for_file(&self, _: &File) -> Ram {
        self.facts().model.usual_ram()
    }

    /// The RAM at 8K to give a program in these parts.
    fn low_ram_for(&self, _: &[File]) -> LowRam {
        LowRam::None
    }

    /// The least RAM to give a listing that needs this many bytes, with its variables.
    fn ram_for_listing(&self, _bytes: usize) -> Ram {
        self.facts().model.usual_ram()
    }

    /// Gives a listing that is about to start the use of this many bytes, where the ROM leaves RAM
    /// unused.
    fn make_room(&self, _bytes: usize) -> Option<Step> {
        None
    }

    // Files and starting.

    /// A program as SAVE would write it. It starts itself where it can.
    fn file_of(&self, program: &Program, name: &str, ram: Ram) -> File {
        let origin = self.room(ram).start;
        File::program(name, origin, None, program.to_bytes(origin))
    }

    /// The files that load machine code and call it at `entry`.
    fn with_loader(&self, code: File, _entry: u16) -> Result<Vec<File>> {
        Ok(vec![code])
    }

    /// The part of a saved program that holds its lines.
    fn lines_in<'a>(&self, file: &'a File, length: usize) -> &'a [u8] {
        &file.bytes[..length]
    }

    /// How many bytes of a saved program are its variables.
    fn saved_variables(&self, file: &File) -> usize {
        match file.kind {
            Kind::Program { length } => file.bytes.len().saturating_sub(length),
            _ => 0,
        }
    }

    /// Whether a file that was recorded in this many blocks has come to its end.
    fn is_whole(&self, _: &File, _blocks: usize) -> bool {
        true
    }

    /// Whether the ROM has started, and waits for its first command.
    fn has_booted(&self, machine: &dyn Machine) -> bool {
        self.report(machine).is_some()
    }

    /// Whether a tape's first file can be written into memory with no help from the ROM's loader.
    fn goes_straight_in(&self, file: &File) -> bool {
        match file.kind {
            Kind::Listing | Kind::Data => false,
            // Code that is saved over the system's variables starts itself inside the loader.
            Kind::Code => file.address >= 0x400,
            Kind::Program { .. } => true,
        }
    }

    /// Puts a file into memory as LOAD would, and runs it up to its first line.
    fn start_file(&self, file: File) -> Result<Plan>;

    /// Puts another program in place of the one in memory, at the prompt.
    fn replace_program(&self, file: File) -> Result<Plan>;

    /// Runs the program in memory up to its first line, on a clear screen.
    fn run(&self, machine: &dyn Machine) -> Result<Plan>;

    /// Calls machine code from the prompt.
    fn execute(&self, _address: Option<u16>) -> Result<Plan> {
        Ok(Plan::new())
    }

    /// Gives the command that loads a tape's first file, and says what is to be done after it.
    fn load(&self, first: Option<&File>) -> Result<(Plan, AfterLoad)>;

    /// Does at once what the routine at [`Facts::block_loader`] would do with this block.
    fn load_block(&self, _: &mut dyn Machine, _block: &[u8]) {}

    /// Takes on the state that another emulator has saved. The symbols are the free ROM's, if it is
    /// fitted.
    fn resume(
        &self,
        _: &mut dyn Machine,
        _: &SpectrumSnapshot,
        _symbols: &[(u16, &str)],
    ) -> Option<Notice> {
        None
    }

    /// The name of the file that the tape is searched for, where the ROM keeps it in a known place.
    fn sought_name(&self, _: &dyn Machine) -> Option<String> {
        None
    }

    /// Runs the program in memory from a line, keeping its variables, up to that line.
    fn run_from(&self, line: u16) -> Result<Plan> {
        Ok(until_first_line(self.enter(&format!("GOTO {line}"))?))
    }

    /// Reads what the machine has sent to its printer.
    fn paper(&self, machine: &dyn Machine, printed: &[u8]) -> Paper;
}

impl dyn System + '_ {
    pub fn layout(&self) -> &'static Layout {
        Layout::of(self.facts().model)
    }

    /// A listing as SAVE would write it, with the variables and the first line that it came with.
    pub fn file_of_listing(&self, prepared: &Prepared, name: &str, ram: Ram) -> File {
        let mut file = self.file_of(&prepared.program, name, ram);
        file.bytes.extend(&prepared.variables);
        file.start = file.start.map(|first| prepared.autostart.unwrap_or(first));
        file
    }

    /// Puts a listing into memory, and runs it up to its first line.
    pub fn start_listing(&self, prepared: &Prepared, ram: Ram) -> Result<Plan> {
        let file = self.file_of_listing(prepared, "", ram);
        if prepared.autostart.is_none() && prepared.string_space.is_none() {
            let mut plan = self.start_file(file)?;
            let bytes = prepared.bytes_needed();
            plan.extend(
                self.make_room(bytes)
                    .filter(|_| ram >= self.ram_for_listing(bytes)),
            );
            return Ok(plan);
        }
        let mut plan = self.replace_program(file)?;
        if let Some(bytes) = prepared.string_space {
            plan.extend(self.command(&format!("CLEAR {bytes}"))?);
        }
        match prepared.autostart {
            Some(line) => plan.extend(self.run_from(line)?),
            None => plan.push(Step::Run),
        }
        Ok(plan)
    }

    /// Keys that the machine is known to have.
    pub fn keys(&self, names: &str) -> Keys {
        self.layout().chord(names).unwrap_or_default()
    }

    pub fn strokes(&self, text: &str) -> Result<Vec<Keys>> {
        let model = self.facts().model;
        let mut strokes = Vec::new();
        for character in text.chars() {
            let lacking = || Error::new(format!("the {model} has no key for {character:?}"));
            strokes.extend(self.layout().strokes(character).ok_or_else(lacking)?);
        }
        Ok(strokes)
    }

    /// Enters a line, and lets ENTER go again.
    pub fn command(&self, line: &str) -> Result<Plan> {
        Ok(self.then_release(self.enter(line)?))
    }

    /// Lets go of the ENTER that a plan leaves down.
    pub fn then_release(&self, mut plan: Plan) -> Plan {
        let keys = &self.facts().keys;
        plan.extend([
            Step::Frames(keys.down),
            Step::Keys(Keys::NONE),
            Step::Frames(keys.up_after_enter),
        ]);
        plan
    }

    /// A system variable of two bytes.
    pub fn word(&self, machine: &dyn Machine, address: u16) -> u16 {
        let bytes = [address, address + 1].map(|address| machine.peek(address));
        if self.facts().is_big_endian {
            u16::from_be_bytes(bytes)
        } else {
            u16::from_le_bytes(bytes)
        }
    }

    /// The number of the line that is running, or that ran last.
    pub fn current_line(&self, machine: &dyn Machine) -> u16 {
        self.word(machine, self.facts().current_line)
    }

    /// The program in memory, as far as its lines are whole.
    pub fn read_program(&self, machine: &dyn Machine) -> Program {
        let model = self.facts().model;
        let bytes: Vec<u8> = self
            .program(machine)
            .map(|address| machine.peek(address))
            .collect();
        let read = Program::from_bytes(model, &bytes)
            .or_else(|damage| Program::from_bytes(model, &bytes[..damage]));
        read.map_or(
            Program {
                model,
                lines: Vec::new(),
            },
            |(program, _)| program,
        )
    }

    /// A program of these lines, numbered from 1.
    pub fn program_of(&self, lines: impl IntoIterator<Item = Vec<u8>>) -> Program {
        let numbered = lines.into_iter().zip(1..);
        Program {
            model: self.facts().model,
            lines: Vec::from_iter(numbered.map(|(bytes, number)| Line { number, bytes })),
        }
    }

    /// A command's bytes, as they would be stored.
    pub fn tokens(&self, text: &str) -> Result<Vec<u8>> {
        let spelling = typein_basic::Spelling::usual(self.facts().model);
        let mut faults = Vec::new();
        let bytes = typein_basic::tokenize_command(text, spelling, &mut faults);
        match faults.iter().find(|fault| fault.is_error()) {
            Some(fault) => Err(Error::new(fault.to_string())),
            None => Ok(bytes),
        }
    }
}
