//! Tells from a program's bytes whether it needs RAM at 8K or above 32K.
//!
//! Code and data cannot be told apart, so these are signs and no proof. They lean to fitting RAM,
//! which does not disturb a program that has no use for it.

use std::ops::RangeInclusive;

use typein_model::{LowRam, Ram};

const LOW_PAGES: RangeInclusive<u8> = 0x20..=0x3F;
const USR: u8 = 0xD4;
const NUMBER: u8 = 0x7E;

const LD_DE: u8 = 0x11;
const LD_HL: u8 = 0x21;
const LD_A: u8 = 0x3E;
const ADD_HL_DE: u8 = 0x19;
const LD_I_A: [u8; 2] = [0xED, 0x47];
const LD_R_A: [u8; 2] = [0xED, 0x4F];
const LDIR: [u8; 2] = [0xED, 0xB0];
/// A block move comes within this many bytes of the load of its address.
const NEAR: usize = 12;

fn tails(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    (0..bytes.len()).map(|start| &bytes[start..])
}

fn has(bytes: &[u8], instruction: [u8; 2]) -> bool {
    bytes.windows(2).any(|pair| pair == instruction)
}

/// The page that `LD A,n` and `LD I,A` choose for the pixels.
fn page_of_pixels(code: &[u8]) -> Option<u8> {
    match *code {
        [LD_A, page, first, second, ..] if [first, second] == LD_I_A => Some(page),
        _ => None,
    }
}

/// The page whose first address is loaded into HL or DE, unless it is an offset to be added.
fn page_loaded(code: &[u8]) -> Option<u8> {
    match *code {
        [LD_DE | LD_HL, 0, page, next, ..] if next != ADD_HL_DE => Some(page),
        _ => None,
    }
}

/// The page that a block move copies to.
fn page_filled(code: &[u8]) -> Option<u8> {
    match *code {
        [LD_DE, _, page, ..] if has(&code[3..code.len().min(NEAR)], LDIR) => Some(page),
        _ => None,
    }
}

/// The value of a whole number in BASIC, from the five bytes that follow its digits.
fn number(text: &[u8]) -> Option<u32> {
    match *text {
        [NUMBER, exponent @ 0x81..=0x90, high @ ..0x80, low, 0, 0, ..] => {
            Some(u32::from(u16::from_be_bytes([high | 0x80, low])) >> (0x90 - exponent))
        }
        _ => None,
    }
}

/// The page that `POKE 16389,n` raises RAMTOP to.
fn page_of_ramtop(text: &[u8]) -> Option<u32> {
    const COMMA: u8 = 0x1A;
    let after_comma = text.get(6..).filter(|_| number(text) == Some(16389))?;
    tails(after_comma.strip_prefix(&[COMMA])?)
        .take(4)
        .find_map(number)
}

/// A WRX driver loads R for each line, and I with a page that it works out or that is in RAM.
fn has_wrx_driver(file: &[u8]) -> bool {
    let points_at_ram = |code: &[u8]| match page_of_pixels(code) {
        Some(page) => page >= *LOW_PAGES.start(),
        None => code.get(2..4) == Some(&LD_I_A),
    };
    has(file, LD_R_A) && tails(file).any(points_at_ram)
}

pub fn low_ram(file: &[u8]) -> LowRam {
    let is_low_address =
        |value: u32| value.is_multiple_of(256) && (0x2000..0x4000).contains(&value);
    let is_sign = |code: &[u8]| {
        let pages = [page_of_pixels(code), page_loaded(code), page_filled(code)];
        pages.iter().flatten().any(|page| LOW_PAGES.contains(page))
            || number(code).is_some_and(is_low_address)
    };
    if !file.contains(&USR) {
        LowRam::None
    } else if has_wrx_driver(file) {
        LowRam::Wrx
    } else if tails(file).any(is_sign) {
        LowRam::Characters
    } else {
        LowRam::None
    }
}

pub fn ram(file: &[u8]) -> Ram {
    let (has_code, has_driver) = (file.contains(&USR), has_wrx_driver(file));
    let page_used = |code: &[u8]| {
        // Addresses from 48K up are mostly those at which a display is run.
        let filled = page_filled(code).filter(|page| *page < 0xC0 || code[1] == 0);
        let bitmap = page_loaded(code).or(page_of_pixels(code));
        let bitmap = bitmap.filter(|page| has_driver && *page < 0xC0);
        let below_ramtop = page_of_ramtop(code).map(|page| page.saturating_sub(1) as u8);
        filled.or(bitmap).filter(|_| has_code).or(below_ramtop)
    };
    match tails(file).filter_map(page_used).max() {
        Some(0xC0..) => Ram(48),
        Some(0x80..) => Ram(32),
        _ => Ram(16),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_signs_of_each_need() {
        let wrx = [0x7C, 0xED, 0x47, 0x7D, 0xED, 0x4F];
        let with_wrx = |code: &[u8]| [code, &wrx].concat();
        let poke = |value: [u8; 2]| {
            let address = [NUMBER, 0x8F, 0x00, 0x0A, 0, 0, 0x1A];
            [&address[..], &[0x1D, 0x25, 0x1E, NUMBER], &value, &[0; 3]].concat()
        };
        for (code, expected) in [
            (vec![0x3E, 0x0C, 0xED, 0x47, 0xED, 0x4F], (LowRam::None, 16)),
            (vec![0x3E, 0x30, 0xED, 0x47], (LowRam::Characters, 16)),
            (vec![NUMBER, 0x8E, 0, 0, 0, 0], (LowRam::Characters, 16)),
            (with_wrx(&[0x21, 0x00, 0x20]), (LowRam::Wrx, 16)),
            (with_wrx(&[0x21, 0x00, 0x80]), (LowRam::Wrx, 32)),
            (with_wrx(&[0x11, 0x00, 0x80, 0x19]), (LowRam::Wrx, 16)),
            (
                vec![0x11, 0x10, 0x90, 0x01, 0, 1, 0xED, 0xB0],
                (LowRam::None, 32),
            ),
            (vec![0x11, 0x00, 0xC0, 0xED, 0xB0], (LowRam::None, 48)),
            (poke([0x88, 0x40]), (LowRam::None, 32)),
            (poke([0x88, 0x00]), (LowRam::None, 16)),
        ] {
            let file = [&[USR, 0], &code[..]].concat();
            assert_eq!((low_ram(&file), ram(&file).0), expected, "{code:02X?}");
        }
        assert_eq!(low_ram(&[0x3E, 0x30, 0xED, 0x47]), LowRam::None);
    }

    #[test]
    fn any_bytes_give_an_answer() {
        let random = &mut fastrand::Rng::with_seed(81);
        let alphabet = [
            0, 0x11, 0x1A, 0x21, 0x3E, 0x47, 0x7E, 0x8F, 0x90, 0xB0, 0xD4, 0xED,
        ];
        for length in (0..40).cycle().take(4000) {
            let file = Vec::from_iter((0..length).filter_map(|_| random.choice(alphabet)));
            assert!(
                ram(&file) >= Ram(16) && (file.contains(&USR) || low_ram(&file) == LowRam::None)
            );
        }
    }
}
