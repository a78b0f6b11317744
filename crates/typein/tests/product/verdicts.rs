//! A test passes only if the program works, and a run ends only when the program does.

use crate::support::{MACHINES, Scratch, assert_says, inline};

/// What `typein test` says of a script that must not pass.
fn failing(script: impl AsRef<[u8]>, flags: &str) -> String {
    let scratch = Scratch::new();
    scratch.write("a.test", script);
    scratch.refusal(&format!("test a.test {flags}"), 1)
}

fn passing(script: impl AsRef<[u8]>) {
    let scratch = Scratch::new();
    scratch.write("a.test", script);
    assert_says(&scratch.typein("test"), &["passed, 0 failed"]);
}

#[test]
fn an_error_in_the_middle_of_any_typing_fails() {
    let listing = "10 INPUT A\n20 PRINT 1/A\n30 GOTO 10";
    for machine in MACHINES {
        for typing in ["type", "paste"] {
            let steps = format!("wait key\n{typing} \"0\\n5\\n\"\nwait 50\n");
            let said = failing(inline(machine, listing) + &steps, "");
            assert_says(&said, &["BASIC has stopped with the error", "line 20"]);
        }
    }
}

#[test]
fn wait_key_fails_when_the_program_has_ended() {
    for machine in MACHINES {
        let said = failing(inline(machine, "10 PRINT 1") + "wait key\n", "");
        assert_says(&said, &["has ended without asking for a key"]);
    }
    let mut vic = typein::Computer::with_listing(typein::Machine::Vic20, "10 PRINT 1").unwrap();
    vic.wait_for_key().expect("the library takes an end too");
}

#[test]
fn update_writes_nothing_when_machines_disagree() {
    let scratch = Scratch::new();
    let script = inline("vic20 coco", "10 PRINT \"HI\"") + "wait end\nexpect screen\n|x\n";
    scratch.write("a.test", &script);
    scratch.refusal("test --update", 1);
    assert_eq!(scratch.text("a.test"), script);
}

#[test]
fn a_least_coverage_is_not_met_by_measuring_nothing() {
    let said = failing("machine vic20\nwait 1\n", "--min-coverage 100");
    assert_says(&said, &["coverage"]);
    let scratch = Scratch::new();
    scratch.write("a.bas", "10 END\n20 PRINT 1\n");
    scratch.typein("build a.bas -o a.prg");
    scratch.write("a.test", "load \"a.prg\"\nwait end\n");
    scratch.refusal("test --min-coverage 100", 1);
}

#[test]
fn a_script_that_could_not_have_failed_does_not_pass() {
    let late = "machine vic20\nload \"lightsout\"\nwait 1\nload \"sonar\"\n";
    assert_says(&failing(late, ""), &["a.test:4"]);
    let idle = inline("vic20", "10 GOTO 99") + "test \"runs\"\n";
    assert_says(&failing(idle, ""), &["runs no frame"]);
    let old_mac = "# a test\rwait 1\rexpect \"NOWHERE\"\r";
    assert_says(&failing(old_mac, "-m vic20"), &["a.test:3"]);
    let missing = "load \"no-such-folder/sonar\"\nwait 1\n";
    assert_says(&failing(missing, ""), &["no-such-folder/sonar"]);
}

#[test]
fn a_script_named_in_capitals_is_run() {
    let scratch = Scratch::new();
    scratch.write("a.test", "machine vic20\nwait 1\n");
    scratch.write("B.TEST", "machine vic20\nexpect \"NOWHERE\"\n");
    assert_says(&scratch.refusal("test", 1), &["1 passed, 1 failed"]);
}

#[test]
fn coverage_joins_all_paths_to_one_listing() {
    let scratch = Scratch::new();
    scratch.write(
        "a.bas",
        "10 INPUT A\n20 IF A=1 THEN 40\n30 PRINT \"B\":END\n40 PRINT \"A\"\n",
    );
    for key in ["1", "2"] {
        std::fs::create_dir(scratch.path(key)).unwrap();
        let steps = format!("wait key\ntype \"{key}\\n\"\nwait end\n");
        let script = format!("machine vic20\nload \"../a.bas\"\n{steps}");
        scratch.write(&format!("{key}/a.test"), script);
    }
    scratch.typein("test 1 2 --min-coverage 100 --lcov lcov.info");
    assert!(scratch.text("lcov.info").starts_with("SF:a.bas\nDA:1,2\n"));
}

#[test]
fn a_refused_run_leaves_no_older_report_of_success() {
    let scratch = Scratch::new();
    let good = "machine vic20\nwait 1\n";
    for (script, flags) in [("machine vic20\nwiat 1\n", ""), (good, "--filter nothing")] {
        scratch.write("a.test", good);
        scratch.typein("test --junit a.xml");
        assert!(!scratch.text("a.xml").contains("<failure"));
        scratch.write("a.test", script);
        scratch.refusal(&format!("test --junit a.xml {flags}"), 1);
        assert_says(&scratch.text("a.xml"), &["failures=\"1\""]);
    }
}

#[test]
fn a_programs_own_output_is_not_taken_for_a_report() {
    let lookalikes = [
        ("spectrum", "10 PRINT #0;AT 1,0;\"Half time, 2:1\""),
        ("spectrum", "10 PRINT #0;AT 1,0;\"0 OK, 10:1\""),
        ("zx81", "5 POKE 16418,0\n10 PRINT AT 23,0;\"3/10\""),
        ("coco", "10 PRINT \"ANY ERROR?\""),
        ("coco", "10 PRINT \"?SN ERROR IN 10\":PRINT \"OK\""),
        (
            "vic20",
            "10 PRINT \"?SYNTAX  ERROR IN 10\":PRINT \"READY.\"",
        ),
    ];
    for (machine, lines) in lookalikes {
        let listing = format!("{lines}\n20 FOR T=1 TO 150\n30 LET D=SIN(T)\n40 NEXT T\n50 LET D=7");
        passing(inline(machine, &listing) + "wait end within 5000\nexpect variable d 7\n");
    }
    passing(inline("coco", "10 PRINT \"ANY ERROR?\"") + "wait end\n");
}

#[test]
fn a_loop_that_polls_for_a_counted_time_is_not_waiting() {
    let scratch = Scratch::new();
    for machine in MACHINES {
        let read = if machine == "vic20" {
            "GET K$"
        } else {
            "LET K$=INKEY$"
        };
        let loops = [
            "20 LET T=T+1\n30 READ\n35 IF K$=\"\" AND T<200 THEN GOTO 20",
            "20 FOR T=1 TO 200\n30 READ\n34 IF K$<>\"\" THEN GOTO 40\n36 NEXT T",
            "20 READ\n25 IF K$<>\"\" THEN GOTO 40\n30 LET T=T+1\n35 IF T<200 THEN GOTO 20",
        ];
        for lines in loops {
            let lines = lines.replace("READ", read);
            let listing = format!("10 LET T=0\n{lines}\n40 PRINT \"TOO SLOW\"\n");
            scratch.write("a.bas", listing);
            let screen = scratch.typein(&format!("run --headless -m {machine} a.bas"));
            assert_says(&screen, &["TOO SLOW"]);
        }
    }
}
