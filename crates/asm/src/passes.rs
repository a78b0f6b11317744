//! Encodes and lays out the program again and again, until no address moves.

use std::collections::HashMap;
use std::ops::Range;

use crate::emitter::Emitter;
use crate::error::{Errors, Outcome};
use crate::expr::evaluate;
use crate::layout;
use crate::output::{Assembly, Encoded};
use crate::parse::{Action, Placement, Program, Section};

const MOST_PASSES: usize = 40;

fn act(action: &Action, out: &mut Emitter) -> Outcome<()> {
    match action {
        Action::Label(_) | Action::Constant(..) => {}
        Action::Bytes(values) => values.iter().for_each(|value| {
            let value = out.value(value);
            out.byte(value);
        }),
        Action::Words(cpu, values) => values.iter().for_each(|value| {
            let value = out.value(value);
            out.word(value, cpu.is_big_endian());
        }),
        Action::Space { count, fill } => {
            let (count, fill) = (out.value(count), out.value(fill));
            let count = out.within(count, 0..0x1_0001, "`ds`").clamp(0, 0x1_0000);
            out.raw(&vec![fill as u8; count as usize]);
        }
        Action::Instruction {
            cpu,
            mnemonic,
            operand,
        } => cpu.encode(mnemonic, operand, out)?,
        Action::Assert(test, message) if out.value(test) == 0 => return Err(message.clone()),
        Action::Pin(Some(address)) if out.value(address) != out.position() => {
            return Err(format!("this entry lies at ${:04X}", out.position()));
        }
        Action::Assert(..) | Action::Pin(_) => {}
    }
    Ok(())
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
        let mut emitter = Emitter::new(&state.symbols, &near, here);
        let definition = match &statement.action {
            Action::Label(name) => Some((name, here)),
            Action::Constant(name, value) => emitter.known_value(value).map(|value| (name, value)),
            _ => None,
        };
        if let Err(cause) = act(&statement.action, &mut emitter) {
            emitter.complain(cause);
        }
        match (&section.placement, &statement.action) {
            (_, Action::Constant(..) | Action::Assert(..)) => {}
            (Placement::Variables(_), Action::Label(_) | Action::Space { .. }) => {}
            (Placement::Variables(_) | Placement::Nowhere, _) => {
                emitter.complain("this needs an `org`, a `pin` or a `section` above it".into());
            }
            _ => {}
        }
        let (bytes, fault) = emitter.finish();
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
