//! The directory, which a drive sends as a BASIC program whose line numbers are the files' sizes.

use typein_media::{DiskFile, FileType};

const LOAD_ADDRESS: [u8; 2] = 0x0401u16.to_le_bytes();
/// The computer links the lines anew, so any link will do that is not 0.
const LINK: [u8; 2] = [1, 1];
const REVERSE: u8 = 0x12;
const NAME_WIDTH: usize = 16;

fn spaces(count: usize) -> Vec<u8> {
    vec![b' '; count]
}

/// Every file's line is 32 bytes long, and programs count on that.
fn file_line(file: &DiskFile) -> Vec<u8> {
    let indent = 4usize.saturating_sub(file.blocks().to_string().len());
    let file_type = match file.file_type {
        FileType::Program | FileType::Code => b" PRG",
        FileType::Data => b" SEQ",
        FileType::User => b" USR",
        FileType::Relative => b" REL",
    };
    let padding = spaces(NAME_WIDTH.saturating_sub(file.name.len()));
    let mut text = [
        &spaces(indent)[..],
        b"\"",
        &file.name,
        b"\"",
        &padding,
        file_type,
    ]
    .concat();
    text.resize(27, b' ');
    text
}

pub fn program<'a>(
    label: &[u8],
    files: impl Iterator<Item = &'a DiskFile>,
    free_blocks: usize,
) -> Vec<u8> {
    let padding = spaces(NAME_WIDTH.saturating_sub(label.len()));
    let heading = [&[REVERSE, b'"'][..], label, &padding, b"\" 00 2A"].concat();
    let footing = [&b"BLOCKS FREE."[..], &spaces(13)].concat();
    let lines = [(0, heading)]
        .into_iter()
        .chain(files.map(|file| (file.blocks(), file_line(file))))
        .chain([(free_blocks, footing)]);
    let line = |(number, text): (usize, Vec<u8>)| {
        [&LINK[..], &(number as u16).to_le_bytes(), &text, &[0]].concat()
    };
    let lines = lines.flat_map(line);
    LOAD_ADDRESS
        .into_iter()
        .chain(lines)
        .chain([0, 0])
        .collect()
}
