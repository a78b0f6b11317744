//! The recorded cases of `tests/`, each a test of its own, through the command.
//!
//! `cargo test -p typein --test cases TEXT` runs those whose name holds TEXT, and shows what
//! differs. A case in `tests/field/known-failures.txt` must fail; `-- --ignored` shows how.

mod command;
mod listings;
mod memory;
mod roms;
mod scripts;

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use typein_testkit::workspace;

const KNOWN_FAILURES: &str = "tests/field/known-failures.txt";

/// What differs from the recorded result.
type Verdict = Result<(), String>;

struct Case {
    name: String,
    judge: Box<dyn FnOnce() -> Verdict + Send>,
}

impl Case {
    fn new(name: String, judge: impl FnOnce() -> Verdict + Send + 'static) -> Self {
        let judge = Box::new(judge);
        Self { name, judge }
    }
}

/// The files of a folder in `tests/`, in order.
fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(workspace("tests").join(folder)).unwrap();
    let mut files = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    files.sort();
    files
}

fn trial(case: Case, is_known: bool, arguments: &Arguments) -> Trial {
    let must_fail = is_known && !arguments.ignored;
    let test = move || match ((case.judge)(), must_fail) {
        (Ok(()), true) => Err(format!("it passes: strike it off {KNOWN_FAILURES}").into()),
        (Err(difference), false) => Err(difference.into()),
        _ => Ok(()),
    };
    Trial::test(case.name, test)
        .with_kind(if is_known { "known failure" } else { "" })
        .with_ignored_flag(is_known && arguments.ignored)
}

fn main() -> ExitCode {
    let arguments = Arguments::from_args();
    let groups = [roms::cases(), listings::cases(), scripts::cases()];
    let cases = Vec::from_iter(groups.into_iter().flatten());
    let list = fs::read_to_string(workspace(KNOWN_FAILURES)).unwrap();
    let is_name = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let known: HashSet<&str> = list.lines().filter(is_name).collect();
    for name in &known {
        let exists = cases.iter().any(|case| case.name == *name);
        assert!(exists, "{KNOWN_FAILURES}: there is no case {name}");
    }
    let trials = cases.into_iter().map(|case| {
        let is_known = known.contains(case.name.as_str());
        trial(case, is_known, &arguments)
    });
    libtest_mimic::run(&arguments, trials.collect()).exit_code()
}
