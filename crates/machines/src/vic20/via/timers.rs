//! The 6522's two timers.

/// Timer 1, which reloads from its latch. It is kept as the moments when it runs out: those of
/// the cycles in which it reads $FFFF.
#[derive(Clone, Default)]
pub struct Timer1 {
    pub latch: u16,
    pub runs_out: u64,
    pub last_ran_out: u64,
    /// It has been started, and may still raise its flag.
    pub armed: bool,
    pub pb7_is_low: bool,
}

impl Timer1 {
    pub fn count(&self, now: u64) -> u16 {
        if now == self.last_ran_out {
            0xFFFF
        } else {
            self.runs_out.wrapping_sub(now + 1) as u16
        }
    }

    fn period(&self) -> u64 {
        u64::from(self.latch) + 2
    }

    pub fn set_latch(&mut self, byte: usize, value: u8, now: u64) {
        let mut bytes = self.latch.to_le_bytes();
        bytes[byte] = value;
        self.latch = u16::from_le_bytes(bytes);
        // The reload is still a cycle away, so it takes the new value.
        if now == self.last_ran_out {
            self.runs_out = now + self.period();
        }
    }

    pub fn start(&mut self, now: u64) {
        (self.runs_out, self.armed, self.pb7_is_low) = (now + self.period(), true, true);
    }

    /// Gives the cycle in which it first raised its flag on the way, if it did.
    #[inline]
    pub fn catch_up(&mut self, now: u64, is_free_running: bool) -> Option<u64> {
        let first = self.runs_out;
        let further_times = now.checked_sub(first)? / self.period();
        self.last_ran_out = first + further_times * self.period();
        self.runs_out = self.last_ran_out + self.period();
        let was_armed = self.armed;
        self.armed &= is_free_running;
        self.pb7_is_low ^= was_armed && (!is_free_running || further_times.is_multiple_of(2));
        was_armed.then_some(first)
    }
}

/// Timer 2, which rolls over, can count pulses in place of cycles, and can clock the shifter.
#[derive(Clone, Default)]
pub struct Timer2 {
    pub low_latch: u8,
    pub count: u16,
    /// It has been started, and has not yet raised its flag.
    pub armed: bool,
    /// It does not step into the next cycle: it has just been loaded, or it counts pulses.
    pub holds: bool,
    /// The low byte has just gone from 0 to $FF.
    pub low_ran_out: bool,
    /// The low byte has just been reloaded, so the shifter's clock ticks next.
    pub reloaded: bool,
}

impl Timer2 {
    pub fn start(&mut self, high: u8) {
        self.count = u16::from_le_bytes([self.low_latch, high]);
        (self.armed, self.holds, self.low_ran_out) = (true, true, false);
    }

    /// Counts down by `steps`, which is not 0. Gives the step that raised the flag, if one did.
    #[inline]
    pub fn count_down(&mut self, steps: u64) -> Option<u64> {
        let to_run_out = u64::from(self.count) + 1;
        self.count = self.count.wrapping_sub(steps as u16);
        self.low_ran_out = self.count as u8 == 0xFF;
        (steps >= to_run_out && std::mem::take(&mut self.armed)).then_some(to_run_out)
    }

    /// Goes on by one cycle, and tells whether that raised the flag.
    pub fn cycle(&mut self, counts_pulses: bool, reloads_low: bool) -> bool {
        let held = std::mem::replace(&mut self.holds, counts_pulses);
        self.reloaded = std::mem::take(&mut self.low_ran_out) && reloads_low;
        if self.reloaded {
            self.count = self.count & 0xFF00 | u16::from(self.low_latch);
        }
        !self.reloaded && !held && self.count_down(1).is_some()
    }
}
