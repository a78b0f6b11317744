use std::path::PathBuf;
use std::process::{Command, Output};

use typein_testkit::{output_of, workspace};

pub const TYPEIN: &str = env!("CARGO_BIN_EXE_typein");
pub const MACHINES: [&str; 4] = ["zx81", "spectrum", "coco", "vic20"];

/// The lines of a script that give it a machine and a listing.
pub fn inline(machine: &str, listing: &str) -> String {
    let lines = String::from_iter(listing.lines().map(|line| format!("|{line}\n")));
    format!("machine {machine}\nlisting\n{lines}")
}

/// A folder to run commands in.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// Copies a file in under its own name.
    pub fn bring(&self, path: PathBuf) {
        std::fs::copy(&path, self.0.path().join(path.file_name().unwrap())).unwrap();
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path());
        command
    }

    pub fn attempt(&self, arguments: &str) -> Output {
        self.command(TYPEIN, arguments).output().unwrap()
    }

    /// Runs typein with these bytes on its standard input.
    pub fn answering(&self, arguments: &str, input: &[u8]) -> Output {
        self.write("input", input);
        let input = std::fs::File::open(self.path("input")).unwrap();
        let mut command = self.command(TYPEIN, arguments);
        command.stdin(input).output().unwrap()
    }

    /// Runs typein under a limit, as `ulimit` takes it.
    #[cfg(unix)]
    pub fn limited(&self, limit: &str, arguments: &str) -> Output {
        let line = format!("ulimit {limit}; exec \"$0\" {arguments}");
        let mut shell = self.command("sh", "-c");
        shell.args([&line, TYPEIN]).output().unwrap()
    }

    /// The standard output of a typein command that must succeed.
    pub fn typein(&self, arguments: &str) -> String {
        output_of(&mut self.command(TYPEIN, arguments))
    }

    /// The same for another program; `None` if it is not installed.
    pub fn tool(&self, name: &str, arguments: &str) -> Option<String> {
        Some(output_of(
            &mut self.command(typein_testkit::tool_path(name)?, arguments),
        ))
    }

    /// Plays a script headless, and gives the last screen.
    pub fn play(&self, arguments: &str, script: &str) -> String {
        self.write("keys", script);
        self.typein(&format!("run --headless --script keys {arguments}"))
    }

    /// All that a command says, which must exit with `status`.
    pub fn refusal(&self, arguments: &str, status: i32) -> String {
        let output = self.attempt(arguments);
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert_eq!(
            output.status.code(),
            Some(status),
            "typein {arguments}\n{said}"
        );
        said
    }

    /// A picture's width and its pixels as RGB.
    pub fn picture(&self, name: &str) -> (usize, Vec<[u8; 3]>) {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(self.read(name)));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        (
            frame.width as usize,
            bytes
                .chunks(frame.color_type.samples())
                .map(|pixel| [pixel[0], pixel[1], pixel[2]])
                .collect(),
        )
    }
}

/// The one image of a source file in `tests/code`, without its unused end.
pub fn assemble(name: &str) -> Vec<u8> {
    let read = &mut |path: &str| {
        std::fs::read_to_string(workspace("tests/code").join(path))
            .map_err(|error| error.to_string())
    };
    let image = typein_asm::assemble(name, read).unwrap().images.remove(0);
    image.bytes[..image.bytes.len() - image.bytes_left].to_vec()
}

#[track_caller]
pub fn assert_says(said: &str, words: &[&str]) {
    words
        .iter()
        .for_each(|word| assert!(said.contains(word), "{word:?} is not in:\n{said}"));
}
