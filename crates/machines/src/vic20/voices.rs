//! The VIC's sound: three tones and noise, played only when a register changes or the frame ends.

use crate::Bench;

const FIRST_REGISTER: usize = 10;
const NOISE: usize = 3;
/// Ticks for each count of a voice's divider.
const COUNT_TICKS: [u64; 4] = [16, 8, 4, 32];
/// A tone's shift register comes round after this many steps.
const WAVE_STEPS: u64 = 16;

#[derive(Default)]
pub struct Voices {
    pub played_until: u64,
    pub next_step: [u64; 4],
    /// Each tone is a shift register that takes in its inverted top bit. It usually holds a square
    /// wave, but a program that switches it quickly can leave any other in it.
    pub tones: [u8; 3],
    noise: u16,
    noise_is_high: bool,
}

fn step_ticks(voice: usize, registers: &[u8; 16]) -> u64 {
    let counts = u64::from(126u8.wrapping_sub(registers[FIRST_REGISTER + voice]) & 0x7F) + 1;
    counts * COUNT_TICKS[voice]
}

impl Voices {
    pub fn play_until_now(&mut self, registers: &[u8; 16], bench: &mut Bench) {
        let start = std::mem::replace(&mut self.played_until, bench.now);
        self.next_step = self.next_step.map(|time| time.max(start));
        if !bench.speaker.is_wanted() {
            return self.pass_in_silence(registers, bench.now);
        }
        bench.speaker.set(start, self.level(registers));
        while let Some((voice, time)) = (0..).zip(self.next_step).min_by_key(|(_, time)| *time)
            && time < bench.now
        {
            self.step(voice, registers);
            self.next_step[voice] = time + step_ticks(voice, registers);
            bench.speaker.set(time, self.level(registers));
        }
    }

    fn pass_in_silence(&mut self, registers: &[u8; 16], now: u64) {
        for voice in 0..=NOISE {
            let ticks = step_ticks(voice, registers);
            let steps = now.saturating_sub(self.next_step[voice]).div_ceil(ticks);
            self.next_step[voice] += steps * ticks;
            for _ in 0..steps.min(WAVE_STEPS + steps % WAVE_STEPS) {
                self.step(voice, registers);
            }
        }
    }

    fn step(&mut self, voice: usize, registers: &[u8; 16]) {
        let is_on = registers[FIRST_REGISTER + voice] >= 0x80;
        if let Some(tone) = self.tones.get_mut(voice) {
            *tone = *tone << 1 | u8::from(is_on && *tone < 0x80);
        } else {
            let noise = self.noise;
            self.noise = noise << 1 | !(noise >> 3 ^ noise >> 12 ^ noise >> 14 ^ noise >> 15) & 1;
            self.noise_is_high = is_on && self.noise & 1 == 1;
        }
    }

    /// The volume also shifts the resting level, which is how programs play samples.
    fn level(&self, registers: &[u8; 16]) -> f32 {
        let tones: u8 = self.tones.iter().map(|tone| tone & 1).sum();
        let high = f32::from(tones + u8::from(self.noise_is_high));
        f32::from(registers[14] & 15) / 15.0 * (0.1 + 0.22 * high)
    }
}
