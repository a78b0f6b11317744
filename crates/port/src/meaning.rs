//! What the source's words mean, from which BASIC it is and from its row in the table of sources.

use typein_basic::Source;
pub use typein_basic::identify::Family;
use typein_basic::identify::{Evidence, Identity};
use typein_basic::syntax::sources::Profile;
use typein_basic::syntax::{Tree, written_width};
use typein_model::Model;

/// Text for a screen no wider than this is never taken for a terminal's.
const NARROW_SCREEN: usize = 32;
const USUAL_SCREEN: usize = 40;

#[derive(Clone)]
pub struct Meaning {
    pub source: Source,
    pub profile: &'static Profile,
    pub family: Family,
    /// The machine whose addresses, graphics and control codes it uses.
    pub home: Option<Model>,
    /// The home machine takes it as it is.
    pub is_native: bool,
    /// The user or the document names its BASIC, or its escapes or addresses show it.
    pub is_certain: bool,
    /// It counts as Sinclair BASIC where the two families differ in silence.
    pub leans_sinclair: bool,
    pub zx81_codes: bool,
    pub pads_numbers: bool,
    /// The width of the screen that its text was laid out for.
    pub columns: usize,
    /// Its text shows a screen that is wider than any of the four.
    pub is_wide: bool,
}

impl Meaning {
    pub fn new(identity: &Identity, tree: &Tree) -> Self {
        let source = identity.source;
        let profile = source.profile();

        let measured = written_width(tree).filter(|width| *width > NARROW_SCREEN);
        let columns = match (identity.family, source) {
            _ if identity.is_native => profile.columns,
            (Family::Mixed, _) => measured.unwrap_or(NARROW_SCREEN),
            (_, Source::Machine(_)) => measured.unwrap_or(profile.columns),
            _ => measured
                .unwrap_or(USUAL_SCREEN)
                .min(profile.columns.max(NARROW_SCREEN)),
        };
        Self {
            source,
            profile,
            family: identity.family,
            home: identity.home,
            is_native: identity.is_native,
            is_certain: matches!(
                identity.evidence,
                Evidence::Told | Evidence::Label(_) | Evidence::Escapes | Evidence::Addresses
            ),
            leans_sinclair: identity.leans_sinclair,
            zx81_codes: identity.zx81_codes,
            pads_numbers: identity.pads_numbers,
            columns,
            is_wide: measured.is_some() && !identity.is_native,
        }
    }

    /// It is for a known machine that is none of the four.
    pub fn is_foreign(&self) -> bool {
        !matches!(self.source, Source::Machine(_) | Source::Microsoft)
    }

    /// The rows and columns in which it places text.
    pub fn screen(&self) -> (usize, usize) {
        match self.source {
            Source::Microsoft => (32, 80),
            _ if self.family == Family::Mixed && !self.leans_sinclair => (32, 80),
            _ => (self.profile.rows, self.profile.columns),
        }
    }

    /// Sinclair BASIC, or a mixture under a Sinclair's name.
    pub fn is_sinclair_like(&self) -> bool {
        matches!(self.family, Family::Sinclair | Family::Mixed)
    }

    /// A trait of the source's row, which a mixture has only if it leans to the Sinclairs.
    fn has(&self, is_in_row: bool) -> bool {
        if self.is_sinclair_like() {
            self.leans_sinclair
        } else {
            is_in_row
        }
    }

    /// True is 1, and AND, OR and NOT work on truth, not on bits.
    pub fn true_is_one(&self) -> bool {
        self.is_sinclair_like() || self.profile.true_is_one
    }

    /// Subscripts and counts are rounded, not cut.
    pub fn rounds(&self) -> bool {
        self.has(self.profile.rounds)
    }

    /// A FOR that starts past its limit does not run at all.
    pub fn skips_loops(&self) -> bool {
        self.has(self.profile.skips_loops)
    }

    /// INKEY$ gives a key for as long as it is down.
    pub fn holds_keys(&self) -> bool {
        self.family != Family::Microsoft
    }

    /// The time of one turn of an empty FOR loop.
    pub fn turn_milliseconds(&self) -> f64 {
        let source = match self.home {
            _ if self.family == Family::Mixed && !self.leans_sinclair => Source::Microsoft,
            Some(home) => Source::Machine(home),
            None => self.source,
        };
        source.profile().turn_milliseconds
    }
}
