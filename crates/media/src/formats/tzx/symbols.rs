//! The generalised block, which is made of symbols, each a short run of pulses.

use crate::Signal;
use crate::encodings::spectrum::{bits_of, nanoseconds};
use crate::encodings::zx81::{split_name, stated_length};
use crate::error::{Reader, Result};

/// One of the block's two parts: the pilot, then the data.
struct Part {
    count: usize,
    most_pulses: usize,
    alphabet: usize,
}

impl Part {
    fn read(reader: &mut Reader) -> Result<Self> {
        Ok(Self {
            count: reader.number(4)?,
            most_pulses: reader.number(1)?,
            alphabet: usize::from(reader.byte()?.wrapping_sub(1)) + 1,
        })
    }

    fn symbols<'a>(&self, reader: &mut Reader<'a>) -> Result<Vec<&'a [u8]>> {
        let size = 1 + 2 * self.most_pulses;
        let alphabet = if self.count == 0 { 0 } else { self.alphabet };
        Ok(reader.take(alphabet * size)?.chunks(size).collect())
    }
}

/// Reads the body from after its pause. `work` counts symbols and pulses against the tape's limit,
/// since a symbol may hold no pulses.
pub fn read(reader: &mut Reader, signal: &mut Signal, work: &mut usize) -> Result<()> {
    let pilot = Part::read(reader)?;
    let data = Part::read(reader)?;
    let mut play = |reader: &Reader, symbol: Option<&&[u8]>, times: u16| {
        let Some([polarity, pulses @ ..]) = symbol else {
            return reader.fail("a symbol is not defined");
        };
        *work += usize::from(times).max(1);
        let coming = usize::from(times) * pulses.len() / 2;
        Signal::check_size(*work + signal.pulses.len() + coming)
            .or_else(|error| reader.fail(error))?;
        (0..times).for_each(|_| add_symbol(*polarity, pulses, signal));
        Ok(())
    };

    let symbols = pilot.symbols(reader)?;
    for run in reader.take(pilot.count.saturating_mul(3))?.chunks(3) {
        let times = u16::from_le_bytes([run[1], run[2]]);
        play(reader, symbols.get(usize::from(run[0])), times)?;
    }
    let symbols = data.symbols(reader)?;
    let width = data.alphabet.next_power_of_two().trailing_zeros() as usize;
    let mut bits = bits_of(reader.take(data.count.saturating_mul(width).div_ceil(8))?);
    for _ in 0..data.count {
        let index = bits
            .by_ref()
            .take(width)
            .fold(0, |index, bit| index << 1 | usize::from(bit));
        play(reader, symbols.get(index), 1)?;
    }
    if !reader.rest().is_empty() {
        return reader.fail("its length does not match its contents");
    }
    Ok(())
}

fn add_symbol(polarity: u8, pulses: &[u8], signal: &mut Signal) {
    let next_is_high = signal.pulses.len() % 2 == 1;
    let mut high = [next_is_high, !next_is_high, false, true][usize::from(polarity & 3)];
    let lengths = pulses
        .chunks(2)
        .map(|word| u16::from_le_bytes([word[0], word[1]]));
    for ticks in lengths.take_while(|&ticks| ticks > 0) {
        signal.hold(high, nanoseconds(ticks));
        high = !high;
    }
}

/// The ZX81's name and memory, if this is the body that early versions of EightyOne wrote: 6 bytes,
/// the shape of two symbols of 16 pulses, those symbols with no polarity, and 3 bytes.
pub fn eighty_one_block(body: &[u8]) -> Option<&[u8]> {
    let [16, 2, rest @ ..] = body.get(6..)? else {
        return None;
    };
    let block = rest.get(2 * 16 * 2 + 3..)?;
    let (_, image) = split_name(block)?;
    (stated_length(image)? <= image.len()).then_some(block)
}
