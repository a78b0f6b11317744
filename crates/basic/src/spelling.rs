//! The conventions by which a listing's text stands for a machine's characters.

use std::str::FromStr;

use typein_model::Model;

/// Which convention a listing follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Escapes {
    /// The machine's usual one. On the ZX81 that is zxtext2p's, unless the text shows zmakebas's.
    #[default]
    Usual,
    Zxtext2p,
    Zmakebas,
    None,
}

impl Escapes {
    pub fn name(self) -> &'static str {
        match self {
            Self::Usual | Self::Zxtext2p => "zxtext2p",
            Self::Zmakebas => "zmakebas",
            Self::None => "none",
        }
    }
}

impl FromStr for Escapes {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let all = [Self::Zxtext2p, Self::Zmakebas, Self::None];
        let found = all.into_iter().find(|escapes| escapes.name() == name);
        found.ok_or_else(|| "the conventions are zxtext2p, zmakebas and none".into())
    }
}

/// How a listing's text is to be understood.
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    pub model: Model,
    pub escapes: Escapes,
    /// On the VIC-20: small letters are plain keys, and capitals are shifted ones.
    pub capitals_are_shifted: bool,
}

impl Spelling {
    /// The spelling that `typein list` writes.
    pub fn usual(model: Model) -> Self {
        Self {
            model,
            escapes: Escapes::Usual,
            capitals_are_shifted: false,
        }
    }

    /// The spelling that these lines show.
    pub fn of_lines<'a>(
        lines: impl Iterator<Item = &'a str> + Clone,
        model: Model,
        escapes: Escapes,
    ) -> Self {
        let is_guessed = model == Model::Zx81 && escapes == Escapes::Usual;
        let is_zmakebas = is_guessed && shows_zmakebas(lines.clone());
        Self {
            model,
            escapes: if is_zmakebas {
                Escapes::Zmakebas
            } else {
                escapes
            },
            capitals_are_shifted: model == Model::Vic20 && is_in_small_letters(lines),
        }
    }
}

/// Whether the first line starts with a small letter, and so do at least a third of the others.
pub(crate) fn is_in_small_letters<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let first_letter = |line: &str| {
        let code = line.split('"').step_by(2);
        let outside_braces = code.flat_map(|code| code.split(['{', '}']).step_by(2));
        let mut letters = outside_braces.flat_map(str::chars);
        letters.find(char::is_ascii_alphabetic)
    };
    let letters: Vec<char> = lines.filter_map(first_letter).collect();
    let small = letters.iter().filter(|own| own.is_lowercase()).count();
    letters.first().is_some_and(|first| first.is_lowercase()) && small * 3 >= letters.len()
}

/// Whether more of the backslashes make sense to zmakebas alone than to zxtext2p alone.
fn shows_zmakebas<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut votes = 0;
    for line in lines {
        let mut rest = line;
        while let Some((_, escape)) = rest.split_once('\\') {
            votes += match escape.as_bytes() {
                [b'{', b'0'..=b'9', ..] | [b'!' | b'|', b':' | b'.' | b'\'', ..] => 1,
                [b'\\', ..] => 1,
                [b' ' | b'\'' | b'.' | b':', b' ' | b'\'' | b'.' | b':', ..] => 0,
                [one, other, ..] if one == other && b"#,~@;!".contains(one) => -1,
                [one, other, ..] if one.is_ascii_hexdigit() && other.is_ascii_hexdigit() => -1,
                [b'0'..=b'9', ..] => 1,
                [sign, ..] if b"$:?()><=+-*/;,.@".contains(sign) => 1,
                _ => 0,
            };
            rest = escape.strip_prefix('\\').unwrap_or(escape);
        }
    }
    votes > 0
}
