//! `typein test`: finds scripts, runs their tests on all cores, and reports.

mod case;
mod coverage;
mod junit;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::Instant;

use typein_runner::script::Script;
use typein_runner::{Error, Options, files, printable};
use walkdir::WalkDir;

use crate::arguments::Test;
use crate::terminal::{self, BAD, GOOD};
use crate::{Failure, Outcome};
use case::{Case, Verdict};
use coverage::Coverage;

pub fn test(arguments: &Test) -> Outcome {
    let scripts = find_scripts(&arguments.paths)?
        .iter()
        .map(|path| Script::open(path))
        .collect::<Result<Vec<_>, _>>()?;
    let options = arguments.hardware.added_to(Options {
        records_tape: true,
        ..Options::default()
    })?;
    let mut cases: Vec<Case> = scripts
        .iter()
        .flat_map(|script| Case::all_of(script, arguments, &options))
        .collect();
    cases.retain(|case| {
        arguments.filter.is_empty()
            || arguments
                .filter
                .iter()
                .any(|text| case.full_name().contains(text))
    });
    if cases.is_empty() {
        return Err(Error::new(if scripts.is_empty() {
            "no script named *.test was found"
        } else {
            "no test matches the filter"
        })
        .into());
    }
    if arguments.list {
        return terminal::print(
            &cases
                .iter()
                .map(|case| case.full_name() + "\n")
                .collect::<String>(),
        );
    }

    let started = Instant::now();
    let verdicts = run_all(&cases, arguments)?;
    let results: Vec<(&Case, &Verdict)> = cases.iter().zip(&verdicts).collect();
    for (case, failure) in results
        .iter()
        .filter_map(|(case, verdict)| Some((case, verdict.failure.as_ref()?)))
    {
        terminal::styled(&format!(
            "\n{BAD}FAILED{BAD:#} {}\n{}",
            printable(&case.full_name()),
            printable(&failure.details)
        ))?;
    }
    for script in &scripts {
        let own = results
            .iter()
            .filter(|(case, _)| std::ptr::eq(case.script, script));
        let screens: Vec<_> = own
            .flat_map(|(_, verdict)| verdict.new_screens.clone())
            .collect();
        if !screens.is_empty() {
            files::write(&script.path, script.updated(&screens).as_bytes())?;
            terminal::print(&format!("updated {}\n", script.path.display()))?;
        }
    }
    if let Some(path) = &arguments.junit {
        files::write(
            path,
            &junit::document(&results).map_err(|error| Error::in_file(path.display(), error))?,
        )?;
    }
    let coverage = Coverage::of(&verdicts);
    terminal::print(&coverage.summary())?;
    if let Some(path) = &arguments.lcov {
        files::write(path, coverage.lcov().as_bytes())?;
    }

    let failed = verdicts
        .iter()
        .filter(|verdict| verdict.failure.is_some())
        .count();
    let (passed, style) = (
        verdicts.len() - failed,
        if failed == 0 { GOOD } else { BAD },
    );
    terminal::styled(&format!(
        "\n{style}{passed} passed, {failed} failed{style:#} in {:.2} s\n",
        started.elapsed().as_secs_f64()
    ))?;
    coverage.require(arguments.min_coverage.unwrap_or(0.0))?;
    if failed == 0 {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

fn find_scripts(paths: &[PathBuf]) -> Outcome<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths {
        let is_searched = |entry: &walkdir::DirEntry| {
            entry.depth() == 0
                || !(entry.file_name().to_string_lossy().starts_with('.')
                    || entry.file_name() == "target")
        };
        if !path.is_dir() {
            found.push(path.clone());
            continue;
        }
        for entry in WalkDir::new(path)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_searched)
        {
            let file = entry
                .map_err(|error| Error::in_file(path.display(), error))?
                .into_path();
            if file.is_file()
                && file
                    .extension()
                    .is_some_and(|extension| extension == "test")
            {
                found.push(file.strip_prefix(".").unwrap_or(&file).into());
            }
        }
    }
    Ok(found)
}

/// Prints each verdict as it comes, and gives them all in the order of the cases.
fn run_all(cases: &[Case], arguments: &Test) -> Outcome<Vec<Verdict>> {
    let jobs = arguments
        .jobs
        .or(std::thread::available_parallelism().ok())
        .map_or(1, usize::from);
    let (next, (sender, receiver)) = (AtomicUsize::new(0), mpsc::channel());
    let mut verdicts = Vec::new();
    std::thread::scope(|scope| {
        for sender in vec![sender; jobs.min(cases.len())] {
            let next = &next;
            scope.spawn(move || {
                while let index = next.fetch_add(1, Ordering::Relaxed)
                    && let Some(case) = cases.get(index)
                    && sender.send((index, case.run(arguments))).is_ok()
                {}
            });
        }
        receiver
            .into_iter()
            .try_for_each(|(index, verdict): (usize, Verdict)| {
                let (word, style) = if verdict.failure.is_none() {
                    ("PASS", GOOD)
                } else {
                    ("FAIL", BAD)
                };
                let line = format!(
                    "{style}{word}{style:#} [{:6.3} s] {}\n",
                    verdict.seconds,
                    printable(&cases[index].full_name())
                );
                verdicts.push((index, verdict));
                terminal::styled(&line)
            })
    })?;
    verdicts.sort_by_key(|(index, _)| *index);
    Ok(verdicts.into_iter().map(|(_, verdict)| verdict).collect())
}
