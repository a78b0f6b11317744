//! Tells from outside whether a program has ended or wants a key.

use std::collections::{HashMap, VecDeque};

use typein_basic::list_line;
use typein_model::Model;

use crate::system::{coco, spectrum};
use crate::{Report, Screen, Session};

/// A program waits if for this many frames it stays in a few lines that read the keys, and draws nothing.
const WINDOW_FRAMES: usize = 12;
const MOST_LOOP_LINES: usize = 5;
const CURSOR_FRAMES: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    Running,
    WantsKey,
    Ended(Report),
}

/// Watches a session from frame to frame.
#[derive(Default)]
pub struct Observer {
    /// The lines seen so far, as statements in capitals without spaces or strings.
    statements: HashMap<u16, Vec<String>>,
    recent_lines: VecDeque<u16>,
    /// The screen when a polling loop was first seen, and the frames since.
    polling: Option<(Screen, usize)>,
    report: Option<Report>,
    report_frames: u32,
    cursor_frames: u32,
    first_cursor_cell: u8,
}

fn statements_of(session: &Session, number: u16) -> Vec<String> {
    let text = session
        .program()
        .line(number)
        .map(|line| list_line(session.model(), &line.bytes))
        .unwrap_or_default();
    let code: String = text
        .split('"')
        .step_by(2)
        .flat_map(str::chars)
        .filter(|c| *c != ' ')
        .collect();
    let code = code
        .split("REM")
        .next()
        .unwrap_or_default()
        .replace("THEN", "THEN:");
    code.split(':').map(String::from).collect()
}

fn reads_keys(model: Model, statement: &str) -> bool {
    let signs: &[&str] = match model {
        Model::Zx81 | Model::Spectrum => &["INKEY$"],
        Model::Coco => &[
            "INKEY$",
            "EXEC44539",
            "EXEC&HADFB",
            "EXEC41329",
            "EXEC41393",
        ],
        Model::Vic20 => &["GET", "WAIT198", "WAIT197", "PEEK(197)", "PEEK(203)"],
    };
    signs.iter().any(|sign| statement.contains(sign))
}

impl Observer {
    /// To be asked after every frame.
    pub fn activity(&mut self, session: &Session) -> Activity {
        // A report may be caught half printed.
        let report = session.report();
        self.report_frames = if report == self.report {
            self.report_frames + 1
        } else {
            0
        };
        self.report.clone_from(&report);
        if let Some(report) = report {
            let steady = if session.model() == Model::Zx81 { 8 } else { 1 };
            return if self.report_frames >= steady {
                Activity::Ended(report)
            } else {
                Activity::Running
            };
        }
        let line = session.current_line();
        self.statements
            .entry(line)
            .or_insert_with(|| statements_of(session, line));
        if self.recent_lines.len() == WINDOW_FRAMES {
            self.recent_lines.pop_front();
        }
        self.recent_lines.push_back(line);
        let waits = self.blinks_cursor(session) | self.polls(session);
        if waits {
            Activity::WantsKey
        } else {
            Activity::Running
        }
    }

    fn blinks_cursor(&mut self, session: &Session) -> bool {
        let (system, machine) = (session.system(), session.machine());
        let asks = || {
            ["scroll?", "any key."]
                .iter()
                .any(|prompt| system.row_text(machine, 23).ends_with(prompt))
        };
        let shows = system.shows_cursor(machine) || session.model() == Model::Spectrum && asks();
        self.cursor_frames = if shows { self.cursor_frames + 1 } else { 0 };
        // On the CoCo a block of graphics looks like the cursor, until that changes colour.
        let cell = coco::cursor_cell(machine);
        if self.cursor_frames == 1 {
            self.first_cursor_cell = cell;
        }
        self.cursor_frames >= CURSOR_FRAMES
            && (session.model() != Model::Coco || cell != self.first_cursor_cell)
    }

    fn is_paused_for_ever(&self, session: &Session) -> bool {
        let model = session.model();
        let index = if model == Model::Spectrum {
            session.machine().peek(spectrum::SUBPPC)
        } else {
            1
        };
        let statements = &self.statements[&session.current_line()];
        let statement = if model == Model::Zx81 {
            statements.last()
        } else {
            statements.get(usize::from(index).wrapping_sub(1))
        };
        match statement.and_then(|statement| statement.strip_prefix("PAUSE")) {
            Some(frames) if model == Model::Zx81 => {
                frames.parse::<f64>().is_ok_and(|frames| frames >= 32768.0)
            }
            Some(frames) => model == Model::Spectrum && matches!(frames, "0" | "NOTPI"),
            None => false,
        }
    }

    fn polls(&mut self, session: &Session) -> bool {
        let mut lines = Vec::from(self.recent_lines.clone());
        lines.sort_unstable();
        lines.dedup();
        let mut statements = lines.iter().flat_map(|line| &self.statements[line]);
        let is_timed = statements
            .clone()
            .any(|statement| statement.starts_with("NEXT"));
        let is_loop = lines.len() <= MOST_LOOP_LINES
            && !is_timed
            && statements.any(|statement| reads_keys(session.model(), statement));
        if !(is_loop || lines.len() == 1 && self.is_paused_for_ever(session)) {
            self.polling = None;
            return false;
        }
        let (screen, frames) = self.polling.get_or_insert_with(|| (session.screen(), 0));
        *frames += 1;
        *frames % (2 * WINDOW_FRAMES) == 0 && std::mem::replace(screen, session.screen()) == *screen
    }
}

impl Session {
    /// Whether the running line looks at the keys itself, as a game's does.
    pub fn line_reads_keys(&self) -> bool {
        statements_of(self, self.current_line())
            .iter()
            .any(|statement| reads_keys(self.model(), statement))
    }

    /// Runs until the program ends or wants a key, or for `frames`. Time stands still while a tape moves.
    pub fn run_until_idle(&mut self, frames: u32) -> Activity {
        let (mut observer, mut activity) = (Observer::default(), Activity::Running);
        self.wait_for(frames, |session| {
            activity = observer.activity(session);
            activity != Activity::Running
        });
        activity
    }

    pub fn wait_for_end(&mut self, frames: u32) -> bool {
        let mut observer = Observer::default();
        self.wait_for(frames, |session| {
            matches!(observer.activity(session), Activity::Ended(_))
        })
    }

    pub fn wait_for_text(&mut self, text: &str, frames: u32) -> bool {
        self.wait_for(frames, |session| session.screen().contains(text))
    }

    /// As [`Self::run_until`], but the frames of up to an hour of tape are not counted.
    fn wait_for(&mut self, frames: u32, mut done: impl FnMut(&mut Self) -> bool) -> bool {
        let (mut left, mut is_done) = (frames, false);
        self.run_until(frames.saturating_add(self.frames_in(3600)), |session| {
            is_done = done(session);
            let is_over = left == 0;
            left = left.saturating_sub((!session.is_tape_moving()).into());
            is_done || is_over
        });
        is_done
    }
}
