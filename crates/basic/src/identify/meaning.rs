//! What a listing means, once its BASIC is known: its tree, and the habits that a port must keep.

use std::collections::BTreeSet;

use typein_model::Model;

use super::identity::{Attribution, Evidence, Family, Identity};
use super::marks::shows_bbc;
use super::style;
use super::survey::Survey;
use crate::check::explain;
use crate::syntax::{Grammar, Tree, parse_text};
use crate::{Code, Diagnostic, Source};

impl Survey<'_> {
    /// The tree may have faults: see `typing_errors`.
    pub fn identify(&self, Attribution { source, evidence }: Attribution) -> (Tree, Identity) {
        let home = match source {
            Source::Machine(model) => Some(model),
            _ => None,
        };
        if let Some(model) = home.filter(|&model| self.is_native(model, evidence)) {
            return (
                self.verdict(model).tree.clone(),
                Identity::native(model, evidence),
            );
        }
        let tree = self.book_tree(source, evidence);
        let family = match source {
            Source::Bbc => Family::Bbc,
            _ if home.is_some_and(Model::is_sinclair) => Family::Mixed,
            _ => Family::Microsoft,
        };
        let is_mixed = family == Family::Mixed;
        let shows = |model| self.marks(model).has_words || self.marks(model).has_family_words;
        let leans_sinclair = is_mixed
            && (shows(Model::Zx81) || shows(Model::Spectrum) || self.fits(Model::Spectrum));
        let is_zx81_text = match style::code_votes(&tree) {
            0 => home == Some(Model::Zx81) && leans_sinclair && !tree.has_word(&["ASC"]),
            votes => votes > 0 && (home == Some(Model::Zx81) || evidence == Evidence::Words),
        };
        let is_padded = || !leans_sinclair && style::counts_on_padding(&tree);
        let identity = Identity {
            source,
            evidence,
            family,
            home,
            is_native: false,
            leans_sinclair,
            zx81_codes: is_mixed && is_zx81_text,
            pads_numbers: if is_mixed {
                is_padded()
            } else {
                family == Family::Microsoft && source.profile().pads_numbers
            },
        };
        (tree, identity)
    }

    fn is_native(&self, model: Model, evidence: Evidence) -> bool {
        let verdict = self.verdict(model);
        let excused = [Code::Character, Code::LineNumber, Code::OtherMeaning];
        let is_insisted = evidence == Evidence::Told
            && verdict.tree.faults.is_empty()
            && (!model.is_sinclair() || verdict.fits_but_for(&excused));
        self.fits(model) || is_insisted || self.fits_but_for_slips(model)
    }

    fn book_tree(&self, source: Source, evidence: Evidence) -> Tree {
        let parse = |is_bbc| {
            let grammar = Grammar {
                is_bbc,
                ..Grammar::BOOK
            };
            parse_text(self.listing, grammar, self.spelling_for(source))
        };
        let tree = parse(source == Source::Bbc);
        if tree.faults.is_empty() || evidence == Evidence::Told {
            return tree;
        }
        let other = parse(source != Source::Bbc);
        let is_better = other.faults.is_empty() && (shows_bbc(&other) || source == Source::Bbc);
        if is_better { other } else { tree }
    }

    /// The faults that no dialect explains, in the words of `target` if the rest of the listing is
    /// in its BASIC.
    pub fn typing_errors(
        &self,
        tree: &Tree,
        identity: &Identity,
        target: Model,
    ) -> Vec<Diagnostic> {
        let verdict = self.verdict(target);
        let mut errors = if tree.faults.is_empty() {
            Vec::new()
        } else if self.agrees_on_faults(tree, target) {
            [verdict.spelling_faults.clone(), verdict.syntax_errors()].concat()
        } else {
            let faults = tree.faults.iter();
            faults
                .map(|fault| explain(self.listing, fault, None))
                .collect()
        };
        if identity.sinclair_logic() {
            errors.extend(self.open_strings());
        }
        errors
    }

    /// Microsoft's BASICs close a string at the end of its line, but for a Sinclair that is a slip.
    fn open_strings(&self) -> Vec<Diagnostic> {
        let open = |model| {
            let faults = self.verdict(model).spelling_errors();
            faults.filter(|fault| fault.code == Code::Quote)
        };
        let lines: BTreeSet<_> = open(Model::Zx81).map(|fault| fault.line).collect();
        // A remark after a colon hides its quotes only from the ZX81.
        let on_both = open(Model::Spectrum).filter(|fault| lines.contains(&fault.line));
        on_both.cloned().collect()
    }
}
