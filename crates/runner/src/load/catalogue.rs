//! Says what is on a tape or a disk, a line for each thing.

use std::collections::HashMap;

use typein_media::{Block, DiskFile, File, Image, Kind, Tape};

fn of_file(file: &File) -> String {
    let (name, size) = (&file.name, file.bytes.len());
    let start = file.start.map(|start| format!(", starts at {start}"));
    let start = start.unwrap_or_default();
    match file.kind {
        Kind::Program { .. } | Kind::Listing => format!("program \"{name}\", {size} bytes{start}"),
        Kind::Code => format!("code \"{name}\", {size} bytes at {}{start}", file.address),
        Kind::Data => format!("data \"{name}\", {size} bytes"),
    }
}

/// A tape with just one program needs none.
pub fn of_tape(tape: &Tape, files: &[File]) -> Vec<String> {
    let by_last_block: HashMap<_, _> = files.iter().map(|file| (file.last_block, file)).collect();
    let is_in_a_file = |index: usize| {
        let later = files.partition_point(|file| file.last_block < index);
        files.get(later).is_some_and(|own| own.first_block <= index)
    };
    let entry = |(index, block): (usize, &Block)| match (by_last_block.get(&index), block) {
        (Some(file), _) => Some(of_file(file)),
        (_, Block::Data(bytes)) if !is_in_a_file(index) => {
            let size = bytes.len().saturating_sub(1);
            Some(format!("a block with no header, {size} bytes"))
        }
        (_, Block::Pulses(signal)) if !signal.is_pause() => {
            let seconds = signal.seconds();
            Some(format!("a custom loader's signal, {seconds:.1} s"))
        }
        (_, Block::Text(text)) => Some(format!("note: {}", text.replace(['\r', '\n'], " "))),
        _ => None,
    };
    let entries = Vec::from_iter(tape.blocks.iter().enumerate().filter_map(entry));
    match (&entries[..], files) {
        ([_], [file]) if file.is_basic() => Vec::new(),
        _ => entries,
    }
}

/// `image` is the file's program, if it has one that can be read.
pub fn of_disk_file(file: &DiskFile, image: Option<&Image>) -> String {
    let kind = match image {
        Some(Image::Tape(tape)) if tape.contents().files.iter().any(File::is_basic) => "program",
        Some(_) => "code",
        None => "data",
    };
    format!("{kind} \"{}\", {} bytes", file.title(), file.bytes.len())
}
