//! `typein test`, and the scripts in the checkout.

use typein_runner::script::Script;
use typein_testkit::{output_of, tool_path, workspace};

use crate::support::{Scratch, TYPEIN, assert_says};

fn in_checkout(arguments: &str) -> String {
    output_of(
        Scratch::new()
            .command(TYPEIN, arguments)
            .current_dir(workspace("")),
    )
}

#[test]
fn the_games_pass_with_every_line_run() {
    let said = in_checkout("test programs --min-coverage 100");
    assert_says(
        &said,
        &[
            "LIGHTSOUT.BAS: ",
            "searchlight.bas: ",
            "treasure.bas: ",
            "sonar.bas: ",
        ],
    );
}

#[test]
fn the_roms_and_machines_pass_their_scripts() {
    // The field's scripts are among the recorded cases.
    let folders = std::fs::read_dir(workspace("tests")).unwrap();
    let names = folders.map(|folder| folder.unwrap().file_name().into_string().unwrap());
    let paths = String::from_iter(
        names
            .filter(|name| name != "field")
            .map(|name| format!(" tests/{name}")),
    );
    assert_says(
        &in_checkout(&format!("test{paths}")),
        &["version-1.test", " 0 failed"],
    );
}

#[test]
fn a_planted_fault_leads_to_its_line() {
    let scratch = Scratch::new();
    scratch.bring(workspace("programs/lightsout.test"));
    let game = std::fs::read_to_string(workspace("programs/LIGHTSOUT.BAS")).unwrap();
    scratch.write(
        "LIGHTSOUT.BAS",
        game.replace("600 IF U<0 OR U>4", "600 IF U<0 OR U>5"),
    );
    let said = scratch.refusal("test --filter another --machine coco --seed 1", 1);
    assert_says(
        &said,
        &[
            "?BS ERROR IN 610",
            "LIGHTSOUT.BAS:37: BASIC is in line 610",
            "lightsout.test:",
            "0 passed, 1 failed",
        ],
    );
    assert_eq!(
        scratch
            .picture("lightsout.a-win-offers-another-game-coco-seed-1.failed.png")
            .0,
        640
    );
}

#[test]
fn a_screen_that_differs_is_shown_and_can_be_rewritten() {
    let scratch = Scratch::new();
    scratch.write(
        "a.test",
        "machine coco\nlisting\n|10 PRINT \"NEW\"\nwait end\nexpect screen\n|OLD\n|OK\n\
         expect \"OK\"\n",
    );
    assert_says(
        &scratch.refusal("test", 1),
        &["a.test:5", "-|OLD\n+|NEW\n |OK"],
    );
    scratch.typein("test --update");
    assert!(
        scratch
            .text("a.test")
            .ends_with("expect screen\n|NEW\n|OK\nexpect \"OK\"\n")
    );
    assert_says(&scratch.typein("test"), &["1 passed"]);
}

#[test]
fn coverage_names_the_lines_that_never_ran() {
    let scratch = Scratch::new();
    scratch.write(
        "page.txt",
        "A title\n\n10 GOTO 30\n20 PRINT 2\n30 PRINT 3\n",
    );
    scratch.write(
        "a.test",
        "machine zx81 vic20\nload \"page.txt\"\nwait end\n",
    );
    assert_says(
        &scratch.typein("test --lcov lcov.info"),
        &["2 of 3 lines; never run: 20"],
    );
    assert_eq!(
        scratch.text("lcov.info"),
        "SF:page.txt\nDA:3,2\nDA:4,0\nDA:5,2\nLF:3\nLH:2\nend_of_record\n"
    );
    assert_says(&scratch.refusal("test --min-coverage 70", 1), &["66.7%"]);
}

#[test]
fn hostile_text_stays_text() {
    let scratch = Scratch::new();
    let program = "|10 PRINT \"</FAILURE>]]>&AMP;<X A='\";CHR$(27);\"[2J\"";
    scratch.write(
        "a.test",
        format!(
            "machine coco\nlisting\n{program}\ntest \"<b>\x1B[31m\\\"\"\nwait end\n\
            expect \"\x1B[2J\"\n"
        ),
    );
    let mut command = scratch.command(TYPEIN, "test --junit results.xml");
    let said =
        String::from_utf8(command.env("CLICOLOR_FORCE", "1").output().unwrap().stdout).unwrap();
    assert_says(&said, &["<b>␛[31m", "expect \"␛[2J\""]);
    scratch.write(
        "read.py",
        "import xml.etree.ElementTree as T\n\
        for e in T.parse('results.xml').iter(): print(e.tag, e.get('name'), e.text)",
    );
    let Some(parsed) = scratch.tool("python3", "read.py") else {
        return;
    };
    assert_says(
        &parsed,
        &["testcase <b>␛[31m\" [coco]", "|</FAILURE>]]>&AMP;<X A='"],
    );
}

#[test]
fn a_script_makes_a_picture_an_animation_and_a_sound() {
    let scratch = Scratch::new();
    scratch.write("a.bas", "10 FOR C=1 TO 8:CLS C:SOUND 89,3:NEXT\n");
    scratch.play(
        "a.bas --machine coco",
        "record \"a.gif\"\nrecord \"a.wav\"\nwait 90\nscreenshot \"a.png\"",
    );
    let (width, pixels) = scratch.picture("a.png");
    assert_eq!(
        (width, pixels[240 * 640 + 320]),
        (640, [0xF0, 0x78, 0x18]),
        "the last colour is orange"
    );
    assert_eq!(
        scratch
            .tool("soxi", "-D a.wav")
            .map_or(
                15,
                |seconds| (seconds.trim().parse::<f64>().unwrap() * 10.0).round() as u32
            ),
        15
    );
    let Some(delays) = scratch.tool("identify", "-format %T, a.gif") else {
        return;
    };
    let delays: Vec<u32> = delays
        .split_terminator(',')
        .map(|delay| delay.parse().unwrap())
        .collect();
    assert!(
        delays.len() >= 8 && delays.iter().sum::<u32>() == 150,
        "{delays:?}"
    );
}

/// Each block of the page is a file to write, named on the line above it, or commands to run.
#[test]
fn the_tutorials_commands_work() {
    let (scratch, page) = (
        Scratch::new(),
        std::fs::read_to_string(workspace("docs/tutorial.md")).unwrap(),
    );
    let (parts, mut said) = (page.split("```").collect::<Vec<_>>(), String::new());
    let path = format!(
        "{}:{}",
        std::path::Path::new(TYPEIN).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    for pair in parts.chunks_exact(2) {
        match pair[1].split_once('\n').unwrap() {
            ("sh", commands) => {
                let Some(shell) = tool_path("sh") else { return };
                said = output_of(
                    scratch
                        .command(shell, "-ec")
                        .arg(format!("exec 2>&1\n{commands}"))
                        .env("PATH", &path),
                );
            }
            ("text", shown) => shown.lines().for_each(|line| assert_says(&said, &[line])),
            ("yaml", job) => assert!(
                parts
                    .iter()
                    .any(|part| part.starts_with("sh") && job.contains(part[2..].trim()))
            ),
            (_, content) => scratch.write(pair[0].rsplit('`').nth(1).unwrap(), content),
        }
    }
    assert_says(&scratch.text("results.xml"), &["failures=\"0\""]);
}

#[test]
fn any_text_parses_or_is_refused_with_its_line() {
    let mut random = fastrand::Rng::with_seed(9);
    let words = "wait type press hold keys test listing expect screen at no variable seed machine \
        coco record off within key line \
                 \"a\" \" \\ \\n | # \n \n \n \n 1 99999999999999999999 $FF -1 A+B é \r";
    let words: Vec<&str> = words.split(' ').collect();
    for _ in 0..20_000 {
        let text = (0..random.usize(1..9))
            .map(|_| *random.choice(&words).unwrap())
            .collect::<Vec<_>>()
            .join(" ");
        match Script::parse("s".as_ref(), &text) {
            Ok(script) => assert!(!script.tests.is_empty()),
            Err(error) => {
                let line: usize = error
                    .to_string()
                    .split(':')
                    .nth(1)
                    .unwrap()
                    .parse()
                    .unwrap();
                assert!(
                    (1..=text.replace('\r', "\n").lines().count()).contains(&line),
                    "{text:?}: {error}"
                );
            }
        }
    }
}
