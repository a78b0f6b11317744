//! Rewrites a tree into fewer forms, still with its source's meaning.
//!
//! Afterwards there are no `DEF FN`, `GET`, `SWAP` or `%` variables. `RND` is a fraction, `DICE` a whole number and
//! `SEED` a reseeding; `GET$` and `AWAIT` wait for a key; `TIMER` counts sixtieths; an `Element` of strings is a whole string.
//! A name that starts with `#` is a temporary.

use std::collections::{BTreeMap, BTreeSet};

use typein_model::Model;

use super::build::{call, floor, text};
use super::source::{Family, Traits};
use super::{characters, idioms};
use crate::tree::{Expr, Item, Op, Part, Statement, Step, Tree};
use crate::tree::{Variable, variable_of};
use typein_basic::check::significant;
use typein_basic::{Diagnostic, Listing};

/// The most nodes that the functions of one statement may unfold into.
const LARGEST_UNFOLDING: usize = 600;

pub struct Normal {
    pub steps: Vec<Step>,
    /// The strings of fixed length, as a Sinclair's DIM makes them, with the number of subscripts that choose one.
    pub fixed: BTreeMap<String, usize>,
}

impl Normal {
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.steps
            .iter()
            .flat_map(|step| step.statement.expressions())
    }

    /// A variable for each use of one, in the program's order.
    pub fn variables(&self) -> Vec<Variable> {
        let mut all = Vec::new();
        self.expressions()
            .for_each(|expr| expr.walk(&mut |part| all.extend(variable_of(part))));
        all
    }
}

struct Normaliser<'a> {
    traits: &'a Traits,
    target: Model,
    functions: BTreeMap<String, (Vec<String>, Expr)>,
    fixed: BTreeMap<String, usize>,
    arrays: BTreeSet<String>,
    throws_dice: bool,
    /// The statements that the present one has become.
    made: Vec<Statement>,
    unfolded: usize,
    fault: Option<String>,
}

pub fn normalise(
    mut tree: Tree,
    traits: &Traits,
    target: Model,
    listing: &Listing,
    report: &mut Vec<Diagnostic>,
) -> Option<Normal> {
    if traits.is_native && !traits.leans_sinclair {
        unify_names(&mut tree);
    }
    let (fixed, arrays) = idioms::string_arrays(&tree, traits);
    let throws_dice = idioms::throws_dice(&tree, traits);
    let mut normaliser = Normaliser {
        traits,
        target,
        functions: BTreeMap::new(),
        fixed,
        arrays,
        throws_dice,
        made: Vec::new(),
        unfolded: 0,
        fault: None,
    };
    let errors = report.len();
    let mut refuse = |step: &Step, reason: String| {
        report.push(listing.lines[step.line].blame(
            step.columns.clone(),
            Diagnostic::error("unportable", reason),
        ));
    };
    for step in &tree.steps {
        if let Statement::Define {
            name,
            parameters,
            body,
        } = &step.statement
        {
            let definition = (parameters.clone(), body.clone());
            if *normaliser
                .functions
                .entry(name.clone())
                .or_insert(definition.clone())
                != definition
                && !traits.leans_sinclair
            {
                refuse(
                    step,
                    format!("FN {name} is defined a second time, which cannot be ported"),
                );
            }
        }
    }
    let mut steps = Vec::new();
    for step in tree.steps {
        normaliser.unfolded = 0;
        normaliser.statement(step.statement.clone());
        normaliser
            .fault
            .take()
            .into_iter()
            .for_each(|reason| refuse(&step, reason));
        steps.extend(normaliser.made.drain(..).map(|statement| Step {
            statement,
            columns: step.columns.clone(),
            ..step
        }));
    }
    idioms::key_waits(&mut steps, traits, target);
    (report.len() == errors).then_some(Normal {
        steps,
        fixed: normaliser.fixed,
    })
}

/// Gives names that the CoCo or the VIC-20 takes for the same one spelling.
fn unify_names(tree: &mut Tree) {
    let mut first = BTreeMap::new();
    let mut unify = |name: &mut String, kind: u8| {
        *name = first
            .entry((significant(name), kind))
            .or_insert(name.clone())
            .clone()
    };
    for step in &mut tree.steps {
        if let Statement::Define {
            name, parameters, ..
        } = &mut step.statement
        {
            unify(name, 2);
            parameters.iter_mut().for_each(|name| unify(name, 0));
        }
        for expr in step.statement.expressions_mut() {
            expr.rewrite(&mut |part| match part {
                Expr::Variable(name) => unify(name, 0),
                Expr::Element(name, _) => unify(name, 1),
                Expr::User(name, _) => unify(name, 2),
                _ => {}
            });
        }
    }
}

impl Normaliser<'_> {
    fn hold(&mut self, value: Expr) -> Expr {
        let temporary = Expr::Variable(format!(
            "#F{}{}",
            self.made.len(),
            if value.is_string() { "$" } else { "" }
        ));
        self.made.push(Statement::Let(temporary.clone(), value));
        temporary
    }

    fn repeatable(&mut self, value: Expr) -> Expr {
        if value.can_repeat() {
            value
        } else {
            self.hold(value)
        }
    }

    fn statement(&mut self, mut statement: Statement) {
        match &mut statement {
            Statement::Define { .. } => statement = Statement::Empty,
            Statement::Dim(arrays) => arrays
                .iter_mut()
                .flat_map(Expr::operands_mut)
                .for_each(|bound| self.expression(bound)),
            Statement::Let(Expr::Call("TIME", _), value) => {
                return self.statement(Statement::Let(call("TIMER", []), value.clone() * 0.6));
            }
            Statement::Let(Expr::Variable(name), Expr::Text(time))
                if self.is_clock(name) && time.iter().all(|glyph| glyph.plain() == Some('0')) =>
            {
                statement = Statement::Let(call("TIMER", []), 0.0.into());
            }
            other => other
                .expressions_mut()
                .into_iter()
                .for_each(|expr| self.expression(expr)),
        }
        let values: Vec<Expr> = if let Statement::Command(..) = statement {
            statement.expressions().into_iter().cloned().collect()
        } else {
            Vec::new()
        };
        let statement = match (statement, &values[..]) {
            (Statement::Let(Expr::Call("MID$", place), value), _) => self.overwrite(place, value),
            (Statement::Let(target, value), _) => self.assignment(target, value),
            (Statement::Command("GET", parts), _) if matches!(parts[0], Part::Target(_)) => {
                for target in values {
                    let key = call("INKEY$", []);
                    let value = if target.is_string() {
                        key
                    } else {
                        call("VAL", [key])
                    };
                    self.made.push(Statement::Let(target, value));
                }
                return;
            }
            (Statement::Command("SWAP", _), [one, other]) => {
                let held = self.hold(one.clone());
                self.made.push(Statement::Let(one.clone(), other.clone()));
                Statement::Let(other.clone(), held)
            }
            (Statement::Command("LOCATE", _), [row, column]) => Statement::Print(vec![
                Item::At(row.clone() - 1.0, column.clone() - 1.0),
                Item::Semicolon,
            ]),
            (Statement::Command("HOME" | "MODE", _), _) => Statement::Command("CLS", Vec::new()),
            (Statement::Print(mut items), _) => {
                if !self.traits.leans_sinclair
                    && matches!(items.last(), Some(Item::Tab(_) | Item::Spaces(_)))
                {
                    items.push(Item::Semicolon);
                }
                Statement::Print(items)
            }
            (other, _) => other,
        };
        let is_received = matches!(statement, Statement::Input { .. } | Statement::Read(_));
        let integers: Vec<Expr> = statement
            .targets()
            .into_iter()
            .filter(|own| is_received && is_integer(own))
            .cloned()
            .collect();
        self.made.push(statement);
        self.made.extend(
            integers
                .into_iter()
                .map(|target| Statement::Let(target.clone(), floor(target))),
        );
    }

    fn assignment(&mut self, target: Expr, value: Expr) -> Statement {
        let value = match self.traits.family {
            _ if !is_integer(&target) => value,
            Family::Bbc => call("FIX", [value]),
            _ => floor(value),
        };
        Statement::Let(target, value)
    }

    /// `MID$(A$,P,N)=B$`.
    fn overwrite(&mut self, place: Vec<Expr>, value: Expr) -> Statement {
        let (target, start) = (place[0].clone(), self.repeatable(place[1].clone()));
        let part = self.repeatable(
            place
                .get(2)
                .map_or(value.clone(), |count| call("LEFT$", [value, count.clone()])),
        );
        let after = call(
            "MID$",
            [target.clone(), start.clone() + call("LEN", [part.clone()])],
        );
        let joined = call("LEFT$", [target.clone(), start - 1.0])
            .with(Op::Add, part)
            .with(Op::Add, after);
        Statement::Let(
            target.clone(),
            call("LEFT$", [joined, call("LEN", [target])]),
        )
    }

    fn is_clock(&self, name: &str) -> bool {
        let is_vic = self.traits.home == Some(Model::Vic20);
        is_vic
            && (matches!(name, "TI" | "TI$")
                || self.traits.is_native && name.starts_with("TI") && !name.ends_with('%'))
    }

    fn expression(&mut self, expr: &mut Expr) {
        expr.rewrite(&mut |part| *part = self.node(std::mem::replace(part, Expr::Number(0.0))));
    }

    /// One node, whose operands are done.
    fn node(&mut self, expr: Expr) -> Expr {
        match expr {
            Expr::Variable(name) if self.is_clock(&name) => {
                call(if name.ends_with('$') { "TI$" } else { "TIMER" }, [])
            }
            Expr::Element(name, mut subscripts)
                if name.ends_with('$') && !self.arrays.contains(&name) =>
            {
                let rank = self.fixed.get(&name).copied().unwrap_or(0);
                let place = (subscripts.len() > rank)
                    .then(|| subscripts.pop())
                    .flatten();
                let whole = if subscripts.is_empty() {
                    Expr::Variable(name)
                } else {
                    Expr::Element(name, subscripts)
                };
                place.map_or(whole.clone(), |place| {
                    Expr::Character(whole.into(), place.into())
                })
            }
            Expr::User(name, arguments) => self.unfold(&name, arguments),
            Expr::Call(name, arguments) => self.call(name, arguments),
            other => other,
        }
    }

    fn call(&mut self, name: &'static str, arguments: Vec<Expr>) -> Expr {
        let first = arguments.first().cloned();
        match (name, first) {
            ("TRUE", _) => if self.traits.sinclair_logic() {
                1.0
            } else {
                -1.0
            }
            .into(),
            ("FALSE", _) => 0.0.into(),
            ("TIME", _) => floor(call("TIMER", []).with(Op::Divide, 0.6)),
            ("GET", _) => call("ASC", [call("GET$", [])]),
            ("INPUT$", Some(Expr::Number(1.0))) => call("GET$", []),
            ("INKEY$", Some(time)) => {
                if time.constant().is_none_or(|hundredths| hundredths >= 2.0) {
                    self.made
                        .push(Statement::Command("PAUSE", vec![Part::Value(time * 0.5)]));
                }
                call("INKEY$", [])
            }
            ("SPACE$", Some(count)) => call("STRING$", [count, text(" ")]),
            ("STRING$", Some(count)) if !arguments[1].is_string() => {
                let character = self.call("CHR$", vec![arguments[1].clone()]);
                call("STRING$", [count, character])
            }
            ("INSTR", Some(first)) if first.is_string() => call(
                "INSTR",
                [
                    arguments.get(2).cloned().unwrap_or(1.0.into()),
                    first,
                    arguments[1].clone(),
                ],
            ),
            ("RAD", Some(angle)) => (angle * call("PI", [])).with(Op::Divide, 180.0),
            ("DEG", Some(angle)) => (angle * 180.0).with(Op::Divide, call("PI", [])),
            ("LOG", Some(value)) if self.traits.family == Family::Bbc => {
                call("LN", [value]).with(Op::Divide, call("LN", [10.0.into()]))
            }
            ("LOG", Some(value)) => call("LN", [value]),
            ("RND", Some(argument)) => match argument.constant() {
                _ if matches!(argument, Expr::Unary(Op::Negate, _)) => call("SEED", [-argument]),
                Some(1.0) if self.traits.is_native && self.traits.home == Some(Model::Coco) => {
                    1.0.into()
                }
                None | Some(2.0..) if self.throws_dice => call("DICE", [argument]),
                _ => call("RND", []),
            },
            ("CHR$", Some(code)) => {
                let glyph = code
                    .constant()
                    .and_then(|code| characters::glyph_of(code, self.traits, self.target));
                glyph.map_or(call("CHR$", [code]), |glyph| Expr::Text(vec![glyph]))
            }
            _ => Expr::Call(name, arguments),
        }
    }

    /// A function's body in place of its call.
    fn unfold(&mut self, name: &str, arguments: Vec<Expr>) -> Expr {
        let nothing = if name.ends_with('$') {
            text("")
        } else {
            0.0.into()
        };
        let suits = |parameters: &[String]| {
            parameters
                .iter()
                .map(|name| name.ends_with('$'))
                .eq(arguments.iter().map(Expr::is_string))
        };
        let Some((parameters, mut body)) = self
            .functions
            .get(name)
            .filter(|definition| suits(&definition.0))
            .cloned()
        else {
            self.fault = Some(format!("no DEF defines FN {name} with these arguments"));
            return nothing;
        };
        self.unfolded += body.size() + 5;
        if self.unfolded > LARGEST_UNFOLDING {
            self.fault = Some(format!(
                "FN {name} calls itself or too many others, so it cannot be ported"
            ));
            return nothing;
        }
        let values: Vec<Expr> = arguments
            .into_iter()
            .map(|argument| self.repeatable(argument))
            .collect();
        let value_of = |name: &String| {
            parameters
                .iter()
                .position(|own| own == name)
                .map(|index| values[index].clone())
        };
        body.rewrite(&mut |part| {
            *part = match std::mem::replace(part, Expr::Number(0.0)) {
                Expr::Variable(name) if let Some(value) = value_of(&name) => value,
                Expr::Element(name, mut place)
                    if name.ends_with('$')
                        && !self.arrays.contains(&name)
                        && let Some(value) = value_of(&name) =>
                {
                    Expr::Character(value.into(), place.remove(0).into())
                }
                other => self.node(other),
            };
        });
        body
    }
}

fn is_integer(target: &Expr) -> bool {
    matches!(target, Expr::Variable(name) | Expr::Element(name, _) if name.ends_with('%'))
}
