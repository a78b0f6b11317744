//! Remembers what `iz80` has made of each sum, so that it works none out twice. A call into `iz80`
//! costs ten times as much as a look here. Only the pages that are used take up memory.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use iz80::Reg8;

use super::Z80;
use super::tap::Code;

/// A result and its flags. 0 is not yet known, so a sum that gives 0 for both is never remembered.
type Memo = AtomicU16;

const fn blank<const SIZE: usize>() -> [Memo; SIZE] {
    [const { Memo::new(0) }; SIZE]
}

/// ADD to CP: by operation, carry, A and operand.
static WITH_OPERAND: [Memo; 8 << 17] = blank();
/// RLCA to CPL: by operation and AF.
static ON_A: [Memo; 8 << 16] = blank();
/// INC and DEC: by operation, carry and operand.
static STEPS: [Memo; 2 << 9] = blank();
/// The shifts and BIT: likewise.
static BITWISE: [Memo; 16 << 9] = blank();

const WITH_IMMEDIATE: u8 = 0xC6;

impl Z80 {
    #[inline(always)]
    pub(super) fn combine_with_a(&mut self, opcode: u8, operand: u8) {
        let operation = opcode >> 3 & 7;
        // Only ADC and SBC look at the carry.
        let carry = self.flags() & u8::from(matches!(operation, 1 | 3));
        let key = u32::from_be_bytes([0, operation << 1 | carry, self.a(), operand]);
        let code = [WITH_IMMEDIATE | operation << 3, operand];
        self.recall(&WITH_OPERAND[key as usize], Reg8::A, code);
    }

    #[inline(always)]
    pub(super) fn change_a(&mut self, opcode: u8) {
        let key = u32::from_be_bytes([0, opcode >> 3 & 7, self.flags(), self.a()]);
        self.recall(&ON_A[key as usize], Reg8::A, [opcode, 0]);
    }

    #[inline(always)]
    pub(super) fn step_register(&mut self, opcode: u8, register: Reg8) {
        let key = self.key(opcode & 1, register);
        self.recall(&STEPS[key], register, [opcode, 0]);
    }

    /// `opcode` follows a CB, and is below $80.
    #[inline(always)]
    pub(super) fn shift_or_test(&mut self, opcode: u8, register: Reg8) {
        let key = self.key(opcode >> 3 & 15, register);
        self.recall(&BITWISE[key], register, [0xCB, opcode]);
    }

    #[inline(always)]
    fn key(&self, operation: u8, register: Reg8) -> usize {
        u16::from_be_bytes([operation << 1 | self.flags() & 1, self.byte(register)]).into()
    }

    /// The caller sets PC.
    #[inline(always)]
    fn recall(&mut self, memo: &Memo, register: Reg8, code: [u8; 2]) {
        self.flags_fresh = true;
        match memo.load(Relaxed) {
            0 => self.work_out(memo, register, code),
            known => {
                self.set_byte(register, (known >> 8) as u8);
                self.set_flags(known as u8);
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn work_out(&mut self, memo: &Memo, register: Reg8, code: [u8; 2]) {
        self.core
            .execute_instruction(&mut Code(u16::from_le_bytes(code)));
        memo.store(
            u16::from_be_bytes([self.byte(register), self.flags()]),
            Relaxed,
        );
    }
}
