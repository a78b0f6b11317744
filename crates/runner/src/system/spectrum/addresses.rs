//! The Spectrum's system variables, entry points and codes.

pub const KSTATE: u16 = 23552;
pub const LAST_K: u16 = 23560;
pub const CHARS: u16 = 23606;
pub const FLAGS: u16 = 23611;
pub const TV_FLAG: u16 = 23612;
pub const ERR_SP: u16 = 23613;
pub const NSPPC: u16 = 23620;
pub const PPC: u16 = 23621;
pub const E_PPC: u16 = 23625;
pub const VARS: u16 = 23627;
pub const PROG: u16 = 23635;
pub const E_LINE: u16 = 23641;
pub const K_CUR: u16 = 23643;
pub const CH_ADD: u16 = 23645;
pub const WORKSP: u16 = 23649;
pub const STKBOT: u16 = 23651;
pub const STKEND: u16 = 23653;
pub const SEED: u16 = 23670;
pub const FRAMES: u16 = 23672;
pub const FLAGX: u16 = 23665;
pub const UDG: u16 = 23675;
pub const RAMTOP: u16 = 23730;

/// A bit of FLAGS.
pub const NEW_KEY: u8 = 0x20;
/// A bit of FLAGS, which is clear while syntax is checked.
pub const RUNNING: u8 = 0x80;
/// A bit of NSPPC.
pub const NO_JUMP: u8 = 0x80;
/// A bit of TV_FLAG: the lower screen holds a message, which the next key takes away.
pub const SHOWS_MESSAGE: u8 = 0x20;
/// A bit of FLAGX.
pub const IN_INPUT: u8 = 0x20;

pub const RAM: u16 = 0x4000;
pub const ATTRIBUTES: u16 = 0x5800;
pub const PRINTER_BUFFER: u16 = 0x5B00;

pub const NEXT_CHARACTER: u16 = 0x0020;
pub const INTERRUPT: u16 = 0x0038;
/// Where the interrupt goes on after it has read the keys, with four registers still to pop.
pub const KEYS_POLLED: u16 = 0x004D;
pub const SCAN_KEYBOARD: u16 = 0x028E;
/// The interrupt's reading of the keys, which begins with a scan.
pub const POLL_KEYBOARD: u16 = 0x02BF;
pub const BEEPER: u16 = 0x03B5;
pub const BEEP: u16 = 0x03F8;
pub const LD_BYTES: u16 = 0x0556;
pub const REPORT: u16 = 0x1303;
pub const WAIT_FOR_KEY: u16 = 0x15D4;
/// Every statement returns here.
pub const STATEMENT_DONE: u16 = 0x1B76;
pub const PAUSE: u16 = 0x1F3D;
pub const BREAK_KEY: u16 = 0x1F54;
pub const USR_RETURNS: u16 = 0x2D2B;

pub const CURSOR_RIGHT: u8 = 9;
pub const DELETE: u8 = 12;
pub const ENTER: u8 = 13;
pub const PEEK: u8 = 190;
pub const IN: u8 = 191;
