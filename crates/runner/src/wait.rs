//! Waiting for something to happen on a machine, frame by frame.

use crate::activity::{Activity, Observer};
use crate::session::Session;

/// Time stands still while a tape or a disk is in use, for this long at most.
const MOST_TAPE_SECONDS: u32 = 3600;

#[derive(Clone)]
pub enum Awaited {
    Text(String),
    /// The program wants a key, or has ended.
    Idle,
    End,
}

pub struct Wait {
    awaited: Awaited,
    observer: Observer,
    activity: Activity,
    frames_left: u32,
    tape_frames_left: u32,
}

impl Wait {
    pub fn new(session: &Session, awaited: Awaited, frames: u32) -> Self {
        Self {
            awaited,
            observer: Observer::default(),
            activity: Activity::Running,
            frames_left: frames,
            tape_frames_left: session.frames_in(MOST_TAPE_SECONDS),
        }
    }

    /// To be asked at once, and after each frame. When the wait is over, tells whether the thing
    /// has come.
    pub fn poll(&mut self, session: &mut Session) -> Option<bool> {
        let has_come = match &self.awaited {
            Awaited::Text(text) => session.screen().contains(text),
            awaited => {
                self.activity = self.observer.activity(session);
                match self.activity {
                    Activity::Running => false,
                    Activity::WantsKey => matches!(awaited, Awaited::Idle),
                    Activity::Ended(_) => true,
                }
            }
        };
        if has_come || self.frames_left == 0 {
            return Some(has_come);
        }
        if session.is_transferring() && self.tape_frames_left > 0 {
            self.tape_frames_left -= 1;
        } else {
            self.frames_left -= 1;
        }
        None
    }

    /// What the program was last seen to be doing, in a wait for other than a text.
    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    /// For a host that may block: runs until the wait is over, and tells whether the thing has
    /// come.
    pub fn run(&mut self, session: &mut Session) -> bool {
        loop {
            match self.poll(session) {
                Some(has_come) => return has_come,
                None => session.run_frames(1),
            }
        }
    }
}
