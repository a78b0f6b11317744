//! The VIC-20's system variables, entry points and codes.

pub const PROGRAM: u16 = 43;
pub const VARIABLES: u16 = 45;
pub const ARRAYS: u16 = 47;
pub const ARRAYS_END: u16 = 49;
pub const MEMORY_TOP: u16 = 55;
pub const CURRENT_LINE: u16 = 57;
/// The high byte of where CONT would go on; zero if it cannot.
pub const CONT_PAGE: u16 = 62;
pub const TEXT: u16 = 122;
pub const SEED: u16 = 139;
/// Bit 7 is set at the prompt, and RUN clears it.
pub const MESSAGES: u16 = 157;
/// Three bytes, the highest first.
pub const JIFFIES: u16 = 160;
pub const LOAD_END: u16 = 174;
pub const FILE_NAME_LENGTH: u16 = 183;
/// Points at the name.
pub const FILE_NAME: u16 = 187;
pub const LAST_KEY: u16 = 197;
pub const KEYS_WAITING: u16 = 198;
pub const KEY: u16 = 203;
pub const CURSOR_OFF: u16 = 204;
pub const CURSOR_INVERTED: u16 = 207;
pub const LINE_ADDRESS: u16 = 209;
pub const COLUMN: u16 = 211;
pub const LAST_COLUMN: u16 = 213;
pub const ROW: u16 = 214;
pub const STACK_BOTTOM: u16 = 256;
pub const KEY_BUFFER: u16 = 631;
pub const SCREEN_PAGE: u16 = 648;
pub const SHIFT_KEYS: u16 = 653;

pub const CHARACTER_BASE: u16 = 0x9005;
pub const COLOURS: u16 = 0x900F;
pub const KEY_ROWS: u16 = 0x9121;
pub const COLOUR_RAM: u16 = 0x9400;

pub const NEXT_CHARACTER: u16 = 115;
pub const CLEAR_SCREEN: u16 = 0xE55F;
pub const CHRIN: u16 = 0xFFCF;

pub const KEY_BUFFER_SIZE: u8 = 10;
/// In LAST_KEY and KEY.
pub const NO_KEY: u8 = 64;
pub const RETURN: u8 = 13;
pub const CLEAR: u8 = 147;
/// It leaves a line without entering it.
pub const SHIFT_RETURN: u8 = 141;
pub const PEEK: u8 = 0xC2;
pub const SYS: u8 = 0x9E;
