//! The state of lowering.

use std::collections::{BTreeMap, BTreeSet};

use typein_basic::check::significant;
use typein_basic::syntax::{self, Tree};

use super::idioms;
use crate::context::Context;
use crate::meaning::Meaning;
use crate::problem::{Omission, Refusal, Warning};
use crate::target::Target;
use crate::tree::{Expr, Statement, Step};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Scalar,
    Array,
    Function,
}

pub struct Lowerer<'a> {
    pub tree: &'a Tree,
    pub context: Context<'a>,
    pub meaning: &'a Meaning,
    pub target: &'static Target,
    /// The step of the syntax tree that is being lowered.
    pub at: usize,
    pub functions: BTreeMap<String, (&'a [String], &'a syntax::Expr)>,
    /// The values of the parameters of the function that is being unfolded.
    pub arguments: Vec<(String, Expr)>,
    pub unfolded: usize,
    pub fixed: BTreeMap<String, usize>,
    pub string_arrays: BTreeSet<String>,
    pub throws_dice: bool,
    spellings: BTreeMap<(String, Kind), Vec<String>>,
    /// The statements that the present one has become.
    made: Vec<Statement>,
    warnings: Vec<Warning>,
    refusal: Option<Refusal>,
}

impl<'a> Lowerer<'a> {
    pub fn new(tree: &'a Tree, context: Context<'a>) -> Self {
        let meaning = context.meaning;
        let (fixed, string_arrays) = idioms::string_arrays(tree, meaning);
        let mut lowerer = Self {
            tree,
            context,
            meaning,
            target: context.target,
            at: 0,
            functions: BTreeMap::new(),
            arguments: Vec::new(),
            unfolded: 0,
            fixed,
            string_arrays,
            throws_dice: idioms::throws_dice(tree, meaning),
            spellings: BTreeMap::new(),
            made: Vec::new(),
            warnings: Vec::new(),
            refusal: None,
        };
        for statement in tree.statements() {
            if let syntax::Statement::Define {
                name,
                parameters,
                body,
            } = statement
            {
                let name = lowerer.name(name, Kind::Function);
                lowerer.functions.entry(name).or_insert((parameters, body));
            }
        }
        lowerer
    }

    /// Gives an empty step in the place of this one.
    pub fn start(&mut self, at: usize) -> Step {
        self.at = at;
        self.unfolded = 0;
        let step = &self.tree.steps[at];
        Step {
            line: step.line,
            number: step.number,
            columns: step.columns.clone(),
            statement: Statement::Empty,
        }
    }

    /// At least one statement.
    pub fn finish(&mut self) -> (Vec<Statement>, Vec<Warning>) {
        let mut made = std::mem::take(&mut self.made);
        if let Some(refusal) = self.refusal.take() {
            // Loops and branches keep their shape.
            made.retain(|own| {
                matches!(
                    own,
                    Statement::If(_)
                        | Statement::For(_)
                        | Statement::While(_)
                        | Statement::Until(_)
                )
            });
            made.insert(0, Statement::Unportable(refusal));
        }
        if made.is_empty() {
            made.push(Statement::Empty);
        }
        (made, std::mem::take(&mut self.warnings))
    }

    /// One spelling for all the names that the source takes for the same.
    pub fn name(&mut self, name: &str, kind: Kind) -> String {
        let meaning = self.meaning;
        let is_short =
            meaning.profile.has_short_names && (meaning.is_native || meaning.is_foreign());
        let is_setting =
            meaning.is_foreign() && ["COLOR", "HCOLOR", "SPEED", "ROT", "SCALE"].contains(&name);
        if !is_short || is_setting {
            return name.into();
        }
        // Where the BASIC is only a guess, SCORE may well be SC, but SCALE is hardly meant to be.
        let letters = |name: &str| name.trim_end_matches(['$', '%']).to_owned();
        let is_same = |own: &&String| {
            meaning.is_certain || own.starts_with(&letters(name)) || name.starts_with(&letters(own))
        };
        let known = self.spellings.entry((significant(name), kind)).or_default();
        known.iter().find(is_same).cloned().unwrap_or_else(|| {
            known.push(name.into());
            name.into()
        })
    }

    pub fn push(&mut self, statement: Statement) {
        self.made.push(statement);
    }

    pub fn warn(&mut self, warning: Warning) {
        self.warnings.push(warning);
    }

    pub fn leave_out(&mut self, omission: Omission) {
        self.warn(Warning::LeftOut(omission));
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.refusal.get_or_insert(refusal);
    }

    pub fn hold(&mut self, value: Expr) -> Expr {
        let suffix = if value.is_string() { "$" } else { "" };
        let temporary = Expr::Variable(format!("#F{}{suffix}", self.made.len()));
        self.push(Statement::Let(temporary.clone(), value));
        temporary
    }

    /// A value that can be written more than once.
    pub fn repeatable(&mut self, value: Expr) -> Expr {
        if value.can_repeat() {
            value
        } else {
            self.hold(value)
        }
    }
}
