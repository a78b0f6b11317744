//! Assembles the free ROMs, and writes the tables that embed them.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs, process};

use typein_asm::{Assembly, Image};

const ROOTS: [&str; 5] = [
    "zx81/main.asm",
    "spectrum/main.asm",
    "coco/main.asm",
    "coco/vdg-font.asm",
    "vic20/main.asm",
];

/// The name and bytes of an image's PAL twin, if it has one. The VIC-20's programs read the
/// picture's origin out of the KERNAL, so there each television standard needs its own.
fn for_pal(assembly: &Assembly, image: &Image) -> Option<(String, Vec<u8>)> {
    let offset_of = |label: &str| {
        let mut lines = assembly.symbols.lines();
        let hex = lines.find_map(|line| line.strip_suffix(label)?.strip_suffix(' '))?;
        let address = usize::from_str_radix(hex, 16).ok()?;
        let offset = address.checked_sub(image.address.into())?;
        (offset < image.bytes.len()).then_some(offset)
    };
    let (from, to) = (offset_of("pal_origin")?, offset_of("video_settings")?);
    let mut bytes = image.bytes.clone();
    bytes.copy_within(from..from + 2, to);
    Some((format!("{}-pal", image.name), bytes))
}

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
        let pins = Vec::from_iter(assembly.pins.iter().map(|pin| pin.address));
        for image in &assembly.images {
            let plain = (image.name.clone(), image.bytes.clone());
            for (name, bytes) in [plain].into_iter().chain(for_pal(&assembly, image)) {
                fs::write(out.join(format!("{name}.rom")), bytes)?;
                writeln!(
                    table,
                    "Rom {{ name: {name:?}, bytes: include_bytes!(\"{name}.rom\"), \
                     bytes_left: {}, symbols: include_str!({symbols:?}), pins: &{pins:?} }},",
                    image.bytes_left
                )?;
            }
        }
    }
    Ok(fs::write(out.join("roms.rs"), table + "]")?)
}
