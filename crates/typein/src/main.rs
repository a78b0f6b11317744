//! The `typein` command.

mod arguments;
mod commands;
mod failure;
mod terminal;

use std::process::ExitCode;

use clap::Parser;
use typein_files::FileSystem;

use arguments::{Arguments, Command};
use commands::{assemble, build, check, debug, list, lsp, manual, renumber, roms, run, test};
use failure::{Failure, Outcome};

const WRONG_INPUT: u8 = 1;
const WRONG_USAGE: u8 = 2;

fn obey(command: Command) -> Outcome {
    let files = &FileSystem::default();
    match command {
        Command::Run(arguments) => run::run(files, *arguments),
        Command::Build(arguments) => build::build(files, &arguments),
        Command::List(arguments) => list::list(files, &arguments),
        Command::Check(arguments) => check::check(files, &arguments),
        Command::Port(arguments) => check::port(files, &arguments),
        Command::Test(arguments) => test::test(files, &arguments),
        Command::Debug(arguments) => debug::debug(files, &arguments),
        Command::Renumber(arguments) => renumber::renumber(files, arguments),
        Command::Lsp(arguments) => lsp::serve(arguments.machine),
        Command::Assemble(arguments) => assemble::assemble(files, &arguments),
        Command::Roms(arguments) => roms::roms(files, &arguments),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man { folder } => manual::man_pages(files, &folder),
    }
}

fn main() -> ExitCode {
    typein_files::survive_size_limit();
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => obey(
            arguments
                .command
                .unwrap_or_else(|| Command::Run(Box::default())),
        ),
        Err(wrong) if wrong.use_stderr() => wrong.exit(),
        Err(help) => terminal::written(help.print()),
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return WRONG_INPUT.into(),
        Err(Failure::Input(error)) => (WRONG_INPUT, error.to_string()),
        Err(Failure::Usage(message)) => (WRONG_USAGE, message),
    };
    terminal::error(&message);
    status.into()
}
