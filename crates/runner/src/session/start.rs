//! Boots a machine, puts a program into it and starts it.

use typein_machines::{AnyMachine, Setup};
use typein_media::{File, Image, Kind, Tape};
use typein_model::Video;

use super::state::{Job, Session};
use crate::boots::Boots;
use crate::error::{Error, Result};
use crate::firmware::{firmware, symbols};
use crate::interpreter::Interpreter;
use crate::load::{Content, Loaded};
use crate::options::Options;
use crate::plan::Step;

const MOST_BOOT_FRAMES: u32 = 600;

impl Session {
    /// A machine that has just been switched on. As frames go by it boots, loads, and stops being
    /// [starting](Self::is_starting) when the program's first line is about to run.
    pub fn start(loaded: &Loaded, options: &Options) -> Result<Self> {
        if let Some(need) = loaded.refusal() {
            return Err(loaded.fault(need));
        }
        let mut session = match &loaded.content {
            Content::Snapshot(bytes) => {
                Self::from_snapshot(bytes).map_err(|error| loaded.fault(error))?
            }
            _ => Self::power_on(loaded, options)?,
        };
        let mut jobs = Vec::new();
        match &loaded.content {
            Content::Snapshot(_) if session.cassette.loading.is_some() => {
                jobs.push(Job::Load { idle_frames: 0 });
            }
            Content::Snapshot(_) | Content::Image(Image::Cartridge(..)) => {}
            Content::Image(Image::Snapshot(snapshot)) => {
                let symbols = symbols(loaded.model, session.machine());
                let notice = session
                    .system()
                    .resume(session.machine_mut(), snapshot, &symbols);
                session.notices.extend(notice);
            }
            _ => {
                session.cassette.seed = options.seed;
                jobs = session.boot(loaded.clone(), options.boots.clone());
            }
        }
        session.set_artefacts(options.artefacts.unwrap_or_default());
        session.input.swaps_joysticks = options.swaps_joysticks && loaded.model.has_two_joysticks();
        session.plug_in(loaded, options)?;
        session.cassette.is_slow = options.slow_tape;
        if options.records_tape {
            session.machine.bench_mut().deck.enable_recording();
        }
        session.is_starting = true;
        session.starting_file.clone_from(&loaded.file);
        jobs.push(Job::then(|session| {
            session.is_starting = false;
            session.interpreter.on_start(session.frames());
            Ok(Vec::new())
        }));
        session.queue(jobs);
        Ok(session)
    }

    /// For a host that may block: a machine whose program's first line is about to run.
    pub fn started(loaded: &Loaded, options: &Options) -> Result<Self> {
        let mut session = Self::start(loaded, options)?;
        session.finish()?;
        Ok(session)
    }

    fn power_on(loaded: &Loaded, options: &Options) -> Result<Self> {
        let model = loaded.model;
        let standards = Video::of(model);
        let video = options.video.unwrap_or(standards[0]);
        if !standards.contains(&video) {
            let cause = format!("the {model} is modelled with one television standard only");
            return Err(Error::new(cause));
        }
        let setup = Setup {
            model,
            ram: loaded.ram(options.ram)?,
            video,
            low_ram: loaded.low_ram(options.low_ram)?,
        };
        let mut firmware = firmware(model, video, &options.roms)?;
        if let Content::Image(Image::Cartridge(_, segments)) = &loaded.content {
            let chips = segments
                .iter()
                .map(|(address, bytes)| (*address, bytes.as_slice()));
            firmware.cartridge.extend(chips);
        }
        Ok(Self::of(AnyMachine::new(setup, &firmware), setup))
    }

    fn boot(&mut self, loaded: Loaded, boots: Option<Boots>) -> Vec<Job> {
        let earlier = boots.as_ref().and_then(|boots| boots.find(self.setup));
        if let Some(booted) = &earlier {
            self.become_machine(booted);
        }
        let is_prompt = matches!(loaded.content, Content::Prompt);
        let at_prompt = move |session: &mut Self| {
            if !session.system().has_booted(session.machine()) && !is_prompt {
                return Err(Error::new(
                    "the ROM shows no prompt, so nothing can be loaded",
                ));
            }
            if let Some(boots) = boots.filter(|_| earlier.is_none()) {
                boots.keep(session.setup, session.machine.store());
            }
            // Whichever way the machine came here, the same is known of it.
            session.interpreter = Interpreter::new(session.system());
            session.interpreter.on_frame(&mut *session.machine);
            Ok(Job::all([
                Step::Frames(session.system().facts().boot_rest),
                Step::Seed,
            ]))
        };
        let frames_left = if self.frames() == 0 {
            MOST_BOOT_FRAMES
        } else {
            0
        };
        vec![
            Job::Boot { frames_left },
            Job::then(at_prompt),
            Job::then(move |session| session.load(&loaded)),
        ]
    }

    fn load(&mut self, loaded: &Loaded) -> Result<Vec<Job>> {
        let system = self.system();
        match &loaded.content {
            Content::Listing(prepared) => {
                system.start_listing(prepared, self.setup.ram).map(Job::all)
            }
            Content::Image(Image::Tape(tape)) => self.start_tape(tape, loaded.files().first()),
            Content::Image(Image::Binary { segments, start }) => {
                let write =
                    |(address, bytes): &(u16, Vec<u8>)| Step::write(*address, bytes.clone());
                let mut plan = Vec::from_iter(segments.iter().map(write));
                plan.extend(system.execute(Some(*start))?);
                Ok(Job::all(plan))
            }
            _ => Ok(Vec::new()),
        }
    }

    fn start_tape(&mut self, tape: &Tape, first: Option<&File>) -> Result<Vec<Job>> {
        let system = self.system();
        let needs_signal = self.cassette.is_slow || tape.has_custom_signal();
        if let Some(file) = first.filter(|file| !needs_signal && system.goes_straight_in(file)) {
            if tape.blocks.len() > file.last_block + 1 {
                self.insert_tape(tape, Some(file.last_block))?;
            }
            return system.start_file(file.clone()).map(Job::all);
        }
        self.insert_tape(tape, None)?;
        if first.is_some_and(|file| file.kind == Kind::Data) {
            return Ok(Vec::new());
        }
        let (plan, after) = system.load(first)?;
        self.cassette.loading = Some(after);
        let mut jobs = Job::all(plan);
        jobs.push(Job::Load { idle_frames: 0 });
        Ok(jobs)
    }

    pub(super) fn plant_seed(&mut self) {
        if let Some(seed) = self.cassette.seed {
            self.system()
                .seed(self.machine_mut(), &mut fastrand::Rng::with_seed(seed));
        }
    }

    /// Presses the reset button.
    pub fn reset(&mut self) {
        self.machine.reset();
        self.interpreter = Interpreter::new(self.system());
        self.cancel();
    }
}
