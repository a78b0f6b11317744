//! The few controls that the window is made of.

use super::{ACCENT, EDGE, FAINT, GROUND, QUIET, RAISED, TEXT};
use crate::action::Action;
use crate::paint::{Align, Canvas, Rect, Style};

pub const LABEL: Style = Style::plain(14.0, TEXT);
pub const SMALL: Style = Style::plain(13.0, QUIET);
pub const CODE: Style = Style::code(13.0, TEXT);
pub const ROW_HEIGHT: f32 = 18.0;

/// Text that scrolls.
#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    Notice,
    Listing,
    Variables,
    Output,
}

/// Where things were when the window was last drawn.
#[derive(Default)]
pub struct Spots {
    /// The topmost last.
    actions: Vec<(Rect, Action)>,
    /// Each with the first row that shows.
    panes: Vec<(Rect, Pane, usize)>,
}

impl Spots {
    pub fn action_at(&self, pointer: Option<(f32, f32)>) -> Option<Action> {
        self.actions
            .iter()
            .rfind(|(rect, _)| pointer.is_some_and(|at| rect.contains(at)))
            .map(|(_, action)| *action)
    }

    pub fn pane_at(&self, pointer: Option<(f32, f32)>) -> Option<Pane> {
        self.panes
            .iter()
            .find(|(rect, ..)| pointer.is_some_and(|at| rect.contains(at)))
            .map(|(_, pane, _)| *pane)
    }

    pub fn first_row(&self, pane: Pane) -> usize {
        self.panes
            .iter()
            .find(|(_, own, _)| *own == pane)
            .map_or(0, |(.., first)| *first)
    }
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub pointer: Option<(f32, f32)>,
    pub spots: Spots,
}

/// Breaks a line into rows of at most `columns` characters, at spaces where it can.
pub fn wrapped(line: &str, columns: usize) -> Vec<String> {
    let (mut rows, mut rest) = (Vec::new(), line);
    while let Some((limit, _)) = rest.char_indices().nth(columns.max(1)) {
        let end = rest[..limit]
            .rfind(' ')
            .filter(|at| *at > limit / 2)
            .map_or(limit, |at| at + 1);
        rows.push(rest[..end].into());
        rest = &rest[end..];
    }
    rows.push(rest.into());
    rows
}

impl<'a> Ui<'a> {
    pub fn new(canvas: &'a mut Canvas, pointer: Option<(f32, f32)>) -> Self {
        Self {
            canvas,
            pointer,
            spots: Spots::default(),
        }
    }

    pub fn is_over(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }

    pub fn spot(&mut self, rect: Rect, action: Action) {
        self.spots.actions.push((rect, action));
    }

    /// Nothing that has been drawn so far can be clicked.
    pub fn cover(&mut self) {
        self.canvas.dim();
        self.spots = Spots::default();
    }

    pub fn button_width(&mut self, label: &str, key: &str) -> f32 {
        let key_width = if key.is_empty() {
            0.0
        } else {
            self.canvas.text_width(key, SMALL) + 10.0
        };
        self.canvas.text_width(label, LABEL) + key_width + 24.0
    }

    /// Takes a button off the left of a row.
    pub fn button(&mut self, row: &mut Rect, label: &str, key: &str, action: Action) {
        let rect = row.cut_left(self.button_width(label, key));
        row.cut_left(8.0);
        self.canvas.framed(
            rect,
            6.0,
            RAISED,
            if self.is_over(rect) { ACCENT } else { EDGE },
        );
        let mut inside = rect.inset(12.0, 0.0);
        let width = self.canvas.text_width(label, LABEL);
        self.canvas.text(inside.cut_left(width), label, LABEL);
        self.canvas.text(inside, key, SMALL.aligned(Align::Right));
        self.spot(rect, action);
    }

    /// How many characters of code fit across.
    pub fn columns(&mut self, width: f32) -> usize {
        (width / self.canvas.text_width("0", CODE)) as usize
    }

    /// A line being typed, or a hint while there is none. Its end is kept in view.
    pub fn field(&mut self, rect: Rect, text: &str, hint: &str, has_keys: bool) {
        self.canvas
            .framed(rect, 6.0, GROUND, if has_keys { ACCENT } else { EDGE });
        let mut inside = rect.inset(10.0, 0.0);
        let hidden = (text.chars().count() + 1).saturating_sub(self.columns(inside.width));
        let shown: String = text.chars().skip(hidden).collect();
        let width = self.canvas.text_width(&shown, CODE);
        self.canvas.text(inside.cut_left(width), &shown, CODE);
        if has_keys {
            self.canvas
                .fill(inside.cut_left(6.0).centred(2.0, 16.0), ACCENT);
        }
        if text.is_empty() {
            self.canvas.text(inside, hint, SMALL);
        }
    }

    /// Lays out as many of `count` rows as fit, from about `first`, with a scroll bar if they are not all.
    pub fn rows(
        &mut self,
        rect: Rect,
        pane: Pane,
        count: usize,
        first: usize,
    ) -> Vec<(usize, Rect)> {
        let fitting = ((rect.height + 0.5) / ROW_HEIGHT) as usize;
        let first = first.min(count.saturating_sub(fitting));
        self.spots.panes.push((rect, pane, first));
        if count > fitting {
            let length = (rect.height * fitting as f32 / count as f32)
                .max(16.0)
                .min(rect.height);
            let top = rect.y + (rect.height - length) * first as f32 / (count - fitting) as f32;
            self.canvas
                .rounded(Rect::new(rect.right() + 3.0, top, 4.0, length), 2.0, FAINT);
        }
        let mut rest = rect;
        (first..count)
            .take(fitting)
            .map(|index| (index, rest.cut_top(ROW_HEIGHT)))
            .collect()
    }
}
