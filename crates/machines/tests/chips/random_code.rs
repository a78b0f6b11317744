//! Random programs, rich in the loops that short cuts look for and in loops that only resemble
//! them.
//!
//! A piece is written in hex. `..` is a random byte and `.n` one below 16, `<` and `>` are the
//! halves of a data address, `[` marks the start of a loop, `]` is the offset back to it, and `@`
//! its address.

use fastrand::Rng;
use typein_model::Model;

/// For each model, a byte that its interrupt handler changes.
pub const DATA: [u16; 4] = [0x5C78, 0x5C78, 0x0112, 0x00A2];

pub struct Code {
    pub roms: Vec<(u16, Vec<u8>)>,
    pub origin: u16,
    pub bytes: Vec<u8>,
}

const Z80_PIECES: &[&str] = &[
    // Delays.
    "06 .. [ 10 ]",
    "[ 00 00 10 ]",
    "0E .. [ 0D 20 ]",
    "[ 00 3D C2 @",
    "11 .. .n [ 1B 7A B3 20 ]",
    "01 .. .n [ 0B 79 B0 C2 @",
    "21 .. .n [ 7C B5 28 03 2B 18 ]",
    "21 .. .n CD 20 00",
    // Not quite delays.
    "11 .. .n [ 1B 7A B2 20 ]",
    "[ 05 0D 20 ]",
    "[ 25 10 ]",
    // Waits.
    "FB 76",
    "FB 21 < > 7E [ BE 28 ]",
    "FB 3A < > 47 [ C5 CD 28 00 F5 F1 C1 3A < > B8 28 ]",
    "[ 3E FD DB FE 1F 38 ]",
    "FB 21 < > 46 [ 3A 00 40 32 01 40 7E B8 28 ]",
    // Not quite waits.
    "[ ED 5F E6 7E 20 ]",
    "FB 21 < > 46 [ ED 4F 7E B8 28 ]",
    "21 00 5D [ 34 3E 00 20 ]",
    "FB 21 < > 46 [ AF D3 FF 3D 32 00 58 D3 FF 3C 32 00 58 7E B8 28 ]",
    // Moves, and the chips.
    "21 .. .. 11 .. 58 01 .. 01 ED B0",
    "21 .. .. 11 .. 7A 01 .. 01 ED B8",
    "D9 08 EB E5 D5 E1 F1 37",
    "3E .. ED 47",
    "F3",
    "D3 FE",
    "D3 FD",
    "DB FF",
    "..",
];

const M6502_PIECES: &[&str] = &[
    "A2 .. [ CA D0 ]",
    "A0 .. [ EA 88 EA 10 ]",
    "[ E8 D0 ]",
    "A0 .n A2 .. [ CA D0 ] 88 D0 ]",
    "38 A9 .. [ E9 01 D0 ]",
    "38 A9 .. [ E9 01 B0 ]",
    "A9 .. [ E9 01 10 ]",
    "F8 38 [ E9 01 D0 ] D8",
    "38 [ E9 03 B0 ]",
    "[ CA 88 D0 ]",
    "58 A5 < [ C5 < F0 ]",
    "58 A5 < [ 48 20 40 E0 68 C5 < F0 ]",
    "A5 < [ 58 78 C5 < F0 ]",
    "58 A5 < [ EE 00 1E CE 00 1E C5 < F0 ]",
    "[ E6 10 D0 ]",
    "[ AD 04 90 D0 ]",
    "A9 .. 8D 1B 91 8D 1A 91",
    "A9 .. 8D 18 91 A9 .n 8D 19 91 A9 A4 8D 1E 91",
    "A9 .. 8D 28 91 A9 .n 8D 29 91 A9 A0 8D 2E 91",
    "A9 .. 8D .n 90",
    "AD .. 91",
    "BD .. .. 99 .. 03 B1 .. AA 48 98 68",
    "78",
    "58",
    "..",
];

const M6809_PIECES: &[&str] = &[
    "86 .. [ 4A 26 ]",
    "[ 1E 88 21 .. 5A 26 ]",
    "[ 12 5A 1F 11 26 ]",
    "8E .n .. [ 30 1F 26 ]",
    "10 8E .n .. [ 31 3F 12 26 ]",
    "CC .n .. [ 83 00 01 26 ]",
    "[ 4A 5A 26 ]",
    "[ 1E 89 5A 26 ]",
    "1C EF B6 > < [ B1 > < 27 ]",
    "1C EF B6 > < [ 34 16 BD A0 20 35 16 B1 > < 27 ]",
    "B6 FF 02 [ B6 FF 03 2A ]",
    "B6 FF 00 [ B6 FF 01 2A ]",
    "[ 7F FF 02 B6 FF 00 73 FF 02 4C 84 7F 27 ]",
    "[ 7C 04 00 26 ]",
    "8E 02 .. EC 81 ED 84 A6 82 A7 88 .. 33 1D AF C1 30 84 34 7F 35 7F 97 .. DE ..",
    "8D 02 20 01 39 2E 01 12 23 01 12",
    "13",
    "3C EF",
    "86 05 B7 FF 01",
    "86 04 B7 FF 01",
    "B7 FF D7",
    "B7 FF D6 B7 FF D8",
    "B7 FF D9",
    "86 .. B7 FF 22 B7 FF C3",
    "1A 10",
    "1C EF",
    "..",
];

fn append(bytes: &mut Vec<u8>, origin: u16, piece: &str, data: u16, random: &mut Rng) {
    let mut start = 0;
    for word in piece.split(' ') {
        match word {
            "[" => start = bytes.len(),
            "]" => bytes.push(start.wrapping_sub(bytes.len() + 1) as u8),
            "@" => bytes.extend((origin + start as u16).to_le_bytes()),
            "<" => bytes.push(data as u8),
            ">" => bytes.push((data >> 8) as u8),
            ".." => bytes.push(random.u8(..)),
            ".n" => bytes.push(random.u8(..16)),
            hex => bytes.push(u8::from_str_radix(hex, 16).unwrap()),
        }
    }
}

pub fn generate(model: Model, random: &mut Rng) -> Code {
    let data = DATA[model as usize];
    let first_page = match model {
        Model::Zx81 => 0x44,
        Model::Spectrum if random.bool() => 0x7F,
        Model::Spectrum => 0x90,
        Model::Coco | Model::Vic20 => 0x11,
    };
    let [high, low] = [first_page, random.u8(..)];
    let origin = u16::from_be_bytes([high, low]);
    let (pieces, jump) = match model {
        Model::Zx81 | Model::Spectrum => (Z80_PIECES, format!("C3 {low:X} {high:X}")),
        Model::Coco => (M6809_PIECES, format!("7E {high:X} {low:X}")),
        Model::Vic20 => (M6502_PIECES, format!("4C {low:X} {high:X}")),
    };
    // The start, the subroutines, the interrupt handlers and the vectors.
    let roms = match model {
        Model::Zx81 | Model::Spectrum => vec![
            (0x00, format!("31 00 7F ED 56 {jump}")),
            (0x20, "7C B5 C8 2B 18 FA".into()),
            (0x28, "3E 01 C9".into()),
            (0x38, "F5 E5 21 < > 34 E1 F1 FB C9".into()),
            (0x66, "C9".into()),
        ],
        Model::Coco => vec![
            (
                0xA000,
                format!("10 CE 7F 00 73 FF 02 86 04 B7 FF 01 4C B7 FF 03 {jump}"),
            ),
            (0xA020, "86 01 39".into()),
            (0xA030, "7C > < B6 FF 00 B6 FF 02 3B".into()),
            (0xBFF2, "A0 30 A0 30 A0 30 A0 30 A0 30 A0 30 A0 00".into()),
        ],
        Model::Vic20 => vec![
            (0xE000, "A9 40 8D 2B 91 8D 24 91 A9 17 8D 25 91".into()),
            (
                0xE00D,
                format!("A9 C0 8D 2E 91 A9 96 8D 02 90 8D 03 90 A9 FF 8D 05 90 {jump}"),
            ),
            (0xE040, "A9 01 60".into()),
            (0xE050, "E6 < 2C 24 91 2C 28 91 40".into()),
            (0xE060, "2C 18 91 2C 1A 91 40".into()),
            (0xFFFA, "60 E0 00 E0 50 E0".into()),
        ],
    };
    let mut assemble = |(address, text): (u16, String)| {
        let mut bytes = Vec::new();
        append(&mut bytes, address, &text, data, random);
        (address, bytes)
    };
    let roms = roms.into_iter().map(&mut assemble).collect();
    let mut bytes = Vec::new();
    for _ in 0..random.usize(4..24) {
        append(
            &mut bytes,
            origin,
            pieces[random.usize(..pieces.len())],
            data,
            random,
        );
    }
    append(&mut bytes, origin, &jump, data, random);
    Code {
        roms,
        origin,
        bytes,
    }
}
