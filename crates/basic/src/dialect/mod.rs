//! What each machine's BASIC looks like, as tables: keywords, characters and limits.

mod characters;
pub(crate) mod petscii;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use typein_model::Model;

pub use characters::{character, code_of};

/// A keyword and its token. A token over 255 is stored as two bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keyword {
    pub text: &'static str,
    pub token: u16,
}

pub struct Dialect {
    pub model: Model,
    /// In the order of their tokens.
    pub keywords: Vec<Keyword>,
    by_initial: BTreeMap<char, Vec<Keyword>>,
    pub line_numbers: std::ops::RangeInclusive<u32>,
    /// The most characters that the editor takes in a line.
    pub longest_line: Option<usize>,
    /// The most bytes of program that the machine can start, with all the RAM that it takes.
    pub largest_program: usize,
    /// INPUT takes a question that runs over the end of a row for a part of the answer.
    pub reads_prompt: bool,
}

/// Runs of keywords with their first token, separated by commas.
type Tokens = &'static [(u16, &'static str)];

const ZX81: Tokens = &[
    (64, "RND,INKEY$,PI"),
    (193, "AT,TAB"),
    (
        196,
        "CODE,VAL,LEN,SIN,COS,TAN,ASN,ACS,ATN,LN,EXP,INT,SQR,SGN,ABS,PEEK,USR,STR$,CHR$,NOT,**,OR,\
         AND,<=,>=,<>",
    ),
    (
        222,
        "THEN,TO,STEP,LPRINT,LLIST,STOP,SLOW,FAST,NEW,SCROLL,CONT,DIM,REM,FOR,GOTO,GOSUB,INPUT,\
         LOAD,LIST,LET",
    ),
    (
        242,
        "PAUSE,NEXT,POKE,PRINT,PLOT,RUN,SAVE,RAND,IF,CLS,UNPLOT,CLEAR,RETURN,COPY",
    ),
];

const SPECTRUM: Tokens = &[
    (
        165,
        "RND,INKEY$,PI,FN,POINT,SCREEN$,ATTR,AT,TAB,VAL$,CODE,VAL,LEN,SIN,COS,TAN,ASN,ACS,ATN,LN,\
         EXP,INT,SQR,SGN",
    ),
    (
        189,
        "ABS,PEEK,IN,USR,STR$,CHR$,NOT,BIN,OR,AND,<=,>=,<>,LINE,THEN,TO,STEP,DEF FN,CAT,FORMAT,\
         MOVE,ERASE,OPEN #",
    ),
    (
        212,
        "CLOSE #,MERGE,VERIFY,BEEP,CIRCLE,INK,PAPER,FLASH,BRIGHT,INVERSE,OVER,OUT,LPRINT,LLIST,\
         STOP,READ,DATA",
    ),
    (
        229,
        "RESTORE,NEW,BORDER,CONTINUE,DIM,REM,FOR,GO TO,GO SUB,INPUT,LOAD,LIST,LET,PAUSE,NEXT,POKE,\
         PRINT,PLOT,RUN",
    ),
    (248, "SAVE,RANDOMIZE,IF,CLS,DRAW,CLEAR,RETURN,COPY"),
];

const COCO: Tokens = &[
    (
        0x80,
        "FOR,GO,REM,',ELSE,IF,DATA,PRINT,ON,INPUT,END,NEXT,DIM,READ,RUN,RESTORE",
    ),
    (
        0x90,
        "RETURN,STOP,POKE,CONT,LIST,CLEAR,NEW,CLOAD,CSAVE,OPEN,CLOSE,LLIST,SET,RESET,CLS,MOTOR",
    ),
    (
        0xA0,
        "SOUND,AUDIO,EXEC,SKIPF,TAB(,TO,SUB,THEN,NOT,STEP,OFF,+,-,*,/,^",
    ),
    (
        0xB0,
        "AND,OR,>,=,<,DEL,EDIT,TRON,TROFF,DEF,LET,LINE,PCLS,PSET,PRESET,SCREEN",
    ),
    (
        0xC0,
        "PCLEAR,COLOR,CIRCLE,PAINT,GET,PUT,DRAW,PCOPY,PMODE,PLAY,DLOAD,RENUM,FN,USING",
    ),
    (
        0xFF80,
        "SGN,INT,ABS,USR,RND,SIN,PEEK,LEN,STR$,VAL,ASC,CHR$,EOF,JOYSTK,LEFT$,RIGHT$",
    ),
    (
        0xFF90,
        "MID$,POINT,INKEY$,MEM,ATN,COS,TAN,EXP,FIX,LOG,POS,SQR,HEX$,VARPTR,INSTR,TIMER,PPOINT,\
         STRING$",
    ),
];

const VIC20: Tokens = &[
    (
        0x80,
        "END,FOR,NEXT,DATA,INPUT#,INPUT,DIM,READ,LET,GOTO,RUN,IF,RESTORE,GOSUB,RETURN,REM",
    ),
    (
        0x90,
        "STOP,ON,WAIT,LOAD,SAVE,VERIFY,DEF,POKE,PRINT#,PRINT,CONT,LIST,CLR,CMD,SYS,OPEN",
    ),
    (
        0xA0,
        "CLOSE,GET,NEW,TAB(,TO,FN,SPC(,THEN,NOT,STEP,+,-,*,/,^,AND",
    ),
    (
        0xB0,
        "OR,>,=,<,SGN,INT,ABS,USR,FRE,POS,SQR,RND,LOG,EXP,COS,SIN",
    ),
    (
        0xC0,
        "TAN,ATN,PEEK,LEN,STR$,VAL,ASC,CHR$,LEFT$,RIGHT$,MID$,GO",
    ),
    (0xFF, "π"),
];

static DIALECTS: LazyLock<[Dialect; 4]> = LazyLock::new(|| {
    let dialect = |model, tokens: Tokens, line_numbers, longest_line, largest_program| {
        let runs = tokens
            .iter()
            .flat_map(|(first, texts)| texts.split(',').zip(*first..));
        let keywords = Vec::from_iter(runs.map(|(text, token)| Keyword { text, token }));
        let mut by_initial = BTreeMap::<char, Vec<Keyword>>::new();
        for keyword in &keywords {
            let initial = keyword.text.as_bytes()[0].into();
            by_initial.entry(initial).or_default().push(*keyword);
        }
        Dialect {
            model,
            keywords,
            by_initial,
            line_numbers,
            longest_line,
            largest_program,
            reads_prompt: model == Model::Vic20,
        }
    };
    [
        dialect(Model::Zx81, ZX81, 1..=9999, None, 15_425),
        dialect(Model::Spectrum, SPECTRUM, 1..=9999, None, 41_462),
        dialect(Model::Coco, COCO, 0..=63999, Some(249), 24_785),
        dialect(Model::Vic20, VIC20, 0..=63999, Some(88), 28_157),
    ]
});

impl Dialect {
    pub fn of(model: Model) -> &'static Self {
        &DIALECTS[model as usize]
    }

    pub fn keyword(&self, token: u16) -> Option<&'static str> {
        let found = self
            .keywords
            .binary_search_by_key(&token, |keyword| keyword.token);
        found.ok().map(|index| self.keywords[index].text)
    }

    /// In the order of their tokens.
    pub fn keywords_starting(&self, initial: char) -> &[Keyword] {
        self.by_initial.get(&initial).map_or(&[], Vec::as_slice)
    }

    pub fn token(&self, text: &str) -> Option<u16> {
        self.keywords_starting(text.chars().next()?)
            .iter()
            .find(|keyword| keyword.text == text)
            .map(|keyword| keyword.token)
    }

    /// The keyword that `bytes` start with, and its size.
    pub fn keyword_at(&self, bytes: &[u8]) -> Option<(&'static str, usize)> {
        match bytes {
            [0xFF, second, ..] if self.model == Model::Coco => {
                Some((self.keyword(0xFF00 | u16::from(*second))?, 2))
            }
            [first, ..] => Some((self.keyword((*first).into())?, 1)),
            [] => None,
        }
    }

    /// The byte that stands before the five hidden bytes of a number.
    pub fn number_marker(&self) -> Option<u8> {
        [Some(0x7E), Some(0x0E), None, None][self.model as usize]
    }

    pub fn quote(&self) -> u8 {
        if self.model == Model::Zx81 { 11 } else { b'"' }
    }
}
