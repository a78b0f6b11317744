//! The Z80's delay loops: one step of a register or a pair, perhaps after NOPs, and a jump back.

use iz80::{Reg8, Reg16};

use super::Z80;
use super::operands::{PAIRS, REGISTERS};
use crate::Countdown;
use crate::countdown::MOST_LOOP_BYTES;

const NOP: u8 = 0x00;
const DJNZ: u8 = 0x10;
const JR: u8 = 0x18;
const JR_NZ: u8 = 0x20;
const JP_NZ: u8 = 0xC2;
const JR_Z: u8 = 0x28;
const RET_Z: u8 = 0xC8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter {
    register: Register,
    /// The opcode fetches of a lap, which R counts.
    fetches: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Register {
    Byte(Reg8),
    Pair(Reg16),
}

/// The pair that a `DEC rr` steps, if `test` is `LD A,` one half of it and `OR` the other.
fn tested_pair(decrement: u8, test: [u8; 2]) -> Option<Register> {
    let pair = decrement >> 4;
    let (high, low) = (2 * pair, 2 * pair + 1);
    let is_tested = test == [0x78 | high, 0xB0 | low] || test == [0x78 | low, 0xB0 | high];
    (matches!(decrement, 0x0B | 0x1B | 0x2B) && is_tested)
        .then(|| Register::Pair(PAIRS[usize::from(pair)]))
}

impl Z80 {
    /// The delay loop that begins at PC, if one does.
    #[inline]
    pub fn countdown(&self, peek: impl Fn(u16) -> u8) -> Option<Countdown<Counter>> {
        let address = self.pc();
        let byte = |offset: u16| peek(address.wrapping_add(offset));
        let nops = (0..MOST_LOOP_BYTES).find(|offset| byte(*offset) != NOP)?;
        let code = |offset: u16| byte(nops + offset);

        // What comes before the jump back: its bytes, time and fetches.
        let (register, jump, cycles, fetches) = match code(0) {
            DJNZ => (Register::Byte(Reg8::B), 0, 0, 0),
            step @ (0x05 | 0x0D | 0x15 | 0x1D | 0x25 | 0x2D | 0x3D) => {
                (Register::Byte(REGISTERS[usize::from(step >> 3)]), 1, 4, 1)
            }
            step @ (0x0B | 0x1B | 0x2B) => (tested_pair(step, [code(1), code(2)])?, 3, 14, 3),
            load @ 0x78..0x7E => match code(2) {
                RET_Z => (tested_pair(code(3), [load, code(1)])?, 4, 19, 4),
                JR_Z => (tested_pair(code(4), [load, code(1)])?, 5, 21, 4),
                _ => return None,
            },
            _ => return None,
        };
        let tests_first = jump >= 4;
        let goes_back = code(jump + 1) == ((nops + jump + 2) as u8).wrapping_neg();
        let (jump_bytes, jump_cycles) = match code(jump) {
            DJNZ if goes_back && jump == 0 => (2, 13),
            JR if goes_back && tests_first => (2, 12),
            JR_NZ if goes_back && !tests_first => (2, 12),
            JP_NZ if [code(jump + 1), code(jump + 2)] == address.to_le_bytes() && !tests_first => {
                (3, 10)
            }
            _ => return None,
        };
        let laps = match register {
            Register::Byte(name) => self.byte(name).wrapping_sub(1).into(),
            Register::Pair(name) => self.pair(name).wrapping_sub(u16::from(!tests_first)),
        };
        Some(Countdown {
            address,
            bytes: nops + jump + jump_bytes,
            cycles: 4 * u32::from(nops) + cycles + jump_cycles,
            laps: laps.into(),
            counter: Counter {
                register,
                fetches: nops + fetches + 1,
            },
        })
    }

    /// Counts off laps whose time the caller has let pass.
    #[inline]
    pub fn count_down(&mut self, countdown: &Countdown<Counter>, laps: u32) {
        match countdown.counter.register {
            Register::Byte(name) => self.set_byte(name, self.byte(name).wrapping_sub(laps as u8)),
            Register::Pair(name) => self.set_pair(name, self.pair(name).wrapping_sub(laps as u16)),
        }
        self.skip_fetches(u64::from(laps) * u64::from(countdown.counter.fetches));
    }
}
