//! Games from a book for a wide terminal, unedited, on every machine.
//! `TYPEIN_SHOW=hurkle` plays only that game, and prints its screens.

use std::collections::BTreeSet;
use std::path::Path;

use typein::{Computer, Machine};
use typein_testkit::shared;

const TURNS: usize = 10;
const MORE: &str = "(MORE)";
/// No layout of its lines fits in 16K.
const TOO_BIG_FOR_THE_ZX81: &str = "superstartrek";

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|own: char| !own.is_ascii_alphabetic())
        .filter(|own| !own.is_empty())
}

/// A word of the listing that starts on one row and ends on the next.
fn broken_word(screen: &str, known: &BTreeSet<&str>) -> Option<String> {
    let rows: Vec<&str> = screen.lines().collect();
    rows.windows(2).find_map(|pair| {
        let end = words(pair[0]).last().filter(|own| pair[0].ends_with(own))?;
        let start = words(pair[1])
            .next()
            .filter(|own| pair[1].starts_with(own))?;
        let whole = format!("{end}{start}");
        let are_words = known.contains(end) && known.contains(start);
        (known.contains(whole.as_str()) && !are_words).then_some(whole)
    })
}

/// What the listing's next INPUT wants is not known, so each answer suits both kinds.
fn answer(turn: usize, question: &str) -> &'static str {
    let is_yes_or_no = ["DO YOU", "ARE ", "WOULD", "YES", "AGAIN", "DOES", "IS IT"];
    let is_amount = ["HOW M", "WHAT", "WHICH", "WHERE"]
        .iter()
        .any(|own| question.contains(own));
    if ["WHICH DISK", "LIKE TO MOVE"]
        .iter()
        .any(|own| question.contains(own))
    {
        "15\n"
    } else if !is_amount && is_yes_or_no.iter().any(|own| question.contains(own)) {
        "YES\n"
    } else {
        ["1\n", "2\n", "3\n", "2\n", "4\n"][turn % 5]
    }
}

fn play(machine: Machine, path: &Path, shows: bool) -> Result<(), String> {
    let listing = std::fs::read_to_string(path).unwrap();
    let known: BTreeSet<&str> = words(&listing).collect();
    let mut computer = Computer::with_file(machine, path).map_err(|own| own.to_string())?;
    for turn in 0..TURNS {
        let waited = computer.wait_for_key().map_err(|own| own.to_string());
        let screen = computer.screen();
        if shows {
            println!("{machine:?}, turn {turn}\n{screen}");
        }
        // One long prompt shows no wider screen, so the CoCo gets this listing as it is.
        let is_untouched = machine == Machine::Coco && path.ends_with("banner.bas");
        if let Some(word) = broken_word(&screen, &known).filter(|_| !is_untouched) {
            return Err(format!("{word} is broken\n{screen}"));
        }
        // Some draw for minutes.
        if waited
            .as_ref()
            .is_err_and(|own| own.contains("did not ask"))
        {
            break;
        }
        waited?;
        let rows: Vec<&str> = screen
            .lines()
            .filter(|row| !["", "C", "L", "\"L\""].contains(&row.trim()))
            .collect();
        let question = rows[rows.len().saturating_sub(2)..].join(" ");
        if screen.contains(MORE) {
            computer.type_text("\n").unwrap();
        } else if rows.last().is_some_and(|row| row.contains('?')) {
            computer.type_text(answer(turn, &question)).unwrap();
        } else {
            break;
        }
    }
    Ok(())
}

fn play_all(machine: Machine) {
    let Some(folder) = shared("field/classics") else {
        return;
    };
    let shown = std::env::var("TYPEIN_SHOW").ok();
    let mut faults = Vec::new();
    let mut count = 0;
    for file in std::fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name == "README"
            || shown
                .as_ref()
                .is_some_and(|own| !own.split(',').any(|own| own == name))
        {
            continue;
        }
        count += 1;
        let is_too_big = machine == Machine::Zx81 && name == TOO_BIG_FOR_THE_ZX81;
        match play(machine, &path, shown.is_some()) {
            Err(_) if is_too_big => {}
            Err(fault) => faults.push(format!("{name}: {fault}")),
            Ok(()) => {}
        }
    }
    assert!(count > 0 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn classics_play_on_the_zx81() {
    play_all(Machine::Zx81);
}

#[test]
fn classics_play_on_the_spectrum() {
    play_all(Machine::Spectrum);
}

#[test]
fn classics_play_on_the_coco() {
    play_all(Machine::Coco);
}

#[test]
fn classics_play_on_the_vic20() {
    play_all(Machine::Vic20);
}
