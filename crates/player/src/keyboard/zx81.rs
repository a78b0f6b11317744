//! The ZX81's keyboard.

use super::table::{Keyboard, Mode, gap, key, quarters};
use crate::host_key::Named;

pub static KEYS: Keyboard = Keyboard {
    modes: &[
        (Mode::Keyword, "at the K cursor"),
        (Mode::Shift, "with SHIFT (Alt)"),
        (Mode::Function, "after FUNCTION (Tab)"),
        (Mode::Graphics, "after GRAPHICS (Insert), with SHIFT"),
    ],
    rows: &[
        &[
            key("1", &["", "EDIT", "", "{01}"]),
            key("2", &["", "AND", "", "{02}"]),
            key("3", &["", "THEN", "", "{87}"]),
            key("4", &["", "TO", "", "{04}"]),
            key("5", &["", "←", "", "{05}"]),
            key("6", &["", "↓", "", "{83}"]),
            key("7", &["", "↑", "", "{03}"]),
            key("8", &["", "→", "", "{85}"]),
            key("9", &["", "GRAPHICS"]),
            key("0", &["", "RUBOUT"]),
        ],
        &[
            gap(0.4),
            key("Q", &["PLOT", "\"\"", "SIN", "{81}"]),
            key("W", &["UNPLOT", "OR", "COS", "{82}"]),
            key("E", &["REM", "STEP", "TAN", "{07}"]),
            key("R", &["RUN", "<=", "INT", "{84}"]),
            key("T", &["RAND", "<>", "RND", "{06}"]),
            key("Y", &["RETURN", ">=", "STR$", "{86}"]),
            key("U", &["IF", "$", "CHR$"]),
            key("I", &["INPUT", "(", "CODE"]),
            key("O", &["POKE", ")", "PEEK"]),
            key("P", &["PRINT", "\"", "TAB"]),
        ],
        &[
            gap(0.6),
            key("A", &["NEW", "STOP", "ASN", "{08}"]),
            key("S", &["SAVE", "LPRINT", "ACS", "{0A}"]),
            key("D", &["DIM", "SLOW", "ATN", "{09}"]),
            key("F", &["FOR", "FAST", "SGN", "{8A}"]),
            key("G", &["GOTO", "LLIST", "ABS", "{89}"]),
            key("H", &["GOSUB", "**", "SQR", "{88}"]),
            key("J", &["LOAD", "-", "VAL"]),
            key("K", &["LIST", "+", "LEN"]),
            key("L", &["LET", "=", "USR"]),
            key("ENTER", &["", "FUNCTION"]).marked("NEW LINE"),
        ],
        &[
            key("SHIFT", &[]).wide(1.2),
            key("Z", &["COPY", ":", "LN"]),
            key("X", &["CLEAR", ";", "EXP"]),
            key("C", &["CONT", "?", "AT"]),
            key("V", &["CLS", "/"]),
            key("B", &["SCROLL", "*", "INKEY$"]),
            key("N", &["NEXT", "<", "NOT"]),
            key("M", &["PAUSE", ">", "PI"]),
            key(".", &["", ","]),
            key("SPACE", &["BREAK", "£"]).wide(1.4),
        ],
    ],
    colours: &[],
    glyph: graphic,
    shifts: &["SHIFT"],
    shifts_as_key: None,
    alt: "SHIFT",
    control: None,
    named: &[
        (Named::Enter, "ENTER"),
        (Named::Backspace, "SHIFT+0"),
        (Named::Delete, "SHIFT+0"),
        (Named::ArrowLeft, "SHIFT+5"),
        (Named::ArrowDown, "SHIFT+6"),
        (Named::ArrowUp, "SHIFT+7"),
        (Named::ArrowRight, "SHIFT+8"),
        (Named::Home, "SHIFT+1"),
        (Named::Insert, "SHIFT+9"),
        (Named::Escape, "SPACE"),
        (Named::Tab, "SHIFT+ENTER"),
    ],
    with_shift: &[],
    // Games read the digits that the arrows are printed on.
    in_games: &[
        (Named::ArrowLeft, "5"),
        (Named::ArrowDown, "6"),
        (Named::ArrowUp, "7"),
        (Named::ArrowRight, "8"),
    ],
    immediate: &[],
    has_joystick: false,
};

fn graphic(code: u8) -> Option<[u8; 8]> {
    let grey = |rows: std::ops::Range<usize>| {
        std::array::from_fn(|row| (0xAA >> (row % 2)) * u8::from(rows.contains(&row)))
    };
    let plain = match code & 0x7F {
        0..8 => quarters([1, 2, 4, 8].map(|bit| code & bit != 0)),
        8 => grey(0..8),
        9 => grey(4..8),
        10 => grey(0..4),
        _ => return None,
    };
    Some(plain.map(|row| if code >= 0x80 { !row } else { row }))
}
