//! Opening, watching and saving.

use typein_testkit::output_of;

use crate::desk::Desk;
use crate::{MACHINES, is_sinclair};

#[test]
fn a_watched_file_restarts_and_its_faults_show() {
    let Some(mut desk) = Desk::new() else { return };
    for machine in MACHINES {
        desk.write("work.bas", "There is no listing here yet.\n");
        desk.open(&format!("run work.bas --watch --machine {machine}"));
        desk.wait_for_title("Cannot run work.bas");
        desk.write("work.bas", "10 PRINT 111*111\n");
        desk.wait_for_title("work - ");
        desk.wait_for_text("12321");
        desk.write("work.bas", "10 PRINT 1\n99999 PRINT 2\n");
        desk.wait_for_text("99999");
        // As editors do that save safely.
        desk.write("new.bas", "10 PRINT 222*222\n");
        std::fs::rename(desk.path("new.bas"), desk.path("work.bas")).unwrap();
        desk.wait_for_text("49284");
        desk.quit();
    }
}

#[test]
fn a_program_is_saved_and_opened_through_the_dialogs() {
    let Some(mut desk) = Desk::new() else { return };
    for (machine, tape) in MACHINES.into_iter().zip(["a.p", "a.tzx", "a.cas", "a.prg"]) {
        desk.open(&format!("run --machine {machine}"));
        desk.enter_program("10 PRINT 111*111\n");
        let text = format!("text{}.bas", machine.len());
        let files = [(text.as_str(), "ctrl+s"), (tape, "ctrl+shift+s")];
        for (file, keys) in files {
            std::fs::remove_file(desk.path(file)).ok();
            desk.choose_in_dialog(file);
            desk.keys(keys);
            desk.wait_for_file(file);
        }
        assert!(desk.read(&text).ends_with("\n10 PRINT 111*111\n"));
        let title = desk.title();
        for (file, _) in files {
            desk.choose_in_dialog(file);
            desk.keys("ctrl+o");
            desk.wait_for_title(&format!("{} - {title}", file.split('.').next().unwrap()));
            desk.wait_for_text("12321");
        }
        desk.quit();
    }
}

#[test]
fn a_file_with_two_listings_offers_each() {
    let Some(mut desk) = Desk::new() else { return };
    let page = "For the CoCo.\n\n10 PRINT 1\n20 PRINT 2\n30 END\n\nAnd another one:\n\n\
                10 PRINT 111*111\n20 PRINT 3\n30 END\n";
    desk.write("two.txt", page);
    desk.choose_in_dialog("two.txt");
    desk.open("");
    desk.keys("ctrl+o");
    desk.wait_for_title("Cannot run two.txt");
    let message = desk.screen();
    assert!(
        !message.contains("--") && !message.contains('|'),
        "{message}"
    );
    desk.keys("2");
    desk.wait_for_text("12321");
    desk.keys("ctrl+shift+2");
    desk.wait_for_title("two - Spectrum");
    desk.wait_for_text("12321");
    desk.quit();
}

#[test]
fn a_damaged_or_newer_snapshot_is_refused_by_name_and_the_machine_goes_on() {
    let Some(mut desk) = Desk::new() else { return };
    desk.open("run --machine vic20");
    desk.type_text("STILL HERE");
    desk.wait_for_text("STILL HERE");
    desk.keys("F9");
    desk.wait_for_file("program.typein");
    let whole = std::fs::read(desk.path("program.typein")).unwrap();
    let newer = [&whole[..16], &[99], &whole[17..]].concat();
    for (name, bytes, cause) in [
        ("cut.typein", &whole[..999], "damaged"),
        ("newer.typein", &newer, "version 99"),
    ] {
        desk.write(name, bytes);
        desk.choose_in_dialog(name);
        desk.keys("ctrl+o");
        assert!(desk.wait_for_text(cause).contains(name));
        desk.keys("Escape");
        desk.wait_for_text("STILL HERE");
    }
    desk.quit();
}

#[test]
fn save_in_the_machine_writes_a_new_file_and_says_where() {
    let Some(mut desk) = Desk::new() else { return };
    for (machine, extension) in MACHINES.into_iter().zip(["p", "tap", "cas", "prg"]) {
        let taken = format!("MINE.{extension}");
        let free = format!("MINE-2.{extension}");
        desk.write(&taken, "an older file");
        desk.open(&format!("run --machine {machine}"));
        desk.enter_program("10 PRINT 111*111\n");
        desk.paste(if machine == "coco" {
            "CSAVE \"MINE\"\n"
        } else {
            "SAVE \"MINE\"\n"
        });
        if is_sinclair(machine) && machine != "zx81" {
            desk.wait_for_text("any key");
            desk.keys("Return");
        }
        desk.until("word of the file", || {
            desk.read("stderr").contains(&free).then_some(())
        });
        desk.quit();
        assert_eq!(
            output_of(&mut desk.typein(&format!("list {free}"))),
            "10 PRINT 111*111\n"
        );
        assert_eq!(desk.read(&taken), "an older file");
    }
}

#[test]
fn with_no_dialog_a_program_is_saved_all_the_same() {
    let Some(mut desk) = Desk::new() else { return };
    desk.open("run --machine coco");
    desk.enter_program("10 PRINT 1\n");
    // On a busy computer, a missing dialog can take as long as one that is cancelled.
    desk.until("the file", || {
        desk.keys("ctrl+s");
        desk.path("program.bas").exists().then_some(())
    });
    assert_eq!(desk.read("program.bas"), "# CoCo\n10 PRINT 1\n");
    desk.quit();
}

#[test]
fn a_script_is_played_before_the_user_takes_over() {
    let Some(mut desk) = Desk::new() else { return };
    desk.write("first.test", "machine coco\nenter \"A=111\"\n");
    desk.open("run --script first.test");
    desk.type_text("PRINT A*A\n");
    desk.wait_for_text("12321");
    desk.quit();
}

#[test]
fn a_recording_that_would_replace_the_program_or_cannot_be_written_is_refused() {
    let Some(desk) = Desk::new() else { return };
    desk.write("game.bas", "10 PRINT 1\n");
    for (script, cause) in [
        ("./game.bas", "would replace the program"),
        ("nowhere/a.test", "cannot write it"),
    ] {
        let output = desk
            .typein(&format!("run game.bas --machine coco --record {script}"))
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(1)
                && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
    assert_eq!(desk.read("game.bas"), "10 PRINT 1\n");
}
