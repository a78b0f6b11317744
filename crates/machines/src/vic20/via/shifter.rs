//! The 6522's shift register. Nothing is wired to CB1, and nothing drives CB2.

pub const HALF_STEPS: u8 = 16;

/// Bits 4 to 2 of the auxiliary control register.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ShiftMode(u8);

impl ShiftMode {
    pub fn of(auxiliary_control: u8) -> Self {
        Self(auxiliary_control >> 2 & 7)
    }

    pub fn is_off(self) -> bool {
        self.0 == 0
    }

    pub fn shifts_out(self) -> bool {
        self.0 >= 4
    }

    pub fn follows_timer(self) -> bool {
        matches!(self.0, 1 | 4 | 5)
    }

    pub fn follows_cycles(self) -> bool {
        matches!(self.0, 2 | 6)
    }

    pub fn is_endless(self) -> bool {
        self.0 == 4
    }
}

#[derive(Clone, Default)]
pub struct Shifter {
    pub bits: u8,
    /// What is left of the byte: 0 while idle.
    pub half_steps_left: u8,
    /// Cycles to let pass before the CPU's clock gets through.
    pub delay: u8,
    pub cb2_is_low: bool,
}

impl Shifter {
    pub fn is_busy(&self) -> bool {
        self.half_steps_left > 0
    }

    /// The register has been read or written.
    pub fn start(&mut self, mode: ShiftMode) {
        if !mode.is_off() && !self.is_busy() {
            (self.half_steps_left, self.delay) = (HALF_STEPS, 1);
        }
    }

    pub fn change_mode(&mut self, old: ShiftMode, new: ShiftMode) {
        if new.follows_cycles() && !old.follows_cycles() {
            self.delay = 3;
        }
    }

    /// Goes on by one cycle, and tells whether that raised the flag.
    pub fn cycle(&mut self, mode: ShiftMode, timer_ticks: bool) -> bool {
        if !self.is_busy() {
            return false;
        }
        if mode.follows_cycles() && self.delay > 0 {
            self.delay -= 1;
            return false;
        }
        (mode.follows_cycles() || mode.follows_timer() && timer_ticks) && self.half_step(mode)
    }

    fn half_step(&mut self, mode: ShiftMode) -> bool {
        match (mode.shifts_out(), self.half_steps_left.is_multiple_of(2)) {
            (true, true) => {
                self.bits = self.bits.rotate_left(1);
                self.cb2_is_low = self.bits & 1 == 0;
            }
            (false, false) => self.bits = self.bits << 1 | 1,
            _ => {}
        }
        self.half_steps_left -= 1;
        if mode.is_endless() && !self.is_busy() {
            self.half_steps_left = HALF_STEPS;
        }
        !self.is_busy()
    }
}
