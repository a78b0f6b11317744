//! The whole machine as bytes. A snapshot file is a signature, a version, and gzipped MessagePack
//! with named fields. Each version only adds fields that have defaults, so one reader serves all.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use typein_machines::{Setup, StoredMachine};
use typein_media::Signal;

use crate::cassette::Cassette;
use crate::error::{Error, Result};

const SIGNATURE: &[u8] = b"typein snapshot\0";
const VERSION: u16 = 2;
const EXTENSION: &str = ".typein";
const MOST_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Contents<K, S> {
    pub setup: Setup,
    pub computer: StoredMachine,
    pub cassette: K,
    pub tape: S,
    #[serde(default)]
    pub paper: ByteBuf,
}

pub(crate) fn is_snapshot(name: &str, bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE) || name.to_ascii_lowercase().ends_with(EXTENSION)
}

pub(crate) fn damaged(cause: &dyn std::fmt::Display) -> Error {
    Error::new(format!("the snapshot is damaged: {cause}"))
}

pub(crate) fn read(bytes: &[u8]) -> Result<Contents<Cassette, Signal>> {
    let Some((version, packed)) = bytes
        .strip_prefix(SIGNATURE)
        .and_then(<[u8]>::split_first_chunk)
    else {
        return Err(damaged(&"it does not start as one"));
    };
    match u16::from_le_bytes(*version) {
        1..=VERSION => {}
        other => {
            return Err(Error::new(format!(
                "the snapshot is of version {other}, but this typein reads up to version {VERSION}"
            )));
        }
    }
    let mut plain = Vec::new();
    GzDecoder::new(packed)
        .take(MOST_BYTES)
        .read_to_end(&mut plain)
        .map_err(|error| damaged(&error))?;
    rmp_serde::from_slice(&plain).map_err(|error| damaged(&error))
}

pub(crate) fn write(contents: &Contents<&Cassette, &Signal>) -> Vec<u8> {
    let plain = rmp_serde::to_vec_named(contents).expect("a machine's state is plain data");
    let header = [SIGNATURE, &VERSION.to_le_bytes()].concat();
    let mut packer = GzEncoder::new(header, Compression::default());
    let packed = packer.write_all(&plain).and_then(|()| packer.finish());
    packed.expect("writing to memory cannot fail")
}
