//! Faults, and where they are.

use std::fmt;
use std::rc::Rc;

const MOST_SHOWN: usize = 100;

/// A line of a source file.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: Rc<str>,
    pub line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Every fault found, each as `file:line: cause`.
#[derive(Debug, Default)]
pub struct Errors(Vec<String>);

impl Errors {
    pub(crate) fn add(&mut self, place: &Place, cause: impl fmt::Display) {
        self.0.push(format!("{place}: {cause}"));
    }

    pub(crate) fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() {
            Ok(value)
        } else {
            Err(self)
        }
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0[..self.0.len().min(MOST_SHOWN)].join("\n"))?;
        match self.0.len().saturating_sub(MOST_SHOWN) {
            0 => Ok(()),
            rest => write!(f, "\nand {rest} more"),
        }
    }
}

impl std::error::Error for Errors {}

/// A result whose error is a cause that still lacks its place.
pub type Outcome<T> = Result<T, String>;
