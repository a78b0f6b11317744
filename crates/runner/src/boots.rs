//! A boot is the same every time, so a run of many tests pays for it once.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use typein_machines::{Setup, StoredMachine};

type Booted = Vec<(Setup, Arc<StoredMachine>)>;

/// Machines at their first prompt. All sessions that share it must have the same ROMs.
#[derive(Clone, Default)]
pub struct Boots(Arc<Mutex<Booted>>);

impl Boots {
    fn all(&self) -> MutexGuard<'_, Booted> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn find(&self, setup: Setup) -> Option<Arc<StoredMachine>> {
        self.all()
            .iter()
            .find(|(own, _)| *own == setup)
            .map(|(_, machine)| machine.clone())
    }

    pub(crate) fn keep(&self, setup: Setup, machine: StoredMachine) {
        self.all().push((setup, machine.into()));
    }
}

impl std::fmt::Debug for Boots {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list()
            .entries(self.all().iter().map(|(setup, _)| setup))
            .finish()
    }
}
