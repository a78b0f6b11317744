//! Which lines of each listing have run. A ported listing counts as its original.

use std::collections::BTreeMap;

use typein_runner::{Error, Loaded, Session};

use super::case::Verdict;
use crate::Outcome;

/// The BASIC number of the line at each line of a file, and how often it was visited.
type Lines = BTreeMap<usize, (u32, u64)>;

pub struct Visits {
    file: String,
    lines: Lines,
}

/// Control need never pass through a line that only holds a remark or data.
fn is_passive(text: &str) -> bool {
    let text = text.trim_start().to_ascii_uppercase();
    text.starts_with("REM")
        || text.starts_with('\'')
        || (text.starts_with("DATA") || text.starts_with("DEF")) && !text.contains(':')
}

impl Visits {
    pub fn of(loaded: &Loaded, session: &Session) -> Option<Self> {
        let (prepared, tracer) = (loaded.prepared()?, session.tracer()?);
        let mut lines = Lines::new();
        for (line, origin) in prepared.program.lines.iter().zip(&prepared.origins) {
            let original = origin
                .and_then(|origin| prepared.original.line(origin))
                .filter(|line| !is_passive(&line.text));
            if let Some((file_line, number)) =
                original.and_then(|line| Some((line.file_line()?, line.number)))
            {
                let visits = &mut lines.entry(file_line).or_insert((number, 0)).1;
                *visits = tracer
                    .costs
                    .get(&line.number)
                    .map_or(0, |cost| cost.visits)
                    .max(*visits);
            }
        }
        Some(Self {
            file: loaded.file.clone(),
            lines,
        })
    }
}

pub struct Coverage<'a>(BTreeMap<&'a str, Lines>);

fn lines_run(lines: &Lines) -> usize {
    lines.values().filter(|(_, visits)| *visits > 0).count()
}

fn percent(lines: &Lines) -> f64 {
    if lines.is_empty() {
        100.0
    } else {
        100.0 * lines_run(lines) as f64 / lines.len() as f64
    }
}

impl<'a> Coverage<'a> {
    pub fn of(verdicts: &'a [Verdict]) -> Self {
        let mut files: BTreeMap<&str, Lines> = BTreeMap::new();
        for Visits { file, lines } in verdicts
            .iter()
            .filter_map(|verdict| verdict.visits.as_ref())
        {
            for (file_line, (number, visits)) in lines {
                files
                    .entry(file)
                    .or_default()
                    .entry(*file_line)
                    .or_insert((*number, 0))
                    .1 += visits;
            }
        }
        Self(files)
    }

    pub fn summary(&self) -> String {
        let describe = |(file, lines): (&&str, &Lines)| {
            let missed: Vec<String> = lines
                .values()
                .filter(|(_, visits)| *visits == 0)
                .map(|(number, _)| number.to_string())
                .collect();
            let never = if missed.is_empty() {
                String::new()
            } else {
                format!("; never run: {}", missed.join(" "))
            };
            format!(
                "coverage {file}: {:.1}%, {} of {} lines{never}\n",
                percent(lines),
                lines_run(lines),
                lines.len()
            )
        };
        self.0.iter().map(describe).collect()
    }

    pub fn lcov(&self) -> String {
        let record = |(file, lines): (&&str, &Lines)| {
            let counts: String = lines
                .iter()
                .map(|(file_line, (_, visits))| format!("DA:{file_line},{visits}\n"))
                .collect();
            format!(
                "SF:{}\n{counts}LF:{}\nLH:{}\nend_of_record\n",
                file.replace('\n', " "),
                lines.len(),
                lines_run(lines)
            )
        };
        self.0.iter().map(record).collect()
    }

    pub fn require(&self, least: f64) -> Outcome {
        match self.0.iter().find(|(_, lines)| percent(lines) < least) {
            Some((file, lines)) => Err(Error::in_file(
                file,
                format!("{:.1}% of its lines ran, under {least}%", percent(lines)),
            )
            .into()),
            None => Ok(()),
        }
    }
}
