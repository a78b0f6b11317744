//! Reads the words, strings and numbers of one script line.

use std::str::FromStr;

pub type Parsed<T> = Result<T, String>;

pub struct Words<'a>(pub &'a str);

impl<'a> Words<'a> {
    pub fn is_done(&self) -> bool {
        self.0.trim().is_empty()
    }

    pub fn end(&self) -> Parsed<()> {
        match self.0.trim() {
            "" => Ok(()),
            rest => Err(format!("`{rest}` is one thing too many")),
        }
    }

    /// A string to look for on the screen.
    pub fn sought_text(&mut self) -> Parsed<String> {
        let text = Some(self.string()?).filter(|text| !text.is_empty());
        text.ok_or("the text is empty, so any screen would hold it".into())
    }

    pub fn word(&mut self, what: &str) -> Parsed<&'a str> {
        let text = self.0.trim_start();
        let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        self.0 = rest;
        if word.is_empty() {
            Err(format!("{what} is missing"))
        } else {
            Ok(word)
        }
    }

    /// Takes the next word if it is `wanted`.
    pub fn takes(&mut self, wanted: &str) -> bool {
        let mut ahead = Self(self.0);
        let found = ahead.word("").is_ok_and(|word| word == wanted);
        if found {
            *self = ahead;
        }
        found
    }

    pub fn has_string(&self) -> bool {
        self.0.trim_start().starts_with('"')
    }

    pub fn string(&mut self) -> Parsed<String> {
        let mut rest = self
            .0
            .trim_start()
            .strip_prefix('"')
            .ok_or("a text in quotes is missing")?
            .chars();
        let mut text = String::new();
        loop {
            text.push(match rest.next().ok_or("the text has no closing quote")? {
                '"' => break,
                '\\' => match rest.next() {
                    Some('n') => '\n',
                    Some(own @ ('"' | '\\')) => own,
                    _ => {
                        return Err(
                            "a backslash must be followed by n, a quote or another backslash"
                                .into(),
                        );
                    }
                },
                other => other,
            });
        }
        self.0 = rest.as_str();
        Ok(text)
    }

    pub fn number<T: TryFrom<u64>>(&mut self, what: &str) -> Parsed<T> {
        let word = self.word(what)?;
        let value = word
            .strip_prefix('$')
            .map_or(word.parse(), |hex| u64::from_str_radix(hex, 16));
        value
            .ok()
            .and_then(|value| value.try_into().ok())
            .ok_or_else(|| format!("`{word}` is not {what}"))
    }

    pub fn real(&mut self) -> Parsed<f64> {
        let word = self.word("a number")?;
        word.parse()
            .ok()
            .filter(|value: &f64| value.is_finite())
            .ok_or_else(|| format!("`{word}` is not a number"))
    }

    pub fn named<T: FromStr<Err = String>>(&mut self, what: &str) -> Parsed<T> {
        let word = self.word(what)?;
        word.parse()
            .map_err(|known| format!("`{word}` is not {what}: {known}"))
    }

    /// One or more, to the end of the line.
    pub fn several<T>(&mut self, read: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut all = vec![read(self)?];
        while !self.is_done() {
            all.push(read(self)?);
        }
        Ok(all)
    }
}
