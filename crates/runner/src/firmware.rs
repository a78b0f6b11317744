//! The ROM sockets of each machine, and what goes into them.

use typein_machines::Firmware;
use typein_model::Model;

use crate::{Error, Result};

pub struct Socket {
    pub model: Model,
    /// Its name for `--rom`.
    pub name: &'static str,
    /// The free ROM that fills it.
    pub rom: &'static str,
    pub address: u16,
    pub size: usize,
    /// Where MAME looks for it, under its ROM path.
    pub mame_file: &'static str,
}

const fn socket(
    model: Model,
    name: &'static str,
    rom: &'static str,
    address: u16,
    size: usize,
    mame_file: &'static str,
) -> Socket {
    Socket {
        model,
        name,
        rom,
        address,
        size,
        mame_file,
    }
}

pub static SOCKETS: [Socket; 7] = [
    socket(Model::Zx81, "system", "zx81", 0, 0x2000, "zx81/zx81b.rom"),
    socket(
        Model::Spectrum,
        "system",
        "spectrum",
        0,
        0x4000,
        "spectrum/spectrum.rom",
    ),
    socket(
        Model::Coco,
        "basic",
        "coco-basic",
        0xA000,
        0x2000,
        "coco2/bas12.rom",
    ),
    socket(
        Model::Coco,
        "extended",
        "coco-extended",
        0x8000,
        0x2000,
        "coco2/extbas11.rom",
    ),
    socket(
        Model::Vic20,
        "basic",
        "vic20-basic",
        0xC000,
        0x2000,
        "vic20/901486-01.ue11",
    ),
    socket(
        Model::Vic20,
        "kernal",
        "vic20-kernal",
        0xE000,
        0x2000,
        "vic20/901486-06.ue12",
    ),
    socket(
        Model::Vic20,
        "characters",
        "vic20-characters",
        0x8000,
        0x1000,
        "vic20/901460-03.ud7",
    ),
];

impl Socket {
    pub fn of(model: Model) -> impl Iterator<Item = &'static Self> + Clone {
        SOCKETS.iter().filter(move |socket| socket.model == model)
    }

    pub fn free_rom(&self) -> &'static [u8] {
        typein_roms::named(self.rom).map_or(&[], |rom| rom.bytes)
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
        let fail = |cause: String| Err(Error::new(format!("{}: {cause}", self.file)));
        let names = Socket::of(model)
            .map(|socket| socket.name)
            .collect::<Vec<_>>()
            .join(", ");
        let mut named = Socket::of(model).filter(|socket| {
            self.socket
                .as_deref()
                .is_none_or(|name| name == socket.name)
        });
        match (named.next(), named.next()) {
            (None, _) => fail(format!("the {model} has no such socket; it has: {names}")),
            (_, Some(_)) => fail(format!(
                "say which socket it is for, as --rom SOCKET=FILE; the {model} has: {names}"
            )),
            (Some(socket), _) if socket.size == self.bytes.len() => Ok(socket),
            (Some(Socket { name, size, .. }), _) => fail(format!(
                "the {model}'s {name} socket takes {size} bytes, but this ROM has {}",
                self.bytes.len()
            )),
        }
    }
}

/// The free ROMs, but for those that `own` replaces.
pub(crate) fn firmware(model: Model, own: &[OwnRom]) -> Result<Firmware<'_>> {
    let mut roms: Vec<(u16, &[u8])> = Socket::of(model)
        .map(|socket| (socket.address, socket.free_rom()))
        .collect();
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

/// The free ROMs' labels by address, for the sockets that hold free ROMs.
pub(crate) fn symbols(model: Model, peek: impl Fn(u16) -> u8) -> Vec<(u16, &'static str)> {
    let is_free = |socket: &Socket| {
        socket
            .free_rom()
            .iter()
            .zip(socket.address..=u16::MAX)
            .all(|(byte, at)| peek(at) == *byte)
    };
    let text = Socket::of(model)
        .next()
        .and_then(|socket| typein_roms::named(socket.rom))
        .filter(|_| Socket::of(model).all(is_free));
    let parse = |line: &'static str| {
        line.split_once(' ')
            .and_then(|(hex, name)| Some((u16::from_str_radix(hex, 16).ok()?, name)))
    };
    text.map_or("", |rom| rom.symbols)
        .lines()
        .filter_map(parse)
        .collect()
}
