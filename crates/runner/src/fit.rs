//! Chooses how much RAM a program gets, and says by how much it is too big.

use typein_media::File;
use typein_model::{LowRam, Ram};
use typein_prepare::Prepared;

use crate::system::System;

/// What has to go into memory.
pub enum Cargo<'a> {
    Nothing,
    Listing(&'a Prepared),
    /// A tape's files. The first is loaded, and may load the rest.
    Files(&'a [File]),
}

impl Cargo<'_> {
    fn excess(&self, system: &dyn System, ram: Ram) -> usize {
        match self {
            Self::Nothing => 0,
            Self::Listing(prepared) => {
                system.excess(ram, &system.file_of_listing(prepared, "", ram))
            }
            Self::Files(files) => system.excess(ram, &files[0]),
        }
    }

    fn least_ram(&self, system: &dyn System) -> Ram {
        match self {
            Self::Nothing => system.facts().model.usual_ram(),
            Self::Listing(prepared) => {
                let bytes = prepared.bytes_needed();
                let (least, most) = (*prepared.ram.start(), *prepared.ram.end());
                system.ram_for_listing(bytes).clamp(least, most)
            }
            Self::Files(files) => system.ram_for_file(&files[0]),
        }
    }
}

/// The RAM at 8K that was `asked` for, or else what the cargo seems to need.
pub fn low_ram_for(
    system: &dyn System,
    cargo: &Cargo,
    asked: Option<LowRam>,
) -> Result<LowRam, String> {
    let model = system.facts().model;
    match (asked, cargo) {
        (Some(low_ram), _) if low_ram.fits(model) => Ok(low_ram),
        (Some(_), _) => Err(format!(
            "the {model} cannot have --low-ram; only the ZX81 can"
        )),
        (None, Cargo::Nothing) => Ok(LowRam::None),
        (None, Cargo::Listing(prepared)) => {
            let file = system.file_of(&prepared.program, "", model.usual_ram());
            Ok(system.low_ram_for(&[file]))
        }
        (None, Cargo::Files(files)) => Ok(system.low_ram_for(files)),
    }
}

/// The size that was `asked` for, or else the least that suits the cargo. The error is its cause.
pub fn ram_for(system: &dyn System, cargo: &Cargo, asked: Option<Ram>) -> Result<Ram, String> {
    let model = system.facts().model;
    let sizes = model.ram_sizes();
    asked.map_or(Ok(()), |ram| model.check_ram(ram))?;
    let fitting = |least: Ram| {
        sizes
            .iter()
            .copied()
            .find(|&ram| ram >= least && cargo.excess(system, ram) == 0)
    };
    let chosen = asked.or_else(|| fitting(cargo.least_ram(system)));
    let ram = chosen.unwrap_or(sizes[sizes.len() - 1]);
    let bytes = cargo.excess(system, ram);
    if bytes == 0 {
        return Ok(ram);
    }
    let advice = match fitting(ram) {
        Some(enough) => format!("--ram {enough} would fit"),
        None => "no --ram would fit".into(),
    };
    Err(format!(
        "the program is {bytes} bytes too big for a {model} with --ram {ram}; {advice}"
    ))
}
