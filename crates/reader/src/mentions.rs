//! The machines that a document names.

use typein_model::Model;

use typein_basic::{Listing, Mentions};

/// In small letters, without spaces or hyphens.
const NAMES: [(Model, &[&str]); 4] = [
    (
        Model::Zx81,
        &["zx81", "ts1000", "timexsinclair1000", "b81", "zxtext2p"],
    ),
    (
        Model::Spectrum,
        &["spectrum", "zxspectrum", "speccy", "zxb"],
    ),
    (
        Model::Coco,
        &[
            "coco",
            "coco2",
            "colorcomputer",
            "colourcomputer",
            "trs80color",
            "extendedcolorbasic",
        ],
    ),
    (Model::Vic20, &["vic20", "vc20", "vic", "prg"]),
];
const MOST_WORDS_IN_A_NAME: usize = 3;

fn machines_in(text: &str) -> Vec<Model> {
    let text = text.to_ascii_lowercase();
    let words: Vec<&str> = text
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let spells = |name: &str, words: &[&str]| {
        let rests = words
            .iter()
            .take(MOST_WORDS_IN_A_NAME)
            .scan(name, |rest, word| {
                *rest = rest.strip_prefix(word)?;
                Some(*rest)
            });
        rests.last() == Some("")
    };
    let mut found = Vec::new();
    for start in (0..words.len())
        .filter(|&start| words[start].starts_with(['z', 't', 'b', 's', 'c', 'e', 'v', 'p']))
    {
        let named = NAMES
            .iter()
            .find(|(_, names)| names.iter().any(|name| spells(name, &words[start..])));
        found.extend(
            named
                .map(|(model, _)| *model)
                .filter(|model| !found.contains(model)),
        );
    }
    found
}

/// The machine that a short text names, if it names just one.
pub fn machine_in(text: &str) -> Option<Model> {
    const LONGEST: usize = 300;
    if text.len() > LONGEST {
        return None;
    }
    if let [only] = machines_in(text)[..] {
        Some(only)
    } else {
        None
    }
}

/// Machines in the order in which a text first names them.
#[derive(Default)]
pub struct Named(Vec<Model>);

impl Named {
    pub fn read(&mut self, text: &str) {
        for model in machines_in(text) {
            if !self.0.contains(&model) {
                self.0.push(model);
            }
        }
    }
}

pub fn mentions(
    file_name: &str,
    listing: &Listing,
    heading: Option<Model>,
    mut named: Named,
) -> Mentions {
    const OPENING_LINES: usize = 10;
    let remarks = listing
        .lines
        .iter()
        .take(OPENING_LINES)
        .map(|line| line.text.as_str());
    let mut remarks = remarks.filter(|text| {
        text.get(..3)
            .is_some_and(|start| start.eq_ignore_ascii_case("REM"))
    });
    remarks.clone().for_each(|text| named.read(&text[3..]));
    let labels = [
        (machine_in(file_name), "the file's name"),
        (heading, "its heading"),
        (remarks.find_map(|text| machine_in(&text[3..])), "a REM"),
    ];
    Mentions {
        label: labels
            .into_iter()
            .find_map(|(model, origin)| Some((model?, origin))),
        named: named.0,
    }
}
