//! Shows the canvas through `pixels`, and gets away from it when it hangs.
//!
//! If an X11 window is resized between reading its size and drawing, `pixels` 0.17 asks the driver
//! for a surface of the old size for ever. Only a lost device ends that loop, so the device is
//! destroyed from inside it: each new request first waits for the queue, which runs our callback,
//! at a moment when no texture is held.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use pixels::wgpu::TextureFormat;
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use winit::window::Window;

use crate::picture::Canvas;

pub struct Gpu {
    pixels: Pixels<'static>,
    size: (u32, u32),
    awaits_surface: Arc<AtomicBool>,
}

impl Gpu {
    pub fn new(window: &Arc<Window>) -> Option<Self> {
        let width = window.inner_size().width.max(1);
        let height = window.inner_size().height.max(1);
        let surface = SurfaceTexture::new(width, height, window.clone());
        let pixels = PixelsBuilder::new(width, height, surface)
            .texture_format(TextureFormat::Bgra8UnormSrgb)
            .build()
            .ok()?;
        // By default an error panics. It also makes drawing fail, which is handled.
        pixels.device().on_uncaptured_error(Arc::new(drop));
        Some(Self {
            pixels,
            size: (width, height),
            awaits_surface: Arc::default(),
        })
    }

    /// After a failure it is of no more use.
    pub fn show(&mut self, canvas: &Canvas) -> Result<(), Box<dyn Error>> {
        let width = canvas.width as u32;
        let height = canvas.height as u32;
        if std::mem::replace(&mut self.size, (width, height)) != (width, height) {
            self.pixels.resize_surface(width, height)?;
            self.pixels.resize_buffer(width, height)?;
        }
        let frame = self.pixels.frame_mut().as_chunks_mut().0;
        for (bytes, colour) in frame.iter_mut().zip(&canvas.pixels) {
            *bytes = (colour | 0xFF00_0000).to_le_bytes();
        }
        let device = self.pixels.device().clone();
        let awaits_surface = self.awaits_surface.clone();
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
