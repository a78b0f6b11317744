//! Lowers each BASIC's notes to pitches and times.

use typein_basic::syntax::plain_text;

use super::lowerer::Lowerer;
use crate::meaning::Family;
use crate::problem::Omission;
use crate::tree::{Expr, Function, Statement, call};

const MIDDLE_C: f64 = 261.626;
/// The logarithm of the ratio between two notes a semitone apart.
const SEMITONE: f64 = std::f64::consts::LN_2 / 12.0;
const PC_TICKS_A_SECOND: f64 = 18.2;
/// A longer tune would crowd out its program.
const MOST_NOTES: usize = 40;

/// The notes of a PLAY string in hertz and seconds, where a rest has no pitch.
fn tune(text: &str, is_pc: bool) -> Vec<(f64, f64)> {
    let mut letters = text
        .chars()
        .map(|own| own.to_ascii_uppercase())
        .filter(|own| *own != ' ')
        .peekable();
    let (mut octave, mut length, mut tempo) = if is_pc {
        (4.0, 4.0, 120.0)
    } else {
        (2.0, 4.0, 2.0)
    };
    let mut notes = Vec::new();
    while let Some(letter) = letters.next() {
        let sign = letters.next_if(|own| "#+-".contains(*own));
        let digits: String = std::iter::from_fn(|| letters.next_if(char::is_ascii_digit)).collect();
        let number: Option<f64> = digits.parse().ok();
        let dots = std::iter::from_fn(|| letters.next_if_eq(&'.')).count();
        let whole_note = if is_pc { 240.0 / tempo } else { 4.2 / tempo };
        let seconds = whole_note / number.unwrap_or(length).max(1.0) * (1.0 + 0.5 * dots as f64);
        match (letter, "C D EF G A B".find(letter)) {
            (_, Some(semitone)) => {
                let shift = sign.map_or(0.0, |sign| if sign == '-' { -1.0 } else { 1.0 });
                let pitch = (octave - 2.0) * 12.0 + semitone as f64 + shift;
                notes.push((MIDDLE_C * (pitch.min(100.0) * SEMITONE).exp(), seconds));
            }
            ('P', _) => notes.push((0.0, seconds)),
            ('O', _) => octave = number.unwrap_or(octave),
            ('>', _) => octave += 1.0,
            ('<', _) => octave -= 1.0,
            ('L', _) => length = number.unwrap_or(length),
            ('T', _) => tempo = number.unwrap_or(tempo).max(1.0),
            ('M', _) => drop(letters.next()),
            _ => {}
        }
    }
    notes
}

impl Lowerer<'_> {
    fn tone(&mut self, mut hertz: Expr, mut seconds: Expr) {
        hertz.rewrite(&mut Expr::fold);
        seconds.rewrite(&mut Expr::fold);
        self.push(Statement::Tone { hertz, seconds });
    }

    /// Whether the statement is one of sound.
    pub fn sound(&mut self, keyword: &str, values: &[Expr]) -> bool {
        let is_tandy = self.meaning.profile.has_cells || !self.meaning.is_foreign();
        match (keyword, values) {
            ("BEEP", []) => self.tone(800.0.into(), 0.25.into()),
            ("BEEP", [seconds, pitch]) => {
                let ratio = call(Function::Exp, [pitch.clone() * SEMITONE]);
                self.tone(ratio * MIDDLE_C, seconds.clone());
            }
            ("SOUND", [_, _]) if self.meaning.family == Family::Bbc => {
                self.leave_out(Omission::Sound)
            }
            ("SOUND", [pitch, length]) if is_tandy => {
                let hertz = Expr::from(44_400.0).over(Expr::from(261.5) - pitch.clone());
                self.tone(hertz, length.clone().over(15.0));
            }
            ("SOUND", [hertz, ticks]) => {
                self.tone(hertz.clone(), ticks.clone().over(PC_TICKS_A_SECOND))
            }
            ("PLAY", [Expr::Text(text)]) => {
                for (hertz, seconds) in tune(&plain_text(text), !is_tandy)
                    .into_iter()
                    .take(MOST_NOTES)
                {
                    self.tone(hertz.into(), seconds.into());
                }
            }
            ("PLAY", _) => self.leave_out(Omission::Tune),
            ("SOUND" | "ENVELOPE" | "AUDIO" | "MOTOR", _) => self.leave_out(Omission::Sound),
            _ => return false,
        }
        true
    }
}
