//! The two pages' games, unedited, on every machine.

use typein::{Computer, Machine};
use typein_testkit::{output_of, shared};

use crate::MACHINES;

const COVER_ROW: usize = 12;

fn row(computer: &Computer, row: usize) -> String {
    computer
        .screen()
        .lines()
        .nth(row)
        .unwrap_or_default()
        .to_owned()
}

fn run_until(
    computer: &mut Computer,
    keys: Option<&str>,
    what: &str,
    is_done: impl Fn(&Computer) -> bool,
) {
    computer.keep_down(keys).unwrap();
    for _ in 0..6000 {
        if is_done(computer) {
            return computer.keep_down(None).unwrap();
        }
        computer.run_frames(1);
    }
    panic!("never {what}:\n{}", computer.screen());
}

fn number(computer: &Computer, name: &str) -> f64 {
    computer.number(name).unwrap_or(-1.0)
}

/// Holds a key until the player is going to `place`.
fn walk(computer: &mut Computer, place: f64) {
    let key = if number(computer, "NN") < place {
        "M"
    } else {
        "N"
    };
    run_until(computer, Some(key), "arrived", |own| {
        number(own, "NN") == place
    });
}

/// Waits, behind cover, until the light has just gone off.
fn wait_for_dark(computer: &mut Computer) {
    run_until(computer, None, "lit", |own| number(own, "L") == 1.0);
    run_until(computer, None, "dark", |own| number(own, "L") == 0.0);
}

fn play_searchlight(mut computer: Computer) {
    let computer = &mut computer;
    run_until(computer, None, "started", |own| {
        row(own, COVER_ROW + 1) == "S"
    });
    let cover = row(computer, COVER_ROW);
    assert!(cover.len() == 20 && cover.starts_with("== "), "{cover}");

    run_until(computer, None, "lit", |own| row(own, 3).trim() == "*");
    wait_for_dark(computer);
    assert!(!computer.screen().contains("SEEN"), "safe behind cover");

    walk(computer, 2.0);
    computer.wait_for_text("ANOTHER GO").unwrap();
    assert_eq!(row(computer, 1), "    YOU HAVE BEEN SEEN");
    let score = (200.0 / number(computer, "G")).floor().to_string();
    assert_eq!(
        row(computer, 3)
            .split_whitespace()
            .take(3)
            .collect::<Vec<_>>(),
        ["YOU", "SCORED", &score]
    );
    assert_eq!(
        [row(computer, COVER_ROW), row(computer, COVER_ROW + 1)],
        [cover.clone(), "  S".into()]
    );

    computer.wait_for_key().unwrap();
    computer.hold("Y", 5).unwrap();
    computer.run_frames(20);
    computer.type_text("\n").unwrap();
    run_until(computer, None, "restarted", |own| {
        row(own, COVER_ROW + 1) == "S" && !own.screen().contains("SEEN")
    });

    for place in [8, 14, 19, 12, 5, 0] {
        assert_eq!(&cover[place..=place], "=");
        wait_for_dark(computer);
        walk(computer, place as f64);
    }
    run_until(computer, None, "at level 2", |own| {
        row(own, COVER_ROW).len() == 20 && row(own, COVER_ROW) != cover
    });
    assert_eq!(number(computer, "A"), 2.0);
}

#[test]
fn searchlight_plays_on_every_machine() {
    let Some(page) = shared("documents/searchlight.txt") else {
        return;
    };
    MACHINES
        .into_iter()
        .for_each(|machine| play_searchlight(Computer::with_file(machine, &page).unwrap()));
}

#[test]
fn searchlight_plays_from_a_zx81_image() {
    let Some(page) = shared("documents/searchlight.txt") else {
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    let image = folder.path().join("SEARCHLIGHT.P");
    output_of(
        crate::typein()
            .arg("build")
            .arg(page)
            .args(["--machine", "zx81", "-o"])
            .arg(&image),
    );
    play_searchlight(Computer::with_file(Machine::Zx81, image).unwrap());
}

#[test]
fn lights_out_plays_on_every_machine() {
    let Some(page) = shared("documents/lights-out.txt") else {
        return;
    };
    for machine in MACHINES {
        let mut computer = Computer::with_file(machine, &page).unwrap();
        for (answer, grid) in [
            ("2,2\n", "XXXXX XX.XX X...X XX.XX XXXXX"),
            ("0\n0\n", "..XXX .X.XX X...X XX.XX XXXXX"),
            ("9,9\n", "..XXX .X.XX X...X XX.XX XXXXX"),
            ("2,2\n", "..XXX .XXXX XXXXX XXXXX XXXXX"),
            ("4,3\n", "..XXX .XXXX XXXX. XXX.. XXXX."),
        ] {
            computer.wait_for_key().unwrap();
            computer.type_text(answer).unwrap();
            computer.wait_for_key().unwrap();
            let screen = computer.screen();
            let rows: Vec<&str> = screen
                .lines()
                .filter(|row| row.len() == 5 && row.chars().all(|c| "X.".contains(c)))
                .collect();
            assert_eq!(
                rows[rows.len() - 5..].join(" "),
                grid,
                "{machine:?}\n{screen}"
            );
        }
    }
}
