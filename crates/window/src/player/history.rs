//! The last minute, as checkpoints to rewind to.

use std::collections::VecDeque;

use typein_machines::Keys;
use typein_runner::{Checkpoint, Session};

use super::recorder::Mark;

const FRAMES_APART: u64 = 12;
const SECONDS: u32 = 60;

pub struct Moment {
    frame: u64,
    pub checkpoint: Checkpoint,
    pub keys: Keys,
    /// How far the recording had come.
    pub mark: Option<Mark>,
}

#[derive(Default)]
pub struct History(VecDeque<Moment>);

fn now(session: &Session) -> u64 {
    session.machine().bench().frames
}

impl History {
    /// To be called before each frame.
    pub fn note(&mut self, session: &Session, keys: Keys, mark: Option<Mark>) {
        if self
            .0
            .back()
            .is_none_or(|last| now(session) >= last.frame + FRAMES_APART)
        {
            self.0.push_back(Moment {
                frame: now(session),
                checkpoint: session.checkpoint(),
                keys,
                mark,
            });
        }
        // Counted in checkpoints, so that a long paste does not push out the time before it.
        if self.0.len() as u64 > u64::from(session.frames_in(SECONDS)) / FRAMES_APART + 2 {
            self.0.pop_front();
        }
    }

    /// Forgets what is less than `frames` old, and gives the moment before that.
    pub fn back(&mut self, session: &Session, frames: u64) -> Option<&Moment> {
        let old_enough = self
            .0
            .partition_point(|moment| moment.frame + frames <= now(session));
        self.0.truncate(old_enough.max(1));
        self.0.back()
    }

    pub fn seconds(&self, session: &Session) -> f64 {
        (self.0.len().saturating_sub(1) as u64 * FRAMES_APART) as f64
            / session.machine().bench().frames_per_second()
    }
}
