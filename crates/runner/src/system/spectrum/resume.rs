//! Resumes another emulator's snapshot.
//!
//! A snapshot holds no ROM, and most were taken with the original's. Its inner addresses, in PC and
//! on the stack, mean nothing to the free ROM. So the CPU is moved to a place that both have, as
//! told by the entry points and the system variables.

use std::ops::Range;

use typein_cpu::z80::Registers;
use typein_machines::{Cpu, Machine};
use typein_media::SpectrumSnapshot;

use super::addresses::*;
use crate::memory::MemoryAccess;
use crate::notice::Notice;
use crate::system::sinclair::VARIABLES_END;

/// Routines that keep nothing on the stack, each up to the next entry point.
const SCANNING: Range<u16> = SCAN_KEYBOARD..POLL_KEYBOARD;
const BEEPING: Range<u16> = BEEPER..BEEP;
const PAUSING: Range<u16> = PAUSE..BREAK_KEY;

/// The most bytes of stack that a statement is taken to use.
const DEEPEST_STATEMENT: u16 = 200;
/// The most words that a routine in the ROM is taken to have pushed.
const DEEPEST_ROUTINE: usize = 16;

/// The routines of the free ROM's `interpreter/resume.asm`.
struct Handover {
    prompt: u16,
    statement: u16,
    after_statement: u16,
    after_usr: u16,
}

impl Handover {
    fn of(symbols: &[(u16, &str)]) -> Option<Self> {
        let address = |name| Some(symbols.iter().find(|symbol| symbol.1 == name)?.0);
        Some(Self {
            prompt: address("resume_prompt")?,
            statement: address("resume_statement")?,
            after_statement: address("resume_after_statement")?,
            after_usr: address("resume_after_usr")?,
        })
    }
}

/// `symbols` are the free ROM's, or none if another ROM is fitted, which gets the snapshot as it
/// is.
pub fn resume(
    machine: &mut dyn Machine,
    snapshot: &SpectrumSnapshot,
    symbols: &[(u16, &str)],
) -> Option<Notice> {
    const ULA_PORT: u16 = 0xFE;

    let [af, bc, de, hl] = snapshot.main;
    let mut registers = Registers {
        af,
        bc,
        de,
        hl,
        alternates: snapshot.alternates,
        ix: snapshot.ix,
        iy: snapshot.iy,
        sp: snapshot.sp,
        pc: snapshot.pc,
        i: snapshot.i,
        r: snapshot.r,
        iff1: snapshot.iff1,
        iff2: snapshot.iff2,
        mode: snapshot.interrupt_mode,
        ..Registers::default()
    };
    machine.set_bytes(RAM, &snapshot.ram);
    machine.write_chip(ULA_PORT, snapshot.border);
    let notice = Handover::of(symbols).and_then(|to| hand_over(machine, &mut registers, &to));
    if let Cpu::Z80(cpu) = machine.cpu() {
        cpu.set_registers(&registers);
    }
    notice
}

fn hand_over(machine: &mut dyn Machine, cpu: &mut Registers, to: &Handover) -> Option<Notice> {
    leave_interrupt(machine, cpu);
    let doubt = Notice::SnapshotInRom { address: cpu.pc };
    let basic = Basic::of(machine, cpu.sp);
    let usr_return = basic.as_ref().and_then(|basic| basic.usr_return);
    if let Some(place) = usr_return {
        machine.set_word(place, to.after_usr);
    }
    // Reset needs nothing that came before.
    if cpu.pc >= RAM || cpu.pc == 0 || leave_plain_routine(machine, cpu) {
        return None;
    }
    let interpreter = basic.filter(|basic| basic.has_stack);
    if interpreter.is_none() || usr_return.is_some() {
        let end = usr_return.filter(|_| interpreter.is_some());
        if let Some(call) = Call::find(machine, cpu.sp..end.unwrap_or(u16::MAX)) {
            return (!call.unwind(cpu)).then_some(doubt);
        }
    }
    let Some(interpreter) = interpreter else {
        return Some(doubt);
    };
    // With the address at ERR_SP popped, a report is about to be shown.
    cpu.pc = if cpu.sp > interpreter.base {
        REPORT
    } else {
        interpreter.way_on(machine, to)
    };
    machine.set_word(ERR_SP, interpreter.base);
    None
}

fn pop(machine: &dyn Machine, cpu: &mut Registers) -> u16 {
    let word = machine.word(cpu.sp);
    cpu.sp = cpu.sp.wrapping_add(2);
    word
}

/// As the interrupt and the beeper end.
fn enable_and_return(machine: &dyn Machine, cpu: &mut Registers) {
    cpu.pc = pop(machine, cpu);
    cpu.iff1 = true;
    cpu.iff2 = true;
}

/// Most emulators save as an interrupt begins. Others may be in its reading of the keys.
fn leave_interrupt(machine: &dyn Machine, cpu: &mut Registers) {
    if (SCAN_KEYBOARD..BEEPER).contains(&cpu.pc) {
        let mut places = (cpu.sp..u16::MAX).step_by(2).take(4);
        let Some(place) = places.find(|&place| machine.word(place) == KEYS_POLLED) else {
            return;
        };
        cpu.sp = place.wrapping_add(2);
        [cpu.de, cpu.bc, cpu.hl, cpu.af] = std::array::from_fn(|_| pop(machine, cpu));
    } else if cpu.pc != INTERRUPT {
        return;
    }
    enable_and_return(machine, cpu);
}

/// Starts a scan or a pause again, or cuts a beep short, if it returns to a place that is known.
fn leave_plain_routine(machine: &dyn Machine, cpu: &mut Registers) -> bool {
    let caller = machine.word(cpu.sp);
    if caller < RAM && caller != STATEMENT_DONE {
        return false;
    }
    match cpu.pc {
        pc if SCANNING.contains(&pc) => cpu.pc = SCAN_KEYBOARD,
        pc if PAUSING.contains(&pc) => cpu.pc = PAUSE,
        pc if BEEPING.contains(&pc) => enable_and_return(machine, cpu),
        _ => return false,
    }
    true
}

/// A call from machine code into the ROM.
struct Call {
    routine: u16,
    /// Where the return address lies on the stack.
    place: u16,
    caller: u16,
}

impl Call {
    /// The innermost.
    fn find(machine: &dyn Machine, stack: Range<u16>) -> Option<Self> {
        const CALL: u8 = 0xCD;
        const CALL_IF: u8 = 0xC4;
        const RESTART: u8 = 0xC7;
        /// The bits of an opcode that hold a condition, or a restart's address.
        const FIELD: u8 = 0x38;

        stack.step_by(2).take(DEEPEST_ROUTINE).find_map(|place| {
            let caller = Some(machine.word(place)).filter(|&caller| caller >= RAM)?;
            let routine = match [3, 1].map(|back| machine.peek(caller - back)) {
                [long, _] if long == CALL || long & !FIELD == CALL_IF => machine.word(caller - 2),
                [_, short] if short & !FIELD == RESTART => (short & FIELD).into(),
                _ => return None,
            };
            (routine < RAM).then_some(Self {
                routine,
                place,
                caller,
            })
        })
    }

    /// Starts a wait for a key again. Any other routine is abandoned, which may do harm: the result
    /// is false.
    fn unwind(&self, cpu: &mut Registers) -> bool {
        let is_wait = self.routine == WAIT_FOR_KEY;
        if is_wait {
            cpu.pc = self.routine;
            cpu.sp = self.place;
        } else {
            cpu.pc = self.caller;
            cpu.sp = self.place.wrapping_add(2);
        }
        is_wait
    }
}

/// What the system variables and BASIC's stack show.
struct Basic {
    /// Where ERR_SP points while statements run. The editor points it lower for a while.
    base: u16,
    /// Whether SP is in BASIC's stack, and not in one of a program's own.
    has_stack: bool,
    /// Whether the stack holds anything of a statement's.
    is_in_statement: bool,
    /// Where the address lies that a running USR returns to.
    usr_return: Option<u16>,
}

impl Basic {
    /// None if machine code has put that memory to other use.
    fn of(machine: &dyn Machine, sp: u16) -> Option<Self> {
        let areas = [PROG, VARS, E_LINE, WORKSP, STKEND, ERR_SP].map(|at| machine.word(at));
        let [program, _, edit_line, .., handler] = areas;
        if program <= RAMTOP || !areas.is_sorted() {
            return None;
        }
        if machine.peek(edit_line - 1) != VARIABLES_END {
            return None;
        }
        let base = outermost_handler(machine, handler);
        let deepest = base.saturating_sub(DEEPEST_STATEMENT);
        let has_stack = (deepest..=base.saturating_add(2)).contains(&sp);
        let in_use = if has_stack { sp } else { deepest }..=base - 2;
        let mut places = in_use.clone().rev().step_by(2);
        Some(Self {
            base,
            has_stack,
            is_in_statement: !in_use.is_empty() && machine.word(base - 2) == STATEMENT_DONE,
            usr_return: places.find(|&place| machine.word(place) == USR_RETURNS),
        })
    }

    fn way_on(&self, machine: &dyn Machine, to: &Handover) -> u16 {
        let is_editing = machine.word(ERR_SP) != self.base;
        let is_running = machine.peek(FLAGS) & RUNNING != 0;
        let has_reported = machine.peek(TV_FLAG) & SHOWS_MESSAGE != 0;
        let is_at_prompt = is_editing || !self.is_in_statement && (has_reported || !is_running);
        if machine.peek(FLAGX) & IN_INPUT != 0 {
            to.statement
        } else if is_at_prompt {
            to.prompt
        } else if machine.peek(NSPPC) & NO_JUMP == 0 || self.has_ended_statement(machine) {
            to.after_statement
        } else {
            to.statement
        }
    }

    /// Running it again would do its work twice.
    fn has_ended_statement(&self, machine: &dyn Machine) -> bool {
        let next = machine.peek(machine.word(CH_ADD));
        !self.is_in_statement && [b':', ENTER].contains(&next)
    }
}

/// A handler of errors inside the ROM keeps the former ERR_SP just above it.
fn outermost_handler(machine: &dyn Machine, mut place: u16) -> u16 {
    loop {
        let handler = machine.word(place);
        let former = machine.word(place.wrapping_add(2));
        let is_above = former > place && former - place < DEEPEST_STATEMENT;
        if handler >= RAM || handler == REPORT || !is_above {
            return place;
        }
        place = former;
    }
}
