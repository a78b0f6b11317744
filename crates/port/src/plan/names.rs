//! Gives each variable a name that the target takes, and keeps apart from all others.

use std::collections::{BTreeMap, BTreeSet};

use typein_basic::check::{keyword_in, significant};
use typein_basic::syntax::is_keyword;

use crate::problem::Scarce;
use crate::target::Target;
use crate::thrift::Thrift;
use crate::tree::{Program, Statement, Variable, variable_of};

/// The port's own variables that count loops.
const OWN_COUNTERS: [&str; 3] = ["#I", "#J", "#K"];

pub struct Names {
    target: &'static Target,
    counters: BTreeSet<Variable>,
    given: BTreeMap<Variable, String>,
    /// What the target tells variables apart by.
    taken: BTreeSet<Variable>,
    /// Names that the listing has, which are not given to other variables while there is a choice.
    wanted: BTreeSet<Variable>,
    /// The kind of variable that there were too many of.
    pub shortage: Option<Scarce>,
    /// The single letters that the port's own plain variables may still take, to save room.
    spare_letters: usize,
    /// For strings or numbers, plain or in arrays: the pairs of letters that are known to be gone.
    pairs_gone: BTreeMap<(bool, bool), usize>,
}

/// A name's letters and digits, and its `$`.
fn split(name: &str) -> (String, &'static str) {
    (
        name.chars().filter(char::is_ascii_alphanumeric).collect(),
        if name.ends_with('$') { "$" } else { "" },
    )
}

const SECOND_CHARACTERS: &str = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The names of two characters, counted from Z1.
fn pair(index: usize) -> Option<String> {
    let first = ('A'..='Z').rev().nth(index / SECOND_CHARACTERS.len())?;
    let second = SECOND_CHARACTERS
        .chars()
        .nth(index % SECOND_CHARACTERS.len())?;
    Some(format!("{first}{second}"))
}

impl Names {
    pub fn new(program: &Program, target: &'static Target, thrift: Thrift) -> Self {
        let mut all = program.variables();
        // The DIM of one fixed string looks like an array, but is none.
        all.retain(|(name, is_array)| {
            !(name.starts_with('#') || *is_array && program.fixed.get(name) == Some(&0))
        });
        let loops = program
            .steps
            .iter()
            .map(|step| &step.statement)
            .filter(|statement| matches!(statement, Statement::For(_)));
        let counters: BTreeSet<Variable> = loops
            .flat_map(Statement::targets)
            .filter_map(variable_of)
            .collect();
        let mut names = Self {
            target,
            counters,
            given: BTreeMap::new(),
            taken: BTreeSet::new(),
            wanted: BTreeSet::new(),
            shortage: None,
            spare_letters: 0,
            pairs_gone: BTreeMap::new(),
        };
        names.wanted = all
            .iter()
            .map(|(name, is_array)| names.identity(name, *is_array))
            .collect();
        // Those with the least choice go first, and of them those that can keep their names.
        all.sort_by_cached_key(|own| {
            (
                !names.needs_letter(own),
                !names.is_legal(&own.0, own),
                own.0.len() > 3,
            )
        });
        for variable in all {
            names.of(variable);
        }
        if thrift >= Thrift::CheapNumbers {
            let is_free = |letter: &char| !names.taken.contains(&(letter.to_string(), false));
            names.spare_letters = ('A'..='Z')
                .filter(is_free)
                .count()
                .saturating_sub(OWN_COUNTERS.len());
        }
        names
    }

    pub fn has(&self, name: &str) -> bool {
        self.given.contains_key(&(name.into(), false))
    }

    fn needs_letter(&self, variable: &Variable) -> bool {
        let (name, is_array) = variable;
        self.target.is_sinclair()
            && (*is_array
                || name.ends_with('$')
                || OWN_COUNTERS.contains(&name.as_str())
                || self.counters.contains(variable))
    }

    fn identity(&self, name: &str, is_array: bool) -> Variable {
        match self.target.is_sinclair() {
            true => (name.into(), is_array && !name.ends_with('$')),
            false => (significant(name), is_array),
        }
    }

    fn is_legal(&self, name: &str, variable: &Variable) -> bool {
        let (letters, suffix) = split(name);
        if letters.len() + suffix.len() != name.len()
            || !name.starts_with(|c: char| c.is_ascii_alphabetic())
        {
            return false;
        }
        match self.target.is_sinclair() {
            _ if self.needs_letter(variable) => letters.len() == 1,
            true => !letters.split(|c: char| c.is_ascii_digit()).any(is_keyword),
            _ if self
                .target
                .reserved_names
                .iter()
                .any(|own| name.starts_with(own)) =>
            {
                false
            }
            _ => keyword_in(&format!("{name}("), self.target.model).is_none(),
        }
    }

    /// The target's name for a variable. Those of the port's own start with `#`.
    pub fn of(&mut self, variable: Variable) -> String {
        if let Some(name) = self.given.get(&variable) {
            return name.clone();
        }
        let (letters, suffix) = split(&variable.0);
        let is_own = variable.0.starts_with('#');
        let first = if is_own {
            'Z'
        } else {
            letters.chars().next().unwrap_or('Z')
        };
        let alphabet = || ('A'..='Z').rev();
        let pairs = |first: char| {
            SECOND_CHARACTERS
                .chars()
                .map(move |second| format!("{first}{second}"))
        };
        let is_short = is_own && self.spare_letters > 0 && !self.needs_letter(&variable);
        self.spare_letters -= usize::from(is_short);
        let likes = [letters.clone()].into_iter().filter(|_| !is_own);
        let likes = likes.chain(alphabet().filter(|_| is_short).map(String::from));
        let likes = likes.chain(
            letters
                .chars()
                .skip(usize::from(!is_own))
                .map(|second| format!("{first}{second}")),
        );
        let likes = likes
            .chain(
                letters
                    .chars()
                    .filter(|_| self.needs_letter(&variable))
                    .map(String::from),
            )
            .chain(pairs(first));
        let kind = (suffix.is_empty(), variable.1);
        let mut gone = self.pairs_gone.get(&kind).copied().unwrap_or(0);
        let is_gone = |name: &String| {
            self.taken.contains(&self.identity(name, variable.1)) || !self.is_legal(name, &variable)
        };
        while !self.needs_letter(&variable)
            && pair(gone).is_some_and(|own| is_gone(&(own + suffix)))
        {
            gone += 1;
        }
        // Only so many are looked through for one that no other variable wants.
        let last_resorts = (gone..gone + SECOND_CHARACTERS.len()).filter_map(pair);
        let candidates = likes
            .chain(alphabet().map(String::from))
            .chain(last_resorts);
        let free = candidates
            .map(|name| name + suffix)
            .filter(|name| self.is_legal(name, &variable));
        let free = free
            .map(|name| (self.identity(&name, variable.1), name))
            .filter(|(identity, _)| !self.taken.contains(identity));
        let is_spare = |(identity, name): &(Variable, String)| {
            *name == variable.0 || !self.wanted.contains(identity)
        };
        let found = free.clone().find(is_spare).or_else(|| free.clone().next());
        self.pairs_gone.insert(kind, gone);
        let Some((identity, name)) = found else {
            self.shortage = Some(if suffix == "$" {
                Scarce::Strings
            } else if variable.1 {
                Scarce::Arrays
            } else {
                Scarce::Numbers
            });
            self.given.insert(variable, format!("Z{suffix}"));
            return format!("Z{suffix}");
        };
        self.taken.insert(identity);
        self.given.insert(variable, name.clone());
        name
    }
}
