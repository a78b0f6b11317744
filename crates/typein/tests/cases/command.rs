//! Calls the command in a folder of its own.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::Verdict;

pub struct Folder(tempfile::TempDir);

pub struct Outcome {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Outcome {
    pub fn expect_status(&self, status: i32) -> Verdict {
        if self.status == Some(status) {
            return Ok(());
        }
        Err(format!(
            "expected exit status {status}, got {:?}\n{}{}",
            self.status, self.output, self.errors
        ))
    }
}

/// The machine's 64K, before a script and after it.
pub struct Dumps {
    pub start: Vec<u8>,
    pub end: Vec<u8>,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: impl AsRef<OsStr>) -> PathBuf {
        self.0.path().join(name.as_ref())
    }

    pub fn write(&self, name: impl AsRef<OsStr>, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn typein(&self, arguments: &[&str]) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_typein"));
        let done = command.args(arguments).current_dir(&self.0).output();
        let done = done.unwrap();
        Outcome {
            status: done.status.code(),
            output: String::from_utf8_lossy(&done.stdout).into(),
            errors: String::from_utf8_lossy(&done.stderr).into(),
        }
    }

    pub fn play(&self, arguments: &[&str], script: &str) -> Result<Dumps, String> {
        let script = format!("dump-memory \"start\"\n{script}\ndump-memory \"end\"\n");
        self.write("keys", script);
        let run = ["run", "--headless", "--script", "keys"];
        self.typein(&[&run, arguments].concat()).expect_status(0)?;
        let [start, end] = ["start", "end"].map(|name| fs::read(self.path(name)).unwrap());
        Ok(Dumps { start, end })
    }
}
