//! The window itself: hands its events to the [`App`] and the widgets, and shows what they draw.

mod interface;

use std::sync::Arc;
use std::time::Instant;

use typein_runner::{Error, Result};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::{Fullscreen, Window, WindowId};

use crate::app::{App, Request};
use crate::command::Command;
use crate::host::keys;
use crate::host::surface::Surface;
use crate::view;
use interface::Interface;

fn no_window(cause: impl std::fmt::Display) -> Error {
    let advice = "To run without one, add --headless";
    Error::new(format!("cannot open a window: {cause}. {advice}"))
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("the window has failed: {cause}"))
}

fn event_loop() -> std::result::Result<EventLoop<()>, winit::error::EventLoopError> {
    let mut builder = EventLoop::builder();
    // The system's menu would take Cmd+Q, and end the process with work unsaved.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    builder.build()
}

pub fn connect() -> Result<EventLoop<()>> {
    // Where a library for the keyboard is missing, winit panics.
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let connected = std::panic::catch_unwind(event_loop);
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
    let mut shell = Shell {
        app,
        open: None,
        outcome: Ok(()),
    };
    let ended = event_loop.run_app(&mut shell).map_err(failed);
    shell.app.finish().and(shell.outcome).and(ended)
}

struct Shell {
    app: App,
    open: Option<OpenWindow>,
    outcome: Result<()>,
}

struct OpenWindow {
    interface: Interface,
    surface: Surface,
    window: Arc<Window>,
    modifiers: ModifiersState,
    title: String,
}

/// The size that the settings give, or else the biggest usual one that suits the screen.
fn wanted_size(event_loop: &ActiveEventLoop, app: &App) -> LogicalSize<f32> {
    let monitor = event_loop.primary_monitor();
    let monitor = monitor.or_else(|| event_loop.available_monitors().next());
    let size = monitor.map(|own| own.size().to_logical::<f32>(own.scale_factor()));
    let usual = if size.is_some_and(|size| size.height < 880.0) {
        2
    } else {
        3
    };
    view::window_size(app.state.settings.scale.unwrap_or(usual)).into()
}

impl OpenWindow {
    fn new(event_loop: &ActiveEventLoop, app: &App) -> Result<Self> {
        let title = app.state.title();
        let attributes = Window::default_attributes()
            .with_title(&title)
            .with_inner_size(wanted_size(event_loop, app))
            .with_min_inner_size(LogicalSize::new(480, 400));
        let window = Arc::new(event_loop.create_window(attributes).map_err(no_window)?);
        Ok(Self {
            interface: Interface::new(&window),
            surface: Surface::new(&window),
            window,
            modifiers: ModifiersState::default(),
            title,
        })
    }

    /// Tells whether the key has been dealt with.
    fn key(&mut self, event: &KeyEvent, app: &mut App) -> bool {
        if event.state == ElementState::Released {
            app.key_up(keys::finger(event.physical_key));
            return false;
        }
        // Who gets this key may depend on what the last one did.
        self.interface.settle(&self.window, app);
        let key = keys::host_key(event, self.modifiers);
        let is_taken = app.key_down(&key, keys::has_command(self.modifiers));
        app.changes.interface |= !is_taken;
        // `egui` does not know X11's line feed for Enter.
        if !is_taken && event.text.as_deref() == Some("\n") {
            self.interface.press_enter();
            return true;
        }
        is_taken
    }

    fn event(&mut self, event: &WindowEvent, app: &mut App) {
        match event {
            WindowEvent::CloseRequested => app.perform(Command::Quit),
            WindowEvent::DroppedFile(path) => app.take_dropped(path.clone()),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => app.release_keys(),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } if *is_synthetic && event.state.is_pressed() || self.key(event, app) => return,
            _ => {}
        }
        let response = self.interface.input.on_window_event(&self.window, event);
        let is_key = matches!(
            event,
            WindowEvent::KeyboardInput { .. } | WindowEvent::ModifiersChanged(_)
        );
        app.changes.interface |= response.repaint && !is_key;
        // Each press and release is seen by itself, however quickly they come.
        if matches!(event, WindowEvent::MouseInput { .. }) {
            self.interface.settle(&self.window, app);
        }
    }

    fn serve(&mut self, event_loop: &ActiveEventLoop, app: &mut App) {
        for request in std::mem::take(&mut app.requests) {
            match request {
                Request::Copy(text) => self.interface.input.set_clipboard_text(text),
                Request::Paste => app.paste(self.interface.input.clipboard_text()),
                Request::ToggleFullScreen => {
                    let is_wanted = self.window.fullscreen().is_none();
                    let mode = is_wanted.then_some(Fullscreen::Borderless(None));
                    self.window.set_fullscreen(mode);
                }
                Request::Resize => {
                    _ = self.window.request_inner_size(wanted_size(event_loop, app));
                }
                Request::Quit => event_loop.exit(),
            }
        }
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let opened = OpenWindow::new(event_loop, &self.app);
            self.outcome = opened.map(|open| self.open = Some(open));
            self.app.changes.interface = true;
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = self.open.as_mut().filter(|_| !event_loop.exiting()) else {
            return;
        };
        match event {
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if self.outcome.is_ok() => {
                let canvas = open.interface.paint(&open.window, &mut self.app);
                self.outcome = open.surface.show(canvas).map_err(failed);
            }
            event => open.event(&event, &mut self.app),
        }
        open.serve(event_loop, &mut self.app);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let runs_on = self.outcome.is_ok() && !event_loop.exiting();
        let Some(open) = self.open.as_mut().filter(|_| runs_on) else {
            return event_loop.exit();
        };
        let app = &mut self.app;
        let now = Instant::now();
        event_loop.set_control_flow(ControlFlow::WaitUntil(app.tick(now)));
        open.serve(event_loop, app);
        let is_full_screen = open.window.fullscreen().is_some();
        app.changes.interface |= open.interface.due.take_if(|due| *due <= now).is_some()
            || std::mem::replace(&mut app.state.is_full_screen, is_full_screen) != is_full_screen;
        if app.changes.interface || app.changes.picture {
            open.window.request_redraw();
        }
        if open.title != app.state.title() {
            open.title = app.state.title();
            open.window.set_title(&open.title);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // On a Mac, the process may end without the event loop returning.
        self.outcome = std::mem::replace(&mut self.outcome, Ok(())).and(self.app.finish());
        // Drivers crash if a surface outlives the connection to the display.
        self.open = None;
    }
}
