//! Assembles the free ROMs, and writes the tables that embed them.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs, process};

const ROOTS: [&str; 5] = [
    "zx81/main.asm",
    "spectrum/main.asm",
    "coco/main.asm",
    "coco/vdg-font.asm",
    "vic20/main.asm",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut table = String::from("&[\n");
    println!("cargo::rerun-if-changed=.");
    for root in ROOTS {
        let mut read = |path: &str| fs::read_to_string(path).map_err(|error| error.to_string());
        let assembly = typein_asm::assemble(root, &mut read).unwrap_or_else(|errors| {
            errors
                .to_string()
                .lines()
                .for_each(|error| eprintln!("roms-free/{error}"));
            process::exit(1);
        });
        let symbols = root.replace('/', "-") + ".sym";
        fs::write(out.join(&symbols), &assembly.symbols)?;
        for image in &assembly.images {
            let (name, left) = (&image.name, image.bytes_left);
            fs::write(out.join(format!("{name}.rom")), &image.bytes)?;
            let bytes = format!("include_bytes!(\"{name}.rom\")");
            writeln!(
                table,
                "Rom {{ name: {name:?}, bytes: {bytes}, bytes_left: {left}, symbols: include_str!({symbols:?}) }},"
            )?;
        }
    }
    Ok(fs::write(out.join("roms.rs"), table + "]")?)
}
