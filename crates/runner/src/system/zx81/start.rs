//! Puts a saved program into a ZX81, and starts it.

use typein_machines::{Cpu, Keys, Machine};
use typein_media::File;

use super::addresses::*;
use super::screen;
use crate::error::Result;
use crate::memory::MemoryAccess;
use crate::plan::{Plan, Step, until_first_line};
use crate::processor;
use crate::system::interface::System;

const MOST_FRAMES: u32 = 150;

/// The FAST statement has a known address, and returns to the interpreter as LOAD does. So FAST is
/// entered, and where it would begin, memory is replaced and the CPU is sent to the end of LOAD.
fn install(system: &dyn System, image: Vec<u8>) -> Result<Plan> {
    let mut plan = system.enter("FAST")?;
    plan.extend([
        Step::RunTo {
            address: FAST,
            frames: MOST_FRAMES,
            failure: "this ROM's FAST is not where the original's is; \
                      build a tape, and run it with --slow-tape",
        },
        Step::Keys(Keys::NONE),
        Step::change(move |machine| {
            // As during LOAD. A program saved in FAST would not survive an NMI.
            machine.write_chip(NMI_OFF_PORT, 0);
            if usize::from(FIRST_SAVED + STACK) + image.len() > USUAL_RAMTOP.into() {
                raise_ramtop(machine);
            }
            machine.set_bytes(FIRST_SAVED, &image);
            processor::jump(machine, RESTORE_MODE);
        }),
        Step::Seed,
    ]);
    Ok(plan)
}

/// Moves the stack to the top of 32K, as the owner of such a pack did with a POKE and NEW.
pub fn raise_ramtop(machine: &mut dyn Machine) {
    const RISE: u16 = 0x4000;
    if machine.word(RAMTOP) != USUAL_RAMTOP {
        return;
    }
    let Cpu::Z80(cpu) = machine.cpu() else {
        return;
    };
    let mut registers = cpu.registers();
    let stack = registers.sp..USUAL_RAMTOP;
    registers.sp = registers.sp.wrapping_add(RISE);
    cpu.set_registers(&registers);
    machine.set_bytes(registers.sp, &machine.bytes(stack));
    for pointer in [ERR_SP, RAMTOP] {
        machine.set_word(pointer, machine.word(pointer).wrapping_add(RISE));
    }
}

pub fn start_file(system: &dyn System, file: File) -> Result<Plan> {
    let mut plan = install(system, file.bytes)?;
    if file.start.is_none() {
        plan.push(Step::Until {
            holds: |machine| screen::report(machine).is_some(),
            frames: MOST_FRAMES,
        });
        plan.extend(run(system)?);
    }
    Ok(plan)
}

pub fn replace_program(system: &dyn System, file: File) -> Result<Plan> {
    let offset = |variable: u16| usize::from(variable - FIRST_SAVED);
    let mut image = file.bytes;
    // With the display file for its next line, it does not start.
    image.copy_within(offset(D_FILE)..offset(D_FILE) + 2, offset(NXTLIN));
    let mut plan = install(system, image)?;
    plan.push(Step::until(|machine| screen::report(machine).is_some()));
    Ok(plan)
}

/// A program may keep its data in saved variables, which RUN would clear.
pub fn run(system: &dyn System) -> Result<Plan> {
    Ok(until_first_line(system.enter("GOTO 0")?))
}
