//! `typein roms`.

use typein_files::FileSystem;
use typein_runner::{Files, Socket};

use crate::arguments::Roms;
use crate::failure::Outcome;
use crate::terminal;

pub fn roms(
    files: &FileSystem,
    Roms {
        folder,
        mame,
        symbols,
    }: &Roms,
) -> Outcome {
    for socket in Socket::all() {
        let Some(rom) = typein_roms::named(socket.rom) else {
            continue;
        };
        let name = if *mame {
            socket.mame_file.into()
        } else {
            format!("{}.rom", rom.name)
        };
        let path = folder.join(name);
        files.make_folder(path.parent().unwrap_or(folder))?;
        files.save(&path, rom.bytes)?;
        if *symbols {
            let name = format!("{}.sym", socket.model.name());
            files.save(&folder.join(name), rom.symbols.as_bytes())?;
        }
        let sizes = format!("{} bytes, {} left", rom.bytes.len(), rom.bytes_left);
        terminal::print(&format!("{}: {sizes}\n", path.display()))?;
    }
    Ok(())
}
