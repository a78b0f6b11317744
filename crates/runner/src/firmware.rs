//! What goes into each machine's ROM sockets.

use typein_machines::{Firmware, Machine};
use typein_model::{Model, Video};
use typein_roms::Rom;

use crate::error::{Error, Result};
use crate::system::{Socket, system};

/// It holds no code.
const FONT_SOCKET: &str = "characters";

impl Socket {
    pub fn of(model: Model) -> impl Iterator<Item = &'static Self> + Clone {
        system(model).facts().sockets.iter()
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        Model::ALL.into_iter().flat_map(Self::of)
    }

    pub fn free_rom(&self) -> &'static [u8] {
        typein_roms::named(self.rom).map_or(&[], |rom| rom.bytes)
    }

    /// The free ROM's twin for PAL, where the two television standards need their own.
    pub fn pal_rom(&self) -> Option<&'static Rom> {
        typein_roms::named(&format!("{}-pal", self.rom))
    }

    fn free_rom_for(&self, video: Video) -> &'static [u8] {
        let twin = self.pal_rom().filter(|_| video == Video::Pal);
        twin.map_or(self.free_rom(), |rom| rom.bytes)
    }

    fn holds_free_rom(&self, machine: &dyn Machine) -> bool {
        Video::of(self.model).iter().any(|video| {
            let mut bytes = self
                .free_rom_for(*video)
                .iter()
                .zip(self.address..=u16::MAX);
            bytes.all(|(byte, address)| machine.peek(address) == *byte)
        })
    }
}

/// A ROM that takes the place of a free one.
#[derive(Clone, Debug)]
pub struct OwnRom {
    pub socket: Option<String>,
    /// For messages.
    pub file: String,
    pub bytes: Vec<u8>,
}

impl OwnRom {
    fn socket_in(&self, model: Model) -> Result<&'static Socket> {
        let names = Vec::from_iter(Socket::of(model).map(|socket| socket.name)).join(", ");
        let is_meant =
            |socket: &&Socket| self.socket.as_ref().is_none_or(|name| name == socket.name);
        let length = self.bytes.len();
        let cause = match Vec::from_iter(Socket::of(model).filter(is_meant))[..] {
            [socket] if socket.size == length => return Ok(socket),
            [Socket { name, size, .. }] => {
                format!("the {model}'s {name} socket takes {size} bytes, but this ROM has {length}")
            }
            [] => format!("the {model} has no such socket; it has: {names}"),
            _ => format!(
                "say which socket it is for, as --rom SOCKET=FILE; the {model} has: {names}"
            ),
        };
        Err(Error::in_file(&self.file, cause))
    }
}

/// The free ROMs, but for those that `own` replaces.
pub(crate) fn firmware(model: Model, video: Video, own: &[OwnRom]) -> Result<Firmware<'_>> {
    let free = Socket::of(model).map(|socket| (socket.address, socket.free_rom_for(video)));
    let mut roms: Vec<(u16, &[u8])> = free.collect();
    for rom in own {
        roms.push((rom.socket_in(model)?.address, &rom.bytes));
    }
    let video_font = typein_roms::named("coco-vdg-font").map_or(&[][..], |font| font.bytes);
    Ok(Firmware {
        roms,
        cartridge: Vec::new(),
        video_font,
    })
}

/// One of the free ROMs, if the machine runs their code. Each has the labels and pins of all.
pub(crate) fn free_rom_in(model: Model, machine: &dyn Machine) -> Option<&'static Rom> {
    let rom = typein_roms::named(Socket::of(model).next()?.rom)?;
    let mut with_code = Socket::of(model).filter(|socket| socket.name != FONT_SOCKET);
    with_code
        .all(|socket| socket.holds_free_rom(machine))
        .then_some(rom)
}

pub(crate) fn labels(rom: &Rom) -> impl Iterator<Item = (u16, &'static str)> + use<> {
    rom.symbols.lines().filter_map(|line| {
        let (hex, name) = line.split_once(' ')?;
        Some((u16::from_str_radix(hex, 16).ok()?, name))
    })
}

/// The free ROMs' labels by address, if the machine runs their code.
pub(crate) fn symbols(model: Model, machine: &dyn Machine) -> Vec<(u16, &'static str)> {
    free_rom_in(model, machine).map_or(Vec::new(), |rom| labels(rom).collect())
}
