//! The drive and its disk as snapshots store them. See [`crate::stored`].

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;
use typein_media::{DiskFile, FileType};

use super::{BLOCKS, Channel, Drive, Search};
use crate::checks::{Checked, check};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredDrive {
    label: ByteBuf,
    files: Vec<StoredFile>,
    free_blocks: usize,
    channels: [StoredChannel; 16],
    message: ByteBuf,
    search: Option<StoredSearch>,
    written: Vec<StoredFile>,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredFile {
    name: ByteBuf,
    /// An index into `FILE_TYPES`.
    file_type: usize,
    bytes: SharedBytes,
}

const FILE_TYPES: [FileType; 5] = [
    FileType::Program,
    FileType::Data,
    FileType::Code,
    FileType::User,
    FileType::Relative,
];

#[derive(Clone, Serialize, Deserialize)]
enum StoredChannel {
    Closed,
    Reading { bytes: SharedBytes, position: usize },
    Writing(StoredFile),
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredSearch {
    channel: usize,
    message: ByteBuf,
    has_waited: bool,
}

/// Shared with the live drive, so that a checkpoint does not copy the disk.
#[derive(Clone)]
struct SharedBytes(Arc<[u8]>);

impl Serialize for SharedBytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl<'de> Deserialize<'de> for SharedBytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(ByteBuf::deserialize(deserializer)?.into_vec().into()))
    }
}

impl StoredFile {
    fn new(name: &[u8], file_type: FileType, bytes: Arc<[u8]>) -> Self {
        let index = FILE_TYPES.iter().position(|own| *own == file_type);
        Self {
            name: name.to_vec().into(),
            file_type: index.expect("the table has every type"),
            bytes: SharedBytes(bytes),
        }
    }

    fn of(file: &DiskFile) -> Self {
        Self::new(&file.name, file.file_type, file.bytes.clone())
    }

    fn restore(&self) -> Checked<DiskFile> {
        check(self.file_type < FILE_TYPES.len(), "a disk file's type")?;
        Ok(DiskFile {
            name: self.name.to_vec(),
            file_type: FILE_TYPES[self.file_type],
            bytes: self.bytes.0.clone(),
        })
    }
}

impl StoredChannel {
    fn of(channel: &Channel) -> Self {
        match channel {
            Channel::Closed => Self::Closed,
            Channel::Reading { bytes, position } => Self::Reading {
                bytes: SharedBytes(bytes.clone()),
                position: *position,
            },
            Channel::Writing {
                name,
                file_type,
                bytes,
            } => Self::Writing(StoredFile::new(name, *file_type, bytes[..].into())),
        }
    }

    fn restore(&self) -> Checked<Channel> {
        Ok(match self {
            Self::Closed => Channel::Closed,
            Self::Reading { bytes, position } => {
                check(*position <= bytes.0.len(), "the place in a disk file")?;
                Channel::Reading {
                    bytes: bytes.0.clone(),
                    position: *position,
                }
            }
            Self::Writing(file) => {
                let file = file.restore()?;
                Channel::Writing {
                    name: file.name,
                    file_type: file.file_type,
                    bytes: file.bytes.to_vec(),
                }
            }
        })
    }
}

impl Drive {
    /// Nothing, if it is not connected.
    pub(crate) fn store(&self) -> Option<Box<StoredDrive>> {
        let store_search = |search: &Search| StoredSearch {
            channel: search.channel,
            message: search.message.clone().into(),
            has_waited: search.has_waited,
        };
        self.is_connected.then(|| {
            Box::new(StoredDrive {
                label: self.label.clone().into(),
                files: self.files.iter().map(StoredFile::of).collect(),
                free_blocks: self.free_blocks,
                channels: self.channels.each_ref().map(StoredChannel::of),
                message: self.message.clone().into(),
                search: self.search.as_ref().map(store_search),
                written: self.written.iter().map(StoredFile::of).collect(),
            })
        })
    }

    pub(crate) fn restore(&mut self, stored: &StoredDrive) -> Checked {
        let files = |files: &[StoredFile]| {
            files
                .iter()
                .map(StoredFile::restore)
                .collect::<Checked<_>>()
        };
        check(stored.free_blocks <= BLOCKS, "the room on the disk")?;
        self.is_connected = true;
        self.label = stored.label.to_vec();
        self.files = files(&stored.files)?;
        self.free_blocks = stored.free_blocks;
        for (channel, stored) in self.channels.iter_mut().zip(&stored.channels) {
            *channel = stored.restore()?;
        }
        self.message = stored.message.to_vec();
        if let Some(search) = &stored.search {
            check(search.channel < self.channels.len(), "the drive's channel")?;
            self.search = Some(Search {
                channel: search.channel,
                message: search.message.to_vec(),
                has_waited: search.has_waited,
            });
        }
        self.written = files(&stored.written)?;
        Ok(())
    }
}
