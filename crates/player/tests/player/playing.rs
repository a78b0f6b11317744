//! Keys in a game.

use typein_model::Model;
use typein_player::Action;

use crate::person::{Person, replay};

/// Counts each look that finds M, in a loop that is as slow as `work` makes it.
fn counter(model: Model, work: u32) -> Person {
    let key = if model == Model::Spectrum { "m" } else { "M" };
    let read = if model == Model::Vic20 {
        "GET K$"
    } else {
        "LET K$=INKEY$"
    };
    let listing = format!(
        "10 LET N=0\n20 {read}\n30 IF K$=\"{key}\" THEN LET N=N+1\n\
         35 IF K$=\"{key}\" THEN PRINT N;\n40 FOR I=1 TO {work}\n50 NEXT I\n60 GOTO 20\n"
    );
    Person::running(model, &listing)
}

#[test]
fn each_tap_counts_once_in_a_quick_loop_and_in_a_slow_one() {
    for model in Model::ALL {
        for work in [1, 25] {
            let mut person = counter(model, work);
            person.wait(500);
            for _ in 0..10 {
                person.press_for('m', 90);
                person.wait(160);
            }
            person.settle();
            assert_eq!(person.number("N"), 10.0, "{model} {work}");
        }
    }
}

#[test]
fn a_held_key_keeps_counting_until_it_is_let_go() {
    for model in Model::ALL {
        let mut person = counter(model, 1);
        person.wait(500);
        person.press_for('m', 3000);
        person.wait(700);
        let count = person.number("N");
        // A ZX81 takes over half a second to go round this loop.
        let least = if model == Model::Zx81 { 5.0 } else { 8.0 };
        assert!(count >= least, "{model}: {count}");
        person.wait(1000);
        assert_eq!(person.number("N"), count, "{model}");
    }
}

#[test]
fn a_long_press_counts_once_where_the_rom_gives_a_key_once() {
    for model in [Model::Coco, Model::Vic20] {
        let mut person = counter(model, 1);
        person.wait(500);
        person.press_for('m', 330);
        person.wait(700);
        assert_eq!(person.number("N"), 1.0, "{model}");
    }
}

#[test]
fn a_paste_waits_for_a_program_that_works_between_its_inputs() {
    for model in Model::ALL {
        let work = if model.is_sinclair() { 40 } else { 400 };
        let listing = format!(
            "10 LET T=0\n20 INPUT A\n30 LET T=T+A\n40 FOR I=1 TO {work}\n50 NEXT I\n60 GOTO 20\n"
        );
        let mut person = Person::running(model, &listing);
        person.wait(500);
        person.paste("1000\n200\n30\n4\n");
        assert_eq!(person.number("T"), 1234.0, "{model}");
    }
}

#[test]
fn taps_holds_changes_of_speed_and_a_rewind_are_recorded_and_replay() {
    let mut random = fastrand::Rng::with_seed(7);
    for model in Model::ALL {
        let mut person = counter(model, 3);
        person.0.record(None).unwrap();
        for turn in 0..16 {
            person.press_for(['m', 'm', 'x'][random.usize(..3)], random.u32(10..600));
            person.wait(random.u32(..300));
            match turn {
                4 => person.0.perform(Action::Faster),
                9 => person.0.perform(Action::Rewind),
                _ => {}
            }
        }
        let script = person.0.recording().unwrap();
        assert!(
            script.contains("\ntap M\n") && person.number("N") > 3.0,
            "{script}"
        );
        assert_eq!(replay(&script).screen().to_string(), person.screen());
    }
}
