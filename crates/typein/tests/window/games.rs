//! The bundled games, played by name in a folder that does not hold them.

use crate::desk::Desk;

#[test]
fn lights_out_takes_moves_that_are_typed_ahead() {
    let Some(mut desk) = Desk::new() else { return };
    // With the first lamp's row and column, and the rows between lamps.
    for (machine, top, left, pitch) in [("vic20", 3, 3, 3), ("coco", 2, 8, 2)] {
        let board = |screen: String| {
            let row = |at: usize| screen.lines().nth(top + pitch * (at / 5)).unwrap();
            Vec::from_iter((0..25).map(|at| row(at).chars().nth(left + 4 * (at % 5))))
        };
        desk.open(&format!("run lightsout --machine {machine} --seed 1"));
        desk.wait_for_title("lightsout - ");
        let before = board(desk.wait_for_text("YOUR MOVE"));
        desk.type_text("0,0\n4,4\n");
        desk.until("two corners' lamps to flip", || {
            let after = board(desk.wait_for_text("MOVES 2"));
            let flipped = (0..25).filter(|light| before[*light] != after[*light]);
            flipped.eq([0, 1, 5, 19, 23, 24]).then_some(())
        });
        desk.quit();
    }
}

#[test]
fn a_held_key_walks_across_searchlights_field() {
    let Some(mut desk) = Desk::new() else { return };
    desk.open("run searchlight --seed 1");
    desk.wait_for_text("LIGHT IS ON");
    desk.xdotool(&["keydown", "m"]);
    desk.until("two paces", || {
        let screen = desk.screen();
        let place = screen.lines().nth(13)?.chars().position(|own| own == 'S')?;
        (place >= 6).then_some(())
    });
    desk.xdotool(&["keyup", "m"]);
    desk.quit();
}

#[test]
fn taps_walk_the_hero_into_a_cave_and_out_again() {
    let Some(mut desk) = Desk::new() else { return };
    desk.open("run treasure --seed 1");
    desk.wait_for_text("ARROWS 3");
    desk.keys("e");
    desk.wait_for_text("UP OUT");
    desk.keys("Up");
    desk.wait_for_text("ENTRANCE");
    desk.keys("q");
    desk.wait_for_text("ANOTHER GAME?");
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
