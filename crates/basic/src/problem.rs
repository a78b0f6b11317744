//! What the tokenizer and the checks can find, each with its wording and its fix.

use typein_model::Model;

use crate::Source;
use crate::diagnostic::{Code, Diagnostic};
use crate::dialect::Dialect;
use crate::request::Choice;
use crate::spelling::Escapes;

pub(crate) enum Problem {
    /// With the place of the earlier line.
    DuplicateLine {
        file_line: usize,
    },
    LineNumber(Model),
    CodeZero,
    NoCharacter(Model, char),
    UnknownEscape(String),
    PerCent,
    /// With the string so far.
    OpenString(String),
    NumberTooBig,
    LongLine {
        model: Model,
        longest: usize,
    },
    KeywordInString {
        keyword: &'static str,
        escape: String,
    },
    TooBig {
        model: Model,
        excess: usize,
    },
    NameClash {
        name: String,
        first: String,
    },
    KeywordInName {
        model: Model,
        keyword: &'static str,
        name: String,
    },
    /// `written` is the name as it stands in the line.
    SwallowedKeyword {
        keyword: &'static str,
        name: String,
        written: String,
    },
    MissingLine {
        number: f64,
        sequel: Sequel,
    },
    NextWithoutFor,
    Unset {
        model: Model,
        name: String,
        is_array: bool,
    },
    Accident(Model, Accident),
    /// On a Sinclair, `DIM M$(4)` makes four characters, and not four strings.
    CutWord(String),
    RandomIsOne,
    RandomIsFraction {
        sides: f64,
    },
}

/// What a machine does at a jump to a line that is not there.
pub(crate) enum Sequel {
    Error(Model),
    Line(Model, u32),
    End,
}

/// What is valid on a machine only by accident.
pub(crate) enum Accident {
    ComputedJump(&'static str),
    IgnoredAfterJump,
    KeywordAsVariable(String),
    FunctionAsArray(String),
    ClockAsVariable(String),
    ControlCodeAsLetters(String),
}

impl Accident {
    fn message(&self, model: Model) -> String {
        match self {
            Self::ComputedJump(jump) => {
                format!("the {model}'s {jump} takes only a number, so this goes to line 0")
            }
            Self::IgnoredAfterJump => {
                format!("the {model} ignores what follows this line's number")
            }
            Self::KeywordAsVariable(word) => {
                format!("the {model} has no {word}, and takes it for a variable")
            }
            Self::FunctionAsArray(word) => {
                format!("with a space before its bracket, {word} is an array")
            }
            Self::ClockAsVariable(name) => {
                format!("{name} is the VIC-20's clock, and only a variable on the {model}")
            }
            Self::ControlCodeAsLetters(name) => {
                format!("`{{{name}}}` is a code of the VIC-20, and only letters on the {model}")
            }
        }
    }
}

impl From<Problem> for Diagnostic {
    fn from(problem: Problem) -> Self {
        let error = |code: Code, message: String| Self::error(code, message);
        let warning = |code: Code, message: String| Self::warning(code, message);
        let from_microsoft = Choice::From(Source::Microsoft);
        match problem {
            Problem::DuplicateLine { file_line } => {
                let message = "this number is given twice, and the later line wins";
                warning(Code::DuplicateLine, message.into())
                    .hint(format!("the other is at file line {file_line}"))
            }
            Problem::LineNumber(model) => {
                let numbers = &Dialect::of(model).line_numbers;
                let range = format!("from {} to {}", numbers.start(), numbers.end());
                error(
                    Code::LineNumber,
                    format!("the {model} numbers its lines {range}"),
                )
            }
            Problem::CodeZero => {
                let message = "a line cannot hold code 0, which ends it";
                error(Code::Character, message.into()).hint("use CHR$(0)")
            }
            Problem::NoCharacter(model, missing) => {
                let shown = missing.escape_debug().to_string().replace("\\'", "'");
                error(
                    Code::Character,
                    format!("the {model} has no character `{shown}`"),
                )
            }
            Problem::UnknownEscape(text) => {
                error(Code::Escape, format!("`{text}` is not an escape"))
                    .hint("see the escapes in docs/listings.md")
                    .choice(Choice::Escapes(Escapes::None))
            }
            Problem::PerCent => warning(
                Code::PerCent,
                "this `%` makes the next character inverse".into(),
            )
            .hint("the ZX81 has no per cent sign; without escapes, porting puts a stand-in")
            .choice(Choice::Escapes(Escapes::None)),
            Problem::OpenString(text) => {
                error(Code::Quote, "this string has no closing quote".into())
                    .fix("Close the string", text + "\"")
            }
            Problem::NumberTooBig => error(Code::Number, "this number is too big".into()),
            Problem::LongLine { model, longest } => {
                let limit = format!("the {longest} characters that the {model}'s editor takes");
                warning(Code::LongLine, format!("this line is longer than {limit}"))
                    .hint("it runs, but could not be typed in")
            }
            Problem::KeywordInString { keyword, escape } => {
                let cause = format!("`{keyword}` in this string is stored as letters");
                let message = format!("{cause}, so VAL will not see the keyword");
                warning(Code::KeywordInString, message).hint(format!("write it as `{escape}`"))
            }
            Problem::TooBig { model, excess } => {
                let message = format!("the program is {excess} bytes too big for any {model}");
                error(Code::TooBig, message).hint("this is the first line that does not fit")
            }
            Problem::NameClash { name, first } => {
                let clash = format!("`{name}` and `{first}` are the same variable");
                warning(
                    Code::NameClash,
                    format!("{clash}, because only two letters count"),
                )
            }
            Problem::KeywordInName {
                model,
                keyword,
                name,
            } => {
                let message =
                    format!("the {model} finds the keyword {keyword} inside the name `{name}`");
                warning(Code::KeywordInName, message).hint("choose another name")
            }
            Problem::SwallowedKeyword {
                keyword,
                name,
                mut written,
            } => {
                let message = format!("the CoCo reads {keyword} as part of the name `{name}`");
                if let Some(at) = written.to_ascii_uppercase().rfind(keyword) {
                    written.insert(at, ' ');
                }
                warning(Code::KeywordInName, message)
                    .hint(format!("put a space before {keyword}"))
                    .fix(format!("Put a space before {keyword}"), written)
            }
            Problem::MissingLine { number, sequel } => {
                let found = warning(Code::MissingLine, format!("there is no line {number}"));
                match sequel {
                    Sequel::Error(model) => {
                        found.hint(format!("the {model} stops here with an error"))
                    }
                    Sequel::Line(model, next) => {
                        found.hint(format!("the {model} goes to line {next} instead"))
                    }
                    Sequel::End => found.hint("the program ends here"),
                }
            }
            Problem::NextWithoutFor => {
                let message = "NEXT without FOR: no loop is open for this to close";
                warning(Code::NextWithoutFor, message.into())
            }
            Problem::Unset {
                model,
                name,
                is_array,
            } => {
                let (message, habit) = if is_array {
                    (
                        format!("the array `{name}` is used before its DIM"),
                        "needs no DIM",
                    )
                } else {
                    (
                        format!("`{name}` is read before it is set"),
                        "starts its variables at zero",
                    )
                };
                warning(Code::UnsetVariable, message)
                    .hint(format!(
                        "the {model} stops with report 2, but Microsoft BASIC {habit}"
                    ))
                    .choice(from_microsoft)
            }
            Problem::Accident(model, accident) => {
                warning(Code::OtherDialect, accident.message(model)).choice(Choice::Port)
            }
            Problem::CutWord(name) => {
                let message =
                    format!("each {name}(n) is one character, so only the first of these is kept");
                warning(Code::OtherMeaning, message).choice(from_microsoft)
            }
            Problem::RandomIsOne => {
                let message = "RND(1) is always 1 on the CoCo; a fraction is RND(0)";
                warning(Code::OtherMeaning, message.into())
                    .choice(from_microsoft)
                    .fix("Write RND(0)", "RND(0)")
            }
            Problem::RandomIsFraction { sides } => {
                let fraction = format!("RND({sides}) is a fraction on the VIC-20");
                warning(
                    Code::OtherMeaning,
                    format!("{fraction}, not a number from 1 to {sides}"),
                )
                .choice(Choice::From(Source::Machine(Model::Coco)))
                .fix("Scale the fraction", format!("(INT(RND(1)*{sides})+1)"))
            }
        }
    }
}
