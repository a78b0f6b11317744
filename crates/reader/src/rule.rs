//! The reader decides by lists of rules. Each has a name, and an example that is its test.

/// A document, and the listing that is read from it.
#[cfg_attr(not(test), expect(dead_code))]
pub struct Example {
    pub file: &'static str,
    pub document: &'static str,
    pub listing: &'static str,
}

/// An example of a text file that may hold anything beside its listing.
pub const fn txt(document: &'static str, listing: &'static str) -> Example {
    Example {
        file: "a.txt",
        document,
        listing,
    }
}

/// An example of a file that is all program.
pub const fn bas(document: &'static str, listing: &'static str) -> Example {
    Example {
        file: "a.bas",
        document,
        listing,
    }
}

pub const fn md(document: &'static str, listing: &'static str) -> Example {
    Example {
        file: "a.md",
        document,
        listing,
    }
}

/// `decide` is a function that gives `None` where the rule does not apply.
#[cfg_attr(not(test), expect(dead_code))]
pub struct Rule<F> {
    pub name: &'static str,
    pub example: Example,
    pub decide: F,
}

#[cfg(test)]
thread_local! {
    /// The names of the rules that have decided anything.
    pub static APPLIED: std::cell::RefCell<Vec<&'static str>> = Default::default();
}

impl<F> Rule<F> {
    pub fn ask<T>(&self, call: impl FnOnce(&F) -> Option<T>) -> Option<T> {
        let decision = call(&self.decide)?;
        #[cfg(test)]
        APPLIED.with_borrow_mut(|applied| applied.push(self.name));
        Some(decision)
    }
}

/// The decision of the first rule that applies.
pub fn first<F, T>(rules: &[Rule<F>], call: impl Fn(&F) -> Option<T>) -> Option<T> {
    rules.iter().find_map(|rule| rule.ask(&call))
}
