//! Shows the canvas through `pixels`, and gets away from it when it hangs.
//!
//! If an X11 window is resized between reading its size and drawing, `pixels` 0.17 asks the driver for a surface
//! of the old size for ever. Only a lost device ends that loop, so the device is destroyed from inside it:
//! each new request first waits for the queue, which runs our callback, at a moment when no texture is held.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use pixels::{Pixels, SurfaceTexture};
use winit::window::Window;

use crate::paint::Canvas;

pub struct Gpu {
    pixels: Pixels<'static>,
    size: (u32, u32),
    awaits_surface: Arc<AtomicBool>,
}

impl Gpu {
    pub fn new(window: &Arc<Window>) -> Option<Self> {
        let size = (
            window.inner_size().width.max(1),
            window.inner_size().height.max(1),
        );
        let pixels = Pixels::new(
            size.0,
            size.1,
            SurfaceTexture::new(size.0, size.1, window.clone()),
        )
        .ok()?;
        // By default an error panics. It also makes drawing fail, which is handled.
        pixels.device().on_uncaptured_error(Arc::new(drop));
        Some(Self {
            pixels,
            size,
            awaits_surface: Arc::default(),
        })
    }

    /// After a failure it is of no more use.
    pub fn show(&mut self, canvas: &Canvas) -> Result<(), Box<dyn Error>> {
        let (width, height) = (canvas.size().0 as u32, canvas.size().1 as u32);
        if std::mem::replace(&mut self.size, (width, height)) != (width, height) {
            self.pixels.resize_surface(width, height)?;
            self.pixels.resize_buffer(width, height)?;
        }
        for (bytes, colour) in self
            .pixels
            .frame_mut()
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(canvas.pixels())
        {
            *bytes = (colour << 8 | 0xFF).to_be_bytes();
        }
        let (device, awaits_surface) = (self.pixels.device().clone(), self.awaits_surface.clone());
        self.pixels.queue().on_submitted_work_done(move || {
            if awaits_surface.load(Ordering::Relaxed) {
                device.destroy();
            }
        });
        self.awaits_surface.store(true, Ordering::Relaxed);
        let shown = self.pixels.render_with(|encoder, target, context| {
            self.awaits_surface.store(false, Ordering::Relaxed);
            context.scaling_renderer.render(encoder, target);
            Ok(())
        });
        self.awaits_surface.store(false, Ordering::Relaxed);
        Ok(shown?)
    }
}
