//! Lets time pass, and hands each thing that happens to whoever is waiting for it.

use typein_machines::Stop;

use super::state::{Purpose, Session};
use crate::error::Result;
use crate::tracer::Tracer;

/// Why [`Session::advance`] has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    FrameEnd,
    /// The program has been started, in the middle of a frame, and is about to begin.
    Started,
    /// This BASIC line is about to run. It is told only while lines are traced.
    Line(u16),
    Breakpoint(u16),
    /// The one instruction that was asked for has run.
    Step,
}

impl Session {
    /// Runs until the frame ends or something else happens.
    pub fn advance(&mut self) -> Event {
        let was_starting = self.is_starting;
        loop {
            let event = match self.machine.run() {
                Stop::FrameEnd => self.on_frame(),
                Stop::Step => Some(Event::Step),
                Stop::Breakpoint(address) => self.on_trap(address),
                Stop::Watch => self.on_line(),
                Stop::Trespass(address) => {
                    let notice = self.rom_guard.on_trespass(address, &mut *self.machine);
                    self.notices.extend(notice);
                    None
                }
            };
            let has_started = was_starting && !self.is_starting;
            if let Some(event) = event.or(has_started.then_some(Event::Started)) {
                return event;
            }
        }
    }

    fn on_frame(&mut self) -> Option<Event> {
        let system = self.system();
        self.interpreter.on_frame(&mut *self.machine);
        self.cassette
            .listen(system, self.machine.bench_mut(), false);
        let may_press = self.may_tap();
        let notice = self
            .taps
            .on_frame(&mut *self.machine, &mut self.interpreter, may_press);
        self.notices.extend(notice);
        self.notices
            .extend(self.rom_guard.on_frame(&mut *self.machine));
        self.tend_devices();
        self.count_frame();
        self.work();
        Some(Event::FrameEnd)
    }

    fn on_line(&mut self) -> Option<Event> {
        let line = self.interpreter.on_line(&*self.machine)?;
        if !self.taps.is_empty() {
            self.taps.on_line(&mut *self.machine, &mut self.interpreter);
            self.give_input();
        }
        if !self.agenda.is_empty() {
            self.reach_line();
        }
        let now = self.machine.bench().now;
        self.tracer.as_mut()?.enter(line, now);
        Some(Event::Line(line))
    }

    fn on_trap(&mut self, address: u16) -> Option<Event> {
        let mut event = None;
        for (_, purpose) in self
            .traps
            .clone()
            .into_iter()
            .filter(|trap| trap.0 == address)
        {
            match purpose {
                Purpose::Breakpoint => event = Some(Event::Breakpoint(address)),
                Purpose::Arrival => self.finish_job(),
                Purpose::TapeBlock => self.load_block_at_once(),
                Purpose::Call => self
                    .notices
                    .extend(self.rom_guard.on_call(&mut *self.machine)),
                Purpose::Tap(trap) => {
                    self.taps
                        .on_trap(trap, &mut *self.machine, &mut self.interpreter);
                    self.give_input();
                }
            }
        }
        event
    }

    pub fn run_frames(&mut self, frames: u32) {
        for _ in 0..frames {
            while self.advance() != Event::FrameEnd {}
        }
    }

    /// For a host that may block: runs until the start or the typing in hand is over.
    pub fn finish(&mut self) -> Result<()> {
        while self.has_jobs() {
            self.advance();
        }
        self.take_failure().map_or(Ok(()), Err)
    }

    /// Stops the CPU at these addresses.
    pub fn set_breakpoints(&mut self, addresses: impl IntoIterator<Item = u16>) {
        self.breakpoints = addresses.into_iter().collect();
        self.arm_traps();
    }

    /// From now on lines are traced, the one that is about to run included.
    pub fn start_tracing(&mut self) {
        if self.tracer.is_some() {
            return;
        }
        let mut tracer = Tracer::default();
        if !self.is_starting && self.scene().line().is_some() {
            tracer.enter(self.current_line(), self.machine.bench().now);
        }
        self.tracer = Some(tracer);
    }

    pub fn stop_tracing(&mut self) {
        self.tracer = None;
    }
}
