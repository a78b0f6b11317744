//! Parses expressions, and checks their types as the machines do.

use typein_model::Model;

use super::parser::{Parsed, Parser, Refusal};
use super::{Expr, Op, Token};

const DEEPEST_NESTING: usize = 200;
const MOST_OPERATORS: usize = 500;
const LARGEST_NUMBER: f64 = 1.701_411_84e38;

fn kind(is_string: bool) -> &'static str {
    if is_string { "a string" } else { "a number" }
}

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
            Err(self.mismatch(start, is_string))
        }
    }

    fn mismatch(&self, start: usize, wants_string: bool) -> Refusal {
        self.refuse(
            start,
            format!(
                "expected {}, found {}",
                kind(wants_string),
                kind(!wants_string)
            ),
        )
        .code("type")
    }

    fn count_operator(&mut self) -> Parsed<()> {
        self.operators += 1;
        if self.operators <= MOST_OPERATORS {
            return Ok(());
        }
        Err(self
            .refuse(
                self.at,
                format!("this expression has over {MOST_OPERATORS} operators"),
            )
            .code("limit"))
    }

    /// An expression whose operators all bind more tightly than `priority`.
    fn above(&mut self, priority: u8) -> Parsed<Expr> {
        if self.depth == 0 {
            self.operators = 0;
        } else if self.depth > DEEPEST_NESTING {
            let message = format!("this expression is nested over {DEEPEST_NESTING} deep");
            return Err(self.refuse(self.at, message).code("limit"));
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
                return Err(self.mismatch(start, false));
            }
            self.count_operator()?;
            self.at += 1;
            let right = self
                .nested(|parser| parser.typed(takes_strings && left.is_string(), op.priority()))?;
            left = if always_holds {
                Expr::Unary(Op::Negate, Expr::Number(1.0).into())
            } else {
                Expr::Binary(op, left.into(), right.into())
            };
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
                return Err(self.refuse(start, "this number is too big").code("number"));
            }
            Some(Token::Number(value)) => {
                self.at += 1;
                Expr::Number(value.min(10.0 * LARGEST_NUMBER))
            }
            Some(Token::Text(text)) => {
                self.at += 1;
                Expr::Text(text.clone())
            }
            Some(Token::Word(word)) => self.after_word(word)?,
            _ => return Err(self.expected("a value")),
        };
        self.slices(operand)
    }

    fn after_word(&mut self, word: &'static str) -> Parsed<Expr> {
        let start = self.at;
        self.at += 1;
        match word {
            "(" => {
                let inner = self.expression()?;
                self.expect(")")?;
                Ok(inner)
            }
            "+" if self.grammar.is(Model::Zx81) => {
                Err(self.refuse(start, "the ZX81 takes no `+` before a value"))
            }
            "+" => self.above(Op::TIGHTEST),
            "-" | "NOT" => {
                let op = if word == "-" { Op::Negate } else { Op::Not };
                let priority = if self.grammar.is_bbc {
                    Op::TIGHTEST
                } else {
                    op.priority()
                };
                Ok(Expr::Unary(op, self.typed(false, priority)?.into()))
            }
            "FN" => self.user_call(),
            _ if let Some(signatures) = self.grammar.function(word) => self.call(word, signatures),
            _ => {
                self.at = start;
                Err(self.expected("a value"))
            }
        }
    }

    fn user_call(&mut self) -> Parsed<Expr> {
        let name = self.short_name("a function")?;
        if self.grammar.is_book() && !self.sees("(") {
            return Ok(Expr::User(name, Vec::new()));
        }
        self.expect("(")?;
        let arguments = match (self.grammar.is_microsoft(), self.sees(")")) {
            (true, _) => vec![self.number()?],
            (false, true) => Vec::new(),
            (false, false) => self.list(Self::expression)?,
        };
        self.expect(")")?;
        Ok(Expr::User(name, arguments))
    }

    fn call(&mut self, name: &'static str, signatures: &[&str]) -> Parsed<Expr> {
        let (start, grammar) = (self.at - 1, self.grammar);
        if name == "INKEY$" && grammar.follows(Model::Spectrum) && self.take("#") {
            return Ok(Expr::Call(
                "STREAM$",
                vec![self.typed(false, Op::TIGHTEST)?],
            ));
        }
        if name == "USR" && grammar.is(Model::Coco) && matches!(self.peek(), Some(Token::Number(_)))
        {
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
            return Ok(Expr::Call(
                if gives_string { "USR$" } else { name },
                arguments,
            ));
        }
        let wanted = signatures
            .min_by_key(|signature| signature.len().abs_diff(given.len()))
            .unwrap_or_default();
        let kinds: Vec<&str> = wanted.chars().map(|letter| kind(letter == 's')).collect();
        let refusal = self.refuse(start, format!("{name} takes {}", kinds.join(" and ")));
        Err(if wanted.len() == given.len() {
            refusal.code("type")
        } else {
            refusal
        })
    }

    pub fn name(&mut self) -> Parsed<String> {
        let Some(Token::Name(name)) = self.peek() else {
            return Err(self.expected("a name"));
        };
        self.at += 1;
        Ok(name.clone())
    }

    /// A name of a kind that has only one letter on a Sinclair.
    pub fn short_name(&mut self, owner: &str) -> Parsed<String> {
        let name = self.name()?;
        match self.grammar.machine {
            Some(model) if model.is_sinclair() && name.trim_end_matches('$').len() > 1 => Err(self
                .refuse(
                    self.at - 1,
                    format!("on the {model}, the name of {owner} has one letter"),
                )),
            _ => Ok(name),
        }
    }

    /// A variable, an element or a slice of one.
    pub fn target(&mut self) -> Parsed<Expr> {
        let is_string = matches!(self.peek(), Some(Token::Name(name)) if name.ends_with('$'));
        let is_array = self
            .lexemes
            .get(self.at + 1)
            .is_some_and(|next| next.token == Token::Word("("));
        let name = match (is_string, is_array) {
            (true, _) => self.short_name("a string")?,
            (_, true) => self.short_name("an array")?,
            _ => self.name()?,
        };
        if !self.take("(") {
            return Ok(Expr::Variable(name));
        }
        let can_slice = is_string && !self.grammar.is_microsoft();
        let mut subscripts = Vec::new();
        let whole = |name, all: Vec<Expr>| {
            if all.is_empty() {
                Expr::Variable(name)
            } else {
                Expr::Element(name, all)
            }
        };
        let target = loop {
            let is_open = can_slice && (self.sees("TO") || self.sees(")"));
            let first = if is_open { None } else { Some(self.number()?) };
            if is_open || can_slice && self.sees("TO") {
                break self.slice(whole(name, subscripts), first)?;
            }
            subscripts.extend(first);
            if !self.take(",") {
                self.expect(")")?;
                break whole(name, subscripts);
            }
        };
        self.slices(target)
    }

    /// The rest of a slice, after its first bound.
    fn slice(&mut self, of: Expr, from: Option<Expr>) -> Parsed<Expr> {
        let is_range = self.take("TO");
        let to = if is_range && !self.sees(")") {
            Some(self.number()?)
        } else {
            None
        };
        self.expect(")")?;
        Ok(match from {
            Some(place) if !is_range => Expr::Character(of.into(), place.into()),
            _ => Expr::Slice(of.into(), from.map(Box::new), to.map(Box::new)),
        })
    }

    fn slices(&mut self, mut of: Expr) -> Parsed<Expr> {
        while !self.grammar.is_microsoft() && self.sees("(") && of.is_string() {
            self.count_operator()?;
            self.at += 1;
            let from = if self.sees("TO") || self.sees(")") {
                None
            } else {
                Some(self.number()?)
            };
            of = self.slice(of, from)?;
        }
        Ok(of)
    }
}
