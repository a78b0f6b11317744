//! Decides which BASIC a listing is in, and so what its words mean.

use std::collections::BTreeSet;

use typein_model::Model;

use typein_basic::Mentions;
use typein_basic::check::{Verdict, explain};
use typein_basic::syntax::{Expr, ExprKind, Glyph, Grammar, Item, Op, Statement, Tree, parse_text};
use typein_basic::{Diagnostic, Listing, Request, Source, Spelling};

const SPECTRUM_WORDS: &[&str] = &[
    "INK", "PAPER", "BORDER", "BRIGHT", "FLASH", "INVERSE", "OVER", "ATTR", "SCREEN$",
];
const SINCLAIR_WORDS: &[&str] = &["AT", "CODE", "PAUSE", "SCROLL", "UNPLOT", "FAST", "SLOW"];
const COCO_WORDS: &[&str] = &[
    "@", "SET", "RESET", "PMODE", "PCLS", "PLAY", "JOYSTK", "EXEC", "TIMER",
];
const BBC_WORDS: &[&str] = &[
    "GET$", "REPEAT", "TRUE", "FALSE", "TIME", "INKEY", "COLOUR", "MODE", "VDU", "PROC",
];
/// Codes that programs lean on: a digit's, a letter's and their neighbours'.
const ZX81_LANDMARKS: [f64; 6] = [27.0, 28.0, 37.0, 38.0, 63.0, 118.0];
const ASCII_LANDMARKS: [f64; 10] = [13.0, 48.0, 49.0, 57.0, 64.0, 65.0, 90.0, 91.0, 96.0, 97.0];

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Sinclair,
    Microsoft,
    Bbc,
    /// Said to be a Sinclair's, or partly so, but with forms from elsewhere.
    Mixed,
}

pub struct Traits {
    pub description: String,
    pub family: Family,
    /// The machine whose addresses, graphics and control codes it uses.
    pub home: Option<Model>,
    /// The home machine takes it as it is.
    pub is_native: bool,
    /// It counts as Sinclair BASIC where the two families differ in silence: loops, rounding and pace.
    pub leans_sinclair: bool,
    pub zx81_codes: bool,
    /// A number is printed with a space on each side.
    pub pads_numbers: bool,
}

impl Traits {
    /// True is 1, and AND, OR and NOT work on truth, not on bits.
    pub fn sinclair_logic(&self) -> bool {
        matches!(self.family, Family::Sinclair | Family::Mixed)
    }

    /// INKEY$ gives a key for as long as it is down.
    pub fn holds_keys(&self) -> bool {
        self.family != Family::Microsoft
    }

    /// What is typed to INPUT stays on the screen.
    pub fn echoes(&self) -> bool {
        !self.sinclair_logic()
    }

    /// The time of one turn of an empty FOR loop.
    pub fn turn_milliseconds(&self) -> f64 {
        match (self.family, self.home) {
            (Family::Bbc, _) => 0.6,
            (Family::Mixed, _) if !self.leans_sinclair => 1.3,
            (_, home) => home.map_or(1.3, turn_milliseconds),
        }
    }
}

pub fn turn_milliseconds(model: Model) -> f64 {
    [16.4, 4.3, 1.39, 1.21][model as usize]
}

type Understood = Result<(Tree, Traits), Vec<Diagnostic>>;

pub fn understand(verdict: &Verdict, mentions: &Mentions, request: &Request) -> Understood {
    let (listing, escapes) = (verdict.listing, request.escapes);
    let named = match request.from {
        Some(Source::Machine(model)) => Some(model),
        Some(_) => None,
        None => mentions.label.map(|label| label.0).or(mentions
            .named
            .first()
            .copied()
            .filter(|_| mentions.named.len() == 1)),
    };
    let verdicts = Model::ALL.map(|model| Verdict::of(listing, model, escapes));
    let fits = |model: Model| verdicts[model as usize].fits_but_for(&["character", "line-number"]);
    let native = |model: Model| Ok((verdicts[model as usize].tree.clone(), native_traits(model)));
    if let Some(model) = named {
        let own = &verdicts[model as usize];
        let is_insisted = request.from.is_some()
            && own.tree.faults.is_empty()
            && (!model.is_sinclair()
                || own.fits_but_for(&["character", "line-number", "other-meaning"]));
        if fits(model) || is_insisted {
            return native(model);
        }
    }
    let is_guess = request.from.is_none();
    if is_guess
        && verdict.tree.faults.is_empty()
        && verdict
            .spelling_faults
            .iter()
            .any(|fault| fault.code == "quote")
        && named.is_none_or(Model::is_sinclair)
    {
        return Err(verdict.spelling_faults.clone());
    }

    let spelling = spelling_of(listing, named, &verdicts);
    let bbc = Grammar {
        machine: None,
        is_bbc: true,
    };
    let mut tree = parse_text(
        listing,
        if request.from == Some(Source::Bbc) {
            bbc
        } else {
            Grammar::BOOK
        },
        spelling,
    );
    let is_bbc = request.from == Some(Source::Bbc) || is_guess && shows_bbc(&tree);
    if is_guess && (is_bbc && named.is_none() || !tree.faults.is_empty()) {
        let other = parse_text(listing, bbc, spelling);
        tree = if other.faults.is_empty() { other } else { tree };
    }
    let shown = machine_shown(&tree);
    if is_guess && named.is_none() || !tree.faults.is_empty() {
        let is_sinclair_only = !fits(Model::Coco) && !fits(Model::Vic20);
        let zx81 = (is_sinclair_only && code_votes(&tree) >= 0 && !has_small_letters(&tree))
            .then_some(Model::Zx81);
        let last_resorts = Model::ALL
            .into_iter()
            .filter(|_| is_guess && !tree.faults.is_empty());
        let sure = shown
            .filter(|model| *model != Model::Zx81)
            .into_iter()
            .chain(zx81)
            .chain(last_resorts);
        if let Some(model) = sure.into_iter().find(|model| fits(*model)) {
            return native(model);
        }
    }
    if !tree.faults.is_empty() {
        return Err(typing_errors(&tree, verdict));
    }
    let leans_sinclair = shown.is_some_and(Model::is_sinclair) || fits(Model::Spectrum);
    let family = match request.from {
        Some(Source::Microsoft) => Family::Microsoft,
        Some(Source::Bbc) => Family::Bbc,
        _ if named.map_or(leans_sinclair, Model::is_sinclair) => Family::Mixed,
        _ if is_bbc && named.is_none() => Family::Bbc,
        _ => Family::Microsoft,
    };
    if family == Family::Mixed {
        // Microsoft's BASICs close a string at the end of its line, but under a Sinclair's heading it is a slip.
        let [zx81, spectrum] = [0, 1].map(|index| {
            verdicts[index]
                .spelling_faults
                .iter()
                .filter(|fault| fault.code == "quote")
        });
        let lines: BTreeSet<_> = zx81.map(|fault| fault.line).collect();
        let has_comment = |fault: &&Diagnostic| {
            fault
                .line
                .and_then(|number| listing.line(number))
                .is_some_and(|line| line.text.contains("REM"))
        };
        let open: Vec<Diagnostic> = spectrum
            .filter(|fault| lines.contains(&fault.line) && !has_comment(fault))
            .cloned()
            .collect();
        if !open.is_empty() {
            return Err(open);
        }
    }
    let home = match family {
        Family::Mixed if named.is_none() && fits(Model::Spectrum) => Some(Model::Spectrum),
        _ if family == Family::Bbc || request.from == Some(Source::Microsoft) => None,
        _ => named.or(shown),
    };
    let (votes, uses_asc) = (code_votes(&tree), tree.has_word(&["ASC"]));
    let is_zx81_text =
        votes > 0 || votes == 0 && !uses_asc && home == Some(Model::Zx81) && leans_sinclair;
    let traits = Traits {
        description: match (family, home) {
            (Family::Mixed, _) => "a mixture of Sinclair and other BASICs".into(),
            (Family::Bbc, _) => Source::Bbc.to_string(),
            _ => Source::Microsoft.to_string(),
        },
        family,
        home,
        is_native: false,
        leans_sinclair: family == Family::Mixed && leans_sinclair,
        zx81_codes: family == Family::Mixed && is_zx81_text && named != Some(Model::Spectrum),
        pads_numbers: family == Family::Microsoft
            || family == Family::Mixed && !leans_sinclair && counts_on_padding(&tree),
    };
    Ok((tree, traits))
}

fn native_traits(model: Model) -> Traits {
    Traits {
        description: Source::Machine(model).to_string(),
        family: if model.is_sinclair() {
            Family::Sinclair
        } else {
            Family::Microsoft
        },
        home: Some(model),
        is_native: true,
        leans_sinclair: model.is_sinclair(),
        zx81_codes: model == Model::Zx81,
        pads_numbers: !model.is_sinclair(),
    }
}

/// The escapes that a listing seems to use. In a book, `%` and `#` are themselves.
fn spelling_of(
    listing: &Listing,
    named: Option<Model>,
    verdicts: &[Verdict; 4],
) -> Option<Spelling> {
    let has = |sign: &str| listing.lines.iter().any(|line| line.text.contains(sign));
    let is_faultless = |verdict: &&Verdict| {
        verdict
            .spelling_faults
            .iter()
            .all(|fault| fault.code != "escape")
    };
    let model = match named {
        Some(Model::Zx81) => Some(Model::Zx81).filter(|_| has("\\")),
        None => Some(Model::Vic20).filter(|_| has("{")),
        other => other,
    };
    model
        .map(|model| &verdicts[model as usize])
        .filter(is_faultless)
        .map(|verdict| verdict.spelling)
}

/// The faults that no dialect explains, in the target's words if the rest of the listing is in its BASIC.
fn typing_errors(tree: &Tree, verdict: &Verdict) -> Vec<Diagnostic> {
    let lines: BTreeSet<usize> = tree.faults.iter().map(|fault| fault.line).collect();
    let own: BTreeSet<usize> = verdict.tree.faults.iter().map(|fault| fault.line).collect();
    if lines == own {
        return [verdict.spelling_faults.clone(), verdict.syntax_errors()].concat();
    }
    tree.faults
        .iter()
        .map(|fault| explain(verdict.listing, fault, None))
        .collect()
}

fn shows_bbc(tree: &Tree) -> bool {
    let has_two_way_tab =
        !tree.has_word(&["AT"]) && tree.has_item(|item| matches!(item, Item::At(..)));
    let has_timed_key = tree.has_expression(
        |expr| matches!(&expr.kind, ExprKind::Call("INKEY$", time) if !time.is_empty()),
    );
    has_two_way_tab || has_timed_key || tree.has_word(BBC_WORDS)
}

/// The machine that some word gives away. The ZX81 stands for either Sinclair.
fn machine_shown(tree: &Tree) -> Option<Model> {
    let is_sinclair_form = |expr: &Expr| match &expr.kind {
        ExprKind::Slice(..) => true,
        ExprKind::Binary(Op::And, left, _) => left.is_string(),
        _ => false,
    };
    let is_vic_form = |expr: &Expr| match &expr.kind {
        ExprKind::Text(text) => text
            .iter()
            .any(|glyph| matches!(glyph, Glyph::Code(Model::Vic20, _))),
        ExprKind::Call("CHR$", code) => code[0].constant() == Some(147.0),
        _ => false,
    };
    let is_get =
        |statement: &Statement| statement.is_command(&["GET"]) && !statement.targets().is_empty();
    let is_beep = |statement: &Statement| {
        statement.is_command(&["BEEP"]) && !statement.expressions().is_empty()
    };
    let has_bare_random = tree.has_expression(
        |expr| matches!(&expr.kind, ExprKind::Call("RND", none) if none.is_empty()),
    );
    let needs_let = tree
        .statements()
        .filter(|own| matches!(own, Statement::Let(..)))
        .count()
        <= tree
            .lexemes
            .iter()
            .flatten()
            .filter(|lexeme| lexeme.token == typein_basic::syntax::Token::Word("LET"))
            .count();
    if tree.has_word(SPECTRUM_WORDS) || tree.statements().any(is_beep) {
        Some(Model::Spectrum)
    } else if tree.has_word(SINCLAIR_WORDS)
        || tree.has_expression(is_sinclair_form)
        || has_bare_random && needs_let
    {
        Some(Model::Zx81)
    } else if tree.has_word(COCO_WORDS) {
        Some(Model::Coco)
    } else if tree.statements().any(is_get)
        || tree.has_word(&["SYS", "CLR"])
        || tree.has_expression(is_vic_form)
        || reads_jiffies(tree)
    {
        Some(Model::Vic20)
    } else {
        None
    }
}

fn reads_jiffies(tree: &Tree) -> bool {
    let is_clock = |expr: &Expr| matches!(&expr.kind, ExprKind::Variable(name) if name == "TI");
    tree.has_expression(is_clock) && !tree.statements().flat_map(Statement::targets).any(is_clock)
}

fn has_small_letters(tree: &Tree) -> bool {
    let is_small = |glyph: &Glyph| glyph.plain().is_some_and(char::is_lowercase);
    tree.has_expression(
        |expr| matches!(&expr.kind, ExprKind::Text(text) if text.iter().any(is_small)),
    )
}

/// Positive if the numbers in statements that use character codes are the ZX81's, negative if they are ASCII.
fn code_votes(tree: &Tree) -> i32 {
    let mut votes = 0;
    for expr in tree
        .statements()
        .flat_map(Statement::expressions)
        .filter(|expr| expr.contains(&|part| part.is_call(&["CHR$", "CODE", "ASC"])))
    {
        expr.walk(&mut |part| {
            if let ExprKind::Number(value) = &part.kind {
                votes += i32::from(ZX81_LANDMARKS.contains(value))
                    - i32::from(ASCII_LANDMARKS.contains(value));
            }
        });
    }
    votes
}

/// Whether its numbers mostly follow a word with no space between.
fn counts_on_padding(tree: &Tree) -> bool {
    let mut votes = 0;
    for statement in tree.statements() {
        let Statement::Print(items) = statement else {
            continue;
        };
        let values: Vec<&Item> = items
            .iter()
            .filter(|item| **item != Item::Semicolon)
            .collect();
        for pair in values.windows(2) {
            if let [Item::Value(words), Item::Value(number)] = pair
                && let Some(text) = words.text()
                && !number.is_string()
                && let Some(last) = text.last().and_then(|glyph| glyph.plain())
            {
                votes += i32::from(last.is_alphabetic()) - i32::from(last == ' ');
            }
        }
    }
    votes > 0
}
