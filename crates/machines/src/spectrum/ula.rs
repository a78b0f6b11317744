//! The Spectrum ULA's timing: when it has the bus, and what it is reading then.

pub const LINE_TICKS: usize = 224;
pub const FRAME_TICKS: usize = 312 * LINE_TICKS;
pub const INTERRUPT_TICKS: usize = 32;
pub const FIRST_PIXEL_TICK: usize = 64 * LINE_TICKS;
pub const SCREEN_LINES: usize = 192;
const SCREEN_TICKS: usize = 128;

/// The line and the tick within it, counted from `first`, if the ULA is fetching the picture then.
const fn screen_position(tick: usize, first: usize) -> Option<(usize, usize)> {
    let since = tick.wrapping_sub(first);
    let (line, across) = (since / LINE_TICKS, since % LINE_TICKS);
    if line < SCREEN_LINES && across < SCREEN_TICKS {
        Some((line, across))
    } else {
        None
    }
}

static WAITS: [u8; FRAME_TICKS] = {
    let mut waits = [0; FRAME_TICKS];
    let mut tick = 0;
    while tick < FRAME_TICKS {
        if let Some((_, across)) = screen_position(tick, FIRST_PIXEL_TICK - 1) {
            waits[tick] = 6u8.saturating_sub(across as u8 % 8);
        }
        tick += 1;
    }
    waits
};

#[inline(always)]
pub fn is_contended(address: u16) -> bool {
    address >> 14 == 1
}

/// How long an access to contended memory must wait.
#[inline(always)]
pub fn contention(tick: usize) -> u64 {
    WAITS.get(tick).map_or(0, |&wait| wait.into())
}

pub fn pixel_address(line: usize, column: usize) -> usize {
    0x4000 | (line & 0xC0) << 5 | (line & 7) << 8 | (line & 0x38) << 2 | column
}

pub fn attribute_address(line: usize, column: usize) -> usize {
    0x5800 + line / 8 * 32 + column
}

/// The byte that the ULA has on the bus, which an unused port reads.
pub fn floating_bus_address(tick: usize) -> Option<usize> {
    let (line, across) = screen_position(tick, FIRST_PIXEL_TICK + 2)?;
    let column = across / 8 * 2 + across / 2 % 2;
    (across % 8 < 4).then(|| {
        if across % 2 == 0 {
            pixel_address(line, column)
        } else {
            attribute_address(line, column)
        }
    })
}
