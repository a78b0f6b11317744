//! Parses PRINT and INPUT.

use typein_model::Model;

use super::fault::{SyntaxFault, Wanted};
use super::grammar::COLOURS;
use super::lexer::Token;
use super::parser::{Parsed, Parser};
use super::tree::{ExprKind, Item, Statement};

const PRINTER_STREAM: f64 = 3.0;

impl Parser<'_> {
    pub fn print(&mut self, keyword: &'static str) -> Parsed<Statement> {
        let mut items = Vec::new();
        if keyword == "LPRINT" {
            items.push(Item::Control(
                "LPRINT",
                self.node(self.at - 1, ExprKind::Number(PRINTER_STREAM)),
            ));
        } else if keyword != "PRINT" || self.grammar.is(Model::Coco) && self.take("#") {
            items.push(Item::Control("#", self.number()?));
            self.comma_unless_at_end()?;
        } else if self.grammar.follows(Model::Coco) && self.take("@") {
            items.push(Item::Cell(self.number()?));
            self.comma_unless_at_end()?;
        }
        items.extend(self.items(false)?);
        Ok(Statement::Print(items))
    }

    fn comma_unless_at_end(&mut self) -> Parsed<()> {
        if self.is_at_end() || self.grammar.is_book() && self.take(";") {
            Ok(())
        } else {
            self.expect(",")
        }
    }

    pub fn input(&mut self, keyword: &str, mut whole_line: bool) -> Parsed<Statement> {
        let start = self.at;
        let grammar = self.grammar;
        let mut items = Vec::new();
        if grammar.is(Model::Zx81) {
            items.push(Item::Read(self.target()?));
        } else if grammar.is_microsoft() {
            if keyword == "INPUT#" || grammar.is(Model::Coco) && self.take("#") {
                items.push(Item::Control("#", self.number()?));
                self.expect(",")?;
            }
            if let Some(Token::Text(prompt)) = self.peek() {
                self.at += 1;
                let prompt = self.node(self.at - 1, ExprKind::Text(prompt.clone()));
                self.expect(";")?;
                items.extend([Item::Value(prompt), Item::Semicolon]);
            }
            items.extend(self.list(|parser| parser.target().map(Item::Read))?);
        } else {
            items = self.items(true)?;
            whole_line |= self.lexemes[start..self.at]
                .iter()
                .any(|lexeme| lexeme.token == Token::Word("LINE"));
        }
        Ok(Statement::Input { items, whole_line })
    }

    fn items(&mut self, is_input: bool) -> Parsed<Vec<Item>> {
        let mut items = Vec::new();
        let mut is_separated = true;
        while !self.is_at_end() && !self.sees(")") {
            let separator = match self.word() {
                Some(";") => Some(Item::Semicolon),
                Some(",") => Some(Item::Comma),
                Some("'") if self.grammar.follows(Model::Spectrum) => Some(Item::NewLine),
                _ => None,
            };
            if separator.is_none() && !is_separated && self.grammar.is_sinclair() {
                return Err(self.expected(Wanted::Separator));
            }
            is_separated = separator.is_some();
            self.at += usize::from(is_separated);
            if let Some(separator) = separator {
                items.push(separator);
            } else if is_input && self.take("(") {
                // INPUT prints whatever stands in brackets, as PRINT would.
                items.extend(self.items(false)?);
                self.expect(")")?;
            } else {
                items.push(self.item(is_input)?);
            }
        }
        Ok(items)
    }

    fn item(&mut self, is_input: bool) -> Parsed<Item> {
        let start = self.at;
        let grammar = self.grammar;
        let word = self.word().unwrap_or_default();
        self.at += 1;
        Ok(match word {
            "AT" => {
                let row = self.number()?;
                self.expect(",")?;
                Item::At(row, self.number()?)
            }
            "TAB" if grammar.is_sinclair() || !self.sees("(") => Item::Tab(self.number()?),
            "SPC" if !self.sees("(") => Item::Spaces(self.number()?),
            "TAB" | "SPC" => {
                self.expect("(")?;
                let count = self.number()?;
                let row = if word == "TAB" && grammar.is_book() && self.take(",") {
                    Some(self.number()?)
                } else {
                    None
                };
                self.expect(")")?;
                match row {
                    Some(row) => Item::At(row, count),
                    None if word == "TAB" => Item::Tab(count),
                    None => Item::Spaces(count),
                }
            }
            "USING" => {
                let format = self.string()?;
                if !(grammar.is_book() && self.take(",")) {
                    self.expect(";")?;
                }
                Item::Control(word, format)
            }
            "@" if grammar.is_book() => {
                let cell = self.number()?;
                self.comma_unless_at_end()?;
                Item::Cell(cell)
            }
            "LINE" if is_input => {
                let target = self.target()?;
                if !target.is_string() {
                    return Err(self.refuse(start, SyntaxFault::InputLineType));
                }
                Item::Read(target)
            }
            _ if grammar.follows(Model::Spectrum) && (word == "#" || COLOURS.contains(&word)) => {
                Item::Control(word, self.number()?)
            }
            _ => {
                self.at = start;
                let is_read = is_input && matches!(self.peek(), Some(Token::Name(_)));
                if is_read {
                    Item::Read(self.target()?)
                } else {
                    Item::Value(self.expression()?)
                }
            }
        })
    }
}
