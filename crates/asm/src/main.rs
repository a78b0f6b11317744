//! The assembler as a command, for work on one ROM.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

/// Assembles 6502, Z80 or 6809 source into ROM images
#[derive(Parser)]
struct Arguments {
    /// The root source file
    source: String,
    /// The folder for the images, symbols, listing and map
    #[arg(short, long, default_value = ".")]
    output: PathBuf,
}

fn main() -> ExitCode {
    match assemble(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn assemble(Arguments { source, output }: &Arguments) -> Result<(), Box<dyn Error>> {
    let assembly = typein_asm::assemble(source, &mut |path| {
        fs::read_to_string(path).map_err(|e| e.to_string())
    })?;
    let write = |name: String, bytes: &[u8]| {
        let path = output.join(name);
        fs::create_dir_all(output)
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|e| format!("{}: {e}", path.display()))
    };
    let stem = Path::new(source)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    for (extension, text) in [
        ("sym", &assembly.symbols),
        ("lst", &assembly.listing),
        ("map", &assembly.map),
    ] {
        write(format!("{stem}.{extension}"), text.as_bytes())?;
    }
    for image in &assembly.images {
        write(format!("{}.rom", image.name), &image.bytes)?;
        println!("{}.rom: {} bytes left", image.name, image.bytes_left);
    }
    Ok(())
}
