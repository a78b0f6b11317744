//! What the debugger shows of a BASIC program: listing, variables, trace and profile.

use typein_basic::list_line;

use super::Debugger;
use crate::error::Result;
use crate::session::Session;
use crate::variable::Variable;

const LINES_AROUND: usize = 5;
const ELEMENTS_IN_BRIEF: usize = 8;

pub struct ListedLine {
    pub number: u16,
    /// The number as it is shown: in a ported listing the original's, with this one in brackets.
    pub label: String,
    pub text: String,
    pub is_current: bool,
    pub has_breakpoint: bool,
}

impl std::fmt::Display for ListedLine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (stop, arrow) = (
            if self.has_breakpoint { '*' } else { ' ' },
            if self.is_current { '>' } else { ' ' },
        );
        writeln!(f, "{stop}{arrow} {:>5} {}", self.label, self.text)
    }
}

impl Debugger {
    pub(super) fn label(&self, line: u16) -> String {
        match self.origins.get(&line) {
            Some(origin) if *origin != u32::from(line) => format!("{origin} [{line}]"),
            None if !self.origins.is_empty() => format!("[{line}]"),
            _ => line.to_string(),
        }
    }

    pub fn listing(&self, session: &Session) -> Vec<ListedLine> {
        let listed = |line: &typein_basic::Line| ListedLine {
            number: line.number,
            label: self.label(line.number),
            text: list_line(session.model(), &line.bytes),
            is_current: line.number == session.current_line(),
            has_breakpoint: self.line_breaks.contains(&line.number),
        };
        session.program().lines.iter().map(listed).collect()
    }

    /// One to a line, with the first elements of each array.
    pub fn variables(&self, session: &Session) -> String {
        let all: String = session
            .variables()
            .iter()
            .map(|variable| in_brief(session, variable))
            .collect();
        if all.is_empty() {
            "no variables\n".into()
        } else {
            all
        }
    }

    /// The line that is running.
    pub fn position(&self, session: &Session) -> String {
        self.listing(session)
            .iter()
            .find(|line| line.is_current)
            .map_or("no line is running\n".into(), ListedLine::to_string)
    }

    pub(super) fn listing_around(&self, session: &Session, number: u16) -> String {
        let lines = self.listing(session);
        let middle = lines
            .iter()
            .position(|line| line.number == number)
            .unwrap_or(0);
        lines
            .iter()
            .skip(middle.saturating_sub(LINES_AROUND))
            .take(2 * LINES_AROUND + 1)
            .map(ListedLine::to_string)
            .collect()
    }

    pub(super) fn trace(&self, session: &Session, count: usize) -> String {
        let trail = session.tracer().into_iter().flat_map(|tracer| {
            tracer
                .trail
                .iter()
                .skip(tracer.trail.len().saturating_sub(count))
        });
        trail
            .map(|line| self.label(*line))
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    }

    pub(super) fn profile(&self, session: &Session) -> String {
        let cost_of = |line: ListedLine| Some((*session.tracer()?.costs.get(&line.number)?, line));
        let mut costs: Vec<_> = self
            .listing(session)
            .into_iter()
            .filter_map(cost_of)
            .collect();
        costs.sort_by_key(|(cost, _)| std::cmp::Reverse(cost.ticks));
        let (total, rate) = (
            costs.iter().map(|(cost, _)| cost.ticks).sum::<u64>().max(1),
            session.machine().bench().ticks_per_second,
        );
        let rows = costs.iter().take(20).map(|(cost, line)| {
            let (share, seconds) = (
                100.0 * cost.ticks as f64 / total as f64,
                cost.ticks as f64 / f64::from(rate),
            );
            format!(
                "{share:5.1}% {seconds:8.3} {:7}  {} {}\n",
                cost.visits, line.label, line.text
            )
        });
        format!(
            " share  seconds  visits  line\n{}",
            rows.collect::<String>()
        )
    }
}

fn joined(numbers: impl Iterator<Item = u16>) -> String {
    numbers
        .map(|number| number.to_string())
        .collect::<Vec<_>>()
        .join(",")
}

fn in_brief(session: &Session, variable: &Variable) -> String {
    let value = |index: usize| variable.value(session.machine(), index).to_string();
    if variable.extents.is_empty() {
        return format!("{} = {}\n", variable.name, value(0));
    }
    let count = variable.element_count();
    let mut shown = Vec::from_iter((0..count.min(ELEMENTS_IN_BRIEF)).map(value));
    shown.extend((count > ELEMENTS_IN_BRIEF).then(|| "...".into()));
    format!(
        "{}({}) = {}\n",
        variable.name,
        joined(variable.bounds()),
        shown.join(", ")
    )
}

/// One value, or every element of an array.
pub fn variable(session: &Session, reference: &str) -> Result<String> {
    let value = session.variable(reference);
    let name = session.stored_name(reference.trim_end_matches("()"));
    let is_meant = |variable: &Variable| variable.name == name && !variable.extents.is_empty();
    let array = session.variables().into_iter().find(is_meant);
    let Some(array) = array.filter(|_| value.is_err() || reference.ends_with("()")) else {
        return Ok(format!("{} = {}\n", reference.to_uppercase(), value?));
    };
    let element = |index: usize| {
        let subscripts = joined(array.subscripts(index).into_iter());
        format!(
            "{name}({subscripts}) = {}\n",
            array.value(session.machine(), index)
        )
    };
    Ok((0..array.element_count()).map(element).collect())
}
