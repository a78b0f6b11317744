//! Assembles a test program, and puts it into a machine's ROM socket.

use std::ops::{Deref, DerefMut};
use std::path::Path;

use typein_asm::{Assembly, Cpu};
use typein_machines::{AnyMachine, Firmware, Machine, Setup, Stop};

pub struct Program {
    pub assembly: Assembly,
    machine: AnyMachine,
}

impl Program {
    pub fn new(source: &str, setup: Setup) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/chips");
        let read = &mut |path: &str| {
            std::fs::read_to_string(folder.join(path)).map_err(|error| error.to_string())
        };
        let assembly =
            typein_asm::assemble(source, read).unwrap_or_else(|errors| panic!("{errors}"));
        let image = &assembly.images[0];
        let firmware = Firmware {
            roms: vec![(image.address, &image.bytes)],
            ..Firmware::default()
        };
        let machine = AnyMachine::new(setup, &firmware);
        Self { assembly, machine }
    }

    pub fn labels(&self) -> impl Iterator<Item = (u16, &str)> {
        let lines = self.assembly.symbols.lines();
        let pairs = lines.filter_map(|line| line.split_once(' '));
        pairs.map(|(address, label)| (u16::from_str_radix(address, 16).unwrap(), label))
    }

    pub fn address(&self, label: &str) -> u16 {
        self.labels().find(|(_, own)| *own == label).unwrap().0
    }

    pub fn set_word(&mut self, label: &str, word: u16) {
        let bytes = match self.assembly.cpu {
            Some(Cpu::M6809) => word.to_be_bytes(),
            _ => word.to_le_bytes(),
        };
        for (address, byte) in (self.address(label)..).zip(bytes) {
            self.poke(address, byte);
        }
    }

    /// Tells the program which of its routines to run.
    pub fn choose(&mut self, scene: &str) {
        self.set_word("SCENE", self.address(scene));
    }

    pub fn run_frames(&mut self, frames: u32) {
        for _ in 0..frames {
            while self.run() != Stop::FrameEnd {}
        }
    }

    /// The rows of a steady picture.
    pub fn picture(&mut self) -> Vec<Vec<u8>> {
        self.bench_mut().picture.set_wanted(true);
        self.run_frames(12);
        let picture = &self.bench().picture;
        let rows = picture.pixels().chunks(picture.size().0);
        rows.map(<[u8]>::to_vec).collect()
    }
}

impl Deref for Program {
    type Target = dyn Machine;

    fn deref(&self) -> &Self::Target {
        &*self.machine
    }
}

impl DerefMut for Program {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.machine
    }
}
