//! Which lines of each listing have run, in all the tests together.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use typein_runner::{Error, Result};

use super::case::CaseResult;
use super::visits::LineVisits;

#[derive(Default)]
struct Lines(BTreeMap<usize, LineVisits>);

impl Lines {
    fn run(&self) -> usize {
        self.0.values().filter(|line| line.count > 0).count()
    }

    fn percent(&self) -> f64 {
        if self.0.is_empty() {
            100.0
        } else {
            100.0 * self.run() as f64 / self.0.len() as f64
        }
    }
}

/// The top of the repository that the current folder is in, or else that folder.
fn root() -> PathBuf {
    let here = Path::new(".").canonicalize().unwrap_or_default();
    here.ancestors()
        .find(|folder| folder.join(".git").exists())
        .unwrap_or(&here)
        .into()
}

/// The one name of a file, whichever way a script has reached it.
fn name_from(root: &Path, file: &str) -> String {
    let Ok(path) = Path::new(file).canonicalize() else {
        return file.into();
    };
    let name = path.strip_prefix(root).unwrap_or(&path).to_string_lossy();
    name.replace(std::path::MAIN_SEPARATOR, "/")
        .replace('\n', " ")
}

pub struct Coverage(BTreeMap<String, Lines>);

impl Coverage {
    pub fn of(results: &[CaseResult]) -> Self {
        let root = root();
        let mut files = BTreeMap::<String, Lines>::new();
        for visits in results.iter().filter_map(|result| result.visits.as_ref()) {
            let lines = &mut files.entry(name_from(&root, &visits.file)).or_default().0;
            for (file_line, line) in &visits.lines {
                let sum = lines
                    .entry(*file_line)
                    .or_insert(LineVisits { count: 0, ..*line });
                sum.count += line.count;
            }
        }
        Self(files)
    }

    pub fn summary(&self) -> String {
        let describe = |(file, lines): (&String, &Lines)| {
            let missed = lines.0.values().filter(|line| line.count == 0);
            let missed = String::from_iter(missed.map(|line| format!(" {}", line.basic_line)));
            let never = if missed.is_empty() {
                ""
            } else {
                "; never run:"
            };
            let counts = format!("{} of {} lines", lines.run(), lines.0.len());
            format!(
                "coverage {file}: {:.1}%, {counts}{never}{missed}\n",
                lines.percent()
            )
        };
        self.0.iter().map(describe).collect()
    }

    pub fn lcov(&self) -> String {
        let record = |(file, lines): (&String, &Lines)| {
            let counts = lines
                .0
                .iter()
                .map(|(at, line)| format!("DA:{at},{}\n", line.count));
            let totals = format!("LF:{}\nLH:{}\n", lines.0.len(), lines.run());
            format!(
                "SF:{file}\n{}{totals}end_of_record\n",
                String::from_iter(counts)
            )
        };
        self.0.iter().map(record).collect()
    }

    pub fn require(&self, least: f64) -> Result<()> {
        if self.0.values().all(|lines| lines.0.is_empty()) {
            return Err(Error::new(
                "no coverage was measured, as no test runs a listing",
            ));
        }
        let Some((file, lines)) = self.0.iter().find(|(_, lines)| lines.percent() < least) else {
            return Ok(());
        };
        let cause = format!("{:.1}% of its lines ran, under {least}%", lines.percent());
        Err(Error::in_file(file, cause))
    }
}
