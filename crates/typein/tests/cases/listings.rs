//! Listings as people find them. `tests/listings/README.md` has the format.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use typein_model::Model;
use typein_testkit::workspace;

use crate::command::{Folder, Outcome};
use crate::{Case, Verdict, files_in, memory};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Expected {
    program: Option<String>,
    warning: String,
    script: String,
    screen: Option<String>,
}

fn image_extension(model: Model) -> &'static str {
    match model {
        Model::Zx81 => "p",
        Model::Spectrum => "tap",
        Model::Coco => "cas",
        Model::Vic20 => "prg",
    }
}

fn build(model: Model, listing: &Path) -> (Outcome, Option<Vec<u8>>) {
    let folder = Folder::new();
    let image = format!("CASE.{}", image_extension(model));
    let (listing, id) = (listing.to_str().unwrap(), model.name());
    let mut built = folder.typein(&["build", listing, "--no-port", "-o", &image, "--machine", id]);
    built.errors = built.errors.replace(listing, "");
    (built, fs::read(folder.path(image)).ok())
}

/// The message must hold each word that the description has in backticks.
fn expect_words(description: &str, message: &str) -> Verdict {
    let mut words = description.split('`').skip(1).step_by(2);
    match words.find(|word| !message.to_lowercase().contains(&word.to_lowercase())) {
        Some(word) => Err(format!("the message lacks {word:?}:\n{message}")),
        None => Ok(()),
    }
}

fn judge(found: &Path, model: Model, expected: &Expected) -> Verdict {
    let folder = Folder::new();
    let input = [found.to_str().unwrap(), "--machine", model.name()];
    let mut listing = found.to_owned();
    if found.extension() == Some(image_extension(model).as_ref()) {
        listing = folder.path("listed.bas");
        let listed = folder.typein(&[&["list"], &input[..]].concat());
        folder.write(&listing, listed.output);
    }
    let (built, image) = build(model, &listing);
    if let Ok(description) = fs::read_to_string(found.with_extension("error")) {
        built.expect_status(1)?;
        return match image {
            Some(_) => Err("an image was written".into()),
            None => expect_words(&description, &built.errors),
        };
    }
    built.expect_status(0)?;
    expect_words(&expected.warning, &built.errors)?;
    if image.is_none() || image != build(model, &found.with_extension("clean.bas")).1 {
        return Err("the image differs from the clean listing's".into());
    }
    let dumps = folder.play(&[&input[..], &["--no-port"]].concat(), &expected.script)?;
    memory::expect_program(model, &dumps.start, expected.program.as_deref())?;
    memory::expect_screen(model, &dumps.end, expected.screen.as_deref())
}

pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for folder in ["listings", "field/listings"] {
        let table = fs::read_to_string(workspace(&format!("tests/{folder}/expected.toml")));
        let mut table: HashMap<String, Expected> = toml::from_str(&table.unwrap()).unwrap();
        for file in files_in(folder) {
            let name = file.file_name().unwrap().to_str().unwrap();
            let [kind, id, extension] = Vec::from_iter(name.split('.'))[..] else {
                continue;
            };
            if extension != "error" {
                let model = Model::ALL
                    .into_iter()
                    .find(|model| model.name() == id)
                    .unwrap();
                let expected = table.remove(&format!("{kind}.{id}")).unwrap_or_default();
                let name = format!("{folder}/{kind}.{id}");
                cases.push(Case::new(name, move || judge(&file, model, &expected)));
            }
        }
    }
    cases
}
