//! Ports INPUT and the reading of keys.

use typein_model::Model;

use super::build::{call, text};
use super::porter::Porter;
use super::ranges::ANY_LENGTH;
use super::routines::Routine;
use super::source::Family;
use crate::tree::{Expr, Glyph, Item, Op, Statement};
use typein_basic::Diagnostic;

impl Porter<'_> {
    /// INKEY$, or GET$ which waits. The key is read into `place` if it must be read into something.
    pub fn key(&mut self, name: &str, place: Option<Expr>) -> Expr {
        let (target, key) = (self.target, call("INKEY$", []));
        if name == "INKEY$" && self.traits.holds_keys() && !target.is_sinclair() {
            return self.ask(Routine::HeldKey, &[], "#K$");
        } else if name == "INKEY$" && target != Model::Vic20 {
            if target == Model::Zx81 && !self.traits.leans_sinclair {
                let message =
                    "the ZX81 is slow and keeps no key for later, so hold each key until it acts";
                self.warn(Diagnostic::warning("stand-in", message));
            }
            return key;
        }
        let place = place.unwrap_or_else(|| self.temporary(true));
        if target.is_sinclair() {
            let pressed = self.here();
            self.when(&key.clone().with(Op::Unequal, text("")), |porter| {
                porter.go_to(pressed)
            });
        }
        let again = self.here();
        if target == Model::Vic20 {
            self.emit(format!("GET {}", self.write(&place)))
        } else {
            self.set(&place, &key)
        }
        if name == "GET$" {
            self.when(&place.clone().with(Op::Equal, text("")), |porter| {
                porter.go_to(again)
            });
        }
        place
    }

    /// Waits for a key, and leaves it to be read by a source that would still find it down.
    pub fn await_key(&mut self) {
        if self.target.is_sinclair() || !self.traits.holds_keys() {
            self.key("GET$", None);
            return;
        }
        let again = self.here();
        let key = self.key("INKEY$", None);
        self.when(&key.with(Op::Equal, text("")), |porter| porter.go_to(again));
        let is_waiting = self.variable("#W");
        self.set(&is_waiting, &1.0.into());
    }

    pub fn input(&mut self, items: &[Item], whole_line: bool) {
        let mut rest = items;
        while !rest.is_empty() {
            let (prompt, after) = rest.split_at(
                rest.iter()
                    .position(|item| matches!(item, Item::Read(_)))
                    .unwrap_or(rest.len()),
            );
            let count = after
                .iter()
                .take_while(|item| matches!(item, Item::Read(_) | Item::Comma | Item::Semicolon))
                .count();
            let targets = after[..count].iter().filter_map(|item| {
                if let Item::Read(target) = item {
                    Some(target)
                } else {
                    None
                }
            });
            let targets: Vec<&Expr> = targets.collect();
            if prompt
                .iter()
                .any(|item| matches!(item, Item::Control("#", _)))
            {
                return self.refuse_hardware("INPUT#");
            }
            // A Sinclair's INPUT has the bottom rows to itself, so places there mean nothing elsewhere.
            let is_shown = |item: &&Item| {
                !self.traits.leans_sinclair
                    || matches!(
                        item,
                        Item::Value(_) | Item::Semicolon | Item::Comma | Item::NewLine
                    )
            };
            let prompt: Vec<Item> = prompt.iter().filter(is_shown).cloned().collect();
            match self.target {
                _ if targets.is_empty() => {}
                Model::Spectrum if self.traits.leans_sinclair && !prompt.is_empty() => {
                    self.spectrum_input(&prompt, &targets, whole_line)
                }
                Model::Zx81 | Model::Spectrum => self.sinclair_input(prompt, &targets, whole_line),
                Model::Coco | Model::Vic20 => self.microsoft_input(prompt, &targets, whole_line),
            }
            rest = &after[count..];
        }
    }

    /// Reads one value with `statement`, and gives what holds it.
    fn receive(&mut self, statement: &str, target: &Expr) -> Expr {
        let plain = self.plain_target(target).filter(|place| place.can_repeat());
        let place = plain
            .clone()
            .unwrap_or_else(|| self.temporary(target.is_string()));
        // An empty answer leaves the VIC-20's variable as it was.
        if self.target == Model::Vic20 && target.is_string() && !self.is_at_home() {
            self.set(&place, &text(""));
        }
        self.emit(format!("{statement}{}", self.write(&place)));
        if plain.is_none() {
            self.store(target, place.clone(), ANY_LENGTH);
        }
        place
    }

    fn spectrum_input(&mut self, prompt: &[Item], targets: &[&Expr], whole_line: bool) {
        for (index, target) in targets.iter().enumerate() {
            self.scope(|porter| {
                let mut statement = String::from("INPUT ");
                for item in prompt.iter().filter(|_| index == 0) {
                    let Item::Value(value) = item else { continue };
                    let value = porter.value(value);
                    let written = porter.write(&value);
                    statement += &if matches!(value, Expr::Text(_)) {
                        format!("{written};")
                    } else {
                        format!("({written});")
                    };
                }
                porter.receive(
                    &(statement
                        + if whole_line && target.is_string() {
                            "LINE "
                        } else {
                            ""
                        }),
                    target,
                );
            });
        }
    }

    /// Whether the answer belongs after a question that PRINT left open, and the program does not show it itself.
    fn follows_open_question(&self, target: &Expr) -> bool {
        let before = self.at.checked_sub(1).and_then(|at| self.statement_at(at));
        let is_shown = matches!(self.statement_at(self.at + 1), Some(Statement::Print(items)) if items.is_empty() || items[0] == Item::Value(target.clone()));
        matches!(before, Some(Statement::Print(items)) if items.last() == Some(&Item::Semicolon))
            && !is_shown
    }

    fn sinclair_input(&mut self, mut prompt: Vec<Item>, targets: &[&Expr], whole_line: bool) {
        let family = self.traits.family;
        let asks = match (family, prompt.last()) {
            (Family::Microsoft, None | Some(Item::Semicolon))
            | (Family::Bbc, None | Some(Item::Comma | Item::Semicolon)) => !whole_line,
            _ => false,
        };
        while matches!(prompt.last(), Some(Item::Semicolon | Item::Comma)) {
            prompt.pop();
        }
        let echoes = self.traits.echoes()
            || !prompt.is_empty()
            || family == Family::Mixed && self.follows_open_question(targets[0]);
        match prompt.last_mut() {
            Some(Item::Value(Expr::Text(words))) if asks => words.extend(crate::tree::glyphs("? ")),
            Some(Item::Value(Expr::Text(words))) if words.last() != Some(&Glyph::Plain(' ')) => {
                words.push(Glyph::Plain(' '))
            }
            _ if asks => prompt.push(Item::Value(text("? "))),
            _ => {}
        }
        if !prompt.is_empty() {
            prompt.push(Item::Semicolon);
            self.scope(|porter| porter.print(&prompt));
        } else if echoes {
            self.make_room();
        }
        if targets.len() > 1 && !self.traits.leans_sinclair {
            return self.fields(targets, echoes);
        }
        for target in targets {
            self.scope(|porter| {
                let is_unquoted = porter.target == Model::Spectrum
                    && target.is_string()
                    && (whole_line || !porter.traits.leans_sinclair);
                let answer =
                    porter.receive(if is_unquoted { "INPUT LINE " } else { "INPUT " }, target);
                if echoes {
                    porter.emit(format!("PRINT {}", porter.write(&answer)));
                }
            });
        }
    }

    /// Several answers, which may be typed together with commas or one by one.
    fn fields(&mut self, targets: &[&Expr], is_room_made: bool) {
        if !is_room_made {
            self.make_room();
        }
        let rest = self.variable("#Q$");
        self.set(&rest, &text(""));
        for target in targets {
            self.scope(|porter| {
                let value = if target.is_string() {
                    porter.ask(Routine::NextField, &[], "#A$")
                } else {
                    porter.call(Routine::NextField, &[]);
                    porter.ask(Routine::Value, &[], "#A")
                };
                porter.store(target, value, ANY_LENGTH);
            });
        }
        self.emit("PRINT");
    }

    fn microsoft_input(&mut self, mut prompt: Vec<Item>, targets: &[&Expr], whole_line: bool) {
        while matches!(prompt.last(), Some(Item::Semicolon | Item::Comma)) {
            prompt.pop();
        }
        let whole_line = whole_line && self.target == Model::Coco;
        let mut statement = String::from(if whole_line { "LINE INPUT " } else { "INPUT " });
        // The machine adds a question mark of its own.
        if let Some(Item::Value(Expr::Text(words))) = prompt
            .last_mut()
            .filter(|_| self.traits.family != Family::Microsoft && !whole_line)
        {
            while matches!(words.last(), Some(Glyph::Plain(' ' | '?'))) {
                words.pop();
            }
        }
        // The VIC-20 takes a prompt that wraps for a part of the answer.
        if let [Item::Value(Expr::Text(words))] = &prompt[..]
            && (self.target == Model::Coco || words.len() < 20)
            && words.iter().all(|glyph| {
                glyph
                    .plain()
                    .is_some_and(|own| !own.is_control() && own != '"')
            })
        {
            let words = self.literal(words);
            statement += &format!("{};", self.write(&words));
        } else if !prompt.is_empty() {
            prompt.extend((self.target == Model::Coco).then_some(Item::Semicolon));
            self.scope(|porter| porter.print(&prompt));
        }
        let are_plain = !self.traits.leans_sinclair
            && targets.len() > 1
            && targets
                .iter()
                .all(|target| target.can_repeat() && self.program.fixed.is_empty());
        if are_plain {
            return self.scope(|porter| {
                let places: Vec<Expr> = targets.iter().map(|target| porter.value(target)).collect();
                let places: Vec<String> = places.iter().map(|place| porter.write(place)).collect();
                porter.emit(format!("{statement}{}", places.join(",")));
            });
        }
        for (index, target) in targets.iter().enumerate() {
            self.scope(|porter| {
                drop(porter.receive(if index == 0 { &statement } else { "INPUT " }, target))
            });
        }
    }
}
