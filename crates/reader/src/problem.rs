//! What the reader can find wrong with a document, each with its wording.

use typein_basic::{Choice, Code, Diagnostic};

const MOST_LISTINGS_NAMED: usize = 12;

pub enum Problem {
    DocumentTooBig,
    ListingTooBig,
    PageTooDeep(usize),
    NoListing,
    NotText,
    /// With the name of its format.
    Typeset(String),
    Picture(String),
    SeveralListings(Vec<Choice>),
    /// With the number that was meant.
    LetterInNumber(String),
    NoNumber,
    NotBasic,
    /// A variable that BasinC saved, in a form that is not known.
    UnreadVariable,
}

fn several_listings(choices: &[Choice]) -> String {
    let start = |choice: &Choice| match choice {
        Choice::Listing { file_line, .. } => Some(file_line.to_string()),
        _ => None,
    };
    let count = choices.len();
    let named = choices.iter().take(MOST_LISTINGS_NAMED);
    let mut starts: Vec<String> = named.filter_map(start).collect();
    starts.extend((count > MOST_LISTINGS_NAMED).then(|| "so on".into()));
    match starts.split_last() {
        Some((last, others @ [_, ..])) => {
            let others = others.join(", ");
            format!("there are {count} listings, which start at file lines {others} and {last}")
        }
        _ => "there is only one listing".into(),
    }
}

impl From<Problem> for Diagnostic {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::DocumentTooBig => {
                Self::error(Code::Limit, "the document is over the limit of 16 MiB")
            }
            Problem::ListingTooBig => Self::error(
                Code::Limit,
                "the listing is too big for any of the machines",
            ),
            Problem::PageTooDeep(limit) => Self::error(
                Code::Limit,
                format!("the page's tags are nested over {limit} deep"),
            )
            .hint("save the page as text, or copy the listing out of it"),
            Problem::NoListing => Self::error(Code::NoListing, "no listing found")
                .hint("a program line is a number and then a statement, like `10 PRINT \"HELLO\"`"),
            Problem::NotText => {
                Self::error(Code::NoListing, "no listing found: this is not a text file")
                    .hint("an image needs its own extension, such as .p, .tap, .cas or .prg")
            }
            Problem::Typeset(name) => {
                let message = format!("no listing found: this is a {name} document, not text");
                Self::error(Code::NoListing, message).hint(
                    "copy the listing into a text file; if it is a scan, use text recognition \
                     (OCR)",
                )
            }
            Problem::Picture(name) => {
                let message = format!("no listing found: this is a {name} picture, not text");
                Self::error(Code::NoListing, message)
                    .hint("type the listing into a text file, or use text recognition (OCR)")
            }
            Problem::SeveralListings(choices) => {
                let mut error = Self::error(Code::SeveralListings, several_listings(&choices));
                error.choices = choices;
                error
            }
            Problem::LetterInNumber(meant) => {
                Self::error(Code::LineNumber, "this line's number has a letter in it")
                    .fix(format!("Change to {meant}"), meant)
            }
            Problem::NoNumber => {
                Self::warning(Code::LeftOut, "this has no number, so it is left out")
            }
            Problem::NotBasic => Self::warning(
                Code::LeftOut,
                "this is not BASIC, so it is left out of the listing",
            ),
            Problem::UnreadVariable => Self::warning(
                Code::LeftOut,
                "this saved variable cannot be read, so it is left out",
            ),
        }
    }
}
