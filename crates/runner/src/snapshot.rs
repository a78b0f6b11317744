//! The whole machine as bytes. A snapshot file is a signature, a version, and gzipped MessagePack
//! with named fields. Each version only adds fields that have defaults, so one reader serves all.

use std::io::{Read, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use typein_machines::{AnyMachine, Setup, StoredMachine};
use typein_media::Signal;
use typein_model::Model;

use crate::cassette::Cassette;
use crate::{Error, Result, Session};

const SIGNATURE: &[u8] = b"typein snapshot\0";
const VERSION: u16 = 2;
const EXTENSION: &str = ".typein";
const MOST_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
struct Contents<K, S> {
    setup: Setup,
    computer: StoredMachine,
    cassette: K,
    tape: S,
    #[serde(default)]
    paper: ByteBuf,
}

/// A moment that a session can go back to. It leaves out the tape, so it is quick to make.
pub struct Checkpoint {
    machine: StoredMachine,
    paper_bytes: usize,
}

impl Checkpoint {
    pub fn size(&self) -> usize {
        self.machine.size()
    }
}

pub(crate) fn is_snapshot(name: &str, bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE) || name.to_ascii_lowercase().ends_with(EXTENSION)
}

fn damaged(cause: &dyn std::fmt::Display) -> Error {
    Error::new(format!("the snapshot is damaged: {cause}"))
}

fn read(bytes: &[u8]) -> Result<Contents<Cassette, Signal>> {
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

pub(crate) fn model_of(bytes: &[u8]) -> Result<Model> {
    Ok(read(bytes)?.setup.model)
}

fn encoded(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("a machine's state is plain data")
}

impl Session {
    /// The bytes of a `.typein` file.
    pub fn snapshot(&self) -> Vec<u8> {
        let tape: &Signal = self.computer.bench().deck.tape();
        let plain = encoded(&Contents {
            setup: self.setup,
            computer: self.computer.store(),
            cassette: &self.cassette,
            tape,
            paper: self.computer.bench().printer.paper.clone().into(),
        });
        let mut packer = GzEncoder::new(
            [SIGNATURE, &VERSION.to_le_bytes()].concat(),
            Compression::default(),
        );
        packer
            .write_all(&plain)
            .and_then(|()| packer.finish())
            .expect("writing to memory cannot fail")
    }

    pub(crate) fn from_snapshot(bytes: &[u8]) -> Result<Self> {
        let Contents {
            setup,
            computer,
            cassette,
            tape,
            paper,
        } = read(bytes)?;
        let mut computer =
            AnyMachine::restore(setup, &computer).map_err(|error| damaged(&error))?;
        computer.bench_mut().deck.insert(Arc::new(tape));
        computer.bench_mut().printer.paper = paper.into_vec();
        Ok(Self {
            cassette,
            ..Self::of(computer, setup)
        })
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            machine: self.computer.store(),
            paper_bytes: self.computer.bench().printer.paper.len(),
        }
    }

    /// Goes back to a checkpoint of this session. Picture, sound, keys and traps stay as they are set now.
    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        let mut computer = AnyMachine::restore(self.setup, &checkpoint.machine)
            .expect("a checkpoint holds a state that this machine has had");
        computer.bench_mut().take_over(self.computer.bench_mut());
        computer
            .bench_mut()
            .printer
            .paper
            .truncate(checkpoint.paper_bytes);
        self.computer = computer;
        self.set_keys(self.keys);
        self.arm_traps();
    }
}
