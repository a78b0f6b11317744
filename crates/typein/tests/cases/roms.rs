//! Programs whose results were recorded on the original ROMs. `tests/conformance/README.md` has
//! the format.

use std::fs;

use serde::Deserialize;
use typein_model::Model;

use crate::command::Folder;
use crate::{Case, Verdict, files_in, memory};

/// A name for each suite, its folder, and the factor by which a time may be off in it.
const SUITES: [(&str, &str, f64); 2] = [
    ("conformance", "conformance", 1.25),
    ("field", "field/roms", 1.05),
];

#[derive(Deserialize)]
struct Topic {
    case: Vec<Recording>,
}

#[derive(Deserialize)]
struct Recording {
    name: String,
    ram: Option<String>,
    listing: Option<String>,
    #[serde(default)]
    script: String,
    screen: Option<String>,
    program: Option<String>,
    #[serde(default)]
    memory: Vec<Bytes>,
    pace: Option<u32>,
    #[serde(default)]
    rejected: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Bytes {
    Spelled {
        at: usize,
        hex: String,
    },
    Summed {
        at: usize,
        length: usize,
        crc32: String,
    },
}

impl Bytes {
    fn judge(&self, dump: &[u8]) -> Verdict {
        let (at, expected, found) = match self {
            Self::Spelled { at, hex } => (at, hex, memory::hex(&dump[*at..][..hex.len() / 2])),
            Self::Summed { at, length, crc32 } => {
                let sum = crc32fast::hash(&dump[*at..][..*length]);
                (at, crc32, format!("{sum:08x}"))
            }
        };
        if expected.eq_ignore_ascii_case(&found) {
            return Ok(());
        }
        Err(format!("at ${at:04X}: expected {expected}, found {found}"))
    }
}

fn judge_pace(screen: &str, original: u32, factor: f64) -> Verdict {
    let count = screen.split_once("T=").and_then(|(_, rest)| {
        let mut numbers = rest.trim_start().split(|c: char| !c.is_ascii_digit());
        numbers.next()?.parse::<f64>().ok()
    });
    let ratio = count.ok_or(format!("no T= on the screen\n{screen}"))? / f64::from(original);
    if (1.0 / factor..=factor).contains(&ratio) {
        return Ok(());
    }
    Err(format!("{ratio:.2} times the original's time"))
}

impl Recording {
    /// The Sinclairs' editors refuse a faulty line, and `check` must refuse the same ones.
    fn judge_check(&self, folder: &Folder, model: Model, listing: &str) -> Verdict {
        let checked = folder.typein(&["check", "case.bas", "--machine", model.name()]);
        checked.expect_status(self.rejected.into())?;
        let said = checked.output + &checked.errors;
        let last = listing.trim().lines().last().unwrap_or_default();
        let number = last.split(' ').next().unwrap_or_default();
        if self.rejected && !said.contains(number) {
            return Err(format!("check does not name line {number}\n{said}"));
        }
        Ok(())
    }

    fn judge(&self, model: Model, pace_factor: f64) -> Verdict {
        let folder = Folder::new();
        let is_sinclair = matches!(model, Model::Zx81 | Model::Spectrum);
        let mut arguments = vec!["--machine", model.name()];
        if !is_sinclair {
            // Their cases hold syntax errors on purpose.
            arguments.push("--no-port");
        }
        if let Some(listing) = &self.listing {
            folder.write("case.bas", listing);
            arguments.push("case.bas");
            if is_sinclair {
                self.judge_check(&folder, model, listing)?;
            }
        }
        if self.rejected {
            return Ok(());
        }
        let unexpanded = (model == Model::Vic20).then_some("none");
        if let Some(ram) = self.ram.as_deref().or(unexpanded) {
            arguments.extend(["--ram", ram]);
        }
        let dumps = folder.play(&arguments, &self.script)?;
        memory::expect_program(model, &dumps.start, self.program.as_deref())?;
        memory::expect_screen(model, &dumps.end, self.screen.as_deref())?;
        (self.memory.iter()).try_for_each(|bytes| bytes.judge(&dumps.end))?;
        self.pace.map_or(Ok(()), |original| {
            judge_pace(&memory::screen(model, &dumps.end), original, pace_factor)
        })
    }
}

pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for model in Model::ALL {
        for (suite, folder, pace_factor) in SUITES {
            let files = files_in(&format!("{folder}/{}", model.name()));
            for file in files
                .iter()
                .filter(|file| file.extension() == Some("toml".as_ref()))
            {
                let topic: Topic = toml::from_str(&fs::read_to_string(file).unwrap()).unwrap();
                let stem = file.file_stem().unwrap().display();
                cases.extend(topic.case.into_iter().map(|recording| {
                    let name = format!("{}/{suite}/{stem}/{}", model.name(), recording.name);
                    Case::new(name, move || recording.judge(model, pace_factor))
                }));
            }
        }
    }
    cases
}
