//! A machine at its prompt, and a slow typist.

use typein_machines::{AnyMachine, Firmware, Joystick, Keys, Layout, Setup, Stop};
use typein_media::{Disk, DiskFile, FileType};
use typein_model::Model;

pub struct Rig {
    pub setup: Setup,
    pub machine: AnyMachine,
}

pub fn file(name: &str, file_type: FileType, bytes: &[u8]) -> DiskFile {
    DiskFile {
        name: name.into(),
        file_type,
        bytes: bytes.into(),
    }
}

impl Rig {
    pub fn new(model: Model) -> Self {
        let rom = |name| typein_roms::named(name).unwrap().bytes;
        let roms = match model {
            Model::Zx81 => vec![(0, rom("zx81"))],
            Model::Spectrum => vec![(0, rom("spectrum"))],
            Model::Coco => vec![(0x8000, rom("coco-extended")), (0xA000, rom("coco-basic"))],
            Model::Vic20 => vec![
                (0x8000, rom("vic20-characters")),
                (0xC000, rom("vic20-basic")),
                (0xE000, rom("vic20-kernal")),
            ],
        };
        let setup = Setup::usual(model);
        let firmware = Firmware {
            roms,
            ..Firmware::default()
        };
        let mut rig = Self {
            setup,
            machine: AnyMachine::new(setup, &firmware),
        };
        rig.run(150);
        rig
    }

    pub fn with_printer(model: Model) -> Self {
        let mut rig = Self::new(model);
        rig.machine.bench_mut().printer.is_connected = true;
        rig
    }

    pub fn insert(&mut self, files: Vec<DiskFile>) {
        let disk = Disk {
            files,
            ..Disk::blank(Model::Vic20, "test")
        };
        self.machine.bench_mut().drive.insert(&disk);
    }

    pub fn run(&mut self, frames: u32) {
        for _ in 0..frames {
            while self.machine.run() != Stop::FrameEnd {}
        }
    }

    /// Types a line, and runs on for `frames` after pressing ENTER.
    pub fn enter(&mut self, line: &str, frames: u32) {
        let layout = Layout::of(self.setup.model);
        let strokes = |character| layout.strokes(character).unwrap();
        for keys in line.chars().chain(['\n']).flat_map(strokes) {
            self.run(8);
            self.machine.set_input(keys, Joystick::default());
            self.run(4);
            self.machine.set_input(Keys::NONE, Joystick::default());
        }
        self.run(frames);
    }

    pub fn paper(&self) -> &[u8] {
        &self.machine.bench().printer.paper
    }

    /// Enters a line on a VIC-20, with file 4 open on the printer, and gives what it has printed.
    pub fn printed_by(&mut self, line: &str) -> String {
        self.machine.bench_mut().printer.paper.clear();
        self.enter(&format!("close4:open4,4:{line}"), 120);
        String::from_utf8_lossy(self.paper()).into()
    }
}
