//! The answers to "which BASIC is this?".

use std::fmt;

use typein_model::Model;

use crate::{LabelKind, Source};

/// Why a listing is taken to be in one BASIC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// The user says so.
    Told,
    Label(LabelKind),
    Escapes,
    Addresses,
    Words,
    /// A word or an address in this line, which none of the four machines has.
    Line(u32),
    /// Of the machines that take it, the text names this one first.
    Named,
    /// No other machine takes it as it is.
    OnlyFit,
    /// Several machines take it, and this one's screen and habits suit it best.
    Style,
    /// Its text is laid out for a wider screen than the machines have that would take it.
    Width,
    /// No machine takes it.
    Nearest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attribution {
    pub source: Source,
    pub evidence: Evidence,
}

/// A clause that can follow the name of the machine or of the BASIC.
impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Told => f.write_str("as you say"),
            Self::Label(kind) => write!(f, "as {kind} says"),
            Self::Escapes => f.write_str("whose escapes the listing uses"),
            Self::Addresses => f.write_str("whose addresses the listing uses"),
            Self::Words => f.write_str("whose keywords the listing uses"),
            Self::Line(number) => write!(f, "as line {number} shows"),
            Self::Named => f.write_str("which the text names first"),
            Self::OnlyFit => f.write_str("the only one whose BASIC this is"),
            Self::Style => f.write_str("which suits it best of those that take it"),
            Self::Width => f.write_str("laid out for a wide screen"),
            Self::Nearest => f.write_str("the nearest to this listing"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Sinclair,
    Microsoft,
    Bbc,
    /// Said to be a Sinclair's, or partly so, but with forms from elsewhere.
    Mixed,
}

/// What a listing's words mean.
#[derive(Clone, Debug)]
pub struct Identity {
    pub source: Source,
    pub evidence: Evidence,
    pub family: Family,
    /// The machine whose addresses, graphics and control codes it uses.
    pub home: Option<Model>,
    /// The home machine takes it as it is.
    pub is_native: bool,
    /// It counts as Sinclair BASIC where the families differ in silence: loops, rounding and pace.
    pub leans_sinclair: bool,
    pub zx81_codes: bool,
    /// A number is printed with a space on each side.
    pub pads_numbers: bool,
}

impl Identity {
    /// Of a listing that `model` takes as it is.
    pub fn native(model: Model, evidence: Evidence) -> Self {
        let is_sinclair = model.is_sinclair();
        Self {
            source: Source::Machine(model),
            evidence,
            family: if is_sinclair {
                Family::Sinclair
            } else {
                Family::Microsoft
            },
            home: Some(model),
            is_native: true,
            leans_sinclair: is_sinclair,
            zx81_codes: model == Model::Zx81,
            pads_numbers: !is_sinclair,
        }
    }

    /// True is 1, and AND, OR and NOT work on truth, not on bits.
    pub fn sinclair_logic(&self) -> bool {
        matches!(self.family, Family::Sinclair | Family::Mixed)
    }

    /// INKEY$ gives a key for as long as it is down.
    pub fn holds_keys(&self) -> bool {
        self.family != Family::Microsoft
    }

    /// What is typed to INPUT stays on the screen.
    pub fn echoes(&self) -> bool {
        !self.sinclair_logic()
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.source {
            _ if self.family == Family::Mixed => {
                f.write_str("a mixture of Sinclair and other BASICs")
            }
            Source::Machine(_) if !self.is_native => Source::Microsoft.fmt(f),
            source => source.fmt(f),
        }
    }
}
