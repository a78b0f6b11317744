//! The 6522 as snapshots store it. See [`crate::stored`].

use serde::{Deserialize, Serialize};

use super::Via;
use super::shifter::{HALF_STEPS, Shifter};
use super::timers::{Timer1, Timer2};
use crate::checks::{Checked, check};

/// The longest that a timer can have to run.
const MOST_TIMER_TICKS: u64 = 0xFFFF + 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredVia {
    ports: [u8; 4],
    timers: [StoredTimer; 2],
    shift: u8,
    auxiliary_control: u8,
    peripheral_control: u8,
    flags: u8,
    enabled: u8,
    ca1_low: bool,
    #[serde(default)]
    under_way: UnderWay,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredTimer {
    latch: u16,
    runs_out: u64,
    last_ran_out: u64,
    armed: bool,
}

/// What version 1 did not model.
#[derive(Clone, Default, Serialize, Deserialize)]
struct UnderWay {
    pb7_is_low: bool,
    timer_2_holds: bool,
    low_ran_out: bool,
    reloaded: bool,
    half_steps_left: u8,
    shift_delay: u8,
    cb2_is_low: bool,
    requested_at: u64,
    withdrawn_at: u64,
}

impl Via {
    pub fn store(&self) -> StoredVia {
        let (timer_1, timer_2) = (&self.timer_1, &self.timer_2);
        StoredVia {
            ports: self.ports,
            timers: [
                StoredTimer {
                    latch: timer_1.latch,
                    runs_out: timer_1.runs_out,
                    last_ran_out: timer_1.last_ran_out,
                    armed: timer_1.armed,
                },
                StoredTimer {
                    latch: timer_2.low_latch.into(),
                    runs_out: self.now + u64::from(timer_2.count) + 1,
                    last_ran_out: 0,
                    armed: timer_2.armed,
                },
            ],
            shift: self.shifter.bits,
            auxiliary_control: self.auxiliary_control,
            peripheral_control: self.peripheral_control,
            flags: self.flags,
            enabled: self.enabled,
            ca1_low: self.ca1_low,
            under_way: UnderWay {
                pb7_is_low: timer_1.pb7_is_low,
                timer_2_holds: timer_2.holds,
                low_ran_out: timer_2.low_ran_out,
                reloaded: timer_2.reloaded,
                half_steps_left: self.shifter.half_steps_left,
                shift_delay: self.shifter.delay,
                cb2_is_low: self.shifter.cb2_is_low,
                requested_at: self.requested_at,
                withdrawn_at: self.withdrawn_at,
            },
        }
    }

    pub fn restore(stored: &StoredVia, now: u64, has_new_request: bool) -> Checked<Self> {
        let ([timer_1, timer_2], under_way) = (&stored.timers, &stored.under_way);
        let latest = timer_1.runs_out.max(timer_2.runs_out);
        check(latest <= now + MOST_TIMER_TICKS, "a timer")?;
        check(under_way.half_steps_left <= HALF_STEPS, "a shift register")?;
        check(under_way.requested_at <= now + 1, "an interrupt")?;
        Ok(Self {
            now,
            ports: stored.ports,
            timer_1: Timer1 {
                latch: timer_1.latch,
                runs_out: timer_1.runs_out,
                last_ran_out: timer_1.last_ran_out,
                armed: timer_1.armed,
                pb7_is_low: under_way.pb7_is_low,
            },
            timer_2: Timer2 {
                low_latch: timer_2.latch as u8,
                count: timer_2.runs_out.wrapping_sub(now + 1) as u16,
                armed: timer_2.armed,
                holds: under_way.timer_2_holds,
                low_ran_out: under_way.low_ran_out,
                reloaded: under_way.reloaded,
            },
            shifter: Shifter {
                bits: stored.shift,
                half_steps_left: under_way.half_steps_left,
                delay: under_way.shift_delay,
                cb2_is_low: under_way.cb2_is_low,
            },
            auxiliary_control: stored.auxiliary_control,
            peripheral_control: stored.peripheral_control,
            flags: stored.flags,
            enabled: stored.enabled,
            ca1_low: stored.ca1_low,
            requested_at: under_way.requested_at,
            withdrawn_at: under_way.withdrawn_at,
            has_new_request,
        })
    }
}

impl StoredVia {
    pub fn is_requesting(&self) -> bool {
        self.flags & self.enabled != 0
    }
}
