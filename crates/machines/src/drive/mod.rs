//! A Commodore disk drive, at the level of files: LOAD, SAVE, the directory, sequential files and
//! the command channel. It has no sectors and no CPU, so block commands, relative files and fast
//! loaders do not work.

mod directory;
mod request;
mod status;
mod stored;

use std::sync::Arc;

use typein_media::{Disk, DiskFile, FileType, name_matches};

use request::{Access, Request};
use status::Status;
pub(crate) use stored::StoredDrive;

/// The blocks of a blank disk.
const BLOCKS: usize = 664;
const BLOCK_BYTES: usize = 254;
const COMMAND_CHANNEL: usize = 15;
const LONGEST_MESSAGE: usize = 58;
/// The high half of a secondary address.
const CLOSE: u8 = 0xE;
const OPEN: u8 = 0xF;
const RETURN: u8 = 0x0D;

#[derive(Default)]
pub struct Drive {
    is_connected: bool,
    label: Vec<u8>,
    files: Vec<DiskFile>,
    free_blocks: usize,
    channels: [Channel; 16],
    /// The name or command that is coming in.
    message: Vec<u8>,
    search: Option<Search>,
    /// Files that have been closed since they were last taken.
    written: Vec<DiskFile>,
    has_moved_data: bool,
    moved_data_last_frame: bool,
}

#[derive(Default)]
enum Channel {
    #[default]
    Closed,
    Reading {
        bytes: Arc<[u8]>,
        position: usize,
    },
    Writing {
        name: Vec<u8>,
        file_type: FileType,
        bytes: Vec<u8>,
    },
}

/// A name or command that is being looked into. That takes until the second frame's end, so there
/// is one moment between frames at which the files that it names can be put on the disk.
struct Search {
    channel: usize,
    message: Vec<u8>,
    has_waited: bool,
}

fn channel_of(secondary: u8) -> usize {
    usize::from(secondary & 15)
}

impl Drive {
    /// Connects the drive, and changes its disk.
    pub fn insert(&mut self, disk: &Disk) {
        let used: usize = disk.files.iter().map(DiskFile::blocks).sum();
        (0..COMMAND_CHANNEL).for_each(|channel| self.close(channel));
        if !std::mem::replace(&mut self.is_connected, true) {
            self.report(Status::PoweredOn);
        }
        self.label = disk.label.clone();
        self.files = disk.files.clone();
        self.free_blocks = BLOCKS.saturating_sub(used);
    }

    pub fn is_connected(&self) -> bool {
        self.is_connected
    }

    /// Whether it is searching, or has moved a file's data in the last frame.
    pub fn is_working(&self) -> bool {
        self.is_busy() || self.moved_data_last_frame
    }

    /// The names, perhaps with wildcards, that it is about to look for.
    pub fn sought(&self) -> Vec<Vec<u8>> {
        let request = |search: &Search| Request::of(search.channel, &search.message).patterns();
        self.search.as_ref().map(request).unwrap_or_default()
    }

    /// Puts a file on the disk, where it takes no room, unless one of its name is there.
    pub fn add(&mut self, file: DiskFile) {
        if self.files.iter().all(|own| own.name != file.name) {
            self.files.push(file);
        }
    }

    /// The files that have been written since the last call; with `and_open`, also unclosed ones.
    pub fn take_written(&mut self, and_open: bool) -> Vec<DiskFile> {
        for channel in (0..COMMAND_CHANNEL).filter(|_| and_open) {
            if matches!(self.channels[channel], Channel::Writing { .. }) {
                self.close(channel);
            }
        }
        std::mem::take(&mut self.written)
    }

    #[inline]
    pub(crate) fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    pub(crate) fn end_frame(&mut self) {
        self.moved_data_last_frame = std::mem::take(&mut self.has_moved_data);
        let is_due = |search: &mut Search| std::mem::replace(&mut search.has_waited, true);
        if let Some(search) = self.search.take_if(is_due) {
            let status = self.serve(search.channel, Request::of(search.channel, &search.message));
            self.report(status);
        }
    }

    /// The computer has told it to listen, with this secondary address.
    pub(crate) fn select(&mut self, secondary: u8) {
        self.message.clear();
        match (secondary >> 4, channel_of(secondary)) {
            (CLOSE, COMMAND_CHANNEL) => (0..COMMAND_CHANNEL).for_each(|other| self.close(other)),
            (CLOSE, channel) => self.close(channel),
            _ => {}
        }
    }

    pub(crate) fn hear(&mut self, secondary: u8, byte: u8) {
        let channel = channel_of(secondary);
        if secondary >> 4 == OPEN || channel == COMMAND_CHANNEL {
            self.message.push(byte);
            return self.message.truncate(LONGEST_MESSAGE);
        }
        let Channel::Writing { bytes, .. } = &mut self.channels[channel] else {
            return;
        };
        if bytes.len() % BLOCK_BYTES == 0 {
            let Some(left) = self.free_blocks.checked_sub(1) else {
                return self.report(Status::DiskFull);
            };
            self.free_blocks = left;
        }
        bytes.push(byte);
        self.has_moved_data = true;
    }

    /// The computer has told it to stop listening.
    pub(crate) fn end_message(&mut self, secondary: u8) {
        let mut message = std::mem::take(&mut self.message);
        message.pop_if(|last| *last == RETURN);
        if !message.is_empty() {
            self.search = Some(Search {
                channel: channel_of(secondary),
                message,
                has_waited: false,
            });
        }
    }

    /// The byte that a channel has to send, and whether it is the last.
    pub(crate) fn next_byte(&self, secondary: u8) -> Option<(u8, bool)> {
        let Channel::Reading { bytes, position } = &self.channels[channel_of(secondary)] else {
            return None;
        };
        Some((*bytes.get(*position)?, position + 1 == bytes.len()))
    }

    /// The computer has taken that byte.
    pub(crate) fn pass_byte(&mut self, secondary: u8) {
        let channel = channel_of(secondary);
        if let Channel::Reading { bytes, position } = &mut self.channels[channel] {
            *position = bytes.len().min(*position + 1);
            self.has_moved_data |= channel != COMMAND_CHANNEL;
            if channel == COMMAND_CHANNEL && *position == bytes.len() {
                self.report(Status::Ok);
            }
        }
    }

    fn report(&mut self, status: Status) {
        self.begin_reading(COMMAND_CHANNEL, status.message().into());
    }

    fn begin_reading(&mut self, channel: usize, bytes: Arc<[u8]>) {
        self.channels[channel] = Channel::Reading { bytes, position: 0 };
    }

    fn find(&self, pattern: &[u8]) -> Option<&DiskFile> {
        let is_it = |file: &&DiskFile| name_matches(pattern, &file.name);
        self.files.iter().find(is_it)
    }

    fn serve(&mut self, channel: usize, request: Request) -> Status {
        if channel != COMMAND_CHANNEL {
            self.close(channel);
        }
        match request {
            Request::Directory(pattern) => {
                let is_shown = |file: &&DiskFile| name_matches(pattern, &file.name);
                let shown = self.files.iter().filter(is_shown);
                let program = directory::program(&self.label, shown, self.free_blocks);
                self.begin_reading(channel, program.into());
                Status::Ok
            }
            Request::Open {
                name,
                file_type,
                access,
            } => self.open(channel, name, file_type, access),
            Request::Scratch(patterns) => {
                Status::Scratched(patterns.iter().map(|pattern| self.scratch(pattern)).sum())
            }
            Request::Rename { new, .. } if self.find(new).is_some() => Status::FileExists,
            Request::Rename { new, old } => {
                let Some(file) = self.files.iter_mut().find(|file| file.name == old) else {
                    return Status::FileNotFound;
                };
                file.name = new.into();
                Status::Ok
            }
            Request::Format(label) => {
                self.label = label.into();
                self.files.clear();
                self.free_blocks = BLOCKS;
                Status::Ok
            }
            Request::Answer(status) => status,
        }
    }

    fn open(
        &mut self,
        channel: usize,
        name: &[u8],
        wanted: Option<FileType>,
        access: Access,
    ) -> Status {
        let is_wanted = |file: &&DiskFile| wanted.is_none_or(|wanted| wanted == file.file_type);
        let named = |file: &&DiskFile| name_matches(name, &file.name);
        let found = self.files.iter().filter(named).find(is_wanted).cloned();
        let (name, file_type, bytes) = match (access, found) {
            (Access::Read, Some(file)) => {
                self.begin_reading(channel, file.bytes);
                return Status::Ok;
            }
            (Access::Append, Some(file)) => {
                self.scratch(&file.name);
                self.free_blocks = self.free_blocks.saturating_sub(file.blocks());
                (file.name, file.file_type, file.bytes.to_vec())
            }
            (Access::Read | Access::Append, None) if self.find(name).is_some() => {
                return Status::TypeMismatch;
            }
            (Access::Read | Access::Append, None) => return Status::FileNotFound,
            _ if name.contains(&b'*') || name.contains(&b'?') => return Status::BadName,
            (Access::Write, _) if self.find(name).is_some() => return Status::FileExists,
            (Access::Write | Access::Replace, _) => {
                self.scratch(name);
                (name.into(), wanted.unwrap_or(FileType::Data), Vec::new())
            }
        };
        if self.free_blocks == 0 {
            return Status::DiskFull;
        }
        self.channels[channel] = Channel::Writing {
            name,
            file_type,
            bytes,
        };
        Status::Ok
    }

    fn close(&mut self, channel: usize) {
        let Channel::Writing {
            name,
            file_type,
            mut bytes,
        } = std::mem::take(&mut self.channels[channel])
        else {
            return;
        };
        if bytes.is_empty() {
            bytes.push(RETURN);
            self.free_blocks = self.free_blocks.saturating_sub(1);
        }
        let file = DiskFile {
            name,
            file_type,
            bytes: bytes.into(),
        };
        self.written.push(file.clone());
        self.files.retain(|own| own.name != file.name);
        self.files.push(file);
    }

    /// Deletes the files that match, and counts them.
    fn scratch(&mut self, pattern: &[u8]) -> usize {
        let gone = self
            .files
            .extract_if(.., |file| name_matches(pattern, &file.name));
        let blocks: Vec<usize> = gone.map(|file| file.blocks()).collect();
        self.free_blocks = BLOCKS.min(self.free_blocks + blocks.iter().sum::<usize>());
        blocks.len()
    }
}
