//! Collects the bytes of one statement.

use std::collections::HashMap;
use std::ops::Range;

use crate::expr::evaluate;
use crate::token::Token;

/// Where an instruction's bytes go, and what it may ask. A value that is out of range or not yet
/// known is noted as a fault and encoded all the same, so that sizes settle.
pub struct Emitter<'a> {
    symbols: &'a HashMap<String, i64>,
    /// The addresses that a short branch may aim at.
    near: &'a [Range<i64>],
    here: i64,
    bytes: Vec<u8>,
    fault: Option<String>,
}

impl<'a> Emitter<'a> {
    pub fn new(symbols: &'a HashMap<String, i64>, near: &'a [Range<i64>], here: i64) -> Self {
        Self {
            symbols,
            near,
            here,
            bytes: Vec::new(),
            fault: None,
        }
    }

    /// The bytes, and the first fault.
    pub fn finish(self) -> (Vec<u8>, Option<String>) {
        (self.bytes, self.fault)
    }

    pub fn complain(&mut self, cause: String) {
        self.fault.get_or_insert(cause);
    }

    pub fn known_value(&mut self, tokens: &[Token]) -> Option<i64> {
        let value = evaluate(tokens, self.here, &|name| self.symbols.get(name).copied());
        value.map_err(|cause| self.complain(cause)).ok()
    }

    pub fn value(&mut self, tokens: &[Token]) -> i64 {
        self.known_value(tokens).unwrap_or(0)
    }

    /// The address of the next byte.
    pub fn position(&self) -> i64 {
        self.here + self.bytes.len() as i64
    }

    pub fn raw(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
    }

    pub fn within(&mut self, value: i64, range: Range<i64>, what: &str) -> i64 {
        if !range.contains(&value) {
            self.complain(format!("{value} does not fit {what}"));
        }
        value
    }

    pub fn byte(&mut self, value: i64) {
        let byte = self.within(value, -0x100..0x100, "a byte") as u8;
        self.raw(&[byte]);
    }

    pub fn signed_byte(&mut self, value: i64) {
        let byte = self.within(value, -0x80..0x80, "a signed byte") as u8;
        self.raw(&[byte]);
    }

    pub fn word(&mut self, value: i64, high_first: bool) {
        let word = self.within(value, -0x1_0000..0x1_0000, "a word") as u16;
        self.raw(&if high_first {
            word.to_be_bytes()
        } else {
            word.to_le_bytes()
        });
    }

    /// The offset byte that ends a short branch.
    pub fn short_branch(&mut self, target: i64) {
        let offset = target.saturating_sub(self.position() + 1);
        if !self.near.iter().any(|range| range.contains(&target)) {
            self.complain("a short branch cannot reach into another section".into());
        } else if !(-128..128).contains(&offset) {
            self.complain(format!(
                "the branch is out of range: its offset would be {offset}"
            ));
        }
        self.raw(&[offset as u8]);
    }
}

pub fn no_such_form(mnemonic: &str, is_known: bool) -> String {
    if is_known {
        format!("`{mnemonic}` has no such operand")
    } else {
        format!("unknown instruction `{mnemonic}`")
    }
}
