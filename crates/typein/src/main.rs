//! The `typein` command.

mod arguments;
mod commands;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use commands::{build, check, debug, list, manual, roms, run, test};

/// Why a command has not succeeded.
enum Failure {
    Input(typein_runner::Error),
    Usage(String),
    /// All has been said already.
    Reported,
}

impl From<typein_runner::Error> for Failure {
    fn from(error: typein_runner::Error) -> Self {
        if matches!(error, typein_runner::Error::Listing(_)) {
            Self::Reported
        } else {
            Self::Input(error)
        }
    }
}

type Outcome<T = ()> = Result<T, Failure>;

fn main() -> ExitCode {
    let outcome = match Arguments::parse()
        .command
        .unwrap_or_else(|| Command::Run(Box::default()))
    {
        Command::Run(arguments) => run::run(*arguments),
        Command::Build(arguments) => build::build(&arguments),
        Command::List(arguments) => list::list(&arguments),
        Command::Check(arguments) => check::check(&arguments),
        Command::Port(arguments) => check::port(&arguments),
        Command::Test(arguments) => test::test(&arguments),
        Command::Debug(arguments) => debug::debug(&arguments),
        Command::Roms(arguments) => roms::roms(&arguments),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man { folder } => manual::man_pages(&folder),
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Input(error)) => (1, error.to_string()),
        Err(Failure::Usage(message)) => (2, message),
    };
    terminal::error(&message);
    ExitCode::from(status)
}
