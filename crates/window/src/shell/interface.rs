//! Runs `egui`, and paints what it gives over the machine's picture.
//!
//! All painting is done by the CPU into one buffer, so the window looks the same with a GPU and
//! without. The interface is kept as a layer, and painted again only when it has changed.

use std::time::{Duration, Instant};

use egui::epaint::ClippedShape;
use egui::{TexturesDelta, ViewportId};
use egui_software_backend::{BufferMutRef, ColorFieldOrder, EguiSoftwareRender};
use winit::window::Window;

use crate::app::App;
use crate::picture::Canvas;
use crate::view::{Drawn, View};

/// A new widget is measured in one pass and shown in the next, and a command needs one more.
const MOST_PASSES: usize = 3;

pub struct Interface {
    pub input: egui_winit::State,
    /// When `egui` wants to run again, as for a tooltip.
    pub due: Option<Instant>,
    view: View,
    drawn: Drawn,
    renderer: EguiSoftwareRender,
    /// What has been laid out, but not yet painted.
    shapes: Option<Vec<ClippedShape>>,
    textures: TexturesDelta,
    canvas: Canvas,
}

impl Interface {
    pub fn new(window: &Window) -> Self {
        let context = egui::Context::default();
        let view = View::new(&context);
        let scale = Some(window.scale_factor() as f32);
        Self {
            input: egui_winit::State::new(context, ViewportId::ROOT, window, scale, None, None),
            due: None,
            view,
            drawn: Drawn::default(),
            renderer: EguiSoftwareRender::new(ColorFieldOrder::Bgra),
            shapes: None,
            textures: TexturesDelta::default(),
            canvas: Canvas::default(),
        }
    }

    /// Lays the interface out if it has changed, and carries out the commands that it gives.
    pub fn settle(&mut self, window: &Window, app: &mut App) {
        let context = self.input.egui_ctx().clone();
        for _ in 0..MOST_PASSES {
            if !std::mem::take(&mut app.changes.interface) {
                break;
            }
            let mut commands = Vec::new();
            let output = context.run_ui(self.input.take_egui_input(window), |ui| {
                self.drawn = self.view.draw(ui, &mut app.state, &mut commands);
            });
            self.input
                .handle_platform_output(window, output.platform_output);
            self.shapes = Some(output.shapes);
            self.textures.append(output.textures_delta);
            let viewport = output.viewport_output.get(&ViewportId::ROOT);
            let delay = viewport.map_or(Duration::MAX, |own| own.repaint_delay);
            self.due = Instant::now().checked_add(delay);
            app.changes.picture = true;
            app.changes.interface = self.drawn.is_provisional;
            commands.into_iter().for_each(|own| app.perform(own));
        }
    }

    pub fn press_enter(&mut self) {
        let key = |pressed| egui::Event::Key {
            key: egui::Key::Enter,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: egui::Modifiers::NONE,
        };
        self.input
            .egui_input_mut()
            .events
            .extend([true, false].map(key));
    }

    pub fn paint(&mut self, window: &Window, app: &mut App) -> &Canvas {
        let width = window.inner_size().width.max(1) as usize;
        let height = window.inner_size().height.max(1) as usize;
        app.changes.interface |= (width, height) != (self.canvas.width, self.canvas.height);
        self.settle(window, app);
        app.changes.picture = false;
        let context = self.input.egui_ctx();
        let scale = context.pixels_per_point();
        if let Some(shapes) = self.shapes.take() {
            let meshes = context.tessellate(shapes, scale);
            let textures = std::mem::take(&mut self.textures);
            self.renderer
                .render_to_canvas(width, height, &meshes, &textures, scale);
        }
        self.canvas.clear(width, height, self.drawn.background);
        if let Some(stage) = self.drawn.stage {
            self.canvas.draw(stage * scale, &app.state.image);
        }
        let pixels = bytemuck::cast_slice_mut(&mut self.canvas.pixels);
        self.renderer
            .blit_canvas_to_buffer(&mut BufferMutRef::new(pixels, width, height));
        &self.canvas
    }
}
