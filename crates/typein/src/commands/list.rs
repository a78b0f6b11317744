//! `typein list`.

use typein_basic::list as listing_of;
use typein_files::FileSystem;
use typein_media::{Block, File, Image, Kind, Tape};
use typein_model::Model;
use typein_runner::{Content, Error, Loaded, Options, Result, Session};

use crate::arguments::List;
use crate::failure::Outcome;
use crate::terminal;

pub fn list(files: &FileSystem, List { image, reading }: &List) -> Outcome {
    let options = Options {
        no_port: true,
        ..reading.options()
    };
    let loaded = terminal::open(files, image, &options)?;
    let catalogue = match &loaded.content {
        Content::Image(Image::Tape(tape)) => catalogue(tape, &loaded.files()?),
        _ => String::new(),
    };
    match text_of(&loaded, options.listing)? {
        None if catalogue.is_empty() => {
            Err(Error::in_file(&loaded.file, "this holds machine code, and no listing").into())
        }
        text => terminal::print(&(catalogue + &text.unwrap_or_default())),
    }
}

/// The BASIC in an image, if there is any: the first program, or the one that `choice` counts.
pub fn text_of(loaded: &Loaded, choice: Option<usize>) -> Result<Option<String>> {
    let program = match &loaded.content {
        Content::Listing(prepared) => prepared.program.clone(),
        Content::Snapshot(_) | Content::Image(Image::Snapshot(_)) => {
            Session::start(loaded, &Options::default())?.program()
        }
        _ => {
            let files = loaded.files()?;
            let mut programs = files
                .iter()
                .filter(|file| matches!(file.kind, Kind::Program { .. } | Kind::Listing));
            let file = match (programs.nth(choice.unwrap_or(1).wrapping_sub(1)), choice) {
                (Some(file), _) => file,
                (None, Some(choice)) => {
                    return Err(Error::in_file(
                        &loaded.file,
                        format!("there is no program {choice}"),
                    ));
                }
                (None, None) => return Ok(None),
            };
            let Some((program, rest)) = loaded.program_in(file)? else {
                return Ok(Some(
                    String::from_utf8_lossy(&file.bytes)
                        .trim_start()
                        .replace('\r', "\n"),
                ));
            };
            if rest.len() > 2 {
                terminal::note(&format!(
                    "note: {} bytes follow the program, and are not in its listing",
                    rest.len()
                ));
            }
            program
        }
    };
    Ok(Some(listing_of(&program).to_string()))
}

/// Comment lines, so that the whole output still builds. A tape with just one program needs none.
fn catalogue(tape: &Tape, files: &[File]) -> String {
    let describe = |file: &File| {
        let (name, size) = (&file.name, file.bytes.len());
        let start = file
            .start
            .map_or(String::new(), |start| format!(", starts at {start}"));
        match file.kind {
            Kind::Program { .. } | Kind::Listing => {
                format!("program \"{name}\", {size} bytes{start}")
            }
            Kind::Code => format!("code \"{name}\", {size} bytes at {}{start}", file.address),
            Kind::Data => format!("data \"{name}\", {size} bytes"),
        }
    };
    let in_a_file = |index: usize| {
        tape.model != Model::Spectrum || files.iter().any(|file| file.last_block == index + 1)
    };
    let entry = |(index, block): (usize, &Block)| match (
        files.iter().find(|file| file.last_block == index),
        block,
    ) {
        (Some(file), _) => Some(describe(file)),
        (_, Block::Data(bytes)) if !in_a_file(index) => {
            Some(format!("a block with no header, {} bytes", bytes.len() - 1))
        }
        (_, Block::Pulses(signal)) if !signal.is_pause() => Some(format!(
            "a custom loader's signal, {:.1} s",
            signal.seconds()
        )),
        (_, Block::Text(text)) => Some(format!("note: {}", text.replace(['\r', '\n'], " "))),
        _ => None,
    };
    let entries: Vec<String> = tape.blocks.iter().enumerate().filter_map(entry).collect();
    let is_one_program = matches!(
        (&entries[..], files),
        (
            [_],
            [File {
                kind: Kind::Program { .. } | Kind::Listing,
                ..
            }]
        )
    );
    entries
        .iter()
        .filter(|_| !is_one_program)
        .map(|entry| format!("# {entry}\n"))
        .collect()
}
