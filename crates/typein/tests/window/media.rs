//! Disks and paper in the window.

use typein_testkit::output_of;

use crate::desk::Desk;

fn with_disk() -> Option<Desk> {
    let desk = Desk::new()?;
    desk.write("first.bas", "10 PRINT 111*111\n");
    desk.write("second.bas", "10 PRINT 222*222\n");
    output_of(&mut desk.typein("build first.bas second.bas -o games.d64"));
    Some(desk)
}

#[test]
fn a_disk_goes_into_the_running_machine_and_what_is_written_is_kept() {
    let Some(mut desk) = with_disk() else { return };
    desk.open("run --machine vic20");
    desk.wait_for_text("READY");
    desk.choose_in_dialog("games.d64");
    desk.keys("ctrl+i");
    desk.until("the disk", || {
        desk.type_text("LOAD\"SECOND\",8\n");
        desk.listing().contains("222").then_some(())
    });
    desk.type_text("SAVE\"COPY\",8\n");
    desk.wait_for_file("COPY.prg");
    desk.kill();
}

#[test]
fn a_disks_other_programs_are_offered() {
    let Some(mut desk) = with_disk() else { return };
    desk.open("run games.d64");
    desk.wait_for_text("12321");
    desk.keys("F10 Down Down Down Return");
    desk.wait_for_title("The programs of games.d64");
    desk.keys("2");
    desk.wait_for_text("49284");
    desk.quit();
}

#[test]
fn paper_shows_beside_the_machine_and_is_written_at_the_end() {
    let Some(mut desk) = Desk::new() else { return };
    desk.write("a.bas", "10 CLS 0:INPUT A$:PRINT#-2,A$\n");
    desk.open("run a.bas --machine coco --printer paper.txt");
    let white = |desk: &Desk| desk.pixels().iter().filter(|own| **own == [255; 3]).count();
    desk.wait_for_text("?");
    assert!(white(&desk) < 1000);
    desk.type_text("HELLO\n");
    desk.until("the paper", || (white(&desk) > 5000).then_some(()));
    desk.wait_for_text("OK");
    desk.quit();
    assert_eq!(desk.read("paper.txt"), "HELLO\n");
}
