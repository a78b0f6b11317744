//! Listings as people find them, through the command.

use std::io::Write;
use std::process::{Command, Stdio};

use typein_testkit::shared;

const TYPEIN: &str = env!("CARGO_BIN_EXE_typein");

#[test]
fn articles_without_a_listing_are_said_to_have_none() {
    for article in ["sonar.txt", "treasure-hunt.txt"] {
        let Some(path) = shared(&format!("documents/{article}")) else {
            return;
        };
        let output = Command::new(TYPEIN)
            .args(["run", "--headless"])
            .arg(path)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("no listing found"));
    }
}

#[test]
fn standard_input_is_read_and_the_machine_is_said() {
    let mut command = Command::new(TYPEIN);
    command
        .args(["run", "-", "--headless"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(b"For the VIC-20\n\n10 PRINT 6*7\n")
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(" 42"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("the machine is the VIC-20"));
}
