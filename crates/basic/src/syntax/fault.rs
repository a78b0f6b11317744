//! What a grammar refuses, and the words for it.

use std::fmt;

use typein_model::Model;

use super::lexer::Token;
use super::tree::{Glyph, Span};
use crate::{Code, Diagnostic};

pub const DEEPEST_NESTING: usize = 200;
pub const MOST_OPERATORS: usize = 500;

/// Something that a grammar refuses.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The index of the line in its listing.
    pub line: usize,
    pub columns: Span,
    /// The columns of the whole statement.
    pub statement: Span,
    pub kind: SyntaxFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Word(&'static str),
    Statement,
    EndOfStatement,
    Value,
    Name,
    Separator,
}

/// What has a name of only one letter on a Sinclair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    Function,
    Parameter,
    String,
    Array,
    Counter,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SyntaxFault {
    /// `found` is `None` at the line's end.
    Expected {
        wanted: Wanted,
        found: Option<Token>,
    },
    /// A Sinclair's `THEN 100`.
    NoGoto,
    NoLet(Model),
    SecondStatement,
    LeadingPlus,
    LongName(Model, Named),
    Mismatch {
        wants_string: bool,
    },
    /// `wanted` is a signature of the grammar's table.
    Arguments {
        function: &'static str,
        wanted: &'static str,
        has_right_count: bool,
    },
    OverwriteArguments,
    DefinitionTypes,
    CounterType,
    InputLineType,
    /// A name that starts as one of the VIC-20's own variables does.
    Reserved {
        name: String,
        own: &'static str,
    },
    LineTooHigh,
    NumberTooBig,
    TooDeep,
    TooManyOperators,
}

impl SyntaxFault {
    pub fn is_of_types(&self) -> bool {
        matches!(
            self,
            Self::Mismatch { .. }
                | Self::InputLineType
                | Self::Arguments {
                    has_right_count: true,
                    ..
                }
        )
    }

    pub fn is_past_limit(&self) -> bool {
        matches!(self, Self::TooDeep | Self::TooManyOperators)
    }

    pub fn code(&self) -> Code {
        match self {
            Self::NumberTooBig => Code::Number,
            _ if self.is_past_limit() => Code::Limit,
            _ if self.is_of_types() => Code::Type,
            _ => Code::Syntax,
        }
    }

    pub fn hint(&self) -> Option<&'static str> {
        match self {
            Self::NoGoto => Some("a Sinclair needs GOTO before the line's number"),
            Self::SecondStatement => Some("give each statement a line of its own"),
            _ => None,
        }
    }

    pub fn diagnostic(&self) -> Diagnostic {
        Diagnostic {
            hint: self.hint().map(String::from),
            ..Diagnostic::error(self.code(), self.to_string())
        }
    }
}

fn type_name(is_string: bool) -> &'static str {
    if is_string { "a string" } else { "a number" }
}

fn describe(found: Option<&Token>) -> String {
    match found {
        None => "the end of the line".into(),
        Some(Token::Word(word)) => format!("`{word}`"),
        Some(Token::Name(name)) => format!("`{name}`"),
        Some(Token::Number(_)) => "a number".into(),
        Some(Token::Text(_)) => "a string".into(),
        Some(Token::Remark(_)) => "`REM`".into(),
        Some(Token::Data(_)) => "`DATA`".into(),
        Some(Token::Stray(Glyph::Plain(shown))) => format!("`{}`", shown.escape_debug()),
        Some(Token::Stray(_)) => "a graphic or a control code".into(),
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Word(word) => return write!(f, "`{word}`"),
            Self::Statement => "a statement",
            Self::EndOfStatement => "the end of the statement",
            Self::Value => "a value",
            Self::Name => "a name",
            Self::Separator => "`;` or `,` between the items",
        })
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Function => "a function",
            Self::Parameter => "a parameter",
            Self::String => "a string",
            Self::Array => "an array",
            Self::Counter => "a loop's counter",
        })
    }
}

impl fmt::Display for SyntaxFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Expected { wanted, found } => {
                write!(f, "expected {wanted}, found {}", describe(found.as_ref()))
            }
            Self::NoGoto => f.write_str("expected a statement, found a number"),
            Self::NoLet(model) => write!(f, "the {model} needs LET before this"),
            Self::SecondStatement => {
                f.write_str("the ZX81 takes one statement a line, so `:` cannot start another")
            }
            Self::LeadingPlus => f.write_str("the ZX81 takes no `+` before a value"),
            Self::LongName(model, named) => {
                write!(f, "on the {model}, the name of {named} has one letter")
            }
            Self::Mismatch { wants_string } => {
                let wanted = type_name(*wants_string);
                write!(f, "expected {wanted}, found {}", type_name(!wants_string))
            }
            Self::Arguments {
                function, wanted, ..
            } => {
                let types: Vec<_> = wanted
                    .chars()
                    .map(|letter| type_name(letter == 's'))
                    .collect();
                write!(f, "{function} takes {}", types.join(" and "))
            }
            Self::OverwriteArguments => f.write_str("MID$ takes a string and one or two numbers"),
            Self::DefinitionTypes => f.write_str("a function takes one number and gives a number"),
            Self::CounterType => f.write_str("a loop's counter is a plain numeric variable"),
            Self::InputLineType => f.write_str("INPUT LINE takes a string variable"),
            Self::Reserved { name, own } => {
                write!(
                    f,
                    "`{name}` is the VIC-20's own variable {own}, which cannot be set"
                )
            }
            Self::LineTooHigh => f.write_str("no line's number is over 63999"),
            Self::NumberTooBig => f.write_str("this number is too big"),
            Self::TooDeep => write!(f, "this expression is nested over {DEEPEST_NESTING} deep"),
            Self::TooManyOperators => {
                write!(f, "this expression has over {MOST_OPERATORS} operators")
            }
        }
    }
}
