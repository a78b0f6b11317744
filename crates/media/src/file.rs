//! A file on a tape.

/// An address, and the bytes that go there.
pub type Segment = (u16, Vec<u8>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// BASIC in tokens. On the ZX81 the bytes are memory from the system variables on; on the
    /// Spectrum the variables follow the first `length` of them.
    Program {
        length: usize,
    },
    /// BASIC as text.
    Listing,
    Code,
    Data,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub kind: Kind,
    /// Where it was saved from.
    pub address: u16,
    /// The line or address at which it starts itself.
    pub start: Option<u16>,
    pub bytes: Vec<u8>,
    /// The parts that follow `bytes`, if it is machine code that loads to several places.
    pub more_segments: Vec<Segment>,
    /// The indexes of its first and last blocks on its tape.
    pub first_block: usize,
    pub last_block: usize,
}

/// The whole files on a tape, and a sentence for each place that is damaged.
#[derive(Debug, Default)]
pub struct Contents {
    pub files: Vec<File>,
    pub damage: Vec<String>,
}

impl File {
    pub fn program(name: &str, address: u16, start: Option<u16>, bytes: Vec<u8>) -> Self {
        Self {
            name: name.into(),
            kind: Kind::Program {
                length: bytes.len(),
            },
            address,
            start,
            bytes,
            more_segments: Vec::new(),
            first_block: 0,
            last_block: 0,
        }
    }

    pub fn code(name: &str, segments: &[Segment], start: u16) -> Self {
        let (address, bytes) = segments.first().cloned().unwrap_or_default();
        Self {
            kind: Kind::Code,
            more_segments: segments.iter().skip(1).cloned().collect(),
            ..Self::program(name, address, Some(start), bytes)
        }
    }

    /// Every place that it loads to.
    pub fn segments(&self) -> impl Iterator<Item = (u16, &[u8])> {
        let more = self.more_segments.iter();
        let first = (self.address, self.bytes.as_slice());
        std::iter::once(first).chain(more.map(|(address, bytes)| (*address, bytes.as_slice())))
    }

    pub fn is_basic(&self) -> bool {
        matches!(self.kind, Kind::Program { .. } | Kind::Listing)
    }
}
