//! Keeps a session's present moment, in a file or for rewinding, and goes back to it.

use std::sync::Arc;

use typein_machines::{AnyMachine, StoredMachine};

use super::state::Session;
use crate::error::Result;
use crate::interpreter::Interpreter;
use crate::snapshot::{self, Contents};

/// A moment that a session can go back to. It leaves out the tape, so it is quick to make.
pub struct Checkpoint {
    machine: StoredMachine,
    paper_bytes: usize,
}

impl Checkpoint {
    pub fn size(&self) -> usize {
        self.machine.size()
    }
}

impl Session {
    /// The bytes of a `.typein` file.
    pub fn snapshot(&self) -> Vec<u8> {
        snapshot::write(&Contents {
            setup: self.setup,
            computer: self.machine.store(),
            cassette: &self.cassette,
            tape: &**self.machine.bench().deck.tape(),
            paper: self.machine.bench().printer.paper.clone().into(),
        })
    }

    pub(super) fn from_snapshot(bytes: &[u8]) -> Result<Self> {
        let contents = snapshot::read(bytes)?;
        let mut machine = AnyMachine::restore(contents.setup, &contents.computer)
            .map_err(|error| snapshot::damaged(&error))?;
        machine.bench_mut().deck.insert(Arc::new(contents.tape));
        machine.bench_mut().printer.paper = contents.paper.into_vec();
        Ok(Self {
            cassette: contents.cassette,
            ..Self::of(machine, contents.setup)
        })
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            machine: self.machine.store(),
            paper_bytes: self.machine.bench().printer.paper.len(),
        }
    }

    /// Goes back to a checkpoint of this session, and drops the keys that are still to be typed.
    /// Picture, sound, held keys and breakpoints stay as they are set now.
    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        self.become_machine(&checkpoint.machine);
        self.machine
            .bench_mut()
            .printer
            .paper
            .truncate(checkpoint.paper_bytes);
        self.interpreter = Interpreter::new(self.system());
        self.interpreter.on_frame(&mut *self.machine);
        self.input.lifted_at = 0;
        self.cancel();
    }

    /// Takes on a state that a machine with this setup has had.
    pub(super) fn become_machine(&mut self, stored: &StoredMachine) {
        let mut machine = AnyMachine::restore(self.setup, stored)
            .expect("a machine can take on a state that it has had");
        machine.bench_mut().take_over(self.machine.bench_mut());
        self.machine = machine;
        self.traps.clear();
        self.give_input();
        self.arm_traps();
    }
}
