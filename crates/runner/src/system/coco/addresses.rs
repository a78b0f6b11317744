//! The CoCo's system variables, entry points and codes.

use std::ops::RangeInclusive;

pub const PROGRAM: u16 = 0x19;
pub const VARIABLES: u16 = 0x1B;
pub const ARRAYS: u16 = 0x1D;
pub const ARRAYS_END: u16 = 0x1F;
/// Where CONT would go on; zero if it cannot.
pub const CONT_TEXT: u16 = 0x2D;
pub const CURRENT_LINE: u16 = 0x68;
/// The key that waits for INKEY$.
pub const KEPT_KEY: u16 = 0x87;
pub const CURSOR: u16 = 0x88;
pub const EXEC_ADDRESS: u16 = 0x9D;
pub const TEXT: u16 = 0xA6;
pub const TIMER: u16 = 0x112;
pub const SEED: u16 = 0x116;
/// For each column of keys, its rows as they were last scanned.
pub const KEY_ROWS: u16 = 0x152;
/// Eight characters, padded with spaces.
pub const FILE_NAME: u16 = 0x1D2;
pub const TAPE_BUFFER: u16 = 0x1DA;
pub const SCREEN: u16 = 0x400;
pub const KEYBOARD_PIA: u16 = 0xFF00;

pub const NEXT_CHARACTER: u16 = 0x9F;
pub const TEXT_READER: RangeInclusive<u16> = NEXT_CHARACTER..=0xAA;
pub const HOOKS: RangeInclusive<u16> = 0x15E..=0x1A8;
pub const READ_LINE: u16 = 0xA390;
pub const KEY_WAITS: [u16; 3] = [0xADFB, 0xA171, 0xA1B1];

/// The second byte of its token.
pub const PEEK: u8 = 0x86;
