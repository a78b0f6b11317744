//! Ports the statements that work the machine itself, or refuses them.

use typein_model::Model;

use super::build::call;
use super::layout::Piece;
use super::porter::Porter;
use super::routines::Routine;
use super::source::Family;
use super::write::end_word;
use crate::tree::grammar::COLOURS;
use crate::tree::{Expr, Glyph, Grammar, Op, Part, Statement};
use typein_basic::Diagnostic;

const SPECTRUM_CAPS_LOCK: f64 = 23658.0;
const SPECTRUM_SCROLL_COUNT: f64 = 23692.0;
const FRAMES_A_SECOND: f64 = 50.0;
/// As a PAUSE, this waits for a key however long it takes.
const FOREVER: f64 = 40_000.0;

impl Porter<'_> {
    pub fn command(&mut self, keyword: &'static str, parts: &[Part], values: &[&Expr]) {
        let (target, first) = (self.target, values.first().copied());
        let is_known = Grammar::machine(target).statement(keyword).is_some();
        match keyword {
            "END" | "STOP" => self.emit(end_word(target)),
            "NEW" => self.emit(keyword),
            "REPEAT" | "UNTIL" | "WHILE" | "WEND" | "ENDWHILE" => {
                self.structured_loop(keyword, first)
            }
            "RUN" => self.run_again(first),
            "CLEAR" | "CLR"
                if !(self.is_at_home() && values.len() > usize::from(target == Model::Coco)) =>
            {
                self.clear()
            }
            "RESTORE" => self.restore(first),
            "RAND" => self.seed(first),
            "PAUSE" if let Some(frames) = first => self.pause(frames),
            "CLS" if first.is_none() || target != Model::Coco => {
                first
                    .into_iter()
                    .for_each(|_| self.leave_out("colours are"));
                self.clear_screen();
            }
            "SCROLL" => self.scroll(),
            "AWAIT" => self.await_key(),
            "FAST" | "SLOW" if !is_known => {}
            "BEEP" | "SOUND" | "PLAY"
                if !is_known || !self.is_at_home() && (keyword != "BEEP" || values.is_empty()) =>
            {
                self.silence(keyword, values)
            }
            "BORDER" | "COLOUR" | "INK" | "PAPER" | "FLASH" | "BRIGHT" | "INVERSE" if !is_known => {
                self.leave_out("colours are")
            }
            "SAVE" | "CSAVE" | "VERIFY" if !self.is_at_home() => {
                self.leave_out("saving the program is")
            }
            "POKE"
                if self.traits.home == Some(Model::Spectrum)
                    && !self.is_at_home()
                    && first.and_then(Expr::constant).is_some_and(|address| {
                        [SPECTRUM_CAPS_LOCK, SPECTRUM_SCROLL_COUNT].contains(&address)
                    }) => {}
            "PLOT" | "UNPLOT"
                if self.traits.home == Some(Model::Zx81)
                    && target == Model::Spectrum
                    && values.len() == 2 =>
            {
                let [x, y] = [values[0], values[1]]
                    .map(|value| self.value(&call("INT", [value.clone() + 0.5])));
                self.call(
                    Routine::Block,
                    &[
                        ("#A", x),
                        ("#B", y),
                        ("#C", f64::from(keyword == "UNPLOT").into()),
                    ],
                );
            }
            _ if is_known
                && (self.is_at_home()
                    || COLOURS.contains(&keyword)
                    || ["BORDER", "BEEP", "FAST", "SLOW", "COPY", "CLS"].contains(&keyword)) =>
            {
                self.as_written(keyword, parts);
            }
            _ => self.refuse_hardware(keyword),
        }
    }

    fn as_written(&mut self, keyword: &str, parts: &[Part]) {
        let mut text = format!("{keyword} ");
        for part in parts {
            text += &match part {
                Part::Word(word) if word.starts_with(char::is_alphabetic) => format!(" {word} "),
                Part::Word(word) => word.clone(),
                Part::Value(value) | Part::Target(value) => {
                    let value = self.value(value);
                    self.write(&value)
                }
            };
        }
        self.emit(text.trim_end());
    }

    pub fn refuse_hardware(&mut self, keyword: &str) {
        let target = self.target;
        self.refuse(match keyword {
            "PEEK" | "POKE" | "WAIT" | "IN" | "OUT" | "VARPTR" => {
                format!("{keyword} cannot be ported: its address means something else on the {target}")
            }
            "USR" | "USR$" | "SYS" | "EXEC" | "CALL" | "DEF" => {
                format!("{keyword} cannot be ported: machine code and addresses are different on the {target}")
            }
            "PLOT" | "UNPLOT" | "DRAW" | "CIRCLE" | "LINE" | "PAINT" | "SET" | "RESET" | "PSET" | "PRESET"
            | "POINT" | "PPOINT" | "PMODE" | "PCLS" | "SCREEN" | "GCOL" | "OVER" => {
                format!("{keyword} cannot be ported: the {target} lacks these graphics")
            }
            _ => format!("{keyword} cannot be ported: the {target} has nothing that does the same"),
        });
    }

    pub fn leave_out(&mut self, what: &str) {
        self.warn(Diagnostic::warning(
            "stand-in",
            format!("{what} left out on the {}", self.target),
        ));
    }

    /// A sound takes time, which games count on.
    fn silence(&mut self, keyword: &str, values: &[&Expr]) {
        self.leave_out("sound is");
        let frames = match (keyword, values) {
            ("BEEP", [seconds, _]) => (*seconds).clone() * FRAMES_A_SECOND,
            ("SOUND", [_, length]) if self.traits.home == Some(Model::Coco) => {
                (*length).clone() * 3.3
            }
            _ => return,
        };
        let turns = self.value(&frames)
            * (1000.0 / FRAMES_A_SECOND / super::source::turn_milliseconds(self.target) * 10.0)
                .round()
            * 0.1;
        let (turns, counter) = (
            turns.constant().map_or(turns, |turns| turns.round().into()),
            self.name("#I", false),
        );
        if turns.constant().is_none_or(|turns| turns > 1.0) {
            self.emit(format!("FOR {counter}=1 TO {}", self.write(&turns)));
            self.emit(format!("NEXT {counter}"));
        }
    }

    fn pause(&mut self, frames: &Expr) {
        let zero_is_forever =
            self.traits.home != Some(Model::Zx81) || self.traits.family == Family::Mixed;
        let may_be_zero = self.ranges.of(frames).low < 0.5;
        let frames = match (frames.constant(), self.target) {
            (Some(FOREVER..), Model::Spectrum) => 0.0.into(),
            (Some(0.0), Model::Spectrum) => f64::from(!zero_is_forever).into(),
            (Some(0.0), _) if zero_is_forever => FOREVER.into(),
            (None, Model::Spectrum) if may_be_zero && !self.is_at_home() => {
                self.value(frames) + 1.0
            }
            _ => self.value(frames),
        };
        if self.target.is_sinclair() {
            self.emit(format!("PAUSE {}", self.write(&frames)));
        } else {
            self.call(Routine::Pause, &[("#A", frames)]);
        }
    }

    pub fn clear_screen(&mut self) {
        self.emit(if self.target == Model::Vic20 {
            "PRINT CHR$(147);"
        } else {
            "CLS"
        });
    }

    /// Puts off the question `scroll?`.
    pub fn allow_spectrum_scrolling(&mut self) {
        self.emit(format!("POKE {SPECTRUM_SCROLL_COUNT},255"));
    }

    /// As on the ZX81, the next line is printed on the last row but one, so its end scrolls nothing.
    fn scroll(&mut self) {
        match self.target {
            Model::Zx81 => self.emit("SCROLL"),
            Model::Spectrum => {
                self.allow_spectrum_scrolling();
                ["PRINT AT 21,0''", "PRINT AT 21,0;"]
                    .into_iter()
                    .for_each(|own| self.emit(own))
            }
            Model::Coco => ["PRINT@511,\" \";", "PRINT@448,\"\";"]
                .into_iter()
                .for_each(|own| self.emit(own)),
            Model::Vic20 => {
                self.place_vic_cursor(&22.0.into(), &0.0.into());
                self.emit("PRINT");
                self.place_vic_cursor(&21.0.into(), &0.0.into());
            }
        }
    }

    fn clears_screen_too(&self) -> bool {
        self.traits.home == Some(Model::Spectrum) && self.traits.is_native && !self.is_at_home()
    }

    fn clear(&mut self) {
        // Most programs do this first, only to make room for their strings.
        let is_harmless = |statement: &Statement| {
            statement.targets().is_empty() && statement.destinations().is_empty()
        };
        let is_first = self.program.steps[..self.at]
            .iter()
            .all(|step| is_harmless(&step.statement));
        if is_first
            && !self.flow.meets(self.at, |at| match at? {
                at if self.program.steps[at].statement.is_command(&["RUN"]) => Some(false),
                at => (at == self.at).then_some(true),
            })
        {
            return;
        }
        self.clear_variables();
    }

    fn clear_variables(&mut self) {
        self.emit(if self.target == Model::Vic20 {
            "CLR"
        } else {
            "CLEAR"
        });
        if self.clears_screen_too() {
            self.clear_screen();
        }
        if self.target == Model::Spectrum && self.data.has_items() {
            self.emit("RESTORE");
        }
        self.pieces.push(Piece::SetUp);
    }

    fn run_again(&mut self, line: Option<&Expr>) {
        match line.filter(|line| {
            line.constant()
                .is_none_or(|number| self.flow.line_at(number) > 0)
        }) {
            None => {
                if self.clears_screen_too() && self.target == Model::Zx81 {
                    self.clear_screen();
                }
                self.emit("RUN");
            }
            Some(line) if line.constant().is_some() => {
                self.clear_variables();
                self.jump("GOTO", line);
            }
            Some(_) => self.refuse("RUN with a computed line cannot be ported"),
        }
    }

    /// What is done once, before the program: the screen, the case of the keys, and the seed.
    pub fn start_up(&mut self) {
        let statements = || self.program.steps.iter().map(|step| &step.statement);
        let first_output = statements().find(|own| {
            matches!(own, Statement::Print(_) | Statement::Input { .. }) || own.is_command(&["CLS"])
        });
        let is_cleared = first_output.is_none_or(|statement| statement.is_command(&["CLS"]));
        let reads_keys = self.has_expression(|expr| expr.is_call(&["INKEY$", "GET$"]))
            || statements().any(|own| {
                matches!(own, Statement::Input { .. })
                    && own.targets().into_iter().any(Expr::is_string)
            });
        let is_seeded = statements().any(|own| own.is_command(&["RAND"]))
            || self.has_expression(|expr| expr.is_call(&["SEED"]));
        if !self.target.is_sinclair() && self.traits.sinclair_logic() && !is_cleared {
            self.clear_screen();
        }
        if self.target == Model::Spectrum && reads_keys && !self.expects_small_letters() {
            self.emit(format!("POKE {SPECTRUM_CAPS_LOCK},8"));
        }
        if !is_seeded
            && !self.is_at_home_natively()
            && self.has_expression(|expr| expr.is_call(&["RND", "DICE"]))
        {
            self.seed(None);
        }
    }

    fn is_at_home_natively(&self) -> bool {
        self.is_at_home() && self.traits.is_native
    }

    /// Whether strings are compared with small letters, and never with capitals.
    fn expects_small_letters(&self) -> bool {
        let compares_with = |is_wanted: fn(&char) -> bool| {
            let has_letter = |text: &[Glyph]| {
                text.iter()
                    .filter_map(|glyph| glyph.plain())
                    .any(|letter| is_wanted(&letter))
            };
            self.has_expression(|expr| matches!(expr, Expr::Binary(Op::Equal | Op::Unequal, _, right) if matches!(&**right, Expr::Text(text) if has_letter(text))))
        };
        !compares_with(char::is_ascii_uppercase)
            && (compares_with(char::is_ascii_lowercase)
                || self.is_at_home() && self.traits.leans_sinclair)
    }
}
