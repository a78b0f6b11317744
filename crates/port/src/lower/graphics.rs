//! Lowers blocks, points and lines to the target's scale.

use super::expressions::asking;
use super::lowerer::Lowerer;
use crate::problem::Warning;
use crate::routines::Routine;
use crate::tree::{Expr, Op, Part, Statement, floor};

/// The width and height of Applesoft's fine graphics.
const HPLOT_DOTS: (usize, usize) = (280, 192);

/// Shrinks a position to fit, and never stretches it.
fn scaled(position: &Expr, from: usize, to: usize) -> Expr {
    let factor = ((to as f64 / from as f64).min(1.0) * 1000.0).floor() / 1000.0;
    floor(position.clone() * factor)
}

fn point(x: &Expr, y: &Expr, from: (usize, usize), to: (usize, usize)) -> [Expr; 2] {
    [scaled(x, from.0, to.0), scaled(y, from.1, to.1)]
}

impl Lowerer<'_> {
    fn block(&self, x: &Expr, y: &Expr) -> [Expr; 2] {
        point(x, y, self.meaning.profile.dots, self.target.dots)
    }

    /// The source's graphics are blocks on its text screen.
    fn has_blocks(&self) -> bool {
        !self.meaning.is_sinclair_like() && self.meaning.profile.dots.0 <= 128
    }

    /// POINT or SCRN.
    pub fn test_dot(&mut self, x: &Expr, y: &Expr) -> Option<Expr> {
        if self.context.is_kin() || !self.has_blocks() {
            return None;
        }
        let is_set = asking(Routine::IsDot, self.block(x, y));
        // With no colours to tell, the TRS-80 gives its true.
        let is_truth = self.meaning.profile.has_cells && self.meaning.profile.codes.is_none();
        Some(if is_truth { -is_set } else { is_set })
    }

    fn draw(&mut self, routine: Routine, arguments: impl IntoIterator<Item = Expr>) {
        self.warn(Warning::CoarseGraphics);
        self.push(Statement::Perform(routine, arguments.into_iter().collect()));
    }

    fn draw_block(&mut self, x: &Expr, y: &Expr, ink: Expr) {
        self.draw(Routine::Dot, self.block(x, y).into_iter().chain([ink]));
    }

    /// `points` are pairs of coordinates on a screen of `size`.
    fn draw_lines(&mut self, routine: Routine, points: &[Expr], ink: &Expr, size: (usize, usize)) {
        let own = self.target.fine_dots.unwrap_or(self.target.dots);
        let points: Vec<[Expr; 2]> = points
            .chunks_exact(2)
            .map(|at| point(&at[0], &at[1], size, own))
            .collect();
        let last = points.len() - 1;
        for at in 0..last.max(1) {
            let ends = [
                &points[at][..],
                std::slice::from_ref(ink),
                &points[last.min(at + 1)],
            ];
            self.draw(routine, ends.concat());
        }
    }

    /// Whether the statement is one of graphics that can be ported.
    pub fn graphics(&mut self, keyword: &str, parts: &[Part], values: &[Expr]) -> bool {
        let has = |word: &str| parts.contains(&Part::Word(word.into()));
        let setting = |name: &str| Expr::Variable(name.into()).with(Op::Greater, 0.0);
        let size = self.meaning.profile.dots;
        let is_fine = self.meaning.is_foreign() && !self.has_blocks() && !has("STEP");
        let ink = |at: usize| values.get(at).cloned().unwrap_or(1.0.into());
        match (keyword, values) {
            ("PLOT" | "UNPLOT", [x, y]) if self.meaning.is_sinclair_like() && size.0 <= 128 => {
                let [x, y] = [x, y].map(|own| floor(own.clone() + 0.5));
                let ink = f64::from(keyword == "PLOT").into();
                self.push(Statement::Perform(Routine::Zx81Plot, vec![x, y, ink]));
            }
            ("SET" | "RESET", [x, y, ..]) if self.has_blocks() => {
                self.draw_block(x, y, f64::from(keyword == "SET").into())
            }
            ("PLOT", [x, y]) if self.has_blocks() => self.draw_block(x, y, setting("COLOR")),
            ("HLIN" | "VLIN", [from, to, at]) => {
                let [start, end] = [from, to].map(|own| {
                    if keyword == "HLIN" {
                        self.block(own, at)
                    } else {
                        self.block(at, own)
                    }
                });
                self.draw(
                    Routine::BlockLine,
                    start.into_iter().chain([setting("COLOR")]).chain(end),
                );
            }
            ("HPLOT", _) => {
                let continues = parts.first() == Some(&Part::Word("TO".into()));
                if continues {
                    let own = self.target.fine_dots.unwrap_or(self.target.dots);
                    let end = point(&values[0], &values[1], HPLOT_DOTS, own);
                    self.draw(Routine::LineTo, [setting("HCOLOR")].into_iter().chain(end));
                }
                if !continues || values.len() > 2 {
                    self.draw_lines(Routine::Line, values, &setting("HCOLOR"), HPLOT_DOTS);
                }
            }
            ("PSET", [_, _, ..]) if is_fine => {
                self.draw_lines(Routine::Line, &values[..2], &ink(2), size)
            }
            ("PRESET", [_, _, ..]) if is_fine => {
                self.draw_lines(Routine::Line, &values[..2], &0.0.into(), size)
            }
            ("LINE", [x, y] | [x, y, _]) if is_fine => {
                let end = point(
                    x,
                    y,
                    size,
                    self.target.fine_dots.unwrap_or(self.target.dots),
                );
                self.draw(Routine::LineTo, [ink(2)].into_iter().chain(end));
            }
            ("LINE", [_, _, _, _, ..]) if is_fine => {
                let is_box = parts
                    .iter()
                    .filter(|own| **own == Part::Word(",".into()))
                    .count()
                    > 3;
                let routine = if is_box {
                    Routine::Frame
                } else {
                    Routine::Line
                };
                self.draw_lines(routine, &values[..4], &ink(4), size);
            }
            ("CIRCLE", [x, y, radius, ..]) if is_fine => {
                let points = [x, y, radius, radius].map(Expr::clone);
                self.draw_lines(Routine::Circle, &points, &1.0.into(), size);
            }
            _ => return false,
        }
        true
    }
}
