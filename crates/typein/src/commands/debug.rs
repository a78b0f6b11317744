//! `typein debug`: the debugger, on standard input and output.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use typein_machines::Keys;
use typein_runner::debugger::{Debugger, Reply};
use typein_runner::{Activity, Observer, Options, Session};

use crate::arguments::Debug;
use crate::{Failure, Outcome, terminal};

const MOST_SECONDS: u32 = 60;

pub fn debug(
    Debug {
        file,
        building,
        hardware,
        seed,
    }: &Debug,
) -> Outcome {
    let options = hardware.added_to(Options {
        seed: *seed,
        ..building.options()?
    })?;
    let loaded = terminal::open(file, &options)?;
    let mut session = Session::start(&loaded, &options)?;
    session.finish_loading()?;
    let mut debugger = Debugger::attach(&mut session, loaded.prepared());
    terminal::print(&format!(
        "{} on the {}; `help` lists the commands\n{}",
        loaded.file,
        loaded.model,
        debugger.position(&session)
    ))?;

    // The keys that are down in each frame to come: typing goes on across breakpoints.
    let (mut typing, mut last, mut has_failed) = (VecDeque::new(), String::new(), false);
    let is_interactive = io::stdin().is_terminal();
    loop {
        terminal::print("(typein) ")?;
        let Some(Ok(line)) = io::stdin().lines().next() else {
            break;
        };
        if !is_interactive {
            terminal::print(&format!("{line}\n"))?;
        }
        match line.trim() {
            "q" | "quit" => break,
            "" => {}
            command => last = command.into(),
        }
        match debugger.command(&mut session, &last) {
            Ok(Reply::Show(text)) => terminal::print(&text)?,
            Ok(reply) => {
                for keys in if let Reply::Type(chords) = reply {
                    chords
                } else {
                    Vec::new()
                } {
                    let (down, up) = session.key_frames(keys);
                    typing.extend(
                        (0..down + up).map(|frame| if frame < down { keys } else { Keys::NONE }),
                    );
                }
                terminal::print(&run(&mut debugger, &mut session, &mut typing))?;
            }
            Err(error) => {
                terminal::error(&error.to_string());
                has_failed = true;
            }
        }
    }
    if has_failed && !is_interactive {
        Err(Failure::Reported)
    } else {
        Ok(())
    }
}

/// Runs until there is something to say.
fn run(debugger: &mut Debugger, session: &mut Session, typing: &mut VecDeque<Keys>) -> String {
    let mut observer = Observer::default();
    for _ in 0..session.frames_in(MOST_SECONDS) {
        session.set_keys(typing.front().copied().unwrap_or_default());
        if let Some(stop) = debugger.run_frame(session) {
            return stop;
        }
        match typing
            .pop_front()
            .map_or_else(|| observer.activity(session), |_| Activity::Running)
        {
            Activity::Running => {}
            Activity::WantsKey => {
                return format!(
                    "the program wants a key; use `type` or `press`\n{}",
                    debugger.position(session)
                );
            }
            Activity::Ended(report) if report.is_error => {
                return format!("{}\n{}", report.text, debugger.position(session));
            }
            Activity::Ended(_) => return "the program has ended\n".into(),
        }
    }
    format!(
        "still running after {MOST_SECONDS} seconds\n{}",
        debugger.position(session)
    )
}
