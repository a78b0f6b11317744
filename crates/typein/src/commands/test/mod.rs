//! `typein test`: finds scripts, runs their tests on all cores, and reports.

mod case;
mod coverage;
mod find;
mod junit;
mod update;
mod visits;

use std::path::PathBuf;
use std::time::Instant;

use rayon::prelude::*;
use typein_files::FileSystem;
use typein_runner::script::Script;
use typein_runner::{Boots, Error, Files, Options, printable};

use crate::arguments::Test;
use crate::failure::{Failure, Outcome};
use crate::terminal::{self, BAD, GOOD};
use case::{Case, CaseResult};
use coverage::Coverage;

pub fn test(files: &FileSystem, arguments: &Test) -> Outcome {
    let prepared = open_scripts(files, arguments).and_then(|scripts| {
        let options = Options {
            records_tape: true,
            boots: Some(Boots::default()),
            ..Options::default()
        };
        Ok((scripts, arguments.hardware.added_to(files, options)?))
    });
    let (scripts, options) = prepared.or_else(|failure| refuse(files, arguments, failure))?;
    let cases = choose_cases(&scripts, arguments, &options)
        .or_else(|failure| refuse(files, arguments, failure))?;
    if arguments.list {
        return terminal::print(&String::from_iter(
            cases.iter().map(|case| case.full_name() + "\n"),
        ));
    }
    for report in reports(arguments) {
        files
            .check_output(report)
            .or_else(|error| refuse(files, arguments, error.into()))?;
    }
    // If this run is killed, an older report must not speak for it.
    void_reports(files, arguments, "the run did not finish", |report| {
        report.is_file()
    });

    let started = Instant::now();
    let mut results = run_all(files, &cases, arguments)?;
    let updated = if arguments.update {
        update::scripts(files, &mut results)
    } else {
        Vec::new()
    };
    let coverage = Coverage::of(&results);
    let covered = arguments
        .min_coverage
        .map_or(Ok(()), |least| coverage.require(least));
    if let Some(path) = &arguments.junit {
        files.save(path, &junit::document(&results, covered.as_ref().err()))?;
    }
    if let Some(path) = &arguments.lcov {
        files.save(path, coverage.lcov().as_bytes())?;
    }

    let mut failed = 0;
    for result in &results {
        if let Some(fault) = &result.fault {
            let name = printable(&result.case.full_name());
            terminal::styled(&format!(
                "\n{BAD}FAILED{BAD:#} {name}\n{}",
                printable(&fault.details)
            ))?;
            failed += 1;
        }
    }
    for script in updated {
        terminal::print(&format!("updated {}\n", script.path.display()))?;
    }
    terminal::print(&coverage.summary())?;
    let style = if failed == 0 { GOOD } else { BAD };
    let counts = format!("{} passed, {failed} failed", results.len() - failed);
    let seconds = started.elapsed().as_secs_f64();
    terminal::styled(&format!("\n{style}{counts}{style:#} in {seconds:.2} s\n"))?;
    covered?;
    if failed == 0 {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

/// Opens every script, and marks all that they load as inputs before any test can write.
fn open_scripts(files: &FileSystem, arguments: &Test) -> Outcome<Vec<Script>> {
    let opened = Vec::from_iter(
        find::scripts(&arguments.paths)?
            .iter()
            .map(|path| Script::open(files, path)),
    );
    for script in opened.iter().flatten() {
        for test in &script.tests {
            files.protect(test.settings.program_file(&script.path));
        }
    }
    Ok(opened.into_iter().collect::<Result<_, _>>()?)
}

fn choose_cases<'a>(
    scripts: &'a [Script],
    arguments: &Test,
    options: &'a Options,
) -> Outcome<Vec<Case<'a>>> {
    let is_chosen = |case: &Case| {
        let name = case.full_name();
        arguments.filter.is_empty() || arguments.filter.iter().any(|text| name.contains(text))
    };
    let all = scripts
        .iter()
        .flat_map(|script| Case::all_of(script, arguments, options));
    match Vec::from_iter(all.filter(is_chosen)) {
        _ if scripts.is_empty() => Err(Error::new("no script named *.test was found").into()),
        cases if cases.is_empty() => Err(Error::new("no test matches the filter").into()),
        cases => Ok(cases),
    }
}

fn reports(arguments: &Test) -> impl Iterator<Item = &PathBuf> {
    arguments.junit.iter().chain(&arguments.lcov)
}

/// Makes the reports say that nothing was tested. One that cannot be written is met again later,
/// or goes with a failure that is being told already.
fn void_reports(
    files: &FileSystem,
    arguments: &Test,
    cause: &str,
    is_meant: fn(&&PathBuf) -> bool,
) {
    if let Some(path) = arguments.junit.as_ref().filter(is_meant) {
        files
            .write(path, &junit::document(&[], Some(&Error::new(cause))))
            .ok();
    }
    if let Some(path) = arguments.lcov.as_ref().filter(is_meant) {
        files.write(path, b"").ok();
    }
}

fn refuse<T>(files: &FileSystem, arguments: &Test, failure: Failure) -> Outcome<T> {
    if let Failure::Input(error) = &failure
        && !arguments.list
    {
        void_reports(files, arguments, &error.to_string(), |_| true);
    }
    Err(failure)
}

/// Prints each result as it comes, and gives them all in the order of the cases.
fn run_all<'a>(
    files: &FileSystem,
    cases: &'a [Case],
    arguments: &Test,
) -> Outcome<Vec<CaseResult<'a>>> {
    let jobs = arguments
        .jobs
        .or(std::thread::available_parallelism().ok())
        .map_or(1, usize::from);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(jobs.min(cases.len()))
        .build();
    let pool = pool.map_err(|error| Error::new(format!("cannot start the tests: {error}")))?;
    let run = |case: &'a Case| {
        let result = case.run(files, arguments);
        let (word, style) = if result.fault.is_none() {
            ("PASS", GOOD)
        } else {
            ("FAIL", BAD)
        };
        let name = printable(&case.full_name());
        terminal::styled(&format!(
            "{style}{word}{style:#} [{:6.3} s] {name}\n",
            result.seconds
        ))?;
        Ok(result)
    };
    pool.install(|| cases.par_iter().with_max_len(1).map(run).collect())
}
