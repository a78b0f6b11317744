//! The one-file web page, which the `typein` command and the playground both make.
//!
//! The page's template holds the player, and comes from the build in `web/`. [`fill`] adds a
//! program to it. `web/src/page/contents.ts` reads what is written here.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

mod font;
mod image;
mod keys;
mod printed;
mod program;

use serde::Serialize;
use typein_basic::Program;
use typein_runner::{Error, Loaded, Options, Result, Session, printable};

pub use font::glyph;
pub use image::PlainImage;
pub use keys::keys_read;
use printed::PrintedListing;
pub use program::PageProgram;

const TITLE_MARK: &str = "%TITLE%";
const CONTENTS_MARK: &str = "\"%CONTENTS%\"";

/// What a page is made of.
pub struct Page<'a> {
    pub title: &'a str,
    /// A line under the title; it may be empty.
    pub about: &'a str,
    pub loaded: &'a Loaded,
    pub options: &'a Options,
    /// The file that was loaded, where it is still at hand.
    pub original: Option<&'a [u8]>,
}

#[derive(Serialize)]
struct Contents {
    machine: String,
    about: String,
    keys: Vec<String>,
    listing: PrintedListing,
    program: PageProgram,
}

/// The BASIC program that is in memory once a machine has started.
pub fn first_program(loaded: &Loaded, options: &Options) -> Result<Program> {
    if let Some(prepared) = loaded.prepared() {
        return Ok(prepared.program.clone());
    }
    Ok(Session::started(loaded, options)?.program())
}

/// The page, as HTML.
pub fn fill(template: &str, page: &Page) -> Result<String> {
    let program = first_program(page.loaded, page.options)?;
    let contents = Contents {
        machine: page.loaded.model.to_string(),
        about: printable(page.about),
        keys: keys_read(&program),
        listing: PrintedListing::of(&program),
        program: PageProgram::of(page.loaded, page.options, page.original)?,
    };
    let json = serde_json::to_string(&contents).map_err(|error| Error::new(error.to_string()))?;
    let (before, after) = template
        .split_once(CONTENTS_MARK)
        .ok_or_else(|| Error::new("the page's template has no place for a program"))?;
    let title = printable(page.title);
    let before = before.replace(TITLE_MARK, &html_escape::encode_text(&title));
    // With no `<`, nothing in the JSON can end its script element or open a comment.
    Ok([&before, &json.replace('<', "\\u003c"), after].concat())
}

#[cfg(test)]
mod tests {
    use typein_basic::Findings;
    use typein_model::Model;

    use super::*;

    const TEMPLATE: &str = "<h1>%TITLE%</h1><script>\"%CONTENTS%\"</script>";

    fn loaded(model: Model, listing: &str) -> Loaded {
        let options = Options {
            model: Some(model),
            ..Options::default()
        };
        let mut findings = Findings::default();
        Loaded::of_bytes("test.bas", listing.as_bytes(), &options, &mut findings).unwrap()
    }

    pub fn program(model: Model, listing: &str) -> Program {
        loaded(model, listing).prepared().unwrap().program.clone()
    }

    fn page_of(title: &str, loaded: &Loaded) -> String {
        let page = Page {
            title,
            about: title,
            loaded,
            options: &Options::default(),
            original: None,
        };
        fill(TEMPLATE, &page).unwrap()
    }

    #[test]
    fn titles_and_listings_stay_text() {
        let loaded = loaded(Model::Coco, "10 PRINT \"</SCRIPT><!--%TITLE%\"");
        let page = page_of("</h1>&\"%CONTENTS%\"", &loaded);
        assert!(page.starts_with("<h1>&lt;/h1&gt;&amp;\"%CONTENTS%\"</h1><script>{"));
        assert_eq!(page.matches('<').count(), TEMPLATE.matches('<').count());
    }

    #[test]
    fn a_page_starts_the_same_machine_as_its_listing() {
        for model in Model::ALL {
            let loaded = loaded(model, "10 PRINT 6*7");
            let page = page_of("", &loaded);
            let json = &page[page.find('{').unwrap()..=page.rfind('}').unwrap()];
            let contents: serde_json::Value = serde_json::from_str(json).unwrap();
            let carried: PageProgram = serde_json::from_value(contents["program"].clone()).unwrap();
            let (opened, options) = carried.open().unwrap();
            let screen = |loaded: &Loaded, options: &Options| {
                let mut session = Session::started(loaded, options).unwrap();
                session.run_frames(50);
                session.screen().to_string()
            };
            let expected = screen(&loaded, &Options::default());
            assert!(expected.contains("42"), "{expected}");
            assert_eq!(screen(&opened, &options), expected);
        }
    }
}
