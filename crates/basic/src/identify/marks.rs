//! What a listing shows of one machine: its words, its addresses and its escapes.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use typein_model::Model;

use crate::dialect::petscii;
use crate::syntax::{Expr, ExprKind, Item, Op, Statement, Token, Tree};
use crate::tokenize::escapes::{self, Symbol};
use crate::{Escapes, Listing, SourceLine, Spelling};

#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    /// Keywords that the other three machines lack.
    pub has_words: bool,
    /// Forms that only the two Sinclairs have.
    pub has_family_words: bool,
    pub addresses: usize,
    /// The number of lines that have any.
    pub escapes: usize,
}

struct Table {
    words: &'static [&'static str],
    /// System variables, the screen and the chips.
    addresses: &'static [RangeInclusive<u16>],
}

const TABLES: [Table; 4] = [
    Table {
        words: &["SCROLL", "UNPLOT", "FAST", "SLOW"],
        addresses: &[16386..=16446, 16507..=16700],
    },
    Table {
        words: &[
            "INK", "PAPER", "BORDER", "BRIGHT", "FLASH", "INVERSE", "OVER", "ATTR", "SCREEN$",
            "VAL$",
        ],
        addresses: &[22528..=23800],
    },
    Table {
        words: &[
            "@", "SET", "RESET", "PMODE", "PCLS", "PCLEAR", "PPOINT", "PLAY", "JOYSTK", "EXEC",
            "TIMER", "CSAVE", "CLOAD", "AUDIO", "MOTOR",
        ],
        addresses: &[
            282..=282,
            338..=345,
            359..=359,
            1024..=1535,
            65280..=65367,
            65472..=65503,
        ],
    },
    Table {
        words: &["SYS", "CLR", "CMD"],
        addresses: &[7168..=8191, 36864..=37167, 37888..=38911],
    },
];
const SINCLAIR_WORDS: &[&str] = &["AT", "CODE", "PAUSE"];

/// The addresses that a program reads, writes or calls, as far as its numbers show them.
pub fn addresses(tree: &Tree) -> Vec<u16> {
    let mut places: Vec<&Expr> = Vec::new();
    let mut set: Vec<(&str, f64)> = Vec::new();
    for statement in tree.statements() {
        let values = statement.expressions();
        if statement.is_command(&["POKE", "WAIT", "SYS", "EXEC"]) {
            places.extend(values.first());
        }
        if let Statement::Let(name, value)
        | Statement::For {
            counter: name,
            from: value,
            ..
        } = statement
            && let ExprKind::Variable(name) = &name.kind
        {
            set.extend(terms(value).filter_map(|term| Some((name.as_str(), term.constant()?))));
        }
        for value in values {
            value.walk(&mut |part| {
                if part.is_call(&["PEEK", "USR"]) {
                    places.extend(part.operands());
                }
            });
        }
    }
    let mut names = BTreeSet::new();
    let mut numbers = Vec::new();
    for term in places.into_iter().flat_map(terms) {
        match &term.kind {
            ExprKind::Number(number) => numbers.push(*number),
            ExprKind::Variable(name) => _ = names.insert(name.as_str()),
            _ => {}
        }
    }
    numbers.extend(
        set.iter()
            .filter(|own| names.contains(own.0))
            .map(|own| own.1),
    );
    numbers.into_iter().map(|number| number as u16).collect()
}

/// What is added up in an expression.
fn terms(expr: &Expr) -> impl Iterator<Item = &Expr> {
    let mut open = vec![expr];
    std::iter::from_fn(move || {
        loop {
            let next = open.pop()?;
            match &next.kind {
                ExprKind::Binary(Op::Add, left, right) => open.extend([&**left, &**right]),
                ExprKind::Binary(Op::Subtract, left, _) => open.push(left),
                _ => return Some(next),
            }
        }
    })
}

impl Marks {
    pub fn of(listing: &Listing, tree: &Tree, spelling: Spelling) -> Self {
        let model = spelling.model;
        let table = &TABLES[model as usize];
        let is_own = |address: &u16| table.addresses.iter().any(|own| own.contains(address));
        let has_forms = match model {
            Model::Spectrum => has_spectrum_forms(tree),
            Model::Vic20 => has_commodore_forms(tree),
            Model::Zx81 | Model::Coco => false,
        };
        let lines = listing.lines.iter();
        let escaped = lines.filter(|line| match model {
            Model::Vic20 => has_named_code(&line.text),
            Model::Coco => line.text.contains("{$"),
            _ => has_sinclair_escape(line, spelling),
        });
        Self {
            has_words: has_forms || tree.has_word(table.words),
            has_family_words: model.is_sinclair() && has_sinclair_forms(tree),
            addresses: addresses(tree).into_iter().filter(is_own).count(),
            escapes: if spelling.escapes == Escapes::None {
                0
            } else {
                escaped.count()
            },
        }
    }

    pub fn has_hardware(&self) -> bool {
        self.addresses + self.escapes > 0
    }

    pub fn has_any(&self) -> bool {
        self.has_words || self.has_family_words || self.has_hardware()
    }
}

fn has_named_code(text: &str) -> bool {
    let mut names = text
        .split('{')
        .skip(1)
        .filter_map(|rest| rest.split_once('}'));
    names.any(|(name, _)| {
        let name = name.split(['*', ':', ',']).next().unwrap_or(name);
        name == "147" || petscii::named(name.trim_start_matches(char::is_numeric)).is_some()
    })
}

/// A lone `%`, `#` or backslash is no sign of anything, and neither are slopes drawn with them.
fn has_sinclair_escape(line: &SourceLine, spelling: Spelling) -> bool {
    if !line.text.contains(['\\', '%', '{']) || line.text.contains("/\\") {
        return false;
    }
    let text: Vec<char> = line.text.chars().collect();
    let mut faults = Vec::new();
    let units = escapes::read(line, spelling, &mut faults);
    let mut coded = units
        .iter()
        .filter(|own| matches!(own.symbol, Symbol::Code(_)));
    let is_telling = |unit: &escapes::Unit| match text[unit.column..] {
        ['\\', ' ' | '\\' | '"', ..] | ['{', '$', ..] => false,
        ['%', 'A'..='Z', '%', ..] | ['\\' | '{', ..] => true,
        _ => false,
    };
    faults.iter().all(|own| !own.is_error()) && coded.any(is_telling)
}

fn has_spectrum_forms(tree: &Tree) -> bool {
    let is_beep = |own: &Statement| own.is_command(&["BEEP"]) && !own.expressions().is_empty();
    let is_graphic =
        |expr: &Expr| expr.is_call(&["USR"]) && expr.operands().iter().any(|own| own.is_string());
    let pokes_graphic = |own: &Statement| {
        own.is_command(&["POKE"])
            && own
                .expressions()
                .iter()
                .any(|own| own.contains(&is_graphic))
    };
    tree.statements()
        .any(|own| is_beep(own) || pokes_graphic(own))
}

fn has_commodore_forms(tree: &Tree) -> bool {
    let is_get = |own: &Statement| own.is_command(&["GET"]) && !own.targets().is_empty();
    let is_clear = |expr: &Expr| {
        expr.is_call(&["CHR$"])
            && expr
                .operands()
                .iter()
                .any(|own| own.constant() == Some(147.0))
    };
    let is_clock = |expr: &Expr| matches!(&expr.kind, ExprKind::Variable(name) if name == "TI");
    let sets_clock = tree.statements().flat_map(Statement::targets).any(is_clock);
    tree.statements().any(is_get)
        || tree.has_expression(is_clear)
        || !sets_clock && tree.has_expression(is_clock)
}

fn has_sinclair_forms(tree: &Tree) -> bool {
    let is_own_form = |expr: &Expr| match &expr.kind {
        ExprKind::Slice(..) => true,
        ExprKind::Binary(Op::And, left, _) => left.is_string(),
        _ => false,
    };
    let is_bare_random = |expr: &Expr| expr.is_call(&["RND"]) && expr.operands().is_empty();
    let assignments = tree
        .statements()
        .filter(|own| matches!(own, Statement::Let(..)));
    let lexemes = tree.lexemes.iter().flatten();
    let lets = lexemes.filter(|own| own.token == Token::Word("LET"));
    let has_every_let = assignments.count() <= lets.count();
    tree.has_word(SINCLAIR_WORDS) && !tree.has_word(&["HLIN", "VLIN"])
        || tree.has_expression(is_own_form)
        || has_every_let && tree.has_expression(is_bare_random)
}

pub fn shows_bbc(tree: &Tree) -> bool {
    const WORDS: &[&str] = &[
        "GET$", "REPEAT", "TRUE", "FALSE", "TIME", "INKEY", "COLOUR", "MODE", "VDU", "PROC",
    ];
    let has_two_way_tab =
        !tree.has_word(&["AT"]) && tree.has_item(|own| matches!(own, Item::At(..)));
    let is_timed_key = |expr: &Expr| expr.is_call(&["INKEY$"]) && !expr.operands().is_empty();
    has_two_way_tab || tree.has_expression(is_timed_key) || tree.has_word(WORDS)
}
