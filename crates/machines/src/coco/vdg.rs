//! The 6847 video generator, a line at a time: text, semigraphics, graphics, and the NTSC artefact
//! colours.

use typein_model::Artefacts;

use super::sam::{Sam, Speed};
use crate::picture::{Format, Picture, paint};

/// The first line of the picture proper, after blanking and the top border.
pub const FIRST_LINE: usize = 13 + 25;
const BORDER_LINES: usize = 24;
const BORDER_WIDTH: usize = 32;

const BLACK: u8 = 0;
const GREEN: u8 = 1;
const BUFF: u8 = 5;
const ORANGE: u8 = 8;
const DARK_GREEN: u8 = 9;
const DARK_ORANGE: u8 = 10;
const ARTEFACT_BLUE: u8 = 11;
const ARTEFACT_RED: u8 = 12;

#[rustfmt::skip]
static FORMAT: Format = Format { width: 320, height: 240, pixel_aspect: 1.0, palette: &[
    0x000000, 0x1CD510, 0xE2DB0F, 0x2418D8, 0xC0141C, 0xF0F0E8, 0x14C898, 0xE020E0, 0xF07818,
    0x003400, 0x481000, 0x1080FF, 0xFF6010,
] };

const GRAPHICS: u8 = 0x80;
const EXTERNAL: u8 = 0x10;
const SECOND_COLOUR_SET: u8 = 0x08;

/// Which line of the picture proper a line of the field is.
#[inline]
pub fn picture_line(line: usize) -> Option<usize> {
    line.checked_sub(FIRST_LINE).filter(|y| *y < 192)
}

/// Draws one line. `mode` is port B of the PIA that drives the mode pins.
pub fn draw_line(
    picture: &mut Picture,
    line: usize,
    mode: u8,
    sam: &Sam,
    ram: &[u8],
    font: &[u8; 768],
) {
    let artefacts = match picture.artefacts {
        Artefacts::BlueRed => Some([BLACK, ARTEFACT_BLUE, ARTEFACT_RED, BUFF]),
        Artefacts::RedBlue => Some([BLACK, ARTEFACT_RED, ARTEFACT_BLUE, BUFF]),
        Artefacts::Off => None,
    };
    let Some(row) = picture.row(&FORMAT, line.wrapping_sub(FIRST_LINE - BORDER_LINES)) else {
        return;
    };
    if sam.speed() == Speed::Fast {
        return;
    }
    let first_colour = if mode & SECOND_COLOUR_SET == 0 {
        GREEN
    } else {
        BUFF
    };
    row.fill(if mode & GRAPHICS == 0 {
        BLACK
    } else {
        first_colour
    });
    let Some(y) = picture_line(line) else {
        return;
    };
    let graphics_mode = mode >> 4 & 7;
    let cell_width = if mode & GRAPHICS != 0 && matches!(graphics_mode, 0 | 1 | 3 | 5) {
        16
    } else {
        8
    };
    for (cell, address) in row[BORDER_WIDTH..][..256]
        .chunks_mut(cell_width)
        .zip(usize::from(sam.video_address)..)
    {
        let byte = ram[address & 0xFFFF];
        match graphics_mode {
            _ if mode & GRAPHICS == 0 => draw_character(cell, byte, y % 12, mode, font),
            1 | 3 | 5 | 7 if first_colour == GREEN => paint(cell, byte, 1, &[DARK_GREEN, GREEN]),
            7 if let Some(pairs) = &artefacts => paint(cell, byte, 2, pairs),
            1 | 3 | 5 | 7 => paint(cell, byte, 1, &[BLACK, BUFF]),
            _ => paint(
                cell,
                byte,
                2,
                &[0, 1, 2, 3].map(|colour| first_colour + colour),
            ),
        }
    }
}

fn draw_character(cell: &mut [u8], byte: u8, line: usize, mode: u8, font: &[u8; 768]) {
    let second_set = mode & SECOND_COLOUR_SET != 0;
    let halves = |shift: usize| [0x00, 0x0F, 0xF0, 0xFF][usize::from(byte >> shift & 3)];
    match (byte >= 0x80, mode & EXTERNAL != 0) {
        (true, false) => paint(
            cell,
            halves(2 - line / 6 * 2),
            1,
            &[BLACK, GREEN + (byte >> 4 & 7)],
        ),
        (true, true) => paint(
            cell,
            halves(4 - line / 4 * 2),
            1,
            &[BLACK, if second_set { BUFF } else { GREEN } + (byte >> 6)],
        ),
        (false, external) => {
            // No external font is fitted, so the chip takes the byte itself for the pattern.
            let pattern = if external {
                byte
            } else {
                font[usize::from(byte & 0x3F) * 12 + line]
            };
            let colours = if second_set {
                [DARK_ORANGE, ORANGE]
            } else {
                [DARK_GREEN, GREEN]
            };
            paint(
                cell,
                if byte & 0x40 == 0 { pattern } else { !pattern },
                1,
                &colours,
            );
        }
    }
}
