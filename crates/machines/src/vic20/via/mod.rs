//! The 6522 interface adapter: ports, both timers, the shift register, CA1, and CA2 and CB2 as
//! outputs. It stands still until it is asked to catch up.

mod shifter;
mod stored;
mod timers;

use shifter::{ShiftMode, Shifter};
use timers::{Timer1, Timer2};

pub use stored::StoredVia;

// The interrupt flags.
const CA1: u8 = 0x02;
const SHIFTED: u8 = 0x04;
const TIMER_2: u8 = 0x20;
const TIMER_1: u8 = 0x40;

// The auxiliary control register.
const COUNTS_PULSES: u8 = 0x20;
const FREE_RUNNING: u8 = 0x40;
const DRIVES_PB7: u8 = 0x80;

const PB6: u8 = 0x40;
const PB7: u8 = 0x80;

#[derive(Clone, Default)]
pub struct Via {
    /// The cycle that it has caught up with.
    now: u64,
    /// Ports B and A, then their directions.
    ports: [u8; 4],
    timer_1: Timer1,
    timer_2: Timer2,
    shifter: Shifter,
    auxiliary_control: u8,
    peripheral_control: u8,
    flags: u8,
    enabled: u8,
    ca1_low: bool,
    /// The first cycle of the latest interrupt request, and the cycle in which one was withdrawn.
    requested_at: u64,
    withdrawn_at: u64,
    /// A request has begun, and `take_new_request` has not yet told of it.
    has_new_request: bool,
}

impl Via {
    pub fn reset(&mut self, now: u64) {
        self.catch_up(now);
        *self = Self {
            now,
            timer_1: Timer1 {
                armed: false,
                pb7_is_low: false,
                ..self.timer_1
            },
            timer_2: Timer2 {
                armed: false,
                ..self.timer_2
            },
            ca1_low: self.ca1_low,
            ..Self::default()
        };
    }

    /// The pins, with inputs pulled high.
    pub fn port_a(&self) -> u8 {
        self.ports[1] | !self.ports[3]
    }

    pub fn driven_high_on_a(&self) -> u8 {
        self.ports[1] & self.ports[3]
    }

    pub fn port_b(&self) -> u8 {
        self.with_pb7(self.ports[0] | !self.ports[2])
    }

    fn with_pb7(&self, pins: u8) -> u8 {
        match (self.is_set(DRIVES_PB7), self.timer_1.pb7_is_low) {
            (false, _) => pins,
            (true, false) => pins | PB7,
            (true, true) => pins & !PB7,
        }
    }

    pub fn ca2(&self) -> bool {
        self.peripheral_control & 0x0E != 0x0C
    }

    pub fn cb2(&self) -> bool {
        if self.shift_mode().shifts_out() {
            !self.shifter.cb2_is_low
        } else {
            self.peripheral_control & 0xE0 != 0xC0
        }
    }

    /// CA1 has had this level since the cycle `since`.
    pub fn set_ca1(&mut self, high: bool, since: u64) {
        if high == self.ca1_low && high == (self.peripheral_control & 1 != 0) {
            self.raise(CA1, since);
        }
        self.ca1_low = !high;
    }

    fn is_set(&self, auxiliary_bit: u8) -> bool {
        self.auxiliary_control & auxiliary_bit != 0
    }

    fn shift_mode(&self) -> ShiftMode {
        ShiftMode::of(self.auxiliary_control)
    }

    pub fn is_requesting(&self) -> bool {
        self.flags & self.enabled != 0
    }

    /// Whether it asked for an interrupt in a cycle of the instruction that has just run.
    pub fn was_requesting(&self, cycle: u64) -> bool {
        self.requested_at <= cycle && (self.is_requesting() || cycle < self.withdrawn_at)
    }

    pub fn has_new_request(&self) -> bool {
        self.has_new_request
    }

    /// Tells once of a request that began by `cycle`, even if it is over: NMI is an edge.
    pub fn take_new_request(&mut self, cycle: u64) -> bool {
        self.requested_at <= cycle && std::mem::take(&mut self.has_new_request)
    }

    fn raise(&mut self, flag: u8, cycle: u64) {
        // Catching up finds the flags in its own order, which may not be that of time.
        if self.is_requesting() && self.enabled & flag != 0 {
            self.requested_at = self.requested_at.min(cycle);
        }
        self.set_interrupts(self.flags | flag, self.enabled, cycle);
    }

    fn clear(&mut self, flags: u8) {
        self.set_interrupts(self.flags & !flags, self.enabled, self.now);
    }

    fn set_interrupts(&mut self, flags: u8, enabled: u8, cycle: u64) {
        let was_requesting = self.is_requesting();
        (self.flags, self.enabled) = (flags, enabled);
        match (was_requesting, self.is_requesting()) {
            (false, true) => (self.requested_at, self.has_new_request) = (cycle, true),
            (true, false) => self.withdrawn_at = cycle,
            _ => {}
        }
    }

    /// No request begins before this cycle, unless a register or CA1 changes.
    pub fn next_event(&self) -> u64 {
        let mode = self.shift_mode();
        let until = |count: u16| self.now + u64::from(count) + 1;
        let timer_2 = match self.timer_2.count {
            _ if self.timer_2.holds && self.is_set(COUNTS_PULSES) => u64::MAX,
            _ if mode.follows_timer() && (self.timer_2.low_ran_out || self.timer_2.reloaded) => 0,
            count if mode.follows_timer() => until(count & 0xFF),
            count => until(count),
        };
        let shifted = match mode {
            _ if mode.follows_cycles() => 0,
            _ if mode.follows_timer() && !mode.is_endless() => timer_2,
            _ => u64::MAX,
        };
        let when = |flag: u8, is_due: bool, cycle: u64| match is_due && self.enabled & flag != 0 {
            true => cycle,
            false => u64::MAX,
        };
        when(TIMER_1, self.timer_1.armed, self.timer_1.runs_out)
            .min(when(TIMER_2, self.timer_2.armed, timer_2))
            .min(when(SHIFTED, self.shifter.is_busy(), shifted))
    }

    #[inline]
    pub fn catch_up(&mut self, now: u64) {
        if let Some(cycle) = self.timer_1.catch_up(now, self.is_set(FREE_RUNNING)) {
            self.raise(TIMER_1, cycle);
        }
        while self.now < now && !self.only_counts() {
            self.cycle();
        }
        if self.now < now {
            if !self.timer_2.holds
                && let Some(step) = self.timer_2.count_down(now - self.now)
            {
                self.raise(TIMER_2, self.now + step);
            }
            self.now = now;
        }
    }

    /// Whether the shifter rests, and timer 2 does the same in every cycle from now on.
    #[inline]
    fn only_counts(&self) -> bool {
        let (mode, timer) = (self.shift_mode(), &self.timer_2);
        let shifts = mode.follows_timer() || mode.follows_cycles() && self.shifter.is_busy();
        let is_settled = timer.holds == self.is_set(COUNTS_PULSES);
        is_settled && !shifts && !timer.low_ran_out && !timer.reloaded
    }

    fn cycle(&mut self) {
        self.now += 1;
        let mode = self.shift_mode();
        if self.shifter.cycle(mode, self.timer_2.reloaded) {
            self.raise(SHIFTED, self.now);
        }
        let counts_pulses = self.is_set(COUNTS_PULSES);
        if self.timer_2.cycle(counts_pulses, mode.follows_timer()) {
            self.raise(TIMER_2, self.now);
        }
    }

    pub fn peek(&self, address: u16, a_inputs: u8, b_inputs: u8) -> u8 {
        let register = usize::from(address & 15);
        match register {
            0 => self.with_pb7(self.port_b() & (b_inputs | self.ports[2])),
            1 | 15 => self.port_a() & a_inputs,
            2 | 3 => self.ports[register],
            4 | 5 => self.timer_1.count(self.now).to_le_bytes()[register - 4],
            6 | 7 => self.timer_1.latch.to_le_bytes()[register - 6],
            8 | 9 => self.timer_2.count.to_le_bytes()[register - 8],
            10 => self.shifter.bits,
            11 => self.auxiliary_control,
            12 => self.peripheral_control,
            13 => self.flags | u8::from(self.is_requesting()) << 7,
            _ => self.enabled | 0x80,
        }
    }

    pub fn note_read(&mut self, address: u16) {
        match address & 15 {
            1 => self.clear(CA1),
            4 => self.clear(TIMER_1),
            8 => self.clear(TIMER_2),
            10 => self.start_shifting(),
            _ => {}
        }
    }

    fn start_shifting(&mut self) {
        self.clear(SHIFTED);
        self.shifter.start(self.shift_mode());
    }

    pub fn write(&mut self, address: u16, value: u8) {
        let register = usize::from(address & 15);
        match register {
            0 | 2 => self.write_port_b(register, value),
            1 => {
                self.ports[1] = value;
                self.clear(CA1);
            }
            3 => self.ports[3] = value,
            15 => self.ports[1] = value,
            4 | 6 => self.timer_1.set_latch(0, value, self.now),
            5 | 7 => {
                self.timer_1.set_latch(1, value, self.now);
                if register == 5 {
                    self.timer_1.start(self.now);
                }
                self.clear(TIMER_1);
            }
            8 => self.timer_2.low_latch = value,
            9 => {
                self.timer_2.start(value);
                self.clear(TIMER_2);
            }
            10 => {
                self.shifter.bits = value;
                self.start_shifting();
            }
            11 => self.write_auxiliary_control(value),
            12 => self.peripheral_control = value,
            13 => self.clear(value),
            _ if value & 0x80 != 0 => {
                self.set_interrupts(self.flags, self.enabled | value & 0x7F, self.now + 1);
            }
            _ => self.set_interrupts(self.flags, self.enabled & !value, self.now),
        }
    }

    /// Only the chip itself can pull PB6 low, and so give timer 2 a pulse.
    fn write_port_b(&mut self, register: usize, value: u8) {
        let before = self.port_b();
        self.ports[register] = value;
        let is_pulse = self.is_set(COUNTS_PULSES) && before & !self.port_b() & PB6 != 0;
        if is_pulse && self.timer_2.count_down(1).is_some() {
            self.raise(TIMER_2, self.now + 1);
        }
    }

    fn write_auxiliary_control(&mut self, value: u8) {
        if value & !self.auxiliary_control & DRIVES_PB7 != 0 {
            self.timer_1.pb7_is_low = false;
        }
        let mode = ShiftMode::of(value);
        self.shifter.change_mode(self.shift_mode(), mode);
        if mode.is_off() {
            self.clear(SHIFTED);
        }
        self.auxiliary_control = value;
    }
}
