//! `.dsk` (JVC): the sectors of a CoCo disk, with Disk BASIC's file system. A file is a chain of
//! granules, which are half tracks, and one table names the next of each.

use typein_model::Model;

use super::table::split_name;
use crate::encodings::{name_of, padded};
use crate::error::{Result, fail};
use crate::{Disk, DiskFile, FileType};

const SECTOR_BYTES: usize = 256;
const TRACK_SECTORS: u8 = 18;
const TRACK_BYTES: usize = TRACK_SECTORS as usize * SECTOR_BYTES;
const GRANULE_BYTES: usize = TRACK_BYTES / 2;
const TRACKS: usize = 35;
const GRANULES: usize = 68;
const DIRECTORY_TRACK: usize = 17;
/// Within that track.
const TABLE_AT: usize = SECTOR_BYTES;
const ENTRIES_AT: usize = 2 * SECTOR_BYTES;
const ENTRIES: usize = 72;
const ENTRY_BYTES: usize = 32;
/// In the table: the last granule of a file, plus its sectors in use; and a free one.
const LAST: u8 = 0xC0;
const FREE: u8 = 0xFF;
const DELETED: u8 = 0;
const ASCII: u8 = 0xFF;

/// The first side of a disk.
struct Side<'a> {
    sectors: &'a [u8],
    header_bytes: usize,
    sides: usize,
}

impl<'a> Side<'a> {
    fn of(bytes: &'a [u8]) -> Result<Self> {
        let (header, sectors) = bytes.split_at(bytes.len() % SECTOR_BYTES);
        // Sectors a track, sides, a sector's size code, the first sector's number, and a flag.
        let mut shape = [TRACK_SECTORS, 1, 1, 1, 0];
        shape
            .iter_mut()
            .zip(header)
            .for_each(|(own, given)| *own = *given);
        let [TRACK_SECTORS, sides @ (1 | 2), 1, 1, 0] = shape else {
            return fail("at offset 0: this is not a disk of 18 sectors of 256 bytes a track");
        };
        Ok(Self {
            sectors,
            header_bytes: header.len(),
            sides: sides.into(),
        })
    }

    fn track_offset(&self, track: usize) -> usize {
        track * self.sides * TRACK_BYTES
    }

    /// The table and the entries, if they make sense.
    fn directory(&self) -> Result<(&'a [u8], &'a [u8])> {
        let start = self.track_offset(DIRECTORY_TRACK);
        let offset = self.header_bytes + start + TABLE_AT;
        let Some(track) = self
            .sectors
            .get(start..start + ENTRIES_AT + ENTRIES * ENTRY_BYTES)
        else {
            return fail(format!(
                "the disk ends before its directory, at offset {offset}"
            ));
        };
        let (table, entries) = track[TABLE_AT..].split_at(SECTOR_BYTES);
        let is_sound = |byte: &&u8| matches!(**byte, ..160 | LAST..=0xC9 | FREE);
        let sound = table[..GRANULES].iter().filter(is_sound).count();
        if sound < GRANULES - 4 || table[..GRANULES].iter().all(|&byte| byte < LAST) {
            return fail(format!(
                "at offset {offset}: the disk has no Disk BASIC directory"
            ));
        }
        Ok((table, entries))
    }

    /// A file's bytes, or `None` if its chain leaves the disk.
    fn file(&self, table: &[u8], entry: &[u8], name: &str) -> Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        let mut is_seen = [false; 256];
        let mut granule = usize::from(entry[13]);
        loop {
            let start = self.track_offset(track_of(granule)) + granule % 2 * GRANULE_BYTES;
            if std::mem::replace(&mut is_seen[granule], true) {
                return fail(format!(
                    "\"{name}\", at offset {}: its chain loops back to granule {granule}",
                    self.header_bytes + start
                ));
            }
            let in_last_sector = usize::from(u16::from_be_bytes([entry[14], entry[15]]));
            let length = match table[granule] {
                ..LAST => GRANULE_BYTES,
                LAST => 0,
                last @ ..=0xC9 => {
                    usize::from(last - LAST - 1) * SECTOR_BYTES + in_last_sector.min(SECTOR_BYTES)
                }
                _ => return Ok(None),
            };
            let Some(part) = self.sectors.get(start..start + length) else {
                return Ok(None);
            };
            bytes.extend(part);
            match table[granule] {
                LAST.. => return Ok(Some(bytes)),
                next => granule = next.into(),
            }
        }
    }
}

fn track_of(granule: usize) -> usize {
    granule / 2 + usize::from(granule / 2 >= DIRECTORY_TRACK)
}

pub fn is_dsk(bytes: &[u8]) -> bool {
    let is_whole = |side: &Side| side.sectors.len().is_multiple_of(TRACK_BYTES);
    let is_entry = |entry: &[u8]| matches!(entry[0], DELETED | FREE) || entry[11] < 4;
    let directory = Side::of(bytes)
        .ok()
        .filter(is_whole)
        .and_then(|side| side.directory().ok());
    directory.is_some_and(|(table, entries)| {
        let is_in_order = |byte: &u8| matches!(*byte, ..80 | LAST..=0xC9 | FREE);
        table[..GRANULES].iter().all(is_in_order) && entries.chunks(ENTRY_BYTES).all(is_entry)
    })
}

pub fn read(bytes: &[u8]) -> Result<Disk> {
    if bytes.starts_with(b"MV - CPC") || bytes.starts_with(b"EXTENDED CPC") {
        return fail(
            "at offset 0: this is a disk of a 128K Spectrum +3 or an Amstrad, not of a CoCo",
        );
    }
    let side = Side::of(bytes)?;
    let (table, entries) = side.directory()?;
    let mut disk = Disk::blank(Model::Coco, "");
    let entries = entries
        .chunks(ENTRY_BYTES)
        .take_while(|entry| entry[0] != FREE);
    for entry in entries.filter(|entry| entry[0] != DELETED) {
        let extension = name_of(&entry[8..11]);
        let name = format!("{}.{extension}", name_of(&entry[..8]));
        let file_type = match entry[11] {
            2 => FileType::Code,
            0 => FileType::Program,
            _ if extension == "BAS" => FileType::Program,
            _ => FileType::Data,
        };
        match side.file(table, entry, &name)? {
            Some(bytes) => disk.files.push(DiskFile {
                name: name.into(),
                file_type,
                bytes: bytes.into(),
            }),
            None => disk
                .damage
                .push(format!("\"{name}\": one of its blocks is not on the disk")),
        }
    }
    disk.checked()
}

pub fn write(disk: &Disk) -> Result<Vec<u8>> {
    let granules_of = |file: &DiskFile| file.bytes.len().div_ceil(GRANULE_BYTES).max(1);
    let granules: usize = disk.files.iter().map(granules_of).sum();
    if granules > GRANULES {
        return fail(format!(
            "a disk holds {GRANULES} granules, but these files take {granules}"
        ));
    }
    let mut bytes = vec![FREE; TRACKS * TRACK_BYTES];
    let mut table = Vec::new();
    let mut entries = Vec::new();
    for file in &disk.files {
        let first = table.len();
        for (granule, part) in (first..).zip(file.bytes.chunks(GRANULE_BYTES)) {
            let start = track_of(granule) * TRACK_BYTES + granule % 2 * GRANULE_BYTES;
            bytes[start..][..part.len()].copy_from_slice(part);
        }
        let last = first + granules_of(file) - 1;
        let in_last_granule = file.bytes.len() - (last - first) * GRANULE_BYTES;
        let sectors = in_last_granule.div_ceil(SECTOR_BYTES).max(1);
        table.extend((first + 1..=last).map(|next| next as u8));
        table.push(LAST + sectors as u8);

        let name = file.title();
        let (stem, extension) = split_name(&name);
        entries.extend([padded(stem, 8), padded(extension, 3)].concat());
        entries.extend(match file.file_type {
            FileType::Program if super::coco::is_tokenised(&file.bytes) => [0, 0],
            FileType::Program => [0, ASCII],
            FileType::Code => [2, 0],
            _ => [1, ASCII],
        });
        entries.push(first as u8);
        entries.extend(((in_last_granule - (sectors - 1) * SECTOR_BYTES) as u16).to_be_bytes());
        entries.extend([0; 16]);
    }
    table.resize(GRANULES, FREE);
    table.resize(SECTOR_BYTES, 0);
    let directory = [table, entries].concat();
    bytes[DIRECTORY_TRACK * TRACK_BYTES + TABLE_AT..][..directory.len()]
        .copy_from_slice(&directory);
    Ok(bytes)
}
