//! The window itself: hands its events to the [`App`], and shows what that draws.

use std::sync::Arc;
use std::time::Instant;

use typein_runner::{Error, Result};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::{Fullscreen, Window, WindowId};

use super::surface::Surface;
use crate::app::App;
use crate::input::HostKey;
use crate::paint::Canvas;
use crate::view;

const PIXELS_PER_SCROLLED_LINE: f64 = 16.0;

fn no_window(cause: impl std::fmt::Display) -> Error {
    Error::new(format!(
        "cannot open a window: {cause}. To run without one, add --headless"
    ))
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("the window has failed: {cause}"))
}

pub fn connect() -> Result<EventLoop<()>> {
    // Where a library for the keyboard is missing, winit panics.
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let connected = std::panic::catch_unwind(EventLoop::new);
    std::panic::set_hook(hook);
    let is_named = ["DISPLAY", "WAYLAND_DISPLAY"]
        .iter()
        .filter_map(std::env::var_os)
        .any(|name| !name.is_empty());
    match connected {
        Ok(Ok(event_loop)) => Ok(event_loop),
        Ok(Err(_)) if !is_named => Err(no_window("there is no display")),
        Ok(Err(_)) => Err(no_window(
            "the display does not answer, or libX11-xcb, libXcursor or libXi is missing",
        )),
        Err(_) => Err(no_window("libxkbcommon-x11 is missing")),
    }
}

pub fn run(event_loop: EventLoop<()>, app: App) -> Result<()> {
    let (window, surface, canvas, modifiers, title, scrolled) = Default::default();
    let mut shell = Shell {
        app,
        window,
        surface,
        canvas,
        modifiers,
        title,
        scrolled,
        outcome: Ok(()),
    };
    let ended = event_loop.run_app(&mut shell).map_err(failed);
    shell.app.finish().and(shell.outcome).and(ended)
}

struct Shell {
    app: App,
    window: Option<Arc<Window>>,
    surface: Option<Surface>,
    canvas: Canvas,
    modifiers: ModifiersState,
    title: String,
    /// Lines, of which only whole ones are passed on.
    scrolled: f64,
    outcome: Result<()>,
}

impl Shell {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let monitor = event_loop
            .primary_monitor()
            .or_else(|| event_loop.available_monitors().next());
        let room = monitor.map_or(f32::MAX, |monitor| {
            monitor
                .size()
                .to_logical::<f32>(monitor.scale_factor())
                .height
        });
        let (width, height) = view::first_size(room);
        self.title = self.app.title();
        let attributes = Window::default_attributes()
            .with_title(&self.title)
            .with_inner_size(LogicalSize::new(width, height))
            .with_min_inner_size(LogicalSize::new(480, 400));
        let window = Arc::new(event_loop.create_window(attributes).map_err(no_window)?);
        self.surface = Some(Surface::new(&window));
        self.window = Some(window);
        Ok(())
    }

    fn draw(&mut self, window: &Window) {
        let size = window.inner_size();
        self.canvas.resize(
            size.width as usize,
            size.height as usize,
            window.scale_factor() as f32,
        );
        self.app.draw(&mut self.canvas);
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            self.outcome = self.open(event_loop);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = self.window.clone() else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return event_loop.exit(),
            WindowEvent::RedrawRequested if self.outcome.is_ok() && !event_loop.exiting() => {
                self.draw(&window);
                self.outcome = self
                    .surface
                    .iter_mut()
                    .try_for_each(|surface| surface.show(&self.canvas))
                    .map_err(failed);
                return;
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {}
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } => match event.state {
                ElementState::Pressed if is_synthetic => {}
                ElementState::Pressed => self.app.key_down(&HostKey::of(&event, self.modifiers)),
                ElementState::Released => self.app.key_up(event.physical_key),
            },
            WindowEvent::Focused(false) => self.app.release_keys(),
            WindowEvent::CursorMoved { position, .. } => {
                self.app.point_at(Some(
                    position.to_logical::<f32>(window.scale_factor()).into(),
                ));
            }
            WindowEvent::CursorLeft { .. } => self.app.point_at(None),
            WindowEvent::MouseInput {
                state: ElementState::Pressed,
                button: MouseButton::Left,
                ..
            } => {
                // What can be clicked is noted while drawing, and may have changed since.
                self.draw(&window);
                self.app.click();
            }
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                ..
            } => self.app.end_click(),
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled -= match delta {
                    MouseScrollDelta::LineDelta(_, notches) => 3.0 * f64::from(notches),
                    MouseScrollDelta::PixelDelta(moved) => moved.y / PIXELS_PER_SCROLLED_LINE,
                };
                self.app.scroll(self.scrolled as isize);
                self.scrolled = self.scrolled.fract();
            }
            WindowEvent::DroppedFile(path) => self.app.open_file(path),
            _ => return,
        }
        window.request_redraw();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let runs_on = self.outcome.is_ok() && !self.app.has_quit && !event_loop.exiting();
        let Some(window) = self.window.as_ref().filter(|_| runs_on) else {
            return event_loop.exit();
        };
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.app.tick(Instant::now())));
        if self.app.take_change() {
            window.request_redraw();
        }
        if self.title != self.app.title() {
            self.title = self.app.title();
            window.set_title(&self.title);
        }
        if std::mem::take(&mut self.app.toggles_full_screen) {
            window.set_fullscreen(
                window
                    .fullscreen()
                    .is_none()
                    .then_some(Fullscreen::Borderless(None)),
            );
        }
        self.app.is_full_screen = window.fullscreen().is_some();
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Drivers crash if a surface outlives the connection to the display.
        (self.surface, self.window) = (None, None);
    }
}
