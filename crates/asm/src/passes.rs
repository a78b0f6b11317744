//! Encodes and lays out the program again and again, until no address moves.

use std::collections::HashMap;
use std::ops::Range;

use crate::expr::evaluate;
use crate::output::{Assembly, Encoded};
use crate::parse::{Action, Placement, Program, Section};
use crate::token::Token;
use crate::{Errors, Outcome, layout};

const MOST_PASSES: usize = 40;

/// Where an instruction's bytes go, and what it may ask. A value that is out of range or not yet
/// known is noted as a fault and encoded all the same, so that sizes settle.
pub struct Emitter<'a> {
    symbols: &'a HashMap<String, i64>,
    /// The addresses that a short branch may aim at.
    near: &'a [Range<i64>],
    here: i64,
    bytes: Vec<u8>,
    fault: Option<String>,
}

impl Emitter<'_> {
    pub fn complain(&mut self, cause: String) {
        self.fault.get_or_insert(cause);
    }

    pub fn known_value(&mut self, tokens: &[Token]) -> Option<i64> {
        let value = evaluate(tokens, self.here, &|name| self.symbols.get(name).copied());
        value.map_err(|cause| self.complain(cause)).ok()
    }

    pub fn value(&mut self, tokens: &[Token]) -> i64 {
        self.known_value(tokens).unwrap_or(0)
    }

    /// The address of the next byte.
    pub fn position(&self) -> i64 {
        self.here + self.bytes.len() as i64
    }

    pub fn raw(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
    }

    fn within(&mut self, value: i64, range: Range<i64>, what: &str) -> i64 {
        if !range.contains(&value) {
            self.complain(format!("{value} does not fit {what}"));
        }
        value
    }

    pub fn byte(&mut self, value: i64) {
        let byte = self.within(value, -0x100..0x100, "a byte") as u8;
        self.raw(&[byte]);
    }

    pub fn signed_byte(&mut self, value: i64) {
        let byte = self.within(value, -0x80..0x80, "a signed byte") as u8;
        self.raw(&[byte]);
    }

    pub fn word(&mut self, value: i64, high_first: bool) {
        let word = self.within(value, -0x1_0000..0x1_0000, "a word") as u16;
        self.raw(&if high_first {
            word.to_be_bytes()
        } else {
            word.to_le_bytes()
        });
    }

    /// The offset byte that ends a short branch.
    pub fn short_branch(&mut self, target: i64) {
        let offset = target.saturating_sub(self.position() + 1);
        if !self.near.iter().any(|range| range.contains(&target)) {
            self.complain("a short branch cannot reach into another section".into());
        } else if !(-128..128).contains(&offset) {
            self.complain(format!(
                "the branch is out of range: its offset would be {offset}"
            ));
        }
        self.raw(&[offset as u8]);
    }

    fn act(&mut self, action: &Action) -> Outcome<()> {
        match action {
            Action::Label(_) | Action::Constant(..) => {}
            Action::Bytes(values) => values.iter().for_each(|value| {
                let value = self.value(value);
                self.byte(value);
            }),
            Action::Words(cpu, values) => values.iter().for_each(|value| {
                let value = self.value(value);
                self.word(value, cpu.is_big_endian());
            }),
            Action::Space { count, fill } => {
                let (count, fill) = (self.value(count), self.value(fill));
                let count = self.within(count, 0..0x1_0001, "`ds`").clamp(0, 0x1_0000);
                self.bytes.resize(count as usize, fill as u8);
            }
            Action::Instruction {
                cpu,
                mnemonic,
                operand,
            } => cpu.encode(mnemonic, operand, self)?,
            Action::Assert(test, message) if self.value(test) == 0 => return Err(message.clone()),
            Action::Assert(..) => {}
        }
        Ok(())
    }
}

#[derive(Clone, Default, PartialEq)]
struct State {
    symbols: HashMap<String, i64>,
    extents: Vec<Range<i64>>,
}

pub fn run(program: &Program) -> Result<Assembly, Errors> {
    let mut state = State {
        extents: vec![0x8000..0x8000; program.sections.len()],
        ..State::default()
    };
    let mut errors = Errors::default();
    for _ in 0..MOST_PASSES {
        let before = state.clone();
        errors = Errors::default();
        let encoded: Vec<Encoded> = (0..program.sections.len())
            .map(|index| encode(program, index, &mut state, &mut errors))
            .collect();
        layout::arrange(program, &mut state.extents, &mut errors);
        if state == before {
            return errors
                .or(())
                .map(|()| Assembly::new(program, &encoded, &state.extents, &state.symbols));
        }
    }
    if let Some(first) = program.sections.first() {
        errors.add(
            &first.place,
            "the addresses never settle: a size depends on itself",
        );
    }
    Err(errors)
}

fn encode(program: &Program, index: usize, state: &mut State, errors: &mut Errors) -> Encoded {
    let section = &program.sections[index];
    let mut start = state.extents[index].start;
    if let Placement::Pinned(address) | Placement::Variables(address) = &section.placement {
        match evaluate(address, 0, &|name| state.symbols.get(name).copied()) {
            Ok(address @ 0..=0xFFFF) => start = address,
            Ok(_) => errors.add(&section.place, "the address is outside 64K"),
            Err(cause) => errors.add(&section.place, cause),
        }
    }
    let is_pinned = |section: &Section| matches!(section.placement, Placement::Pinned(_));
    let all = program.sections.iter().zip(&state.extents).enumerate();
    let near =
        all.filter(|(other, (own, _))| *other == index || is_pinned(section) && is_pinned(own));
    let near: Vec<Range<i64>> = near.map(|(_, (_, extent))| extent.clone()).collect();

    let (mut encoded, mut here) = (Encoded::new(), start);
    for statement in &section.statements {
        let mut emitter = Emitter {
            symbols: &state.symbols,
            near: &near,
            here,
            bytes: Vec::new(),
            fault: None,
        };
        let definition = match &statement.action {
            Action::Label(name) => Some((name, here)),
            Action::Constant(name, value) => emitter.known_value(value).map(|value| (name, value)),
            _ => None,
        };
        if let Err(cause) = emitter.act(&statement.action) {
            emitter.complain(cause);
        }
        match (&section.placement, &statement.action) {
            (_, Action::Constant(..) | Action::Assert(..)) => {}
            (Placement::Variables(_), Action::Label(_) | Action::Space { .. }) => {}
            (Placement::Variables(_) | Placement::Nowhere, _) => {
                emitter.complain("this needs a `section` or a `pin` above it".into());
            }
            _ => {}
        }
        let Emitter { bytes, fault, .. } = emitter;
        if let Some(cause) = fault {
            errors.add(&statement.place, cause);
        }
        if let Some((name, value)) = definition {
            state.symbols.insert(name.clone(), value);
        }
        here += bytes.len() as i64;
        encoded.push(bytes);
    }
    state.extents[index] = start..here;
    encoded
}
