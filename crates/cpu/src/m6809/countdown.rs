//! The 6809's delay loops: one step of a register among instructions that do nothing, and BNE.

use super::{Bus, Lines, M6809, Wait};
use crate::Countdown;
use crate::countdown::MOST_LOOP_BYTES;

const BNE: u8 = 0x26;
const BNE_CYCLES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    A,
    B,
    D,
    X,
    Y,
}

/// An instruction's bytes and cycles, and the register that it takes 1 from, if it does no more.
fn step_of(code: [u8; 3]) -> Option<(u16, u32, Option<Counter>)> {
    Some(match code {
        [0x12, ..] => (1, 2, None),
        [0x21, ..] => (2, 3, None),
        [0x1E, 0x00 | 0x11 | 0x22 | 0x88 | 0x99, _] => (2, 8, None),
        [0x1F, 0x00 | 0x11 | 0x22 | 0x88 | 0x99, _] => (2, 6, None),
        [0x4A, ..] => (1, 2, Some(Counter::A)),
        [0x5A, ..] => (1, 2, Some(Counter::B)),
        [0x83, 0x00, 0x01] => (3, 4, Some(Counter::D)),
        [0x30, 0x1F, _] => (2, 5, Some(Counter::X)),
        [0x31, 0x3F, _] => (2, 5, Some(Counter::Y)),
        _ => return None,
    })
}

impl M6809 {
    /// Whether a step that began at `from` may have closed a delay loop.
    #[inline(always)]
    pub fn has_looped_from(&self, from: u16) -> bool {
        from.wrapping_sub(self.pc()) < MOST_LOOP_BYTES
    }

    /// The delay loop that begins at PC, if one does and these lines would let it run.
    #[inline]
    pub fn countdown(&self, bus: &impl Bus, lines: Lines) -> Option<Countdown<Counter>> {
        let (address, mut bytes, mut cycles, mut counter) = (self.pc(), 0, BNE_CYCLES, None);
        let byte = |offset: u16| bus.peek(address.wrapping_add(offset));
        while byte(bytes) != BNE {
            let (length, time, steps) = step_of([byte(bytes), byte(bytes + 1), byte(bytes + 2)])?;
            if bytes >= MOST_LOOP_BYTES || counter.is_some() && steps.is_some() {
                return None;
            }
            (bytes, cycles, counter) = (bytes + length, cycles + time, counter.or(steps));
        }
        let registers = self.core.registers();
        let [a, b] = registers.d.to_be_bytes();
        let laps = match counter? {
            Counter::A => a.wrapping_sub(1).into(),
            Counter::B => b.wrapping_sub(1).into(),
            Counter::D => registers.d.wrapping_sub(1),
            Counter::X => registers.x.wrapping_sub(1),
            Counter::Y => registers.y.wrapping_sub(1),
        };
        let is_closed = byte(bytes + 1) == (bytes as u8 + 2).wrapping_neg();
        let runs = self.wait == Wait::None && self.unmasked(lines).is_none();
        (is_closed && runs).then_some(Countdown {
            address,
            bytes: bytes + 2,
            cycles,
            laps: laps.into(),
            counter: counter?,
        })
    }

    /// Counts off laps whose time the caller has let pass.
    #[inline]
    pub fn count_down(&mut self, countdown: &Countdown<Counter>, laps: u32) {
        let (mut registers, laps) = (self.core.registers_mut(), laps as u16);
        let [a, b] = registers.d.to_be_bytes();
        match countdown.counter {
            Counter::A => registers.d = u16::from_be_bytes([a.wrapping_sub(laps as u8), b]),
            Counter::B => registers.d = u16::from_be_bytes([a, b.wrapping_sub(laps as u8)]),
            Counter::D => registers.d = registers.d.wrapping_sub(laps),
            Counter::X => registers.x = registers.x.wrapping_sub(laps),
            Counter::Y => registers.y = registers.y.wrapping_sub(laps),
        }
    }
}
