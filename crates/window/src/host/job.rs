//! Slow work on another thread, so that the window keeps answering.

use std::sync::mpsc::{Receiver, channel};

pub struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        // Nobody listens if the job has been dropped.
        std::thread::spawn(move || sender.send(work()).ok());
        Self(receiver)
    }

    /// The result, once.
    pub fn finished(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}
