//! What the command channel answers.

#[derive(Clone, Copy)]
pub enum Status {
    Ok,
    /// With the number of files.
    Scratched(usize),
    UnknownCommand,
    BadName,
    NoName,
    FileNotFound,
    FileExists,
    TypeMismatch,
    DiskFull,
    PoweredOn,
}

impl Status {
    /// A number, words, a track and a sector.
    pub fn message(self) -> Vec<u8> {
        let (number, words) = match self {
            Self::Ok => (0, " OK"),
            Self::Scratched(_) => (1, " FILES SCRATCHED"),
            Self::UnknownCommand => (31, "SYNTAX ERROR"),
            Self::BadName => (33, "SYNTAX ERROR"),
            Self::NoName => (34, "SYNTAX ERROR"),
            Self::FileNotFound => (62, " FILE NOT FOUND"),
            Self::FileExists => (63, " FILE EXISTS"),
            Self::TypeMismatch => (64, " FILE TYPE MISMATCH"),
            Self::DiskFull => (72, " DISK FULL"),
            Self::PoweredOn => (73, "TYPEIN DRIVE"),
        };
        let track = match self {
            Self::Scratched(count) => count,
            _ => 0,
        };
        format!("{number:02},{words},{track:02},00\r").into_bytes()
    }
}
