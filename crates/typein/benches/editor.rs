//! How long `typein lsp` takes to answer a change to a listing of 1,000 lines with its diagnostics.

use std::io::{self, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use lsp_server::{Message, Notification, Request};
use serde_json::json;

const CHANGES: usize = 21;

/// A game's lines, over and over.
fn listing(game: &str) -> String {
    let statements = game.lines().filter_map(|line| line.split_once(' '));
    let numbered = statements.cycle().zip(1..=1000);
    numbered
        .map(|((_, statements), number)| format!("{number} {statements}\n"))
        .collect()
}

fn main() -> io::Result<()> {
    let mut server = Command::new(env!("CARGO_BIN_EXE_typein"))
        .arg("lsp")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = server.stdin.take().expect("it is piped");
    let mut output = BufReader::new(server.stdout.take().expect("it is piped"));
    let note =
        |method: &str, parameters| Message::from(Notification::new(method.into(), parameters));
    let greeting = Request::new(1.into(), "initialize".into(), json!({ "capabilities": {} }));
    Message::from(greeting).write(&mut input)?;
    Message::read(&mut output)?;
    note("initialized", json!({})).write(&mut input)?;

    for game in &typein_runner::games::GAMES {
        let mut times = Vec::new();
        for change in 0..CHANGES {
            let text = format!("{}1001 PRINT {change}\n", listing(game.listing));
            let parameters = json!({
                "textDocument": { "uri": format!("file:///{}.bas", game.name) },
                "contentChanges": [{ "text": text }],
            });
            let start = Instant::now();
            note("textDocument/didChange", parameters).write(&mut input)?;
            Message::read(&mut output)?;
            times.push(start.elapsed());
        }
        times.sort();
        println!("lines of {}: {:.1?}", game.title, times[CHANGES / 2]);
    }
    server.kill()?;
    server.wait().map(drop)
}
