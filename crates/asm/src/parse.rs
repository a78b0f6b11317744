//! Turns plain lines into sections of statements.

use std::collections::HashMap;

use crate::error::{Outcome, Place};
use crate::expr::evaluate;
use crate::float;
use crate::isa::Cpu;
use crate::token::{Token, is_name_part, operands, tokenize};

type Expression = Vec<Token>;

/// The constant that `end` defines. No source can spell it.
pub const ENTRY: &str = "(entry)";

/// Other assemblers' names for our directives.
const SYNONYMS: [(&str, &[&str]); 4] = [
    ("db", &["defb", "defm", "fcb", "fcc", ".byte", ".text"]),
    ("dw", &["defw", "fdb", ".word"]),
    ("ds", &["defs", "rmb"]),
    ("org", &[".org"]),
];

pub enum Action {
    Label(String),
    Constant(String, Expression),
    Bytes(Vec<Expression>),
    Words(Cpu, Vec<Expression>),
    Space {
        count: Expression,
        fill: Expression,
    },
    Instruction {
        cpu: Cpu,
        mnemonic: String,
        operand: Vec<Token>,
    },
    Assert(Expression, String),
    /// Other programs use this address, which must be the one given, if any is.
    Pin(Option<Expression>),
}

pub struct Statement {
    pub place: Place,
    pub text: String,
    pub action: Action,
}

pub enum Placement {
    /// What comes before the first section, where only constants may stand.
    Nowhere,
    Floating {
        images: Vec<usize>,
        alignment: i64,
    },
    Pinned(Expression),
    Variables(Expression),
}

pub struct Section {
    pub place: Place,
    pub placement: Placement,
    pub statements: Vec<Statement>,
}

impl Section {
    pub fn name(&self) -> &str {
        let label = self
            .statements
            .iter()
            .find_map(|statement| match &statement.action {
                Action::Label(name) => Some(name.as_str()),
                _ => None,
            });
        label.unwrap_or("(no label)")
    }
}

pub struct Socket {
    pub name: String,
    pub start: i64,
    pub size: i64,
    pub fill: u8,
}

#[derive(Default)]
pub struct Program {
    pub sockets: Vec<Socket>,
    pub sections: Vec<Section>,
    /// The last that was chosen.
    pub cpu: Option<Cpu>,
}

#[derive(Default)]
pub struct Parser {
    program: Program,
    /// `end` has been read.
    pub has_ended: bool,
    images: Vec<usize>,
    scope: String,
    charmap: HashMap<char, i64>,
    defined: HashMap<String, Place>,
    early_constants: HashMap<String, i64>,
}

/// The leading name, and the rest.
pub fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(text.find(|c| !is_name_part(c)).unwrap_or(text.len()));
    (word, rest.trim())
}

pub fn split_labels(mut code: &str) -> (Vec<&str>, &str) {
    let mut labels = Vec::new();
    while let (label, rest) = split_word(code)
        && let Some(after) = rest.strip_prefix(':').filter(|_| !label.is_empty())
    {
        labels.push(label);
        code = after.trim_start();
    }
    (labels, code)
}

impl Parser {
    pub fn new(cpu: Option<Cpu>) -> Self {
        let mut parser = Self::default();
        parser.program.cpu = cpu;
        parser
    }

    /// Source that declares no image has all of memory for one, with no name.
    pub fn finish(mut self) -> Program {
        if self.program.sockets.is_empty() {
            self.program.sockets.push(Socket {
                name: String::new(),
                start: 0,
                size: 0x1_0000,
                fill: 0,
            });
        }
        self.program
    }

    pub fn label(&mut self, place: &Place, label: &str) -> Outcome<()> {
        if !label.contains(['.', '@']) {
            self.scope = label.to_owned();
        }
        let name = self.define(place, label)?;
        self.add(place, &format!("{label}:"), Action::Label(name));
        Ok(())
    }

    /// The value of an expression over the constants that are known so far.
    pub fn constant(&self, text: &str) -> Outcome<i64> {
        self.early_value(&self.tokens(text)?)
    }

    pub fn glyphs(&mut self, place: &Place, rows: &[&str], mask: u8) -> Outcome<()> {
        let rows = rows
            .iter()
            .map(|row| art(row))
            .collect::<Outcome<Vec<_>>>()?;
        let count = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != count) {
            return Err("the rows draw different numbers of glyphs".into());
        }
        let bytes = (0..count).flat_map(|glyph| rows.iter().map(move |row| row[glyph] ^ mask));
        self.add(place, "glyphs", literal_bytes(bytes));
        Ok(())
    }

    pub fn statement(&mut self, place: &Place, text: &str) -> Outcome<()> {
        if let Some(address) = text
            .strip_prefix('*')
            .and_then(|rest| rest.trim().strip_prefix('='))
        {
            return self.setting(place, "org", &[&self.tokens(address)?]);
        }
        let (word, rest) = split_word(text);
        let (second, after_second) = split_word(rest);
        let assigned = rest
            .strip_prefix('=')
            .or(second.eq_ignore_ascii_case("equ").then_some(after_second));
        let action = match (assigned, word.to_ascii_lowercase().as_str()) {
            (Some(value), _) => {
                let (name, value) = (self.define(place, word)?, self.tokens(value)?);
                if let Ok(known) = self.early_value(&value) {
                    self.early_constants.insert(name.clone(), known);
                }
                Action::Constant(name, value)
            }
            (_, "cpu") => {
                self.program.cpu = Some(Cpu::named(rest).ok_or("the CPU is 6502, z80 or 6809")?);
                return Ok(());
            }
            (_, "end") => {
                self.has_ended = true;
                if rest.is_empty() {
                    return Ok(());
                }
                Action::Constant(ENTRY.into(), self.tokens(rest)?)
            }
            (_, "real") => literal_bytes(
                rest.split(',')
                    .map(float::five_bytes)
                    .collect::<Outcome<Vec<_>>>()?
                    .concat(),
            ),
            (_, directive) => match self.directive(place, directive, &self.tokens(rest)?)? {
                Some(action) => action,
                None => return Ok(()),
            },
        };
        self.add(place, text, action);
        Ok(())
    }

    fn directive(
        &mut self,
        place: &Place,
        word: &str,
        tokens: &[Token],
    ) -> Outcome<Option<Action>> {
        let given = operands(tokens);
        let synonym = SYNONYMS.iter().find(|(_, others)| others.contains(&word));
        let word = synonym.map_or(word, |(own, _)| own);
        let action = match (word, given.as_slice()) {
            ("db", [_, ..]) => Action::Bytes(self.bytes(&given)?),
            ("dc", [_, ..]) => {
                let mut bytes = self.bytes(&given)?;
                let last = bytes.last_mut().ok_or("`dc` needs at least one byte")?;
                last.extend([Token::Sign("|"), Token::Number(0x80)]);
                Action::Bytes(bytes)
            }
            ("dw", [_, ..]) => Action::Words(
                self.cpu()?,
                given.iter().map(|word| word.to_vec()).collect(),
            ),
            ("ds", [count]) => Action::Space {
                count: count.to_vec(),
                fill: vec![Token::Number(0)],
            },
            ("ds", [count, fill]) => Action::Space {
                count: count.to_vec(),
                fill: fill.to_vec(),
            },
            ("art", [[Token::Text(rows)]]) => literal_bytes(art(rows)?),
            ("assert", [test]) => Action::Assert(test.to_vec(), "the assertion fails".into()),
            ("assert", [test, [Token::Text(message)]]) => {
                Action::Assert(test.to_vec(), message.clone())
            }
            ("pin", [_]) => {
                self.setting(place, "org", &given)?;
                Action::Pin(None)
            }
            ("entry", [address]) => Action::Pin(Some(address.to_vec())),
            ("db" | "dc" | "dw" | "ds" | "art" | "assert" | "pin" | "entry", _) => {
                return Err(format!("wrong operands for `{word}`"));
            }
            ("charmap" | "image" | "into" | "section" | "org" | "vars", _) => {
                return self.setting(place, word, &given).map(|()| None);
            }
            _ => Action::Instruction {
                cpu: self.cpu()?,
                mnemonic: word.into(),
                operand: tokens.to_vec(),
            },
        };
        Ok(Some(action))
    }

    fn setting(&mut self, place: &Place, word: &str, given: &[&[Token]]) -> Outcome<()> {
        match (word, given) {
            ("charmap", []) => self.charmap.clear(),
            ("charmap", [[Token::Text(characters)], first]) => {
                let first = self.early_value(first)? & 0xFF;
                self.charmap.extend(characters.chars().zip(first..));
            }
            ("image", [[Token::Text(name)], start, size, fill @ ..]) => {
                let (start, size) = (self.early_value(start)?, self.early_value(size)?);
                if !(0..0x1_0000).contains(&start) || !(1..=0x1_0000 - start).contains(&size) {
                    return Err("the image does not lie within 64K".into());
                }
                let fill =
                    fill.first()
                        .map_or(Ok(0xFF), |fill| self.early_value(fill))? as u8;
                self.images = vec![self.program.sockets.len()];
                self.program.sockets.push(Socket {
                    name: name.clone(),
                    start,
                    size,
                    fill,
                });
            }
            ("into", [_, ..]) => {
                let sockets = &self.program.sockets;
                let find = |name: &&[Token]| {
                    sockets
                        .iter()
                        .position(|own| *name == [Token::Text(own.name.clone())])
                };
                self.images = given
                    .iter()
                    .map(find)
                    .collect::<Option<_>>()
                    .ok_or("no image has that name")?;
            }
            ("section", _) if self.images.is_empty() => {
                return Err("a section needs an `image` above it".into());
            }
            ("section", [] | [_]) => {
                let alignment = given
                    .first()
                    .map_or(Ok(1), |value| self.early_value(value))?
                    .clamp(1, 0x1_0000);
                self.open(
                    place,
                    Placement::Floating {
                        images: self.images.clone(),
                        alignment,
                    },
                );
            }
            ("org", [address]) => self.open(place, Placement::Pinned(address.to_vec())),
            ("vars", [address]) => self.open(place, Placement::Variables(address.to_vec())),
            _ => return Err(format!("wrong operands for `{word}`")),
        }
        Ok(())
    }

    fn cpu(&self) -> Outcome<Cpu> {
        self.program
            .cpu
            .ok_or_else(|| "choose a CPU first, with `cpu`".into())
    }

    fn open(&mut self, place: &Place, placement: Placement) {
        self.program.sections.push(Section {
            place: place.clone(),
            placement,
            statements: Vec::new(),
        });
    }

    fn add(&mut self, place: &Place, text: &str, action: Action) {
        if self.program.sections.is_empty() {
            self.open(place, Placement::Nowhere);
        }
        if let Some(section) = self.program.sections.last_mut() {
            section.statements.push(Statement {
                place: place.clone(),
                text: text.into(),
                action,
            });
        }
    }

    fn define(&mut self, place: &Place, name: &str) -> Outcome<String> {
        let name = self.full_name(name);
        match self.defined.insert(name.clone(), place.clone()) {
            Some(earlier) => Err(format!("`{name}` is already defined, at {earlier}")),
            None => Ok(name),
        }
    }

    fn full_name(&self, name: &str) -> String {
        if name.starts_with('.') {
            format!("{}{name}", self.scope)
        } else {
            name.to_owned()
        }
    }

    fn code(&self, character: char) -> Outcome<Token> {
        let code = self
            .charmap
            .get(&character)
            .copied()
            .or(character.is_ascii().then_some(character as i64));
        code.map(Token::Number)
            .ok_or_else(|| format!("{character:?} needs a `charmap`"))
    }

    /// Tokens with local names and character constants resolved.
    fn tokens(&self, text: &str) -> Outcome<Vec<Token>> {
        let resolve = |token| match token {
            Token::Name(name) => Ok(Token::Name(self.full_name(&name))),
            Token::Character(character) => self.code(character),
            other => Ok(other),
        };
        tokenize(text)?.into_iter().map(resolve).collect()
    }

    fn early_value(&self, tokens: &[Token]) -> Outcome<i64> {
        evaluate(tokens, 0, &|name| self.early_constants.get(name).copied())
    }

    fn bytes(&self, given: &[&[Token]]) -> Outcome<Vec<Expression>> {
        let mut bytes = Vec::new();
        for operand in given {
            match operand {
                [Token::Text(text)] => {
                    for character in text.chars() {
                        bytes.push(vec![self.code(character)?]);
                    }
                }
                expression => bytes.push(expression.to_vec()),
            }
        }
        Ok(bytes)
    }
}

fn literal_bytes(bytes: impl IntoIterator<Item = u8>) -> Action {
    Action::Bytes(
        bytes
            .into_iter()
            .map(|byte| vec![Token::Number(byte.into())])
            .collect(),
    )
}

fn art(row: &str) -> Outcome<Vec<u8>> {
    let byte = |word: &str| {
        if word.len() > 8 || word.contains(|c| c != '#' && c != '.') {
            return Err(format!("`{word}` is not up to 8 of `#` and `.`"));
        }
        Ok(word
            .bytes()
            .fold(0, |byte, pixel| byte << 1 | u8::from(pixel == b'#')))
    };
    row.split_whitespace().map(byte).collect()
}
