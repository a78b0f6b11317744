//! Weighs what a listing shows against what its document says.

use typein_model::Model::{self, Coco, Spectrum, Vic20, Zx81};

use super::identity::{Attribution, Evidence};
use super::marks::{addresses, shows_bbc};
use super::style;
use super::survey::Survey;
use crate::spelling::is_in_small_letters;
use crate::syntax::foreign_source;
use crate::{Code, Diagnostic, Label, LabelKind, Source};

/// What each kind of evidence weighs. A passing mention yields to a machine's own words; a heading
/// only to its addresses or escapes.
const NAMED: usize = 1;
const FITS_BUT_FOR_SLIPS: usize = 3;
const FITS: usize = 4;
const REMARK: usize = 5;
const FAMILY_WORDS: usize = 6;
const WORDS: usize = 8;
const FILE_NAME: usize = 11;
const HEADING: usize = 13;
const HARDWARE: usize = 10;
const FORMAT: usize = 100;
/// Each further address or escape adds one, up to this many.
const MOST_COUNTED: usize = 5;

fn by(source: Source, evidence: Evidence) -> Attribution {
    Attribution { source, evidence }
}

impl Survey<'_> {
    /// The BASIC that the listing is written in.
    pub fn attribute(&self) -> Attribution {
        if let Some(source) = self.request.from {
            return by(source, Evidence::Told);
        }
        let weighed = self.preferred().map(|model| (model, self.weigh(model)));
        let heaviest = weighed.into_iter().rev().max_by_key(|(_, own)| own.0);
        let (model, (weight, evidence)) = heaviest.expect("there are four");
        if let Some(foreign) = self.foreign(model) {
            return foreign;
        }
        let is_generic = !self.claims(model);
        if weight <= NAMED && is_generic {
            return self.unclaimed();
        }
        if is_generic && self.is_too_wide_for(model) {
            return by(Source::Microsoft, Evidence::Width);
        }
        let is_for_sinclair = self.request.model.is_some_and(Model::is_sinclair);
        if is_generic && evidence == Evidence::Style && is_for_sinclair && !model.is_sinclair() {
            return by(Source::Microsoft, Evidence::Nearest);
        }
        let fitting = Model::ALL.into_iter().filter(|&own| self.fits(own));
        let evidence = match (evidence, fitting.count()) {
            (Evidence::Style, 1) if self.fits(model) => Evidence::OnlyFit,
            (Evidence::Style, _) if !self.fits(model) => Evidence::Nearest,
            _ => evidence,
        };
        by(Source::Machine(model), evidence)
    }

    fn label_for(&self, source: Source) -> Option<LabelKind> {
        let label = self.mentions.label.filter(|label| label.source == source);
        label.map(|label| label.kind)
    }

    /// The weight of all that speaks for a machine, and the weightiest part.
    fn weigh(&self, model: Model) -> (usize, Evidence) {
        let source = Source::Machine(model);
        let marks = self.marks(model);
        let fit = match (self.fits(model), self.fits_but_for_slips(model)) {
            (true, _) => FITS,
            _ if self.only_lacks_quotes_on(model) => FITS,
            (_, true) => FITS_BUT_FOR_SLIPS,
            _ => 0,
        };
        let label = self.label_for(source).map(|kind| {
            let weight = match kind {
                LabelKind::Extension | LabelKind::Format => FORMAT,
                LabelKind::FileName if fit > 0 => HEADING + HARDWARE,
                LabelKind::FileName => FILE_NAME,
                LabelKind::Heading => HEADING,
                LabelKind::Remark => REMARK,
            };
            (weight, Evidence::Label(kind))
        });
        // Numbers and signs may be another machine's by chance, unless this one can read the
        // listing.
        let is_readable = fit > 0 || !Model::ALL.into_iter().any(|own| self.fits(own));
        let hardware = |count: usize| {
            let weight = if fit > 0 {
                HARDWARE + count.min(MOST_COUNTED)
            } else {
                FITS
            };
            if count > 0 && is_readable { weight } else { 0 }
        };
        let mut named = self.mentions.named.iter();
        let first_named = named.find(|own| matches!(own, Source::Machine(own) if self.fits(*own)));
        let parts = [
            (
                usize::from(first_named == Some(&source)) * NAMED,
                Evidence::Named,
            ),
            (
                usize::from(marks.has_family_words) * FAMILY_WORDS,
                Evidence::Words,
            ),
            (usize::from(marks.has_words) * WORDS, Evidence::Words),
            (hardware(marks.escapes), Evidence::Escapes),
            (hardware(marks.addresses), Evidence::Addresses),
        ];
        let parts = parts.into_iter().chain(label).filter(|part| part.0 > 0);
        let weightiest = parts.clone().max_by_key(|part| part.0);
        let weight = fit + parts.map(|part| part.0).sum::<usize>();
        (weight, weightiest.map_or(Evidence::Style, |part| part.1))
    }

    /// The machines in the order in which they win a tie.
    fn preferred(&self) -> [Model; 4] {
        let tree = &self.verdict(Spectrum).tree;
        let fits_microsoft = self.fits(Coco) || self.fits(Vic20);
        let is_unset = |own: &Diagnostic| own.code == Code::UnsetVariable;
        let leans_microsoft = fits_microsoft
            && (!self.fits(Spectrum)
                || style::counts_on_padding(tree)
                || self.verdict(Spectrum).warnings().iter().any(is_unset));
        let is_petcat = is_in_small_letters(self.listing.texts()) && !self.is_too_wide_for(Vic20);
        let mut order = match (leans_microsoft, is_petcat) {
            (true, true) => [Vic20, Coco, Spectrum, Zx81],
            (true, false) => [Coco, Vic20, Spectrum, Zx81],
            _ if !fits_microsoft && self.leans_zx81() => [Zx81, Spectrum, Coco, Vic20],
            _ => [Spectrum, Zx81, Coco, Vic20],
        };
        let is_asked =
            |model: &Model| self.request.model == Some(*model) && self.is_at_home_on(*model);
        order.sort_by_key(|model| !is_asked(model));
        order
    }

    fn leans_zx81(&self) -> bool {
        let faults = |model| self.verdict(model).tree.faults.len();
        let tree = &self.verdict(Spectrum).tree;
        faults(Zx81) <= faults(Spectrum) && style::leans_zx81(self.listing, tree)
    }

    fn is_at_home_on(&self, model: Model) -> bool {
        self.verdict(model)
            .fits_but_for(&[Code::Character, Code::Quote])
            || self.fits_but_for_slips(model)
    }

    /// On the machine that was asked for, an open string is a slip, not a sign of Microsoft BASIC.
    fn only_lacks_quotes_on(&self, model: Model) -> bool {
        self.request.model == Some(model) && self.verdict(model).fits_but_for(&[Code::Quote])
    }

    /// Of a listing that no machine takes, and that shows none of them.
    fn unclaimed(&self) -> Attribution {
        let mut ours = self
            .mentions
            .named
            .iter()
            .filter(|own| matches!(own, Source::Machine(_)));
        match ours.next() {
            Some(first) => by(*first, Evidence::Named),
            None => by(Source::Microsoft, Evidence::Nearest),
        }
    }

    /// A BASIC beyond the four, if more speaks for it than for `best` of those.
    fn foreign(&self, best: Model) -> Option<Attribution> {
        let marks = self.marks(best);
        let fits = self.fits(best) || self.fits_but_for_slips(best);
        let label = self.label_for(Source::Machine(best));
        if label.is_some_and(|kind| kind != LabelKind::Remark) || fits && marks.addresses > 0 {
            return None;
        }
        let shown = foreign_source(self.book());
        if let Some(Label { source, kind }) = self.mentions.label
            && !matches!(source, Source::Machine(_))
            && (kind != LabelKind::Remark || !fits)
            // Its own lines say more: that it needs a port, even if a machine takes it.
            && shown.as_ref().is_none_or(|own| own.0 != source)
        {
            return Some(by(source, Evidence::Label(kind)));
        }
        let Some((source, sign)) = shown else {
            return self.commodore_screen(best).or_else(|| self.bbc(best));
        };
        let is_sibling = match source {
            Source::C64 => best == Vic20,
            Source::Trs80 | Source::Mc10 => best == Coco,
            _ => false,
        };
        let is_own = fits && self.claims(best) && !is_sibling;
        let number = self.listing.lines[sign.line].number;
        (!is_own).then_some(by(source, Evidence::Line(number)))
    }

    /// A Commodore's listing that writes where the C64 has its screen.
    fn commodore_screen(&self, best: Model) -> Option<Attribution> {
        let screen = Source::C64.profile().screen()?;
        let is_commodore = best == Vic20 && self.marks(Vic20).has_any();
        let is_shown = is_commodore && addresses(self.book()).contains(&screen);
        is_shown.then_some(by(Source::C64, Evidence::Addresses))
    }

    fn bbc(&self, best: Model) -> Option<Attribution> {
        let is_claimed = self.fits(best) || self.claims(best);
        let names_ours = self.mentions.named.contains(&Source::Machine(best));
        let is_shown = !is_claimed && !names_ours && shows_bbc(self.book());
        is_shown.then_some(by(Source::Bbc, Evidence::Words))
    }
}
