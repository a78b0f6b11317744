//! Feeds lines to the parser, having dealt with includes, macros, repeats, conditions and glyphs.

use std::collections::HashMap;
use std::rc::Rc;

use crate::error::{Errors, Outcome, Place};
use crate::isa::Cpu;
use crate::parse::{Parser, Program, split_labels, split_word};
use crate::token::{Token, is_name_part, quoted, tokenize, without_comment};

const DEEPEST_EXPANSION: usize = 32;
const MOST_LINES: usize = 1_000_000;

#[derive(Clone)]
struct Line {
    place: Place,
    text: String,
}

struct Macro {
    parameters: Vec<String>,
    body: Vec<Line>,
}

struct Expander<'a> {
    read: &'a mut dyn FnMut(&str) -> Outcome<String>,
    parser: Parser,
    macros: HashMap<String, Rc<Macro>>,
    errors: Errors,
    depth: usize,
    expansions: usize,
    lines_seen: usize,
}

pub fn read_program(
    cpu: Option<Cpu>,
    root: &str,
    read: &mut dyn FnMut(&str) -> Outcome<String>,
) -> Result<Program, Errors> {
    let (macros, errors) = Default::default();
    let mut expander = Expander {
        read,
        parser: Parser::new(cpu),
        macros,
        errors,
        depth: 0,
        expansions: 0,
        lines_seen: 0,
    };
    if let Err(cause) = expander.file(root) {
        expander.errors.add(
            &Place {
                file: root.into(),
                line: 1,
            },
            cause,
        );
    }
    expander.errors.or(expander.parser.finish())
}

impl Expander<'_> {
    fn file(&mut self, path: &str) -> Outcome<()> {
        let text = (self.read)(path).map_err(|cause| format!("cannot read {path}: {cause}"))?;
        let file: Rc<str> = path.into();
        let numbered = text.lines().zip(1..);
        let lines = numbered.map(|(text, line)| Line {
            place: Place {
                file: file.clone(),
                line,
            },
            text: text.into(),
        });
        self.lines(&lines.collect::<Vec<_>>())
    }

    fn lines(&mut self, mut lines: &[Line]) -> Outcome<()> {
        if self.lines_seen > MOST_LINES {
            return Ok(());
        }
        self.lines_seen += lines.len() + 1;
        if self.depth == DEEPEST_EXPANSION || self.lines_seen > MOST_LINES {
            self.lines_seen = MOST_LINES + 1;
            return Err("includes, macros or repeats go on without end".into());
        }
        self.depth += 1;
        while let [line, rest @ ..] = lines
            && !self.parser.has_ended
        {
            lines = rest;
            if let Err(cause) = self.line(line, &mut lines) {
                self.errors.add(&line.place, cause);
            }
        }
        self.depth -= 1;
        Ok(())
    }

    /// Handles one line. A line that opens a block takes the block from `following`.
    fn line(&mut self, line: &Line, following: &mut &[Line]) -> Outcome<()> {
        let code = without_comment(&line.text);
        let (labels, statement) = split_labels(code);
        for label in labels {
            self.parser.label(&line.place, label)?;
        }
        let (word, rest) = split_word(statement);
        match word.to_ascii_lowercase().as_str() {
            "" if statement.is_empty() => Ok(()),
            "include" => match tokenize(rest)?.as_slice() {
                [Token::Text(name)] => self.file(&beside(&line.place.file, name)),
                _ => Err("`include` takes a file name in quotes".into()),
            },
            "macro" => {
                let (body, _) = take_block(following, "macro", "endm")?;
                let (name, parameters) = split_word(rest);
                let definition = Macro {
                    parameters: arguments(parameters),
                    body: body.to_vec(),
                };
                self.macros.insert(name.to_owned(), Rc::new(definition));
                Ok(())
            }
            "rept" => {
                let (body, _) = take_block(following, "rept", "endr")?;
                let mut counter = arguments(rest);
                let count = self
                    .parser
                    .constant(counter.first().ok_or("`rept` needs a count")?)?;
                counter.remove(0);
                (0..count.min(0x1_0000))
                    .try_for_each(|index| self.expand(body, &counter, &[index.to_string()], None))
            }
            "if" => {
                let (body, otherwise) = take_block(following, "if", "endif")?;
                let (yes, no) =
                    otherwise.map_or((body, &[][..]), |at| (&body[..at], &body[at + 1..]));
                self.lines(if self.parser.constant(rest)? != 0 {
                    yes
                } else {
                    no
                })
            }
            "glyphs" => {
                let (body, _) = take_block(following, "glyphs", "endglyphs")?;
                let mask = if rest.is_empty() {
                    0
                } else {
                    self.parser.constant(rest)? as u8
                };
                let rows = body
                    .iter()
                    .map(|row| without_comment(&row.text))
                    .filter(|row| !row.is_empty());
                self.parser
                    .glyphs(&line.place, &rows.collect::<Vec<_>>(), mask)
            }
            "endm" | "endr" | "endif" | "else" | "endglyphs" => {
                Err(format!("`{word}` has no beginning"))
            }
            _ => match self.macros.get(word).cloned() {
                Some(called) => {
                    let given = arguments(rest);
                    if given.len() != called.parameters.len() {
                        return Err(format!(
                            "`{word}` takes {} arguments",
                            called.parameters.len()
                        ));
                    }
                    self.expand(&called.body, &called.parameters, &given, Some(&line.place))
                }
                None => self.parser.statement(&line.place, statement),
            },
        }
    }

    /// Reads `body` with parameters replaced. Faults in a macro are reported at its `caller`.
    fn expand(
        &mut self,
        body: &[Line],
        names: &[String],
        values: &[String],
        caller: Option<&Place>,
    ) -> Outcome<()> {
        self.expansions += 1;
        let replace = |word: &str| match names.iter().zip(values).find(|(name, _)| *name == word) {
            Some((_, value)) => value.clone(),
            None if word.starts_with('@') && caller.is_some() => {
                format!("{word}_{}", self.expansions)
            }
            None => word.to_owned(),
        };
        let rewrite = |line: &Line| Line {
            place: caller.unwrap_or(&line.place).clone(),
            text: replace_words(without_comment(&line.text), &replace),
        };
        let lines: Vec<Line> = body.iter().map(rewrite).collect();
        self.lines(&lines)
    }
}

/// Takes the lines up to the matching `close`, and tells where the block's own `else` is.
fn take_block<'a>(
    lines: &mut &'a [Line],
    open: &str,
    close: &str,
) -> Outcome<(&'a [Line], Option<usize>)> {
    let (mut depth, mut otherwise) = (0, None);
    for (at, line) in lines.iter().enumerate() {
        let word = split_word(split_labels(without_comment(&line.text)).1)
            .0
            .to_ascii_lowercase();
        if word == close && depth == 0 {
            let body = &lines[..at];
            *lines = &lines[at + 1..];
            return Ok((body, otherwise));
        }
        depth += i32::from(word == open) - i32::from(word == close);
        if word == "else" && depth == 0 {
            otherwise = Some(at);
        }
    }
    *lines = &[];
    Err(format!("`{open}` has no `{close}`"))
}

/// The next piece of `text`: a string, a word or one character. A word has its `$`, so that hex
/// digits stay as they are.
fn piece(text: &str) -> &str {
    let first = text.chars().next().map_or(0, char::len_utf8);
    let length = match quoted(text) {
        Some((_, after)) => text.len() - after.len(),
        None if text.starts_with(|c| is_name_part(c) || c == '$') => text[1..]
            .find(|c| !is_name_part(c))
            .map_or(text.len(), |at| at + 1),
        None => first,
    };
    &text[..length]
}

fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let next = piece(text);
        text = &text[next.len()..];
        (!next.is_empty()).then_some(next)
    })
}

fn replace_words(text: &str, replace: &dyn Fn(&str) -> String) -> String {
    pieces(text).map(replace).collect()
}

fn arguments(text: &str) -> Vec<String> {
    let (mut found, mut current, mut depth) = (Vec::new(), String::new(), 0);
    for piece in pieces(text) {
        depth += i32::from(matches!(piece, "(" | "[")) - i32::from(matches!(piece, ")" | "]"));
        if piece == "," && depth == 0 {
            found.push(std::mem::take(&mut current));
        } else {
            current += piece;
        }
    }
    found.extend((!text.is_empty()).then_some(current));
    found
        .iter()
        .map(|argument| argument.trim().to_owned())
        .collect()
}

/// The path of `name` as seen from `file`.
fn beside(file: &str, name: &str) -> String {
    let mut parts: Vec<&str> = file.split('/').collect();
    parts.pop();
    for part in name.split('/') {
        if part == ".."
            && parts
                .last()
                .is_some_and(|last| !matches!(*last, ".." | "." | ""))
        {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}
