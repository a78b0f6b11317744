//! Mends a machine's own listing that only has characters which the machine lacks.

use std::collections::BTreeSet;

use typein_basic::check::Verdict;
use typein_basic::syntax::Glyph;
use typein_basic::tokenize::tokenize_line;
use typein_basic::{Diagnostic, Escapes, Listing};

use crate::target::stand_ins;

/// Whether the mark at `column` follows a word, and so can be any mark that reads alike.
fn is_punctuation(text: &[char], column: usize) -> bool {
    let before = text[..column]
        .iter()
        .rev()
        .find(|own| !"!'?".contains(**own));
    "!'`".contains(text[column]) && before.is_some_and(|own| own.is_alphanumeric())
}

/// The listing with stand-ins for the characters that its machine lacks, and nothing else changed.
pub fn replace_missing(verdict: &Verdict) -> Option<(Listing, Vec<Diagnostic>)> {
    let target = verdict.model();
    let strings = verdict
        .listing
        .texts()
        .flat_map(|text| text.split('"').skip(1).step_by(2));
    let used: BTreeSet<Glyph> = strings.flat_map(str::chars).map(Glyph::Plain).collect();
    let distinct = stand_ins::assign(&used, target);
    let has_escapes = verdict.spelling.escapes != Escapes::None;
    let mut report = Vec::new();
    let mut reported = BTreeSet::new();
    let mut lines = Vec::new();
    for line in &verdict.listing.lines {
        let text: Vec<char> = line.text.chars().collect();
        let mut pieces: Vec<String> = text.iter().map(char::to_string).collect();
        for (_, column, _) in tokenize_line(line, verdict.spelling, &mut Vec::new()).lost {
            let missing = Glyph::Plain(text[column]);
            let own = distinct
                .get(&missing)
                .filter(|_| !is_punctuation(&text, column));
            let own = own.filter(|own| has_escapes || own.iter().all(|own| own.plain().is_some()));
            let stand_in = own
                .cloned()
                .unwrap_or_else(|| stand_ins::nearest(missing, target));
            let spell = |glyph: &Glyph| match glyph {
                Glyph::Plain('"') if has_escapes => "`".into(),
                Glyph::Plain('"') => "\"\"".into(),
                Glyph::Inverse(shown) => format!("%{shown}"),
                _ => glyph.plain().map(String::from).unwrap_or_default(),
            };
            pieces[column] = stand_in.iter().map(spell).collect();
            if reported.insert((missing, stand_in.clone())) {
                let warning = stand_ins::warning(missing, &stand_in).diagnostic(target);
                report.push(line.blame(column..column + 1, warning));
            }
        }
        lines.push(line.derive(line.number, pieces.concat()));
    }
    (!reported.is_empty()).then_some((Listing { lines }, report))
}
