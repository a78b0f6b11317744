//! Collects the picture and the sound of the frames that a script runs.

use std::path::{Path, PathBuf};

use typein_machines::Machine;

use crate::capture::{Animation, SAMPLE_RATE};
use crate::error::{Error, Result};
use crate::files::Files;

#[derive(Default)]
pub struct Recording {
    animation: Option<(PathBuf, Animation)>,
    sound: Option<(PathBuf, Vec<f32>)>,
    /// Samples for an expectation, while one is listening.
    pub heard: Option<Vec<f32>>,
    fault: Option<Error>,
}

impl Recording {
    /// Starts a `.gif` or a `.wav`, and ends any other of its kind.
    pub fn start(&mut self, files: &dyn Files, path: &Path) -> Result<()> {
        if is_sound(path) {
            self.finish_sound(files)?;
            self.sound = Some((path.into(), Vec::new()));
        } else {
            self.finish_animation(files)?;
            self.animation = Some((path.into(), Animation::default()));
        }
        Ok(())
    }

    pub fn add_frame(&mut self, machine: &mut dyn Machine) {
        let bench = machine.bench_mut();
        let samples = bench.speaker.take_samples();
        self.heard
            .iter_mut()
            .chain(self.sound.as_mut().map(|(_, sound)| sound))
            .for_each(|kept| kept.extend(&samples));
        if let Some((path, animation)) = &mut self.animation
            && let Err(error) = animation.add(&bench.picture, 1.0 / bench.frames_per_second())
        {
            self.fault = Some(Error::in_file(path.display(), error));
        }
    }

    pub fn finish(&mut self, files: &dyn Files) -> Result<()> {
        self.fault
            .take()
            .map_or(Ok(()), Err)
            .and(self.finish_sound(files))
            .and(self.finish_animation(files))
    }

    fn finish_sound(&mut self, files: &dyn Files) -> Result<()> {
        let Some((path, samples)) = self.sound.take() else {
            return Ok(());
        };
        files.save(
            &path,
            &typein_media::write_samples(SAMPLE_RATE, samples)
                .map_err(|error| Error::in_file(path.display(), error))?,
        )
    }

    fn finish_animation(&mut self, files: &dyn Files) -> Result<()> {
        let Some((path, animation)) = self.animation.take() else {
            return Ok(());
        };
        let bytes = animation
            .finish()
            .map_err(|error| Error::in_file(path.display(), error))?;
        files.save(
            &path,
            &bytes.ok_or_else(|| Error::in_file(path.display(), "no frame was recorded"))?,
        )
    }
}

pub fn is_sound(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("wav"))
}
