//! `.d64`: the sectors of a Commodore 1540 or 1541 disk. Each sector names the next of its file.

use typein_model::Model;

use crate::encodings::name_of;
use crate::error::{Result, fail};
use crate::{Disk, DiskFile, FileType, MOST_IMAGE_BYTES};

/// Of 35, 40 and 42 tracks, each also with a byte of errors for each sector.
const SIZES: [usize; 6] = [174_848, 175_531, 196_608, 197_376, 205_312, 206_114];
const TRACKS: u8 = 35;
const SECTOR_BYTES: usize = 256;
const DATA_BYTES: usize = 254;
const ENTRY_BYTES: usize = 32;
const DIRECTORY_TRACK: u8 = 18;
/// The sector with the disk's name and the map of free sectors.
const HEADER: Place = [DIRECTORY_TRACK, 0];
const DIRECTORY: Place = [DIRECTORY_TRACK, 1];
const LABEL_AT: usize = 0x90;
const PADDING: u8 = 0xA0;
const CLOSED: u8 = 0x80;
/// By their numbers, from 1.
const FILE_TYPES: [FileType; 4] = [
    FileType::Data,
    FileType::Program,
    FileType::User,
    FileType::Relative,
];

/// A track and a sector.
type Place = [u8; 2];

fn sectors_on(track: u8) -> u8 {
    match track {
        ..18 => 21,
        18..25 => 19,
        25..31 => 18,
        _ => 17,
    }
}

fn offset_of([track, sector]: Place) -> usize {
    let before: usize = (1..track).map(sectors_on).map(usize::from).sum();
    (before + usize::from(sector)) * SECTOR_BYTES
}

pub fn is_d64(bytes: &[u8]) -> bool {
    SIZES.contains(&bytes.len()) && bytes[offset_of(HEADER)..].starts_with(&DIRECTORY)
}

/// The sectors from `first` on, and the place at which the chain leaves the disk, if it does.
fn chain<'a>(bytes: &'a [u8], first: Place, owner: &str) -> Result<(Vec<&'a [u8]>, Option<Place>)> {
    let mut sectors = Vec::new();
    let mut is_seen = vec![false; bytes.len() / SECTOR_BYTES];
    let mut place = first;
    while let [track @ 1..=u8::MAX, number] = place {
        let offset = offset_of(place);
        let sector = bytes.get(offset..offset + SECTOR_BYTES);
        let Some(sector) = sector.filter(|_| number < sectors_on(track)) else {
            return Ok((sectors, Some(place)));
        };
        if std::mem::replace(&mut is_seen[offset / SECTOR_BYTES], true) {
            return fail(format!(
                "{owner}, at offset {offset}: its chain of sectors loops back to track {track}, \
                 sector {number}"
            ));
        }
        sectors.push(sector);
        place = [sector[0], sector[1]];
    }
    Ok((sectors, None))
}

fn unpadded(field: &[u8]) -> Vec<u8> {
    let name = field[..16].iter().take_while(|&&byte| byte != PADDING);
    name.copied().collect()
}

fn data_of(sector: &[u8]) -> &[u8] {
    match *sector {
        [0, last, ..] => &sector[2..usize::from(last.max(1)) + 1],
        _ => &sector[2..],
    }
}

pub fn read(bytes: &[u8]) -> Result<Disk> {
    if bytes.len() < offset_of(DIRECTORY) + SECTOR_BYTES {
        let end = bytes.len();
        return fail(format!(
            "at offset {end}: the disk ends before its directory"
        ));
    }
    let broken = |owner: &str, [track, sector]: Place| {
        format!("{owner}: its next block, at track {track}, sector {sector}, is not on the disk")
    };
    let mut disk = Disk::blank(Model::Vic20, "");
    disk.label = unpadded(&bytes[offset_of(HEADER) + LABEL_AT..]);
    let (directory, end) = chain(bytes, DIRECTORY, "the directory")?;
    disk.damage
        .extend(end.map(|end| broken("the directory", end)));
    let mut total = 0;
    for entry in directory
        .iter()
        .flat_map(|sector| sector.chunks(ENTRY_BYTES))
    {
        let Some(&file_type) = FILE_TYPES.get(usize::from(entry[2] & 7).wrapping_sub(1)) else {
            continue;
        };
        let name = unpadded(&entry[5..]);
        let owner = format!("\"{}\"", name_of(&name));
        if entry[2] & CLOSED == 0 {
            disk.damage.push(format!(
                "{owner} was never closed, so its blocks are not whole"
            ));
            continue;
        }
        let (sectors, end) = chain(bytes, [entry[3], entry[4]], &owner)?;
        total += sectors.len() * SECTOR_BYTES;
        if total > MOST_IMAGE_BYTES {
            return fail("the directory's files share their blocks, and add up to over 16 MiB");
        }
        match end {
            Some(end) => disk.damage.push(broken(&owner, end)),
            None => disk.files.push(DiskFile {
                name,
                file_type,
                bytes: sectors.into_iter().flat_map(data_of).copied().collect(),
            }),
        }
    }
    disk.checked()
}

/// A disk that is being filled.
struct Writer {
    bytes: Vec<u8>,
}

/// A track's sectors, far enough apart that a real drive is ready for each as it comes.
fn interleaved(track: u8) -> impl Iterator<Item = Place> {
    let count = sectors_on(track);
    (0..count).map(move |index| [track, index * 11 % count])
}

fn padded(name: &[u8], length: usize) -> Vec<u8> {
    let mut field = name.to_vec();
    field.resize(length, PADDING);
    field
}

impl Writer {
    fn blank(label: &[u8]) -> Self {
        let free_maps = (1..=TRACKS)
            .map(sectors_on)
            .flat_map(|count| ((((1u32 << count) - 1) << 8) | u32::from(count)).to_le_bytes());
        let mut header = vec![DIRECTORY[0], DIRECTORY[1], b'A', 0];
        header.extend(free_maps);
        header.extend(padded(label, 18));
        header.extend(padded(b"00\xA02A", 9));
        let mut writer = Self {
            bytes: vec![0; SIZES[0]],
        };
        writer.put(HEADER, &header);
        writer
    }

    /// Writes a sector, and marks it as used.
    fn put(&mut self, place: Place, bytes: &[u8]) {
        self.bytes[offset_of(place)..][..bytes.len()].copy_from_slice(bytes);
        let [track, sector] = place.map(usize::from);
        let free_map = &mut self.bytes[offset_of(HEADER) + 4 * track..];
        free_map[0] -= 1;
        free_map[1 + sector / 8] &= !(1 << (sector % 8));
    }

    /// Writes a chain of sectors, each with its part of the data.
    fn put_chain<'a>(&mut self, places: &[Place], parts: impl Iterator<Item = &'a [u8]>) {
        for (index, (place, part)) in places.iter().zip(parts).enumerate() {
            let last = [0, part.len() as u8 + 1];
            self.put(
                *place,
                &[places.get(index + 1).unwrap_or(&last), part].concat(),
            );
        }
    }
}

pub fn write(disk: &Disk) -> Result<Vec<u8>> {
    let tracks = (1..DIRECTORY_TRACK)
        .rev()
        .chain(DIRECTORY_TRACK + 1..=TRACKS);
    let places: Vec<Place> = tracks.flat_map(interleaved).collect();
    let blocks: usize = disk.files.iter().map(DiskFile::blocks).sum();
    let most_files = usize::from(sectors_on(DIRECTORY_TRACK) - 1) * SECTOR_BYTES / ENTRY_BYTES;
    if blocks > places.len() || disk.files.len() > most_files {
        return fail(format!(
            "a disk holds {most_files} files in {} blocks, but these are {} files in {blocks}",
            places.len(),
            disk.files.len()
        ));
    }
    let mut writer = Writer::blank(&disk.label);
    let mut free = &places[..];
    let mut directory = Vec::new();
    for file in &disk.files {
        let own;
        (own, free) = free.split_at(file.blocks());
        writer.put_chain(own, file.bytes.chunks(DATA_BYTES).chain([&[][..]]));
        let number = FILE_TYPES.iter().position(|own| *own == file.file_type);
        directory.extend([0, 0, CLOSED | (number.unwrap_or(0) as u8 + 1)]);
        directory.extend(own[0]);
        directory.extend(padded(&file.name, 16));
        directory.extend([0; 9]);
        directory.extend((own.len() as u16).to_le_bytes());
    }
    directory.resize(directory.len().max(1).next_multiple_of(SECTOR_BYTES), 0);
    let sectors = directory.chunks(SECTOR_BYTES).map(|sector| &sector[2..]);
    let places: Vec<Place> = (1..=sectors.len() as u8)
        .map(|sector| [DIRECTORY_TRACK, sector])
        .collect();
    writer.put_chain(&places, sectors);
    Ok(writer.bytes)
}
