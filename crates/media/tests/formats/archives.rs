use std::io::{Cursor, Write};

use typein_media::{Archive, Image, half_key, join_halves};
use typein_model::Model;
use zip::write::{SimpleFileOptions, ZipWriter};

fn archive(names: &str) -> Archive {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in names.split(' ') {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(name.as_bytes()).unwrap();
    }
    Archive::open(zip.finish().unwrap().get_ref())
        .unwrap()
        .unwrap()
}

#[test]
fn each_program_in_a_zip_is_one_choice() {
    for (names, choices) in [
        ("Game.tzx GAME.TAP README.txt cover.jpg", "GAME.TAP"),
        ("in/b.p in/a.p __MACOSX/in/._a.p", "a.p b.p"),
        ("game-6000.prg game-a000.prg", "game-6000.prg"),
        ("cover.jpg listing.txt", "listing.txt"),
        ("LISTING", "LISTING"),
    ] {
        assert_eq!(archive(names).choices().join(" "), choices);
    }
    assert_eq!(archive("in/a.p").read("a.p").unwrap(), b"in/a.p");
}

#[test]
fn a_cartridges_files_are_known_by_their_names() {
    for (one, other) in [
        ("game-a000.prg", "GAME-6000.PRG"),
        ("Game 2000.a0", "Game 2000.20"),
        ("Game (VIC-20) [A000].crt", "Game (VIC-20) [4000].crt"),
        ("game.a0.bin", "game.60.bin"),
    ] {
        assert!(
            half_key(one).is_some() && half_key(one) == half_key(other),
            "{one}"
        );
    }
    assert_eq!(
        ["vic20.prg", "a-6000.tap", "x-60th.prg"].map(half_key),
        [None, None, None]
    );
}

#[test]
fn halves_join_if_one_starts_the_cartridge() {
    let starter = [&[0; 4], &b"A0\xC3\xC2\xCD"[..], &[0; 247]].concat();
    let half = |name: &str, bytes: &[u8]| (name.to_owned(), bytes.to_vec());
    let whole = Image::Cartridge(
        Model::Vic20,
        vec![(0x6000, vec![1; 256]), (0xA000, starter.clone())],
    );
    assert_eq!(
        join_halves(&[half("a.a0", &starter), half("a.60", &[1; 256])]),
        Some(whole)
    );
    assert_eq!(
        join_halves(&[half("a.20", &[1; 256]), half("a.60", &[1; 256])]),
        None
    );
}
