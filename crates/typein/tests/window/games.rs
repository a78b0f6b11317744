//! The bundled games, played by name in a folder that does not hold them.

use crate::desk::Desk;

#[test]
fn lights_out_takes_moves_that_are_typed_ahead() {
    let Some(mut desk) = Desk::new() else { return };
    let board = |screen: String| -> Vec<bool> {
        let rows = screen
            .lines()
            .filter(|row| row.trim_start().starts_with(['0', '1', '2', '3', '4']));
        let lights: Vec<bool> = rows
            .flat_map(|row| row.split_whitespace().skip(1))
            .map(|light| "●█".contains(light))
            .collect();
        lights[lights.len() - 25..].to_vec()
    };
    for machine in ["vic20", "coco"] {
        desk.open(&format!("run lightsout --machine {machine} --seed 1"));
        desk.wait_for_title("lightsout - ");
        let before = board(desk.wait_for_text("YOUR MOVE"));
        desk.type_text("0,0\n4,4\n");
        let is_drawn = |screen: &String| {
            screen
                .split_once("MOVES 2")
                .is_some_and(|(_, rest)| rest.contains("YOUR MOVE"))
        };
        let after = board(desk.until("two moves", || Some(desk.screen()).filter(is_drawn)));
        let flipped: Vec<usize> = (0..25)
            .filter(|light| before[*light] != after[*light])
            .collect();
        assert_eq!(flipped, [0, 1, 5, 19, 23, 24], "{machine}");
        desk.quit();
    }
}

#[test]
fn a_held_key_walks_across_searchlights_field() {
    let Some(mut desk) = Desk::new() else { return };
    desk.open("run searchlight --seed 1");
    desk.xdotool(&["keydown", "m"]);
    desk.until("two paces", || {
        desk.screen()
            .lines()
            .any(|row| row.starts_with("  ") && row.trim() == "S")
            .then_some(())
    });
    desk.xdotool(&["keyup", "m"]);
    desk.quit();
}

#[test]
fn sonar_takes_a_probe() {
    let Some(mut desk) = Desk::new() else { return };
    desk.open("");
    desk.keys("4");
    desk.wait_for_title("sonar - Spectrum");
    desk.wait_for_text("Press a key to start");
    desk.keys("space");
    desk.wait_for_text("Which row?");
    desk.keys("3");
    desk.wait_for_text("column?");
    desk.keys("5");
    desk.wait_for_text(">");
    desk.quit();
}
