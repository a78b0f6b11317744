//! Draws on the CPU into one buffer of pixels, so that the window looks the same with and without a GPU.

mod canvas;
mod scaler;
mod text;

pub use canvas::{Canvas, Colour, Rect};
pub use scaler::Image;
pub use text::{Align, Style};
