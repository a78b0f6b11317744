//! Splits a line into tokens.

use crate::error::Outcome;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Name(String),
    Number(i64),
    Character(char),
    Text(String),
    Sign(&'static str),
}

const SIGNS: [&str; 30] = [
    "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+", "-", "*", "/", "%", "&", "|", "^", "~",
    "!", "<", ">", "(", ")", "[", "]", ",", "#", "=", ":", "$", "'",
];

impl Token {
    pub fn is(&self, sign: &str) -> bool {
        matches!(self, Self::Sign(own) if *own == sign)
    }

    pub fn is_word(&self, word: &str) -> bool {
        matches!(self, Self::Name(name) if name.eq_ignore_ascii_case(word))
    }

    fn ends_value(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Character(_) | Self::Name(_)) || self.is(")")
    }
}

pub fn is_name_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '@')
}

/// The part of a line before its comment.
pub fn without_comment(line: &str) -> &str {
    let mut rest = line;
    while let Some(c) = rest.chars().next() {
        if c == ';' {
            break;
        }
        rest = match quoted(rest) {
            Some((_, after)) => after,
            None => &rest[c.len_utf8()..],
        };
    }
    line[..line.len() - rest.len()].trim()
}

/// The string or character constant that `text` starts with, and what follows it.
pub fn quoted(text: &str) -> Option<(Token, &str)> {
    let mut chars = text.chars();
    match chars.next()? {
        '\'' => {
            let c = chars.next()?;
            (chars.next()? == '\'').then_some((Token::Character(c), chars.as_str()))
        }
        '"' => {
            let mut content = String::new();
            loop {
                match chars.next()? {
                    '"' => return Some((Token::Text(content), chars.as_str())),
                    '\\' => content.push(chars.next()?),
                    c => content.push(c),
                }
            }
        }
        _ => None,
    }
}

pub fn tokenize(text: &str) -> Outcome<Vec<Token>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let word_end = |from: usize| {
            rest[from..]
                .find(|c| !is_name_part(c))
                .map_or(rest.len(), |at| from + at)
        };
        let second = rest.chars().nth(1).unwrap_or(' ');
        let wants_value = !tokens.last().is_some_and(Token::ends_value);
        let (token, length) = if let Some((token, after)) = quoted(rest) {
            (token, rest.len() - after.len())
        } else if first == '$' && second.is_ascii_hexdigit() {
            (number(&rest[1..word_end(1)], 16)?, word_end(1))
        } else if first == '%' && wants_value {
            (number(&rest[1..word_end(1)], 2)?, word_end(1))
        } else if rest.starts_with("0x") {
            (number(&rest[2..word_end(2)], 16)?, word_end(2))
        } else if first.is_ascii_digit() {
            (number(&rest[..word_end(0)], 10)?, word_end(0))
        } else if is_name_part(first) {
            (Token::Name(rest[..word_end(0)].to_owned()), word_end(0))
        } else if let Some(sign) = SIGNS.iter().find(|sign| rest.starts_with(**sign)) {
            (Token::Sign(sign), sign.len())
        } else if first == '"' {
            return Err("the string has no closing quote".into());
        } else {
            return Err(format!("unexpected character {first:?}"));
        };
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

fn number(digits: &str, radix: u32) -> Outcome<Token> {
    let value = i64::from_str_radix(&digits.replace('_', ""), radix);
    value
        .map(Token::Number)
        .map_err(|_| format!("`{digits}` is not a number in base {radix}"))
}

/// Splits at the commas that are outside brackets.
pub fn operands(tokens: &[Token]) -> Vec<&[Token]> {
    if tokens.is_empty() {
        return Vec::new();
    }
    let mut depth = 0;
    let at_comma = |token: &Token| {
        depth +=
            i32::from(token.is("(") || token.is("[")) - i32::from(token.is(")") || token.is("]"));
        depth == 0 && token.is(",")
    };
    tokens.split(at_comma).collect()
}

/// What is inside, if one pair of round brackets encloses all of `tokens`.
pub fn bracketed(tokens: &[Token]) -> Option<&[Token]> {
    let [open, inside @ .., close] = tokens else {
        return None;
    };
    let mut depth = 0;
    let stays_inside = inside.iter().all(|token| {
        depth += i32::from(token.is("(")) - i32::from(token.is(")"));
        depth >= 0
    });
    (open.is("(") && close.is(")") && stays_inside).then_some(inside)
}
