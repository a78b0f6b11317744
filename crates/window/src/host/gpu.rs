//! Shows the canvas through `pixels`, and gets away from it when it hangs.
//!
//! If an X11 window is resized between reading its size and drawing, `pixels` 0.17 asks the driver for a surface
//! of the old size for ever. Only a lost device ends that loop, so a second thread stands by to destroy it.

use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use pixels::{Pixels, SurfaceTexture};
use winit::window::Window;

use crate::paint::Canvas;

const LONGEST_WAIT: Duration = Duration::from_millis(200);

pub struct Gpu {
    pixels: Pixels<'static>,
    size: (u32, u32),
    /// Is told `true` when a wait for the surface begins, and `false` when it ends.
    watchdog: Sender<bool>,
}

impl Gpu {
    pub fn new(window: &Arc<Window>) -> Option<Self> {
        let size = (window.inner_size().width.max(1), window.inner_size().height.max(1));
        let pixels = Pixels::new(size.0, size.1, SurfaceTexture::new(size.0, size.1, window.clone())).ok()?;
        // By default an error panics. It also makes drawing fail, which is handled.
        pixels.device().on_uncaptured_error(Arc::new(drop));
        let (device, (watchdog, waits)) = (pixels.device().clone(), channel());
        std::thread::spawn(move || {
            while let Ok(is_waiting) = waits.recv() {
                if is_waiting && waits.recv_timeout(LONGEST_WAIT) == Err(RecvTimeoutError::Timeout) {
                    return device.destroy();
                }
            }
        });
        Some(Self { pixels, size, watchdog })
    }

    /// After a failure it is of no more use.
    pub fn show(&mut self, canvas: &Canvas) -> Result<(), Box<dyn Error>> {
        let (width, height) = (canvas.size().0 as u32, canvas.size().1 as u32);
        if std::mem::replace(&mut self.size, (width, height)) != (width, height) {
            self.pixels.resize_surface(width, height)?;
            self.pixels.resize_buffer(width, height)?;
        }
        for (bytes, colour) in self.pixels.frame_mut().as_chunks_mut().0.iter_mut().zip(canvas.pixels()) {
            *bytes = (colour << 8 | 0xFF).to_be_bytes();
        }
        self.watchdog.send(true)?;
        self.pixels.render_with(|encoder, target, context| {
            self.watchdog.send(false).ok();
            context.scaling_renderer.render(encoder, target);
            Ok(())
        })?;
        Ok(self.watchdog.send(false)?)
    }
}
