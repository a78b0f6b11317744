//! Parses the statements that steer a program or set its variables.

use typein_model::Model;

use super::fault::{Named, SyntaxFault, Wanted};
use super::lexer::Token;
use super::parser::{Parsed, Parser};
use super::tree::{Datum, Expr, ExprKind, Part, Statement};

impl Parser<'_> {
    /// One statement; or several for `NEXT I,J`. After THEN or ELSE it `is_branch`.
    pub fn statements(&mut self, is_branch: bool) -> Parsed<Vec<Statement>> {
        let start = self.at;
        let grammar = self.grammar;
        let keyword = match self.peek() {
            Some(Token::Word(keyword)) if grammar.statement(keyword).is_some() => *keyword,
            Some(Token::Number(_)) if is_branch && !grammar.is_sinclair() => {
                return Ok(vec![Statement::Goto(self.line()?)]);
            }
            Some(Token::Number(_)) if is_branch => {
                return Err(self.refuse(start, SyntaxFault::NoGoto));
            }
            Some(Token::Name(_)) => return self.without_let().map(|statement| vec![statement]),
            Some(Token::Remark(text)) => {
                self.at += 1;
                return Ok(vec![Statement::Remark(text.clone())]);
            }
            Some(Token::Data(data)) => {
                self.at += 1;
                return Ok(vec![Statement::Data(data.clone())]);
            }
            _ => return Err(self.expected(Wanted::Statement)),
        };
        self.at += 1;
        let statement = match keyword {
            "NEXT" if grammar.is_sinclair() => Statement::Next(Some(self.counter()?)),
            "NEXT" if self.is_at_end() => Statement::Next(None),
            "NEXT" => return self.list(|parser| Ok(Statement::Next(Some(parser.counter()?)))),
            "LET" => self.assignment()?,
            "TIMER" if grammar.is_book() && !self.sees("=") => {
                Statement::Command(keyword, self.by_pattern(&["ON", "OFF", "STOP"])?)
            }
            "MID$" | "TIMER" | "TIME" => {
                self.at = start;
                self.assignment()?
            }
            "IF" => self.condition()?,
            "ELSE" => Statement::Else,
            "GOTO" => Statement::Goto(self.line()?),
            "GOSUB" => Statement::Gosub(self.line()?),
            "RETURN" if grammar.is_book() && matches!(self.peek(), Some(Token::Number(_))) => {
                Statement::Command(keyword, self.by_pattern(&["n"])?)
            }
            "RETURN" => Statement::Return,
            "REPEAT" => Statement::Command(keyword, Vec::new()),
            "ON" => self.on()?,
            "FOR" => self.for_loop()?,
            "DIM" if grammar.is_sinclair() => Statement::Dim(vec![self.bounds()?]),
            "DIM" => Statement::Dim(self.list(Self::bounds)?),
            "READ" => Statement::Read(self.list(Self::target)?),
            "DATA" => Statement::Data(self.list(|parser| parser.expression().map(Datum::Value))?),
            "DEF" => self.definition()?,
            "PRINT" | "LPRINT" | "PRINT#" | "CMD" => self.print(keyword)?,
            "INPUT" | "INPUT#" => self.input(keyword, false)?,
            "LINE" if self.take("INPUT") => self.input("INPUT", true)?,
            _ => Statement::Command(
                keyword,
                self.by_pattern(grammar.statement(keyword).unwrap_or_default())?,
            ),
        };
        Ok(vec![statement])
    }

    fn without_let(&mut self) -> Parsed<Statement> {
        let start = self.at;
        let next = self.lexemes.get(start + 1).map(|lexeme| &lexeme.token);
        let mut statement = self.lexemes[start..]
            .iter()
            .take_while(|lexeme| lexeme.token != Token::Word(":"));
        let is_assignment = matches!(next, Some(Token::Word("=" | "(")));
        if !is_assignment || !statement.any(|lexeme| lexeme.token == Token::Word("=")) {
            return Err(self.expected(Wanted::Statement));
        }
        match self.grammar.machine {
            Some(model) if model.is_sinclair() => {
                Err(self.refuse(start, SyntaxFault::NoLet(model)))
            }
            _ => self.assignment(),
        }
    }

    fn assignment(&mut self) -> Parsed<Statement> {
        let start = self.at;
        let target = match self.word() {
            Some(clock @ ("TIMER" | "TIME")) => {
                self.at += 1;
                self.node(start, ExprKind::Call(clock, Vec::new()))
            }
            Some("MID$") if self.grammar.follows(Model::Coco) => {
                self.at += 1;
                self.expect("(")?;
                let mut arguments = vec![self.target()?];
                self.expect(",")?;
                arguments.extend(self.list(Self::number)?);
                self.expect(")")?;
                if !arguments[0].is_string() || arguments.len() > 3 {
                    return Err(self.refuse(start, SyntaxFault::OverwriteArguments));
                }
                self.node(start, ExprKind::Call("MID$", arguments))
            }
            _ => self.target()?,
        };
        if let ExprKind::Variable(name) = &target.kind
            && self.grammar.is(Model::Vic20)
            && !name.ends_with(['$', '%'])
            && let Some(own) = ["TI", "ST"].into_iter().find(|own| name.starts_with(own))
        {
            let name = name.clone();
            return Err(self.refuse(start, SyntaxFault::Reserved { name, own }));
        }
        self.expect("=")?;
        let value = self.typed(target.is_string(), 0)?;
        Ok(Statement::Let(target, value))
    }

    fn condition(&mut self) -> Parsed<Statement> {
        let condition = if self.grammar.is_sinclair() {
            self.number()?
        } else {
            self.expression()?
        };
        // The TRS-80 takes a comma for THEN, or nothing.
        if self.grammar.is_book() && self.take(",") {
            self.take("THEN");
            return Ok(Statement::If(condition));
        }
        let after_next = self.lexemes.get(self.at + 1).map(|lexeme| &lexeme.token);
        let is_assignment = self.grammar.is_book() && after_next == Some(&Token::Word("="));
        let needs_no_then = match self.word() {
            Some("GOTO") => !self.grammar.is_sinclair(),
            Some("GOSUB") if self.grammar.is(Model::Coco) => true,
            Some(keyword) => self.grammar.is_book() && self.grammar.statement(keyword).is_some(),
            None => is_assignment || self.grammar.is_bbc && self.peek().is_some(),
        };
        if !needs_no_then {
            self.expect("THEN")?;
        }
        Ok(Statement::If(condition))
    }

    /// Where a jump goes.
    fn line(&mut self) -> Parsed<Expr> {
        if !self.grammar.is_microsoft() {
            return self.number();
        }
        let number = self.line_number()?;
        // The machine never looks at what follows.
        self.skip_statement();
        Ok(number)
    }

    /// A missing number means line 0.
    fn line_number(&mut self) -> Parsed<Expr> {
        match self.peek() {
            Some(Token::Number(number)) if *number < 64000.0 => {
                self.at += 1;
                Ok(self.node(self.at - 1, ExprKind::Number(number.trunc())))
            }
            Some(Token::Number(_)) => Err(self.refuse(self.at, SyntaxFault::LineTooHigh)),
            _ => Ok(self.node(self.at, ExprKind::Number(0.0))),
        }
    }

    fn on(&mut self) -> Parsed<Statement> {
        if self.take_name("ERROR") {
            return Ok(Statement::Command("ONERR", self.by_pattern(&["GOTO n"])?));
        }
        let is_event = self.grammar.is_book() && matches!(self.word(), Some("TIMER" | "STRIG"));
        self.at += usize::from(is_event);
        if is_event || self.take_name("KEY") {
            return Ok(Statement::Command(
                "ON",
                self.by_pattern(&["( n ) GOSUB n"])?,
            ));
        }
        let selector = self.number()?;
        let is_call = self.take("GOSUB");
        if !is_call {
            self.expect("GOTO")?;
        }
        Ok(Statement::On {
            selector,
            is_call,
            lines: self.list(Self::line_number)?,
        })
    }

    fn counter(&mut self) -> Parsed<Expr> {
        let name = self.short_name(Named::Counter)?;
        if name.ends_with('$') || name.ends_with('%') && !self.grammar.is_book() {
            return Err(self.refuse(self.at - 1, SyntaxFault::CounterType));
        }
        Ok(self.node(self.at - 1, ExprKind::Variable(name)))
    }

    fn for_loop(&mut self) -> Parsed<Statement> {
        let counter = self.counter()?;
        self.expect("=")?;
        let from = self.number()?;
        self.expect("TO")?;
        let to = self.number()?;
        let step = if self.take("STEP") {
            Some(self.number()?)
        } else {
            None
        };
        Ok(Statement::For {
            counter,
            from,
            to,
            step,
        })
    }

    fn bounds(&mut self) -> Parsed<Expr> {
        let start = self.at;
        let name = self.short_name(Named::Array)?;
        if !self.grammar.is_sinclair() && !self.sees("(") {
            return Ok(self.node(self.at - 1, ExprKind::Variable(name)));
        }
        self.expect("(")?;
        let bounds = self.list(Self::number)?;
        self.expect(")")?;
        Ok(self.node(start, ExprKind::Element(name, bounds)))
    }

    fn definition(&mut self) -> Parsed<Statement> {
        let grammar = self.grammar;
        if grammar.follows(Model::Coco) && self.take("USR") {
            let parts = self.by_pattern(&["= n", "n"])?;
            return Ok(Statement::Command(
                "DEF",
                [vec![Part::Word("USR".into())], parts].concat(),
            ));
        }
        if self.take_name("SEG") {
            return Ok(Statement::Command("SEG", self.by_pattern(&["[ = n ]"])?));
        }
        if self.take("PROC") {
            return Ok(Statement::Command("PROC", self.by_pattern(&["*"])?));
        }
        self.expect("FN")?;
        let start = self.at;
        let name = self.short_name(Named::Function)?;
        let mut parameters = Vec::new();
        if !grammar.is_book() || self.sees("(") {
            self.expect("(")?;
            if grammar.is_microsoft() || !self.sees(")") {
                parameters = self.list(|parser| parser.short_name(Named::Parameter))?;
            }
            self.expect(")")?;
        }
        let has_suffix = parameters
            .iter()
            .chain([&name])
            .any(|name| name.ends_with(['$', '%']));
        if grammar.is_microsoft() && (parameters.len() > 1 || has_suffix) {
            return Err(self.refuse(start, SyntaxFault::DefinitionTypes));
        }
        self.expect("=")?;
        let body = self.typed(name.ends_with('$'), 0)?;
        Ok(Statement::Define {
            name,
            parameters,
            body,
        })
    }
}
