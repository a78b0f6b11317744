//! Reads the screen and the program out of a dump, as they were read when the cases were recorded.
//! It shares nothing with the product's own reading, which it would otherwise take on trust.
//!
//! A cell that is no plain character is `{XX}`, its code in hex. A blinking cursor is hidden.

use std::collections::HashMap;

use typein_model::Model;

use crate::Verdict;

fn word(memory: &[u8], at: usize) -> usize {
    u16::from_le_bytes([memory[at], memory[at + 1]]).into()
}

fn big_word(memory: &[u8], at: usize) -> usize {
    u16::from_be_bytes([memory[at], memory[at + 1]]).into()
}

fn escape(code: u8) -> String {
    format!("{{{code:02X}}}")
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn grid(columns: usize, rows: usize, cell: impl Fn(usize, usize) -> String) -> Vec<String> {
    let row = |y| (0..columns).map(|x| cell(x, y)).collect();
    (0..rows).map(row).collect()
}

fn zx81(memory: &[u8]) -> Vec<String> {
    const FROM_11: &str = "\"£$:?()><=+-*/;,.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let cell = |&code: &u8| match code {
        0 => " ".into(),
        11..64 => FROM_11.chars().nth(usize::from(code) - 11).unwrap().into(),
        _ => escape(code),
    };
    let mut at = word(memory, 16396) + 1;
    let row = |_| {
        let rest = memory.get(at..).unwrap_or_default().iter();
        let cells = Vec::from_iter(rest.take(32).take_while(|&&code| code != 0x76).map(cell));
        at += cells.len() + 1;
        cells.concat()
    };
    (0..24).map(row).collect()
}

/// The block graphics, the font in use and the user's graphics; `{~..}` is the inverse of one.
fn spectrum_glyphs(memory: &[u8]) -> HashMap<[u8; 8], String> {
    let stored = |at: usize| std::array::from_fn(|row| memory[(at + row) & 0xFFFF]);
    let mut glyphs = vec![([0; 8], " ".to_owned())];
    glyphs.extend((129..144).map(|code: u8| {
        let half = |bits: u8| [0x00, 0x0F, 0xF0, 0xFF][usize::from(bits & 3)];
        let rows = std::array::from_fn(|row| half(if row < 4 { code } else { code >> 2 }));
        (rows, escape(code))
    }));
    glyphs.extend((33..128).map(|code: u8| {
        let text = match code {
            96 => "£".into(),
            123 | 125 => escape(code),
            127 => "©".into(),
            _ => char::from(code).into(),
        };
        (stored(word(memory, 23606) + usize::from(code) * 8), text)
    }));
    glyphs.extend((0..21).map(|index: u8| {
        let at = word(memory, 23675) + usize::from(index) * 8;
        (stored(at), escape(144 + index))
    }));
    let inverses = Vec::from_iter(glyphs.iter().map(|(rows, text)| {
        let name = text.trim_matches(['{', '}']);
        (rows.map(|row| !row), format!("{{~{name}}}"))
    }));
    // Of two that look alike, the first counts.
    glyphs.into_iter().chain(inverses).rev().collect()
}

/// A cell that matches no glyph is `{#xxxx}`, a checksum of its pixels.
fn spectrum(memory: &[u8]) -> Vec<String> {
    let glyphs = spectrum_glyphs(memory);
    grid(32, 24, |x, y| {
        let top = 0x4000 | (y & 0x18) << 8 | (y & 7) << 5 | x;
        let rows: [u8; 8] = std::array::from_fn(|row| memory[top + row * 256]);
        let checksum = || format!("{{#{:04x}}}", crc32fast::hash(&rows) & 0xFFFF);
        glyphs.get(&rows).cloned().unwrap_or_else(checksum)
    })
}

fn coco(memory: &[u8]) -> Vec<String> {
    grid(32, 16, |x, y| {
        let at = 0x400 + y * 32 + x;
        match memory[at] {
            code if at == big_word(memory, 0x88) && code & 0x8F == 0x8F => " ".into(),
            code @ 0x40..0x60 => char::from(code).into(),
            code @ 0x60..0x80 => char::from(code - 0x40).into(),
            code => escape(code),
        }
    })
}

fn vic20(memory: &[u8]) -> Vec<String> {
    const FROM_0: &str = "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]^_";
    let blinks = memory[0xCC] == 0 && memory[0xCF] != 0;
    let cursor = blinks.then(|| word(memory, 0xD1) + usize::from(memory[0xD3]));
    grid(22, 23, |x, y| {
        let at = (usize::from(memory[648]) * 256 + y * 22 + x) & 0xFFFF;
        match memory[at] ^ if cursor == Some(at) { 0x80 } else { 0 } {
            code @ 0..32 => FROM_0.chars().nth(code.into()).unwrap().into(),
            code @ 32..64 => char::from(code).into(),
            code => escape(code),
        }
    })
}

/// A line for each row, behind a bar, without trailing spaces or trailing empty rows.
pub fn screen(model: Model, memory: &[u8]) -> String {
    let rows = match model {
        Model::Zx81 => zx81(memory),
        Model::Spectrum => spectrum(memory),
        Model::Coco => coco(memory),
        Model::Vic20 => vic20(memory),
    };
    let mut rows = Vec::from_iter(rows.iter().map(|row| row.trim_end_matches(' ')));
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    rows.iter().map(|row| format!("|{row}\n")).collect()
}

pub fn expect_screen(model: Model, memory: &[u8], expected: Option<&str>) -> Verdict {
    let found = screen(model, memory);
    let Some(expected) = expected.filter(|expected| *expected != found) else {
        return Ok(());
    };
    let mut difference = format!("  {:34} found\n", "expected");
    for row in 0..expected.lines().count().max(found.lines().count()) {
        let [left, right] = [expected, &found].map(|text| text.lines().nth(row).unwrap_or("|"));
        let mark = if left == right { ' ' } else { '*' };
        difference += &format!("{mark} {left:34} {right}\n");
    }
    Err(difference)
}

/// `expected` is hex, in which `xx` is any byte.
pub fn expect_program(model: Model, memory: &[u8], expected: Option<&str>) -> Verdict {
    let range = match model {
        Model::Zx81 => 16509..word(memory, 16396),
        Model::Spectrum => word(memory, 23635)..word(memory, 23627),
        Model::Coco => big_word(memory, 0x19)..big_word(memory, 0x1B),
        Model::Vic20 => word(memory, 0x2B)..word(memory, 0x2D),
    };
    let found = hex(memory.get(range).unwrap_or_default());
    let agrees = |expected: &str| {
        let mut digits = expected.chars().zip(found.chars());
        expected.len() == found.len() && digits.all(|(want, got)| want == 'x' || want == got)
    };
    match expected {
        Some(expected) if !agrees(expected) => {
            Err(format!("program: expected\n{expected}\nfound\n{found}"))
        }
        _ => Ok(()),
    }
}
