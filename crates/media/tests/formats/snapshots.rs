use typein_media::{Image, SpectrumSnapshot};

use crate::support::{assert_says, image_of, refusal, spoil, zlib};

const PAGE: usize = 0x4000;

fn snapshot_of(extension: &str, bytes: &[u8]) -> SpectrumSnapshot {
    match image_of(extension, bytes).unwrap() {
        Some(Image::Snapshot(snapshot)) => *snapshot,
        _ => panic!("no snapshot"),
    }
}

/// Of version 3, with each page full of its number.
fn z80(hardware: u8, flags: u8, pages: &[u8]) -> Vec<u8> {
    let mut bytes = vec![0; 86];
    bytes[30..38].copy_from_slice(&[54, 0, 0x34, 0x82, hardware, 0, 0, flags]);
    bytes[55..58].copy_from_slice(&[100, 0, 0]);
    for &page in pages {
        bytes.extend([0xFF, 0xFF, page]);
        bytes.extend([page; PAGE]);
    }
    bytes
}

fn szx(machine: u8) -> Vec<u8> {
    let chunk = |id: &[u8], body: &[u8]| [id, &(body.len() as u32).to_le_bytes(), body].concat();
    let mut registers: Vec<u8> = (1..=37).collect();
    registers[26..33].copy_from_slice(&[1, 0, 2, 44, 1, 0, 0]);
    let plain = [&[0, 0, 5], &[5; PAGE][..]].concat();
    let packed = |page: u8| chunk(b"RAMP", &[vec![1, 0, page], zlib(&[page; PAGE])].concat());
    [
        [&b"ZXST\x01\x04"[..], &[machine, 0]].concat(),
        chunk(b"CRTR", b"any program"),
        chunk(b"Z80R", &registers),
        chunk(b"SPCR", &[3; 8]),
        packed(0),
        packed(2),
        chunk(b"RAMP", &plain),
    ]
    .concat()
}

#[test]
fn a_z80_gives_its_pages_and_its_time() {
    let snapshot = snapshot_of("z80", &z80(0, 0, &[4, 5, 8]));
    assert_eq!(
        (snapshot.pc, snapshot.frame_tick),
        (0x8234, 2 * 17472 - 101)
    );
    assert!(snapshot.ram == [[8; PAGE], [4; PAGE], [5; PAGE]].concat());
    spoil("z80", &z80(0, 0, &[4, 5, 8]), 0..90, 200);
}

#[test]
fn a_16k_z80_has_one_page() {
    let snapshot = snapshot_of("z80", &z80(0, 0x80, &[8]));
    assert!(snapshot.ram == [[8; PAGE], [0xFF; PAGE], [0xFF; PAGE]].concat());
    assert_says(&refusal("z80", &z80(0, 0, &[8])), "cut short");
}

#[test]
fn an_szx_gives_its_registers_and_pages() {
    let snapshot = snapshot_of("unknown", &szx(1));
    assert_eq!((snapshot.main[0], snapshot.alternates[0]), (0x0201, 0x0A09));
    assert_eq!((snapshot.sp, snapshot.pc, snapshot.r), (0x1615, 0x1817, 26));
    assert_eq!(
        (snapshot.iff1, snapshot.iff2, snapshot.interrupt_mode),
        (true, false, 2)
    );
    assert_eq!((snapshot.border, snapshot.frame_tick), (3, 300));
    assert!(snapshot.ram == [[5; PAGE], [2; PAGE], [0; PAGE]].concat());
    spoil("szx", &szx(1), 4..200, 200);
}

#[test]
fn a_128k_snapshot_is_called_so() {
    for (extension, bytes) in [
        ("z80", z80(4, 0, &[])),
        ("szx", szx(2)),
        ("sna", vec![1; 131_103]),
    ] {
        assert_says(&refusal(extension, &bytes), "128K Spectrum");
    }
}
