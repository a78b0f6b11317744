use fastrand::Rng;
use typein_media::{Disk, DiskFile, FileType, Image, name_matches, write_disk};
use typein_model::Model;

use crate::support::{assert_says, image_of, refusal, spoil};

const D64_DIRECTORY: usize = 91_392 + 256;
const DSK_TABLE: usize = 78_592;

fn disk(model: Model, sizes: &[usize]) -> Disk {
    let file = |(index, size): (usize, &usize)| {
        let random = &mut Rng::with_seed(index as u64);
        let bytes = (0..*size).map(|_| random.u8(..)).collect();
        let file_type = [FileType::Program, FileType::Data][index % 2];
        DiskFile::new(model, &format!("file {index}"), "dat", file_type, bytes)
    };
    Disk {
        files: sizes.iter().enumerate().map(file).collect(),
        ..Disk::blank(model, "")
    }
}

fn read_back(bytes: &[u8]) -> Disk {
    match image_of("unknown", bytes).unwrap() {
        Some(Image::Disk(disk)) => disk,
        _ => panic!("no disk"),
    }
}

#[test]
fn files_of_any_size_are_read_back() {
    let edges = [
        0, 1, 253, 254, 255, 256, 257, 508, 2303, 2304, 2305, 4608, 90_000,
    ];
    for model in [Model::Vic20, Model::Coco] {
        for sizes in [&edges[..], &[], &[9; 60]] {
            let disk = disk(model, sizes);
            assert!(
                read_back(&write_disk(&disk).unwrap()) == disk,
                "{model} {sizes:?}"
            );
        }
    }
}

#[test]
fn a_full_disk_is_written_and_one_more_byte_is_refused() {
    for (model, most) in [(Model::Vic20, 664 * 254), (Model::Coco, 68 * 2304)] {
        let full = disk(model, &[most]);
        assert!(read_back(&write_disk(&full).unwrap()) == full);
        let error = write_disk(&disk(model, &[most + 1])).unwrap_err();
        assert_says(&error.to_string(), "a disk holds");
    }
}

#[test]
fn a_dsk_may_have_a_header_and_lack_its_last_tracks() {
    let disk = disk(Model::Coco, &[3000]);
    let bytes = write_disk(&disk).unwrap();
    assert!(read_back(&[&[18, 1], &bytes[..18 * 4608]].concat()) == disk);
}

#[test]
fn a_chain_that_loops_is_an_error() {
    let good = write_disk(&disk(Model::Vic20, &[600, 5])).unwrap();
    let first_sector = 16 * 21 * 256;
    for (at, link) in [(D64_DIRECTORY, [18, 1]), (first_sector, [17, 0])] {
        let mut bytes = good.clone();
        bytes[at..at + 2].copy_from_slice(&link);
        assert_says(&refusal("d64", &bytes), "loops");
    }
    let mut bytes = write_disk(&disk(Model::Coco, &[5000])).unwrap();
    bytes[DSK_TABLE + 1] = 0;
    assert_says(&refusal("dsk", &bytes), "loops");
}

#[test]
fn a_file_that_leaves_the_disk_is_left_out_with_a_warning() {
    for (model, at, value) in [
        (Model::Vic20, D64_DIRECTORY + 3, 77),
        (Model::Coco, DSK_TABLE, 0xFF),
    ] {
        let whole = disk(model, &[600, 5]);
        let mut bytes = write_disk(&whole).unwrap();
        bytes[at] = value;
        let read = read_back(&bytes);
        assert_eq!(read.files, whole.files[1..]);
        assert_says(&read.damage[0], "FILE 0");
    }
}

#[test]
fn any_directory_is_refused_or_read() {
    let image = |model| write_disk(&disk(model, &[600, 5000, 5])).unwrap();
    spoil(
        "d64",
        &image(Model::Vic20),
        D64_DIRECTORY..D64_DIRECTORY + 96,
        300,
    );
    spoil("dsk", &image(Model::Coco), DSK_TABLE..DSK_TABLE + 8, 200);
    spoil(
        "dsk",
        &image(Model::Coco),
        DSK_TABLE + 256..DSK_TABLE + 320,
        200,
    );
}

#[test]
fn wildcards_match_as_on_a_drive() {
    let matches = |pattern: &str| name_matches(pattern.as_bytes(), b"GAME");
    assert!(
        ["GAME", "*", "G?M*", "GAME*", "G*X"]
            .into_iter()
            .all(matches)
    );
    assert!(
        !["GAM", "GAMES", "GAME?", "GAMES*", ""]
            .into_iter()
            .any(matches)
    );
}
