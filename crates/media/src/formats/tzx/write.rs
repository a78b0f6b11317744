//! Writes a tape as `.tzx`.

use typein_model::Model;

use super::ids::*;
use crate::encodings::zx81;
use crate::error::Result;
use crate::formats::sinclair::counted_block;
use crate::signal::MILLISECOND;
use crate::{Block, Signal, Tape};

const VERSION: [u8; 2] = [1, 20];

fn ticks(nanoseconds: u64) -> u64 {
    (nanoseconds * 7 + 1000) / 2000
}

pub fn write(tape: &Tape) -> Result<Vec<u8>> {
    let mut out = [SIGNATURE, &VERSION].concat();
    if let Some(recording) = tape.recording.as_ref().filter(|_| tape.has_custom_signal()) {
        write_pulses(&recording.signal, &mut out);
        return Ok(out);
    }
    for (index, block) in tape.blocks.iter().enumerate() {
        match block {
            Block::Damaged(bytes) if bytes.is_empty() => {}
            Block::Data(bytes) if tape.model == Model::Zx81 => write_zx81(bytes, &mut out),
            Block::Data(_) | Block::Damaged(_) => {
                out.push(STANDARD);
                out.extend(tape.pause_after(index).to_le_bytes());
                out.extend(counted_block(block)?);
            }
            Block::Pulses(signal) => write_pulses(signal, &mut out),
            Block::Pause(_) if tape.is_pause_of_block(index) => {}
            Block::Pause(milliseconds) => write_pause(*milliseconds, &mut out),
            Block::Stop => write_pause(0, &mut out),
            Block::Text(text) => {
                out.extend([TEXT, text.len().min(255) as u8]);
                out.extend(text.bytes().take(255));
            }
        }
    }
    Ok(out)
}

fn write_pause(milliseconds: u16, out: &mut Vec<u8>) {
    out.push(PAUSE);
    out.extend(milliseconds.to_le_bytes());
}

fn write_pulses(signal: &Signal, out: &mut Vec<u8>) {
    let mut count_at = None;
    for span in signal.spans() {
        let Ok(ticks) = u16::try_from(ticks(span)) else {
            count_at = None;
            write_pause((span / MILLISECOND) as u16, out);
            continue;
        };
        let at = count_at.filter(|&at| out[at] < u8::MAX).unwrap_or_else(|| {
            out.extend([PULSES, 0]);
            out.len() - 1
        });
        (count_at, out[at]) = (Some(at), out[at] + 1);
        out.extend(ticks.to_le_bytes());
    }
}

fn write_zx81(bytes: &[u8], out: &mut Vec<u8>) {
    const FORCE_HIGH: u8 = 3;
    let most_pulses = 2 * zx81::PULSES_PER_BIT[1];
    let mut body = [
        &1000u16.to_le_bytes()[..],
        &[0; 6],
        &(8 * bytes.len() as u32).to_le_bytes(),
        &[most_pulses as u8, 2],
    ]
    .concat();
    for count in zx81::PULSES_PER_BIT {
        let spans = std::iter::repeat_n(zx81::PULSE, 2 * count - 1)
            .chain([zx81::BIT_GAP])
            .chain(std::iter::repeat(0));
        body.push(FORCE_HIGH);
        body.extend(
            spans
                .take(most_pulses)
                .flat_map(|span| (ticks(span) as u16).to_le_bytes()),
        );
    }
    let length = (body.len() + bytes.len()) as u32;
    out.extend(
        [
            &[PAUSE][..],
            &2000u16.to_le_bytes(),
            &[GENERALISED],
            &length.to_le_bytes(),
            &body,
            bytes,
        ]
        .concat(),
    );
}
