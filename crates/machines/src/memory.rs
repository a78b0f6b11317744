//! A block of bytes whose size is known when compiling, so that masked addresses need no bounds check.

use std::ops::{Deref, DerefMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub struct Memory<const SIZE: usize>(Box<[u8; SIZE]>);

impl<const SIZE: usize> Memory<SIZE> {
    pub fn filled(byte: u8) -> Self {
        Self(
            vec![byte; SIZE]
                .try_into()
                .expect("the vector has the array's size"),
        )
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

impl<const SIZE: usize> Serialize for Memory<SIZE> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self[..])
    }
}

impl<'de, const SIZE: usize> Deserialize<'de> for Memory<SIZE> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = serde_bytes::ByteBuf::deserialize(deserializer)?.into_vec();
        bytes
            .try_into()
            .map(Self)
            .map_err(|_| D::Error::custom("memory of the wrong size"))
    }
}
