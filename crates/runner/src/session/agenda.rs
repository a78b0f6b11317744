//! Does the work in hand, as far as it can be done without letting time pass.

use typein_machines::Keys;

use super::state::{Job, Session};
use crate::error::{Error, Result};
use crate::plan::Step;

impl Session {
    /// Adds jobs after those in hand.
    pub(super) fn queue(&mut self, jobs: impl IntoIterator<Item = Job>) {
        self.agenda.extend(jobs);
        self.work();
    }

    /// Whether starting, or typing other than taps, is still in hand.
    pub fn has_jobs(&self) -> bool {
        !self.agenda.is_empty()
    }

    /// Gives up the start, and all keys and lines that are still to be typed.
    pub fn cancel(&mut self) {
        self.agenda.clear();
        self.taps.clear();
        self.cassette.loading = None;
        self.input.typed = Keys::NONE;
        self.work();
    }

    /// The job at the head of the agenda has got what it was waiting for.
    pub(super) fn finish_job(&mut self) {
        self.agenda.pop_front();
        self.work();
    }

    /// Taps keep out of the way of the session's own typing.
    pub(super) fn may_tap(&self) -> bool {
        let is_waiting = |job: &Job| {
            matches!(
                job,
                Job::Load { .. } | Job::AwaitTaps | Job::AwaitTurn { .. }
            )
        };
        self.agenda.front().is_none_or(is_waiting)
    }

    /// A frame has gone by.
    pub(super) fn count_frame(&mut self) {
        let is_tape_moving = self.is_tape_moving();
        match self.agenda.front_mut() {
            Some(
                Job::Boot {
                    frames_left: frames,
                }
                | Job::Step(
                    Step::Frames(frames)
                    | Step::Until { frames, .. }
                    | Step::RunTo { frames, .. }
                    | Step::FirstLine { frames },
                ),
            ) => *frames = frames.saturating_sub(1),
            Some(Job::Load { idle_frames }) if is_tape_moving => *idle_frames = 0,
            Some(
                Job::Load {
                    idle_frames: frames,
                }
                | Job::AwaitTurn {
                    frames_waited: frames,
                    ..
                },
            ) => {
                *frames += 1;
            }
            _ => {}
        }
    }

    /// A line of the program is about to run.
    pub(super) fn reach_line(&mut self) {
        match self.agenda.front() {
            Some(Job::Step(Step::FirstLine { .. })) => self.finish_job(),
            Some(Job::Load { .. }) if self.has_tape_started_itself() => {
                self.cassette.loading = None;
                self.plant_seed();
                self.finish_job();
            }
            _ => {}
        }
    }

    pub(super) fn work(&mut self) {
        while !self.must_wait()
            && let Some(job) = self.agenda.pop_front()
        {
            match self.carry_out(job) {
                Ok(next) => next
                    .into_iter()
                    .rev()
                    .for_each(|job| self.agenda.push_front(job)),
                Err(error) => {
                    self.failure = Some(match self.is_starting {
                        true => Error::in_file(&self.starting_file, error),
                        false => error,
                    });
                    self.agenda.clear();
                    self.input.typed = Keys::NONE;
                }
            }
        }
        if self.agenda.is_empty() {
            self.is_starting = false;
        }
        self.give_input();
        self.arm_traps();
    }

    fn must_wait(&mut self) -> bool {
        match self.agenda.front() {
            None => true,
            Some(Job::Step(step)) => match step {
                Step::Frames(frames) | Step::RunTo { frames, .. } => *frames > 0,
                Step::FirstLine { frames } => *frames > 0 && self.scene().outline.line_count() > 0,
                Step::Until { holds, frames } => *frames > 0 && !holds(self.machine()),
                Step::Keys(_) | Step::Seed | Step::Run | Step::Decide(_) => false,
            },
            Some(Job::Boot { frames_left }) => {
                *frames_left > 0 && !self.system().has_booted(self.machine())
            }
            Some(&Job::Load { idle_frames }) => !self.is_load_over(idle_frames),
            Some(&Job::AwaitTurn {
                keys,
                frames_waited,
            }) => !self.is_turn_of(keys, frames_waited),
            Some(Job::AwaitTaps) => !self.taps.is_empty(),
            Some(Job::Then(_)) => false,
        }
    }

    /// Does a job that need wait no longer, and gives those that follow from it.
    fn carry_out(&mut self, job: Job) -> Result<Vec<Job>> {
        match job {
            Job::Then(next) => return next(self),
            Job::Load { .. } => return self.after_load(),
            Job::Step(Step::Decide(decision)) => return decision(self.machine_mut()).map(Job::all),
            Job::Step(Step::Run) => return self.system().run(self.machine()).map(Job::all),
            Job::Step(Step::RunTo { failure, .. }) => return Err(Error::new(failure)),
            Job::Step(Step::Keys(keys)) => self.input.typed = keys,
            Job::Step(Step::Seed) => self.plant_seed(),
            Job::AwaitTurn { .. } => self.input.turns += 1,
            Job::Step(Step::Frames(_) | Step::Until { .. } | Step::FirstLine { .. })
            | Job::Boot { .. }
            | Job::AwaitTaps => {}
        }
        Ok(Vec::new())
    }
}
