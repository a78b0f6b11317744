//! Unsaved work, and the settings.

use std::fs;

use typein_testkit::output_of;

use crate::desk::Desk;

const DRAFTS: &str = ".local/share/typein/drafts";
const SETTINGS: &str = ".config/typein/settings.json";

fn drafts(desk: &Desk) -> String {
    let files = fs::read_dir(desk.path(DRAFTS))
        .into_iter()
        .flatten()
        .flatten();
    let texts = files.map(|file| fs::read_to_string(file.path()).unwrap_or_default());
    texts.collect()
}

#[test]
fn work_is_offered_again_after_a_kill() {
    let Some(mut desk) = Desk::new() else { return };
    for keys in ["ctrl+shift+e", "ctrl+l"] {
        desk.open("run --machine coco");
        desk.keys(keys);
        desk.type_text("10 PRINT 111*111\n");
        desk.until("a draft", || {
            drafts(&desk).contains("111*111").then_some(())
        });
        desk.kill();
        desk.open("");
        desk.wait_for_title("Unsaved work was found");
        desk.keys("Return");
        desk.wait_for_title("CoCo");
        assert!(desk.editor_text().contains("10 PRINT 111*111"));
        desk.quit();
        assert_eq!(drafts(&desk), "");
    }
}

#[test]
fn opening_and_closing_ask_first_and_can_save() {
    let Some(mut desk) = Desk::new() else { return };
    desk.write("other.bas", "# ZX81\n10 PRINT 222*222\n");
    desk.open("run --machine vic20");
    desk.enter_program("10 PRINT 1\n");
    desk.keys("ctrl+q");
    desk.wait_for_title("Save your work?");
    desk.keys("Escape");
    desk.wait_for_title("VIC-20");
    desk.choose_in_dialog("other.bas");
    desk.keys("ctrl+o");
    desk.wait_for_title("Save your work?");
    desk.choose_in_dialog("mine.bas");
    desk.keys("Return");
    desk.wait_for_text("49284");
    assert_eq!(desk.read("mine.bas"), "# VIC-20\n10 PRINT 1\n");
    desk.quit();
}

#[test]
fn settings_and_recent_files_last_and_a_headless_run_ignores_them() {
    let Some(mut desk) = Desk::new() else { return };
    desk.write("free.bas", "# VIC-20\n10 PRINT \"TOP\";PEEK(56)\n");
    fs::create_dir_all(desk.path(SETTINGS).parent().unwrap()).unwrap();
    desk.write(
        SETTINGS,
        r#"{"version":1,"machines":{"vic20":{"ram":"8k"}}}"#,
    );
    desk.open("run free.bas");
    desk.wait_for_text("TOP 64");
    desk.quit();
    let screen = output_of(&mut desk.typein("run free.bas --headless"));
    assert!(screen.contains("TOP 30"), "{screen}");
    desk.open("");
    desk.keys("F10 Up Return");
    desk.wait_for_text("TOP 64");
    desk.quit();
}

#[test]
fn settings_of_a_later_version_are_left_alone() {
    let Some(mut desk) = Desk::new() else { return };
    desk.write("a.bas", "# CoCo\n10 PRINT 111*111\n");
    fs::create_dir_all(desk.path(SETTINGS).parent().unwrap()).unwrap();
    desk.write(SETTINGS, r#"{"version":2}"#);
    desk.open("run a.bas");
    desk.wait_for_text("12321");
    desk.quit();
    assert!(desk.read("stderr").contains("version 2"));
    assert_eq!(desk.read(SETTINGS), r#"{"version":2}"#);
}
