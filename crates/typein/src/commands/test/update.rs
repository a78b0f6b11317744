//! `typein test --update`: rewrites the screens in scripts.

use std::collections::HashMap;

use typein_files::FileSystem;
use typein_runner::script::Script;
use typein_runner::{Error, Result};

use super::case::{CaseResult, Fault};

/// Gives the scripts that were rewritten. Where one cannot be, its tests with new screens fail.
pub fn scripts<'a>(files: &FileSystem, results: &mut [CaseResult<'a>]) -> Vec<&'a Script> {
    let mut updated = Vec::new();
    for own in results.chunk_by_mut(|one, next| std::ptr::eq(one.case.script, next.case.script)) {
        let script = own[0].case.script;
        let has_new_screen = |result: &CaseResult| result.screens.iter().any(|seen| seen.differs);
        if !own.iter().any(has_new_screen) {
            continue;
        }
        match rewrite(files, script, own) {
            Ok(()) => updated.push(script),
            Err(error) => {
                for result in own.iter_mut().filter(|result| has_new_screen(result)) {
                    result.fault.get_or_insert_with(|| Fault::of(&error));
                }
            }
        }
    }
    updated
}

fn rewrite(files: &FileSystem, script: &Script, results: &[CaseResult]) -> Result<()> {
    let mut first_seen = HashMap::new();
    for result in results {
        for seen in &result.screens {
            let line = seen.script_lines.start;
            let (first, text) = *first_seen.entry(line).or_insert((result.case, &seen.text));
            if *text != seen.text {
                let cases = format!("`{}` and `{}`", first.name, result.case.name);
                let cause = format!("no one screen fits both {cases}, so nothing is updated");
                return Err(Error::in_file(
                    format!("{}:{line}", script.path.display()),
                    cause,
                ));
            }
        }
    }
    let screens = results.iter().flat_map(|result| &result.screens);
    files.rewrite(
        &script.path,
        &script.updated(screens.filter(|seen| seen.differs))?,
    )
}
