//! The keyboard, the clipboard and time.

use typein_testkit::{output_of, tool_path};

use crate::desk::Desk;
use crate::{MACHINES, is_sinclair};

const COUNTER: &str = "10 LET N=0\n20 LET N=N+1\n30 PRINT \"COUNT\";N\n40 INPUT A$\n50 GOTO 20\n";

fn without_spaces(text: &str) -> String {
    text.replace(' ', "")
}

fn wait_for_count(desk: &Desk, count: u32) -> String {
    desk.until("the count", || {
        Some(without_spaces(&desk.screen()))
            .filter(|screen| screen.contains(&format!("COUNT{count}")))
    })
}

#[test]
fn symbols_typed_fast_arrive_and_backspace_deletes() {
    let Some(mut desk) = Desk::new() else { return };
    for machine in MACHINES {
        desk.open(&format!("run --machine {machine}"));
        let print = if is_sinclair(machine) { "p" } else { "print" };
        let symbols = if machine == "zx81" {
            "$:?()<>=+-*/;,."
        } else {
            "$:?()<>=+-*/;,.!#%&'@"
        };
        desk.type_text(&format!("10{print}\"AABB{symbols}XY"));
        desk.keys("BackSpace BackSpace");
        desk.type_text("Z\"\n");
        let wanted = format!("10PRINT\"AABB{symbols}Z\"\n");
        desk.wait_for_listing(&wanted);
        desk.quit();
    }
}

#[test]
fn a_german_or_french_keyboard_types_its_own_characters() {
    let Some((mut desk, _)) = Desk::new().zip(tool_path("setxkbmap")) else {
        return;
    };
    // By X key code: 50 is Shift, 108 is AltGr, and the others are places on the keyboard.
    for (layout, keys, wanted) in [
        ("de", "29 52 50+16 50+19 108+24", "ZY/=@"),
        ("fr", "24 25 50+10 12 13", "AZ1\"'"),
    ] {
        output_of(desk.command("setxkbmap").arg(layout));
        desk.open("run --machine vic20");
        desk.keys(keys);
        desk.wait_for_text(wanted);
        desk.quit();
    }
}

#[test]
fn a_pasted_listing_runs_and_can_be_copied_back() {
    let Some(mut desk) = Desk::new() else { return };
    for machine in MACHINES {
        let listing = "10 FOR I=1 TO 3\n20 PRINT I*1111\n30 NEXT I\n";
        desk.open(&format!("run --machine {machine}"));
        desk.paste(&format!("{listing}RUN\n"));
        desk.wait_for_listing(listing);
        desk.wait_for_text("3333");
        desk.keys("ctrl+l");
        desk.type_text("PRINT 111*111\n");
        desk.wait_for_text("12321");
        desk.quit();
    }
}

#[test]
fn a_held_key_stays_down_until_the_focus_is_lost() {
    let Some(mut desk) = Desk::new() else { return };
    for machine in MACHINES {
        let is_up = match machine {
            "coco" => "PEEK(339)=255",
            "vic20" => "PEEK(197)=64",
            _ => "INKEY$=\"\"",
        };
        let read = if machine == "coco" {
            "LET A$=INKEY$"
        } else {
            "LET A=0"
        };
        let listing = format!(
            "10 {read}\n20 IF {is_up} THEN GOTO 10\n30 FOR I=1 TO 30\n\
             40 IF {is_up} THEN GOTO 10\n50 NEXT I\n60 PRINT \"HELD\"\n70 {read}\n\
             80 IF NOT ({is_up}) THEN GOTO 70\n90 PRINT \"FREE\"\n"
        );
        desk.write("hold.bas", listing);
        desk.open(&format!("run hold.bas --machine {machine}"));
        desk.xdotool(&["keydown", "a"]);
        assert!(!desk.wait_for_text("HELD").contains("FREE"), "{machine}");
        desk.unfocus();
        desk.xdotool(&["keyup", "a"]);
        desk.focus();
        desk.wait_for_text("FREE");
        desk.quit();
    }
}

#[test]
fn the_arrows_can_be_the_joystick() {
    let Some(mut desk) = Desk::new() else { return };
    for (machine, is_left) in [
        ("spectrum", "IN 31=2"),
        ("coco", "JOYSTK(0)<9"),
        ("vic20", "(PEEK(37137) AND 16)=0"),
    ] {
        desk.write(
            "stick.bas",
            format!("10 IF {is_left} THEN PRINT \"LEFT\":STOP\n20 GOTO 10\n"),
        );
        desk.open(&format!("run stick.bas --machine {machine}"));
        desk.keys("ctrl+j");
        desk.until("the stick to move", || {
            desk.xdotool(&["keydown", "Left", "sleep", "0.2", "keyup", "Left"]);
            desk.screen().contains("LEFT").then_some(())
        });
        desk.quit();
    }
}

#[test]
fn rewind_and_a_snapshot_bring_the_past_back() {
    let Some(mut desk) = Desk::new() else { return };
    desk.write("count.bas", COUNTER);
    for machine in MACHINES {
        desk.open(&format!(
            "run count.bas --machine {machine} --save-to {machine}"
        ));
        wait_for_count(&desk, 1);
        desk.type_text("1\n");
        wait_for_count(&desk, 2);
        desk.keys("F9");
        desk.wait_for_file(&format!("{machine}/count.typein"));
        desk.type_text("1\n");
        wait_for_count(&desk, 3);
        desk.keys("ctrl+p");
        desk.wait_for_title("(paused)");
        desk.until("the past", || {
            desk.keys("ctrl+z");
            (!without_spaces(&desk.screen()).contains("COUNT2")).then_some(())
        });
        desk.keys("shift+F9");
        assert!(!wait_for_count(&desk, 2).contains("COUNT3"), "{machine}");
        desk.type_text("1\n");
        wait_for_count(&desk, 3);
        desk.quit();
    }
}

#[test]
fn what_is_recorded_replays_without_a_window() {
    let Some(mut desk) = Desk::new() else { return };
    for machine in MACHINES {
        let random = if is_sinclair(machine) {
            "RND"
        } else {
            "RND(9999)"
        };
        desk.write("count.bas", format!("5 PRINT {random}\n{COUNTER}"));
        desk.open(&format!(
            "run count.bas --machine {machine} --record played.test"
        ));
        wait_for_count(&desk, 1);
        desk.type_text("AB\nC\n");
        wait_for_count(&desk, 3);
        desk.keys("ctrl+p");
        let screen = desk.screen();
        desk.quit();
        assert_eq!(
            output_of(&mut desk.typein("run --headless --script played.test")),
            screen,
            "{machine}"
        );
        output_of(&mut desk.typein("test played.test"));
    }
}

#[test]
fn the_debugger_stops_at_a_line_and_changes_a_variable() {
    let Some(mut desk) = Desk::new() else { return };
    desk.write("count.bas", COUNTER);
    for machine in MACHINES {
        desk.open(&format!("run count.bas --machine {machine}"));
        wait_for_count(&desk, 1);
        desk.keys("ctrl+d");
        desk.wait_for_title("(paused)");
        desk.type_text("break 30\ntype 1\n");
        desk.until("the breakpoint", || {
            desk.screen().contains("1\n").then_some(())
        });
        desk.wait_for_title("(paused)");
        desk.type_text("set n 77\n");
        desk.keys("ctrl+e");
        wait_for_count(&desk, 77);
        desk.quit();
    }
}

#[test]
fn ctrl_with_a_digit_is_the_vic_20s_own_and_with_shift_ports_what_was_typed() {
    let Some(mut desk) = Desk::new() else { return };
    desk.open("run --machine vic20");
    desk.keys("ctrl+3");
    desk.type_text("print 1000+peek(646)\n10 print 111*111\n");
    desk.wait_for_text("1002");
    desk.wait_for_listing("10 PRINT 111*111\n");
    desk.keys("ctrl+shift+3");
    desk.wait_for_title("Save your work?");
    desk.keys("Return");
    desk.wait_for_title("CoCo");
    desk.wait_for_text("12321");
    desk.keys("ctrl+shift+1");
    desk.wait_for_title("ZX81");
    desk.wait_for_text("12321");
    desk.keys("ctrl+q");
    desk.wait_for_title("Save your work?");
    desk.quit();
}

#[test]
fn a_spelled_line_with_a_fault_comes_back_to_be_mended() {
    let Some(mut desk) = Desk::new() else { return };
    desk.open("run --machine spectrum");
    desk.keys("ctrl+l");
    desk.type_text("10 PRINT (1\n)\n");
    desk.wait_for_listing("10 PRINT (1)\n");
    desk.quit();
}

#[test]
fn the_start_screen_the_menus_and_the_keyboard_can_be_clicked() {
    let Some(mut desk) = Desk::new() else { return };
    desk.open("");
    desk.click(830, 580);
    desk.wait_for_title("VIC-20 - typein");
    // View, and its first item; then SHIFT, 4 and Q.
    desk.click(238, 15);
    desk.click(270, 48);
    [(130, 655), (260, 515), (130, 562)]
        .into_iter()
        .for_each(|(x, y)| desk.click(x, y));
    desk.wait_for_text("$Q");
    desk.keys("ctrl+n 5");
    desk.wait_for_title("ZX81 - typein");
    // Machine, then its third item: back to the previous machine.
    desk.keys("F10 Right Right Down Down Down Return");
    desk.wait_for_text("$Q");
    desk.quit();
}
