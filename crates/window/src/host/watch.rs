//! Notices when a file is saved. It looks at the name, not at an open file, since editors often
//! replace the file.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

const INTERVAL: Duration = Duration::from_millis(40);

type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let facts = path.metadata().ok()?;
    Some((facts.modified().ok()?, facts.len()))
}

pub struct Watch {
    path: PathBuf,
    loaded: Stamp,
    seen: Stamp,
    looked_at: Instant,
}

impl Watch {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.into(),
            loaded: stamp(path),
            seen: None,
            looked_at: Instant::now(),
        }
    }

    /// Whether the file has changed, and has then stayed the same from one look to the next.
    pub fn has_changed(&mut self, now: Instant) -> bool {
        if now < self.looked_at + INTERVAL {
            return false;
        }
        let before = std::mem::replace(&mut self.seen, stamp(&self.path));
        self.looked_at = now;
        self.seen.is_some()
            && self.seen == before
            && std::mem::replace(&mut self.loaded, self.seen) != self.seen
    }
}
