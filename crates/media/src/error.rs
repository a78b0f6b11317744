//! What can be wrong with an image, and a reader of bytes that says where.

/// A fault in an image. The caller adds the file's name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

pub(crate) type Result<T> = std::result::Result<T, Error>;

pub(crate) fn fail<T>(cause: impl Into<String>) -> Result<T> {
    Err(Error(cause.into()))
}

/// A cursor whose errors name the offset and the part being read.
pub(crate) struct Reader<'a> {
    bytes: &'a [u8],
    pub offset: usize,
    /// Such as "block 3".
    pub part: String,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], part: &str) -> Self {
        Self {
            bytes,
            offset: 0,
            part: part.into(),
        }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.offset..).unwrap_or_default()
    }

    pub fn fail<T>(&self, cause: impl std::fmt::Display) -> Result<T> {
        fail(format!("{}, at offset {}: {cause}", self.part, self.offset))
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        let Some(taken) = self.rest().get(..count) else {
            return self.fail(format!(
                "the file is cut short by at least {} bytes",
                count - self.rest().len()
            ));
        };
        self.offset += count;
        Ok(taken)
    }

    pub fn byte(&mut self) -> Result<u8> {
        Ok(self.take(1)?[0])
    }

    /// A number of `size` bytes, low byte first.
    pub fn number(&mut self, size: usize) -> Result<usize> {
        Ok(self
            .take(size)?
            .iter()
            .rev()
            .fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub fn word(&mut self) -> Result<u16> {
        Ok(self.number(2)? as u16)
    }

    pub fn big_word(&mut self) -> Result<u16> {
        Ok(self.word()?.swap_bytes())
    }

    /// Bytes that follow their own count, a number of `size` bytes.
    pub fn counted(&mut self, size: usize) -> Result<&'a [u8]> {
        let count = self.number(size)?;
        self.take(count)
    }
}
