//! Chooses how much RAM a program gets, and says by how much it is too big.

use std::ops::Range;

use typein_media::{File, Kind};
use typein_model::{Model, Ram};

use crate::load::file_of;
use crate::{Loaded, Result};

/// The addresses that a program may fill, leaving BASIC just enough to start it.
pub fn room(model: Model, ram: Ram) -> Range<u16> {
    let bytes = u16::from(ram.0.min(32)) * 1024;
    match (model, ram.0) {
        (Model::Zx81, _) => 16393..16384 + bytes - 40,
        (Model::Spectrum, _) => 23755..65367 - 150,
        (Model::Coco, _) => 0x1E01..bytes - 300,
        (Model::Vic20, 0) => 0x1001..0x1E00,
        (Model::Vic20, 3) => 0x0401..0x1E00,
        (Model::Vic20, _) => 0x1201..0x2000 + bytes,
    }
}

/// The bytes by which a file is too big.
fn excess(model: Model, ram: Ram, file: &File) -> usize {
    let room = room(model, ram);
    let start = match file.kind {
        Kind::Program { .. } => room.start,
        Kind::Code if model == Model::Vic20 && file.address < 0x8000 => {
            let in_3k_block = (0x400..0x1000).contains(&file.address);
            let top = if in_3k_block && ram.0 != 3 {
                file.address
            } else {
                room.end.max(0x2000)
            };
            return (usize::from(file.address) + file.bytes.len()).saturating_sub(top.into());
        }
        _ => return 0,
    };
    file.bytes
        .len()
        .saturating_sub(usize::from(room.end - start))
}

/// The size that was `asked` for, or else the usual one; on the VIC-20, the least that suits the program.
pub fn ram_for(loaded: &Loaded, asked: Option<Ram>) -> Result<Ram> {
    let (model, sizes) = (loaded.model, loaded.model.ram_sizes());
    asked
        .map_or(Ok(()), |ram| model.check_ram(ram))
        .map_err(|cause| loaded.fault(cause))?;
    let first = loaded.files()?.into_iter().next();
    let over = |ram: Ram| {
        let built = loaded
            .prepared()
            .map(|prepared| file_of(&prepared.program, "", ram));
        built
            .as_ref()
            .or(first.as_ref())
            .map_or(0, |file| excess(model, ram, file))
    };
    let least = match &first {
        Some(file) if model == Model::Vic20 => sizes
            .iter()
            .copied()
            .find(|&ram| room(model, ram).start == file.address),
        _ => None,
    };
    let fitting = |least: Ram| {
        sizes
            .iter()
            .copied()
            .find(|&ram| ram >= least && over(ram) == 0)
    };
    let least = least.or_else(|| {
        let prepared = loaded.prepared().filter(|_| model == Model::Vic20)?;
        let needed = prepared.program.to_bytes(0).len() + prepared.workspace;
        sizes
            .iter()
            .copied()
            .find(|&ram| room(model, ram).len() >= needed)
            .or(sizes.last().copied())
    });
    let ram = asked
        .or(fitting(least.unwrap_or(model.usual_ram())))
        .unwrap_or(sizes[sizes.len() - 1]);
    match (over(ram), fitting(ram)) {
        (0, _) => Ok(ram),
        (bytes, advice) => {
            let advice = advice.map_or("no --ram would fit".into(), |ram| {
                format!("--ram {ram} would fit")
            });
            Err(loaded.fault(format!(
                "the program is {bytes} bytes too big for a {model} with --ram {ram}; {advice}"
            )))
        }
    }
}
