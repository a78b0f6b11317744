//! The VIC's sound: three square waves and noise, played only when a register changes or the frame ends.

use crate::Bench;

const FIRST_REGISTER: usize = 10;
const NOISE: usize = 3;
/// Ticks for each count of a voice's divider: half a wave, or one shift of the noise.
const COUNT_TICKS: [u64; 4] = [128, 64, 32, 32];

#[derive(Default)]
pub struct Voices {
    played_until: u64,
    next_change: [u64; 4],
    high: [bool; 4],
    noise: u16,
}

impl Voices {
    pub fn play_until_now(&mut self, registers: &[u8; 16], bench: &mut Bench) {
        let start = std::mem::replace(&mut self.played_until, bench.now).max(bench.frame_start());
        if !bench.speaker.is_wanted() {
            return;
        }
        self.next_change = self.next_change.map(|time| time.max(start));
        // The volume also shifts the resting level, which is how programs play samples.
        let volume = f32::from(registers[14] & 15) / 15.0;
        let level = |high: &[bool; 4]| {
            volume * (0.1 + 0.22 * high.iter().filter(|high| **high).count() as f32)
        };
        bench.speaker.set(start, level(&self.high));
        while let Some((voice, time)) = self
            .next_change
            .into_iter()
            .enumerate()
            .min_by_key(|(_, time)| *time)
            && time < bench.now
        {
            let setting = registers[FIRST_REGISTER + voice];
            if voice == NOISE {
                let feedback =
                    !(self.noise >> 3 ^ self.noise >> 12 ^ self.noise >> 14 ^ self.noise >> 15) & 1;
                self.noise = self.noise << 1 | feedback;
            }
            self.high[voice] = setting >= 0x80
                && if voice == NOISE {
                    self.noise & 1 == 1
                } else {
                    !self.high[voice]
                };
            let counts = u64::from(126u8.wrapping_sub(setting) & 0x7F) + 1;
            self.next_change[voice] = time + counts * COUNT_TICKS[voice];
            bench.speaker.set(time, level(&self.high));
        }
    }
}
