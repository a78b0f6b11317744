//! Takes each row through typography, other tools' directives and cleaning, to the gatherer.

use crate::cleaning::{Setting, clean};
use crate::directives::{Directives, Taken};
use crate::excerpt::Excerpt;
use crate::gather::{Gatherer, MOST_LINES, Manner};
use crate::judge::numbered;
use crate::markup::Rows;
use crate::problem::Problem;
use crate::row::Row;
use crate::typography::as_typed;

pub struct Feed {
    pub gatherer: Gatherer,
    pub directives: Directives,
    /// The rows that are not blank, in case they have no numbers; `None` if there are too many.
    pub rows: Option<Vec<Excerpt>>,
    is_plain: bool,
    is_markdown: bool,
    last_number: u32,
}

impl Feed {
    pub fn new(manner: Manner, is_markdown: bool) -> Self {
        Self {
            gatherer: Gatherer::new(manner),
            directives: Directives::default(),
            rows: Some(Vec::new()),
            is_plain: manner.is_plain,
            is_markdown,
            last_number: 0,
        }
    }
}

impl Rows for Feed {
    fn row(&mut self, row: Excerpt, is_code: bool) {
        let row = as_typed(&row);
        if row.trim().is_empty() {
            return self.gatherer.blank();
        }
        match self.directives.take(&row, self.is_plain) {
            Taken::No => {}
            Taken::Yes => return self.gatherer.blank(),
            Taken::Unreadable => {
                return self
                    .gatherer
                    .complain(Problem::UnreadVariable, row.in_file(0..row.len()));
            }
        }
        let setting = Setting {
            is_plain: self.is_plain,
            is_markdown: self.is_markdown && !is_code,
            is_in_listing: self.gatherer.is_in_listing(),
            last_number: self.last_number,
        };
        self.last_number = numbered(&row).map_or(self.last_number, |(number, _)| number);
        let row = clean(row, setting);
        self.rows.take_if(|rows| rows.len() > 2 * MOST_LINES);
        if let Some(rows) = &mut self.rows {
            rows.push(row.clone());
        }
        self.gatherer.row(Row::new(row));
    }

    fn edge(&mut self, language: &str) {
        self.gatherer.prose(language);
    }

    fn is_in_listing(&self) -> bool {
        self.gatherer.is_in_listing()
    }
}
