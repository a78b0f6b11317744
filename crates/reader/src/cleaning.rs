//! Takes off a row what an editor, a magazine or a web site has put on it.

use crate::excerpt::Excerpt;
use crate::judge::{is_statement, numbered};
use crate::rule::{Rule, bas, md, txt};

/// What is known of a row's surroundings.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    /// The file is all program.
    pub is_plain: bool,
    /// It is Markdown's running text, and no block of code.
    pub is_markdown: bool,
    /// It is directly under a program line.
    pub is_in_listing: bool,
    /// The number that the last row started with.
    pub last_number: u32,
}

type Cleaning = fn(&Excerpt, Setting) -> Option<Excerpt>;

/// Each is tried on what the earlier ones have left.
pub const RULES: &[Rule<Cleaning>] = &[
    Rule {
        name: "Markdown's backslashes",
        example: md(
            "10 PRINT \"\\*\";2\\*3\\\n20 CLS",
            "10 PRINT \"*\";2*3\n20 CLS",
        ),
        decide: |row, setting| {
            let is_escaped = setting.is_markdown && row.contains('\\');
            is_escaped.then(|| without_line_break(without_backslashes(row)))
        },
    },
    Rule {
        name: "Markdown's backslashes in a text that was pasted",
        example: txt("10 IF A\\>1 THEN PRINT 2\\*3", "10 IF A>1 THEN PRINT 2*3"),
        decide: |row, _| mended(row, row.contains('\\').then(|| without_backslashes(row))?),
    },
    Rule {
        name: "entities that were escaped twice",
        example: txt(
            "10 IF A&lt;1 THEN PRINT &quot;X&quot;",
            "10 IF A<1 THEN PRINT \"X\"",
        ),
        decide: |row, setting| {
            let decoded = row.contains('&').then(|| without_entities(row))?;
            let mut code = row.split('"').step_by(2);
            let is_in_code = code.any(|code| ENTITIES.iter().any(|own| code.contains(own.0)));
            (is_in_code || setting.is_markdown).then_some(decoded)
        },
    },
    Rule {
        name: "an editor's count of the rows",
        example: txt("1  10 CLS\n2  20 PRINT 1", "10 CLS\n20 PRINT 1"),
        decide: |row, setting| {
            let (count, rest) = numbered(row).filter(|_| !setting.is_plain)?;
            let rest = rest.trim_start_matches(['.', ':', '|', ')']);
            let is_next = count == 1 || count == setting.last_number.wrapping_add(1);
            let may_count = is_next || !setting.is_in_listing;
            (may_count && is_program_line(rest)).then(|| with_blank_margin(row, rest))
        },
    },
    Rule {
        name: "a mark in the margin",
        example: txt(
            "10 CLS\n▲■ 20 PRINT 1\n*30 STOP",
            "10 CLS\n20 PRINT 1\n30 STOP",
        ),
        decide: |row, setting| {
            let rest = row.trim_start_matches(is_mark);
            let margin = &row[..row.len() - rest.len()];
            let marks = margin.chars().filter(|c| *c != ' ').count();
            // `*10 THEN` may be the rest of a wrapped line, but then it is no statement.
            let is_marked = (1..=6).contains(&marks);
            let is_listed = setting.is_in_listing || !margin.contains(['•', '*', '+']);
            let ends_sum = numbered(rest).is_some_and(|(_, after)| after.starts_with(':'));
            (is_marked && is_listed && !ends_sum && is_program_line(rest)).then(|| row.part(rest))
        },
    },
    Rule {
        name: "the cursor that LIST shows after a line's number",
        example: bas("10>PRINT 1", "10 PRINT 1"),
        decide: |row, _| {
            let (_, rest) = numbered(row)?;
            let statement = rest.strip_prefix("%>").or(rest.strip_prefix('>'))?;
            is_statement(statement.trim_start()).then(|| {
                let mut cleaned = row.part(&row[..row.len() - rest.len()]);
                cleaned.add(" ");
                cleaned.append(row, row.range_of(statement));
                cleaned
            })
        },
    },
    Rule {
        name: "a comment in the style of C after a statement",
        example: bas("10 PRINT 1 // the count", "10 PRINT 1"),
        decide: |row, _| {
            let mut code = row.split('"').step_by(2);
            let start = code.find_map(|code| Some(row.range_of(code).start + code.find("//")?))?;
            mended(row, row.part(row[..start].trim_end()))
        },
    },
];

const ENTITIES: [(&str, &str); 5] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];

pub fn clean(mut row: Excerpt, setting: Setting) -> Excerpt {
    for rule in RULES {
        row = rule.ask(|decide| decide(&row, setting)).unwrap_or(row);
    }
    row
}

fn is_program_line(row: &str) -> bool {
    numbered(row).is_some_and(|(_, text)| is_statement(text))
}

/// The changed row, if the change makes a program line of what was none.
fn mended(row: &Excerpt, changed: Excerpt) -> Option<Excerpt> {
    (is_program_line(&changed) && !is_program_line(row)).then_some(changed)
}

fn is_mark(c: char) -> bool {
    " *+>]".contains(c) || !c.is_ascii() && !c.is_alphanumeric()
}

/// Keeps `rest` in its column, so that wrapped rows still line up with it.
fn with_blank_margin(row: &Excerpt, rest: &str) -> Excerpt {
    let margin = row.len() - rest.len();
    let mut blank = Excerpt::standing_for(&" ".repeat(margin), row.in_file(0..margin));
    blank.append(row, margin..row.len());
    blank
}

fn without_backslashes(row: &Excerpt) -> Excerpt {
    row.rewrite(|rest| {
        let sign = rest.strip_prefix('\\')?.get(..1)?;
        "*_<>[]=+-()$"
            .contains(sign)
            .then(|| (2, sign.to_owned().into()))
    })
}

fn without_line_break(mut row: Excerpt) -> Excerpt {
    if row.strip_suffix('\\').is_some_and(is_program_line) {
        row.pop();
    }
    row
}

fn without_entities(row: &Excerpt) -> Excerpt {
    row.rewrite(|rest| {
        let (entity, sign) = ENTITIES.iter().find(|own| rest.starts_with(own.0))?;
        Some((entity.len(), (*sign).into()))
    })
}
