//! Any directory is read or refused. The input lies over the directory of an image of full size,
//! which a fuzzer would never come upon by itself. The first byte chooses the format.

#![no_main]

use typein_media::{Disk, DiskFile, FileType, Image, read, read_disk_file, write_disk};
use typein_model::Model;

/// With where the directory begins.
const FORMATS: [(Model, &str, usize); 2] = [
    (Model::Vic20, "a.d64", 91_392),
    (Model::Coco, "a.dsk", 78_592),
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, changes @ ..] = data else { return };
    let (model, name, directory) = FORMATS[usize::from(choice & 1)];
    let mut disk = Disk::blank(model, "FUZZ");
    disk.files.push(DiskFile::new(
        model,
        "A",
        "BAS",
        FileType::Program,
        vec![1; 3000],
    ));
    let mut bytes = write_disk(&disk).unwrap();
    bytes[directory..]
        .iter_mut()
        .zip(changes)
        .for_each(|(byte, change)| *byte ^= change);
    if let Ok(Some(Image::Disk(disk))) = read(name, &bytes) {
        disk.files
            .iter()
            .for_each(|file| _ = read_disk_file(disk.model, file));
    }
});
