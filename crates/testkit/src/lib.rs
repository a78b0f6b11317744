//! Finds what tests need from outside the checkout. A test that lacks something says so and passes,
//! unless `TYPEIN_REQUIRE_ALL` is set, as it is in CI.

mod mame;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

pub use mame::Mame;
pub use serde_json::Value;

/// A path in the checkout.
pub fn workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("the workspace's folder")
        .join(path)
}

fn missing<T>(what: &str) -> Option<T> {
    assert!(
        std::env::var_os("TYPEIN_REQUIRE_ALL").is_none(),
        "{what} is missing"
    );
    // Written past the test harness, which hides the output of a test that passes.
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    writeln!(std::io::stderr(), "SKIPPED {test}: {what} is missing").ok();
    None
}

/// A file or folder on this system.
pub fn existing(path: impl Into<PathBuf>) -> Option<PathBuf> {
    let path = path.into();
    if path.exists() {
        Some(path)
    } else {
        missing(&path.display().to_string())
    }
}

/// A path in the outside test data, `../shared`.
pub fn shared(path: &str) -> Option<PathBuf> {
    existing(workspace("../shared").join(path))
}

/// The path of another program.
pub fn tool_path(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain(["/usr/games".into()]);
    folders
        .map(|folder| folder.join(name))
        .find(|file| file.is_file())
        .or_else(|| missing(name))
}

/// Another program, ready for its arguments.
pub fn tool(name: &str) -> Option<Command> {
    tool_path(name).map(Command::new)
}

/// Runs a command that must succeed, and gives its standard output.
pub fn output_of(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let (out, errors) = (
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr),
    );
    assert!(
        output.status.success(),
        "{command:?} failed\n{out}\n{errors}"
    );
    out.into_owned()
}

/// The single-instruction vectors in `../shared/cpu/NAME.jsonl.gz`.
pub fn cpu_vectors(name: &str) -> Option<Vec<Value>> {
    let file = File::open(shared(&format!("cpu/{name}.jsonl.gz"))?).expect("readable vectors");
    let lines = BufReader::new(flate2::read::GzDecoder::new(file)).lines();
    Some(
        lines
            .map(|line| serde_json::from_str(&line.expect("a line")).expect("JSON"))
            .collect(),
    )
}

/// A number in a vector; 0 if it is absent.
pub fn number(value: &Value) -> u16 {
    value.as_u64().unwrap_or(0) as u16
}

/// The `ram` of a vector's state, as addresses and bytes.
pub fn ram_cells(state: &Value) -> impl Iterator<Item = (usize, u8)> {
    state["ram"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|cell| (number(&cell[0]).into(), number(&cell[1]) as u8))
}

/// 64K that hold the `ram` of a vector's state.
pub fn ram_of(state: &Value) -> Vec<u8> {
    let mut memory = vec![0; 0x1_0000];
    ram_cells(state).for_each(|(address, byte)| memory[address] = byte);
    memory
}
