//! What the porter has to tell, and the words for it.

use typein_basic::{Choice, Code, Diagnostic, Source};
use typein_model::Model;

/// What a target has too few names for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scarce {
    Strings,
    Arrays,
    Numbers,
}

/// Why something cannot be ported.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Address(&'static str),
    MachineCode(&'static str),
    Graphics(&'static str),
    Unlike(&'static str),
    /// No BASIC explains the statement.
    Faulty,
    DefinedTwice(String),
    Undefined(String),
    Recursive(String),
    ComputedRun,
    TooManyDestinations(&'static str),
    NextWithoutFor,
    OpenLoop(&'static str),
    ValOfExpression,
    DataExpression,
    DataCharacter,
    TooManyControls,
    PartOfString,
    LongString,
    TooManyNames(Scarce),
    TooManySteps,
    TooManyLines,
    /// The target's own grammar refuses the port, with these words.
    Unsayable(String),
}

/// What a port leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    Colour,
    Sound,
    Saving,
    Display,
    Joystick,
    ErrorTrap,
    EventTrap,
    Format,
    Fill,
    Poke,
    Tune,
    Pop,
}

/// Where a port differs from its source.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    LeftOut(Omission),
    Character(char, String),
    Shape(String),
    InverseCharacters,
    ControlCodes,
    BottomRows,
    Printer,
    MovedLeft,
    FewerRows,
    FewerColumns,
    TooWide,
    NarrowCells,
    CoarseGraphics,
    ScreenMemory,
    LittleMemory {
        needed: usize,
        room: usize,
    },
    UnknownPeek,
    HoldKeys,
    /// The program stops if it comes to something that cannot be ported.
    Stops(Refusal),
    MissingLine {
        number: f64,
        instead: Option<u32>,
    },
    TrueIsOne,
    ValReadsNumbers,
    Codes {
        are_zx81s: bool,
    },
    CutStrings {
        name: String,
        length: f64,
    },
    AssumedBound {
        name: String,
        bound: f64,
    },
}

impl Refusal {
    /// The refusal of a statement or function that belongs to one machine's hardware.
    pub fn of_keyword(keyword: &'static str) -> Self {
        match keyword {
            "PEEK" | "POKE" | "WAIT" | "IN" | "INP" | "OUT" | "VARPTR" => Self::Address(keyword),
            "USR" | "USR$" | "SYS" | "EXEC" | "CALL" | "DEF" => Self::MachineCode(keyword),
            "PLOT" | "UNPLOT" | "DRAW" | "XDRAW" | "CIRCLE" | "LINE" | "PAINT" | "SET"
            | "RESET" | "PSET" | "PRESET" | "POINT" | "PPOINT" | "PMODE" | "PCLS" | "SCREEN"
            | "GCOL" | "OVER" | "PUT" => Self::Graphics(keyword),
            _ => Self::Unlike(keyword),
        }
    }

    fn message(&self, target: Model) -> String {
        let cannot =
            |keyword: &str, reason: String| format!("{keyword} cannot be ported: {reason}");
        match self {
            Self::Address(keyword) => cannot(
                keyword,
                format!("its address means something else on the {target}"),
            ),
            Self::MachineCode(keyword) => cannot(
                keyword,
                format!("machine code and addresses are different on the {target}"),
            ),
            Self::Graphics(keyword) => {
                cannot(keyword, format!("the {target} lacks these graphics"))
            }
            Self::Unlike(keyword) => cannot(
                keyword,
                format!("the {target} has nothing that does the same"),
            ),
            Self::Faulty => "this statement is in no BASIC that can be ported".into(),
            Self::DefinedTwice(name) => {
                format!("FN {name} is defined a second time, which cannot be ported")
            }
            Self::Undefined(name) => format!("no DEF defines FN {name} with these arguments"),
            Self::Recursive(name) => {
                format!("FN {name} calls itself or too many others, so it cannot be ported")
            }
            Self::ComputedRun => "RUN with a computed line cannot be ported".into(),
            Self::TooManyDestinations(jump) => {
                format!("this computed {jump} could go to too many lines to be ported")
            }
            Self::NextWithoutFor => "this NEXT has no FOR".into(),
            Self::OpenLoop(keyword) => format!("the other end of this {keyword} loop is missing"),
            Self::ValOfExpression => {
                format!("VAL works out an expression here, which the {target} cannot do")
            }
            Self::DataExpression => {
                format!("this DATA holds an expression, which the {target} cannot read")
            }
            Self::DataCharacter => {
                format!("this DATA holds a quote or a control code, which the {target} cannot read")
            }
            Self::TooManyControls => "this string has too many control codes to be ported".into(),
            Self::PartOfString => "assigning to this part of a string cannot be ported".into(),
            Self::LongString => format!("the {target} has no strings of over 255 characters"),
            Self::TooManyNames(scarce) => {
                let kind = match scarce {
                    Scarce::Strings => "strings",
                    Scarce::Arrays => "arrays",
                    Scarce::Numbers => "loop counters or variables",
                };
                format!("the program needs more {kind} than the {target} has names for")
            }
            Self::TooManySteps => "the listing is too big for any of the machines".into(),
            Self::TooManyLines => format!("the port needs more lines than the {target} can number"),
            Self::Unsayable(reason) => format!("this cannot be said on the {target}: {reason}"),
        }
    }

    pub fn diagnostic(&self, target: Model) -> Diagnostic {
        let code = match self {
            Self::TooManySteps | Self::TooManyLines => Code::Limit,

            _ => Code::Unportable,
        };
        Diagnostic::error(code, self.message(target))
    }
}

impl Omission {
    fn subject(self) -> &'static str {
        match self {
            Self::Colour => "colours are",
            Self::Sound => "sound is",
            Self::Saving => "saving the program is",
            Self::Display => "sprites, shapes and screen modes are",
            Self::Joystick => "joysticks, and keys that are read from the hardware, are",
            Self::ErrorTrap => "the catching of errors is",
            Self::EventTrap => "jumps on a key or a timer are",
            Self::Format => "this format of PRINT USING is",
            Self::Fill => "the filling of shapes is",
            Self::Tune => "a tune that is worked out as the program runs is",
            Self::Pop => "POP before a jump is",
            Self::Poke => "POKEs to unknown addresses are",
        }
    }
}

impl Warning {
    fn message(&self, target: Model) -> String {
        let closer =
            |axis| format!("the {target} has fewer {axis}, so places are moved closer together");
        match self {
            Self::LeftOut(omission) => format!("{} left out on the {target}", omission.subject()),
            Self::Character(missing, shown) => {
                format!("the {target} has no character `{missing}`, so `{shown}` stands in")
            }
            Self::Shape(shown) => {
                format!("the {target} lacks a shape in this string, so `{shown}` stands in")
            }
            Self::InverseCharacters => format!("inverse characters are plain ones on the {target}"),
            Self::ControlCodes => {
                format!("colour and other control codes are left out on the {target}")
            }
            Self::BottomRows => format!("the {target} prints the bottom rows' text with the rest"),
            Self::Printer => "what is meant for a printer goes to the screen".into(),
            Self::MovedLeft => format!("some text is moved left, to fit the {target}'s screen"),
            Self::FewerRows => closer("rows"),
            Self::FewerColumns => closer("columns"),
            Self::NarrowCells => {
                format!("this row is too wide for the {target}, so its cells are narrowed")
            }
            Self::TooWide => {
                format!("a table or picture is too wide to keep its columns on the {target}")
            }
            Self::CoarseGraphics => {
                format!("graphics are drawn in one colour, and to the {target}'s scale")
            }
            Self::ScreenMemory => format!(
                "computed addresses are taken to be the screen's, which the {target} imitates"
            ),
            Self::LittleMemory { needed, room } => format!(
                "with its variables the port may need {needed} bytes, and the usual {target} has \
                 {room} free"
            ),
            Self::UnknownPeek => format!("PEEK of an unknown address gives 0 on the {target}"),
            Self::HoldKeys => format!(
                "a real {target} keeps no key for later: there, hold each key until it acts"
            ),
            Self::Stops(refusal) => format!(
                "{}; the program stops if it gets here",
                refusal.message(target)
            ),
            Self::MissingLine {
                number,
                instead: Some(next),
            } => format!("there is no line {number}, so this goes to line {next}"),
            Self::MissingLine {
                number,
                instead: None,
            } => format!("there is no line {number}, so this ends the program"),
            Self::TrueIsOne => "true is taken to be 1 here, as on a Sinclair".into(),
            Self::ValReadsNumbers => {
                format!("the {target}'s VAL reads a number, but no expression")
            }
            Self::Codes { are_zx81s: true } => "character codes are taken to be the ZX81's".into(),
            Self::Codes { are_zx81s: false } => "character codes are taken to be ASCII".into(),
            Self::CutStrings { name, length } => {
                format!("each string in `{name}` is cut at {length} characters on the {target}")
            }
            Self::AssumedBound { name, bound } => {
                format!("the {target} makes an array only once, so `{name}` gets the bound {bound}")
            }
        }
    }

    pub fn diagnostic(&self, target: Model) -> Diagnostic {
        let code = match self {
            Self::MissingLine { .. } => Code::MissingLine,

            Self::Stops(_) => Code::Unportable,
            Self::TrueIsOne
            | Self::ValReadsNumbers
            | Self::Codes { .. }
            | Self::CutStrings { .. }
            | Self::AssumedBound { .. }
            | Self::ScreenMemory => Code::Assumed,
            _ => Code::StandIn,
        };
        let warning = Diagnostic::warning(code, self.message(target));
        match self {
            Self::TrueIsOne => warning
                .hint("in Microsoft BASIC it is -1, and AND and OR work on bits")
                .choice(Choice::From(Source::Microsoft)),
            _ => warning,
        }
    }
}
