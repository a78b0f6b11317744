//! Each dialect's statements and functions, as tables.
//!
//! A statement's pattern is words with spaces between: `n` and `s` are a number and a string; `v`
//! is a variable to be set, `a` a whole array, `w` any name, `c` the Spectrum's colour items, and
//! `*` anything. `[ ]` holds what may be left out, `{ }` what may be repeated, and `|` separates
//! alternatives. Other words stand for themselves. `@` marks a statement that the parser knows
//! itself, so that sign is written `AT-SIGN`.

use std::collections::HashMap;
use std::sync::LazyLock;

use typein_model::Model;

/// Keywords, separated by commas, and their pattern.
type Table = &'static [(&'static str, &'static str)];

const EVERYWHERE: Table = &[
    ("LET,IF,GOTO,GOSUB,RETURN,FOR,NEXT,PRINT,INPUT,DIM,REM", "@"),
    ("STOP,NEW,CONT", ""),
    ("POKE", "n , n"),
];

const ZX81: Table = &[
    ("LPRINT", "@"),
    ("CLS,SLOW,FAST,SCROLL,CLEAR,COPY", ""),
    ("RUN,RAND,LIST,LLIST", "[ n ]"),
    ("PAUSE", "n"),
    ("PLOT,UNPLOT", "n , n"),
    ("LOAD,SAVE", "s"),
];

const SPECTRUM: Table = &[
    ("LPRINT,READ,DATA,DEF", "@"),
    ("CLS,COPY,CAT", ""),
    ("RUN,RAND,CLEAR,RESTORE", "[ n ]"),
    ("LIST,LLIST", "# n [ , n ] [ ; n ] | [ n ]"),
    (
        "PAUSE,BORDER,INK,PAPER,FLASH,BRIGHT,INVERSE,OVER,CLOSE #",
        "n",
    ),
    ("BEEP,OUT", "n , n"),
    ("PLOT", "c n , n"),
    ("DRAW", "c n , n [ , n ]"),
    ("CIRCLE", "c n , n , n"),
    ("OPEN #", "n , s"),
    ("MERGE,FORMAT,ERASE", "s"),
    ("MOVE", "s , s"),
    (
        "LOAD,VERIFY",
        "s CODE [ n [ , n ] ] | s DATA a | s [ SCREEN$ ]",
    ),
    ("SAVE", "s CODE n , n | s DATA a | s LINE n | s [ SCREEN$ ]"),
];

const COCO: Table = &[
    ("READ,DATA,DEF,ON,ELSE,MID$,TIMER", "@"),
    ("END,RESTORE,TRON,TROFF", ""),
    ("CLS,PCLS,RUN", "[ n ]"),
    // Machine code may read more of the line.
    ("EXEC", "[ n ] *"),
    ("CLEAR", "[ n [ , n ] ]"),
    ("LIST,LLIST,DEL,EDIT,RENUM,CLOAD,CSAVE,DLOAD,SKIPF", "*"),
    ("OPEN", "s , [ # ] n [ , s ]"),
    ("CLOSE", "[ # ] [ n ] { , [ # ] n }"),
    ("MOTOR,AUDIO", "ON | OFF"),
    ("SOUND", "n , n"),
    ("SET", "( n , n , n )"),
    ("RESET", "( n , n )"),
    ("PSET,PRESET", "[ AT-SIGN ] ( n , n [ , n ] )"),
    (
        "LINE",
        "[ AT-SIGN ] [ ( n , n ) ] - ( n , n ) , PSET [ , w ] \
         | [ AT-SIGN ] [ ( n , n ) ] - ( n , n ) , PRESET [ , w ]",
    ),
    ("CIRCLE", "[ AT-SIGN ] ( n , n ) , n { , [ n ] }"),
    ("PAINT", "[ AT-SIGN ] ( n , n ) { , [ n ] }"),
    ("GET", "[ AT-SIGN ] ( n , n ) - ( n , n ) , w [ , w ]"),
    ("PUT", "[ AT-SIGN ] ( n , n ) - ( n , n ) , w [ , * ]"),
    ("SCREEN,COLOR,PMODE", "[ n ] [ , n ]"),
    ("PCLEAR", "n"),
    ("PCOPY", "n TO n"),
    ("DRAW,PLAY", "s"),
];

const VIC20: Table = &[
    ("READ,DATA,DEF,ON,PRINT#,INPUT#,CMD", "@"),
    ("END,RESTORE,CLR", ""),
    ("RUN", "[ n ]"),
    ("LIST", "*"),
    ("GET", "[ # n , ] v { , v }"),
    ("WAIT", "n , n [ , n ]"),
    ("LOAD,SAVE,VERIFY", "[ s { , n } ]"),
    ("OPEN", "n [ , n [ , n [ , s ] ] ]"),
    ("CLOSE", "n"),
    ("SYS", "n *"),
];

/// What books have beyond the four machines.
const BOOKS: Table = &[
    ("HOME,REPEAT,WEND,ENDWHILE,BEEP", ""),
    ("UNTIL,WHILE,COLOUR,MODE,VTAB,HTAB", "n"),
    ("LOCATE", "[ n ] { , [ n ] }"),
    ("SWAP", "v , v"),
    ("TIME", "@"),
    ("CALL", "n"),
    (
        "VDU,SOUND,ENVELOPE,GCOL,CALL,PROC,ENDPROC,LOCAL,MOVE,DRAW,PLOT",
        "*",
    ),
    // Applesoft.
    ("INVERSE,FLASH", ""),
    ("IN", "# n"),
    // GW-BASIC and the TRS-80.
    ("SCREEN,COLOR,CLEAR", "[ n ] { , [ n ] }"),
    ("SET", "( n , n )"),
    ("PSET,PRESET", "[ STEP ] ( n , n ) [ , n ]"),
    (
        "LINE",
        "[ STEP ] [ ( n , n ) ] - [ STEP ] ( n , n ) [ , [ n ] [ , * ] ]",
    ),
    ("PAINT,GET,PUT", "( n , n ) * | # *"),
    ("OPEN,RUN", "s *"),
    ("ERASE", "w { , w }"),
];

/// More of the same. These words are keywords only where a statement starts.
const OPENING_WORDS: Table = &[
    // Applesoft.
    ("TEXT,NORMAL,GR,HGR,HGR2,POP,TRACE,NOTRACE", ""),
    ("HLIN,VLIN", "n , n AT n"),
    ("HPLOT", "TO n , n { TO n , n } | n , n { TO n , n }"),
    ("XDRAW", "n [ AT n , n ]"),
    ("PR", "# n"),
    ("HIMEM,LOMEM", ": n"),
    ("ONERR", "GOTO n"),
    // GW-BASIC and the TRS-80.
    ("DEFINT,DEFSNG,DEFDBL,DEFSTR", "w [ - w ] { , w [ - w ] }"),
    (
        "KEY",
        "ON | OFF | n , s | ( n ) ON | ( n ) OFF | ( n ) STOP",
    ),
    ("WIDTH", "n [ , n ] | s , n"),
    ("OPTION", "BASE n"),
    ("RANDOM,SYSTEM", ""),
    ("RESUME", "NEXT | [ n ]"),
    ("ERROR,NULL", "n"),
    ("SLEEP", "[ n ]"),
    ("PALETTE", "[ n , n ]"),
    ("VIEW", "PRINT [ n TO n ]"),
    ("WRITE,FIELD", "# *"),
    ("COMMON", "w *"),
    ("PCOPY", "n , n"),
    ("CHAIN,KILL,BLOAD,BSAVE", "s *"),
    ("LSET,RSET", "v = s"),
];

/// For a function, each alternative is the types of its arguments.
/// `(` first means that even a Sinclair wants brackets.
const COMMON_FUNCTIONS: Table = &[
    ("SIN,COS,TAN,ATN,EXP,INT,SQR,SGN,ABS,PEEK,STR$,CHR$", "n"),
    ("VAL,LEN", "s"),
];
const ZX81_FUNCTIONS: Table = &[
    ("RND,INKEY$,PI", ""),
    ("ASN,ACS,LN,USR", "n"),
    ("CODE", "s"),
];
const SPECTRUM_FUNCTIONS: Table = &[
    ("RND,INKEY$,PI", ""),
    ("ASN,ACS,LN,IN", "n"),
    ("CODE,VAL$", "s"),
    ("USR", "n|s"),
    ("POINT,SCREEN$,ATTR", "(nn"),
];
const COCO_FUNCTIONS: Table = &[
    ("INKEY$,MEM,TIMER", ""),
    ("RND,LOG,FIX,POS,EOF,JOYSTK,HEX$", "n"),
    ("USR,VARPTR", "n|s"),
    ("ASC", "s"),
    ("LEFT$,RIGHT$", "sn"),
    ("MID$", "snn|sn"),
    ("POINT,PPOINT", "nn"),
    ("INSTR", "ss|nss"),
    ("STRING$", "ns|nn"),
];
const VIC20_FUNCTIONS: Table = &[
    ("PI", ""),
    ("RND,LOG", "n"),
    ("USR,FRE,POS", "n|s"),
    ("ASC", "s"),
    ("LEFT$,RIGHT$", "sn"),
    ("MID$", "snn|sn"),
];
const BOOK_FUNCTIONS: Table = &[
    ("TRUE,FALSE,TIME,GET,GET$", ""),
    ("INKEY,INKEY$,SPACE$,INPUT$,RAD,DEG", "n"),
    ("INSTR", "ssn"),
    ("CSRLIN,ERR,ERL,DATE$,TIME$", ""),
    ("CINT,CSNG,CDBL,OCT$,INP,PDL,STICK,STRIG,LOF", "n"),
    ("UCASE$,LCASE$", "s"),
    ("SCRN,SCREEN", "nn"),
];

/// Each keyword's alternatives.
type Patterns = HashMap<&'static str, Vec<&'static str>>;

/// The patterns of the four machines, and then of books.
fn patterns(common: Table, machines: [Table; 4], books: &[Table]) -> [Patterns; 5] {
    std::array::from_fn(|index| {
        let tables = match machines.get(index) {
            Some(own) => vec![*own],
            None => [&machines, books].concat(),
        };
        let mut patterns = Patterns::new();
        for (keywords, pattern) in tables.into_iter().chain([common]).flatten() {
            for keyword in keywords.split(',') {
                patterns
                    .entry(keyword)
                    .or_default()
                    .extend(pattern.split('|').map(str::trim));
            }
        }
        patterns
    })
}

/// Whether a word is a keyword only where a statement starts.
pub fn only_opens(word: &str) -> bool {
    OPENING_WORDS
        .iter()
        .any(|(keywords, _)| keywords.split(',').any(|own| own == word))
}

static STATEMENTS: LazyLock<[Patterns; 5]> = LazyLock::new(|| {
    patterns(
        EVERYWHERE,
        [ZX81, SPECTRUM, COCO, VIC20],
        &[BOOKS, OPENING_WORDS],
    )
});
static FUNCTIONS: LazyLock<[Patterns; 5]> = LazyLock::new(|| {
    patterns(
        COMMON_FUNCTIONS,
        [
            ZX81_FUNCTIONS,
            SPECTRUM_FUNCTIONS,
            COCO_FUNCTIONS,
            VIC20_FUNCTIONS,
        ],
        &[BOOK_FUNCTIONS],
    )
});

pub const COLOURS: [&str; 6] = ["INK", "PAPER", "FLASH", "BRIGHT", "INVERSE", "OVER"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grammar {
    /// `None` for books, which may use the forms of every dialect.
    pub machine: Option<Model>,
    /// Signs and NOT bind as tightly as functions do.
    pub is_bbc: bool,
}

impl Grammar {
    pub const BOOK: Self = Self {
        machine: None,
        is_bbc: false,
    };

    pub fn machine(model: Model) -> Self {
        Self {
            machine: Some(model),
            is_bbc: false,
        }
    }

    pub fn is_book(self) -> bool {
        self.machine.is_none()
    }

    pub fn is(self, model: Model) -> bool {
        self.machine == Some(model)
    }

    pub fn is_sinclair(self) -> bool {
        self.machine.is_some_and(Model::is_sinclair)
    }

    pub fn is_microsoft(self) -> bool {
        !self.is_book() && !self.is_sinclair()
    }

    /// Whether it has a form that belongs to `model`.
    pub fn follows(self, model: Model) -> bool {
        self.is_book() || self.is(model)
    }

    fn index(self) -> usize {
        self.machine.map_or(4, |model| model as usize)
    }

    pub fn statement(self, keyword: &str) -> Option<&'static [&'static str]> {
        STATEMENTS[self.index()].get(keyword).map(Vec::as_slice)
    }

    pub fn function(self, keyword: &str) -> Option<&'static [&'static str]> {
        FUNCTIONS[self.index()].get(keyword).map(Vec::as_slice)
    }

    /// The keywords of its statements and functions.
    pub fn keywords(self) -> impl Iterator<Item = &'static str> {
        STATEMENTS[self.index()]
            .keys()
            .chain(FUNCTIONS[self.index()].keys())
            .copied()
    }
}
