//! Gathers a line's keywords and characters into names, numbers and strings.

use typein_model::Model;

use super::grammar::Grammar;
use super::tree::{Datum, Expr, ExprKind, Glyph, Span};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Keyword(&'static str),
    Glyph(Glyph),
    /// One that opens or closes a string.
    Quote,
    /// The value that a Sinclair stores behind a number.
    Hidden(f64),
}

impl Mark {
    pub fn plain(self) -> Option<char> {
        if let Self::Glyph(glyph) = self {
            glyph.plain()
        } else {
            None
        }
    }
}

pub struct Cell {
    pub mark: Mark,
    pub columns: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A keyword or a sign, in one spelling for all dialects.
    Word(&'static str),
    Name(String),
    Number(f64),
    Text(Vec<Glyph>),
    Remark(Vec<Glyph>),
    Data(Vec<Datum>),
    Stray(Glyph),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lexeme {
    pub token: Token,
    pub columns: Span,
}

const SIGNS: [&str; 17] = [
    "+", "-", "*", "/", "^", "=", "<", ">", "(", ")", ",", ";", ":", "#", "'", "@", "&",
];

/// The words that a keyword stands for, where dialects spell it differently.
pub fn words_of(keyword: &'static str) -> Vec<&'static str> {
    match keyword {
        "GO TO" => vec!["GOTO"],
        "GO SUB" => vec!["GOSUB"],
        "RANDOMIZE" | "RANDOMISE" => vec!["RAND"],
        "CONTINUE" => vec!["CONT"],
        "**" => vec!["^"],
        "π" => vec!["PI"],
        "EOR" => vec!["XOR"],
        "TAB(" => vec!["TAB", "("],
        "SPC(" => vec!["SPC", "("],
        "DEF FN" | "DEFFN" => vec!["DEF", "FN"],
        "DEFPROC" => vec!["DEF", "PROC"],
        _ => vec![keyword],
    }
}

/// The word that two make.
fn joined(first: &str, second: &str, grammar: Grammar) -> Option<&'static str> {
    Some(match (first, second) {
        ("GO", "TO") => "GOTO",
        ("GO", "SUB") => "GOSUB",
        _ if grammar.is_sinclair() => return None,
        ("<", ">") | (">", "<") => "<>",
        ("<", "=") | ("=", "<") => "<=",
        (">", "=") | ("=", ">") => ">=",
        ("<=", ">") | (">=", "<") | ("<>", "=") => "<=>",
        _ => return None,
    })
}

struct Lexer<'a> {
    cells: &'a [Cell],
    at: usize,
    grammar: Grammar,
}

pub fn lex(cells: &[Cell], grammar: Grammar) -> Vec<Lexeme> {
    let mut lexer = Lexer {
        cells,
        at: 0,
        grammar,
    };
    let mut lexemes: Vec<Lexeme> = Vec::new();
    while let Some(first) = cells.get(lexer.at) {
        for token in lexer.tokens(first.mark) {
            let columns = first.columns.start..cells[lexer.at - 1].columns.end;
            if let (
                Some(Lexeme {
                    token: Token::Word(last),
                    columns: span,
                }),
                Token::Word(word),
            ) = (lexemes.last_mut(), &token)
                && let Some(both) = joined(last, word, grammar)
            {
                *last = both;
                span.end = columns.end;
            } else {
                lexemes.push(Lexeme { token, columns });
            }
        }
    }
    lexemes
}

impl Lexer<'_> {
    fn peek(&self) -> Option<Mark> {
        self.cells.get(self.at).map(|cell| cell.mark)
    }

    /// Takes the next character if it is wanted. A machine looks past spaces for it.
    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let is_skipped = |cell: &&Cell| !self.grammar.is_book() && cell.mark.plain() == Some(' ');
        let at = self.at + self.cells[self.at..].iter().take_while(is_skipped).count();
        let shown = match self.cells.get(at)?.mark {
            Mark::Keyword("+") => '+',
            Mark::Keyword("-") => '-',
            mark => mark.plain()?.to_ascii_uppercase(),
        };
        wanted(shown).then(|| {
            self.at = at + 1;
            shown
        })
    }

    /// Whether the next character is `first`, and the one after it is wanted.
    fn is_at(&self, first: char, wanted: impl Fn(char) -> bool) -> bool {
        let ahead = |count: usize| self.cells.get(self.at + count)?.mark.plain();
        ahead(0) == Some(first) && ahead(1).is_some_and(wanted)
    }

    fn run(&mut self, wanted: impl Fn(char) -> bool) -> String {
        std::iter::from_fn(|| self.take(&wanted)).collect()
    }

    fn glyphs(&mut self, ends: impl Fn(Glyph) -> bool) -> Vec<Glyph> {
        let mut text = Vec::new();
        while let Some(Mark::Glyph(glyph)) = self.peek()
            && !ends(glyph)
        {
            text.push(glyph);
            self.at += 1;
        }
        text
    }

    fn tokens(&mut self, first: Mark) -> Vec<Token> {
        match first.plain() {
            Some('0'..='9' | '.') => return vec![self.number()],
            Some('A'..='Z' | 'a'..='z') => return vec![self.name()],
            _ => self.at += 1,
        }
        match first {
            Mark::Quote => vec![Token::Text(self.string())],
            Mark::Keyword("REM") => vec![Token::Remark(self.glyphs(|_| false))],
            Mark::Keyword("DATA") if !self.grammar.is_sinclair() => vec![Token::Data(self.data())],
            Mark::Keyword("BIN") => vec![self.in_base(2)],
            Mark::Keyword(keyword) => words_of(keyword).into_iter().map(Token::Word).collect(),
            Mark::Hidden(_) | Mark::Glyph(Glyph::Plain(' ')) => Vec::new(),
            Mark::Glyph(Glyph::Plain('&')) if self.grammar.follows(Model::Coco) => {
                let is_hex = self
                    .take(|c| c == 'H' || c == 'O')
                    .map_or(self.grammar.is_book(), |letter| letter == 'H');
                vec![self.in_base(if is_hex { 16 } else { 8 })]
            }
            Mark::Glyph(glyph) => {
                let sign = SIGNS
                    .iter()
                    .find(|sign| sign.chars().next() == glyph.plain());
                vec![sign.map_or(Token::Stray(glyph), |sign| Token::Word(sign))]
            }
        }
    }

    fn string(&mut self) -> Vec<Glyph> {
        let mut text = self.glyphs(|_| false);
        while self.peek().is_some() {
            self.at += 1;
            if self.grammar.is_microsoft() || self.peek() != Some(Mark::Quote) {
                break;
            }
            self.at += 1;
            text.push(Glyph::Plain('"'));
            text.extend(self.glyphs(|_| false));
        }
        text
    }

    fn data(&mut self) -> Vec<Datum> {
        let mut data = Vec::new();
        loop {
            self.glyphs(|glyph| glyph != Glyph::Plain(' '));
            let mut parts = Vec::new();
            let start = self.at;
            let is_quoted = self.peek() == Some(Mark::Quote);
            loop {
                parts.push(self.glyphs(|glyph| matches!(glyph, Glyph::Plain(',' | ':'))));
                if self.peek() != Some(Mark::Quote) {
                    break;
                }
                self.at += 1;
                parts.push(self.string());
            }
            data.push(if is_quoted {
                Datum::Value(Expr {
                    kind: ExprKind::Text(parts.swap_remove(1)),
                    columns: self.cells[start].columns.start..self.cells[self.at - 1].columns.end,
                })
            } else {
                Datum::Bare(parts.join(&Glyph::Plain('"')))
            });
            if self.take(|c| c == ',').is_none() {
                return data;
            }
        }
    }

    fn name(&mut self) -> Token {
        let grammar = self.grammar;
        let mut name = self.run(|c| c.is_ascii_alphanumeric() || c == '_' && grammar.is_book());
        // GW-BASIC's names may hold full stops.
        while grammar.is_book() && self.is_at('.', |next| next.is_ascii_alphabetic()) {
            self.at += 1;
            name += ".";
            name += &self.run(|c| c.is_ascii_alphanumeric());
        }
        name.extend(self.take(|c| match c {
            '$' => true,
            '%' => grammar.follows(Model::Vic20),
            '!' | '#' => grammar.is_book(),
            _ => false,
        }));
        Token::Name(name)
    }

    fn in_base(&mut self, base: u32) -> Token {
        self.glyphs(|glyph| glyph != Glyph::Plain(' '));
        let digits = self.run(|c| c.is_digit(base));
        let digits = digits.chars().filter_map(|digit| digit.to_digit(base));
        Token::Number(digits.fold(0.0, |value, digit| {
            value * f64::from(base) + f64::from(digit)
        }))
    }

    fn number(&mut self) -> Token {
        let digits = |lexer: &mut Self| lexer.run(|c| c.is_ascii_digit());
        let whole = digits(self);
        let fraction = self
            .take(|c| c == '.')
            .map_or(String::new(), |_| digits(self));
        let before_exponent = self.at;
        let mut exponent = String::from("0");
        let is_book = self.grammar.is_book();
        let is_double = is_book && self.is_at('D', |next| matches!(next, '+' | '-'));
        if self.take(|c| c == 'E' || is_double).is_some() {
            let sign = self.take(|c| c == '+' || c == '-');
            let power = digits(self);
            if power.is_empty() && !self.grammar.is_microsoft() {
                self.at = before_exponent;
            } else {
                exponent = format!("{}0{power}", sign.unwrap_or('+'));
            }
        }
        self.take(|c| is_book && matches!(c, '!' | '#' | '%'));
        let written: f64 = format!("0{whole}.{fraction}0E{exponent}")
            .parse()
            .unwrap_or(f64::INFINITY);
        match self.peek() {
            Some(Mark::Hidden(hidden)) if (hidden - written).abs() > hidden.abs() * 1e-8 => {
                Token::Number(hidden)
            }
            Some(Mark::Hidden(_)) => Token::Number(written),
            _ if self.grammar.is_sinclair() => Token::Stray(Glyph::Plain('.')),
            _ => Token::Number(written),
        }
    }
}
