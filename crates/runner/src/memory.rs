//! Words and ranges of a machine's memory.

use std::ops::Range;

use typein_machines::Machine;

pub(crate) trait MemoryAccess {
    fn bytes(&self, range: Range<u16>) -> Vec<u8>;

    fn set_bytes(&mut self, address: u16, bytes: &[u8]);

    /// Low byte first.
    fn word(&self, address: u16) -> u16;

    fn set_word(&mut self, address: u16, value: u16) {
        self.set_bytes(address, &value.to_le_bytes());
    }

    /// High byte first.
    fn big_word(&self, address: u16) -> u16 {
        self.word(address).swap_bytes()
    }

    fn set_big_word(&mut self, address: u16, value: u16) {
        self.set_word(address, value.swap_bytes());
    }
}

impl MemoryAccess for dyn Machine + '_ {
    fn bytes(&self, range: Range<u16>) -> Vec<u8> {
        range.map(|address| self.peek(address)).collect()
    }

    fn set_bytes(&mut self, address: u16, bytes: &[u8]) {
        for (address, byte) in (address..=u16::MAX).zip(bytes) {
            self.poke(address, *byte);
        }
    }

    fn word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self.peek(address), self.peek(address.wrapping_add(1))])
    }
}
