//! Parses expressions, and checks their types as the machines do.

use typein_model::Model;

use super::fault::{DEEPEST_NESTING, MOST_OPERATORS, Named, SyntaxFault, Wanted};
use super::lexer::Token;
use super::parser::{Parsed, Parser};
use super::tree::{Expr, ExprKind, Op};

const LARGEST_NUMBER: f64 = 1.701_411_84e38;

impl Parser<'_> {
    pub fn expression(&mut self) -> Parsed<Expr> {
        self.above(0)
    }

    pub fn number(&mut self) -> Parsed<Expr> {
        self.typed(false, 0)
    }

    pub fn string(&mut self) -> Parsed<Expr> {
        self.typed(true, 0)
    }

    pub fn typed(&mut self, is_string: bool, priority: u8) -> Parsed<Expr> {
        let start = self.at;
        let expr = self.above(priority)?;
        if expr.is_string() == is_string {
            Ok(expr)
        } else {
            Err(self.refuse(
                start,
                SyntaxFault::Mismatch {
                    wants_string: is_string,
                },
            ))
        }
    }

    fn count_operator(&mut self) -> Parsed<()> {
        self.operators += 1;
        if self.operators <= MOST_OPERATORS {
            return Ok(());
        }
        Err(self.refuse(self.at, SyntaxFault::TooManyOperators))
    }

    /// An expression whose operators all bind more tightly than `priority`.
    fn above(&mut self, priority: u8) -> Parsed<Expr> {
        if self.depth == 0 {
            self.operators = 0;
        } else if self.depth > DEEPEST_NESTING {
            return Err(self.refuse(self.at, SyntaxFault::TooDeep));
        }
        let start = self.at;
        let mut left = self.nested(Self::operand)?;
        let infix = |word| {
            if word == "<=>" {
                Some(Op::Equal)
            } else {
                Op::infix(word)
            }
        };
        while let Some(op) = self
            .word()
            .and_then(infix)
            .filter(|op| op.priority() > priority)
        {
            let always_holds = self.sees("<=>");
            let takes_strings = op == Op::Add || op.is_comparison();
            if left.is_string() && !takes_strings && (op != Op::And || self.grammar.is_microsoft())
            {
                return Err(self.refuse(
                    start,
                    SyntaxFault::Mismatch {
                        wants_string: false,
                    },
                ));
            }
            self.count_operator()?;
            self.at += 1;
            let right = self
                .nested(|parser| parser.typed(takes_strings && left.is_string(), op.priority()))?;
            let kind = if always_holds {
                ExprKind::Unary(Op::Negate, self.node(start, ExprKind::Number(1.0)).into())
            } else {
                ExprKind::Binary(op, left.into(), right.into())
            };
            left = self.node(start, kind);
        }
        Ok(left)
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<Expr>) -> Parsed<Expr> {
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn operand(&mut self) -> Parsed<Expr> {
        let start = self.at;
        let operand = match self.peek() {
            Some(Token::Name(_)) => return self.target(),
            Some(Token::Number(value)) if *value > LARGEST_NUMBER && self.grammar.is_book() => {
                return Err(self.refuse(start, SyntaxFault::NumberTooBig));
            }
            Some(Token::Number(value)) => {
                self.at += 1;
                ExprKind::Number(value.min(10.0 * LARGEST_NUMBER))
            }
            Some(Token::Text(text)) => {
                self.at += 1;
                ExprKind::Text(text.clone())
            }
            Some(Token::Word(word)) => self.after_word(word)?,
            _ => return Err(self.expected(Wanted::Value)),
        };
        self.slices(start, self.node(start, operand))
    }

    fn after_word(&mut self, word: &'static str) -> Parsed<ExprKind> {
        let start = self.at;
        self.at += 1;
        match word {
            "(" => {
                let inner = self.expression()?;
                self.expect(")")?;
                Ok(inner.kind)
            }
            "+" if self.grammar.is(Model::Zx81) => {
                Err(self.refuse(start, SyntaxFault::LeadingPlus))
            }
            "+" => Ok(self.above(Op::TIGHTEST)?.kind),
            "-" | "NOT" => {
                let op = if word == "-" { Op::Negate } else { Op::Not };
                let priority = if self.grammar.is_bbc {
                    Op::TIGHTEST
                } else {
                    op.priority()
                };
                Ok(ExprKind::Unary(op, self.typed(false, priority)?.into()))
            }
            "FN" => self.user_call(),
            _ if let Some(signatures) = self.grammar.function(word) => self.call(word, signatures),
            _ => {
                self.at = start;
                Err(self.expected(Wanted::Value))
            }
        }
    }

    fn user_call(&mut self) -> Parsed<ExprKind> {
        let name = self.short_name(Named::Function)?;
        if self.grammar.is_book() && !self.sees("(") {
            return Ok(ExprKind::User(name, Vec::new()));
        }
        self.expect("(")?;
        let arguments = match (self.grammar.is_microsoft(), self.sees(")")) {
            (true, _) => vec![self.number()?],
            (false, true) => Vec::new(),
            (false, false) => self.list(Self::expression)?,
        };
        self.expect(")")?;
        Ok(ExprKind::User(name, arguments))
    }

    fn call(&mut self, name: &'static str, signatures: &[&'static str]) -> Parsed<ExprKind> {
        let start = self.at - 1;
        let grammar = self.grammar;
        if name == "INKEY$" && grammar.follows(Model::Spectrum) && self.take("#") {
            return Ok(ExprKind::Call(
                "STREAM$",
                vec![self.typed(false, Op::TIGHTEST)?],
            ));
        }
        if name == "USR" && self.is_numbered_routine() {
            self.at += 1;
        }
        let has_brackets = grammar.is_microsoft()
            || signatures[0].starts_with('(')
            || grammar.is_book() && self.sees("(");
        let arguments = if signatures == [""] || signatures.contains(&"") && !self.sees("(") {
            Vec::new()
        } else if has_brackets {
            self.expect("(")?;
            let arguments = if grammar.is_book() && self.sees(")") {
                Vec::new()
            } else {
                self.list(Self::expression)?
            };
            self.expect(")")?;
            arguments
        } else {
            vec![self.above(Op::TIGHTEST)?]
        };
        let given: String = arguments
            .iter()
            .map(|argument| if argument.is_string() { 's' } else { 'n' })
            .collect();
        let signatures = signatures
            .iter()
            .map(|signature| signature.trim_start_matches('('));
        if signatures.clone().any(|signature| signature == given) {
            let gives_string = name == "USR" && given == "s" && grammar.is(Model::Coco);
            return Ok(ExprKind::Call(
                if gives_string { "USR$" } else { name },
                arguments,
            ));
        }
        let wanted = signatures
            .min_by_key(|signature| signature.len().abs_diff(given.len()))
            .unwrap_or_default();
        let has_right_count = wanted.len() == given.len();
        Err(self.refuse(
            start,
            SyntaxFault::Arguments {
                function: name,
                wanted,
                has_right_count,
            },
        ))
    }

    /// Whether a digit after USR chooses one of several routines.
    fn is_numbered_routine(&self) -> bool {
        let has_bracket = self
            .lexemes
            .get(self.at + 1)
            .is_some_and(|next| next.token == Token::Word("("));
        matches!(self.peek(), Some(Token::Number(_)))
            && (self.grammar.is(Model::Coco) || self.grammar.is_book() && has_bracket)
    }

    pub fn name(&mut self) -> Parsed<String> {
        let Some(Token::Name(name)) = self.peek() else {
            return Err(self.expected(Wanted::Name));
        };
        self.at += 1;
        Ok(name.clone())
    }

    /// A name of a kind that has only one letter on a Sinclair.
    pub fn short_name(&mut self, owner: Named) -> Parsed<String> {
        let name = self.name()?;
        match self.grammar.machine {
            Some(model) if model.is_sinclair() && name.trim_end_matches('$').len() > 1 => {
                Err(self.refuse(self.at - 1, SyntaxFault::LongName(model, owner)))
            }
            _ => Ok(name),
        }
    }

    /// A variable, an element or a slice of one.
    pub fn target(&mut self) -> Parsed<Expr> {
        let start = self.at;
        let is_string = matches!(self.peek(), Some(Token::Name(name)) if name.ends_with('$'));
        let is_array = self
            .lexemes
            .get(self.at + 1)
            .is_some_and(|next| next.token == Token::Word("("));
        let name = match (is_string, is_array) {
            (true, _) => self.short_name(Named::String)?,
            (_, true) => self.short_name(Named::Array)?,
            _ => self.name()?,
        };
        if !self.take("(") {
            return Ok(self.node(start, ExprKind::Variable(name)));
        }
        let can_slice = is_string && !self.grammar.is_microsoft();
        let mut subscripts = Vec::new();
        let whole = |name, all: Vec<Expr>| {
            if all.is_empty() {
                ExprKind::Variable(name)
            } else {
                ExprKind::Element(name, all)
            }
        };
        let target = loop {
            let is_open = can_slice && (self.sees("TO") || self.sees(")"));
            let first = if is_open { None } else { Some(self.number()?) };
            if is_open || can_slice && self.sees("TO") {
                break self.slice(self.node(start, whole(name, subscripts)), first)?;
            }
            subscripts.extend(first);
            if !self.take(",") {
                self.expect(")")?;
                break whole(name, subscripts);
            }
        };
        self.slices(start, self.node(start, target))
    }

    /// The rest of a slice, after its first bound.
    fn slice(&mut self, of: Expr, from: Option<Expr>) -> Parsed<ExprKind> {
        let is_range = self.take("TO");
        let to = if is_range && !self.sees(")") {
            Some(self.number()?)
        } else {
            None
        };
        self.expect(")")?;
        Ok(match from {
            Some(place) if !is_range => ExprKind::Character(of.into(), place.into()),
            _ => ExprKind::Slice(of.into(), from.map(Box::new), to.map(Box::new)),
        })
    }

    fn slices(&mut self, start: usize, mut of: Expr) -> Parsed<Expr> {
        while !self.grammar.is_microsoft() && self.sees("(") && of.is_string() {
            self.count_operator()?;
            self.at += 1;
            let from = if self.sees("TO") || self.sees(")") {
                None
            } else {
                Some(self.number()?)
            };
            let part = self.slice(of, from)?;
            of = self.node(start, part);
        }
        Ok(of)
    }
}
