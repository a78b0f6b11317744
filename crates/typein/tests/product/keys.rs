//! No key is lost, and none counts twice.

use typein_testkit::shared;

use crate::support::{MACHINES, Scratch, assert_says, inline};

/// Lines that take one key into `K$`, from line `first` on.
fn poll(machine: &str, first: u16) -> String {
    let read = if machine == "vic20" {
        "GET K$"
    } else {
        "LET K$=INKEY$"
    };
    format!(
        "{first} {read}\n{} IF K$=\"\" THEN GOTO {first}\n",
        first + 1
    )
}

/// Ways for a program to read "25" and ENTER into `A$`, from line 100 on.
fn readers(machine: &str) -> [String; 3] {
    let (release, digits) = match machine {
        "zx81" | "spectrum" => ("120 IF INKEY$<>\"\" THEN GOTO 120\n", "STR$ A"),
        _ => ("", "MID$(STR$(A),2)"),
    };
    let enter = if machine == "zx81" { 118 } else { 13 };
    [
        "100 INPUT A$\n".into(),
        format!("100 INPUT A\n110 LET A$={digits}\n"),
        format!(
            "{}110 IF K$=CHR$({enter}) THEN GOTO 150\n115 LET A$=A$+K$\n{release}130 GOTO 100\n\
             150 REM\n",
            poll(machine, 100)
        ),
    ]
}

#[test]
fn the_first_key_arrives_after_every_wait_at_every_phase_of_the_frame() {
    let waits = ["wait key", "wait \"AGE\"", "wait line 100", "wait 1"];
    let typings = [
        "type \"25\\n\"",
        "paste \"25\\n\"",
        "press 2\npress 5\npress ENTER",
    ];
    let scratch = Scratch::new();
    for machine in MACHINES {
        let mut script = String::new();
        // Each of these lines takes a seventh of a frame or more.
        for phase in 0..7 {
            let delay = String::from_iter((0..phase).map(|line| format!("{} LET B=1\n", line + 2)));
            for (kind, reader) in readers(machine).iter().enumerate() {
                let listing = format!("1 LET A$=\"\"\n{delay}90 PRINT \"AGE\"\n{reader}");
                for (wait, typing) in waits.iter().flat_map(|w| typings.map(|t| (w, t))) {
                    let name = format!("{phase} {kind} {wait} {typing}").replace(['"', '\n'], " ");
                    script += &format!(
                        "test \"{}\"\n{}{wait}\n{typing}\nwait end within 600\n\
                         expect variable a$ \"25\"\n",
                        name.replace('\\', ""),
                        inline(machine, &listing)
                    );
                }
            }
        }
        scratch.write(&format!("{machine}.test"), script);
    }
    assert_says(&scratch.typein("test"), &["1008 passed"]);
}

#[test]
fn the_first_key_arrives_in_the_debugger() {
    let scratch = Scratch::new();
    scratch.write("a.bas", "10 INPUT A\n");
    for machine in MACHINES {
        let arguments = format!("debug -m {machine} a.bas");
        let said = scratch.answering(&arguments, b"continue\ntype 25\nprint a\n");
        assert_says(&String::from_utf8_lossy(&said.stdout), &["A = 25"]);
    }
}

/// A game's loop that counts the presses of M in `S`, and does `work` in each pass.
fn game(machine: &str, read: &str, work: u32) -> String {
    let listing = format!("10 LET S=0\n{read}\n50 FOR T=1 TO {work}\n60 NEXT T\n70 GOTO 20\n");
    inline(machine, &listing)
}

/// The ways in which real games look for M.
fn looks(machine: &str) -> Vec<&'static str> {
    match machine {
        "zx81" => vec![
            "20 IF INKEY$=\"M\" THEN LET S=S+1",
            "20 LET K$=INKEY$\n30 IF K$=\"M\" THEN LET S=S+1",
            "20 IF INKEY$=\"N\" THEN LET S=S-1\n30 IF INKEY$=\"M\" THEN LET S=S+1",
            "20 LET S=S+(INKEY$=\"M\")-(INKEY$=\"N\")",
        ],
        "spectrum" => vec![
            "20 IF INKEY$=\"m\" THEN LET S=S+1",
            "20 IF INKEY$=\"n\" THEN LET S=S-1\n30 IF INKEY$=\"m\" THEN LET S=S+1",
            "20 LET S=S+(INKEY$=\"m\")-(INKEY$=\"n\")",
            "20 LET K=IN 32766: IF K=187 OR K=251 THEN LET S=S+1",
        ],
        "coco" => vec![
            "20 K$=INKEY$:IF K$=\"M\" THEN S=S+1",
            "20 IF PEEK(343)=253 THEN S=S+1",
        ],
        _ => vec![
            "20 GET K$:IF K$=\"M\" THEN S=S+1",
            "20 IF PEEK(197)=36 THEN S=S+1",
        ],
    }
}

#[test]
fn ten_taps_count_ten_times_in_a_quick_loop_and_in_a_slow_one() {
    let scratch = Scratch::new();
    for machine in MACHINES {
        let slow = if machine == "zx81" { 30 } else { 250 };
        let mut script = String::new();
        for (kind, read) in looks(machine).iter().enumerate() {
            for (work, gap) in [(1, 15), (1, 0), (slow, 15), (slow, 0)] {
                script += &format!(
                    "test \"{kind} {work} {gap}\"\n{}wait 100\n{}wait 1200\nexpect variable s 10\n",
                    game(machine, read, work),
                    format!("tap M\nwait {gap}\n").repeat(10)
                );
            }
        }
        scratch.write(&format!("{machine}.test"), script);
    }
    assert_says(&scratch.typein("test"), &["48 passed"]);
}

#[test]
fn ten_taps_are_ten_steps_in_the_pages_searchlight() {
    let Some(page) = shared("documents/searchlight.txt") else {
        return;
    };
    let page = std::fs::read_to_string(page).unwrap();
    let scratch = Scratch::new();
    scratch.write(
        "page.txt",
        page.replace("== = = ==  == = = ==", &"=".repeat(20)),
    );
    scratch.write(
        "a.test",
        format!(
            "machine {}\nload \"page.txt\"\nwait \"====\"\nwait 100\n{}wait 900\n\
             expect variable s 10\n",
            MACHINES.join(" "),
            "tap M\nwait 15\n".repeat(10)
        ),
    );
    assert_says(&scratch.typein("test"), &["4 passed"]);
}

#[test]
fn taps_that_nobody_reads_expire_and_never_spill_into_an_input() {
    let scratch = Scratch::new();
    for machine in MACHINES {
        let second = if machine == "zx81" { 35 } else { 500 };
        let pause = |seconds: u32| format!("10 FOR T=1 TO {}\n20 NEXT T\n", seconds * second);
        let answer = "wait key\ntype \"7\\n\"\nwait end\nexpect variable a$ \"7\"\n";
        let poll = poll(machine, 30);
        let script = [
            ("input", pause(1) + "30 INPUT A$\n", answer),
            ("after a game", poll.clone() + "40 INPUT A$\n", answer),
            (
                "expiry",
                pause(16) + &poll,
                "wait key\nwait 50\nexpect variable k$ \"\"\n",
            ),
        ]
        .map(|(name, listing, end)| {
            let listing = inline(machine, &listing);
            format!("test \"{name}\"\n{listing}wait 10\ntap M\ntap M\ntap M\nwait 30\n{end}")
        });
        scratch.write(&format!("{machine}.test"), script.concat());
    }
    assert_says(&scratch.typein("test"), &["12 passed"]);
}

#[test]
fn typing_that_goes_straight_on_waits_for_the_next_question() {
    let scratch = Scratch::new();
    for machine in MACHINES {
        let second = if machine == "zx81" { 35 } else { 500 };
        let listing = format!(
            "10 INPUT A\n20 FOR T=1 TO {}\n30 NEXT T\n40 INPUT B\n",
            3 * second
        );
        let taps = ["1", "ENTER", "2", "3", "ENTER"].map(|key| format!("tap {key}\nwait 20\n"));
        let steps = format!(
            "wait key\n{}wait end\nexpect variable b 23\n",
            taps.concat()
        );
        scratch.write(
            &format!("{machine}.test"),
            inline(machine, &listing) + &steps,
        );
    }
    assert_says(&scratch.typein("test"), &["4 passed"]);
}

#[test]
fn a_paste_waits_for_a_program_that_works_between_keys() {
    let scratch = Scratch::new();
    for machine in MACHINES {
        let work = if machine == "zx81" { 10 } else { 150 };
        let listing = format!(
            "10 LET A$=\"\"\n{}30 LET A$=A$+K$\n40 FOR T=1 TO {work}\n50 NEXT T\n\
             60 IF LEN(A$)<14 THEN GOTO 20\n",
            poll(machine, 20)
        );
        let steps = "wait key\npaste \"ALL.THE.LAMPS2\"\nwait end\n\
                     expect variable a$ \"ALL.THE.LAMPS2\"\n";
        scratch.write(
            &format!("{machine}.test"),
            inline(machine, &listing) + steps,
        );
    }
    assert_says(&scratch.typein("test"), &["4 passed"]);
}
