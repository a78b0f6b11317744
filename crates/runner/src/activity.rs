//! Tells from outside whether a program has ended or wants a key.

use std::collections::BTreeSet;

use typein_basic::syntax::{Expr, ExprKind, Statement};

use crate::interpreter::{Reading, Scene};
use crate::screen::Screen;
use crate::session::Session;
use crate::system::Report;
use crate::variable::{Value, Variable, stored_name};

/// The editor must be waiting for this many frames.
const EDITOR_FRAMES: u32 = 6;
/// A loop is looked at this often, and waits if it is found the same this many times more.
const FRAMES_BETWEEN_LOOKS: u32 = 4;
const STEADY_LOOKS: u32 = 6;
/// A look may catch a variable half stored, so this many in a row may differ.
const STRAY_LOOKS: u32 = 2;
/// Of an array, only so many elements are compared.
const MOST_ELEMENTS: usize = 256;
/// What these show is not in the screen's text.
const DRAWING: [&str; 9] = [
    "PLOT", "UNPLOT", "DRAW", "CIRCLE", "LINE", "PSET", "PRESET", "PUT", "PAINT",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    Running,
    WantsKey,
    Ended(Report),
}

/// All that could end a wait, apart from a key.
#[derive(PartialEq)]
struct WaitState {
    lines: Vec<usize>,
    values: Vec<Value>,
}

struct SteadyWait {
    wait: WaitState,
    looks: u32,
    stray_looks: u32,
    /// How many lines had begun when it was first seen.
    first_count: u64,
    screen: Option<Screen>,
}

/// Watches a session from frame to frame.
#[derive(Default)]
pub struct Observer {
    frames: u32,
    editor_frames: u32,
    report: Option<Report>,
    report_frames: u32,
    steady: Option<SteadyWait>,
}

impl Observer {
    /// To be asked after every frame.
    pub fn activity(&mut self, session: &mut Session) -> Activity {
        if session.is_busy() {
            *self = Self::default();
            return Activity::Running;
        }
        // A report may be caught half printed.
        let report = session.report();
        self.report_frames = if report == self.report {
            self.report_frames + 1
        } else {
            0
        };
        self.report.clone_from(&report);
        match report {
            Some(report) if self.report_frames >= session.system().facts().settling_frames => {
                Activity::Ended(report)
            }
            None if self.wants_key(session) => Activity::WantsKey,
            _ => Activity::Running,
        }
    }

    fn wants_key(&mut self, session: &mut Session) -> bool {
        self.frames += 1;
        if session.editor().is_some() {
            self.editor_frames += 1;
            return self.editor_frames >= EDITOR_FRAMES && session.is_editor_ready();
        }
        self.editor_frames = 0;
        self.frames.is_multiple_of(FRAMES_BETWEEN_LOOKS) && self.has_waited(session)
    }

    fn has_waited(&mut self, session: &mut Session) -> bool {
        let scene = session.scene();
        let count = scene.visits.latest.count;
        let Some((wait, pass_start)) = wait_in(&scene) else {
            self.steady = None;
            return false;
        };
        let may_hold = |own: &&mut SteadyWait| own.wait == wait || own.stray_looks < STRAY_LOOKS;
        let Some(steady) = self.steady.as_mut().filter(may_hold) else {
            self.steady = Some(SteadyWait {
                wait,
                looks: 0,
                stray_looks: 0,
                first_count: count,
                screen: None,
            });
            return false;
        };
        if steady.wait != wait {
            steady.stray_looks += 1;
            return false;
        }
        steady.stray_looks = 0;
        steady.looks += 1;
        let first_screen = steady.screen.get_or_insert_with(|| session.screen());
        // A slow loop must have gone right round, so that its counters have had their turn.
        let has_gone_round = pass_start.is_none_or(|start| start > steady.first_count);
        if steady.looks < STEADY_LOOKS || !has_gone_round {
            return false;
        }
        let is_still = *first_screen == session.screen();
        self.steady = None;
        is_still
    }
}

/// The wait that the program may be in and, for a loop, the count of lines when its last whole pass
/// began. `None` if it reads no keys, or looks at a clock.
fn wait_in(scene: &Scene) -> Option<(WaitState, Option<u64>)> {
    if scene.running_statement() == Some(Reading::Waits) {
        return Some((
            WaitState {
                lines: vec![scene.line()?],
                values: Vec::new(),
            },
            None,
        ));
    }
    let visit = |line: usize| scene.visits.of(scene.outline.number_of(line));
    let polls = scene.recent_lines().filter(|line| scene.polls(*line));
    let pass_start = polls
        .map(visit)
        .max_by_key(|visit| visit.count)?
        .count_before;
    let numbers = (pass_start > 0).then(|| scene.visits.after_count(pass_start))?;
    let lines = Vec::from_iter(numbers.filter_map(|number| scene.outline.index_of(number)));

    let mut names = BTreeSet::new();
    let mut is_timed = false;
    for expr in lines
        .iter()
        .flat_map(|line| deciding_expressions(scene, *line))
    {
        expr.walk(&mut |part| {
            is_timed |= scene.moment.is_clock(part);
            if let ExprKind::Variable(name) | ExprKind::Element(name, _) = &part.kind {
                names.insert(stored_name(name, scene.moment.system.facts().name_length));
            }
        });
    }
    let elements = |variable: &Variable| {
        let indices = 0..variable.element_count().min(MOST_ELEMENTS);
        Vec::from_iter(indices.map(|index| variable.value(scene.moment.machine, index)))
    };
    let deciding = scene
        .moment
        .variables()
        .iter()
        .filter(|own| names.contains(&own.name));
    let values = deciding.flat_map(elements).collect();
    (!is_timed).then_some((WaitState { lines, values }, Some(pass_start)))
}

/// What decides where a line goes next, or what it draws.
fn deciding_expressions<'a>(scene: &Scene<'a>, line: usize) -> Vec<&'a Expr> {
    let of = |statement: &'a Statement| match statement {
        Statement::If(_) | Statement::On { .. } | Statement::Goto(_) | Statement::Gosub(_) => {
            statement.expressions()
        }
        Statement::Next(Some(counter)) => vec![counter],
        Statement::Next(None) => scene.outline.counters_before(line).collect(),
        _ if statement.is_command(&DRAWING) => statement.expressions(),
        _ => Vec::new(),
    };
    scene.outline.statements(line).iter().flat_map(of).collect()
}
