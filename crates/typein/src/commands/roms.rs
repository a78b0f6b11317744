//! `typein roms`.

use typein_runner::{SOCKETS, files};

use crate::arguments::Roms;
use crate::{Outcome, terminal};

pub fn roms(
    Roms {
        folder,
        mame,
        symbols,
    }: &Roms,
) -> Outcome {
    for socket in &SOCKETS {
        let Some(rom) = typein_roms::named(socket.rom) else {
            continue;
        };
        let path = folder.join(if *mame {
            socket.mame_file.into()
        } else {
            format!("{}.rom", rom.name)
        });
        files::make_folder(path.parent().unwrap_or(folder))?;
        files::write(&path, rom.bytes)?;
        if *symbols {
            files::write(
                &folder.join(format!("{}.sym", socket.model.name())),
                rom.symbols.as_bytes(),
            )?;
        }
        terminal::print(&format!(
            "{}: {} bytes, {} left\n",
            path.display(),
            rom.bytes.len(),
            rom.bytes_left
        ))?;
    }
    Ok(())
}
