//! Tapes and disks that go into the running machine.

use std::path::{Path, PathBuf};

use typein_media::{FORMATS, FormatInfo, Holds, split_name};
use typein_player::Opened;
use typein_runner::Loaded;

use super::App;
use crate::state::Overlay;

impl App {
    /// A tape or a disk for the running machine may be meant for its deck or its drive.
    pub fn take_dropped(&mut self, path: PathBuf) {
        let name = path.to_string_lossy();
        let model = self.state.shown().map(|player| player.model());
        let is_medium = |info: &FormatInfo| {
            matches!(info.holds, Holds::Tape | Holds::Recording | Holds::Disk)
                && info.has_extension(split_name(&name).1)
                && model.is_some_and(|model| info.models.contains(&model))
        };
        match FORMATS.iter().any(is_medium) {
            true => self.show(Overlay::Dropped(path)),
            false => self.open_file(path),
        }
    }

    pub(super) fn insert(&mut self, path: &Path) {
        let Some(player) = self.state.shown_mut() else {
            return;
        };
        let options = self.defaults.options_for(Some(player.model()));
        let files = self.defaults.files.shared();
        let opened = Opened::by(&path.to_string_lossy(), &options, |findings| {
            Loaded::open(&files, path, &options, findings, &mut |_, _| {})
        });
        if let Err(mut problem) = opened.and_then(|opened| player.insert(&opened.loaded)) {
            problem.choices.clear();
            self.fail(problem);
        }
    }
}
