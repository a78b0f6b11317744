//! Lowers INPUT to what is printed and what is read.

use typein_basic::syntax::{self, Item as Source};

use super::lowerer::Lowerer;
use crate::meaning::Family;
use crate::problem::Refusal;
use crate::tree::{Echo, Expr, Glyph, Input, Item, Print, SPACE, Statement, glyphs, text};

/// The columns that are left for an answer, beside the question mark.
const ROOM_FOR_AN_ANSWER: usize = 3;

fn last_text(prompt: &mut [Item]) -> Option<&mut Vec<Glyph>> {
    match prompt.last_mut() {
        Some(Item::Value(Expr::Text(words))) => Some(words),
        _ => None,
    }
}

impl Lowerer<'_> {
    pub fn input(&mut self, items: &[Source], whole_line: bool) {
        if items
            .iter()
            .any(|item| matches!(item, Source::Control("#", _)))
        {
            return self.refuse(Refusal::Unlike("INPUT #"));
        }
        let mut rest = items;
        while let Some(start) = rest.iter().position(|item| matches!(item, Source::Read(_))) {
            let (prompt, after) = rest.split_at(start);
            let is_target = |item: &&Source| {
                matches!(item, Source::Read(_) | Source::Comma | Source::Semicolon)
            };
            let (targets, later) = after.split_at(after.iter().take_while(is_target).count());
            let targets: Vec<_> = targets.iter().flat_map(Source::expressions).collect();
            self.question(prompt, &targets, whole_line);
            rest = later;
        }
    }

    /// Whether the source shows a question mark after this prompt.
    fn asks(&self, prompt: &[Source]) -> bool {
        let has_words = prompt.iter().any(|item| matches!(item, Source::Value(_)));
        match (self.meaning.family, prompt.last()) {
            (Family::Microsoft, Some(Source::Semicolon)) if has_words => {
                self.meaning.profile.prompt_asks
            }
            (Family::Microsoft, _) => !has_words,
            (Family::Bbc, last) => matches!(last, None | Some(Source::Comma | Source::Semicolon)),
            _ => false,
        }
    }

    /// Whether the answer belongs after a question that PRINT left open, and the program does not
    /// show it itself.
    fn follows_open_question(&self, target: &syntax::Expr) -> bool {
        let items = |at: usize| match self.tree.steps.get(at).map(|step| &step.statement) {
            Some(syntax::Statement::Print(items)) => Some(items),
            _ => None,
        };
        let shows = |items: &Vec<Source>| {
            items
                .first()
                .is_none_or(|first| *first == Source::Value(target.clone()))
        };
        let before = self.at.checked_sub(1).and_then(items);
        before.is_some_and(|items| items.last() == Some(&Source::Semicolon))
            && !items(self.at + 1).is_some_and(shows)
    }

    fn question(&mut self, source: &[Source], targets: &[&syntax::Expr], whole_line: bool) {
        let meaning = self.meaning;
        // A Sinclair's INPUT has the bottom rows to itself, so places there mean nothing elsewhere.
        let is_shown = |item: &&Source| {
            !meaning.leans_sinclair
                || matches!(item, Source::Value(_) | Source::Comma | Source::NewLine)
        };
        let shown: Vec<&Source> = source.iter().filter(is_shown).collect();
        let mut prompt: Vec<Item> = shown
            .into_iter()
            .filter_map(|item| self.item(item))
            .collect();
        while prompt.last() == Some(&Item::Comma) {
            prompt.pop();
        }
        let asks = !whole_line && self.asks(source);
        let mut input = Input {
            prompt: Vec::new(),
            targets: self.all(targets.iter().copied()),
            whole_line: whole_line && (self.target.is_extended || self.target.is_sinclair()),
            echo: Echo::Native,
        };
        let mut reserve = ROOM_FOR_AN_ANSWER;
        let values = |prompt: &[Item]| prompt.iter().flat_map(Item::expressions).cloned().collect();
        if !self.target.is_sinclair() {
            // The machine adds a question mark of its own.
            if let Some(words) = last_text(&mut prompt).filter(|_| !asks && !input.whole_line) {
                while matches!(words.last(), Some(Glyph::Plain(' ' | '?'))) {
                    words.pop();
                }
            }
            reserve += 2;
            if self.takes_prompt(&prompt) {
                input.prompt = values(&std::mem::take(&mut prompt));
            }
        } else if self.target.has_prompts && meaning.leans_sinclair && !prompt.is_empty() {
            input.prompt = values(&std::mem::take(&mut prompt));
        } else {
            let has_fields = targets.len() > 1 && !meaning.leans_sinclair;
            let is_answer =
                meaning.family == Family::Mixed && self.follows_open_question(targets[0]);
            if !meaning.is_sinclair_like() || has_fields || self.context.flows() {
                input.echo = Echo::Checked;
            } else if !prompt.is_empty() || is_answer {
                input.echo = Echo::Printed;
            }
            match last_text(&mut prompt) {
                Some(words) if asks => words.extend(glyphs("? ")),
                Some(words) if words.last() != Some(&SPACE) => words.push(SPACE),
                _ => prompt.extend(asks.then(|| Item::Value(text("? ")))),
            }
        }
        if !prompt.is_empty() || self.context.flows() {
            self.push(Statement::Print(Print {
                reserve,
                ..Print::of(prompt)
            }));
        }
        self.receive(Statement::Input(input));
    }

    /// Whether the INPUT of the CoCo or the VIC-20 can show this prompt itself.
    fn takes_prompt(&self, prompt: &[Item]) -> bool {
        let [Item::Value(Expr::Text(words))] = prompt else {
            return false;
        };
        let is_plain = |glyph: &Glyph| {
            glyph
                .plain()
                .is_some_and(|own| !own.is_control() && own != '"')
        };
        let fits = !self.target.reads_screen || words.len() + 2 <= self.target.edge();
        !self.context.flows() && fits && words.iter().all(is_plain)
    }
}
