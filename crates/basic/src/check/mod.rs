//! What a machine would refuse in a listing, or stumble over.

mod accidents;
mod hints;
mod lines;
mod names;
mod paths;
mod reach;
mod verdict;

use crate::Diagnostic;
use crate::flow::MOST_STEPS;
pub use hints::explain;
pub use names::{keyword_in, significant};
pub use reach::{may_reach_fault, must_reach_fault};
pub use verdict::Verdict;

impl Verdict<'_> {
    /// All but the errors of syntax, spelling and size.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let mut warnings = [&self.accidents[..], &self.other_meanings].concat();
        lines::long_lines(self, &mut warnings);
        if self.model().is_sinclair() {
            lines::keywords_in_strings(self, &mut warnings);
        } else {
            names::check(self, &mut warnings);
        }
        if self.tree.steps.len() <= MOST_STEPS {
            paths::check(self, &mut warnings);
        }
        warnings
    }

    /// All that there is to say of the listing on this machine.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let mut all = self.spelling_faults.clone();
        all.extend(self.syntax_errors());
        all.extend(lines::too_big(self));
        all.extend(self.warnings());
        all
    }
}
