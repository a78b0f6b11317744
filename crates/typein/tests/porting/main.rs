//! Ports, run on the emulated machines.

mod classics;
mod generator;
mod neighbours;
mod pages;

use std::process::Command;

use typein::{Computer, Machine};
use typein_basic::{Findings, Source};
use typein_model::Model;
use typein_prepare::{Request, prepare};
use typein_testkit::{output_of, workspace};

const MACHINES: [Machine; 4] = [
    Machine::Zx81,
    Machine::Spectrum,
    Machine::Coco,
    Machine::Vic20,
];

fn typein() -> Command {
    Command::new(env!("CARGO_BIN_EXE_typein"))
}

#[test]
fn programs_in_the_styles_of_books_play_on_every_machine() {
    assert!(
        output_of(
            typein()
                .arg("test")
                .arg(workspace("crates/typein/tests/porting/books.test"))
        )
        .contains("passed")
    );
}

/// The rows that start with `=`. Outside brackets, the spaces around numbers are left out.
fn printed(machine: Machine, listing: &str) -> Result<Vec<String>, typein::Error> {
    let mut computer = Computer::with_listing(machine, listing)?;
    computer.wait_for_end()?;
    let tidy = |row: &str| {
        let (numbers, string) = row.split_at(row.find('(').unwrap_or(row.len()));
        numbers.replace(' ', "") + string
    };
    Ok(computer
        .screen()
        .lines()
        .filter(|row| row.starts_with('='))
        .map(tidy)
        .collect())
}

#[test]
fn generated_programs_print_the_same_values_when_ported() {
    let rounds = std::env::var("TYPEIN_ROUNDS").map_or(40, |rounds| rounds.parse().unwrap());
    let mut compared = 0;
    for (seed, home) in (0..rounds).zip(MACHINES.into_iter().cycle()) {
        let listing = generator::program(home, seed);
        // A few overflow the sixteen bits of AND, or the like, on their own machine.
        let Ok(expected) = printed(home, &listing) else {
            continue;
        };
        assert_eq!(expected.len(), 9, "{listing}");
        for target in MACHINES.into_iter().filter(|target| *target != home) {
            let (model, from) = (
                Some(Model::ALL[target as usize]),
                Some(Source::Machine(Model::ALL[home as usize])),
            );
            let (request, mut findings) = (
                Request {
                    name: "made.bas".into(),
                    model,
                    from,
                    ..Request::default()
                },
                Findings::default(),
            );
            let port = prepare(listing.as_bytes(), &request, &mut findings)
                .unwrap_or_else(|| panic!("{listing}\n{findings:?}"));
            let port = port.listing.to_string();
            let actual = printed(target, &port).map_err(|error| error.to_string());
            assert_eq!(
                actual.as_ref(),
                Ok(&expected),
                "seed {seed}, {home:?} to {target:?}\n{listing}\n{port}"
            );
        }
        compared += 1;
    }
    assert!(compared * 10 >= rounds * 9, "only {compared} programs ran");
}
