//! Gathers a document's rows into listings: which rows are program lines, which continue one, and which are prose.

use typein_model::Model;

use super::mentions::{self, Named};
use super::rows::{self, LONGEST_JUDGED};
use super::{MOST_LINES, at_row, too_big};
use typein_basic::listing::Row;
use typein_basic::syntax::is_basic;
use typein_basic::{Diagnostic, SourceLine};

/// The widths at which screens and printers break a line.
const WIDTHS: [usize; 5] = [22, 32, 40, 64, 80];
/// A heading is this short, and this near its listing.
const LONGEST_HEADING: usize = 60;
const FURTHEST_HEADING: usize = 3;
const MOST_LINES_IN_A_DOCUMENT: usize = 400_000;
const MOST_ROWS_LEFT_OUT: usize = 20;

pub struct Rules {
    /// Every row that starts with a digit is a program line.
    pub is_plain: bool,
    pub is_sinclair: bool,
    pub has_escapes: bool,
}

#[derive(Default)]
pub struct Candidate {
    pub lines: Vec<SourceLine>,
    pub diagnostics: Vec<Diagnostic>,
    pub heading: Option<Model>,
}

/// What stands between the last program line and the next row.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Gap {
    Nothing,
    Blank,
    Prose,
}

pub struct Gatherer {
    pub rules: Rules,
    /// For taking markup off: whether the last row was quoted, and the last count before a line.
    pub is_quoted: bool,
    pub line_count: u32,
    candidates: Vec<Candidate>,
    gap: Gap,
    /// Numbered rows that are no statements. They are lines with typing errors if the listing goes on after them.
    doubtful: Vec<(SourceLine, Gap)>,
    /// Listings of doubtful lines alone, for want of better.
    fallback: Candidate,
    /// The machine that a short row named, and the rows of prose since.
    heading: Option<(Model, usize)>,
    named: Named,
    lines: usize,
}

fn line_of(number: u32, text: &str, file_line: usize, row: &str) -> SourceLine {
    let skipped = row[..row.len() - text.len()].chars().count();
    SourceLine {
        number,
        text: text.into(),
        rows: vec![Row {
            file_line,
            text: row.into(),
            skipped,
        }],
    }
}

impl Gatherer {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            is_quoted: false,
            line_count: 0,
            candidates: Vec::new(),
            gap: Gap::Prose,
            doubtful: Vec::new(),
            fallback: Candidate::default(),
            heading: None,
            named: Named::default(),
            lines: 0,
        }
    }

    pub fn finish(mut self) -> Result<(Vec<Candidate>, Named), Box<Diagnostic>> {
        self.prose("");
        if self.lines > MOST_LINES_IN_A_DOCUMENT {
            return Err(too_big());
        }
        if self
            .candidates
            .iter()
            .all(|candidate| candidate.lines.is_empty())
        {
            self.candidates =
                Vec::from_iter((!self.fallback.lines.is_empty()).then_some(self.fallback));
        }
        Ok((self.candidates, self.named))
    }

    pub fn is_in_listing(&self) -> bool {
        self.gap == Gap::Nothing
    }

    fn last(&self) -> Option<&SourceLine> {
        self.doubtful
            .last()
            .map(|(line, _)| line)
            .or_else(|| self.candidates.last()?.lines.last())
    }

    pub fn row(&mut self, file_line: usize, text: String) {
        if self.lines > MOST_LINES_IN_A_DOCUMENT {
            return;
        }
        let row = Row {
            file_line,
            text,
            skipped: 0,
        };
        let numbered = rows::numbered(&row.text);
        if row.text.trim().is_empty() {
            self.gap = if self.gap == Gap::Nothing {
                Gap::Blank
            } else {
                self.gap
            };
        } else if self.ends_in_backslash()
            && !numbered.is_some_and(|(_, text)| rows::is_statement(text))
        {
            self.join(row, true);
        } else if self.rules.is_plain {
            self.plain_row(row);
        } else if rows::has_misread_number(&row.text) && self.gap != Gap::Prose {
            self.complain(
                &row,
                Diagnostic::error("line-number", "this line's number has a letter in it"),
            );
        } else if self.is_in_listing() && self.continues(&row.text) {
            self.join(row, false);
        } else if let Some((number, text)) = numbered {
            self.numbered_row(line_of(number, text, file_line, &row.text));
        } else {
            self.other_row(&row);
        }
    }

    fn plain_row(&mut self, row: Row) {
        let text = row
            .text
            .trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let digits = row.text[..row.text.len() - text.len()].replace(' ', "");
        if self.candidates.is_empty() {
            self.candidates.push(Candidate::default());
        }
        if digits.is_empty() {
            if !rows::is_comment(text) && !text.starts_with(';') && !rows::is_prompt(text) {
                let hint = "a .bas file has a number on every line; in a .txt file, a wrapped line is joined";
                self.complain(
                    &row,
                    Diagnostic::warning("left-out", "this has no number, so it is left out")
                        .hint(hint),
                );
            }
            self.named.read(text);
            self.candidates[0].heading = self.candidates[0].heading.or(mentions::machine_in(text));
            self.gap = Gap::Blank;
        } else {
            self.candidates[0].lines.push(line_of(
                digits.parse().unwrap_or(u32::MAX),
                text,
                row.file_line,
                &row.text,
            ));
            (self.gap, self.lines) = (Gap::Nothing, self.lines + 1);
        }
    }

    fn complain(&mut self, row: &Row, diagnostic: Diagnostic) {
        let candidate = self.candidates.last_mut().unwrap_or(&mut self.fallback);
        if candidate.diagnostics.len() < MOST_ROWS_LEFT_OUT {
            candidate.diagnostics.push(at_row(row, diagnostic));
        }
    }

    fn numbered_row(&mut self, line: SourceLine) {
        if !rows::is_statement(&line.text) {
            if line.text.is_empty() && self.gap != Gap::Prose {
                return;
            }
            if self.doubtful.len() >= MOST_LINES {
                return self.prose(&line.text);
            }
            self.doubtful.push((line, self.gap));
            self.gap = Gap::Nothing;
            return;
        }
        let left_out = self.settle_doubts(Some(line.number));
        self.add(line);
        left_out.iter().for_each(|row| self.left_out(row));
    }

    fn add(&mut self, line: SourceLine) {
        let rises = self
            .candidates
            .last()
            .and_then(|own| own.lines.last())
            .map(|last| line.number > last.number);
        if rises.is_none() || self.gap == Gap::Prose && rises == Some(false) {
            let heading = self
                .heading
                .filter(|(_, since)| *since < FURTHEST_HEADING)
                .map(|(model, _)| model);
            self.candidates.push(Candidate {
                heading,
                ..Candidate::default()
            });
        }
        self.candidates
            .last_mut()
            .expect("a listing")
            .lines
            .push(line);
        (self.gap, self.lines) = (Gap::Nothing, self.lines + 1);
    }

    /// Decides about the doubtful rows, now that a line numbered `next`, or prose, has come.
    /// Gives those that are left out although they touch that line.
    fn settle_doubts(&mut self, next: Option<u32>) -> Vec<Row> {
        let mut left_out = Vec::new();
        let (doubtful, last_gap) = (std::mem::take(&mut self.doubtful), self.gap);
        let mut carried = Gap::Nothing;
        for (line, gap) in doubtful {
            self.gap = if gap > carried { gap } else { carried };
            let previous = self
                .candidates
                .last()
                .and_then(|own| own.lines.last())
                .map(|last| last.number);
            let follows = self.gap != Gap::Prose && previous.is_some();
            let rises = previous.is_some_and(|previous| line.number > previous);
            let leads = next.is_some_and(|next| line.number < next);
            let is_code = rows::resembles_code(&line.text);
            let is_wordy = rows::is_prose(&line.text)
                || !line.text.starts_with(|c: char| c.is_ascii_alphabetic());
            let is_in_capitals = !rows::has_small_letters(&line.text);
            let is_title = line.text.starts_with(char::is_uppercase) && !is_in_capitals;
            let touches_next = leads && last_gap == Gap::Nothing;
            let is_unmistakable = is_code && line.text.contains(['"', '=', '(']);
            let is_line = match (follows, next) {
                (true, Some(_)) => {
                    rises && leads && (self.gap == Gap::Nothing || is_in_capitals || !is_wordy)
                        || is_code
                        || self.gap == Gap::Nothing && !is_wordy
                }
                (true, None) => is_code || rises && self.gap == Gap::Nothing && !is_wordy,
                (false, Some(_)) => leads && is_code || touches_next && !is_wordy && !is_title,
                (false, None) => is_unmistakable && rises && is_in_capitals,
            };
            if is_line {
                self.add(line);
                carried = Gap::Nothing;
                continue;
            }
            if self.gap == Gap::Nothing && follows {
                self.left_out(&line.rows[0]);
            } else if leads
                && (touches_next || follows && rises)
                && left_out.len() < MOST_ROWS_LEFT_OUT
            {
                left_out.push(line.rows[0].clone());
            }
            self.named.read(&line.text);
            carried = Gap::Prose;
            if is_unmistakable && self.fallback.lines.len() <= MOST_LINES {
                self.fallback.lines.push(line);
            }
        }
        self.gap = if carried > last_gap {
            carried
        } else {
            last_gap
        };
        left_out
    }

    fn left_out(&mut self, row: &Row) {
        self.complain(
            row,
            Diagnostic::warning(
                "left-out",
                "this is not BASIC, so it is left out of the listing",
            ),
        );
    }

    fn other_row(&mut self, row: &Row) {
        if self.gap != Gap::Prose
            && (rows::is_prompt(&row.text) || self.is_in_listing() && rows::is_comment(&row.text))
        {
            // What follows RUN is output.
            if row.text.trim().eq_ignore_ascii_case("RUN")
                || row.text.trim().eq_ignore_ascii_case("NEW")
            {
                self.prose("");
            }
            self.gap = if self.gap == Gap::Nothing {
                Gap::Blank
            } else {
                self.gap
            };
            return;
        }
        if self.is_in_listing() && self.doubtful.is_empty() {
            self.left_out(row);
        }
        self.prose(&row.text);
    }

    /// Text that is not BASIC, or the edge of a block of code.
    pub fn prose(&mut self, text: &str) {
        self.settle_doubts(None);
        self.gap = Gap::Prose;
        self.named.read(text);
        self.heading = match mentions::machine_in(text).filter(|_| text.len() <= LONGEST_HEADING) {
            Some(model) => Some((model, 0)),
            None => self
                .heading
                .map(|(model, since)| (model, since + usize::from(!text.is_empty()))),
        };
    }

    fn ends_in_backslash(&self) -> bool {
        let is_odd = |line: &SourceLine| {
            line.text
                .bytes()
                .rev()
                .take_while(|&byte| byte == b'\\')
                .count()
                % 2
                == 1
        };
        self.rules.is_sinclair
            && self.rules.has_escapes
            && self.is_in_listing()
            && self.last().is_some_and(is_odd)
    }

    /// Whether a row directly under a program line is more of that line.
    fn continues(&self, row: &str) -> bool {
        let Some(last) = self.last() else {
            return false;
        };
        let numbered = rows::numbered(row);
        if last.text.len() > LONGEST_JUDGED || row.len() > LONGEST_JUDGED {
            return numbered.is_none_or(|(_, text)| text.starts_with(','));
        }
        if !self.doubtful.is_empty() && !rows::resembles_code(&last.text) {
            return false;
        }
        let (is_open, is_full) = (rows::has_open_string(&last.text), is_full_width(last));
        let is_cut =
            || !is_basic(&last.text) || last.text.trim_end().to_ascii_uppercase().ends_with("THEN");
        let mends = || {
            is_basic(&format!("{}{row}", last.text)) || is_basic(&format!("{} {row}", last.text))
        };
        let Some((number, text)) = numbered else {
            let is_free = rows::ends_in_free_text(&last.text);
            if rows::is_prompt(row) || rows::is_comment(row) {
                let awaits =
                    is_cut() || last.text.trim_end().ends_with(':') && !rows::is_comment(row);
                return is_open && rows::has_open_string(row)
                    || awaits && mends()
                    || is_full && is_free;
            }
            let is_other_case =
                rows::has_small_letters(row) && !rows::has_small_letters(&last.text);
            let is_wordy =
                rows::is_prose(row) || is_other_case && !row.contains(['=', '(', ';', '"', '$']);
            return is_open || is_free || !is_wordy || is_cut() && mends();
        };
        let is_word = text.starts_with(|c: char| c.is_ascii_alphabetic() || "?'\\{".contains(c));
        if number > last.number
            && (is_word && rows::is_statement(text)
                || text.starts_with(':') && !is_full && !is_cut())
        {
            return false;
        }
        if is_open
            && (rows::has_open_string(text) || is_full && number <= last.number)
            && !rows::is_statement(text)
        {
            return true;
        }
        if !is_word {
            let is_unfinished =
                is_full || is_open || last.text.trim_end().ends_with(',') || is_cut();
            return is_unfinished && !text.starts_with("...") || text.starts_with(',');
        }
        let is_glued = !row
            .trim_start()
            .trim_start_matches(|c: char| c.is_ascii_digit())
            .starts_with(' ');
        let is_out_of_place =
            is_full && (number <= last.number || is_glued || rows::starts_mid_statement(text));
        !rows::is_statement(text)
            && (is_out_of_place && !rows::ends_in_free_text(&last.text)
                || (is_out_of_place || is_cut()) && mends())
    }

    fn join(&mut self, mut row: Row, drops_backslash: bool) {
        let is_sinclair = self.rules.is_sinclair;
        let last = self.doubtful.last_mut().map(|(line, _)| line);
        let Some(line) = last.or_else(|| self.candidates.last_mut()?.lines.last_mut()) else {
            return;
        };
        let indent = |text: &str| text.bytes().take_while(|&byte| byte == b' ').count();
        let (margin, own) = (indent(&line.rows[0].text), indent(&row.text));
        let is_hanging = own > margin + 1 && !is_full_width(line);
        row.skipped = if drops_backslash {
            0
        } else if is_hanging {
            own
        } else {
            own.min(margin)
        };
        let rest = &row.text[row.skipped..];
        let is_code = || {
            line.text.len() < LONGEST_JUDGED
                && !rows::has_open_string(&line.text)
                && !rows::ends_in_free_text(&line.text)
        };
        let needs_space = is_sinclair
            && !is_full_width(line)
            && is_code()
            && rows::breaks_at_keyword(&line.text, rest);
        let previous = line.rows.last_mut().map(|previous| &mut previous.text);
        for text in previous.into_iter().chain([&mut line.text]) {
            if drops_backslash {
                text.pop();
            } else if needs_space {
                text.push(' ');
            }
        }
        line.text += rest;
        line.rows.push(row);
        self.lines += 1;
    }
}

/// Whether the line's last row is as wide as a screen, so it may have been cut anywhere.
fn is_full_width(line: &SourceLine) -> bool {
    let margin = line.rows[0]
        .text
        .bytes()
        .take_while(|&byte| byte == b' ')
        .count();
    let width = line
        .rows
        .last()
        .map_or(0, |row| row.text.chars().take(LONGEST_JUDGED).count());
    WIDTHS.contains(&width) || WIDTHS.contains(&width.saturating_sub(margin))
}
