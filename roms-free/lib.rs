//! The free ROMs, assembled from `roms-free` when this crate is built.

/// One chip's contents.
#[non_exhaustive]
pub struct Rom {
    /// Such as `vic20-kernal`.
    pub name: &'static str,
    pub bytes: &'static [u8],
    pub bytes_left: usize,
    /// The labels of all the ROMs that were assembled with this one: `ADDR name` on each line, in
    /// hex, by address.
    pub symbols: &'static str,
    /// The addresses in those ROMs that programs may call, in order.
    pub pins: &'static [u16],
}

pub static ALL: &[Rom] = include!(concat!(env!("OUT_DIR"), "/roms.rs"));

pub fn named(name: &str) -> Option<&'static Rom> {
    ALL.iter().find(|rom| rom.name == name)
}
