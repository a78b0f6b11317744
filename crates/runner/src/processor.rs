//! The program counter of whichever CPU a machine has.

use typein_cpu::{m6809, z80};
use typein_machines::{Cpu, Machine};

use crate::memory::MemoryAccess;

pub(crate) fn pc(machine: &mut dyn Machine) -> u16 {
    match machine.cpu() {
        Cpu::Z80(cpu) => cpu.pc(),
        Cpu::M6502(cpu) => cpu.pc,
        Cpu::M6809(cpu) => cpu.pc(),
    }
}

pub(crate) fn jump(machine: &mut dyn Machine, pc: u16) {
    machine.bench_mut().traps.forget_side();
    match machine.cpu() {
        Cpu::Z80(cpu) => cpu.set_registers(&z80::Registers {
            pc,
            ..cpu.registers()
        }),
        Cpu::M6502(cpu) => cpu.pc = pc,
        Cpu::M6809(cpu) => {
            *cpu = m6809::Registers {
                pc,
                ..cpu.registers()
            }
            .into()
        }
    }
}

/// Where the subroutine that has just been entered will return to.
pub(crate) fn return_address(machine: &mut dyn Machine) -> u16 {
    match machine.cpu() {
        Cpu::Z80(cpu) => {
            let top = cpu.registers().sp;
            machine.word(top)
        }
        Cpu::M6502(cpu) => {
            let top = 0x101 + u16::from(cpu.s);
            machine.word(top).wrapping_add(1)
        }
        Cpu::M6809(cpu) => {
            let top = cpu.registers().s;
            machine.big_word(top)
        }
    }
}

/// Whether the CPU has just come back from a subroutine or an interrupt. Its address then still
/// lies below the top of the stack.
pub(crate) fn has_returned(machine: &mut dyn Machine) -> bool {
    let pc = pc(machine);
    match machine.cpu() {
        Cpu::Z80(cpu) => {
            let below = cpu.registers().sp.wrapping_sub(2);
            machine.word(below) == pc
        }
        Cpu::M6502(cpu) => {
            let below = [cpu.s.wrapping_sub(1), cpu.s];
            let pulled = below.map(|offset| machine.peek(0x100 + u16::from(offset)));
            // RTS adds one to it, and RTI does not.
            pc.wrapping_sub(u16::from_le_bytes(pulled)) <= 1
        }
        Cpu::M6809(cpu) => {
            let below = cpu.registers().s.wrapping_sub(2);
            machine.big_word(below) == pc
        }
    }
}

/// Writes an endless loop at `address`, and sends the CPU there. Interrupts go on.
pub(crate) fn spin_at(machine: &mut dyn Machine, address: u16) {
    let [low, high] = address.to_le_bytes();
    let jump_to_itself = match machine.cpu() {
        Cpu::Z80(_) => [0xC3, low, high],
        Cpu::M6502(_) => [0x4C, low, high],
        Cpu::M6809(_) => [0x7E, high, low],
    };
    machine.set_bytes(address, &jump_to_itself);
    jump(machine, address);
}
