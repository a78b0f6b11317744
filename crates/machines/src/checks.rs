//! Refuses the values in a stored machine that it could not have reached.

use std::fmt;

use typein_cpu::z80::{Phase, Registers, Z80};

/// The part of a stored machine that holds a value which it cannot have.
#[derive(Debug, PartialEq, Eq)]
pub struct Impossible(pub(crate) &'static str);

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has an impossible value", self.0)
    }
}

impl std::error::Error for Impossible {}

pub(crate) type Checked<T = ()> = Result<T, Impossible>;

pub(crate) fn check(is_possible: bool, part: &'static str) -> Checked {
    is_possible.then_some(()).ok_or(Impossible(part))
}

pub(crate) fn restore_z80(cpu: &mut Z80, stored: &Registers) -> Checked {
    if let Phase::Prefixed(prefix) = stored.phase {
        check(matches!(prefix, 0xDD | 0xFD), "the CPU's prefix")?;
    }
    cpu.set_registers(stored);
    Ok(())
}
