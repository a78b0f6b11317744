//! Four computers as hardware. A machine takes ROM bytes, keys, a tape or a disk and a span of
//! time, and gives pixels, samples and paper. It runs any ROM and never looks at which one it has.
//!
//! This crate is a part of `typein`, and its interface may change with any release.

mod checks;
mod coco;
mod deck;
mod drive;
mod keyboard;
mod memory;
mod picture;
mod printer;
mod short_cuts;
mod speaker;
mod spectrum;
mod stored;
mod stored_bench;
mod traps;
mod vic20;
mod zx81;
mod zx_printer;

use serde::{Deserialize, Serialize};
use typein_cpu::{m6502::M6502, m6809::M6809, z80::Z80};
use typein_model::{LowRam, Model, Ram, Video};

pub use checks::Impossible;
pub use deck::Deck;
pub use drive::Drive;
pub use keyboard::{Joystick, Keys, Layout};
pub use picture::Picture;
pub use printer::{MOST_PAPER_BYTES, Printer};
pub use short_cuts::ShortCuts;
pub use speaker::Speaker;
pub use stored::StoredMachine;
pub use traps::{Stop, Traps};

/// What the front ends need of any of the four.
pub trait Machine: Send {
    /// Runs to the end of the frame, or until a trap springs.
    fn run(&mut self) -> Stop;
    /// The reset button: memory is kept.
    fn reset(&mut self);
    /// What the CPU would read, without side effects.
    fn peek(&self, address: u16) -> u8;
    /// Writes memory in no time. ROM and chips are left alone.
    fn poke(&mut self, address: u16, value: u8);
    /// Writes to a chip as the CPU would: `address` is a port on the Sinclairs.
    fn write_chip(&mut self, address: u16, value: u8);
    /// Sets the keys that are down and the joystick.
    fn set_input(&mut self, keys: Keys, joystick: Joystick);
    /// Sets the Color Computer's left joystick. The other machines have only one.
    fn set_second_joystick(&mut self, _: Joystick) {}
    fn cpu(&mut self) -> Cpu<'_>;
    fn bench(&self) -> &Bench;
    fn bench_mut(&mut self) -> &mut Bench;
}

pub enum Cpu<'a> {
    Z80(&'a mut Z80),
    M6502(&'a mut M6502),
    M6809(&'a mut M6809),
}

/// How a machine is fitted out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub model: Model,
    pub ram: Ram,
    pub video: Video,
    #[serde(default)]
    pub low_ram: LowRam,
}

impl Setup {
    /// A machine as it is when nothing asks for another.
    pub fn usual(model: Model) -> Self {
        Self {
            model,
            ram: model.usual_ram(),
            video: Video::of(model)[0],
            low_ram: LowRam::None,
        }
    }
}

/// The chips that hold code or shapes.
#[derive(Default)]
pub struct Firmware<'a> {
    /// Each ROM with its address.
    pub roms: Vec<(u16, &'a [u8])>,
    /// A cartridge's ROMs, likewise.
    pub cartridge: Vec<(u16, &'a [u8])>,
    /// The font inside the CoCo's video chip: 64 glyphs of 12 rows.
    pub video_font: &'a [u8],
}

/// The clock and all that is plugged in, which is the same for every machine.
pub struct Bench {
    /// Ticks since power-on.
    pub now: u64,
    pub ticks_per_second: u32,
    pub ticks_per_frame: u32,
    /// Frames completed since power-on.
    pub frames: u64,
    pub deck: Deck,
    pub printer: Printer,
    /// Only the VIC-20 has a port for it.
    pub drive: Drive,
    pub picture: Picture,
    pub speaker: Speaker,
    pub traps: Traps,
    pub short_cuts: ShortCuts,
}

impl Bench {
    fn new(ticks_per_second: u32, ticks_per_frame: u32) -> Self {
        Self {
            now: 0,
            ticks_per_second,
            ticks_per_frame,
            frames: 0,
            deck: Deck::new(ticks_per_second),
            printer: Printer::default(),
            drive: Drive::default(),
            picture: Picture::default(),
            speaker: Speaker::default(),
            traps: Traps::default(),
            short_cuts: ShortCuts::default(),
        }
    }

    fn frame_start(&self) -> u64 {
        self.frames * u64::from(self.ticks_per_frame)
    }

    fn frame_end(&self) -> u64 {
        self.frame_start() + u64::from(self.ticks_per_frame)
    }

    fn end_frame(&mut self) -> Stop {
        self.frames += 1;
        self.deck.advance(self.now);
        self.drive.end_frame();
        self.speaker.end_frame(self.now, self.ticks_per_second);
        Stop::FrameEnd
    }

    /// Takes over from another bench what a saved state leaves out.
    pub fn take_over(&mut self, other: &mut Self) {
        self.picture = std::mem::take(&mut other.picture);
        self.speaker = std::mem::take(&mut other.speaker);
        self.speaker.skip_to(self.now);
        self.printer = std::mem::take(&mut other.printer);
        self.short_cuts.are_allowed = other.short_cuts.are_allowed;
        self.deck.take_over(&mut other.deck);
    }

    pub fn frames_per_second(&self) -> f64 {
        f64::from(self.ticks_per_second) / f64::from(self.ticks_per_frame)
    }
}

/// Any of the four. It dereferences to [`Machine`].
pub struct AnyMachine(Kind);

enum Kind {
    Zx81(Box<zx81::Zx81>),
    Spectrum(Box<spectrum::Spectrum>),
    Coco(Box<coco::Coco>),
    Vic20(Box<vic20::Vic20>),
}

impl AnyMachine {
    /// A machine at the moment of power-on.
    pub fn new(setup: Setup, firmware: &Firmware) -> Self {
        Self(match setup.model {
            Model::Zx81 => Kind::Zx81(zx81::Zx81::new(setup, firmware).into()),
            Model::Spectrum => Kind::Spectrum(spectrum::Spectrum::new(firmware).into()),
            Model::Coco => Kind::Coco(coco::Coco::new(setup, firmware).into()),
            Model::Vic20 => Kind::Vic20(vic20::Vic20::new(setup, firmware).into()),
        })
    }
}

impl std::ops::Deref for AnyMachine {
    type Target = dyn Machine;

    fn deref(&self) -> &Self::Target {
        match &self.0 {
            Kind::Zx81(machine) => &**machine,
            Kind::Spectrum(machine) => &**machine,
            Kind::Coco(machine) => &**machine,
            Kind::Vic20(machine) => &**machine,
        }
    }
}

impl std::ops::DerefMut for AnyMachine {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match &mut self.0 {
            Kind::Zx81(machine) => &mut **machine,
            Kind::Spectrum(machine) => &mut **machine,
            Kind::Coco(machine) => &mut **machine,
            Kind::Vic20(machine) => &mut **machine,
        }
    }
}
