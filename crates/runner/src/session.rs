//! A running machine, and what can be asked of it.

use typein_basic::Program;
use typein_machines::{AnyMachine, Cpu, Joystick, Keys, Layout, Machine, Setup, Stop};
use typein_media::Tape;
use typein_model::Model;

use crate::cassette::Cassette;
use crate::system::{MemoryAccess, System, system};
use crate::{Report, Screen, Tracer};

/// Why [`Session::advance`] has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    FrameEnd,
    /// This BASIC line is about to run. It is told only while lines are traced.
    Line(u16),
    Breakpoint(u16),
    /// The one instruction that was asked for has run.
    Step,
}

type FrameHook = Box<dyn FnMut(&mut dyn Machine) + Send>;

pub struct Session {
    pub(crate) computer: AnyMachine,
    pub(crate) setup: Setup,
    pub(crate) cassette: Cassette,
    pub(crate) tracer: Option<Tracer>,
    pub(crate) breakpoints: Vec<u16>,
    pub(crate) keys: Keys,
    pub(crate) joystick: Joystick,
    /// Is called at the end of each frame, also of those that typing takes.
    pub(crate) on_frame: Option<FrameHook>,
}

impl Session {
    pub(crate) fn of(computer: AnyMachine, setup: Setup) -> Self {
        let (cassette, tracer, breakpoints, keys, joystick) = Default::default();
        Self {
            computer,
            setup,
            cassette,
            tracer,
            breakpoints,
            keys,
            joystick,
            on_frame: None,
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn model(&self) -> Model {
        self.setup.model
    }

    pub fn layout(&self) -> &'static Layout {
        Layout::of(self.model())
    }

    pub fn machine(&self) -> &dyn Machine {
        &*self.computer
    }

    pub fn machine_mut(&mut self) -> &mut dyn Machine {
        &mut *self.computer
    }

    pub(crate) fn system(&self) -> &'static dyn System {
        system(self.model())
    }

    /// Runs until the frame ends or something else happens.
    pub fn advance(&mut self) -> Event {
        loop {
            match self.computer.run() {
                Stop::FrameEnd => {
                    self.tend_tape();
                    if let Some(on_frame) = &mut self.on_frame {
                        on_frame(&mut *self.computer);
                    }
                    return Event::FrameEnd;
                }
                Stop::Step => return Event::Step,
                Stop::Breakpoint(address) if self.breakpoints.contains(&address) => {
                    return Event::Breakpoint(address);
                }
                Stop::Breakpoint(_) => self.load_block_at_once(),
                Stop::Watch => {
                    if let Some(line) = self.trace_line() {
                        return Event::Line(line);
                    }
                }
            }
        }
    }

    pub fn run_frames(&mut self, frames: u32) {
        for _ in 0..frames {
            while self.advance() != Event::FrameEnd {}
        }
    }

    /// Runs until `done`, which is asked between frames, or for `frames` at most. Tells which.
    pub fn run_until(&mut self, frames: u32, mut done: impl FnMut(&mut Self) -> bool) -> bool {
        (0..=frames).any(|frame| {
            self.run_frames(frame.min(1));
            done(self)
        })
    }

    pub fn frames_in(&self, seconds: u32) -> u32 {
        (self.computer.bench().frames_per_second() * f64::from(seconds)).round() as u32
    }

    /// Stops the CPU at these addresses.
    pub fn set_breakpoints(&mut self, addresses: impl IntoIterator<Item = u16>) {
        self.breakpoints = addresses.into_iter().collect();
        self.arm_traps();
    }

    pub(crate) fn arm_traps(&mut self) {
        let addresses: Vec<u16> = self
            .breakpoints
            .iter()
            .copied()
            .chain(self.loader_trap())
            .collect();
        let watched = self
            .tracer
            .is_some()
            .then(|| self.system().facts().current_line);
        let traps = &mut self.computer.bench_mut().traps;
        traps.set_breakpoints(addresses);
        traps.watch(watched);
    }

    pub fn set_keys(&mut self, keys: Keys) {
        self.keys = keys;
        self.computer.set_input(keys, self.joystick);
    }

    pub fn set_joystick(&mut self, joystick: Joystick) {
        self.joystick = joystick;
        self.computer.set_input(self.keys, joystick);
    }

    pub fn pc(&mut self) -> u16 {
        match self.computer.cpu() {
            Cpu::Z80(cpu) => cpu.pc(),
            Cpu::M6502(cpu) => cpu.pc,
            Cpu::M6809(cpu) => cpu.pc(),
        }
    }

    pub fn screen(&self) -> Screen {
        Screen::new(
            (0..self.system().facts().rows)
                .map(|row| self.system().row(self.machine(), row))
                .collect(),
        )
    }

    /// BASIC's report, while it has stopped and waits for a command.
    pub fn report(&self) -> Option<Report> {
        self.system().report(self.machine())
    }

    /// The number of the line that is running, or that ran last.
    pub fn current_line(&self) -> u16 {
        let facts = self.system().facts();
        if facts.is_big_endian {
            self.computer.big_word(facts.current_line)
        } else {
            self.computer.word(facts.current_line)
        }
    }

    /// The program in memory, as far as its lines are whole.
    pub fn program(&self) -> Program {
        let (model, bytes) = (
            self.model(),
            self.computer.bytes(self.system().program(self.machine())),
        );
        let read = Program::from_bytes(model, &bytes)
            .or_else(|damage| Program::from_bytes(model, &bytes[..damage]));
        read.map_or(
            Program {
                model,
                lines: Vec::new(),
            },
            |(program, _)| program,
        )
    }

    /// The program in memory, on a tape.
    pub fn program_tape(&self, name: &str) -> Tape {
        crate::load::tape_of(&self.program(), name, self.setup.ram)
    }
}
