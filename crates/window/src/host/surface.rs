//! Puts the canvas on the screen: through the GPU, or straight into the window where there is no driver.

use std::error::Error;
use std::num::NonZeroU32;
use std::sync::Arc;

use pixels::{Pixels, SurfaceTexture};
use winit::window::Window;

use crate::paint::Canvas;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub enum Surface {
    Gpu { pixels: Box<Pixels<'static>>, size: (u32, u32) },
    Plain(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl Surface {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let size = (window.inner_size().width.max(1), window.inner_size().height.max(1));
        match Pixels::new(size.0, size.1, SurfaceTexture::new(size.0, size.1, window.clone())) {
            Ok(pixels) => Ok(Self::Gpu { pixels: pixels.into(), size }),
            Err(_) => Self::plain(window),
        }
    }

    pub fn plain(window: &Arc<Window>) -> Result<Self> {
        Ok(Self::Plain(softbuffer::Surface::new(&softbuffer::Context::new(window.clone())?, window.clone())?))
    }

    pub fn show(&mut self, canvas: &Canvas) -> Result<()> {
        let (width, height) = (canvas.size().0 as u32, canvas.size().1 as u32);
        let Some((columns, rows)) = NonZeroU32::new(width).zip(NonZeroU32::new(height)) else { return Ok(()) };
        match self {
            Self::Gpu { pixels, size } => {
                if std::mem::replace(size, (width, height)) != (width, height) {
                    pixels.resize_surface(width, height)?;
                    pixels.resize_buffer(width, height)?;
                }
                for (bytes, colour) in pixels.frame_mut().as_chunks_mut().0.iter_mut().zip(canvas.pixels()) {
                    *bytes = (colour << 8 | 0xFF).to_be_bytes();
                }
                pixels.render()?;
            }
            Self::Plain(surface) => {
                surface.resize(columns, rows)?;
                let mut buffer = surface.buffer_mut()?;
                buffer.copy_from_slice(canvas.pixels());
                buffer.present()?;
            }
        }
        Ok(())
    }
}
