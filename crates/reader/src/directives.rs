//! What the files of BasinC, txt2bas, petcat and CBM prg Studio say beside their program lines.

use typein_basic::{SavedVariable, Source};
use typein_model::Model;

use crate::judge::numbered;

/// How lines that have no numbers get them: zmakebas's way, unless the file says otherwise.
#[derive(Clone, Copy)]
pub struct Numbering {
    pub first: u32,
    pub step: u32,
}

#[derive(Default)]
pub struct Directives {
    /// The machine that the file's tool is for.
    pub source: Option<Source>,
    pub autostart: Option<u16>,
    /// `#autostart` named no line, and so means the next.
    awaits_start: bool,
    pub numbering: Option<Numbering>,
    pub variables: Vec<SavedVariable>,
    has_seen_line: bool,
    is_in_comment: bool,
}

pub enum Taken {
    No,
    Yes,
    Unreadable,
}

impl Directives {
    /// Takes a row, if it speaks to a tool.
    pub fn take(&mut self, row: &str, is_plain: bool) -> Taken {
        let row = row.trim();
        if is_plain && (self.is_in_comment || row.starts_with("/*")) {
            self.is_in_comment = !row.contains("*/");
            return Taken::Yes;
        }
        if let Some((number, _)) = numbered(row) {
            self.has_seen_line = true;
            if std::mem::take(&mut self.awaits_start) {
                self.autostart = start_line(number);
            }
            return Taken::No;
        }
        let (word, rest) = row.split_once(' ').unwrap_or((row, ""));
        let number = rest.trim().parse().ok();
        let is_header = !self.has_seen_line;
        match word {
            "#autostart" => {
                self.autostart = number.and_then(start_line);
                self.awaits_start = number.is_none();
            }
            "#autoline" => {
                let mut values = rest.split(',').map(|value| value.trim().parse().ok());
                let mut next = || values.next().flatten().unwrap_or(10);
                self.numbering = Some(Numbering {
                    first: next(),
                    step: next(),
                });
            }
            "#program" => {}
            "Check" if is_header && rest.len() == 8 && u32::from_str_radix(rest, 16).is_ok() => {}
            "Auto" if is_header && number.is_some() => self.autostart = number.and_then(start_line),
            "Var" if is_header && rest.contains(':') && rest.contains('=') => {
                let Ok(variable) = rest.parse() else {
                    return Taken::Unreadable;
                };
                self.variables.push(variable);
            }
            _ => {
                self.source = self.source.or(by_load_address(row));
                return Taken::No;
            }
        }
        self.source = Some(Source::Machine(Model::Spectrum));
        Taken::Yes
    }
}

/// A Spectrum takes a higher number to mean "do not start".
fn start_line(number: u32) -> Option<u16> {
    (number <= 9999).then_some(number as u16)
}

/// petcat heads a listing with `;name ==1001==`.
fn by_load_address(row: &str) -> Option<Source> {
    let (_, address) = row
        .strip_prefix(';')?
        .strip_suffix("==")?
        .rsplit_once("==")?;
    match address {
        "0401" | "1001" | "1201" => Some(Source::Machine(Model::Vic20)),
        "0801" => Some(Source::C64),
        _ => None,
    }
}
