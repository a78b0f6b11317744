//! Reads the names and commands that a drive is sent, such as `@0:SCORES,S,W` and `S0:OLD`.

use typein_media::FileType;

use super::status::Status;

const LOAD_CHANNEL: usize = 0;
const SAVE_CHANNEL: usize = 1;
const COMMAND_CHANNEL: usize = 15;
const LONGEST_NAME: usize = 16;

pub enum Request<'a> {
    /// Of the files that match.
    Directory(&'a [u8]),
    Open {
        name: &'a [u8],
        file_type: Option<FileType>,
        access: Access,
    },
    Scratch(Vec<&'a [u8]>),
    Rename {
        new: &'a [u8],
        old: &'a [u8],
    },
    /// With the new label.
    Format(&'a [u8]),
    /// There is nothing to do but answer.
    Answer(Status),
}

#[derive(Clone, Copy)]
pub enum Access {
    Read,
    Write,
    Replace,
    Append,
}

/// What follows the drive's number and its colon, if those are there.
fn after_colon(text: &[u8]) -> Option<&[u8]> {
    let colon = text.iter().position(|&byte| byte == b':')?;
    Some(&text[colon + 1..])
}

fn name_in(text: &[u8]) -> &[u8] {
    let name = after_colon(text).unwrap_or(text);
    &name[..name.len().min(LONGEST_NAME)]
}

fn fields(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b',')
}

impl<'a> Request<'a> {
    pub fn of(channel: usize, message: &'a [u8]) -> Self {
        match message {
            _ if channel == COMMAND_CHANNEL => Self::command(message),
            [b'$', rest @ ..] => Self::Directory(match after_colon(rest) {
                Some(pattern) => pattern,
                None if rest.iter().all(u8::is_ascii_digit) => b"*",
                None => rest,
            }),
            // A buffer for block commands.
            [b'#', ..] => Self::Answer(Status::UnknownCommand),
            _ => Self::open(channel, message),
        }
    }

    fn open(channel: usize, message: &'a [u8]) -> Self {
        let mut fields = fields(message);
        let first = fields.next().unwrap_or_default();
        let name = name_in(first.strip_prefix(b"@").unwrap_or(first));
        let write = match first {
            [b'@', ..] => Access::Replace,
            _ => Access::Write,
        };
        let mut file_type = (channel <= SAVE_CHANNEL).then_some(FileType::Program);
        let mut access = Access::Read;
        for field in fields {
            match field.first() {
                Some(b'S') => file_type = Some(FileType::Data),
                Some(b'P') => file_type = Some(FileType::Program),
                Some(b'U') => file_type = Some(FileType::User),
                Some(b'L') => return Self::Answer(Status::UnknownCommand),
                Some(b'W') => access = write,
                Some(b'A') => access = Access::Append,
                _ => {}
            }
        }
        if name.is_empty() {
            return Self::Answer(Status::NoName);
        }
        Self::Open {
            name,
            file_type,
            access: match channel {
                LOAD_CHANNEL => Access::Read,
                SAVE_CHANNEL => write,
                _ => access,
            },
        }
    }

    /// Only a command's first letter counts.
    fn command(message: &'a [u8]) -> Self {
        match (message, after_colon(message)) {
            ([b'I' | b'V', ..], _) => Self::Answer(Status::Ok),
            // These choose the bus's speed.
            ([b'U', b'I', b'+' | b'-', ..], _) => Self::Answer(Status::Ok),
            ([b'U', b'I' | b'J' | b'9' | b':', ..], _) => Self::Answer(Status::PoweredOn),
            ([b'S' | b'R' | b'N', ..], None) => Self::Answer(Status::NoName),
            ([b'S', ..], Some(names)) => Self::Scratch(fields(names).map(name_in).collect()),
            ([b'N', ..], Some(names)) => {
                Self::Format(name_in(fields(names).next().unwrap_or(names)))
            }
            ([b'R', ..], Some(names)) => match names.iter().position(|&byte| byte == b'=') {
                Some(equals) => Self::Rename {
                    new: name_in(&names[..equals]),
                    old: name_in(&names[equals + 1..]),
                },
                None => Self::Answer(Status::NoName),
            },
            _ => Self::Answer(Status::UnknownCommand),
        }
    }

    /// The names that the drive must look up to serve it.
    pub fn patterns(&self) -> Vec<Vec<u8>> {
        let patterns = match self {
            Self::Directory(name) | Self::Open { name, .. } => vec![*name],
            Self::Scratch(names) => names.clone(),
            Self::Rename { new, old } => vec![*new, *old],
            Self::Format(_) | Self::Answer(_) => Vec::new(),
        };
        patterns.into_iter().map(Vec::from).collect()
    }
}
