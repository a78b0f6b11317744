//! `typein debug`: the debugger, on standard input and output.

use std::io::{self, BufRead, IsTerminal};

use typein_files::FileSystem;
use typein_runner::debugger::{Debugger, Reply};
use typein_runner::{Activity, Error, Observer, Options, Session};

use crate::arguments::Debug;
use crate::failure::{Failure, Outcome};
use crate::terminal;

const MOST_SECONDS: u32 = 60;

pub fn debug(files: &FileSystem, arguments: &Debug) -> Outcome {
    let chosen = Options {
        seed: arguments.seed,
        ..arguments.building.options()?
    };
    let options = arguments.hardware.added_to(files, chosen)?;
    let loaded = terminal::open(files, &arguments.file, &options)?;
    let mut session = Session::started(&loaded, &options)?;
    let mut debugger = Debugger::attach(&mut session, loaded.prepared());
    let greeting = format!(
        "{} on the {}; `help` lists the commands",
        loaded.file, loaded.model
    );
    terminal::print(&format!("{greeting}\n{}", debugger.position(&session)))?;

    let is_interactive = io::stdin().is_terminal();
    let mut lines = io::stdin().lock().split(b'\n');
    let mut last = String::new();
    let mut has_failed = false;
    while !terminal::is_closed() {
        terminal::print("(typein) ")?;
        let Some(line) = lines.next() else { break };
        let line =
            line.map_err(|error| Error::cannot("read it", "standard input".as_ref(), &error))?;
        let line = String::from_utf8_lossy(&line);
        if !is_interactive {
            terminal::print(&format!("{}\n", line.trim_end()))?;
        }
        match line.trim() {
            "q" | "quit" => break,
            "" => {}
            command => last = command.into(),
        }
        match debugger.command(&mut session, &last) {
            Ok(Reply::Show(text)) => terminal::print(&text)?,
            Ok(Reply::Run) => terminal::print(&run(&mut debugger, &mut session))?,
            Err(error) => {
                terminal::error(&error.to_string());
                has_failed = true;
            }
        }
        terminal::notices(&mut session);
    }
    if has_failed && !is_interactive {
        Err(Failure::Reported)
    } else {
        Ok(())
    }
}

/// Runs until there is something to say. Keys that are still to be typed wait across a stop.
fn run(debugger: &mut Debugger, session: &mut Session) -> String {
    let mut observer = Observer::default();
    for _ in 0..session.frames_in(MOST_SECONDS) {
        if let Some(stop) = debugger.run_frame(session) {
            return stop;
        }
        let news = match observer.activity(session) {
            Activity::Running => continue,
            Activity::WantsKey => "the program wants a key; use `type` or `press`".into(),
            Activity::Ended(report) if report.is_error => report.text,
            Activity::Ended(_) => return "the program has ended\n".into(),
        };
        return format!("{news}\n{}", debugger.position(session));
    }
    format!(
        "still running after {MOST_SECONDS} seconds\n{}",
        debugger.position(session)
    )
}
