//! Each rule's example is read as it says, and the rule has a part in that.

use typein_basic::{Findings, Request};

use crate::rule::{APPLIED, Rule};
use crate::{choose, cleaning, doubts, read_text, roles, wrapping};

fn assert_examples<F>(rules: &[Rule<F>]) {
    for Rule { name, example, .. } in rules {
        let request = Request {
            name: example.file.into(),
            ..Request::default()
        };
        APPLIED.take();
        let document = read_text(example.document, &request, &mut Findings::default());
        let listing = document
            .map(|own| own.listing.to_string())
            .unwrap_or_default();
        assert_eq!(listing.trim_end(), example.listing, "{name}");
        assert!(APPLIED.take().contains(name), "{name}: it is not applied");
    }
}

#[test]
fn rows_are_cleaned() {
    assert_examples(cleaning::RULES);
}

#[test]
fn rows_are_joined() {
    assert_examples(wrapping::ANY_ROW);
    assert_examples(wrapping::ASIDE);
    assert_examples(wrapping::UNNUMBERED);
    assert_examples(wrapping::NUMBERED);
}

#[test]
fn rows_get_their_roles() {
    assert_examples(roles::RULES);
}

#[test]
fn doubts_are_settled() {
    assert_examples(doubts::RULES);
}

#[test]
fn the_program_is_chosen() {
    assert_examples(choose::RULES);
}
