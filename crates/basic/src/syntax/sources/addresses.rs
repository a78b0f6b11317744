//! The addresses that each BASIC's programs PEEK, POKE and call.

/// What lies at an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// The characters on the screen, row by row.
    Screen,
    Colour,
    Sound,
    /// Sprites, graphics modes, the character set and the like.
    Display,
    /// Something that makes no difference elsewhere, such as whether keys repeat.
    Setting,
    CursorRow,
    CursorColumn,
    /// How many keys wait to be read.
    KeyCount,
    /// The code of the key that is down.
    KeyCode,
    /// The same with 128 added, until `KeyStrobe` is touched.
    KeyLatch,
    KeyStrobe,
    /// The place in this text of the key that is down, or 64. `?` marks a key with no character.
    KeyMatrix(&'static str),
    /// A joystick or a row of keys, with its value when nothing is pressed.
    Switches(u8),
    /// A byte that changes all the time.
    Noise,
    ClearsScreen,
    ClearsRow,
    AwaitsKey,
    /// A routine that moves the cursor down and to the right.
    Steps(i8, i8),
    /// A routine that leaves the program: a restart, or the monitor.
    Ends,
}

pub struct Address {
    pub first: u16,
    pub last: u16,
    pub device: Device,
    /// No other BASIC's programs use it.
    pub is_telling: bool,
}

const fn plain(first: u16, last: u16, device: Device) -> Address {
    Address {
        first,
        last,
        device,
        is_telling: false,
    }
}

const fn telling(first: u16, last: u16, device: Device) -> Address {
    Address {
        is_telling: true,
        ..plain(first, last, device)
    }
}

const VIC20_KEYS: &str = "13579+???WRYIP*??ADGJL;???XVN,/? ZCBM.???SFHK:=?QETUO???24680-??";
const C64_KEYS: &str = "????????3WA4ZSE?5RD6CFTX7YG8BHUV9IJ0MKON+PL-.:?,?*;??=?/1??2 ?Q?";

pub const ZX81: &[Address] = &[plain(16418, 16418, Device::Setting)];

pub const SPECTRUM: &[Address] = &[
    plain(22528, 23295, Device::Colour),
    plain(23560, 23560, Device::KeyCode),
    plain(23561, 23562, Device::Setting),
    plain(23608, 23609, Device::Setting),
    plain(23624, 23624, Device::Colour),
    plain(23658, 23658, Device::Setting),
    plain(23692, 23692, Device::Setting),
    plain(23693, 23697, Device::Colour),
];

pub const COCO: &[Address] = &[
    plain(135, 135, Device::KeyCode),
    plain(282, 282, Device::Setting),
    plain(338, 345, Device::Switches(255)),
    plain(65280, 65280, Device::Switches(255)),
    plain(65312, 65312, Device::Sound),
    plain(65314, 65314, Device::Colour),
    plain(65494, 65497, Device::Setting),
];

pub const VIC20: &[Address] = &[
    plain(197, 197, Device::KeyMatrix(VIC20_KEYS)),
    plain(198, 198, Device::KeyCount),
    plain(203, 203, Device::KeyMatrix(VIC20_KEYS)),
    plain(211, 211, Device::CursorColumn),
    plain(214, 214, Device::CursorRow),
    plain(646, 646, Device::Colour),
    plain(649, 652, Device::Setting),
    plain(653, 653, Device::Switches(0)),
    plain(657, 657, Device::Setting),
    // The X and Y that SYS gives to the routine at 65520, which places the cursor.
    plain(781, 781, Device::CursorRow),
    plain(782, 782, Device::CursorColumn),
    plain(783, 783, Device::Setting),
    plain(36874, 36878, Device::Sound),
    plain(36879, 36879, Device::Colour),
    plain(37137, 37137, Device::Switches(126)),
    plain(37139, 37139, Device::Setting),
    plain(37151, 37151, Device::Switches(126)),
    plain(37152, 37152, Device::Switches(247)),
    plain(37154, 37154, Device::Setting),
    plain(37888, 38911, Device::Colour),
    plain(58759, 58759, Device::Setting),
    plain(64802, 64802, Device::Ends),
    plain(65520, 65520, Device::Setting),
];

pub const C64: &[Address] = &[
    plain(162, 162, Device::Noise),
    plain(197, 197, Device::KeyMatrix(C64_KEYS)),
    plain(198, 198, Device::KeyCount),
    plain(199, 199, Device::Colour),
    plain(203, 203, Device::KeyMatrix(C64_KEYS)),
    plain(204, 207, Device::Setting),
    plain(211, 211, Device::CursorColumn),
    plain(214, 214, Device::CursorRow),
    plain(646, 646, Device::Colour),
    plain(649, 652, Device::Setting),
    plain(653, 653, Device::Switches(0)),
    plain(657, 657, Device::Setting),
    plain(781, 781, Device::CursorRow),
    plain(782, 782, Device::CursorColumn),
    plain(783, 783, Device::Setting),
    plain(808, 808, Device::Setting),
    plain(1024, 2023, Device::Screen),
    plain(2040, 2047, Device::Display),
    telling(53266, 53266, Device::Noise),
    telling(53248, 53279, Device::Display),
    telling(53280, 53294, Device::Colour),
    telling(54299, 54299, Device::Noise),
    telling(54272, 54300, Device::Sound),
    telling(55296, 56295, Device::Colour),
    telling(56320, 56320, Device::Switches(127)),
    telling(56321, 56321, Device::Switches(255)),
    telling(58634, 58636, Device::Setting),
    telling(58640, 58640, Device::Setting),
    telling(58692, 58692, Device::ClearsScreen),
    telling(58732, 58732, Device::Setting),
    telling(64738, 64738, Device::Ends),
    plain(65126, 65126, Device::Ends),
    plain(65409, 65409, Device::ClearsScreen),
    plain(65520, 65520, Device::Setting),
];

pub const APPLESOFT: &[Address] = &[
    plain(32, 35, Device::Display),
    plain(36, 36, Device::CursorColumn),
    plain(37, 37, Device::CursorRow),
    plain(50, 50, Device::Colour),
    plain(78, 79, Device::Noise),
    plain(216, 216, Device::Setting),
    // Programs put their routine for tones here.
    plain(768, 975, Device::Sound),
    plain(1002, 1002, Device::Setting),
    telling(49152, 49152, Device::KeyLatch),
    telling(49168, 49168, Device::KeyStrobe),
    telling(49200, 49200, Device::Sound),
    telling(49232, 49239, Device::Display),
    telling(49249, 49251, Device::Switches(0)),
    // It tidies the stack after an error.
    plain(62248, 62248, Device::Setting),
    telling(62450, 62454, Device::ClearsScreen),
    telling(63538, 63542, Device::ClearsScreen),
    telling(64477, 64484, Device::Sound),
    plain(64500, 64500, Device::Steps(0, 1)),
    plain(64528, 64528, Device::Steps(0, -1)),
    plain(64538, 64538, Device::Steps(-1, 0)),
    telling(64578, 64578, Device::ClearsRow),
    telling(64600, 64600, Device::ClearsScreen),
    plain(64614, 64614, Device::Steps(1, 0)),
    telling(64668, 64668, Device::ClearsRow),
    telling(64780, 64780, Device::AwaitsKey),
    plain(65152, 65156, Device::Setting),
    telling(65338, 65338, Device::Sound),
    plain(65385, 65385, Device::Ends),
];

pub const GW_BASIC: &[Address] = &[
    plain(106, 106, Device::Setting),
    plain(1040, 1040, Device::Switches(45)),
    plain(1047, 1052, Device::Setting),
];

pub const TRS80: &[Address] = &[
    telling(14337, 14591, Device::Switches(0)),
    telling(15360, 16383, Device::Screen),
    plain(16396, 16397, Device::Setting),
    plain(16409, 16420, Device::Setting),
    plain(16553, 16553, Device::Setting),
];

pub const MC10: &[Address] = &[
    // Programs AND this with the key's code, to learn whether it is still down.
    plain(2, 2, Device::Switches(255)),
    plain(9, 10, Device::Noise),
    plain(16384, 16895, Device::Screen),
    telling(16924, 16925, Device::Setting),
    telling(16945, 16952, Device::Switches(255)),
    telling(17023, 17023, Device::KeyCode),
    telling(49151, 49151, Device::Colour),
];
