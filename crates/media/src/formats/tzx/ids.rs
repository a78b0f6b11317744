//! The kinds of block.

pub const SIGNATURE: &[u8] = b"ZXTape!\x1A";

pub const STANDARD: u8 = 0x10;
pub const TURBO: u8 = 0x11;
pub const TONE: u8 = 0x12;
pub const PULSES: u8 = 0x13;
pub const PURE_DATA: u8 = 0x14;
pub const DIRECT: u8 = 0x15;
pub const CSW: u8 = 0x18;
pub const GENERALISED: u8 = 0x19;
pub const PAUSE: u8 = 0x20;
pub const JUMP: u8 = 0x23;
pub const LOOP_START: u8 = 0x24;
pub const LOOP_END: u8 = 0x25;
pub const CALL: u8 = 0x26;
pub const RETURN: u8 = 0x27;
pub const STOP_IF_48K: u8 = 0x2A;
pub const TEXT: u8 = 0x30;

/// How long a block's body is: a fixed part, a count of so many bytes, and that many items of a
/// size.
pub fn shape(id: u8) -> (usize, usize, usize) {
    const GROUP_START: u8 = 0x21;
    const GROUP_END: u8 = 0x22;
    const SELECT: u8 = 0x28;
    const MESSAGE: u8 = 0x31;
    const ARCHIVE_INFO: u8 = 0x32;
    const HARDWARE: u8 = 0x33;
    const EMULATION_INFO: u8 = 0x34;
    const CUSTOM_INFO: u8 = 0x35;
    const SNAPSHOT: u8 = 0x40;
    const GLUE: u8 = 0x5A;
    match id {
        STANDARD => (2, 2, 1),
        TURBO => (15, 3, 1),
        TONE => (4, 0, 0),
        PULSES => (0, 1, 2),
        PURE_DATA => (7, 3, 1),
        DIRECT => (5, 3, 1),
        PAUSE | JUMP | LOOP_START => (2, 0, 0),
        GROUP_START | TEXT => (0, 1, 1),
        GROUP_END | LOOP_END | RETURN => (0, 0, 0),
        CALL => (0, 2, 2),
        SELECT | ARCHIVE_INFO => (0, 2, 1),
        MESSAGE => (1, 1, 1),
        HARDWARE => (0, 1, 3),
        EMULATION_INFO => (8, 0, 0),
        CUSTOM_INFO => (16, 4, 1),
        SNAPSHOT => (1, 3, 1),
        GLUE => (9, 0, 0),
        // The format's rule for all its later blocks.
        _ => (0, 4, 1),
    }
}
