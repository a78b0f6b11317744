//! How often one run has visited each line of its listing. A port counts as its original.

use std::collections::{BTreeMap, HashMap, HashSet};

use typein_basic::syntax::{Grammar, Statement, parse_text};
use typein_runner::{Loaded, Session};

#[derive(Clone, Copy)]
pub struct LineVisits {
    pub basic_line: u32,
    pub count: u64,
}

pub struct Visits {
    pub file: String,
    /// By their line in the file.
    pub lines: BTreeMap<usize, LineVisits>,
}

impl Visits {
    pub fn of(loaded: &Loaded, session: &Session) -> Option<Self> {
        let tracer = session.tracer()?;
        let prepared = loaded.prepared()?;
        // Control need never pass through a line that only holds remarks, data or definitions.
        let tree = parse_text(&prepared.original, Grammar::BOOK, None);
        let active = tree.steps.iter().filter(|step| {
            use Statement::{Data, Define, Remark};
            !matches!(step.statement, Remark(_) | Data(_) | Define { .. })
        });
        let active = HashSet::<u32>::from_iter(active.map(|step| step.number));
        let originals = prepared
            .original
            .lines
            .iter()
            .filter(|line| active.contains(&line.number));
        let file_lines: HashMap<u32, usize> = originals
            .filter_map(|line| Some((line.number, line.file_line()?)))
            .collect();

        let mut lines = BTreeMap::new();
        for (line, origin) in prepared.program.lines.iter().zip(&prepared.origins) {
            let Some((&basic_line, file_line)) =
                origin.and_then(|own| file_lines.get_key_value(&own))
            else {
                continue;
            };
            let count = tracer.costs.get(&line.number).map_or(0, |cost| cost.visits);
            let visits = lines
                .entry(*file_line)
                .or_insert(LineVisits { basic_line, count });
            visits.count = visits.count.max(count);
        }
        Some(Self {
            file: loaded.file.clone(),
            lines,
        })
    }
}
