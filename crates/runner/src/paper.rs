//! What a printer has printed, as text and as a picture.

use std::fmt;
use std::path::Path;

use crate::error::{Error, Result};

/// The dots of a character: eight rows, the top one in the highest byte.
pub(crate) type Dots = u64;

const SIDE: usize = 8;
const MARGIN: usize = 16;
const NARROWEST: usize = 32;
/// A longer line goes on in the next, as on the widest printers.
const WIDEST: usize = 132;

#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub character: char,
    pub dots: Dots,
}

pub struct Paper {
    lines: Vec<Vec<Mark>>,
    /// The rows of dots that the paper moves on between lines.
    leading: usize,
}

/// One byte for each dot: 0 is ink, and 255 is paper.
pub struct PaperPicture {
    pub width: usize,
    pub height: usize,
    pub dots: Vec<u8>,
}

#[derive(Clone, Copy)]
pub enum PaperFormat {
    Text,
    Png,
}

impl PaperFormat {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "txt" => Some(Self::Text),
            "png" => Some(Self::Png),
            _ => None,
        }
    }
}

impl Paper {
    /// From a ZX Printer's rows of 256 dots. `name` tells the character that has some dots.
    pub(crate) fn of_dots(rows: &[u8], name: impl Fn(Dots) -> char) -> Self {
        let line = |band: &[u8]| {
            let mark = |column: usize| {
                let row = |row: usize| band.get(row * NARROWEST + column).copied().unwrap_or(0);
                let dots = Dots::from_be_bytes(std::array::from_fn(row));
                Mark {
                    character: name(dots),
                    dots,
                }
            };
            (0..NARROWEST).map(mark).collect()
        };
        let lines = rows.chunks(SIDE * NARROWEST).map(line).collect();
        Self { lines, leading: 0 }
    }

    /// From a printer's codes. `mark` gives nothing for those that print nothing.
    pub(crate) fn of_codes(codes: &[u8], mut mark: impl FnMut(u8) -> Option<Mark>) -> Self {
        let mut lines = Vec::new();
        let mut line = Vec::new();
        let mut previous = 0;
        for &code in codes {
            match (std::mem::replace(&mut previous, code), code) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => {
                    mark(code);
                    lines.push(std::mem::take(&mut line));
                }
                _ if line.len() == WIDEST => {
                    lines.push(std::mem::replace(&mut line, Vec::from_iter(mark(code))))
                }
                _ => line.extend(mark(code)),
            }
        }
        lines.extend(Some(line).filter(|line| !line.is_empty()));
        Self { lines, leading: 2 }
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// Leaves only its last lines.
    pub fn keep_last(&mut self, count: usize) {
        self.lines.drain(..self.lines.len().saturating_sub(count));
    }

    pub fn picture(&self) -> PaperPicture {
        let columns = self.lines.iter().map(Vec::len).max().unwrap_or(0);
        let pitch = SIDE + self.leading;
        let width = columns.max(NARROWEST) * SIDE + 2 * MARGIN;
        let height = self.lines.len() * pitch + 2 * MARGIN;
        let mut dots = vec![u8::MAX; width * height];
        for (row, line) in self.lines.iter().enumerate() {
            for (column, mark) in line.iter().enumerate() {
                let corner = (MARGIN + row * pitch) * width + MARGIN + column * SIDE;
                for bit in (0..SIDE * SIDE).filter(|bit| mark.dots << bit >> 63 == 1) {
                    dots[corner + bit / SIDE * width + bit % SIDE] = 0;
                }
            }
        }
        PaperPicture {
            width,
            height,
            dots,
        }
    }

    /// The bytes of a file with this name: a picture if it ends in `.png`, and otherwise text.
    pub fn file_for(&self, path: &Path) -> Result<Vec<u8>> {
        match PaperFormat::of(path) {
            Some(PaperFormat::Png) => self
                .png()
                .map_err(|error| Error::in_file(path.display(), error)),
            _ => Ok(self.to_string().into_bytes()),
        }
    }

    fn png(&self) -> std::result::Result<Vec<u8>, png::EncodingError> {
        let PaperPicture {
            width,
            height,
            dots,
        } = self.picture();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
        encoder.set_color(png::ColorType::Grayscale);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&dots)?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// A line of text for each printed line, without trailing spaces.
impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| {
            let text = String::from_iter(line.iter().map(|mark| mark.character));
            writeln!(f, "{}", text.trim_end())
        })
    }
}
