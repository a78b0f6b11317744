//! Lowers PRINT.

use typein_basic::syntax::{self, Item as Source, grammar::COLOURS};

use super::lowerer::Lowerer;
use crate::problem::{Omission, Refusal, Warning};
use crate::target::Placing;
use crate::tree::{Expr, Item, Print, SPACE, Statement, floor};

/// The width of the screen that PRINT@ counts on, where nothing tells it.
const USUAL_CELLS_A_ROW: usize = 32;
/// A Spectrum's streams up to this one are its screen.
const LAST_SCREEN_STREAM: f64 = 2.0;

impl Lowerer<'_> {
    pub fn print(&mut self, source: &[Source]) {
        let stays = match source.last() {
            Some(Source::Semicolon | Source::Comma | Source::NewLine) => true,
            Some(Source::Tab(_) | Source::Spaces(_)) => !self.meaning.leans_sinclair,
            _ => false,
        };
        let mut print = Print::default();
        let using = source
            .iter()
            .position(|own| matches!(own, Source::Control("USING", _)));
        let (plain, formatted) = source.split_at(using.unwrap_or(source.len()));
        for item in plain {
            match item {
                Source::Control("LPRINT", _) if self.target.is_sinclair() => {
                    print.is_for_printer = true
                }
                Source::Control("LPRINT", _) => self.warn(Warning::Printer),
                _ => print.items.extend(self.item(item)),
            }
        }
        if let [Source::Control(_, format), rest @ ..] = formatted {
            let values = rest.iter().flat_map(Source::expressions);
            let values = self.all(values);
            self.using(format, values, &mut print);
        }
        print.items.extend((!stays).then_some(Item::NewLine));
        self.push(Statement::Print(print));
    }

    pub fn item(&mut self, item: &Source) -> Option<Item> {
        Some(match item {
            Source::Semicolon | Source::Read(_) => return None,
            Source::Comma => Item::Comma,
            Source::NewLine => Item::NewLine,
            Source::Value(value) => Item::Value(self.expr(value)),
            Source::At(row, column) => Item::At(self.expr(row), self.expr(column)),
            Source::Cell(cell) => self.cell(cell),
            Source::Tab(column) => match self.expr(column) {
                column if column.constant() == Some(0.0) => Item::Tab(column),
                column if self.meaning.profile.first_column == 0 => Item::Tab(column),
                column => Item::Tab(column - 1.0),
            },
            Source::Spaces(count) => match count.constant() {
                Some(count @ 0.0..=80.0) => Item::Value(Expr::Text(vec![SPACE; count as usize])),
                _ => Item::Spaces(self.expr(count)),
            },
            Source::Control(keyword, value) => return self.control(keyword, value),
        })
    }

    fn cell(&mut self, cell: &syntax::Expr) -> Item {
        let profile = self.meaning.profile;
        let width = if profile.has_cells {
            profile.columns
        } else {
            USUAL_CELLS_A_ROW
        };
        let cell = self.expr(cell);
        if self.target.placing == Placing::Cell && width == self.target.columns() {
            return Item::Cell(cell);
        }
        let cell = self.repeatable(cell);
        let row = floor(cell.clone().over(width));
        Item::At(row.clone(), cell - row * width)
    }

    fn control(&mut self, keyword: &'static str, value: &syntax::Expr) -> Option<Item> {
        let is_colour = COLOURS.contains(&keyword);
        let is_screen = self.meaning.leans_sinclair
            && value
                .constant()
                .is_some_and(|own| own <= LAST_SCREEN_STREAM);
        match keyword {
            _ if is_colour && self.target.has_statement(keyword) => {
                return Some(Item::Native(keyword, self.expr(value)));
            }
            _ if is_colour => self.leave_out(Omission::Colour),
            _ if self.context.is_at_home()
                && self.target.is_sinclair()
                && self.target.has_colons =>
            {
                return Some(Item::Native(keyword, self.expr(value)));
            }
            _ if is_screen => self.warn(Warning::BottomRows),
            _ => self.refuse(Refusal::Unlike("PRINT #")),
        }
        None
    }
}
