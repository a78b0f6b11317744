//! The names that tools and magazines give to the VIC-20's control codes and graphics keys.

use typein_model::Model;

use super::code_of;

/// Each code's names, without spaces. The first is the one that is listed.
const NAMES: &[(u8, &str)] = &[
    (147, "clr clear sc cls clr/home clearhome clearscreen"),
    (19, "home hm"),
    (17, "down cd dn dwn"),
    (145, "up cu"),
    (29, "rght right cr rt rgt"),
    (157, "left cl lft"),
    (18, "rvon rvs rvson reverseon rv reverse rev revon"),
    (146, "rvof off rvsoff rvoff reverseoff ro revoff"),
    (20, "del delete"),
    (148, "inst insert in"),
    (14, "swlc lowercase"),
    (142, "swuc uppercase"),
    (8, "dish"),
    (9, "ensh"),
    (144, "blk black bk"),
    (5, "wht white wh"),
    (28, "red rd"),
    (159, "cyn cyan cy"),
    (156, "pur purple pu"),
    (30, "grn green gn"),
    (31, "blu blue bl"),
    (158, "yel yellow yl"),
    (133, "f1"),
    (134, "f3"),
    (135, "f5"),
    (136, "f7"),
    (137, "f2"),
    (138, "f4"),
    (139, "f6"),
    (140, "f8"),
    (32, "space spaces"),
    (160, "shift-space shspace ss shiftspace"),
    (3, "stop"),
    (141, "sret shiftreturn shreturn"),
    (13, "return"),
    (255, "pi"),
    (92, "pound"),
    (94, "uparrow arrowup"),
    (95, "leftarrow arrowleft backarrow"),
];

/// Codes that mean nothing to a VIC-20, mostly the C64's further colours. They are read, but
/// listed as numbers.
const OTHER_NAMES: &[(u8, &str)] = &[
    (129, "orng orange"),
    (149, "brn brown"),
    (150, "lred lightred ltred pink"),
    (151, "gry1 darkgray darkgrey gray1 grey1"),
    (152, "gry2 gray grey gray2 grey2"),
    (153, "lgrn lightgreen ltgreen"),
    (154, "lblu lightblue ltblue"),
    (155, "gry3 lightgray lightgrey gray3 grey3"),
    (27, "esc"),
];

/// The keys that give codes 161 to 223, with CBM and with SHIFT.
const WITH_CBM: &str = "KIT@G+M£ NQDZSPAERWHJLYUO FCXVB                            - ^*";
const WITH_SHIFT: &str = "        £                @     *ABCDEFGHIJKLMNOPQRSTUVWXYZ+ -  ";
const FIRST_GRAPHIC: u8 = 161;

/// The code of a name, in any case and with any spaces.
pub fn named(name: &str) -> Option<u8> {
    let name = name.replace(' ', "").to_lowercase();
    let after = |prefixes: &[&str]| {
        let rest = prefixes
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix))?;
        Some(
            rest.strip_prefix('-')
                .filter(|key| !key.is_empty())
                .unwrap_or(rest),
        )
    };
    let plain = after(&["cursor", "crsr"]).unwrap_or(&name);
    let mut all = NAMES.iter().chain(OTHER_NAMES);
    let found = all.find(|(_, names)| names.split(' ').any(|own| own == plain));
    found
        .map(|(code, _)| *code)
        .or_else(|| graphic(WITH_CBM, after(&["cbm", "cm", "c="])?))
        .or_else(|| graphic(WITH_SHIFT, after(&["shift", "sh"])?))
        .or_else(|| with_control(after(&["control", "ctrl", "ct"])?))
}

fn with_control(key: &str) -> Option<u8> {
    const DIGITS: [u8; 10] = [146, 144, 5, 28, 159, 156, 30, 31, 158, 18];
    match key.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(letter & 31),
        [digit @ b'0'..=b'9'] => Some(DIGITS[usize::from(digit - b'0')]),
        _ => None,
    }
}

/// The code of a key with CBM held.
pub fn with_cbm(key: &str) -> Option<u8> {
    graphic(WITH_CBM, key)
}

fn graphic(keys: &str, key: &str) -> Option<u8> {
    let mut characters = key.chars();
    let code = match (key, characters.next()?, characters.next()) {
        ("pound", ..) => 92,
        ("asterisk", ..) => b'*',
        ("plus", ..) => b'+',
        ("minus", ..) => b'-',
        ("at", ..) => b'@',
        ("uparrow" | "arrowup", ..) => b'^',
        (_, only, None) if only != ' ' => code_of(Model::Vic20, only)?,
        _ => return None,
    };
    keys.chars()
        .position(|own| code_of(Model::Vic20, own) == Some(code))
        .map(|index| FIRST_GRAPHIC + index as u8)
}

/// What stands in braces for a code.
pub fn name_of(code: u8) -> String {
    let key = |keys: &str| {
        keys.chars()
            .nth(code.checked_sub(FIRST_GRAPHIC)?.into())
            .filter(|key| *key != ' ')
    };
    let named = NAMES
        .iter()
        .find(|(own, _)| *own == code)
        .and_then(|(_, names)| names.split(' ').next());
    match (named, key(WITH_SHIFT), key(WITH_CBM)) {
        (Some(name), ..) => name.into(),
        (_, Some(key), _) => format!("SHIFT-{key}").replace('£', "POUND"),
        (_, _, Some(key)) => format!("CBM-{key}").replace('£', "POUND"),
        _ => format!("${code:02x}"),
    }
}
