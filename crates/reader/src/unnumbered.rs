//! Sources that have labels in the place of line numbers, as zmakebas takes them.

use std::collections::HashMap;

use typein_basic::syntax::is_keyword;

use crate::directives::Numbering;
use crate::excerpt::Excerpt;
use crate::judge;
use crate::row::{Join, Line, Row};

const ZMAKEBAS: Numbering = Numbering { first: 10, step: 2 };
const JUMPS: [&str; 7] = [
    "GOTO", "GO TO", "GOSUB", "GO SUB", "THEN", "ELSE", "RESTORE",
];

fn name_at(text: &str) -> &str {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "@_".contains(c);
    &text[..text.len() - text.trim_start_matches(is_in_name).len()]
}

/// The label that a row starts with, and the rest. One without `@` must stand alone.
fn label_of(row: &str) -> Option<(&str, &str)> {
    let name = name_at(row);
    let rest = row[name.len()..].strip_prefix(':')?.trim_start();
    let is_alone = rest.is_empty() && !is_keyword(&name.to_ascii_uppercase());
    (name.len() > 1 && (name.starts_with('@') || is_alone)).then_some((name, rest))
}

fn with_numbers(text: &Excerpt, labels: &HashMap<String, u32>) -> Excerpt {
    text.rewrite(|rest| {
        let before = &text[..text.len() - rest.len()];
        let may_start = rest.starts_with('@') || before.ends_with(' ');
        let name = Some(rest).filter(|_| may_start).map(name_at)?;
        let number = labels.get(&name.to_ascii_lowercase())?;
        let before = before.trim_end();
        let follows = |jump: &&str| {
            let end = before.get(before.len().saturating_sub(jump.len())..);
            end.is_some_and(|end| end.eq_ignore_ascii_case(jump))
        };
        let is_target = name.starts_with('@') || JUMPS.iter().any(follows);
        is_target.then(|| (name.len(), number.to_string().into()))
    })
}

/// Numbers the rows. `None` if they are not such a source. A file that `is_plain` needs less proof.
pub fn lines(rows: &[Excerpt], numbering: Option<Numbering>, is_plain: bool) -> Option<Vec<Line>> {
    let has_numbers = rows.iter().any(|row| judge::numbered(row).is_some());
    let squeezed = Numbering { first: 1, step: 1 };
    let numbering = numbering.unwrap_or(if has_numbers { squeezed } else { ZMAKEBAS });
    let mut lines: Vec<Line> = Vec::new();
    let mut labels = HashMap::new();
    let mut waiting = Vec::new();
    let mut unnumbered = 0;
    for text in rows {
        if let Some(last) = lines.last_mut().filter(|last| last.ends_in_backslash) {
            last.join(&Row::new(text.clone()), Join::Backslash, false);
            continue;
        }
        let mut rest = text.trim_start();
        if let Some((name, after)) = label_of(rest) {
            waiting.push(name.to_ascii_lowercase());
            rest = after;
        }
        let is_remark = judge::starts_remark(rest);
        if rest.is_empty() || judge::is_comment(rest) && !is_remark {
            continue;
        }
        let row = Row::new(text.part(rest));
        let last = lines.last().map(|last| last.number);
        let next = last.map_or(numbering.first, |last| last.saturating_add(numbering.step));
        let number = row.number.unwrap_or(next);
        if Some(number) <= last {
            return None;
        }
        unnumbered += usize::from(row.number.is_none() && !is_remark);
        labels.extend(waiting.drain(..).map(|name| (name, number)));
        lines.push(Line::new(number, &row));
    }
    let end = lines.last()?.number.saturating_add(numbering.step);
    labels.extend(waiting.into_iter().map(|name| (name, end)));
    if unnumbered * 2 <= lines.len() && labels.is_empty() || !is_plain && lines.len() < 2 {
        return None;
    }
    let mut faults_left = lines.len() / if is_plain { 3 } else { 10 };
    for line in &mut lines {
        line.text = with_numbers(&line.text, &labels);
        if !judge::is_statement(&line.text) {
            faults_left = faults_left.checked_sub(1)?;
        }
    }
    Some(lines)
}
