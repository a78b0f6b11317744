//! The scenes of `vic20/picture.asm`, on NTSC.

use typein_machines::Setup;
use typein_model::{Model, Ram};

use crate::program::Program;

const BORDER: u8 = 0;
const BACKGROUND: u8 = 1;
/// Where the usual origin puts the first cell.
const LEFT: usize = 16;
const TOP: usize = 26;

fn picture(scene: &str) -> Vec<Vec<u8>> {
    let setup = Setup {
        ram: Ram(3),
        ..Setup::usual(Model::Vic20)
    };
    let mut program = Program::new("vic20/picture.asm", setup);
    program.choose(scene);
    program.picture()
}

fn ink(cell: u8) -> u8 {
    2 + cell % 6
}

/// The colour at the left of each row's last line, down to the border.
fn first_cells(picture: &[Vec<u8>], top: usize) -> Vec<u8> {
    let lefts = picture[top + 7..].iter().step_by(8).map(|row| row[LEFT]);
    lefts.take_while(|colour| *colour != BORDER).collect()
}

fn count(picture: &[Vec<u8>], colour: u8) -> usize {
    picture
        .concat()
        .iter()
        .filter(|own| **own == colour)
        .count()
}

#[test]
fn the_origin_is_compared_until_it_matches() {
    let plain = picture("plain");
    assert_eq!([plain[TOP - 1][LEFT], plain[TOP][LEFT - 1]], [BORDER; 2]);
    assert_eq!(plain[TOP][LEFT], ink(0));
    assert_eq!(first_cells(&plain, TOP), [0, 4, 8, 12].map(ink));
    assert!(picture("origin_moved_before_it_matches")[10..] == plain[..plain.len() - 10]);
    assert!(picture("origin_moved_after_it_matches") == plain);
}

#[test]
fn rows_are_latched_in_line_0() {
    assert!(picture("rows_changed_after_line_0") == picture("plain"));
}

#[test]
fn the_offset_is_a_running_sum() {
    let widened = picture("columns_changed_in_the_second_row");
    assert_eq!(first_cells(&widened, TOP), [0, 4, 9, 14].map(ink));
    let widest = picture("too_many_columns");
    assert_eq!(first_cells(&widest, TOP), [0, 31, 62, 93].map(ink));
    let unfetched = picture("no_fetch_at_the_end_of_the_first_row");
    assert_eq!(first_cells(&unfetched, TOP + 8), [0, 4, 8].map(ink));
}

#[test]
fn a_write_acts_within_its_line() {
    // The blank shapes are there for 8 cycles, and the red border for 7.
    assert_eq!(
        count(&picture("shapes_moved_within_a_line"), BACKGROUND),
        4 * 8
    );
    assert_eq!(
        count(&picture("border_changed_within_a_line")[..TOP], 2),
        7 * 4
    );
}

#[test]
fn the_chip_cannot_see_the_3k_expansion() {
    assert_eq!(
        count(&picture("shapes_in_the_3k_expansion"), BACKGROUND),
        16 * 64
    );
}
