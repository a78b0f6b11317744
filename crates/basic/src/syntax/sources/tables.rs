//! One row for each BASIC. The others are told by how they differ from that of the books.

use typein_model::Model;

use super::addresses;
use super::profile::{Profile, Random, ScreenCodes};
use crate::syntax::tree::{Expr, ExprKind, Item, Statement};

const CELLS_OF_A_COCO: f64 = 512.0;

pub const MICROSOFT: Profile = Profile {
    name: "microsoft",
    title: "Microsoft BASIC",
    nearest: Model::Coco,
    codes: None,
    controls: &[(147, '\x0c')],
    columns: 72,
    rows: 24,
    zone: 14,
    first_column: 0,
    dots: (64, 32),
    turn_milliseconds: 1.3,
    random: Random::Either,
    true_is_one: false,
    pads_numbers: true,
    rounds: false,
    skips_loops: false,
    get_waits: false,
    prompt_asks: true,
    has_short_names: false,
    has_cells: false,
    has_ti: false,
    timer_rate: 60.0,
    screen_codes: ScreenCodes::Ascii,
    addresses: &[],
    words: &[],
    shows_in: |_| false,
};

pub const ZX81: Profile = Profile {
    name: "zx81",
    title: "ZX81 BASIC",
    nearest: Model::Zx81,
    codes: Some(Model::Zx81),
    controls: &[],
    columns: 32,
    rows: 22,
    zone: 16,
    dots: (64, 44),
    turn_milliseconds: 16.4,
    true_is_one: true,
    pads_numbers: false,
    rounds: true,
    skips_loops: true,
    prompt_asks: false,
    addresses: addresses::ZX81,
    ..MICROSOFT
};

pub const SPECTRUM: Profile = Profile {
    name: "spectrum",
    title: "Spectrum BASIC",
    nearest: Model::Spectrum,
    codes: Some(Model::Spectrum),
    dots: (256, 176),
    turn_milliseconds: 4.3,
    addresses: addresses::SPECTRUM,
    ..ZX81
};

pub const COCO: Profile = Profile {
    name: "coco",
    title: "CoCo BASIC",
    codes: Some(Model::Coco),
    controls: &[],
    columns: 32,
    rows: 16,
    zone: 16,
    turn_milliseconds: 1.39,
    random: Random::Dice,
    has_short_names: true,
    screen_codes: ScreenCodes::Motorola,
    has_cells: true,
    addresses: addresses::COCO,
    ..MICROSOFT
};

pub const VIC20: Profile = Profile {
    name: "vic20",
    title: "VIC-20 BASIC",
    nearest: Model::Vic20,
    codes: Some(Model::Vic20),
    controls: &[],
    columns: 22,
    rows: 23,
    zone: 11,
    turn_milliseconds: 1.21,
    random: Random::Fraction,
    has_short_names: true,
    has_ti: true,
    screen_codes: ScreenCodes::Commodore,
    addresses: addresses::VIC20,
    ..MICROSOFT
};

pub const BBC: Profile = Profile {
    name: "bbc",
    title: "BBC BASIC",
    nearest: Model::Spectrum,
    controls: &[(30, '\x1e'), (147, '\x0c')],
    columns: 40,
    rows: 25,
    zone: 10,
    turn_milliseconds: 0.6,
    random: Random::Dice,
    pads_numbers: false,
    ..MICROSOFT
};

pub const APPLESOFT: Profile = Profile {
    name: "applesoft",
    title: "Applesoft BASIC",
    nearest: Model::Spectrum,
    controls: &[(21, '\t')],
    columns: 40,
    zone: 16,
    first_column: 1,
    dots: (40, 48),
    random: Random::Fraction,
    true_is_one: true,
    pads_numbers: false,
    get_waits: true,
    prompt_asks: false,
    has_short_names: true,
    addresses: addresses::APPLESOFT,
    words: &[
        "HOME", "VTAB", "HTAB", "TEXT", "NORMAL", "GR", "HGR", "HGR2", "HPLOT", "HLIN", "VLIN",
        "SCRN", "PDL", "ONERR", "PR", "HIMEM", "LOMEM", "NOTRACE", "XDRAW",
    ],
    shows_in: |own| matches!(own, Statement::Command("INVERSE" | "FLASH", none) if none.is_empty()),
    ..MICROSOFT
};

pub const GW_BASIC: Profile = Profile {
    name: "gwbasic",
    title: "GW-BASIC",
    nearest: Model::Spectrum,
    controls: &[
        (11, '\x1e'),
        (27, '\x1b'),
        (28, '\t'),
        (29, '\x08'),
        (30, '\x0b'),
        (31, '\n'),
    ],
    columns: 80,
    rows: 25,
    first_column: 1,
    dots: (320, 200),
    turn_milliseconds: 1.2,
    random: Random::Fraction,
    rounds: true,
    skips_loops: true,
    timer_rate: 1.0,
    addresses: addresses::GW_BASIC,
    words: &[
        "KEY", "LOCATE", "WIDTH", "DEFINT", "DEFSNG", "DEFDBL", "DEFSTR", "CSRLIN", "WEND", "SWAP",
        "INPUT$", "SPACE$", "DATE$", "SYSTEM", "OPTION", "PALETTE", "CINT",
    ],
    shows_in: shows_gw_basic,
    ..MICROSOFT
};

pub const TRS80: Profile = Profile {
    name: "trs80",
    title: "TRS-80 BASIC",
    controls: &[
        (14, '\0'),
        (15, '\0'),
        (23, '\0'),
        (24, '\x08'),
        (25, '\t'),
        (26, '\n'),
        (27, '\x0b'),
        (28, '\x1e'),
        (29, '\0'),
        (30, '\0'),
        (31, '\0'),
    ],
    columns: 64,
    rows: 16,
    zone: 16,
    dots: (128, 48),
    turn_milliseconds: 2.7,
    random: Random::Dice,
    has_short_names: true,
    has_cells: true,
    addresses: addresses::TRS80,
    words: &["RANDOM", "DEFINT", "DEFSNG", "DEFDBL", "DEFSTR"],
    shows_in: shows_trs80,
    ..MICROSOFT
};

pub const MC10: Profile = Profile {
    name: "mc10",
    title: "MC-10 BASIC",
    addresses: addresses::MC10,
    ..COCO
};

pub const C64: Profile = Profile {
    name: "c64",
    title: "Commodore 64 BASIC",
    nearest: Model::Spectrum,
    columns: 40,
    rows: 25,
    zone: 10,
    addresses: addresses::C64,
    ..VIC20
};

fn shows_gw_basic(statement: &Statement) -> bool {
    let values = statement.expressions();
    match statement {
        Statement::Command("BEEP", parts) => parts.is_empty(),
        Statement::Command("RAND", _) => values
            .iter()
            .any(|seed| seed.contains(&|part| part.is_call(&["TIMER", "TIME$"]))),
        Statement::Command("SEG", _) => true,
        // The CoCo's have two numbers at most, and none is over 8.
        Statement::Command("COLOR", _) => {
            values.len() > 2 || values.iter().any(|own| own.constant() > Some(8.0))
        }
        Statement::Command("SCREEN", _) => values.len() != 2,
        _ => false,
    }
}

fn shows_trs80(statement: &Statement) -> bool {
    let is_low_on_the_screen = |cell: &Expr| match cell.kind {
        ExprKind::Number(cell) => (CELLS_OF_A_COCO..2.0 * CELLS_OF_A_COCO).contains(&cell),
        _ => false,
    };
    match statement {
        Statement::Command("SET", _) => statement.expressions().len() == 2,
        Statement::Print(items) => items
            .iter()
            .any(|item| matches!(item, Item::Cell(cell) if is_low_on_the_screen(cell))),
        _ => false,
    }
}
