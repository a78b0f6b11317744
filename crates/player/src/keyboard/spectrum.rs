//! The Spectrum's keyboard.

use super::table::{Keyboard, Mode, gap, key, quarters};
use crate::host_key::Named;

pub static KEYS: Keyboard = Keyboard {
    modes: &[
        (Mode::Keyword, "at the K cursor"),
        (Mode::Symbol, "with SYMBOL (Alt)"),
        (Mode::Function, "after Tab"),
        (Mode::FunctionShift, "after Tab, with Alt"),
        (Mode::Shift, "with CAPS SHIFT (Alt+Shift)"),
        (Mode::Graphics, "after GRAPHICS (Insert)"),
        (Mode::Control, "paper after Tab; ink with CAPS SHIFT"),
    ],
    rows: &[
        &[
            key("1", &["", "!", "", "DEF FN", "EDIT", "{81}", "{blue}"]),
            key("2", &["", "@", "", "FN", "CAPS LOCK", "{82}", "{red}"]),
            key("3", &["", "#", "", "LINE", "TRUE", "{83}", "{magenta}"]),
            key("4", &["", "$", "", "OPEN #", "INV.", "{84}", "{green}"]),
            key("5", &["", "%", "", "CLOSE #", "←", "{85}", "{cyan}"]),
            key("6", &["", "&", "", "MOVE", "↓", "{86}", "{yellow}"]),
            key("7", &["", "'", "", "ERASE", "↑", "{87}", "{white}"]),
            key("8", &["", "(", "", "POINT", "→", "{80}"]),
            key("9", &["", ")", "", "CAT", "GRAPHICS"]),
            key("0", &["", "_", "", "FORMAT", "DELETE", "", "{black}"]),
        ],
        &[
            gap(0.4),
            key("Q", &["PLOT", "<=", "SIN", "ASN"]),
            key("W", &["DRAW", "<>", "COS", "ACS"]),
            key("E", &["REM", ">=", "TAN", "ATN"]),
            key("R", &["RUN", "<", "INT", "VERIFY"]),
            key("T", &["RANDOMIZE", ">", "RND", "MERGE"]),
            key("Y", &["RETURN", "AND", "STR$", "["]),
            key("U", &["IF", "OR", "CHR$", "]"]),
            key("I", &["INPUT", "AT", "CODE", "IN"]),
            key("O", &["POKE", ";", "PEEK", "OUT"]),
            key("P", &["PRINT", "\"", "TAB", "©"]),
        ],
        &[
            gap(0.6),
            key("A", &["NEW", "STOP", "READ", "~"]),
            key("S", &["SAVE", "NOT", "RESTORE", "|"]),
            key("D", &["DIM", "STEP", "DATA", "\\"]),
            key("F", &["FOR", "TO", "SGN", "{"]),
            key("G", &["GO TO", "THEN", "ABS", "}"]),
            key("H", &["GO SUB", "↑", "SQR", "CIRCLE"]),
            key("J", &["LOAD", "-", "VAL", "VAL$"]),
            key("K", &["LIST", "+", "LEN", "SCREEN$"]),
            key("L", &["LET", "=", "USR", "ATTR"]),
            key("ENTER", &[]),
        ],
        &[
            key("SHIFT", &[]).marked("CAPS SHIFT").wide(1.2),
            key("Z", &["COPY", ":", "LN", "BEEP"]),
            key("X", &["CLEAR", "£", "EXP", "INK"]),
            key("C", &["CONTINUE", "?", "LPRINT", "PAPER"]),
            key("V", &["CLS", "/", "LLIST", "FLASH"]),
            key("B", &["BORDER", "*", "BIN", "BRIGHT"]),
            key("N", &["NEXT", ",", "INKEY$", "OVER"]),
            key("M", &["PAUSE", ".", "PI", "INVERSE"]),
            key("SYMBOL", &[]),
            key("SPACE", &["", "", "", "", "BREAK"]).wide(1.4),
        ],
    ],
    colours: &[
        ("black", 0x000000),
        ("blue", 0x0000D7),
        ("red", 0xD70000),
        ("magenta", 0xD700D7),
        ("green", 0x00D700),
        ("cyan", 0x00D7D7),
        ("yellow", 0xD7D700),
        ("white", 0xD7D7D7),
    ],
    glyph: graphic,
    shifts: &["SHIFT", "SYMBOL"],
    shifts_as_key: Some("SHIFT+SYMBOL"),
    alt: "SYMBOL",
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
        (Named::Escape, "SHIFT+SPACE"),
        (Named::Tab, "SHIFT+SYMBOL"),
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
    has_joystick: true,
};

fn graphic(code: u8) -> Option<[u8; 8]> {
    let set = [2, 1, 8, 4].map(|bit| code & bit != 0);
    (0x80..0x90).contains(&code).then(|| quarters(set))
}
