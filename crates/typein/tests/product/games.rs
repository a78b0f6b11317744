//! Plays the games as a person would: from the screen alone.

use typein::{Computer, Machine};
use typein_runner::{Activity, Awaited, Loaded, Options, OwnRom, Screen, Session, Wait};
use typein_testkit::{existing, shared, workspace};

use crate::support::{Scratch, assert_says};

/// Bit `5 * y + x` is the light at x, y.
fn flip(board: u32, light: u32) -> u32 {
    let distance = |other: u32| (other % 5).abs_diff(light % 5) + (other / 5).abs_diff(light / 5);
    (0..25)
        .filter(|&other| distance(other) <= 1)
        .fold(board, |board, other| board ^ 1 << other)
}

/// Tries each first row, and chases the lights down from there.
fn solve(board: u32) -> Vec<u32> {
    let chase = |first_row: u32| {
        let (mut left, mut moves) = (board, Vec::new());
        for light in 0..25 {
            if if light < 5 {
                first_row >> light
            } else {
                left >> (light - 5)
            } & 1
                == 1
            {
                left = flip(left, light);
                moves.push(light);
            }
        }
        (left == 0).then_some(moves)
    };
    (0..32)
        .filter_map(chase)
        .min_by_key(Vec::len)
        .expect("the board can be solved")
}

fn shown(game: &Computer, row: usize, column: usize) -> char {
    let screen = game.screen();
    let row = screen.lines().nth(row).unwrap_or_default();
    row.chars().nth(column).unwrap_or(' ')
}

#[test]
fn lights_out_is_won_on_both_machines() {
    for machine in [Machine::Vic20, Machine::Coco] {
        let mut game = Computer::with_file(machine, "lightsout").unwrap();
        let mut boards = Vec::new();
        for _ in 0..3 {
            game.wait_for_text("TURN THEM ALL OFF").unwrap();
            game.wait_for_key().unwrap();
            let is_lit = |at: usize| match machine {
                Machine::Vic20 => shown(&game, 3 + 3 * (at / 5), 3 + 4 * (at % 5)) == '●',
                _ => shown(&game, 2 + 2 * (at / 5), 8 + 4 * (at % 5)) == '█',
            };
            let board = (0..25).fold(0, |board, at| board | u32::from(is_lit(at)) << at);
            let moves = solve(board);
            for light in &moves {
                game.type_text(&format!("{},{}\n", light % 5, light / 5))
                    .unwrap();
                game.wait_for_key().unwrap();
            }
            assert_says(
                &game.screen(),
                &["YOU WIN", &format!("MOVES {}", moves.len())],
            );
            game.type_text("Y\n").unwrap();
            boards.push(board);
        }
        assert!(boards[0] != boards[1] && boards[1] != boards[2]);
    }
}

#[test]
fn the_articles_lights_out_plays_on_both_machines() {
    let Some(article) = shared("documents/lights-out.txt") else {
        return;
    };
    for machine in [Machine::Vic20, Machine::Coco] {
        let mut game = Computer::with_file(machine, &article).unwrap();
        for keys in ["2,2\n", "9,9\n", "0,0\n"] {
            game.wait_for_key().unwrap();
            game.type_text(keys).unwrap();
        }
        game.wait_for_key().unwrap();
        assert_says(&game.screen(), &["..XXX\n.X.XX\nX...X\nXX.XX\nXXXXX"]);
    }
}

#[test]
fn searchlight_plays_from_a_tape() {
    let scratch = Scratch::new();
    scratch.bring(workspace("programs/searchlight.bas"));
    scratch.typein("build searchlight.bas -o SEARCHLIGHT.P");
    let script = "wait line 110\nexpect at 13 4 \"S\"\ntap M\ntap M\nwait \"SEEN\"\nwait key";
    assert_says(
        &scratch.play("SEARCHLIGHT.P", script),
        &["YOU SCORED", "ANOTHER GO?"],
    );
}

#[test]
fn searchlights_spy_stops_when_the_key_is_let_go() {
    let scratch = Scratch::new();
    let steps = "load \"searchlight\"\nwait line 110\nkeys M\nwait line 150\nwait line 110\n\
                 wait line 150\nkeys none\nwait 5\nset p 4\nwait 100\nexpect variable p 4\n";
    scratch.write(
        "a.test",
        format!("machine zx81 spectrum coco vic20\n{steps}"),
    );
    assert_says(&scratch.typein("test"), &["4 passed"]);
}

/// Leaves cover only when the beam is far off, or has just gone by.
#[test]
fn searchlights_first_mission_can_be_won_fairly() {
    for machine in [
        Machine::Zx81,
        Machine::Spectrum,
        Machine::Coco,
        Machine::Vic20,
    ] {
        let mut game = Computer::with_file(machine, "searchlight").unwrap();
        game.wait_for_text("CROSS THE FIELD").unwrap();
        game.run_frames(30);
        let mut goes = 1;
        while game.number("L") != Some(2.0) {
            if game.screen().contains("SEEN") {
                goes += 1;
                assert!(goes <= 3, "{machine:?}:\n{}", game.screen());
                game.keep_down(None).unwrap();
                game.wait_for_key().unwrap();
                game.type_text("Y\n").unwrap();
                game.run_frames(150);
            }
            let [place, aim, sweep, goal] =
                ["P", "K", "D", "G"].map(|own| game.number(own).unwrap());
            let ahead = (place - 2.0 * aim) * sweep;
            let is_safe = !(-2.0..7.0).contains(&ahead);
            let is_hidden = shown(&game, 12, place as usize) == '=';
            let key = if goal > place { "M" } else { "N" };
            game.keep_down((is_safe || !is_hidden).then_some(key))
                .unwrap();
            game.run_frames(2);
        }
    }
}

#[test]
fn a_cave_is_the_same_on_return() {
    let scratch = Scratch::new();
    let enter = "wait key\ntap E\nwait line 1310\nset c 0\nwait line 110\n";
    let leave = "keys 7\nwait \"ENTRANCE\"\nkeys none\n";
    let first = scratch.play("treasure", enter);
    assert_says(&first, &["CAVE 1", "*", "▒▒▒ "]);
    assert_eq!(
        scratch.play("treasure", &[enter, leave, enter].concat()),
        first
    );
    assert_ne!(scratch.play("treasure --seed 5", enter), first);
}

/// What Sonar shows for a probe, from the rules.
fn clue((row, column): (usize, usize), target: (usize, usize)) -> char {
    match row.abs_diff(target.0) + column.abs_diff(target.1) {
        0 => '*',
        1..=2 => 'N',
        3..=4 => 'M',
        _ => 'F',
    }
}

/// Narrows the target down from the screen alone, and gives it.
fn play_sonar(session: &mut Session) -> (usize, usize) {
    let mut press = |keys: &str| {
        for key in keys.chars() {
            let mut wait = Wait::new(session, Awaited::Idle, 3000);
            wait.run(session);
            assert_eq!(*wait.activity(), Activity::WantsKey, "{}", session.screen());
            session.type_text(&key.to_string()).unwrap();
            session.finish().unwrap();
        }
        Wait::new(session, Awaited::Idle, 3000).run(session);
        session.screen()
    };
    let shown = |screen: &Screen, (row, column): (usize, usize), offset: usize| {
        screen
            .cell(1 + 2 * row, 3 * column - offset)
            .unwrap()
            .character
    };
    let mut candidates: Vec<(usize, usize)> = (1..=8)
        .flat_map(|row| (1..=8).map(move |column| (row, column)))
        .collect();
    let mut probes = Vec::new();
    press(" ");
    loop {
        let probe = candidates[candidates.len() / 2];
        let mut screen = press(&format!("x9{}0{}", probe.0, probe.1));
        let reading = shown(&screen, probe, 0);
        if reading != '*' && probes.is_empty() {
            screen = press(&format!("{}{}", probe.0, probe.1));
        }
        probes.push(probe);
        assert_eq!(
            screen.rows()[4].chars().skip(28).collect::<String>().trim(),
            probes.len().to_string(),
            "a repeat is not counted"
        );
        assert!(
            probes
                .iter()
                .all(|&own| (shown(&screen, own, 1) == '>') == (own == probe)),
            "{screen}"
        );
        candidates.retain(|&target| clue(probe, target) == reading);
        if reading == '*' {
            assert!(
                probes
                    .iter()
                    .all(|&own| shown(&screen, own, 0) == clue(own, probe)),
                "{screen}"
            );
            assert!(screen.contains(&format!("Found it in {} probe", probes.len())));
            let fresh = press("r");
            assert!(
                fresh.contains("Which row?")
                    && probes.iter().all(|&own| shown(&fresh, own, 0) == ' ')
            );
            assert!(press("1q").contains("Thanks for playing"));
            return probe;
        }
    }
}

fn sonar_from_tape(options: &Options) -> Session {
    let scratch = Scratch::new();
    scratch.bring(workspace("programs/sonar.bas"));
    scratch.typein("build sonar.bas -o SONAR.TAP");
    let loaded = Loaded::of_bytes(
        "SONAR.TAP",
        &scratch.read("SONAR.TAP"),
        options,
        &mut Default::default(),
    )
    .unwrap();
    Session::started(&loaded, options).unwrap()
}

#[test]
fn sonar_is_won_for_several_seeds() {
    let target = |seed| {
        play_sonar(&mut sonar_from_tape(&Options {
            seed: Some(seed),
            ..Options::default()
        }))
    };
    assert!(std::collections::BTreeSet::from_iter((1..=6).map(target)).len() > 3);
}

#[test]
fn sonar_loads_and_plays_on_another_rom() {
    let Some(opense) = existing("/usr/share/spectrum-roms/opense.rom") else {
        return;
    };
    let roms = vec![OwnRom {
        socket: None,
        file: "opense.rom".into(),
        bytes: std::fs::read(opense).unwrap(),
    }];
    for slow_tape in [false, true] {
        play_sonar(&mut sonar_from_tape(&Options {
            roms: roms.clone(),
            slow_tape,
            ..Options::default()
        }));
    }
}
