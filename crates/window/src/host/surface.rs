//! Puts the canvas on the screen: through the GPU, or straight into the window where that does not work.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError};
use winit::window::Window;

use super::gpu::Gpu;
use crate::paint::Canvas;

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
        let (width, height) = (canvas.size().0 as u32, canvas.size().1 as u32);
        let Some((width, height)) = NonZeroU32::new(width).zip(NonZeroU32::new(height)) else {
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
        buffer.copy_from_slice(canvas.pixels());
        buffer.present()
    }
}
