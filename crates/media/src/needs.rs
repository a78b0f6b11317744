//! Finds the statements in a program that only a bigger machine has.

use std::fmt;

use typein_model::Model;

use crate::lines::whole_lines;
use crate::{File, Kind};

/// From token $CE on, and from the function token $A2 on.
const DISK_STATEMENTS: [&str; 20] = [
    "DIR", "DRIVE", "FIELD", "FILES", "KILL", "LOAD", "LSET", "MERGE", "RENAME", "RSET", "SAVE",
    "WRITE", "VERIFY", "UNLOAD", "DSKINI", "BACKUP", "COPY", "DSKI$", "DSKO$", "DOS",
];
const DISK_FUNCTIONS: [&str; 5] = ["CVN", "FREE", "LOC", "LOF", "MKN$"];
const COCO_REMARKS: [u8; 2] = [0x82, 0x83];
const COCO_DATA: u8 = 0x86;
const COCO_OPEN: u8 = 0x99;
const COCO_FUNCTION: u8 = 0xFF;

/// From token $A3 on. Elsewhere than at a statement's start, they are user-defined graphics.
const SPECTRUM_128_STATEMENTS: [&str; 2] = ["SPECTRUM", "PLAY"];
const SPECTRUM_NUMBER: u8 = 0x0E;
const SPECTRUM_THEN: u8 = 0xCB;
const SPECTRUM_REM: u8 = 0xEA;

/// The first statement of a program that its machine does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Need {
    pub line: u16,
    pub statement: &'static str,
    pub machine: &'static str,
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            line,
            statement,
            machine,
        } = self;
        write!(
            f,
            "line {line}: {statement} needs {machine}, which typein does not have"
        )
    }
}

pub fn need_of(model: Model, file: &File) -> Option<Need> {
    let in_tokens = |length: usize, find: fn(&[u8]) -> Option<&'static str>| {
        whole_lines(model, &file.bytes[..length])
            .find_map(|line| Some((line.number, find(line.tokens)?)))
    };
    let (found, machine) = match (model, file.kind) {
        (Model::Coco, Kind::Program { length }) => (in_tokens(length, disk_token), "Disk BASIC"),
        (Model::Coco, Kind::Listing) => (disk_line(&file.bytes), "Disk BASIC"),
        (Model::Spectrum, Kind::Program { length }) => {
            (in_tokens(length, spectrum_128_token), "a 128K Spectrum")
        }
        _ => return None,
    };
    found.map(|(line, statement)| Need {
        line,
        statement,
        machine,
    })
}

/// A line without its spaces and what is inside its quotes.
fn outside_quotes(line: &[u8]) -> Vec<u8> {
    let parts = line.split(|&byte| byte == b'"').step_by(2);
    let joined = parts.collect::<Vec<_>>().join(&b'"');
    joined.into_iter().filter(|&byte| byte != b' ').collect()
}

/// The tape is -1 and the printer -2, so a number from 1 up is a disk file's.
fn opens_disk_file(arguments: &[u8]) -> bool {
    let number = arguments
        .split(|&byte| byte == b',')
        .nth(1)
        .unwrap_or_default();
    matches!(number, [b'1'..=b'9', ..] | [b'#', b'1'..=b'9', ..])
}

fn disk_token(line: &[u8]) -> Option<&'static str> {
    let line = outside_quotes(line);
    let code = line.split(|byte| COCO_REMARKS.contains(byte)).next()?;
    let in_statement = |mut rest: &[u8]| loop {
        let found;
        (found, rest) = match *rest {
            [] | [COCO_DATA, ..] => return None,
            [COCO_OPEN, ref rest @ ..] => (opens_disk_file(rest).then_some(&"OPEN"), rest),
            [COCO_FUNCTION, token, ref rest @ ..] => (
                DISK_FUNCTIONS.get(usize::from(token).wrapping_sub(0xA2)),
                rest,
            ),
            [token, ref rest @ ..] => (
                DISK_STATEMENTS.get(usize::from(token).wrapping_sub(0xCE)),
                rest,
            ),
        };
        if found.is_some() {
            return found.copied();
        }
    };
    code.split(|&byte| byte == b':').find_map(in_statement)
}

fn disk_line(text: &[u8]) -> Option<(u16, &'static str)> {
    let in_statement = |statement: &str| {
        let is_assignment = |word: &str| statement[word.len()..].starts_with('=');
        let starts = |word: &&str| statement.starts_with(word) && !is_assignment(word);
        let opens = statement.starts_with("OPEN") && opens_disk_file(statement.as_bytes());
        DISK_STATEMENTS
            .into_iter()
            .find(starts)
            .or(opens.then_some("OPEN"))
    };
    text.split(|byte| b"\r\n".contains(byte)).find_map(|line| {
        let line = String::from_utf8_lossy(&outside_quotes(line)).into_owned();
        let code = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = line[..line.len() - code.len()].parse().ok()?;
        let code = code
            .split('\'')
            .next()?
            .replace("THEN", ":")
            .replace("ELSE", ":");
        let mut statements = code.split(':').take_while(|text| !text.starts_with("REM"));
        Some((number, statements.find_map(in_statement)?))
    })
}

fn spectrum_128_token(mut line: &[u8]) -> Option<&'static str> {
    let mut starts_statement = true;
    let mut is_quoted = false;
    while let [byte, rest @ ..] = line {
        line = rest;
        match *byte {
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b' ' => continue,
            SPECTRUM_REM => break,
            SPECTRUM_NUMBER => line = rest.get(5..)?,
            token @ (0xA3 | 0xA4) if starts_statement => {
                return Some(SPECTRUM_128_STATEMENTS[usize::from(token - 0xA3)]);
            }
            _ => {}
        }
        starts_statement = !is_quoted && matches!(*byte, b':' | SPECTRUM_THEN);
    }
    None
}
