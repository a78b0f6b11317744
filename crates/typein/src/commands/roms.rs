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
    let images = |socket: &'static Socket| {
        let twin = socket.pal_rom().filter(|_| !mame);
        let roms = typein_roms::named(socket.rom).into_iter().chain(twin);
        roms.map(move |rom| (socket, rom))
    };
    for (socket, rom) in Socket::all().flat_map(images) {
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
