//! What each character code looks like in a listing, in the free ROMs' fonts.

use typein_model::Model;

const ZX81_FONT: usize = 0x1E00;
/// Where code 0 would be: the font starts with the space.
const SPECTRUM_FONT: usize = 0x3C00;
const COCO_ROWS: usize = 12;

fn stored(rom: &str, start: usize, index: u8, rows: usize) -> Option<Vec<u8>> {
    let bytes = typein_roms::named(rom)?.bytes;
    let glyph = bytes
        .get(start + usize::from(index) * rows..)?
        .get(..rows)?;
    Some(glyph.to_vec())
}

fn inverse(rows: Vec<u8>) -> Vec<u8> {
    rows.into_iter().map(|row| !row).collect()
}

/// Each half is two bits, of which the lower is the right quarter.
fn block(top: u8, bottom: u8, rows: usize) -> Vec<u8> {
    let half = |bits: u8| vec![[0x00, 0x0F, 0xF0, 0xFF][usize::from(bits & 3)]; rows / 2];
    [half(top), half(bottom)].concat()
}

/// The rows of pixels that LIST shows for a code inside a string, if it shows one glyph.
pub fn glyph(model: Model, code: u8) -> Option<Vec<u8>> {
    let spectrum = |code| stored("spectrum", SPECTRUM_FONT, code, 8);
    let coco = |code: u8| stored("coco-vdg-font", 0, code & 0x3F, COCO_ROWS);
    let vic20 = |screen_code| stored("vic20-characters", 0, screen_code, 8);
    match (model, code) {
        (Model::Zx81, 0..64) => stored("zx81", ZX81_FONT, code, 8),
        (Model::Zx81, 128..192) => glyph(model, code - 128).map(inverse),
        (Model::Spectrum, 32..128) => spectrum(code),
        (Model::Spectrum, 128..144) => Some(block(code, code >> 2, 8)),
        // A user-defined graphic is its letter, underlined as magazines print it.
        (Model::Spectrum, 144..165) => {
            spectrum(code - 144 + b'A').map(|rows| [&rows[..7], &[0xFF]].concat())
        }
        (Model::Coco, 32..96) => coco(code),
        (Model::Coco, 96..128) => coco(code - 96).map(inverse),
        (Model::Coco, 128..) => Some(block(code >> 2, code, COCO_ROWS)),
        (Model::Vic20, 255) => vic20(94),
        // Control codes show in reverse.
        (Model::Vic20, _) => {
            let first = [0x80, 0x20, 0x00, 0x40, 0xC0, 0x60, 0x40, 0x60][usize::from(code / 32)];
            vic20(first + code % 32)
        }
        _ => None,
    }
}
