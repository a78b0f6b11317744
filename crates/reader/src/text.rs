//! From bytes to text and back, for listings and scripts alike.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// How a file's text was stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    kind: &'static encoding_rs::Encoding,
    has_mark: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// Without a byte-order mark. Line ends are as they were.
    pub text: String,
    pub encoding: Encoding,
}

/// A byte-order mark decides the encoding; without one, the bytes do.
pub fn decode(bytes: &[u8]) -> Text {
    let marked = encoding_rs::Encoding::for_bom(bytes);
    let kind = marked.map_or_else(|| detect(bytes), |(kind, _)| kind);
    Text {
        text: kind.decode_with_bom_removal(bytes).0.into_owned(),
        encoding: Encoding {
            kind,
            has_mark: marked.is_some(),
        },
    }
}

fn detect(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A lone `£` is a letter in many encodings, so say where most listings come from.
    detector.guess(Some(b"uk"), Utf8Detection::Allow)
}

impl Encoding {
    pub const UTF_8: Self = Self {
        kind: UTF_8,
        has_mark: false,
    };

    /// The bytes of `text` in this encoding; `None` if it lacks one of the characters.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let text = [if self.has_mark { "\u{feff}" } else { "" }, text].concat();
        if self.kind == UTF_16LE {
            return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.kind == UTF_16BE {
            return Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        let (bytes, _, is_lossy) = self.kind.encode(&text);
        (!is_lossy).then(|| bytes.into_owned())
    }

    pub fn is_unicode(self) -> bool {
        [UTF_8, UTF_16LE, UTF_16BE].contains(&self.kind)
    }

    pub fn name(self) -> &'static str {
        self.kind.name()
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn text_is_written_back_as_it_was_stored() {
        let stored: [&[u8]; 5] = [
            b"\"\xc2\xa35\"\r\n",
            b"\xef\xbb\xbf\"\xc2\xa35\"\r\n",
            b"\"\xa35\"\r\n",
            b"\xff\xfe\"\0\xa3\x005\0\"\0\r\0\n\0",
            b"\xfe\xff\0\"\0\xa3\x005\0\"\0\r\0\n",
        ];
        for bytes in stored {
            let read = decode(bytes);
            assert_eq!(read.text, "\"£5\"\r\n");
            assert_eq!(read.encoding.encode(&read.text).unwrap(), bytes);
        }
        assert_eq!(decode(b"caf\xe9").encoding.encode("▌"), None);
    }
}
