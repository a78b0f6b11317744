//! Which statement can follow which, and what is true on the way.

use std::collections::{BTreeMap, BTreeSet};

use crate::syntax::{Expr, ExprKind, Statement, Step};

/// No machine has room for more statements than this.
pub const MOST_STEPS: usize = 20_000;
/// With more subroutines than this, any RETURN is taken to end any of them.
const MOST_ROUTINES: usize = 300;

/// How a step steers the program. A destination is a line's number, or `None` if it is computed.
#[derive(Clone, PartialEq)]
pub enum Control<'a> {
    Onward,
    Goto(Option<f64>),
    Gosub(Option<f64>),
    On {
        is_call: bool,
        lines: Vec<Option<f64>>,
    },
    Return,
    End,
    If,
    Else,
    For(&'a str),
    Next(Option<&'a str>),
    Repeat,
    Until,
    While,
    Wend,
    /// It may go anywhere.
    Unknown,
}

/// A step of a program: of the syntax tree, or of a tree that is made from it.
pub trait Node {
    /// The index of its line.
    fn line(&self) -> usize;

    /// Its line's number.
    fn number(&self) -> u32;

    fn control(&self) -> Control<'_>;
}

fn counter_name(counter: &Expr) -> &str {
    match &counter.kind {
        ExprKind::Variable(name) => name,
        _ => "",
    }
}

impl Node for Step {
    fn line(&self) -> usize {
        self.line
    }

    fn number(&self) -> u32 {
        self.number
    }

    fn control(&self) -> Control<'_> {
        match &self.statement {
            Statement::Goto(line) => Control::Goto(line.constant()),
            Statement::Gosub(line) => Control::Gosub(line.constant()),
            Statement::On { is_call, lines, .. } => Control::On {
                is_call: *is_call,
                lines: lines.iter().map(Expr::constant).collect(),
            },
            Statement::Return => Control::Return,
            Statement::If(_) => Control::If,
            Statement::Else => Control::Else,
            Statement::For { counter, .. } => Control::For(counter_name(counter)),
            Statement::Next(counter) => Control::Next(counter.as_ref().map(counter_name)),
            Statement::Faulty => Control::Unknown,
            Statement::Command("RUN", _) => {
                let line = self.statement.expressions().first().copied();
                Control::Goto(line.map_or(Some(0.0), Expr::constant))
            }
            Statement::Command("END" | "STOP" | "NEW", _) => Control::End,
            Statement::Command("REPEAT", _) => Control::Repeat,
            Statement::Command("UNTIL", _) => Control::Until,
            Statement::Command("WHILE", _) => Control::While,
            Statement::Command("WEND" | "ENDWHILE", _) => Control::Wend,
            _ => Control::Onward,
        }
    }
}

/// Nodes are the steps, then the program's end, then the start of any line, then each subroutine's
/// return.
pub struct Flow<'a, N = Step> {
    pub steps: &'a [N],
    controls: Vec<Control<'a>>,
    /// The step at the other end of each IF, ELSE, REPEAT and WHILE: where it goes when it does not
    /// go on.
    pub partners: Vec<usize>,
    successors: Vec<Vec<usize>>,
    /// For each call, the returns that resume it.
    returns: Vec<Vec<usize>>,
}

impl<'a, N: Node> Flow<'a, N> {
    pub fn new(steps: &'a [N]) -> Self {
        let controls: Vec<_> = steps.iter().map(N::control).collect();
        let mut flow = Self {
            steps,
            partners: partners(steps, &controls),
            controls,
            successors: Vec::new(),
            returns: Vec::new(),
        };
        flow.successors = (0..steps.len())
            .map(|at| flow.direct_successors(at))
            .collect();
        let line_starts = (0..steps.len())
            .filter(|&at| flow.starts_line(at))
            .collect();
        flow.successors.extend([Vec::new(), line_starts]);
        flow.link_returns();
        flow
    }

    pub fn end(&self) -> usize {
        self.steps.len()
    }

    pub fn starts_line(&self, at: usize) -> bool {
        at == 0 || self.steps[at - 1].line() != self.steps[at].line()
    }

    /// The first step of the line of this number, or of the next that there is.
    pub fn line_at(&self, number: f64) -> usize {
        self.steps
            .partition_point(|step| f64::from(step.number()) < number.round())
    }

    pub fn has_line(&self, number: f64) -> bool {
        self.steps
            .get(self.line_at(number))
            .is_some_and(|step| f64::from(step.number()) == number.round())
    }

    /// The nodes that can come next, calls and returns included.
    pub fn successors(&self, at: usize) -> &[usize] {
        &self.successors[at]
    }

    pub fn is_call(&self, at: usize) -> bool {
        matches!(
            self.controls.get(at),
            Some(Control::Gosub(_) | Control::On { is_call: true, .. })
        )
    }

    /// The nodes that a step names, to jump to or to call.
    pub fn destinations(&self, at: usize) -> Vec<usize> {
        let node = |line: &Option<f64>| line.map_or(self.end() + 1, |number| self.line_at(number));
        match &self.controls[at] {
            Control::Goto(line) | Control::Gosub(line) => vec![node(line)],
            Control::On { lines, .. } => lines.iter().map(node).collect(),
            _ => Vec::new(),
        }
    }

    fn direct_successors(&self, at: usize) -> Vec<usize> {
        let partner = self.partners[at];
        match &self.controls[at] {
            Control::Goto(_) | Control::Gosub(_) => self.destinations(at),
            Control::On { .. } => [self.destinations(at), vec![at + 1]].concat(),
            Control::End => vec![self.end()],
            Control::Return => Vec::new(),
            Control::Else | Control::Wend => vec![partner],
            Control::If | Control::Next(_) | Control::Until | Control::While => {
                vec![at + 1, partner]
            }
            Control::Unknown => vec![at + 1, self.end() + 1],
            Control::Onward | Control::For(_) | Control::Repeat => vec![at + 1],
        }
    }

    /// What follows a step if the subroutines that it calls are stepped over.
    pub fn level_successors(&self, at: usize) -> Vec<usize> {
        match self.controls.get(at) {
            Some(Control::Return) => Vec::new(),
            _ if self.is_call(at) => vec![at + 1],
            _ => self.successors[at].clone(),
        }
    }

    fn link_returns(&mut self) {
        let mut callers: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for call in (0..self.end()).filter(|&at| self.is_call(at)) {
            self.destinations(call)
                .into_iter()
                .for_each(|entry| callers.entry(entry).or_default().push(call));
        }
        if callers.len() > MOST_ROUTINES {
            callers = BTreeMap::from([(self.end() + 1, callers.into_values().flatten().collect())]);
        }
        self.returns = vec![Vec::new(); self.end()];
        for (entry, calls) in callers {
            let node = self.successors.len();
            let mut seen = vec![false; node];
            let mut open = vec![entry];
            while let Some(at) = open.pop() {
                if std::mem::replace(&mut seen[at], true) {
                    continue;
                }
                open.extend(self.level_successors(at));
                if self.controls.get(at) == Some(&Control::Return) {
                    self.successors[at].push(node);
                }
            }
            calls.iter().for_each(|&call| self.returns[call].push(node));
            self.successors
                .push(calls.iter().map(|call| call + 1).collect());
        }
    }

    /// Whether some path from after `start` meets a step that `verdict` accepts, before one that it
    /// rejects.
    /// The end of the program is `None`. A search that grows too long counts as a meeting.
    pub fn meets(&self, start: usize, verdict: impl Fn(Option<usize>) -> Option<bool>) -> bool {
        const LONGEST_SEARCH: usize = 3000;
        let (mut seen, mut open) = (BTreeSet::new(), self.successors[start].clone());
        while let Some(at) = open.pop() {
            if !seen.insert(at) {
                continue;
            }
            match if at > self.end() {
                None
            } else {
                verdict((at < self.end()).then_some(at))
            } {
                Some(true) => return true,
                Some(false) => {}
                None if seen.len() + self.successors[at].len() > LONGEST_SEARCH => return true,
                None => open.extend(&self.successors[at]),
            }
        }
        false
    }

    /// The state before each step that can be reached, and at the end.
    pub fn solve<A: Analysis>(&self, analysis: &A, first: A::State) -> Vec<Option<A::State>> {
        let mut states: Vec<Option<A::State>> = vec![None; self.successors.len()];
        states[0] = Some(first);
        let (mut open, mut place) = (BTreeSet::from([0]), 0);
        // Sweeping in the program's order settles most states in a few rounds.
        while let Some(&at) = open.range(place..).next().or(open.first()) {
            open.remove(&at);
            place = at;
            let Some(before) = states[at].clone() else {
                continue;
            };
            open.extend(self.returns.get(at).into_iter().flatten());
            for &next in &self.successors[at] {
                let mut state = before.clone();
                if at < self.end() {
                    analysis.step(at, next, &mut state);
                } else if at > self.end() + 1 {
                    let Some(at_call) = &states[next - 1] else {
                        continue;
                    };
                    analysis.resume(at_call, &mut state);
                }
                if let Some(known) = &states[next] {
                    analysis.join(&mut state, known);
                }
                if states[next].as_ref() != Some(&state) {
                    states[next] = Some(state);
                    open.insert(next);
                }
            }
        }
        states.truncate(self.end() + 1);
        states
    }
}

/// Something to be worked out along all paths. Its states must stop growing.
pub trait Analysis {
    type State: Clone + PartialEq;

    /// Changes the state as step `at` does on its way to `next`.
    fn step(&self, at: usize, next: usize, state: &mut Self::State);

    fn join(&self, state: &mut Self::State, other: &Self::State);

    /// Refines the state at a subroutine's return by the state at one call of it.
    fn resume(&self, _at_call: &Self::State, _state: &mut Self::State) {}
}

fn partners<N: Node>(steps: &[N], controls: &[Control]) -> Vec<usize> {
    let mut partners: Vec<usize> = (1..=steps.len()).collect();
    let mut branches: Vec<usize> = Vec::new();
    let mut repeats = Vec::new();
    let mut whiles = Vec::new();
    let mut loops: Vec<usize> = Vec::new();
    // The latest FOR of each counter, and under `None` of any.
    let mut latest: BTreeMap<Option<&str>, usize> = BTreeMap::new();
    for (at, (step, control)) in steps.iter().zip(controls).enumerate() {
        match control {
            Control::If | Control::Else => {
                partners[at] = steps.partition_point(|other| other.line() <= step.line());
                if branches
                    .last()
                    .is_some_and(|&last| steps[last].line() != step.line())
                {
                    branches.clear();
                }
                if *control == Control::If {
                    branches.push(at);
                } else if let Some(branch) = branches.pop() {
                    partners[branch] = at + 1;
                }
            }
            Control::For(counter) => {
                loops.push(at);
                latest.extend([(Some(*counter), at), (None, at)]);
            }
            Control::Next(counter) => {
                let is_own =
                    |&start: &usize| counter.is_none_or(|own| controls[start] == Control::For(own));
                let closed = loops
                    .iter()
                    .rposition(is_own)
                    .map(|place| loops.split_off(place)[0]);
                partners[at] = closed.or(latest.get(counter).copied()).unwrap_or(at) + 1;
            }
            Control::Repeat => repeats.push(at),
            Control::Until => partners[at] = repeats.pop().unwrap_or(at + 1),
            Control::While => whiles.push(at),
            Control::Wend => {
                if let Some(start) = whiles.pop() {
                    partners[at] = start;
                    partners[start] = at + 1;
                }
            }
            _ => {}
        }
    }
    partners
}
