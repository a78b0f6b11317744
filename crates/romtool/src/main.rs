//! Tools for work on the free ROMs. `docs/roms.md` tells how to use them.

mod entries;
mod pace;
mod source;

use std::process::ExitCode;

use clap::Parser;
use typein_model::Model;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Tools for work on the free ROMs
#[derive(Parser)]
enum Command {
    /// Fits a ROM's delays to the recorded times, and rewrites its interpreter/pace.asm
    Pace {
        machine: Model,
        /// How often to fit and measure again; 0 only measures
        #[arg(long, default_value_t = 2)]
        rounds: usize,
        /// Show every case, with the delays that it passes
        #[arg(short, long)]
        verbose: bool,
    },
    /// Rewrites the table of entry points on each ROM's page
    Entries,
}

fn main() -> ExitCode {
    let done = match Command::parse() {
        Command::Pace {
            machine,
            rounds,
            verbose,
        } => pace::refit(machine, rounds, verbose),
        Command::Entries => Model::ALL.into_iter().try_for_each(entries::rewrite),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
