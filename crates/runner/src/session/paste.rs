//! Pasting. At the prompt a listing joins the program and other lines are commands; while a program
//! runs, the text is typed.

use typein_basic::syntax::{Statement, parse_line};
use typein_basic::{Findings, Program, list_line};
use typein_machines::Keys;
use typein_prepare::{Prepared, Request};

use super::state::{Job, Session};
use crate::error::{Error, Result};
use crate::system::Editor;

const MOST_TYPED_BYTES: usize = 2000;
const NAME: &str = "the pasted text";

fn is_numbered(row: &str) -> bool {
    row.trim_start().starts_with(|c: char| c.is_ascii_digit())
}

/// The line that a row deletes, if it is a number and nothing else.
fn bare_number(row: &str) -> Option<u16> {
    row.trim().parse().ok()
}

impl Session {
    /// Queues all of the text or, with an error, none of it.
    pub fn paste(&mut self, text: &str, findings: &mut Findings) -> Result<()> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let rows: Vec<&str> = text.split_inclusive('\n').collect();
        let takes_lines = match self.editor() {
            Some(editor) => editor != Editor::Input,
            None => self.report().is_some(),
        };
        let listing = if takes_lines {
            self.listing_among(&rows)
        } else {
            0..0
        };

        let mut jobs = self.jobs_for_rows(&rows[..listing.start])?;
        if !listing.is_empty() {
            // Empty rows stand in for the commands, so that messages count the rows as pasted.
            let lines = "\n".repeat(listing.start) + &rows[listing.clone()].concat();
            jobs.extend(self.jobs_for_listing(&lines, findings)?);
        }
        jobs.extend(self.jobs_for_rows(&rows[listing.end..])?);
        self.queue(jobs);
        Ok(())
    }

    /// The statements of a row, if it is a command that the machine would take.
    fn command_in(&self, row: &str) -> Option<Vec<Statement>> {
        // A sentence starts with one capital, and a keyword does not.
        let word = row
            .split_whitespace()
            .next()
            .filter(|_| !is_numbered(row))?;
        let is_prose = word.contains(char::is_uppercase) && word.contains(char::is_lowercase);
        let statements = parse_line(self.model(), &self.system().tokens(row.trim()).ok()?);
        (!is_prose && !statements.contains(&Statement::Faulty)).then_some(statements)
    }

    /// The rows that are a listing, between any commands before it and after it.
    fn listing_among(&self, rows: &[&str]) -> std::ops::Range<usize> {
        let is_command = |row: &&&str| row.trim().is_empty() || self.command_in(row).is_some();
        let starts_program = |row: &&str| {
            let runs = |own: &Statement| {
                matches!(own, Statement::Goto(_)) || own.is_command(&["RUN", "CONT"])
            };
            self.command_in(row)
                .is_some_and(|statements| statements.iter().any(runs))
        };
        let start = rows.iter().take_while(is_command).count();
        let has_line = rows
            .iter()
            .any(|row| is_numbered(row) && bare_number(row).is_none());
        if !has_line || rows[..start].iter().any(starts_program) {
            return 0..0;
        }
        let end = rows.len() - rows.iter().rev().take_while(is_command).count();
        let is_cut = [":", "THEN"]
            .iter()
            .any(|cut| rows[end - 1].trim_end().ends_with(cut));
        start..if is_cut { rows.len() } else { end }
    }

    fn jobs_for_rows(&self, rows: &[&str]) -> Result<Vec<Job>> {
        if rows.iter().map(|row| row.len()).sum::<usize>() > MOST_TYPED_BYTES {
            let cause = "the text is too long to type; to paste a listing, stop the program first";
            return Err(Error::new(cause));
        }
        let mut jobs = Vec::new();
        for row in rows {
            // Which of the two it is to be depends on what the rows before it have done.
            let as_keys = self.strokes(row);
            let as_command = self.jobs_to_enter(row.trim());
            if let (Err(_), Err(fault)) = (&as_keys, &as_command) {
                return Err(Error::new(fault.to_string()));
            }
            let is_blank = row.trim().is_empty();
            let is_line = is_numbered(row);
            let give = move |session: &mut Self| match session.editor() {
                Some(Editor::Command) if is_blank => Ok(Vec::new()),
                Some(Editor::Command) => as_command,
                Some(Editor::Question) if is_line => as_command,
                _ => {
                    session.queue_taps(as_keys?, true);
                    Ok(vec![Job::AwaitTaps])
                }
            };
            jobs.extend([
                Job::AwaitTurn {
                    keys: Keys::NONE,
                    frames_waited: 0,
                },
                Job::then(give),
            ]);
        }
        Ok(jobs)
    }

    fn jobs_for_listing(&self, text: &str, findings: &mut Findings) -> Result<Vec<Job>> {
        let request = Request {
            name: NAME.into(),
            model: Some(self.model()),
            ..Request::default()
        };
        let pasted = typein_prepare::prepare_text(text, &request, findings)
            .ok_or(Error::Listing(request.name))?;
        let deleted: Vec<u16> = text.lines().filter_map(bare_number).collect();
        self.joined_with(&pasted, &deleted)?;

        let mut jobs = self.jobs_to_clear_command_line();
        jobs.push(Job::then(move |session| {
            let program = session.joined_with(&pasted, &deleted)?;
            let system = session.system();
            let file = system.file_of(&program, "", session.setup.ram);
            let mut plan = system.replace_program(file)?;
            plan.extend(match pasted.program.lines.last() {
                Some(last) if !session.fits_screen(&program) => {
                    system.then_release(system.show_long_program(last.number)?)
                }
                _ => system.command("LIST")?,
            });
            Ok(Job::all(plan))
        }));
        Ok(jobs)
    }

    /// The program in memory, with the pasted lines in their places.
    fn joined_with(&self, pasted: &Prepared, deleted: &[u16]) -> Result<Program> {
        let mut program = self.program();
        let is_replaced = |number: u16| pasted.original.line(number.into()).is_some();
        program
            .lines
            .retain(|line| !is_replaced(line.number) && !deleted.contains(&line.number));
        for (line, origin) in pasted.program.lines.iter().zip(&pasted.origins) {
            // A line that a port has split must stay together.
            let first = origin.map_or(line.number, |origin| line.number.min(origin as u16));
            let taken = first..=line.number;
            if let Some(other) = program
                .lines
                .iter()
                .find(|other| taken.contains(&other.number))
            {
                return Err(Error::new(format!(
                    "on the {} line {first} takes several lines, and line {} is in the way",
                    self.model(),
                    other.number
                )));
            }
        }
        program.lines.extend(pasted.program.lines.iter().cloned());
        program.lines.sort_by_key(|line| line.number);
        let file = self.system().file_of(&program, "", self.setup.ram);
        match self.system().excess(self.setup.ram, &file) {
            0 => Ok(program),
            bytes => Err(Error::new(format!(
                "the program would be {bytes} bytes too big"
            ))),
        }
    }

    fn fits_screen(&self, program: &Program) -> bool {
        /// For the line's number, and spaces round keywords that the listing's text may lack.
        const MARGIN: usize = 6;
        const EDITOR_ROWS: usize = 3;
        let rows = self.screen().rows();
        let columns = rows[0].chars().count();
        let height =
            |bytes: &[u8]| (list_line(self.model(), bytes).len() + MARGIN).div_ceil(columns);
        let needed: usize = program.lines.iter().map(|line| height(&line.bytes)).sum();
        needed + EDITOR_ROWS <= rows.len()
    }
}
