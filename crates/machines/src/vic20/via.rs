//! The 6522 interface adapter: ports, both timers, CA1, and CA2 and CB2 as outputs. The timers are kept as the
//! moments when they run out. The shift register, pulse counting and the PB7 output are not modelled.

const CA1: u8 = 0x02;
const TIMER_FLAGS: [u8; 2] = [0x40, 0x20];
const FREE_RUNNING: u8 = 0x40;

#[derive(Default)]
pub struct Timer {
    pub latch: u16,
    pub runs_out: u64,
    pub last_ran_out: u64,
    /// It has been started and has not yet raised its flag.
    pub armed: bool,
}

impl Timer {
    fn count(&self, now: u64) -> [u8; 2] {
        if now == self.last_ran_out {
            [0xFF; 2]
        } else {
            (self.runs_out.wrapping_sub(now + 1) as u16).to_le_bytes()
        }
    }

    fn set_latch(&mut self, byte: usize, value: u8) {
        let mut bytes = self.latch.to_le_bytes();
        bytes[byte] = value;
        self.latch = u16::from_le_bytes(bytes);
    }
}

#[derive(Default)]
pub struct Via {
    /// Ports B and A, then their directions.
    pub ports: [u8; 4],
    pub timers: [Timer; 2],
    pub shift: u8,
    pub auxiliary_control: u8,
    pub peripheral_control: u8,
    pub flags: u8,
    pub enabled: u8,
    pub ca1_low: bool,
}

impl Via {
    pub fn reset(&mut self) {
        *self = Self {
            timers: std::mem::take(&mut self.timers),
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
        self.ports[0] | !self.ports[2]
    }

    pub fn ca2(&self) -> bool {
        self.peripheral_control & 0x0E != 0x0C
    }

    pub fn cb2(&self) -> bool {
        self.peripheral_control & 0xE0 != 0xC0
    }

    pub fn set_ca1(&mut self, high: bool) {
        if high == self.ca1_low && high == (self.peripheral_control & 1 != 0) {
            self.flags |= CA1;
        }
        self.ca1_low = !high;
    }

    pub fn interrupts(&self) -> bool {
        self.flags & self.enabled != 0
    }

    /// When a timer may next interrupt.
    pub fn next_event(&self) -> u64 {
        let enabled = self
            .timers
            .iter()
            .zip(TIMER_FLAGS)
            .filter(|(_, flag)| self.enabled & flag != 0);
        enabled
            .map(|(timer, _)| timer.runs_out)
            .min()
            .unwrap_or(u64::MAX)
    }

    #[inline]
    pub fn catch_up(&mut self, now: u64) {
        for (index, timer) in self
            .timers
            .iter_mut()
            .enumerate()
            .filter(|(_, timer)| now >= timer.runs_out)
        {
            // Timer 1 reloads from its latch; timer 2 rolls over.
            let period = if index == 0 {
                u64::from(timer.latch) + 2
            } else {
                0x1_0000
            };
            timer.last_ran_out = now - (now - timer.runs_out) % period;
            timer.runs_out = timer.last_ran_out + period;
            if timer.armed {
                self.flags |= TIMER_FLAGS[index];
                timer.armed = index == 0 && self.auxiliary_control & FREE_RUNNING != 0;
            }
        }
    }

    pub fn peek(&self, address: u16, now: u64, a_inputs: u8, b_inputs: u8) -> u8 {
        let register = usize::from(address & 15);
        match register {
            0 => self.port_b() & (b_inputs | self.ports[2]),
            1 | 15 => self.port_a() & a_inputs,
            2 | 3 => self.ports[register],
            4 | 5 => self.timers[0].count(now)[register - 4],
            6 | 7 => self.timers[0].latch.to_le_bytes()[register - 6],
            8 | 9 => self.timers[1].count(now)[register - 8],
            10 => self.shift,
            11 => self.auxiliary_control,
            12 => self.peripheral_control,
            13 => self.flags | u8::from(self.interrupts()) << 7,
            _ => self.enabled | 0x80,
        }
    }

    pub fn note_read(&mut self, address: u16) {
        self.flags &= !match address & 15 {
            1 => CA1,
            4 => TIMER_FLAGS[0],
            8 => TIMER_FLAGS[1],
            _ => 0,
        };
    }

    pub fn write(&mut self, address: u16, value: u8, now: u64) {
        let register = usize::from(address & 15);
        match register {
            0 | 2 | 3 => self.ports[register] = value,
            1 => (self.ports[1], self.flags) = (value, self.flags & !CA1),
            15 => self.ports[1] = value,
            4 | 6 | 8 => self.timers[register / 8].set_latch(0, value),
            5 | 7 | 9 => {
                let timer = &mut self.timers[register / 8];
                timer.set_latch(1, value);
                if register != 7 {
                    (timer.runs_out, timer.armed) = (now + u64::from(timer.latch) + 2, true);
                }
                self.flags &= !TIMER_FLAGS[register / 8];
            }
            10 => self.shift = value,
            11 => self.auxiliary_control = value,
            12 => self.peripheral_control = value,
            13 => self.flags &= !value,
            _ if value & 0x80 != 0 => self.enabled |= value & 0x7F,
            _ => self.enabled &= !value,
        }
    }
}
