//! The one table of file formats, from which reading, writing, dialogs and help take their names.

use typein_model::Model::{self, Coco, Spectrum, Vic20, Zx81};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    P,
    P81,
    SpectrumTap,
    Cas,
    TokenisedBas,
    Prg,
    P00,
    T64,
    Vic20Tap,
    Tzx,
    Csw,
    Wav,
    Flac,
    Mp3,
    D64,
    Dsk,
    Bin,
    CocoCartridge,
    Vic20Cartridge,
    Sna,
    Z80,
    Szx,
    Typein,
    Listing,
    Zip,
}

/// The sort of thing that is in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Listing,
    /// Or one file of a tape.
    Tape,
    Recording,
    Disk,
    Code,
    Cartridge,
    Snapshot,
    Archive,
}

#[derive(Debug)]
pub struct FormatInfo {
    pub format: Format,
    pub name: &'static str,
    /// In small letters, the usual one first.
    pub extensions: &'static [&'static str],
    pub models: &'static [Model],
    pub holds: Holds,
    /// Whether [`crate::write`] makes it.
    pub is_written: bool,
}

const fn read_only(
    format: Format,
    name: &'static str,
    extensions: &'static [&'static str],
    models: &'static [Model],
    holds: Holds,
) -> FormatInfo {
    FormatInfo {
        format,
        name,
        extensions,
        models,
        holds,
        is_written: false,
    }
}

impl FormatInfo {
    const fn written(self) -> Self {
        Self {
            is_written: true,
            ..self
        }
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        let is_it = |own: &&str| own.eq_ignore_ascii_case(extension);
        self.extensions.iter().any(is_it)
    }
}

const ALL: &[Model] = &Model::ALL;

/// Of two formats that hold the same program, the plainer comes first.
#[rustfmt::skip]
pub static FORMATS: &[FormatInfo] = {
    use Holds::*;
    &[
        read_only(Format::P, "ZX81 program", &["p", "81"], &[Zx81], Tape).written(),
        read_only(Format::P81, "ZX81 named programs", &["p81"], &[Zx81], Tape).written(),
        read_only(Format::SpectrumTap, "Spectrum tape", &["tap"], &[Spectrum], Tape).written(),
        read_only(Format::Cas, "CoCo tape", &["cas"], &[Coco], Tape).written(),
        read_only(Format::TokenisedBas, "CoCo tokenised BASIC", &["bas"], &[Coco], Tape).written(),
        read_only(Format::Prg, "VIC-20 program", &["prg"], &[Vic20], Tape).written(),
        read_only(Format::P00, "PC64 program", &["p00"], &[Vic20], Tape),
        read_only(Format::T64, "T64 archive", &["t64"], &[Vic20], Tape),
        read_only(Format::Vic20Tap, "VIC-20 tape", &["tap"], &[Vic20], Tape).written(),
        read_only(Format::Tzx, "TZX tape", &["tzx"], &[Zx81, Spectrum], Tape).written(),
        read_only(Format::Csw, "CSW tape", &["csw"], ALL, Tape),
        read_only(Format::Wav, "WAV recording", &["wav"], ALL, Recording).written(),
        read_only(Format::Flac, "FLAC recording", &["flac"], ALL, Recording),
        read_only(Format::Mp3, "MP3 recording", &["mp3"], ALL, Recording),
        read_only(Format::D64, "VIC-20 disk", &["d64"], &[Vic20], Disk).written(),
        read_only(Format::Dsk, "CoCo disk", &["dsk"], &[Coco], Disk).written(),
        read_only(Format::Bin, "CoCo machine code", &["bin"], &[Coco], Code),
        read_only(Format::CocoCartridge, "CoCo cartridge", &["ccc", "rom"], &[Coco], Cartridge),
        read_only(Format::Vic20Cartridge, "VIC-20 cartridge",
            &["a0", "b0", "20", "40", "60", "70", "crt"], &[Vic20], Cartridge),
        read_only(Format::Sna, "SNA snapshot", &["sna"], &[Spectrum], Snapshot),
        read_only(Format::Z80, "Z80 snapshot", &["z80"], &[Spectrum], Snapshot),
        read_only(Format::Szx, "SZX snapshot", &["szx"], &[Spectrum], Snapshot),
        read_only(Format::Typein, "typein snapshot", &["typein"], ALL, Snapshot),
        read_only(Format::Listing, "Listing", &["bas", "txt", "md", "html", "htm"], ALL, Listing),
        read_only(Format::Zip, "Zip file", &["zip"], ALL, Archive),
    ]
};

impl Format {
    pub fn info(self) -> &'static FormatInfo {
        &FORMATS[self as usize]
    }

    /// The first format that has the extension of this file name.
    pub fn named(name: &str) -> Option<Self> {
        let (_, extension) = split_name(name);
        let found = FORMATS.iter().find(|info| info.has_extension(extension));
        found.map(|info| info.format)
    }

    /// The format in which a machine's programs are written with this extension.
    pub fn of(model: Model, extension: &str) -> Option<Self> {
        let found = Self::written_for(model).find(|info| info.has_extension(extension));
        found.map(|info| info.format)
    }

    /// The extensions that a machine's images can be written with, its usual one first.
    pub fn extensions(model: Model) -> impl Iterator<Item = &'static str> {
        Self::written_for(model).flat_map(|info| info.extensions.iter().copied())
    }

    pub fn written_for(model: Model) -> impl Iterator<Item = &'static FormatInfo> {
        let is_written = move |info: &&FormatInfo| info.is_written && info.models.contains(&model);
        FORMATS.iter().filter(is_written)
    }
}

/// A file name's stem and extension.
pub fn split_name(name: &str) -> (&str, &str) {
    name.rsplit_once('.').unwrap_or((name, ""))
}

#[test]
fn each_format_is_at_its_own_row() {
    for (row, info) in FORMATS.iter().enumerate() {
        assert_eq!(info.format as usize, row);
    }
    assert_eq!(Format::Zip.info().name, "Zip file");
}
