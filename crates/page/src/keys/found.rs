//! The keys that have been found, and the pad that is made of them.

use std::collections::BTreeSet;

use typein_basic::syntax::Glyph;

/// With more than this, the whole keyboard serves better.
const MOST_KEYS: usize = 24;

/// The keys that type no character: the browser's name, the machine's, and their codes.
const NAMED_KEYS: [(&str, &str, &[u8]); 9] = [
    ("ArrowLeft", "LEFT", &[8, 157]),
    ("ArrowDown", "DOWN", &[10, 17]),
    ("ArrowUp", "UP", &[11, 145]),
    ("ArrowRight", "RIGHT", &[9, 29]),
    ("F1", "F1", &[133]),
    ("F3", "F3", &[134]),
    ("F5", "F5", &[135]),
    ("F7", "F7", &[136]),
    ("Enter", "ENTER", &[13, 118]),
];

#[derive(Default)]
pub struct Found {
    /// In the order in which the program names them.
    characters: Vec<char>,
    named: BTreeSet<&'static str>,
    /// What keys are compared with by `<` or `>`.
    pub bounds: BTreeSet<char>,
    pub reads_keys: bool,
    pub reads_lines: bool,
    pub reads_digits: bool,
}

impl Found {
    /// A letter that is named in both cases is one key, the small one.
    pub fn add(&mut self, key: char) {
        let mut known = self.characters.iter_mut();
        match known.find(|known| known.eq_ignore_ascii_case(&key)) {
            Some(known) => *known = key.max(*known),
            None if key.is_ascii() => self.characters.push(key),
            None => {}
        }
    }

    pub fn add_glyph(&mut self, glyph: Glyph) {
        match glyph {
            Glyph::Plain(key) => self.add(key),
            Glyph::Code(_, code) => {
                let named = NAMED_KEYS.iter().find(|(.., codes)| codes.contains(&code));
                self.named.extend(named.map(|(name, ..)| *name));
            }
            Glyph::Inverse(_) => {}
        }
    }

    /// `name` is as in the machine's layout.
    pub fn add_key(&mut self, name: &str) {
        let named = NAMED_KEYS.iter().find(|(_, own, _)| *own == name);
        self.named.extend(named.map(|(name, ..)| *name));
        match name.parse::<char>() {
            Ok(key) => self.add(key.to_ascii_lowercase()),
            Err(_) if name == "SPACE" => self.add(' '),
            Err(_) => {}
        }
    }

    /// Adds all of one kind of key that lie between two bounds. Tells whether there were two.
    fn add_range(&mut self, first: char, last: char) -> bool {
        let mut bounds = self.bounds.range(first..=last).copied();
        let range = bounds.next().zip(bounds.next_back());
        for key in range.into_iter().flat_map(|(low, high)| low..=high) {
            self.add(key);
        }
        range.is_some()
    }

    pub fn into_names(mut self) -> Vec<String> {
        self.add_range('A', 'Z');
        self.add_range('a', 'z');
        if !self.add_range('0', '9') && self.reads_digits {
            ('0'..='9').for_each(|digit| self.add(digit));
        }
        // Digits come first, as on a keyboard.
        self.characters.sort_by_key(|&key| match key {
            '1'..='9' => key,
            '0' => ':',
            _ => char::MAX,
        });
        let is_empty = self.characters.is_empty() && self.named.is_empty();
        // A program that waits for any key gets Enter, as Space is BREAK on a ZX81.
        if self.reads_lines || self.reads_keys && is_empty {
            self.named.insert("Enter");
        }
        let characters = self.characters.iter().map(char::to_string);
        let delete = (self.reads_lines && !is_empty).then_some("Backspace");
        let named = NAMED_KEYS.map(|(name, ..)| self.named.get(name).copied());
        let named = delete.into_iter().chain(named.into_iter().flatten());
        let names: Vec<String> = characters.chain(named.map(String::from)).collect();
        if names.len() > MOST_KEYS {
            return Vec::new();
        }
        names
    }
}
