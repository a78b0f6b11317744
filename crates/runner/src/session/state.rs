//! What a session is made of, and what can be asked of it without letting time pass.

use std::collections::VecDeque;
use std::sync::Arc;

use typein_basic::Program;
use typein_machines::{AnyMachine, Joystick, Keys, Layout, Machine, Setup};
use typein_media::Tape;
use typein_model::Model;

use crate::cassette::Cassette;
use crate::error::{Error, Result};
use crate::interpreter::{Interpreter, Scene};
use crate::load::Shelf;
use crate::notice::Notice;
use crate::plan::{Plan, Step};
use crate::processor;
use crate::rom_guard::RomGuard;
use crate::screen::Screen;
use crate::system::{Editor, KeyTrap, Report, System, system};
use crate::taps::Taps;
use crate::tracer::Tracer;

/// A machine in use.
pub struct Session {
    pub(super) machine: AnyMachine,
    pub(super) setup: Setup,
    pub(super) cassette: Cassette,
    pub(super) interpreter: Interpreter,
    pub(super) tracer: Option<Tracer>,
    pub(super) breakpoints: Vec<u16>,
    /// Every address at which the CPU is stopped, and why.
    pub(super) traps: Vec<(u16, Purpose)>,
    /// The work in hand, which moves on as frames go by.
    pub(super) agenda: VecDeque<Job>,
    pub(super) is_starting: bool,
    /// For a message about the start.
    pub(super) starting_file: String,
    pub(super) failure: Option<Error>,
    pub(super) notices: Vec<Notice>,
    pub(super) input: Input,
    pub(super) taps: Taps,
    pub(super) rom_guard: RomGuard,
    pub(super) devices: Devices,
}

/// What the session knows of the things plugged in, beyond the machine's own state.
#[derive(Default)]
pub(super) struct Devices {
    pub keeps_paper: bool,
    pub has_told_of_paper: bool,
    pub shelf: Option<Arc<dyn Shelf>>,
    /// With no disk, the drive reads the files beside the program.
    pub is_shelf_in_drive: bool,
    /// It goes into the deck when the tape there has nothing more.
    pub next_tape: Option<Tape>,
    /// How long the machine has been listening to a tape that has nothing more.
    pub frames_unanswered: u32,
    /// The LOAD that was last looked for: how many lines had begun, and its name.
    pub answered: Option<(u64, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// The user has asked to stop here.
    Breakpoint,
    /// The work in hand goes on from here.
    Arrival,
    /// The ROM wants a block of the tape.
    TapeBlock,
    /// BASIC calls a routine that the program has named.
    Call,
    /// A tap may be about to be read.
    Tap(&'static KeyTrap),
}

type Continuation = Box<dyn FnOnce(&mut Session) -> Result<Vec<Job>> + Send>;

pub(super) enum Job {
    Step(Step),
    /// Waits until the ROM shows its first prompt.
    Boot {
        frames_left: u32,
    },
    /// Waits until a tape has started its program, or has stood still for this long.
    Load {
        idle_frames: u32,
    },
    /// Waits until the machine will take these keys.
    AwaitTurn {
        keys: Keys,
        frames_waited: u32,
    },
    /// Waits until every tap is over.
    AwaitTaps,
    /// Gives the jobs that come next.
    Then(Continuation),
}

impl Job {
    pub fn then(next: impl FnOnce(&mut Session) -> Result<Vec<Job>> + Send + 'static) -> Self {
        Self::Then(Box::new(next))
    }

    pub fn all(plan: impl Into<Plan>) -> Vec<Self> {
        plan.into().into_iter().map(Self::Step).collect()
    }
}

/// All that presses the keys and moves the joystick, apart from taps.
#[derive(Default)]
pub(super) struct Input {
    pub held: Keys,
    /// Down for the work in hand.
    pub typed: Keys,
    /// The user's, and a second player's.
    pub joysticks: [Joystick; 2],
    pub swaps_joysticks: bool,
    /// What the machine has been given last.
    pub given: Keys,
    /// The keys that went up last, and in which frame.
    pub lifted: Keys,
    pub lifted_at: u64,
    /// How many keys and lines have had their turn.
    pub turns: u64,
}

impl Session {
    pub(super) fn of(machine: AnyMachine, setup: Setup) -> Self {
        Self {
            machine,
            setup,
            cassette: Cassette::default(),
            interpreter: Interpreter::new(system(setup.model)),
            tracer: None,
            breakpoints: Vec::new(),
            traps: Vec::new(),
            agenda: VecDeque::new(),
            is_starting: false,
            starting_file: String::new(),
            failure: None,
            notices: Vec::new(),
            input: Input::default(),
            taps: Taps::new(system(setup.model)),
            rom_guard: RomGuard::new(system(setup.model)),
            devices: Devices::default(),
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
        &*self.machine
    }

    pub fn machine_mut(&mut self) -> &mut dyn Machine {
        &mut *self.machine
    }

    pub(crate) fn system(&self) -> &'static dyn System {
        system(self.model())
    }

    pub(crate) fn scene(&mut self) -> Scene<'_> {
        self.interpreter.scene(&*self.machine)
    }

    /// The frames since power-on.
    pub fn frames(&self) -> u64 {
        self.machine.bench().frames
    }

    pub fn frames_in(&self, seconds: u32) -> u32 {
        (self.machine.bench().frames_per_second() * f64::from(seconds)).round() as u32
    }

    pub fn pc(&mut self) -> u16 {
        processor::pc(self.machine_mut())
    }

    /// Whether it is still booting, or loading its program.
    pub fn is_starting(&self) -> bool {
        self.is_starting
    }

    /// Whether all that is left of starting is to wait for a tape.
    pub fn is_loading_tape(&self) -> bool {
        matches!(self.agenda.front(), Some(Job::Load { .. }))
    }

    /// Whether it is starting, or has keys or lines still to type.
    pub fn is_busy(&self) -> bool {
        !self.agenda.is_empty() || !self.taps.is_empty()
    }

    /// Why the work in hand was given up, once.
    pub fn take_failure(&mut self) -> Option<Error> {
        self.failure.take()
    }

    /// What there has been to tell the user since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// What the ROM is waiting for the user to type, as of the last frame.
    pub fn editor(&self) -> Option<Editor> {
        self.interpreter.editor()
    }

    pub(crate) fn is_editor_ready(&self) -> bool {
        self.interpreter.is_editor_ready(self.machine())
    }

    /// Whether machine code has taken over from BASIC, so that keys are best given as they are.
    pub fn runs_machine_code(&mut self) -> bool {
        self.interpreter.runs_machine_code(&*self.machine)
    }

    pub fn screen(&self) -> Screen {
        let system = self.system();
        Screen::new(
            (0..system.facts().rows)
                .map(|row| system.row(self.machine(), row))
                .collect(),
        )
    }

    /// BASIC's report, while it has stopped and waits for a command.
    pub fn report(&self) -> Option<Report> {
        self.system().report(self.machine())
    }

    /// The number of the line that is running, or that ran last.
    pub fn current_line(&self) -> u16 {
        self.system().current_line(self.machine())
    }

    /// The program in memory, as far as its lines are whole.
    pub fn program(&self) -> Program {
        self.system().read_program(self.machine())
    }

    /// The program in memory, on a tape.
    pub fn program_tape(&self, name: &str) -> Tape {
        let file = self.system().file_of(&self.program(), name, self.setup.ram);
        Tape::of_files(self.model(), &[file])
    }

    pub fn tracer(&self) -> Option<&Tracer> {
        self.tracer.as_ref()
    }

    /// Gives the machine all the keys that are down.
    pub(super) fn give_input(&mut self) {
        let keys = self.input.held | self.input.typed | self.taps.keys();
        let lifted = self.input.given.without(keys);
        if lifted != Keys::NONE {
            self.input.lifted = lifted;
            self.input.lifted_at = self.frames();
        }
        self.input.given = keys;
        let first = usize::from(self.input.swaps_joysticks);
        self.machine.set_input(keys, self.input.joysticks[first]);
        self.machine
            .set_second_joystick(self.input.joysticks[1 - first]);
    }

    /// Sets the traps that the user, the work in hand, the tape and the taps need now.
    pub(super) fn arm_traps(&mut self) {
        let facts = self.system().facts();
        let arrival = match self.agenda.front() {
            Some(Job::Step(Step::RunTo { address, .. })) => Some(*address),
            _ => None,
        };

        let mut traps = Vec::new();
        traps.extend(arrival.map(|address| (address, Purpose::Arrival)));
        traps.extend(
            self.taps
                .traps()
                .iter()
                .map(|(address, trap)| (*address, Purpose::Tap(trap))),
        );
        traps.extend(
            facts
                .block_loader
                .map(|address| (address, Purpose::TapeBlock)),
        );
        traps.extend(
            self.rom_guard
                .caller()
                .map(|address| (address, Purpose::Call)),
        );
        traps.extend(
            self.breakpoints
                .iter()
                .map(|address| (*address, Purpose::Breakpoint)),
        );

        let armed = &mut self.machine.bench_mut().traps;
        armed.watch(Some(facts.current_line));
        self.rom_guard.arm(armed);
        if traps != self.traps {
            armed.set_breakpoints(traps.iter().map(|(address, _)| *address));
            self.traps = traps;
        }
    }
}
