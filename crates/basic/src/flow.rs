//! Which statement can follow which, and what is true on the way.

use std::collections::{BTreeMap, BTreeSet};

use crate::syntax::{Expr, Statement, Step};

/// No machine has room for more statements than this.
pub const MOST_STEPS: usize = 20_000;
/// With more subroutines than this, any RETURN is taken to end any of them.
const MOST_ROUTINES: usize = 300;

/// Nodes are the steps, then the program's end, then the start of any line, then each subroutine's return.
pub struct Flow<'a> {
    pub steps: &'a [Step],
    /// The step at the other end of each IF, ELSE, REPEAT and WHILE: where it goes when it does not go on.
    pub partners: Vec<usize>,
    successors: Vec<Vec<usize>>,
    /// For each call, the returns that resume it.
    returns: Vec<Vec<usize>>,
}

impl<'a> Flow<'a> {
    pub fn new(steps: &'a [Step]) -> Self {
        let mut flow = Self {
            steps,
            partners: partners(steps),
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
        at == 0 || self.steps[at - 1].line != self.steps[at].line
    }

    /// The first step of the line of this number, or of the next that there is.
    pub fn line_at(&self, number: f64) -> usize {
        self.steps
            .partition_point(|step| f64::from(step.number) < number.round())
    }

    pub fn has_line(&self, number: f64) -> bool {
        self.steps
            .get(self.line_at(number))
            .is_some_and(|step| f64::from(step.number) == number.round())
    }

    fn is_call(&self, at: usize) -> bool {
        let statement = self.steps.get(at).map(|step| &step.statement);
        matches!(
            statement,
            Some(Statement::Gosub(_) | Statement::On { is_call: true, .. })
        )
    }

    fn destinations(&self, at: usize) -> Vec<usize> {
        let node = |line: &Expr| {
            line.constant()
                .map_or(self.end() + 1, |number| self.line_at(number))
        };
        self.steps[at]
            .statement
            .destinations()
            .into_iter()
            .map(node)
            .collect()
    }

    fn direct_successors(&self, at: usize) -> Vec<usize> {
        let partner = self.partners[at];
        match &self.steps[at].statement {
            Statement::Goto(_) | Statement::Gosub(_) => self.destinations(at),
            Statement::On { .. } => [self.destinations(at), vec![at + 1]].concat(),
            Statement::Command("RUN", parts) if parts.is_empty() => vec![0],
            Statement::Command("RUN", _) => self.destinations(at),
            Statement::Command("END" | "STOP" | "NEW", _) => vec![self.end()],
            Statement::Return => Vec::new(),
            Statement::Else | Statement::Command("WEND" | "ENDWHILE", _) => vec![partner],
            Statement::If(_) | Statement::Next(_) | Statement::Command("UNTIL" | "WHILE", _) => {
                vec![at + 1, partner]
            }
            Statement::Faulty => vec![at + 1, self.end() + 1],
            _ => vec![at + 1],
        }
    }

    /// What follows a step if the subroutines that it calls are stepped over.
    pub fn level_successors(&self, at: usize) -> Vec<usize> {
        match self.steps.get(at).map(|step| &step.statement) {
            Some(Statement::Return) => Vec::new(),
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
                if self
                    .steps
                    .get(at)
                    .is_some_and(|step| step.statement == Statement::Return)
                {
                    self.successors[at].push(node);
                }
            }
            calls.iter().for_each(|&call| self.returns[call].push(node));
            self.successors
                .push(calls.iter().map(|call| call + 1).collect());
        }
    }

    /// Whether some path from after `start` meets a step that `verdict` accepts, before one that it rejects.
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

fn partners(steps: &[Step]) -> Vec<usize> {
    let mut partners: Vec<usize> = (1..=steps.len()).collect();
    let (mut branches, mut repeats, mut whiles) = (Vec::new(), Vec::new(), Vec::new());
    let (mut loops, mut latest_loop) = (Vec::new(), None);
    for (at, step) in steps.iter().enumerate() {
        match &step.statement {
            Statement::If(_) | Statement::Else => {
                partners[at] = steps.partition_point(|other| other.line <= step.line);
                branches.retain(|&branch: &usize| steps[branch].line == step.line);
                if step.statement != Statement::Else {
                    branches.push(at);
                } else if let Some(branch) = branches.pop() {
                    partners[branch] = at + 1;
                }
            }
            Statement::For { .. } => {
                loops.push(at);
                latest_loop = Some(at);
            }
            Statement::Next(counter) => {
                let is_own = |&start: &usize| {
                    counter
                        .as_ref()
                        .is_none_or(|own| steps[start].statement.targets() == [own])
                };
                let closed = loops
                    .iter()
                    .rposition(is_own)
                    .map(|place| loops.split_off(place)[0]);
                let earlier = || {
                    (0..=latest_loop?).rev().find(|at| {
                        matches!(steps[*at].statement, Statement::For { .. }) && is_own(at)
                    })
                };
                partners[at] = closed.or_else(earlier).unwrap_or(at) + 1;
            }
            Statement::Command("REPEAT", _) => repeats.push(at),
            Statement::Command("UNTIL", _) => partners[at] = repeats.pop().unwrap_or(at + 1),
            Statement::Command("WHILE", _) => whiles.push(at),
            Statement::Command("WEND" | "ENDWHILE", _) => {
                if let Some(start) = whiles.pop() {
                    (partners[at], partners[start]) = (start, at + 1);
                }
            }
            _ => {}
        }
    }
    partners
}
