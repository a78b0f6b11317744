//! Keeps emulated time to the wall clock.

use std::time::{Duration, Instant};

/// A host that falls further behind than this does not make the time up.
const MOST_LAG: Duration = Duration::from_millis(250);

pub struct Pace {
    due: Instant,
}

impl Pace {
    pub fn starting_at(due: Instant) -> Self {
        Self { due }
    }

    /// When the next frame is to run.
    pub fn due(&self) -> Instant {
        self.due
    }

    /// Whether a frame is to run now; if so, it is counted.
    pub fn take_frame(&mut self, now: Instant, frames_per_second: f64) -> bool {
        if now < self.due {
            return false;
        }
        self.due = if now - self.due > MOST_LAG {
            now
        } else {
            self.due
        } + Duration::from_secs_f64(frames_per_second.recip());
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames_run(wakings: impl Iterator<Item = u64>) -> usize {
        let start = Instant::now();
        let mut pace = Pace::starting_at(start);
        wakings
            .map(|at| {
                (0..)
                    .take_while(|_| pace.take_frame(start + Duration::from_millis(at), 50.08))
                    .count()
            })
            .sum()
    }

    #[test]
    fn late_wakings_do_not_add_up() {
        assert_eq!(frames_run((0..=60_000).step_by(75)), 3005);
    }

    #[test]
    fn a_long_sleep_is_not_made_up() {
        assert_eq!(frames_run([0, 60_000].into_iter()), 2);
    }
}
