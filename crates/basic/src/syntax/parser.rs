//! The parser's place in a line, its recovery from faults, and the statements that tables describe.

use std::ops::Range;

use typein_model::Model;

use super::fault::{Fault, SyntaxFault, Wanted};
use super::grammar::{COLOURS, Grammar};
use super::lexer::{Lexeme, Token};
use super::tree::{Expr, ExprKind, Part, Span, Statement};

const MOST_FAULTS_IN_A_LINE: usize = 4;

pub struct ParsedLine {
    pub statements: Vec<(Statement, Span)>,
    pub lexemes: Vec<Lexeme>,
    pub faults: Vec<Fault>,
}

/// A fault, by the lexemes that it concerns.
pub struct Refusal {
    lexemes: Range<usize>,
    kind: SyntaxFault,
}

pub type Parsed<T> = Result<T, Refusal>;

pub struct Parser<'a> {
    pub lexemes: &'a [Lexeme],
    pub grammar: Grammar,
    pub at: usize,
    pub depth: usize,
    /// Of the outermost expression.
    pub operators: usize,
}

pub fn parse_line(lexemes: Vec<Lexeme>, grammar: Grammar) -> ParsedLine {
    let mut parser = Parser {
        lexemes: &lexemes,
        grammar,
        at: 0,
        depth: 0,
        operators: 0,
    };
    let mut statements = Vec::new();
    let mut faults = Vec::new();
    let mut is_branch = false;
    // Nothing after a jump is ever run, so Microsoft's BASICs let programs put remarks there.
    let mut is_past_jump = false;
    while parser.at < lexemes.len() && faults.len() < MOST_FAULTS_IN_A_LINE {
        if !grammar.is(Model::Zx81) && parser.take(":") {
            is_branch = false;
            continue;
        }
        let start = parser.at;
        is_past_jump &= !parser.sees("ELSE");
        let found = parser.statements(is_branch).and_then(|found| {
            is_branch = matches!(found.last(), Some(Statement::If(_) | Statement::Else));
            let needs_no_colon = is_branch || found.iter().any(|own| own.is_command(&["REPEAT"]));
            if needs_no_colon {
                Ok(found)
            } else {
                parser.end_of_statement().map(|()| found)
            }
        });
        match found {
            Ok(found) => {
                let leaves = |own: &Statement| {
                    matches!(own, Statement::Goto(_) | Statement::Return)
                        || own.is_command(&["END"])
                };
                is_past_jump |= !grammar.is_sinclair() && found.iter().any(leaves);
                statements.extend(
                    found
                        .into_iter()
                        .map(|own| (own, parser.columns(start..parser.at))),
                );
            }
            Err(Refusal {
                lexemes: blamed,
                kind,
            }) => {
                parser.at = blamed.start.max(start + 1).min(lexemes.len());
                parser.depth = 0;
                while parser.peek().is_some() && (grammar.is(Model::Zx81) || !parser.sees(":")) {
                    parser.at += 1;
                }
                if is_past_jump {
                    continue;
                }

                let statement = parser.columns(start..parser.at);
                statements.push((Statement::Faulty, statement.clone()));
                faults.push(Fault {
                    line: 0,
                    columns: parser.columns(blamed),
                    statement,
                    kind,
                });
            }
        }
    }
    if statements.is_empty() {
        statements.push((Statement::Empty, 0..0));
    }
    ParsedLine {
        statements,
        lexemes,
        faults,
    }
}

impl<'a> Parser<'a> {
    pub fn peek(&self) -> Option<&'a Token> {
        self.lexemes.get(self.at).map(|lexeme| &lexeme.token)
    }

    pub fn word(&self) -> Option<&'static str> {
        if let Some(Token::Word(word)) = self.peek() {
            Some(word)
        } else {
            None
        }
    }

    pub fn sees(&self, word: &str) -> bool {
        self.word() == Some(word)
    }

    pub fn take(&mut self, word: &str) -> bool {
        let is_there = self.sees(word);
        self.at += usize::from(is_there);
        is_there
    }

    /// Takes a word that is a keyword only here, such as the BASE of OPTION BASE.
    pub fn take_name(&mut self, word: &str) -> bool {
        let is_word = |name: &str| name.trim_end_matches(['$', '%']) == word;
        let is_there = self.grammar.is_book()
            && matches!(self.peek(), Some(Token::Name(name)) if is_word(name));
        self.at += usize::from(is_there);
        is_there
    }

    pub fn expect(&mut self, word: &'static str) -> Parsed<()> {
        if self.take(word) {
            Ok(())
        } else {
            Err(self.expected(Wanted::Word(word)))
        }
    }

    /// The expression that the lexemes from `start` up to here make.
    pub fn node(&self, start: usize, kind: ExprKind) -> Expr {
        Expr {
            kind,
            columns: self.columns(start..self.at),
        }
    }

    fn columns(&self, lexemes: Range<usize>) -> Span {
        let end = self.lexemes[..lexemes.end.min(self.lexemes.len())]
            .last()
            .map_or(0, |last| last.columns.end);
        self.lexemes
            .get(lexemes.start)
            .map_or(end, |first| first.columns.start.min(end))..end
    }

    /// Blames the lexemes from `start` up to here, or at least that one.
    pub fn refuse(&self, start: usize, kind: SyntaxFault) -> Refusal {
        Refusal {
            lexemes: start..self.at.max(start + 1),
            kind,
        }
    }

    pub fn expected(&self, wanted: Wanted) -> Refusal {
        let found = self.peek().cloned();
        self.refuse(self.at, SyntaxFault::Expected { wanted, found })
    }

    pub fn is_at_end(&self) -> bool {
        match self.peek() {
            None | Some(Token::Word(":")) => true,
            Some(Token::Word("ELSE") | Token::Remark(_)) => self.grammar.is_book(),
            _ => false,
        }
    }

    fn end_of_statement(&self) -> Parsed<()> {
        if self.grammar.is(Model::Zx81) && self.sees(":") {
            return Err(self.refuse(self.at, SyntaxFault::SecondStatement));
        }
        if self.is_at_end() {
            Ok(())
        } else {
            Err(self.expected(Wanted::EndOfStatement))
        }
    }

    pub fn skip_statement(&mut self) {
        while !self.is_at_end() {
            self.at += 1;
        }
    }

    /// One or more of something, with commas between.
    pub fn list<T>(&mut self, mut one: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut all = vec![one(self)?];
        while self.take(",") {
            all.push(one(self)?);
        }
        Ok(all)
    }

    /// A statement's parts by the first pattern that fits; or the fault that lies furthest on.
    pub fn by_pattern(&mut self, patterns: &[&'static str]) -> Parsed<Vec<Part>> {
        let start = self.at;
        let mut furthest = None::<Refusal>;
        for pattern in patterns {
            let words: Vec<_> = pattern.split_whitespace().collect();
            let mut parts = Vec::new();
            self.at = start;
            self.depth = 0;
            match self
                .sequence(&words, &mut parts)
                .and_then(|()| self.end_of_statement())
            {
                Ok(()) => return Ok(parts),
                Err(refusal)
                    if furthest
                        .as_ref()
                        .is_none_or(|best| refusal.lexemes.start >= best.lexemes.start) =>
                {
                    furthest = Some(refusal);
                }
                Err(_) => {}
            }
        }
        Err(furthest.unwrap_or_else(|| self.expected(Wanted::Statement)))
    }

    fn sequence(&mut self, mut words: &[&'static str], parts: &mut Vec<Part>) -> Parsed<()> {
        while let [first, rest @ ..] = words {
            words = rest;
            if !matches!(*first, "[" | "{") {
                self.element(first, parts)?;
                continue;
            }
            let mut depth = 1;
            let closing = rest.iter().position(|word| {
                depth +=
                    i32::from(matches!(*word, "[" | "{")) - i32::from(matches!(*word, "]" | "}"));
                depth == 0
            });
            let (group, after) = rest.split_at(closing.expect("balanced patterns"));
            while self.starts(group[0]) {
                self.sequence(group, parts)?;
                if *first == "[" {
                    break;
                }
            }
            words = &after[1..];
        }
        Ok(())
    }

    fn starts(&self, element: &str) -> bool {
        match element {
            "n" | "s" => !self.is_at_end() && !self.sees(","),
            "AT-SIGN" => self.sees("@"),
            word => self.sees(word),
        }
    }

    fn element(&mut self, element: &'static str, parts: &mut Vec<Part>) -> Parsed<()> {
        match element {
            "n" => parts.push(Part::Value(self.number()?)),
            "s" => parts.push(Part::Value(self.string()?)),
            "v" => parts.push(Part::Target(self.target()?)),
            "w" => parts.push(Part::Word(self.name()?)),
            "a" => {
                parts.push(Part::Word(self.name()? + "()"));
                self.expect("(")?;
                self.expect(")")?;
            }
            "c" => {
                while let Some(colour) = self.word().filter(|word| COLOURS.contains(word)) {
                    self.at += 1;
                    parts.extend([
                        Part::Word(colour.into()),
                        Part::Value(self.number()?),
                        Part::Word(";".into()),
                    ]);
                    if !self.take(",") {
                        self.expect(";")?;
                    }
                }
            }
            "*" => self.unchecked(parts),
            "AT-SIGN" => self.at += 1,
            word => {
                if !self.take_name(word) {
                    self.expect(word)?;
                }
                parts.push(Part::Word(word.into()));
            }
        }
        Ok(())
    }

    fn unchecked(&mut self, parts: &mut Vec<Part>) {
        while !self.is_at_end() {
            let token = self.peek();
            self.at += 1;
            let value = |kind| Some(Part::Value(self.node(self.at - 1, kind)));
            parts.extend(match token {
                Some(Token::Word(word)) => Some(Part::Word((*word).into())),
                Some(Token::Name(name)) => value(ExprKind::Variable(name.clone())),
                Some(Token::Number(number)) => value(ExprKind::Number(*number)),
                Some(Token::Text(text)) => value(ExprKind::Text(text.clone())),
                _ => None,
            });
        }
    }
}
