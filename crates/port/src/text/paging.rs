//! Follows the cursor's row through the program: a Sinclair must be told to scroll, and no text may
//! scroll away before the player has had time for it.

use std::collections::BTreeMap;

use typein_basic::flow::Analysis;

use super::cells::{loop_ends, turns};
use super::widths::width;
use crate::context::Context;
use crate::meaning::Family;
use crate::plan::ranges::Ranges;
use crate::routines::Routine;
use crate::tree::{Echo, Expr, Flow, Item, Print, Program, Statement};

const MOST_ROWS_AT_ONCE: usize = 8;
const USUAL_STRING: usize = 64;

/// The furthest that the cursor can be.
#[derive(Clone, Copy, Default, PartialEq)]
struct Cursor {
    row: usize,
    column: usize,
    /// The rows that have been printed since the player last had a say.
    unread: usize,
    /// The program has placed it since the screen was cleared, so rows may be printed over.
    is_placed: bool,
}

struct Rows<'a> {
    program: &'a Program,
    context: Context<'a>,
    ranges: &'a Ranges,
    intended: &'a Ranges,
    /// For each step, whether it is in a loop that prints on and on, as it did in the source.
    streams: Vec<bool>,
}

/// Which steps lie in a loop that never heeds the player, and may take more turns than `rows`.
pub fn streams(program: &Program, ranges: &Ranges, rows: usize) -> Vec<bool> {
    let flow = Flow::new(&program.steps);
    let mut heeded = vec![0];
    for statement in program.statements() {
        heeded.push(heeded[heeded.len() - 1] + usize::from(statement.heeds_player()));
    }
    let ends = loop_ends(program, &flow);
    // The logarithm of the turns of all the loops around a step, as its change from the last step.
    let mut changes = vec![0.0; flow.end() + 1];
    for (at, statement) in program.statements().enumerate() {
        let (start, end, count) = match statement {
            Statement::For(own) if let Some(end) = ends.get(&at) => (at, *end, turns(own, ranges)),
            Statement::Goto(_) | Statement::Until(_) | Statement::Wend => {
                let back = flow.successors(at).iter().copied().min().unwrap_or(at);
                (back, at, f64::INFINITY)
            }
            _ => continue,
        };
        if start <= end && heeded[start] == heeded[end + 1] {
            let weight = count.min(1e4).ln();
            changes[start] += weight;
            changes[end + 1] -= weight;
        }
    }
    let mut sum = 0.0;
    changes
        .into_iter()
        .map(|change| {
            sum += change;
            sum > (rows as f64 + 0.5).ln()
        })
        .collect()
}

/// Whether rows before this item and after it cannot be made room for at once.
fn is_boundary(item: &Item) -> bool {
    item.is_place() || matches!(item, Item::Perform(..) | Item::ClearScreen)
}

impl Rows<'_> {
    fn last_row(&self) -> usize {
        self.context.target.rows() - 1
    }

    fn place(&self, expr: &Expr, last: usize) -> usize {
        self.intended.of(expr).high.clamp(0.0, last as f64) as usize
    }

    fn advance(&self, item: &Item, print: &Print, is_counted: bool, cursor: &mut Cursor) {
        let columns = self.context.target.columns();
        let (rows, column) = match item {
            Item::ClearScreen => return *cursor = Cursor::default(),
            Item::NewLine | Item::Perform(Routine::NewRow, _) => (1, 0),
            Item::Perform(Routine::SayLine, _) => (3, 0),
            Item::Perform(Routine::Say | Routine::Spell | Routine::Zone | Routine::Reserve, _) => {
                (2, columns)
            }
            Item::At(row, column) => {
                cursor.row = self.place(row, self.last_row());
                (0, self.place(column, columns - 1))
            }
            _ if item.is_place() => {
                cursor.row = self.last_row();
                // Text that was placed on a screen no wider is taken to fit its row.
                let fits = self.context.meaning.columns <= columns;
                (0, if fits { 1 } else { columns - 1 })
            }
            _ if print.is_fitted => (0, columns),
            _ => {
                let length = match item {
                    Item::Tab(column) if cursor.column == 0 => self.place(column, columns - 1),
                    Item::Tab(_) => columns,
                    Item::Comma => columns / 2,
                    _ => width(item, self.ranges, self.context)
                        .map_or(0, |own| own.most.min(USUAL_STRING)),
                };
                let end = cursor.column + length.max(item.text().map_or(0, <[_]>::len));
                (end.saturating_sub(1) / columns, end.min(columns))
            }
        };
        cursor.row += rows;
        cursor.column = column;
        cursor.is_placed |= item.is_place();
        if is_counted && !cursor.is_placed && (print.is_fitted || *item == Item::NewLine) {
            cursor.unread = (cursor.unread + rows).min(self.last_row() + 1);
        }
    }

    /// Where the cursor can be once room has been made for all that has been printed.
    fn settle(&self, cursor: &mut Cursor) {
        let may_be_below = cursor.is_placed || !self.context.flows();
        cursor.row = cursor.row.min(self.last_row() + usize::from(may_be_below));
    }

    /// The rows that a PRINT may go down by before its last character.
    fn depth(&self, print: &Print, from: Cursor) -> usize {
        let mut cursor = Cursor { row: 0, ..from };
        let count = print.items.len() - usize::from(print.ends_line());
        for item in print.items[..count]
            .iter()
            .take_while(|own| !own.is_place())
        {
            self.advance(item, print, false, &mut cursor);
        }
        cursor.row
    }

    /// Makes room for the rows of some PRINTs that follow each other, a few at a time.
    fn make_room(
        &self,
        run: &mut [(usize, Print)],
        mut cursor: Cursor,
        pages: bool,
        scrolls: bool,
    ) {
        let all: Vec<Item> = run.iter().flat_map(|own| own.1.items.clone()).collect();
        let mut rest = &all[..];
        let mut allowed = None;
        for (at, print) in run {
            let items = std::mem::take(&mut print.items);
            // The subroutines count every row that they end.
            if pages
                && self.streams[*at]
                && items.iter().any(|own| matches!(own, Item::Perform(..)))
            {
                print
                    .items
                    .push(Item::Perform(Routine::TurnPage, Vec::new()));
            }
            for mut item in items {
                let is_counted = pages && !self.streams[*at] && !cursor.is_placed;
                if is_boundary(&item) {
                    allowed = None;
                } else if allowed.is_none() {
                    let ahead = rest.iter().take_while(|own| !is_boundary(own));
                    let rows = ahead.clone().filter(|own| **own == Item::NewLine).count();
                    let stays = cursor.is_placed
                        && ahead.take(2 * MOST_ROWS_AT_ONCE).last() == Some(&Item::NewLine);
                    let rows = rows.min(MOST_ROWS_AT_ONCE) - usize::from(stays);
                    let is_counted = is_counted && rows > 0;
                    if is_counted && cursor.column > 0 {
                        if item == Item::NewLine {
                            item = Item::Perform(Routine::NewRow, Vec::new());
                        }
                    } else if is_counted || scrolls && cursor.row + rows > self.last_row() {
                        print.items.push(Item::Room { rows, is_counted });
                        allowed = Some(rows);
                    }
                }
                if item == Item::NewLine {
                    allowed = allowed.filter(|rows| *rows > 1).map(|rows| rows - 1);
                }
                let turns_page = pages && item == Item::ClearScreen;
                self.advance(&item, print, false, &mut cursor);
                self.settle(&mut cursor);
                print.items.push(item);
                print
                    .items
                    .extend(turns_page.then(|| Item::Perform(Routine::TurnPage, Vec::new())));
                rest = &rest[1..];
            }
        }
    }
}

impl Analysis for Rows<'_> {
    type State = Cursor;

    fn step(&self, at: usize, _: usize, cursor: &mut Cursor) {
        let statement = &self.program.steps[at].statement;
        match statement {
            Statement::Print(print) if !print.is_for_printer => {
                print
                    .items
                    .iter()
                    .for_each(|item| self.advance(item, print, !self.streams[at], cursor));
            }
            Statement::Input(input)
                if input.echo != Echo::Native || !self.context.target.is_sinclair() =>
            {
                cursor.row += 2 * input.targets.len();
                cursor.column = 0;
            }
            _ if statement.clears_screen() => *cursor = Cursor::default(),
            _ => {}
        }
        if statement.heeds_player() {
            cursor.unread = 0;
        }
        self.settle(cursor);
    }

    fn join(&self, cursor: &mut Cursor, other: &Cursor) {
        *cursor = Cursor {
            row: cursor.row.max(other.row),
            column: cursor.column.max(other.column),
            unread: cursor.unread.max(other.unread),
            is_placed: cursor.is_placed || other.is_placed,
        };
    }
}

/// Gives the rows of a page, or 0 if the program never needs to wait.
pub fn make_room(
    program: &mut Program,
    context: Context,
    ranges: &Ranges,
    intended: &Ranges,
) -> usize {
    let (meaning, target) = (context.meaning, context.target);
    let streams = streams(program, intended, meaning.profile.rows);
    let rows = Rows {
        program,
        context,
        ranges,
        intended,
        streams,
    };
    let cursors = Flow::new(&program.steps).solve(&rows, Cursor::default());
    let scrolls_itself = program.statements().any(|own| *own == Statement::Scroll);
    let stops_as_at_home =
        meaning.family == Family::Sinclair && (meaning.zx81_codes || context.is_at_home());
    let scrolls = target.fills_up && !scrolls_itself && !stops_as_at_home;
    // One row is kept for the cursor, and one for the row that a subroutine ends before it counts.
    let page = target.rows() - 2;
    let is_smaller = context.flows() || meaning.profile.rows > target.rows() + 2;
    let pages =
        is_smaller && !scrolls_itself && cursors.iter().flatten().any(|own| own.unread > page);

    let runs_on = program.runs_on();
    let mut runs: Vec<Vec<(usize, Print)>> = Vec::new();
    let mut added: BTreeMap<usize, Vec<Statement>> = BTreeMap::new();
    let mut is_open = false;
    for (at, statement) in program.statements().enumerate() {
        let cursor = cursors[at].unwrap_or_default();
        is_open &= runs_on[at] && (statement.is_idle() || statement.print().is_some());
        let room = |rows: usize| Item::Room {
            rows: rows.min(MOST_ROWS_AT_ONCE),
            is_counted: false,
        };
        let is_checked = matches!(statement, Statement::Input(own) if own.echo == Echo::Checked);
        match statement {
            Statement::Print(print) if print.is_for_printer => is_open = false,
            Statement::Print(print) => {
                let mut print = Print {
                    starts_line: cursor.column == 0,
                    ..print.clone()
                };
                let depth = rows.depth(&print, cursor);
                if !context.flows()
                    && scrolls
                    && cursor.row + depth > rows.last_row()
                    && !print.items.first().is_some_and(Item::is_place)
                {
                    print.items.insert(0, room(depth));
                }
                match runs.last_mut().filter(|_| is_open) {
                    Some(run) => run.push((at, print)),
                    None => runs.push(vec![(at, print)]),
                }
                is_open = true;
            }
            Statement::Input(input) if input.echo != Echo::Native => {
                let depth = usize::from(!is_checked) * input.targets.len();
                if scrolls && cursor.row + depth > rows.last_row() {
                    added
                        .entry(at)
                        .or_default()
                        .push(Statement::printing(vec![room(depth)]));
                }
            }
            _ => {}
        }
        let turns_page = statement.heeds_player() && !is_checked
            || statement.clears_screen() && statement.print().is_none();
        if pages && turns_page && cursor.unread > 0 {
            added
                .entry(at)
                .or_default()
                .push(Statement::Perform(Routine::TurnPage, Vec::new()));
        }
    }
    for run in runs.iter_mut().filter(|_| pages || context.flows()) {
        let cursor = cursors[run[0].0].unwrap_or_default();
        rows.make_room(run, cursor, pages, scrolls);
    }
    for (at, print) in runs.into_iter().flatten() {
        program.steps[at].statement = Statement::Print(print);
    }
    program.insert(added);
    if pages { page } else { 0 }
}
