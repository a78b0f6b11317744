//! The ZX81's system variables, entry points and codes.

pub const ERR_SP: u16 = 16386;
pub const RAMTOP: u16 = 16388;
pub const PPC: u16 = 16391;
pub const FIRST_SAVED: u16 = 16393;
pub const E_PPC: u16 = 16394;
pub const D_FILE: u16 = 16396;
pub const VARS: u16 = 16400;
pub const E_LINE: u16 = 16404;
pub const CH_ADD: u16 = 16406;
pub const STKBOT: u16 = 16410;
pub const STKEND: u16 = 16412;
pub const DF_SZ: u16 = 16418;
pub const LAST_K: u16 = 16421;
pub const DEBOUNCE: u16 = 16423;
pub const NXTLIN: u16 = 16425;
pub const FLAGX: u16 = 16429;
pub const SEED: u16 = 16434;
pub const FRAMES: u16 = 16436;
pub const PRBUFF: u16 = 16444;
pub const PROGRAM: u16 = 16509;

/// The ROM looks for no RAM above this.
pub const USUAL_RAMTOP: u16 = 0x8000;
/// The bytes to leave for the stack.
pub const STACK: u16 = 40;

/// A bit of FLAGX.
pub const IN_INPUT: u8 = 0x20;

pub const NMI_OFF_PORT: u16 = 0xFD;

pub const NEXT_CHARACTER: u16 = 0x0020;
/// Where LOAD ends: it returns to the mode that the program was saved in.
pub const RESTORE_MODE: u16 = 0x0207;
pub const SCAN_KEYBOARD: u16 = 0x02BB;
/// The FAST statement.
pub const FAST: u16 = 0x0F23;

pub const NEWLINE: u8 = 0x76;
/// Marks the cursor's place in the edit line.
pub const CURSOR: u8 = 0x7F;
pub const PEEK: u8 = 211;
