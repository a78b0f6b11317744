//! The text in the editor.

use std::path::{Path, PathBuf};

/// A longer text is too slow to lay out, so the editor gets only the listing in it.
const MOST_BYTES: usize = 256 << 10;
/// Files that are edited as they are. Of a web page, the editor gets only the listing.
const PLAIN_EXTENSIONS: [&str; 5] = ["bas", "txt", "md", "b81", "zxb"];

#[derive(Clone)]
pub struct Document {
    /// A file's name without its folder.
    pub name: String,
    pub text: String,
    /// The text when there was last nothing to save.
    pub saved: String,
    /// Where saving puts it without asking.
    pub file: Option<PathBuf>,
    /// Whether the machine's program came from this text, so that their line numbers agree.
    pub is_in_machine: bool,
    /// Tells one document from the next, which starts with nothing to undo.
    pub identity: u64,
}

impl Default for Document {
    fn default() -> Self {
        Self::new("program.bas", "")
    }
}

fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

impl Document {
    pub fn new(name: &str, text: &str) -> Self {
        let text = with_line_feeds(text);
        Self {
            name: name.into(),
            saved: text.clone(),
            text,
            file: None,
            is_in_machine: false,
            identity: fastrand::u64(..),
        }
    }

    pub fn is_plain(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        let mut plain = PLAIN_EXTENSIONS.iter();
        plain.any(|own| extension.eq_ignore_ascii_case(own))
    }

    /// `None` if the bytes are no text to edit.
    pub fn of_file(path: &Path, bytes: &[u8]) -> Option<Self> {
        let text = typein_reader::decode(bytes).text;
        let is_text = text.len() <= MOST_BYTES && !text.contains('\0');
        let name = path.file_name()?.to_string_lossy();
        is_text.then(|| Self {
            file: Some(path.into()),
            ..Self::new(&name, &text)
        })
    }

    pub fn is_unsaved(&self) -> bool {
        self.text != self.saved && !self.text.trim().is_empty()
    }

    pub fn mark_saved(&mut self) {
        self.saved.clone_from(&self.text);
    }

    /// The text in the encoding and with the line ends of its file, which now holds `old`.
    /// `None` if something else has changed the file, or its encoding lacks a character.
    pub fn bytes_to_replace(&self, old: &[u8]) -> Option<Vec<u8>> {
        let old = typein_reader::decode(old);
        let line_end = ["\r\n", "\r"]
            .into_iter()
            .find(|end| old.text.contains(end));
        let text = self.text.replace('\n', line_end.unwrap_or("\n"));
        let is_unchanged = with_line_feeds(&old.text) == self.saved;
        old.encoding.encode(&text).filter(|_| is_unchanged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_keeps_its_encoding_and_line_ends_unless_another_has_changed_it() {
        let old = b"\xEF\xBB\xBF10 PRINT 1\r\n";
        let mut document = Document::of_file(Path::new("a.bas"), old).unwrap();
        assert_eq!(document.text, "10 PRINT 1\n");
        document.text.push_str("20 STOP\n");
        let new = document.bytes_to_replace(old).unwrap();
        assert_eq!(new, [&old[..], b"20 STOP\r\n"].concat());
        assert_eq!(document.bytes_to_replace(b"10 PRINT 2\r\n"), None);
    }
}
