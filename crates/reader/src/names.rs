//! The machines and BASICs that a text names.

use std::collections::HashMap;
use std::sync::LazyLock;

use typein_basic::Source::{self, Applesoft, Bbc, C64, GwBasic, Machine, Mc10, Trs80};
use typein_model::Model::{Coco, Spectrum, Vic20, Zx81};

/// In small letters, without spaces or hyphens.
const NAMES: &[(Source, &str)] = &[
    (
        Machine(Zx81),
        "zx81 ts1000 ts1500 timexsinclair1000 zxtext2p",
    ),
    (
        Machine(Spectrum),
        "spectrum zxspectrum speccy basinc bas2tap",
    ),
    (
        Machine(Coco),
        "coco coco1 coco2 coco3 colorcomputer colourcomputer",
    ),
    (
        Machine(Coco),
        "trs80color trs80coco extendedcolorbasic dragon32",
    ),
    (Machine(Vic20), "vic20 vc20 vic"),
    (Applesoft, "applesoft appleii apple2 appleiie"),
    (GwBasic, "gwbasic basica ibmpc"),
    (Trs80, "trs80"),
    (Mc10, "mc10 trs80mc10 microcolorcomputer microcolorbasic"),
    (C64, "c64 commodore64 cbm64"),
    (Bbc, "bbcmicro bbcbasic"),
];
const MOST_WORDS_IN_A_NAME: usize = 3;

/// In small letters.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    let all = text.split(|c: char| !c.is_ascii_alphanumeric());
    all.filter(|word| !word.is_empty())
        .map(str::to_ascii_lowercase)
}

static BY_NAME: LazyLock<HashMap<&str, Source>> = LazyLock::new(|| {
    let rows = NAMES.iter();
    rows.flat_map(|(source, names)| names.split(' ').map(|name| (name, *source)))
        .collect()
});

/// First to last, each once.
pub fn sources_in(text: &str) -> Vec<Source> {
    let words: Vec<String> = words(text).collect();
    let mut found = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        let mut lengths = (1..=MOST_WORDS_IN_A_NAME.min(rest.len())).rev();
        let name = |length: usize| Some((*BY_NAME.get(&*rest[..length].concat())?, length));
        let longest = lengths.find_map(name);
        found.extend(longest.map(|own| own.0).filter(|own| !found.contains(own)));
        rest = &rest[longest.map_or(1, |own| own.1)..];
    }
    found
}

/// The only one of the four machines among these; or the only BASIC, if there is none of them.
pub fn the_one(sources: &[Source]) -> Option<Source> {
    let ours: Vec<&Source> = sources
        .iter()
        .filter(|own| matches!(own, Machine(_)))
        .collect();
    match (&ours[..], sources) {
        (&[only], _) | ([], [only]) => Some(*only),
        _ => None,
    }
}

pub fn source_in(text: &str) -> Option<Source> {
    the_one(&sources_in(text))
}

/// The machine that an extension is used for.
pub fn of_extension(extension: &str) -> Option<Source> {
    match extension {
        "b81" | "zx81" => Some(Machine(Zx81)),
        "zxb" => Some(Machine(Spectrum)),
        _ => None,
    }
}
