//! The names that tools and magazines give to the VIC-20's control codes and graphics keys.

use typein_model::Model;

use super::code_of;

/// Each code's names, without spaces. The first is the one that is listed.
#[rustfmt::skip]
const NAMES: &[(u8, &str)] = &[
    (147, "clr clear sc"), (19, "home hm"), (17, "down cd"), (145, "up cu"), (29, "rght right cr"), (157, "left cl"),
    (18, "rvon rvs rvson reverseon rv"), (146, "rvof off rvsoff rvoff reverseoff ro"),
    (20, "del delete"), (148, "inst insert in"), (14, "swlc lowercase"), (142, "swuc uppercase"), (8, "dish"), (9, "ensh"),
    (144, "blk black bk"), (5, "wht white wh"), (28, "red rd"), (159, "cyn cyan cy"),
    (156, "pur purple pu"), (30, "grn green gn"), (31, "blu blue bl"), (158, "yel yellow yl"),
    (133, "f1"), (134, "f3"), (135, "f5"), (136, "f7"), (137, "f2"), (138, "f4"), (139, "f6"), (140, "f8"),
    (32, "space spaces"), (160, "shift-space shspace ss"), (3, "stop"), (141, "sret shiftreturn"), (13, "return"),
    (255, "pi"), (92, "pound"), (94, "uparrow arrowup"), (95, "leftarrow arrowleft"),
];

/// The keys that give codes 161 to 223, with CBM and with SHIFT.
const WITH_CBM: &str = "KIT@G+M£ NQDZSPAERWHJLYUO FCXVB                            - ^*";
const WITH_SHIFT: &str = "        £                @     *ABCDEFGHIJKLMNOPQRSTUVWXYZ+ -  ";
const FIRST_GRAPHIC: u8 = 161;

/// The code of a name, in any case and with any spaces.
pub fn named(name: &str) -> Option<u8> {
    let name = name.replace(' ', "").to_lowercase();
    let plain = NAMES
        .iter()
        .find(|(_, names)| names.split(' ').any(|own| own == name))
        .map(|(code, _)| *code);
    let prefixes = [
        ("cbm-", WITH_CBM),
        ("cbm", WITH_CBM),
        ("cm", WITH_CBM),
        ("shift-", WITH_SHIFT),
        ("shift", WITH_SHIFT),
        ("sh", WITH_SHIFT),
    ];
    plain.or_else(|| {
        prefixes
            .iter()
            .find_map(|(prefix, keys)| graphic(keys, name.strip_prefix(prefix)?))
    })
}

/// The code of a key with CBM held.
pub fn with_cbm(key: &str) -> Option<u8> {
    graphic(WITH_CBM, key)
}

fn graphic(keys: &str, key: &str) -> Option<u8> {
    let mut characters = key.chars();
    let code = match (key, characters.next()?, characters.next()) {
        ("pound", ..) => 92,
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
