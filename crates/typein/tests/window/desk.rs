//! A desktop for one test: an X server, a folder, a clipboard, and typein's window.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use typein_testkit::{output_of, tool, tool_path};

const PATIENCE: Duration = Duration::from_secs(60);

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desk {
    typein: Option<Running>,
    _server: Running,
    display: String,
    window: String,
    folder: TempDir,
    /// Drawing through a Vulkan driver that runs on the CPU is slow, so most tests do without.
    pub has_gpu_driver: bool,
    pub scale: u32,
}

impl Desk {
    pub fn new() -> Option<Self> {
        ["xdotool", "xclip", "import"]
            .into_iter()
            .try_for_each(|name| tool_path(name).map(drop))?;
        let arguments = [
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            "1400x1200x24",
        ];
        let mut server = Running(
            tool("Xvfb")?
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        let desk = Self {
            typein: None,
            _server: server,
            display: format!(":{}", number.trim()),
            window: String::new(),
            folder: tempfile::tempdir().unwrap(),
            has_gpu_driver: false,
            scale: 1,
        };
        // No sound card, whatever this computer has.
        desk.write("alsa.conf", "");
        Some(desk)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap_or_default()).into()
    }

    /// A program that runs on this desktop.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8");
        command
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_DATA_HOME")
            .env("HOME", self.folder.path());
        command
    }

    pub fn typein(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_typein"));
        command
            .args(arguments.split_whitespace())
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        // No desktop portal, and no zenity but the test's own.
        command
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("PATH", self.folder.path());
        command.env("WINIT_X11_SCALE_FACTOR", self.scale.to_string());
        if !self.has_gpu_driver {
            command
                .env("VK_ICD_FILENAMES", "/none")
                .env("__EGL_VENDOR_LIBRARY_FILENAMES", "/none");
        }
        command
    }

    /// Runs typein, and gives its window the keys.
    pub fn open(&mut self, arguments: &str) {
        assert!(self.typein.is_none(), "the last window is still open");
        let log = File::create(self.path("stderr")).unwrap();
        self.typein = Some(Running(self.typein(arguments).stderr(log).spawn().unwrap()));
        self.window = self.until("a window", || {
            let found = self
                .command("xdotool")
                .args(["search", "--onlyvisible", "--name", "typein"])
                .output()
                .unwrap();
            String::from_utf8_lossy(&found.stdout)
                .lines()
                .next()
                .map(String::from)
        });
        self.focus();
    }

    pub fn focus(&self) {
        self.xdotool(&["windowfocus", "--sync", &self.window]);
    }

    pub fn unfocus(&self) {
        let root = self.xdotool(&["search", "--maxdepth", "0", "--name", ""]);
        self.xdotool(&["mousemove", "1399", "1199", "windowfocus", root.trim()]);
    }

    /// Quits without saving.
    pub fn quit(&mut self) {
        self.keys("ctrl+q");
        let mut typein = self.typein.take().unwrap();
        let status = self.until("the end", || {
            if self.title().starts_with("Save your work?") {
                self.keys("alt+d");
            }
            typein.0.try_wait().unwrap()
        });
        assert!(status.success(), "{status}\n{}", self.read("stderr"));
    }

    pub fn kill(&mut self) {
        self.typein = None;
    }

    /// Nothing if the window has gone.
    pub fn title(&self) -> String {
        let mut xdotool = self.command("xdotool");
        let output = xdotool.args(["getwindowname", &self.window]).output();
        String::from_utf8_lossy(&output.unwrap().stdout).into()
    }

    /// Waits for something, for longer than a busy computer could need.
    pub fn until<T>(&self, what: &str, mut look: impl FnMut() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = look() {
                return found;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "waited in vain for {what}\n{}\n{}",
                self.clipboard(),
                self.read("stderr")
            );
            std::thread::sleep(Duration::from_millis(40));
        }
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        output_of(self.command("xdotool").args(arguments))
    }

    /// Taps keys, named as X names them.
    pub fn keys(&self, names: &str) {
        output_of(self.command("xdotool").arg("key").args(names.split(' ')));
    }

    /// Types at 200 characters a second.
    pub fn type_text(&self, text: &str) {
        self.xdotool(&["type", "--delay", "5", "--", text]);
    }

    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&[
            "mousemove",
            "--window",
            &self.window,
            &x.to_string(),
            &y.to_string(),
            "click",
            "1",
        ]);
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.xdotool(&[
            "windowsize",
            &self.window,
            &width.to_string(),
            &height.to_string(),
        ]);
    }

    fn clipboard(&self) -> String {
        String::from_utf8_lossy(
            &self
                .command("xclip")
                .args(["-o", "-selection", "clipboard"])
                .output()
                .unwrap()
                .stdout,
        )
        .into()
    }

    fn set_clipboard(&self, text: &str) {
        let mut xclip = self.command("xclip");
        xclip
            .args(["-selection", "clipboard"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut xclip = xclip.spawn().unwrap();
        xclip
            .stdin
            .take()
            .unwrap()
            .write_all(text.as_bytes())
            .unwrap();
        xclip.wait().unwrap();
        self.until("the clipboard", || (self.clipboard() == text).then_some(()));
    }

    /// What these keys put on the clipboard, in place of `old`.
    fn copied_over(&self, keys: &str, old: &str) -> String {
        self.keys(keys);
        self.until("a copy", || {
            let read = self
                .command("xclip")
                .args(["-o", "-selection", "clipboard"])
                .output()
                .unwrap();
            Some(String::from_utf8_lossy(&read.stdout).into_owned())
                .filter(|text| read.status.success() && text != old)
        })
    }

    fn copied(&self, keys: &str) -> String {
        self.set_clipboard("nothing yet");
        self.copied_over(keys, "nothing yet")
    }

    /// The machine's screen, or the message that lies over it.
    pub fn screen(&self) -> String {
        self.copied("ctrl+c")
    }

    pub fn listing(&self) -> String {
        self.copied("ctrl+shift+c")
    }

    pub fn paste(&self, text: &str) {
        self.set_clipboard(text);
        self.copied_over("ctrl+v ctrl+c", text);
    }

    /// Pastes program lines at the prompt, and waits until they are in.
    pub fn enter_program(&self, listing: &str) {
        self.paste(listing);
        self.wait_for_listing(listing);
    }

    pub fn wait_for_text(&self, text: &str) -> String {
        self.until(text, || {
            Some(self.screen()).filter(|screen| screen.contains(text))
        })
    }

    pub fn wait_for_title(&self, text: &str) {
        self.until(text, || self.title().contains(text).then_some(()));
    }

    /// Waits for the program in memory, whatever its spaces.
    pub fn wait_for_listing(&self, wanted: &str) {
        let is_there = || self.listing().replace(' ', "") == wanted.replace(' ', "");
        self.until(wanted, || is_there().then_some(()));
    }

    /// The editor must have the keys, and some text.
    pub fn editor_text(&self) -> String {
        self.copied("ctrl+a ctrl+c")
    }

    pub fn wait_for_file(&self, name: &str) {
        self.until(name, || self.path(name).exists().then_some(()));
    }

    /// The next file dialogs answer with this file.
    pub fn choose_in_dialog(&self, name: &str) {
        self.write(
            "zenity",
            format!("#!/bin/sh\necho '{}'\n", self.path(name).display()),
        );
        fs::set_permissions(self.path("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// The window's pixels, as red, green and blue.
    pub fn pixels(&self) -> Vec<[u8; 3]> {
        // If the window has gone, `import` waits for a click.
        let import = [
            "20",
            "import",
            "-silent",
            "-window",
            &self.window,
            "-depth",
            "8",
            "rgb:-",
        ];
        let shot = self.command("timeout").args(import).output().unwrap();
        shot.stdout.as_chunks().0.to_vec()
    }
}
