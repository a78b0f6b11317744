//! Lines that are typed, spelled out or pasted, and what becomes of them.

use typein_model::Model;

use crate::person::{Person, options};

#[test]
fn a_paste_of_a_listing_and_run_runs_it() {
    for model in Model::ALL {
        let mut person = Person::at_prompt(model);
        person.paste("10 PRINT 111*111\nRUN\n");
        person.sees("12321");
    }
}

#[test]
fn a_line_is_stored_as_given_while_the_spectrum_asks_whether_to_scroll() {
    let mut person = Person::at_prompt(Model::Spectrum);
    let long: String = (100..125)
        .map(|line| format!("{line} PRINT {line}\n"))
        .collect();
    person.paste(&long);
    person.paste("10 PRINT 1\n");
    person.paste("LIST\n");
    person.sees("scroll?");
    person.paste("20 PRINT \"HELLO\"\n");
    person.has_program(&format!("10 PRINT 1\n20 PRINT \"HELLO\"\n{long}"));
}

#[test]
fn a_line_is_not_joined_to_what_was_left_half_typed_or_refused() {
    for model in Model::ALL {
        let mut person = Person::at_prompt(model);
        person.0.enter_line("PRNT 1").ok();
        person.settle();
        person.paste("20 PRINT 2\n");
        person.type_text("55");
        person.paste("30 PRINT 3\n");
        person.has_program("20 PRINT 2\n30 PRINT 3\n");
    }
}

#[test]
fn a_faulty_line_comes_back_with_its_fault_marked() {
    for model in [Model::Zx81, Model::Spectrum] {
        let mut person = Person::at_prompt(model);
        let problem = person.0.enter_line("10 PRINT 1+*2").unwrap_err();
        let excerpt = problem.faults[0].excerpt.clone().unwrap();
        assert_eq!(&excerpt.text[excerpt.marked], "*", "{model}");
        person.settle();
        person.has_program("");
    }
}

#[test]
fn a_bare_number_deletes_its_line() {
    for model in Model::ALL {
        let mut person = Person::at_prompt(model);
        person.paste("10 PRINT 1\n20 PRINT 2\n");
        person.paste("10\n");
        person.has_program("20 PRINT 2\n");
    }
}

#[test]
fn a_ported_line_never_takes_a_number_that_is_in_use() {
    let mut person = Person::at_prompt(Model::Zx81);
    person.paste("11 PRINT 11\n");
    let problem = person.0.paste("10 LET A=1: PRINT A\n").unwrap_err();
    assert!(problem.to_string().contains("11"), "{problem}");
    person.settle();
    person.has_program("11 PRINT 11\n");
}

#[test]
fn what_was_typed_is_unsaved_ports_to_each_machine_and_knows_its_own_when_opened_again() {
    for model in Model::ALL {
        let mut person = Person::at_prompt(model);
        assert!(!person.0.has_typed_changes());
        person.type_text(if model.is_sinclair() {
            "10p111*111\n"
        } else {
            "10print111*111\n"
        });
        assert!(person.0.has_typed_changes(), "{model}");
        for other in Model::ALL {
            let ported = person.0.port_to(other).unwrap();
            let mut person = Person::with(ported.loaded, options(other));
            person.wait(1000);
            person.sees("12321");
        }
        let listing = person.0.listing();
        let opened = typein_player::open("a.bas", listing.as_bytes(), &Default::default());
        assert_eq!(opened.unwrap().loaded.model, model);
        person.0.mark_saved();
        assert!(!person.0.has_typed_changes());
    }
}

#[test]
fn a_program_that_changes_itself_is_not_unsaved_work() {
    let mut person = Person::running(Model::Zx81, "10 REM AAAA\n20 POKE 16514,39\n");
    person.wait(1000);
    person.has_program("10 REM BAAA\n20 POKE 16514,39\n");
    assert!(!person.0.has_typed_changes());
}

#[test]
fn a_spelled_line_is_kept_from_a_running_program_but_can_answer_an_input() {
    for model in Model::ALL {
        let mut person = Person::running(model, "10 INPUT A\n20 GOTO 20\n");
        person.wait(500);
        assert!(person.0.enter_line("30 PRINT 1").is_err(), "{model}");
        person.0.enter_line("42").unwrap();
        person.settle();
        assert_eq!(person.number("A"), 42.0);
        assert!(person.0.enter_line("30 PRINT 1").is_err(), "{model}");
    }
}
