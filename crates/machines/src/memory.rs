//! A block of bytes whose size is known when compiling, so that masked addresses need no bounds
//! check.

use std::ops::{Deref, DerefMut};

use serde_bytes::ByteBuf;

use crate::checks::{Checked, check};

pub struct Memory<const SIZE: usize>(Box<[u8; SIZE]>);

impl<const SIZE: usize> Memory<SIZE> {
    pub fn filled(byte: u8) -> Self {
        Self(
            vec![byte; SIZE]
                .try_into()
                .expect("the vector has the array's size"),
        )
    }

    pub fn store(&self) -> ByteBuf {
        self.to_vec().into()
    }

    pub fn restore(&mut self, stored: &[u8]) -> Checked {
        check(stored.len() == SIZE, "the size of memory")?;
        self.copy_from_slice(stored);
        Ok(())
    }

    /// Copies in as much of `bytes` as fits.
    pub fn load(&mut self, at: usize, bytes: &[u8]) {
        self.iter_mut()
            .skip(at)
            .zip(bytes)
            .for_each(|(cell, byte)| *cell = *byte);
    }
}

impl<const SIZE: usize> Deref for Memory<SIZE> {
    type Target = [u8; SIZE];

    #[inline(always)]
    fn deref(&self) -> &[u8; SIZE] {
        &self.0
    }
}

impl<const SIZE: usize> DerefMut for Memory<SIZE> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u8; SIZE] {
        &mut self.0
    }
}
