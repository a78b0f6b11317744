//! A debugger for BASIC, with a machine-code monitor beneath it. It takes commands as text, so that
//! the terminal and the window share it, and it reads only system variables, so that it works with
//! any ROM.

mod monitor;
mod views;

use std::collections::{BTreeMap, BTreeSet};

use typein_prepare::Prepared;

use crate::error::{Error, Result};
use crate::session::{Event, Session};
pub use views::ListedLine;

pub const HELP: &str = "\
BASIC
  list [LINE]         the listing around the current line, or another
  break [LINE]        stop when the line is about to run; alone, show the breakpoints
  delete [LINE]       remove a breakpoint, or all of them
  step                run to the next line
  continue            run to a breakpoint
  variables           all variables and arrays
  print NAME          a variable, an element or a whole array
  set NAME NUMBER     change a variable
  trace [COUNT]       the lines that ran last
  profile             the time spent in each line
Machine
  screen              the screen as text
  type TEXT           type the text, and ENTER
  press KEY+KEY       press keys
Monitor (an ADDRESS is decimal, $hex or a label of the free ROM)
  registers           the CPU's registers
  disassemble [ADDRESS [COUNT]]
  memory ADDRESS [COUNT]
  poke ADDRESS BYTE...
  stop ADDRESS        stop the CPU there; once more removes the breakpoint
  next                run one instruction
A command may be cut to its first letters.
";

const COMMANDS: [&str; 20] = [
    "step",
    "continue",
    "break",
    "delete",
    "list",
    "print",
    "variables",
    "trace",
    "profile",
    "set",
    "screen",
    "type",
    "press",
    "registers",
    "disassemble",
    "memory",
    "poke",
    "stop",
    "next",
    "help",
];

/// What the front end is to do after a command.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Show(String),
    /// Call [`Debugger::run_frame`] until it reports a stop.
    Run,
}

#[derive(Default)]
pub struct Debugger {
    /// Lines of the program in memory.
    pub line_breaks: BTreeSet<u16>,
    address_breaks: BTreeSet<u16>,
    stepping: bool,
    /// For a ported listing, each line's number in the original.
    origins: BTreeMap<u16, u32>,
}

fn number<T: std::str::FromStr>(word: &str, what: &str) -> Result<T> {
    word.parse()
        .map_err(|_| Error::new(format!("`{word}` is not {what}")))
}

impl Debugger {
    pub fn attach(session: &mut Session, prepared: Option<&Prepared>) -> Self {
        session.start_tracing();
        let ported = prepared.filter(|prepared| prepared.listing != prepared.original);
        let lines = ported
            .into_iter()
            .flat_map(|prepared| prepared.listing.lines.iter().zip(&prepared.origins));
        Self {
            origins: lines
                .filter_map(|(line, origin)| Some((line.number as u16, (*origin)?)))
                .collect(),
            ..Self::default()
        }
    }

    pub fn detach(self, session: &mut Session) {
        session.stop_tracing();
        session.set_breakpoints([]);
    }

    /// Runs to the end of the frame, or to a stop, which it describes.
    pub fn run_frame(&mut self, session: &mut Session) -> Option<String> {
        loop {
            match session.advance() {
                Event::FrameEnd => return None,
                Event::Line(line)
                    if std::mem::take(&mut self.stepping) || self.line_breaks.contains(&line) =>
                {
                    return Some(self.position(session));
                }
                Event::Line(_) | Event::Started => {}
                Event::Breakpoint(_) | Event::Step => return Some(monitor::position(session)),
            }
        }
    }

    /// The line in memory that the user means. In a ported listing, the original's numbers are
    /// used.
    fn line(&self, session: &Session, word: &str) -> Result<u16> {
        let wanted: u16 = number(word, "a line number")?;
        let ported = self
            .origins
            .iter()
            .find(|(_, origin)| **origin == u32::from(wanted))
            .map(|(line, _)| *line);
        let own = || {
            Some(wanted)
                .filter(|line| self.origins.is_empty() && session.program().line(*line).is_some())
        };
        ported
            .or_else(own)
            .ok_or_else(|| Error::new(format!("there is no line {wanted}")))
    }

    pub fn command(&mut self, session: &mut Session, text: &str) -> Result<Reply> {
        let (word, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let name = COMMANDS
            .iter()
            .find(|name| name.starts_with(&word.to_ascii_lowercase()))
            .copied()
            .unwrap_or_default();
        let words: Vec<&str> = rest.split_whitespace().collect();
        let shown = match (name, words.as_slice()) {
            ("step" | "continue", []) => {
                self.stepping = name == "step";
                return Ok(Reply::Run);
            }
            ("next", []) => {
                session.machine_mut().bench_mut().traps.step();
                return Ok(Reply::Run);
            }
            ("type", _) => return session.type_text(&format!("{rest}\n")).map(|()| Reply::Run),
            ("press", [names]) => {
                session.press(session.chord(names)?);
                return Ok(Reply::Run);
            }
            ("break" | "delete", [] | [_]) => {
                match (
                    name,
                    words
                        .first()
                        .map(|word| self.line(session, word))
                        .transpose()?,
                ) {
                    ("break", line) => self.line_breaks.extend(line),
                    (_, line) => self
                        .line_breaks
                        .retain(|own| line.is_some_and(|line| line != *own)),
                }
                let labels: Vec<String> = self
                    .line_breaks
                    .iter()
                    .map(|line| self.label(*line))
                    .collect();
                if labels.is_empty() {
                    "no breakpoints\n".into()
                } else {
                    format!("breakpoints: {}\n", labels.join(", "))
                }
            }
            ("list", []) => self.listing_around(session, session.current_line()),
            ("list", [line]) => self.listing_around(session, self.line(session, line)?),
            ("variables", []) => self.variables(session),
            ("print", [_, ..]) => views::variable(session, &words.concat())?,
            ("set", [name, value]) => {
                session.set_variable(name, number(value, "a number")?)?;
                views::variable(session, name)?
            }
            ("trace", [] | [_]) => self.trace(
                session,
                words
                    .first()
                    .map_or(Ok(20), |count| number(count, "a count"))?,
            ),
            ("profile", []) => self.profile(session),
            ("screen", []) => session.screen().to_string(),
            ("stop", [address]) => {
                let address = monitor::address(session, address)?;
                let is_new =
                    self.address_breaks.insert(address) || !self.address_breaks.remove(&address);
                session.set_breakpoints(self.address_breaks.iter().copied());
                format!(
                    "the CPU will {} at ${address:04X}\n",
                    if is_new { "stop" } else { "no longer stop" }
                )
            }
            ("registers" | "disassemble" | "memory" | "poke", _) => {
                monitor::command(session, name, &words)?
            }
            ("help", _) => HELP.into(),
            _ => {
                return Err(Error::new(format!(
                    "`{}` is not understood; try `help`",
                    text.trim()
                )));
            }
        };
        Ok(Reply::Show(shown))
    }
}
