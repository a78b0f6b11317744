//! Puts the canvas on the screen: through the GPU or, where that fails, straight into the window.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError};
use winit::window::Window;

use super::gpu::Gpu;
use crate::picture::Canvas;

pub struct Surface {
    gpu: Option<Gpu>,
    plain: Option<softbuffer::Surface<Arc<Window>, Arc<Window>>>,
    window: Arc<Window>,
}

impl Surface {
    pub fn new(window: &Arc<Window>) -> Self {
        Self {
            gpu: Gpu::new(window),
            plain: None,
            window: window.clone(),
        }
    }

    pub fn show(&mut self, canvas: &Canvas) -> Result<(), SoftBufferError> {
        let width = NonZeroU32::new(canvas.width as u32);
        let height = NonZeroU32::new(canvas.height as u32);
        let Some((width, height)) = width.zip(height) else {
            return Ok(());
        };
        self.window.pre_present_notify();
        if self
            .gpu
            .as_mut()
            .is_some_and(|gpu| gpu.show(canvas).is_ok())
        {
            return Ok(());
        }
        self.gpu = None;
        let plain = match &mut self.plain {
            Some(plain) => plain,
            None => self.plain.insert(softbuffer::Surface::new(
                &Context::new(self.window.clone())?,
                self.window.clone(),
            )?),
        };
        plain.resize(width, height)?;
        let mut buffer = plain.buffer_mut()?;
        buffer.copy_from_slice(&canvas.pixels);
        buffer.present()
    }
}
