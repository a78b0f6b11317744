//! Test scripts for the choice of machine, RAM and port.

use std::fs;
use std::path::Path;

use crate::command::Folder;
use crate::{Case, Verdict, files_in};

const FOLDER: &str = "field/scripts";

/// On a copy, since a failure leaves a picture.
fn judge(script: &Path) -> Verdict {
    let folder = Folder::new();
    for file in files_in(FOLDER) {
        fs::copy(&file, folder.path(file.file_name().unwrap())).unwrap();
    }
    let name = script.file_name().unwrap().to_str().unwrap();
    folder.typein(&["test", name]).expect_status(0)
}

pub fn cases() -> Vec<Case> {
    let files = files_in(FOLDER).into_iter();
    let scripts = files.filter(|file| file.extension() == Some("test".as_ref()));
    let case = |script: std::path::PathBuf| {
        let name = format!("{FOLDER}/{}", script.file_stem().unwrap().display());
        Case::new(name, move || judge(&script))
    };
    scripts.map(case).collect()
}
