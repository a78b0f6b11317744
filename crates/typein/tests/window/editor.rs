//! The editor beside the machine.

use crate::MACHINES;
use crate::desk::Desk;

const ERROR_LINE: [u8; 3] = [0x4A, 0x20, 0x23];

#[test]
fn a_listing_is_typed_run_and_saved_and_knows_its_machine() {
    let Some(mut desk) = Desk::new() else { return };
    for (index, machine) in MACHINES.into_iter().enumerate() {
        desk.open(&format!("run --machine {machine}"));
        let title = desk.title();
        desk.keys("ctrl+shift+e");
        desk.type_text("10 PRINT 111*111\n");
        desk.keys("F5");
        desk.wait_for_text("12321");
        let file = format!("mine{index}.bas");
        desk.choose_in_dialog(&file);
        desk.keys("ctrl+s");
        desk.wait_for_file(&file);
        desk.quit();
        desk.open(&format!("run {file}"));
        desk.wait_for_title(&title);
        desk.quit();
    }
}

#[test]
fn a_file_is_edited_in_place_with_completion_search_and_undo() {
    let Some(mut desk) = Desk::new() else { return };
    desk.write(
        "a.bas",
        "My notes.\r\n\r\n10 PRINT 1\r\n20 PRINT 2\r\n30 PRINT 3\r\n",
    );
    desk.open("run a.bas --machine coco");
    desk.keys("ctrl+g");
    desk.type_text("20\n:RESTO\t");
    desk.keys("ctrl+f");
    desk.type_text("print 3");
    desk.keys("Escape");
    desk.type_text("STOP");
    let wanted = "My notes.\n\n10 PRINT 1\n20 PRINT 2:RESTORE\n30 STOP\n";
    assert_eq!(desk.editor_text(), wanted);
    desk.keys("ctrl+s");
    let is_saved = || desk.read("a.bas") == wanted.replace('\n', "\r\n");
    desk.until("the file", || is_saved().then_some(()));
    desk.keys("ctrl+z");
    assert!(desk.editor_text().contains("30 PRINT 3"));
    desk.quit();
}

#[test]
fn a_basic_error_marks_its_line() {
    let Some(mut desk) = Desk::new() else { return };
    desk.open("run --machine spectrum");
    desk.keys("ctrl+shift+e");
    desk.type_text("10 LET a=0\n20 PRINT 1/a\n");
    let marked = || {
        desk.pixels()
            .iter()
            .filter(|own| **own == ERROR_LINE)
            .count()
    };
    assert!(marked() < 100);
    desk.keys("F5");
    desk.until("the mark", || (marked() > 3000).then_some(()));
    desk.quit();
}

#[test]
fn a_click_in_the_margin_stops_the_next_run_there() {
    let Some(mut desk) = Desk::new() else { return };
    desk.write("a.bas", "10 PRINT 111*111\n20 PRINT 222*222\n");
    desk.open("run a.bas --machine vic20");
    desk.wait_for_text("49284");
    desk.keys("ctrl+shift+e");
    desk.click(11, 95);
    desk.keys("ctrl+Return");
    desk.wait_for_title("(paused)");
    assert!(!desk.wait_for_text("12321").contains("49284"));
    desk.quit();
}

#[test]
fn what_was_typed_at_the_prompt_is_taken_into_the_editor() {
    let Some(mut desk) = Desk::new() else { return };
    desk.open("run --machine zx81");
    desk.type_text("10p7\n");
    desk.wait_for_listing("10 PRINT 7\n");
    desk.keys("ctrl+shift+e");
    assert_eq!(desk.editor_text(), "# ZX81\n10 PRINT 7\n");
    desk.quit();
}
