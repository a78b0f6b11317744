//! The two ends of a port, and what follows from setting one beside the other.

use crate::meaning::Meaning;
use crate::target::Target;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub meaning: &'a Meaning,
    pub target: &'static Target,
}

impl Context<'_> {
    /// The listing's addresses, graphics and control codes are the target's own.
    pub fn is_at_home(self) -> bool {
        self.meaning.home == Some(self.target.model)
    }

    /// The source's screen, blocks and notes are just like the target's.
    pub fn is_kin(self) -> bool {
        self.is_at_home() || self.target.is_kin(self.meaning.profile)
    }

    /// The text must be laid out anew, for a narrower screen.
    pub fn flows(self) -> bool {
        self.meaning.columns > self.target.columns()
    }

    /// The listing has no machine among the four, so a port that stops at what cannot be ported is
    /// better than none.
    pub fn is_lenient(self) -> bool {
        self.meaning.home.is_none()
    }
}
