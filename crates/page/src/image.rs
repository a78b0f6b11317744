//! Whatever was opened, as an image that needs no unzipping, listening or reading.

use typein_media::{self as media, Archive, Format, Holds};
use typein_runner::{Content, Error, Loaded, Options, Result};

pub struct PlainImage {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Which of its programs is meant, from 1, if that is not the one that it starts by itself.
    pub number: Option<usize>,
}

fn is_same(one: &Content, other: &Content) -> bool {
    match (one, other) {
        (Content::Image(one), Content::Image(other)) => one == other,
        (Content::Snapshot(one), Content::Snapshot(other)) => one == other,
        (Content::Prompt, Content::Prompt) => true,
        _ => false,
    }
}

impl PlainImage {
    /// The user's own file if it is such an image, or else one from their zip, or else a new tape.
    pub fn of(loaded: &Loaded, options: &Options, original: Option<&[u8]>) -> Result<Self> {
        let name = loaded.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let original = original.filter(|_| loaded.prepared().is_none());
        let in_zip = |bytes| {
            let archive = Archive::open(bytes).ok()??;
            let holding = |name: &String| Self::holding(loaded, name, &archive.read(name).ok()?);
            archive.choices().iter().find_map(holding)
        };
        let own = original.and_then(|bytes| Self::holding(loaded, name, bytes));
        own.or_else(|| in_zip(original?))
            .map_or_else(|| Self::tape_of(loaded, options), Ok)
    }

    /// This file, if one of its programs is the one that was loaded.
    fn holding(loaded: &Loaded, name: &str, bytes: &[u8]) -> Option<Self> {
        let opened = |listing| {
            let options = Options {
                listing,
                ..Options::default()
            };
            Some((listing, Loaded::of_image(name, bytes, &options).ok()?))
        };
        let numbers = (1..=loaded.catalogue.len()).map(Some);
        let mut programs = [None].into_iter().chain(numbers).map_while(opened);
        let (number, _) = programs.find(|(_, own)| is_same(&own.content, &loaded.content))?;
        Some(Self {
            name: name.rsplit('/').next().unwrap_or_default().into(),
            bytes: bytes.to_vec(),
            number,
        })
    }

    /// In the plainest format that holds it.
    fn tape_of(loaded: &Loaded, options: &Options) -> Result<Self> {
        let tape = loaded.to_tape(loaded.name(), options.ram)?;
        let formats = Format::written_for(loaded.model);
        let mut formats =
            formats.filter(|info| ![Holds::Disk, Holds::Recording].contains(&info.holds));
        let written = formats.find_map(|info| {
            Some(Self {
                name: format!("{}.{}", loaded.name(), info.extensions[0]),
                bytes: media::write(&tape, info.format).ok()?,
                number: None,
            })
        });
        written.ok_or_else(|| Error::in_file(&loaded.file, "no tape image can hold it"))
    }
}
